"""Times of day: "quarter to eight", "seven oh five", "7.30", "730", "from 2 to 3"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import time

from ...grammar import Phrase, Span, phrases
from ...moment import Doubt, Moment
from ..levels import LEVEL_WORD
from ..spotting import mentions, next_word, words_between
from .days import DAY_WORD, MOVING
from .durations import UNIT, find_durations
from .zones import ZONE_WORD

_HOUR = r"[01]?\d|2[0-4]"
_CLOCK = (
    rf"(?:(?:12 )?(noon|midday|midnight|mid night|lunch ?time)"
    rf"|(?:(?:oh |0 )?({_HOUR})(?:[ .]([0-5]\d)(?: 00)?| (?:oh|o|0) (\d)|([0-5]\d))?)"
    r"( oclock| o clock)?(?: ([ap])m)?)"
)
_MINUTES = r"(?:(?:a )?(?P<quarter>quarter)|(?P<half>half)|(?P<count>[1-5]?\d)(?P<unit> min\w*)?)"
_OFF_THE_HOUR = rf"{_MINUTES} (?P<way>past|after|to|till|til|before|of) (?P<clock>{_CLOCK})"
_RANGE = (
    rf"(?P<opening>from |between )?(?P<first>{_CLOCK})"
    rf" (?:(?P<link>to|till|til|until|through|and) )?(?P<last>{_CLOCK})"
)

_MILITARY = r"(?P<clock>(?:oh |0 |0)[1-9][0-5]\d|(?:1\d|2[0-3])[0-5]\d)(?P<hours> hours| hrs)?"
_NO_SUCH_TIME = r"(?P<hour>\d\d?)(?:[ .](?P<minute>\d\d))?(?P<mark> oclock| o clock| [ap]m)?"
_CLOCK_WORD = re.compile(r"\d|noon|mid|lunch")

_COUNTED = (
    rf"{UNIT}|percent|dollars?|euros?|pounds?|people|persons?|guests?|times|degrees|months?|years?"
    r"|and a (?:half|quarter)|half(?! an? hour)|out of|notch(?:es)?|miles?|k?m|stars?"
    r"|(?:(?!(?:at|on|in|to|for) )\w+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard)"
)
_APPOINTMENT = r"alarms?|meeting|appointment|reminder|event|call|lunch|dinner|[ap]m|oclock"
_MOVED = (
    rf"(?:(?:reschedule|postpone|move (?:my|the|our))"
    rf"|(?:{MOVING})(?: \S+){{0,4}} (?:{_APPOINTMENT}))"
    r"(?: \S+){0,5} (?:from|to)"
)
_SURE_CUE = (
    r"at|around|until|till|til|alarm|make (?:it|that)|(?:at|for) about|said|meant"
    r"|(?:half|quarter) past"
)
_WEAK_CUE = (
    r"for|by|before|after|about|no|actually|say|mean|sorry|instead of"
    rf"|(?:it|that|alarm|time) to|{_MOVED}|{DAY_WORD}"
)
_NO_CUE = (
    r"[$€£]|(?:table|room|tickets?|seats?|timer|look|search|recipe) (?:for|at|by)"
    r"|(?:(?:turn|crank) \S+ (?:up|down)|(?:raise|lower|increase|decrease|reduce) \S+) by"
    rf"|(?:{LEVEL_WORD})(?: up| down)? (?:for|at|by|from|to|around|(?:at|to) about)"
)
_NUMBERED = (
    r"(?:navigate|go|drive|directions|walk|take me) to(?: the)?|nearest|closest"
    r"|(?:call|dial)(?: oh)?|play"
    r"|(?:extension|flight|room|route|bus|gate|number|pin|code|score)(?: is| was)?"
)
_SETS_ASIDE = r"(?:block|book|mark)(?: out| off)?|hold|reserve|set aside|free|busy|available"
_MEAL = r"(?:table|dinner|lunch|brunch|reservation|booking)"
_A_PARTY = rf"{_MEAL}(?: \S+){{0,4}} for"
_AFTER_TIME = (
    r"to|on|and|or|but|except|please|instead|then|sharp|called|named|for|with|so|every|next|ish|just|only"
    rf"|{DAY_WORD}"
)
_PLAIN_SIGN = (
    rf"(?:in the|at|this|every|on) (?:{DAY_WORD})|alarm|today|tomorrow|tonight|{ZONE_WORD}"
    r"|(?:at|on|for) the weekends?"
)
_NEXT_IN_LIST = re.compile(
    r"(?:(?:and|or|as well as)(?: then| also| again)?"
    r"(?:(?: another)?(?: one| 1)? (?:at|for))?)?"
)


def find_clock_times(text: str) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    yield from _without_the_hour(text)
    if not mentions(_CLOCK_WORD, text):
        return
    text = _without_next_count(text)
    yield from _impossible(text)
    for phrase in phrases(_RANGE, text):
        if _is_range(phrase):
            yield phrase.meaning(_range(_read(phrase["first"]), _read(phrase["last"])))
    for phrase in phrases(_OFF_THE_HOUR, text):
        if _is_off_the_hour(phrase):
            yield phrase.meaning(_shifted(_read(phrase["clock"]), _minutes(phrase)))
    yield from _counted_from_a_clock(text)
    for phrase in phrases(rf"half (?P<clock>{_CLOCK})", text):
        if not phrase.follows(r"and a|\d+") and _is_time(phrase):
            yield phrase.meaning(_shifted(_read(phrase["clock"]), 30))
    for phrase in phrases(_MILITARY, text):
        spoken = phrase[0].startswith(("oh", "0 ")) and phrase[0].endswith("00")
        cued = phrase["hours"] and (phrase.follows("at|alarm for|until") or phrase[0][0] in "o0")
        if (
            (spoken or cued)
            and not phrase.follows(r"\d+|call|dial")
            and not phrase.precedes(r"\d+")
        ):
            yield phrase.meaning(replace(_read(phrase["clock"]), half_known=True))
    clocks = _clocks(text)
    for phrase in (*filter(_is_time, clocks), *_listed(clocks, text)):
        yield phrase.meaning(_read(phrase[0]))


def _without_next_count(text: str) -> str:
    """A comma parts the hour from the number after it in "at nine, thirty people"."""
    for each in phrases(rf"(?<=\d )\d+ (?:{_COUNTED})", text) if ", " in text else ():
        if re.search(r"\b(?:at|till|until|to) \S+, $", text[: each.start]):
            return text[: each.start] + " " * len(each.written) + text[each.end :]
    return text


def _without_the_hour(text: str) -> Iterator[Span[Moment]]:
    """As in "and one more at quarter past"."""
    ends = r"(?=(?: (?:too|as well|please|instead))*$)"
    for phrase in phrases(rf"{_MINUTES} (?P<way>past|to){ends}", text):
        if phrase["way"] == "past" or phrase["quarter"] or phrase.follows("at"):
            doubt = Doubt("unreadable", phrase.written, about="time")
            yield phrase.meaning(Moment(doubt=doubt, minutes=_minutes(phrase) % 60))


def _counted_from_a_clock(text: str) -> Iterator[Span[Moment]]:
    """As in "an hour before noon"."""
    links = list(phrases(rf"(?P<way>before|after|ahead of|prior to) (?P<clock>{_CLOCK})", text))
    for length in find_durations(text) if links else ():
        for phrase in (it for it in links if it.start == next_word(text, length.end)):
            minutes = round(length.value.total_seconds() / 60)
            if minutes < 12 * 60 and not phrase.precedes(_COUNTED):
                moment = _shifted(
                    _read(phrase["clock"]), minutes * (-1) ** (phrase["way"] != "after")
                )
                yield Span(moment, length.start, phrase.end)


def _clocks(text: str) -> list[Phrase]:
    """All that has the form of a time, left to right. "7, 10:30" starts with 7, not with 7:10."""
    hours = {each.start: each for each in phrases(_HOUR, text)}
    clocks = []
    for phrase in phrases(_CLOCK, text):
        two_hours = re.match(r"\w+, ?(?:1[0-2]|ten|eleven|twelve)\b", phrase.written)
        runs_on = re.fullmatch(r"\w+,? \d+:\d", text[phrase.start : phrase.end + 2])
        if _is_a_count(phrase):
            continue
        if (two_hours or runs_on) and phrase.start in hours:
            clocks.append(hours[phrase.start])
        elif not re.search(r"\d:$|\d/", text[max(phrase.start - 2, 0) : phrase.start]):
            clocks += [] if "/" in phrase.written else [phrase]
    return clocks


def _is_a_count(phrase: Phrase) -> bool:
    """As in "one alarm for 6 and one for 7"."""
    if phrase.written.lower() != "one":
        return False
    is_an_hour = phrase.follows("make that") and (
        phrase.is_last or phrase.precedes("instead|please")
    )
    if phrase.follows(r"the|this|that|another|the (?!at |for |to )\S+") and not is_an_hour:
        return True
    return phrase.precedes(r"alarm|more|(?:for|at) \d+") and not phrase.follows("at|for|my")


def _listed(clocks: list[Phrase], text: str) -> Iterator[Phrase]:
    """Bare numbers are times when they are listed with one: "for 6 and 6:30 am"."""
    runs: list[list[Phrase]] = []
    for phrase in clocks:
        last = runs[-1][-1] if runs else None
        if last and phrase.start < last.end:
            continue
        if last and _NEXT_IN_LIST.fullmatch(words_between(text, last.end, phrase.start)):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    for run in runs:
        if len(run) > 1 and not (_is_time(run[-1]) or _ends_like_a_time(run[-1])):
            run.pop()
        joined = any(each.precedes("and|or|as well as") for each in run[:-1])
        if joined and (_is_time(run[0]) or _is_cued(run[0]) or run[0].follows("alarms")):
            sure = any(map(_is_time, run)) or run[0].follows("at|alarms? for")
            yield from run if sure else ()


def _impossible(text: str) -> Iterator[Span[Moment]]:
    """As in "25 o'clock", "7:75" and "15 am"."""
    for phrase in phrases(_NO_SUCH_TIME, text):
        hour, minute = int(phrase["hour"]), int(phrase["minute"] or 0)
        if hour <= (12 if phrase["mark"] == " am" else 24) and minute < 60:
            continue
        asked_for = phrase.follows(r"(?:alarm|wake me|me up|remind me) (?:at|for)")
        written = ":" in phrase.written and phrase.follows(f"{_SURE_CUE}|{_WEAK_CUE}|and")
        is_time = phrase["mark"] or ((written or asked_for) and _ends_like_a_time(phrase))
        if is_time and not re.search("[/,]", phrase.written):
            yield phrase.meaning(Moment(doubt=Doubt("impossible", phrase.written, (), "time")))


def _read(words: str) -> Moment:
    match = re.fullmatch(_CLOCK, words)
    assert match, "The words were matched by this pattern."
    name, digits, spaced, after_oh, joined, _, half = match.groups("")
    if name.endswith("night"):
        return Moment(clock=time(0), half_known=True, part="night")
    if name:
        return Moment(clock=time(12), half_known=True)
    hour, minute = int(digits), int(spaced or after_oh or joined or 0)
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    known = bool(half) or hour > 12 or words.startswith(("0", "oh"))
    return Moment(clock=time(hour % 24, minute), half_known=known)


def _is_time(phrase: Phrase) -> bool:
    """Whether a number is a time here, judging by its form and the words around it."""
    if re.search(r"[ap]m|clock|noon|mid", phrase[0]):
        return True
    if phrase.precedes(_COUNTED) or phrase.follows(_NO_CUE):
        return False
    if ":" in phrase.written:
        return True
    if phrase.precedes(r"\d+(?! times)") or phrase.follows(r"\d+"):
        return False
    if phrase.follows(_A_PARTY) and phrase.precedes(r"(?:\S+ ){0,5}at \d+"):
        return False
    if phrase.follows(_SURE_CUE) or phrase.precedes(_PLAIN_SIGN):
        return True
    has_minutes = " " in phrase[0] and not phrase[0].startswith("lunch")
    if phrase.follows(_NUMBERED) or (
        phrase[0] in "234" and phrase.follows(f"(?!lunch){_MEAL} for")
    ):
        return False
    return (has_minutes or _is_cued(phrase)) and _ends_like_a_time(phrase)


def _is_cued(phrase: Phrase) -> bool:
    cued = phrase.follows(_WEAK_CUE) or phrase.follows(_SURE_CUE)
    return phrase.match.start() == 0 or (cued and not phrase.follows(_NO_CUE))


def _ends_like_a_time(phrase: Phrase) -> bool:
    return phrase.is_last or (phrase.precedes(_AFTER_TIME) and not phrase.precedes(_COUNTED))


def _is_range(phrase: Phrase) -> bool:
    if phrase.precedes(_COUNTED) or (phrase["link"] == "and") != (phrase["opening"] == "between "):
        return False
    if "/" in phrase.written or phrase.follows(rf"(?:{LEVEL_WORD})(?: up| down)?|number"):
        return False
    if not phrase["link"]:
        # Only a dash links them, and "7-30" is one time.
        dashed = re.search(r"[\dm.] ?[-\u2013] ?\d", phrase.written, re.IGNORECASE)
        marked = phrase["opening"] or re.search(r"[ap]m|:", phrase[0] + phrase.written)
        return bool(dashed and marked and not re.fullmatch(_CLOCK, phrase[0]))
    if phrase["link"] == "to" and phrase.follows(rf"(?:{MOVING})(?: (?!to )\S+){{0,5}}"):
        return False  # The old time and the new.
    if phrase["opening"]:
        return True
    if phrase.follows(_SETS_ASIDE):
        return True
    is_dated = phrase.precedes(rf"(?:on |this |next )?(?:{DAY_WORD})")
    if phrase["first"] in ("5", "10", "20") and phrase["link"] != "until":
        # "Ten to eight" is 7:50, while "10 to 11" is an hour.
        hours = _range(_read(phrase["first"]), _read(phrase["last"])).length
        named = phrase["last"] in ("noon", "midday", "midnight")
        if named or phrase.follows("at|for") or (hours and hours.seconds > 3 * 3600):
            return False
        is_dated = is_dated and not phrase.follows(r"me|up|alarm")
    is_marked = re.search(r"[ap]m|noon|:", phrase[0] + phrase.written)
    return bool(is_marked) or is_dated or phrase.follows(rf"at|{DAY_WORD}|\d+(?:st|nd|rd|th)")


def _is_off_the_hour(phrase: Phrase) -> bool:
    if phrase.precedes(_COUNTED) or (phrase["way"] == "of" and not phrase["quarter"]):
        return False
    if phrase["way"] == "past" or phrase["quarter"] or phrase["unit"]:
        return True
    if phrase.follows(rf"from|play|{LEVEL_WORD}") or re.match(r"1[3-9]|2\d", phrase["clock"]):
        return False
    return phrase["count"] in ("5", "10", "20", "25")


def _minutes(phrase: Phrase) -> int:
    minutes = 15 if phrase["quarter"] else 30 if phrase["half"] else int(phrase["count"])
    return minutes if phrase["way"] in ("past", "after") else -minutes


def _shifted(moment: Moment, minutes: int) -> Moment:
    assert moment.clock is not None
    hour, minute = divmod(moment.clock.hour * 60 + moment.clock.minute + minutes, 60)
    return replace(moment, clock=time(hour % 24, minute))


def _range(first: Moment, last: Moment) -> Moment:
    """An end without am or pm takes the one that makes the range shortest."""
    assert first.clock is not None and last.clock is not None
    if first.half_known == last.half_known:
        return replace(first, end=last.clock)
    length = Moment(clock=first.clock, end=last.clock).length
    minutes = length.seconds // 60 if length else 0
    if first.half_known:
        return replace(first, end=_shifted(first, minutes).clock)
    return replace(_shifted(last, -minutes), end=last.clock)
