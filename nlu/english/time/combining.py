"""Puts the pieces of a time together, and tells the items of a list of times apart."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...grammar import Span
from ...moment import Moment
from ..openings import without_preamble
from ..spotting import fluent, words_between
from .repeats import EXCEPT, WEEKLY, exception_before

_AND = re.compile(
    r"(?:and|plus|but|then|also|as well as)(?: then| also| again)?"
    r"(?: (?:another|a second|an|1)(?: 1| more)?(?: alarm| reminder)?)?(?: at| on| for)?(?: the)?"
)
_COMMA = re.compile(r"(?:at|on)?(?: ?the)?")
_STARTS_WITH_CLOCK = re.compile(r"[\d.]+(?: |$)(?!of)|noon|mid|half|(?:a )?quarter")
_EXCEPTION = re.compile(rf"\b{EXCEPT} ")


def merged(first: Moment, second: Moment) -> Moment | None:
    """Both as one, unless they contradict each other."""
    pair = (first, second)
    if any(each.offset is not None for each in pair) or _say_the_same_kind(first, second):
        return None
    dated = first if first.has_day else second
    if first.has_day and second.has_day:
        if not (day := first.day_shared_with(second)):
            return None
        dated = Moment(day=day, named=first.named if first.day == second.day else "")
    doubts = [each.doubt for each in pair if each.doubt and each.doubt.about == "time"]
    ending = first.ending or second.ending
    patterns = (each.irregular.removesuffix(each.ending).strip() for each in pair)
    pattern = next(filter(None, patterns), "")
    moment = replace(
        first if first.clock is not None else second,
        day=dated.day,
        named=dated.named,
        period=dated.period,
        doubt=dated.doubt or next(iter(doubts), None),
        weekdays=first.weekdays or second.weekdays,
        irregular=" ".join(filter(None, [pattern, ending])),
        ending=ending,
        anchor=first.anchor or second.anchor,
        part=first.part or second.part,
        zone=first.zone or second.zone,
        all_day=first.all_day or second.all_day,
        minutes=first.minutes if second.minutes is None else second.minutes,
    )
    return _weekly(moment)


def _say_the_same_kind(first: Moment, second: Moment) -> bool:
    parts = {first.part, second.part} - {None}
    return (
        all(each.clock is not None or each.minutes is not None for each in (first, second))
        or bool(first.weekdays and second.weekdays)
        or bool(first.zone and second.zone)
        or (len(parts) == 2 and "morning" in parts and "night" not in parts)
    )


def _weekly(moment: Moment) -> Moment:
    """Makes "every week on Monday" every Monday."""
    if not WEEKLY.fullmatch(moment.irregular.removesuffix(moment.ending).strip()):
        return moment
    weekly = replace(moment, irregular=moment.ending)
    if moment.day and moment.named == "weekday":
        return replace(weekly, day=None, named="", weekdays=(moment.day.weekday(),))
    return weekly if moment.weekdays else moment


def meant_moments(
    spans: Sequence[Span[Moment]], text: str
) -> tuple[tuple[Moment, ...], tuple[Span[Moment], ...]]:
    """The moments that one request asks for, and the spans that fit none of them.

    Pieces complete each other, as in "remind me tomorrow to call at five". A list, as in "at 6 and
    6:30 am tomorrow", gives one moment for each item, and the items share what only one says.
    """
    text = fluent(text)
    items: list[Span[Moment]] = []
    spare: list[Span[Moment]] = []
    for span, listed in zip(spans, list_links(spans, text), strict=True):
        last = items[-1] if items else None
        if _is_ruled_out(span, text):
            spare.append(span)
        elif last and (whole := merged(_before_exception(last.value, span, text), span.value)):
            items[-1] = replace(last, value=whole)
        elif not last or (listed and not (spare and spare[-1].start > last.start)):
            items.append(span)
        elif span.value != last.value:
            spare.append(span)
    return tuple(dict.fromkeys(_shared(items, text))), tuple(spare)


def list_links(spans: Sequence[Span[Moment]], text: str) -> list[bool]:
    """For each span, whether it follows the one before it in a list.

    A comma alone may as well mend a slip, so it counts only on the way to an "and".
    """
    links = [False] * len(spans)
    continues = plural = re.search(r"\b(?:alarms|reminders)\b", text, re.IGNORECASE) is not None
    for at in range(len(spans) - 1, 0, -1):
        gap = words_between(text, spans[at - 1].end, spans[at].start)
        links[at] = bool(_AND.fullmatch(gap) or (continues and _COMMA.fullmatch(gap)))
        continues = links[at] or plural
    return links


def _words(span: Span[Moment], text: str) -> str:
    return words_between(text, span.start, span.end)


def _is_ruled_out(span: Span[Moment], text: str) -> bool:
    """A day after "except" or "not" that no repeat has taken in."""
    cue = exception_before(text, 0, span.start)
    if cue and "skip" in cue[0].lower() and without_preamble(f"{text[: cue.start()]} x") == "x":
        return False  # "Skip tomorrow's alarm" is about that day.
    return bool(cue and not span.value.has_time and not re.fullmatch(r"but(?: on)? ", cue[0]))


def _before_exception(moment: Moment, span: Span[Moment], text: str) -> Moment:
    """A span with an exception holds the days that are left, which replace the repeat's."""
    fewer = span.value.weekdays and set(span.value.weekdays) <= set(moment.weekdays)
    return (
        replace(moment, weekdays=()) if fewer and _EXCEPTION.search(_words(span, text)) else moment
    )


