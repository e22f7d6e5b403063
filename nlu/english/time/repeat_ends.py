"""The words that say how long a repeat goes on: "this week", "for the next three nights"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from ...grammar import Span, longest, phrases
from ...moment import Moment
from ...tokens import plain
from ...triggers import EVERY_DAY, Timing
from .combining import merged
from .days import part_of_day
from .durations import find_durations
from .recurrence import is_one_week_only
from .timing import Moments

_SOME_DAYS = (
    r"(?:just |only )?(?:for|over) the (?:next|coming) (?:(?P<count>\d+|couple of|few) )?"
    r"(?P<unit>day|week|month|morning|afternoon|evening|night)s?"
)
_A_PERIOD = (
    r"(?:all|(?:for )?the (?:rest of(?: the)?|whole)|throughout(?: the)?)"
    r"(?: (?P<which>this|next))? (?P<unit>week|month)(?: long)?"
)
_COUNTS = {"": 1, "couple of": 2, "few": 3}


def with_repeat_ends(
    timings: Sequence[Span[Timing]], text: str, moments: Moments
) -> tuple[Span[Timing], ...]:
    """Such words give a timing its `last`. Without a start, it only says for which days."""
    own = (replace(it, value=_ended(it.value, text[it.start : it.end], moments)) for it in timings)
    return longest([*_some_days(text), *_periods(text, moments), *own])


def _some_days(text: str) -> Iterator[Span[Timing]]:
    for phrase in phrases(_SOME_DAYS, text):
        count, part = _COUNTS.get(phrase["count"], phrase["count"]), part_of_day(phrase["unit"])
        lengths = find_durations(f"{count} {'days' if part else phrase['unit']}")
        start = Moment(weekdays=EVERY_DAY, part=part) if part else None
        if lengths and lengths[0].value < timedelta(days=1000):
            yield phrase.meaning(Timing(start, last=lengths[0].value))


def _periods(text: str, moments: Moments) -> Iterator[Span[Timing]]:
    for phrase in phrases(_A_PERIOD, text):
        for each in moments(f"{phrase['which'] or 'this'} {phrase['unit']}"):
            if each.value.period:
                start = Moment(each.value.period[0]) if phrase["which"] == "next" else None
                yield phrase.meaning(Timing(start, last=Moment(each.value.period[-1])))


def _ended(timing: Timing, words: str, moments: Moments) -> Timing:
    """A moment holds "until Friday" and "every day next week" only as they were said."""
    start = timing.start
    if not isinstance(start, Moment):
        return timing
    if start.weekdays and is_one_week_only(re.sub(r"\bbetween \S+(?: [ap]m)? and", "", words)):
        return replace(timing, last=timedelta(weeks=1))
    said = plain(start.irregular)
    ending = re.search(r"(?:until|till|through|ending) (.+)|(?<= )(?:this|next) \w+$", said)
    days = [it.value for it in moments(ending[1] or ending[0])] if ending else []
    if not (ending and days):
        return timing
    whole: Moment | None = replace(start, irregular="")
    for each in (*(it.value for it in moments(said[: ending.start()])), *days * (not ending[1])):
        whole = whole and merged(whole, each)
    return replace(timing, start=whole, last=days[0] if ending[1] else None) if whole else timing
