"""Puts days, clock times and "in ten minutes" together into the moments that a text names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta

from ...grammar import Span, longest, phrases
from ...moment import Moment
from ..spotting import fluent, mentions, words_between
from .activities import suited
from .clock_times import find_clock_times
from .combining import list_links, meant_moments, merged
from .dates import DATE_SIGN, find_dates
from .days import DAY_SIGN, find_days
from .durations import UNIT
from .endings import with_ending
from .holidays import HOLIDAY_SIGN, find_holidays
from .numeric_dates import find_numeric_dates
from .offsets import counted_from, find_offsets
from .repeats import REPEAT_SIGN, exception_before, find_repeats, without
from .zones import find_zones

__all__ = ["combined", "find_moments", "meant_moments", "suited", "time_pieces"]

_ANY_SIGN = re.compile(
    "|".join(
        (
            *(each.pattern for each in (DAY_SIGN, REPEAT_SIGN, DATE_SIGN, HOLIDAY_SIGN)),
            rf"\b(?:{UNIT}|[ap] ?m|time|lunchtime|months|years|past|quarter)\b",
        )
    )
)
_BETWEEN = re.compile(
    r"(?:(?:at|on|for|by|around|about|in|of|the|from|starting|beginning|sharp) ?){0,3}|t"
)
_NOR = re.compile(r"(?:or|nor)(?: on)?")
_CLAUSE_END = re.compile(r"\b(?:and|then|also)\b|[;.] ", re.IGNORECASE)
_ONLY_A_ZONE = re.compile(r"(?:no|thats|its|i mean|i meant|sorry|in|actually| )*")


def find_moments(
    text: str, now: datetime, day_first: bool | None = None
) -> tuple[Span[Moment], ...]:
    """Left to right. Pieces that stand together, as in "tomorrow at six", are one moment.

    `day_first` says whether 3/4 is in April. If that is not known, the moment has a doubt.
    """
    if not mentions(_ANY_SIGN, text):
        return ()
    text = fluent(text)
    pieces = _pieces(text, now, day_first) or tuple(_lone_half(text))
    spans = _joined(_with_exceptions(with_ending(pieces, text, now.date()), text), text)
    return tuple(_settled(spans, text, now))


def time_pieces(text: str, now: datetime) -> Iterator[Span[str]]:
    """Each "clock" and each "day" by itself, as a speaker would correct them."""
    for piece in _pieces(text, now, None) if mentions(_ANY_SIGN, text) else ():
        moment = piece.value
        kind = "clock" if moment.has_clock or moment.offset is not None else "day"
        yield Span(
            "part" if kind == "day" and not (moment.has_day or moment.weekdays) else kind,
            piece.start,
            piece.end,
        )


def combined(moments: Iterable[Moment]) -> Moment | None:
    """The first moment, completed by the others: "remind me tomorrow to call at five"."""
    whole = None
    for moment in moments:
        whole = moment if whole is None else merged(whole, moment) or whole
    return whole


def _pieces(text: str, now: datetime, day_first: bool | None) -> Sequence[Span[Moment]]:
    today = now.date()
    days = [
        *find_dates(text, today),
        *find_numeric_dates(text, today, day_first),
        *find_holidays(text, today, day_first),
        *find_days(text, today),
    ]
    days = [*counted_from(longest(days), text), *days]
    # Twice, for "a week from the day after tomorrow".
    days = [*counted_from(longest(days), text), *days] if days else days
    clocks = [*find_clock_times(text), *(_this_time(text, now) if days else ())]
    zones = list(find_zones(text))
    if zones and not clocks and not _ONLY_A_ZONE.fullmatch(words_between(text, 0, zones[0].start)):
        zones = []
    repeats = [_with_first_day(each, days) for each in find_repeats(text)]
    return longest([*find_offsets(text, today), *repeats, *days, *clocks, *zones])


def _with_first_day(repeat: Span[Moment], days: Sequence[Span[Moment]]) -> Span[Moment]:
    """To what can't repeat, "the first Monday of the month" is the coming one."""
    same = (it.value.day for it in days if (it.start, it.end) == (repeat.start, repeat.end))
    day = next(same, None) if repeat.value.irregular else None
    return replace(repeat, value=replace(repeat.value, day=day))


def _this_time(text: str, now: datetime) -> Iterator[Span[Moment]]:
    for phrase in phrases(r"this time(?= tomorrow| next | on \w+day)", text):
        yield phrase.meaning(Moment(clock=time(now.hour, now.minute), half_known=True))


