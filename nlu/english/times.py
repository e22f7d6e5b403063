"""Puts days, clock times and "in ten minutes" together into the moments that a text names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from ..grammar import Span, longest, phrases
from ..moment import Moment
from ..tokens import plain
from .clock_times import find_clock_times
from .days import find_days, is_weekday
from .durations import find_durations

_BETWEEN = re.compile(r"(?:(?:at|on|for|by|around|about|in|of|the|from) ?){0,2}")
_SUGGESTED_PARTS = {
    r"dinner|supper|drinks|bed|bedtime": ("evening", range(5, 12)),
    r"wake|get (?:me )?up|breakfast": ("morning", range(4, 12)),
}
"""Words that settle am or pm for these hours."""


def find_moments(
    text: str, now: datetime, day_first: bool | None = None
) -> tuple[Span[Moment], ...]:
    """Left to right. Pieces that stand together, as in "tomorrow at six", are one moment."""
    today = now.date()
    pieces = longest([*_offsets(text, today), *find_days(text, today), *find_clock_times(text)])
    spans: list[Span[Moment]] = []
    for piece in pieces or _lone_half(text):
        together = spans and _BETWEEN.fullmatch(plain(text[spans[-1].end : piece.start]))
        if together and (merged := _merged(spans[-1].value, piece.value)):
            spans[-1] = Span(merged, spans[-1].start, piece.end)
        else:
            spans.append(piece)
    return tuple(replace(span, value=_settled(span, text, now)) for span in spans)


def combined(moments: Iterable[Moment]) -> Moment | None:
    """The first moment, completed by the others: "remind me tomorrow to call at five"."""
    whole = None
    for moment in moments:
        whole = moment if whole is None else _merged(whole, moment) or whole
    return whole


def _merged(first: Moment, second: Moment) -> Moment | None:
    """Both as one, unless they say the same thing twice."""
    pair = (first, second)
    if (
        any(each.offset is not None for each in pair)
        or all(each.clock is not None for each in pair)
        or all(each.day for each in pair)
        or all(each.weekdays for each in pair)
    ):
        return None
    return replace(
        first if first.clock is not None else second,
        day=first.day or second.day,
        weekdays=first.weekdays or second.weekdays,
        part=first.part or second.part,
    )


def _offsets(text: str, today: date) -> Iterator[Span[Moment]]:
    durations = find_durations(text)
    if not durations:
        return
    openings = list(phrases(r"(?:in|after|within)(?: about| like| exactly| around)?", text))
    closings = list(phrases(r"from (?:now|today|tomorrow)|later|ago|time", text))
    for length in durations:
        before = [each for each in openings if text[each.end : length.start].isspace()]
        after = [each for each in closings if text[length.end : each.start].isspace()]
        closing = after[0][0] if after else ""
        if not before and closing in ("", "time"):
            continue
        offset = -length.value if closing == "ago" else length.value
        moment = Moment(offset=offset)
        if (
            re.search(r"(day|week)s?$", plain(text[length.start : length.end]))
            and not offset.seconds
        ):
            moment = Moment(day=today + offset + timedelta(days=closing.endswith("tomorrow")))
        start = before[0].start if before else length.start
        yield Span(moment, start, after[0].end if after else length.end)


def _lone_half(text: str) -> Iterator[Span[Moment]]:
    """As in "no, p.m."."""
    for phrase in phrases(r"([ap]) ?m", text):
        if phrase.is_last and not phrase.follows(r"i|\d+"):
            yield phrase.meaning(Moment(part="morning" if phrase[1] == "a" else "afternoon"))


def _settled(span: Span[Moment], text: str, now: datetime) -> Moment:
    """Decides what the words left open, where the rest of the sentence or the date tells."""
    moment = span.value
    if moment.clock is not None and not moment.half_known and not moment.part:
        later = bool(moment.weekdays) or moment.day not in (None, now.date())
        hints = _SUGGESTED_PARTS | ({"alarm": ("morning", range(4, 12))} if later else {})
        for words, (part, hours) in hints.items():
            if moment.clock.hour in hours and any(phrases(words, text)):
                moment = replace(moment, part=part)
                break
    said = plain(text[span.start : span.end]).split()
    names_today = moment.day == now.date() and any(map(is_weekday, said)) and "this" not in said
    if names_today and not (moment.has_time and moment.resolve(now) > now):
        return replace(moment, day=now.date() + timedelta(weeks=1))
    return moment


def meant_moments(
    spans: Sequence[Span[Moment]], text: str
) -> tuple[tuple[Moment, ...], tuple[Span[Moment], ...]]:
    """The moments that one request asks for, and the spans that fit none of them.

    Pieces complete each other, as in "remind me tomorrow to call at five". A list, as in "at 6 and
    6:30 am tomorrow", gives one moment for each item, and the items share what only one says.
    """
    whole, spare = None, []
    for span in spans:
        merged = _merged(whole, span.value) if whole else span.value
        whole = merged or whole
        spare += [] if merged else [span]
    return ((whole,) if whole else ()), tuple(spare)


def suited(moment: Moment, activity: str, now: datetime) -> Moment:
    """When is dinner? "At 8" is in the evening, as it would be had both been said together."""
    if moment.clock is None or moment.half_known or moment.part:
        return moment
    hints = find_moments(f"{activity} at {moment.clock.hour}", now)
    return replace(moment, part=hints[-1].value.part) if hints else moment
