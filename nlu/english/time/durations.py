"""Lengths of time ("an hour and a half", "1h30"), and moves by one ("ten minutes earlier")."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import timedelta

from ...grammar import NUMBER, Phrase, Span, longest, phrases
from ..numbers import FRACTION, fraction
from ..spotting import fluent, mentions, next_word

_DAY = 86_400
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": _DAY, "w": 7 * _DAY, "f": 14 * _DAY}
_ROUGH_DAYS = {"month": 30, "year": 365}
UNIT = r"seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|fortnights?|(?<=\d )[smh]"
VAGUE = {"couple": 2, "few": 3}
_UNIT_WORD = re.compile(rf"\b(?:{UNIT}|months?|years?)\b")

_PART = (
    rf"(?:({NUMBER})(?: (?:and |(?=a ))({FRACTION}))?|({FRACTION})(?: of)?(?: an?)?"
    rf"|(?:a )?(couple|few)(?: of)?|an?|another)(?: more| extra| full| whole)? ({UNIT})"
    rf"(?: and ({FRACTION})(?! (?:of )?(?:an? )?(?:{UNIT})\b))?"
)
# A bare number after a unit counts in the next smaller one, unless it counts something else.
_REST = (
    r"(?: (?:and )?(?!1 (?:for|called)\b)(?P<rest>[0-5]?\d)"
    r"(?=$| (?:timer|please|for|from|to|called|on|and|long)\b))?"
)
_DURATION = rf"{_PART}(?: (?:and )?{_PART}){{0,3}}{_REST}"
_LONGEST = timedelta(days=100 * 365)

_FIGURES = re.compile(
    r"(?<![\w.,/:])(?:(?:(?P<whole>[0-9]{1,3})[ -]?)??"
    r"(?P<part>(?<![0-9])[1-9]/[1-9][0-9]?|[¼-¾\u2150-\u215e])"
    r"|(?P<units>[0-9]{1,3}),(?P<decimals>[0-9]{1,2})"
    r"|(?P<large>[0-9]{1,2}):(?P<sixtieths>[0-5][0-9])(?= ?min)"
    r"|\.(?P<point>[0-9]{1,2}))"
    r"(?=[ -]?(?:of )?(?:an? )?(?:sec|min|hour|hr|day|week|[smh]\b))",
    re.IGNORECASE,
)
"""Numbers before a unit that the tokenizer would take apart: "1 3/4", "1,5", "1:30" and ".5"."""

_SIGNS = {"later": 1, "after that": 1, "earlier": -1, "sooner": -1, "before that": -1}
_MOVED_SIGNS = {"back": 1, "out": 1, "off": 1, "forward": -1, "forwards": -1, "ahead": -1, "up": -1}
"""These tell a direction only with a verb of moving: "go back ten seconds" moves no time."""
_VERB_SIGNS = {"delay": 1, "postpone": 1, "defer": 1, "push": 1, "advance": -1}
_WAY = rf"(?P<way>{'|'.join((*_SIGNS, *_MOVED_SIGNS, *_VERB_SIGNS))})"
_EXTRA = re.compile(r"\b(?:more|another|extra)\b", re.IGNORECASE)
_MOVING = r"(?:move|push|bring|put|shift|bump|pull|reschedule|set|slide)(?: \S+){0,6}"


def find_durations(text: str) -> tuple[Span[timedelta], ...]:
    if not mentions(_UNIT_WORD, text):
        return ()
    respelt, origins = _in_decimals(fluent(text))
    return longest(
        Span(timedelta(seconds=round(seconds, 3)), origins[phrase.start], origins[phrase.end])
        for phrase, seconds in _lengths(respelt)
        if seconds <= _LONGEST.total_seconds() and not _is_something_else(phrase)
    )


def find_shifts(text: str) -> tuple[Span[timedelta], ...]:
    """How far a time is to move. Earlier is negative."""
    lengths = find_durations(text)
    if not lengths:
        return ()
    text = fluent(text)
    after = {
        each.start: each
        for each in phrases(_WAY, text)
        if _sign(each) and each[0] not in _VERB_SIGNS
    }
    before = {next_word(text, each.end): each for each in _leads(text)}
    shifts = []
    for length in lengths:
        if closing := after.get(next_word(text, length.end)):
            shifts.append(Span(length.value * _sign(closing), length.start, closing.end))
        elif lead := before.get(length.start):
            # What is moved stays outside, as it may hold a time of its own.
            start = lead.start if lead["what"] in ("", " it", " that") else length.start
            shifts.append(Span(length.value * _sign(lead), start, length.end))
        elif _EXTRA.search(text, max(length.start - len("another "), 0), length.end):
            shifts.append(length)
    return longest(shifts)


def _leads(text: str) -> Iterator[Phrase]:
    """Each ends where a length would start: "back by", "delay my alarm by", "postpone it"."""
    for link in (" (?:by|for)", "(?= (?:an?|half|[\\d.]+) (?![ap]m|oclock|\\d))"):
        what = r"(?P<what>(?: (?!(?:in|to|on|and|by|for)\b)\S+){0,6}?)"
        for phrase in phrases(rf"{_WAY}{what}{link}(?: about| like| another)?", text):
            if _sign(phrase) and not re.search(rf" (?:{_WAY})\b", phrase["what"]):
                yield phrase


def _sign(phrase: Phrase) -> int:
    """1 for later, -1 for earlier, and 0 if the word moves nothing here."""
    way = phrase["way"]
    if way not in _MOVED_SIGNS:
        return (_SIGNS | _VERB_SIGNS)[way]
    other_verb = way in ("up", "off", "out") and phrase.follows(r"(?:set|wake|turn)(?: \S+){0,3}")
    return _MOVED_SIGNS[way] if phrase.follows(_MOVING) and not other_verb else 0


def _in_decimals(text: str) -> tuple[str, list[int]]:
    """The text with plain decimals, and where each place in it lies in the original."""
    parts: list[str] = []
    origins: list[int] = []
    done = 0
    for match in _FIGURES.finditer(text):
        figure = f"{_figure(match):.9f}"
        parts += [text[done : match.start()], figure]
        origins += [*range(done, match.start()), *[match.start()] * len(figure)]
        done = match.end()
    return "".join([*parts, text[done:]]), [*origins, *range(done, len(text) + 1)]


def _figure(match: re.Match[str]) -> float:
    if part := match["part"]:
        above, _, below = part.partition("/")
        share = int(above) / int(below) if below else unicodedata.numeric(part)
        return int(match["whole"] or 0) + share
    if match["large"]:
        return int(match["large"]) + int(match["sixtieths"]) / 60
    return float(f"{match['units'] or 0}.{match['decimals'] or match['point']}")


def _lengths(text: str) -> Iterator[tuple[Phrase, float]]:
    for phrase in phrases(_DURATION, text):
        if re.match(r"\w+,? half an? ", phrase.written):
            continue  # As in "at four, half an hour".
        units = [_SECONDS[each[0]] for each in re.findall(rf"\b(?:{UNIT})\b", phrase[0])]
        is_listed = "," in phrase.written or len({*units}) < len(units)
        if is_listed and units != sorted({*units}, reverse=True):
            alone = phrases(rf"{_PART}(?P<rest>)", text)
            phrase = next(it for it in alone if it.start == phrase.start)
        yield phrase, _seconds(phrase)
    for phrase in phrases(rf"(hour|minute) and ({FRACTION})", text):
        yield phrase, (1 + fraction(phrase[2])) * _SECONDS[phrase[1][0]]
    for phrase in phrases(rf"({NUMBER}) (?:of )?an? ({UNIT})", text):
        if float(phrase[1]) < 1:  # "3/4 of an hour"
            yield phrase, float(phrase[1]) * _SECONDS[phrase[2][0]]
    for phrase in phrases(rf"point (\d\d?) ({UNIT})", text):
        yield phrase, float(f"0.{phrase[1]}") * _SECONDS[phrase[2][0]]
    for phrase in phrases(rf"(?<=for )(an?|{NUMBER}) (month|year)s?", text):
        count = 1 if phrase[1].isalpha() else float(phrase[1])
        yield phrase, count * _ROUGH_DAYS[phrase[2]] * _DAY
    for phrase in phrases(r"the next (minute|hour|fortnight)", text):
        yield phrase, _SECONDS[phrase[1][0]]


def _seconds(phrase: Phrase) -> float:
    total, unit = 0.0, 0
    for part in re.finditer(rf"(?<!\S){_PART}(?!\S)", phrase[0]):
        number, share, lone_share, vague, name, extra = part.groups("")
        count = float(number) if number else fraction(lone_share) or VAGUE.get(vague, 1)
        # In "ten second ten minute timer", the larger unit is a fresh start.
        total, unit = total * (_SECONDS[name[0]] <= unit), _SECONDS[name[0]]
        total += (count + fraction(share) + fraction(extra)) * unit
    smaller = max((each for each in _SECONDS.values() if each < unit), default=0)
    is_a_pronoun = phrase.written.lower().endswith(" one")  # As in "a ten minute one".
    return total + int(phrase["rest"] or 0) * smaller * (not is_a_pronoun)


def _is_something_else(phrase: Phrase) -> bool:
    """As in "a second timer", "a third day", "ten minutes past six" and "twice a day"."""
    return (
        (phrase[0] in ("a second", "another second") and not phrase.is_last)
        or re.fullmatch(r"an? \d+(?:rd|th) \w+", phrase[0]) is not None
        or (phrase.precedes(r"(?:past|to) (?:\d\d?|noon|midnight)") and "minute" in phrase[0])
        or phrase.follows("once|twice|times")
        or (phrase.follows("at") and re.fullmatch(r"\d{3,4} hours", phrase[0]) is not None)
    )