def _lone_half(text: str) -> Iterator[Span[Moment]]:
    """As in "no, p.m."."""
    for phrase in phrases(r"([ap]) ?m", text):
        if phrase.is_last and not phrase.follows(r"i|\d+"):
            yield phrase.meaning(Moment(part="morning" if phrase[1] == "a" else "afternoon"))


def _with_exceptions(pieces: Sequence[Span[Moment]], text: str) -> list[Span[Moment]]:
    """After a repeat, "except Friday" becomes a piece that holds the days which are left."""
    spans: list[Span[Moment]] = []
    repeat, excepting = None, False
    for piece in pieces:
        start = spans[-1].end if spans else 0
        value, gap = piece.value, words_between(text, start, piece.start)
        cue = exception_before(text, start, piece.start)
        cued = cue or (excepting and _NOR.fullmatch(gap))
        excepting = False
        if repeat and cued and (value.has_day or value.weekdays):
            start = cue.start() if cue else start
            said = text[start : piece.end].strip(" ,")
            rest = without(repeat, value, said)
            # "Weekdays at 7 but weekends at 9" leaves nothing out.
            if rest != repeat or gap not in ("but", "but on"):
                piece, excepting = Span(rest, start, piece.end), True
        if piece.value.weekdays:
            repeat = Moment(weekdays=piece.value.weekdays, irregular=piece.value.irregular)
        if excepting and not words_between(text, spans[-1].end, piece.start):
            piece = replace(piece, start=spans[-1].end)
        spans.append(piece)
    return spans


def _joined(pieces: Sequence[Span[Moment]], text: str) -> list[Span[Moment]]:
    spans: list[Span[Moment]] = []
    for piece in pieces:
        if spans and _BETWEEN.fullmatch(words_between(text, spans[-1].end, piece.start)):
            last = spans[-1].value
            # An exception touches the piece before it, and its days replace the repeat's.
            if piece.start == spans[-1].end and piece.value.weekdays:
                last = replace(last, weekdays=())
            if whole := merged(last, piece.value):
                spans[-1] = Span(whole, spans[-1].start, piece.end)
                continue
        spans.append(piece)
    return spans


def _settled(spans: Sequence[Span[Moment]], text: str, now: datetime) -> Iterator[Span[Moment]]:
    """Decides what the words left open, where the rest of the clause or the date tells."""
    for group, clause in _clauses(spans, text):
        moments = [each.value for each in group]
        rest = combined(each for each in moments if each.clock is None) or Moment()
        told = any(each.half_known or each.part for each in moments if each.clock is not None)
        first_time = next((each for each in moments if each.clock is not None), Moment())
        for span in group:
            moment = span.value
            whole = merged(moment, rest) or moment
            if moment.clock is not None and not whole.part and not told:
                whole = suited(whole, clause, now)
                moment = replace(moment, part=whole.part)
            timed = merged(moment, first_time)
            yield replace(span, value=_on_local_days(_not_today(moment, timed or moment, now), now))


def _clauses(spans: Sequence[Span[Moment]], text: str) -> Iterator[tuple[list[Span[Moment]], str]]:
    """The spans of each request with its words, since one's dinner says nothing of another's 7."""
    group: list[Span[Moment]] = []
    start = 0
    for span, listed in zip(spans, list_links(spans, text), strict=True):
        timed = any(each.value.has_time for each in group[-3:])
        ends = _CLAUSE_END.search(text, group[-1].end, span.start) if timed else None
        if ends and not listed:
            end = ends.start()
            yield group, text[start:end]
            group, start = [], end
        group.append(span)
    if group:
        yield group, text[start:]


def _not_today(moment: Moment, timed: Moment, now: datetime) -> Moment:
    """On a Friday, "Friday" is next week's, unless the time that goes with it is still to come."""
    names_today = moment.day == now.date() and moment.named == "weekday"
    if names_today and not (timed.has_time and timed.resolve(now) > now):
        return replace(moment, day=now.date() + timedelta(weeks=1))
    return moment


def _on_local_days(moment: Moment, now: datetime) -> Moment:
    """Monday morning in Tokyo is Sunday in New York, and a repeat runs on the local days."""
    if not (moment.zone and moment.weekdays and moment.clock is not None) or moment.end:
        return moment
    local = [replace(moment, weekdays=(day,)).resolve(now) for day in moment.weekdays]
    weekdays = tuple(sorted(each.weekday() for each in local))
    clock = min(local).time()
    return replace(moment, weekdays=weekdays, clock=clock, half_known=True, part=None, zone="")
