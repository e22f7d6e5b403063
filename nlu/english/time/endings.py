"""Where a repeat starts and ends: "from May", "until June", "for six weeks", "ten times"."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from dateutil.relativedelta import relativedelta

from ...grammar import Span, longest, phrases
from ...moment import Moment
from ...tokens import plain
from ..spotting import next_word, words_between
from .dates import MONTH
from .durations import VAGUE

_DAYS_IN = {"day": 1, "night": 1, "morning": 1, "week": 7, "fortnight": 14, "month": 30}
_DAYS_IN["year"] = 365
_DAILY = tuple(range(7))
_UNIT = "|".join(_DAYS_IN)
_UNTIL = r"(?:up )?until|till|til|through|thru|up to|(?:ending|ends|stopping|finishing)(?: in)?"
_LENGTH = (
    r"(?:for|over) (?:the (?:next|coming|following) |another )?"
    rf"(?:(?P<count>\d{{1,3}})(?: more)? |(?:a )?(?P<vague>couple|few)(?: of)? |an? )?"
    rf"(?P<unit>{_UNIT})s?"
)
_TIMES = (
    r"(?:(?:for|repeat(?:ing|ed)?(?: it)?) )?(?:a total of )?(?P<times>\d{1,3})"
    r" (?:times|sessions|lessons|classes|occurrences)(?: in (?:all|total))?"
)
_REST = r"(?:for the rest of|(?:until|till|through|to) the end of) (?:the|this) (week|month|year)"
ENDING = re.compile(
    rf"\b(?:{_REST}|(?:{_UNTIL}) .*|{_LENGTH}|{_TIMES}|(?<= )(?:this|next) (?:week|month))$"
)
"""In the plain words of a repeat."""


def with_ending(pieces: Sequence[Span[Moment]], text: str, today: date) -> Sequence[Span[Moment]]:
    """Beside a repeat, the words that end it become a piece, in place of the day among them."""
    repeat = next((it for it in pieces if it.value.weekdays or it.value.irregular), None)
    if repeat is None:
        return pieces
    pieces = longest([*_first_months(text, today), *pieces])
    found = [*_last_days(pieces, text), *_lengths(repeat.value, text), *_counts(pieces, text)]
    ends = (it for it in longest(found) if it.start >= repeat.end or _leads(it, repeat, text))
    if (end := next(ends, None)) is None:
        return pieces
    others = (it for it in pieces if it.end <= end.start or it.start >= end.end)
    said = text[end.start : end.end]
    ending = Span(Moment(irregular=said, ending=said), end.start, end.end)
    return sorted([*others, ending], key=lambda it: it.start)


def is_an_ending(words: str) -> bool:
    """True of "for the next six weeks", said ahead of its repeat."""
    return bool(re.fullmatch(f"{_LENGTH}|{_REST}", plain(words)))


def span_of(ending: str) -> relativedelta | None:
    """The six weeks of "for six weeks"."""
    if not (found := re.fullmatch(_LENGTH, ending)):
        return None
    count, unit = int(found["count"] or VAGUE.get(found["vague"], 1)), found["unit"]
    months = {"month": 1, "year": 12}.get(unit, 0)
    return relativedelta(months=months, days=0 if months else _DAYS_IN[unit]) * count


def count_of(ending: str) -> int | None:
    found = re.fullmatch(_TIMES, ending)
    return int(found["times"]) if found else None


def rest_of(ending: str) -> str:
    """The "month" of "for the rest of the month"."""
    found = re.fullmatch(_REST, ending)
    return found[1] if found else ""


def implied_repeat(text: str, moments: Sequence[Span[Moment]]) -> Span[Moment] | None:
    """An hour "for the next three days" is on each, and "Monday at six for a month" is weekly."""
    said = [each.value for each in moments]
    if not any(it.has_time for it in said) or any(it.weekdays or it.irregular for it in said):
        return None
    named = next((it.day.weekday() for it in said if it.day and it.named == "weekday"), None)
    for end in longest(_lengths(Moment(weekdays=_DAILY if named is None else (named,)), text)):
        words = text[end.start : end.end]
        if named is not None or "next" in plain(words):
            days = _DAILY if named is None else (named,)
            return Span(Moment(weekdays=days, irregular=words, ending=words), end.start, end.end)
    return None


def _leads(end: Span[None], repeat: Span[Moment], text: str) -> bool:
    """Not the "until Easter" of "how long until Easter, not counting Sundays"."""
    is_plain = is_an_ending(text[end.start : end.end]) or not plain(text[: end.start])
    return end.end <= repeat.start and is_plain


def _first_months(text: str, today: date) -> Iterator[Span[Moment]]:
    """A repeat "from April" starts with that month."""
    opening = r"from|(?:starting|beginning)(?: in| from)?"
    for phrase in phrases(rf"(?:{opening}) ({MONTH})(?! (?:the )?\d)", text):
        month = [it[:3] for it in MONTH.split("|")].index(phrase[1][:3]) + 1
        first = date(today.year + (month < today.month), month, 1)
        yield phrase.meaning(Moment(day=max(first, today), named="date"))


def _last_days(pieces: Sequence[Span[Moment]], text: str) -> Iterator[Span[None]]:
    days = {it.start: it for it in pieces if it.value.has_day and not it.value.has_time}
    for phrase in phrases(rf"(?:{_UNTIL})(?: on)?(?: the)?", text):
        if day := days.get(next_word(text, phrase.end)):
            yield Span(None, phrase.start, day.end)
    month = rf"(?:{_UNTIL})(?: the end of)? (?:{MONTH})(?: 2\d\d\d)?"
    yield from (it.meaning(None) for it in phrases(f"{month}|{_REST}", text))


def _lengths(repeat: Moment, text: str) -> Iterator[Span[None]]:
    """Only those that outlast one round: "every Friday for two days" is how long each lasts."""
    unit = re.search(_UNIT, plain(repeat.irregular))
    step = _DAYS_IN[unit[0]] if unit else 1 if len(repeat.weekdays) > 2 else 7
    for phrase in phrases(_LENGTH, text):
        count = int(phrase["count"] or VAGUE.get(phrase["vague"], 1))
        if count * _DAYS_IN[phrase["unit"]] > step:
            yield phrase.meaning(None)


def _counts(pieces: Sequence[Span[Moment]], text: str) -> Iterator[Span[None]]:
    """Not the "twenty times" of "remind me daily to squat twenty times"."""
    for phrase in phrases(_TIMES, text):
        is_beside = any(
            it.end <= phrase.start and not words_between(text, it.end, phrase.start)
            for it in pieces
        )
        is_apart = not phrase[0][0].isdigit() or text[: phrase.start].rstrip().endswith(",")
        if (is_beside or is_apart) and not phrase.precedes(rf"(?:an?|per) (?:{_UNIT})"):
            yield phrase.meaning(None)