def _shared(items: Sequence[Span[Moment]], text: str) -> list[Moment]:
    moments = [each.value for each in items]
    for at, item in enumerate(items) if any(each.weekdays for each in moments) else ():
        if item.value.period and "the weekend" in _words(item, text):  # Beside "on weekdays".
            moments[at] = replace(item.value, day=None, period=(), weekdays=(5, 6))
    for at in range(1, len(moments)):
        moments[at] = _completed(moments[at], moments[at - 1], with_day=True, later=True)
    for at in range(len(moments) - 2, -1, -1):
        # In "at 9 and tomorrow at 7", the day is the second item's own.
        with_day = _STARTS_WITH_CLOCK.match(_words(items[at + 1], text)) is not None
        moments[at] = _completed(moments[at], moments[at + 1], with_day=with_day, later=False)
    return moments


def _completed(item: Moment, beside: Moment, *, with_day: bool, later: bool) -> Moment:
    """The item, with what it leaves open taken from its neighbour in the list."""
    if item.offset is not None or beside.offset is not None:
        return item
    if item.minutes is not None and beside.clock is not None:
        return beside.corrected_by(item)
    if with_day and not (item.has_day or item.weekdays or item.irregular):
        doubt = beside.doubt if beside.has_day else None
        days = replace(beside, clock=None, end=None, part=None, zone="", doubt=doubt)
        item = merged(item, days) or item
    item = replace(item, zone=item.zone or beside.zone)
    if not item.has_time and not item.has_clock:
        times = replace(beside, day=None, weekdays=(), irregular="", ending="", zone="", doubt=None)
        return merged(item, times) or item
    if item.clock is None or item.half_known or item.part or beside.clock is None:
        return item
    if not beside.half_known and not beside.part:
        return item
    same_day = (item.day, item.weekdays) == (beside.day, beside.weekdays)
    hour = _hour_beside(item.clock.hour, beside.likeliest_hour, later if same_day else None)
    if same_day and item.clock.replace(hour=hour) == beside.clock:
        hour = (hour + 12) % 24  # "At 7 am and 7" can only be twice a day.
    return replace(item, clock=item.clock.replace(hour=hour), half_known=True)


def _hour_beside(hour: int, known: int, later: bool | None) -> int:
    """Times on one day are listed in order: "11 and 1 pm" starts in the morning."""
    first = known - 5 if later is None else known - 1 if later else max(known - 10, 0)
    return (first + (hour - first) % 12) % 24
