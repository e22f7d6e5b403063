"""Tells the end of a repeat from the end of what is repeated.

"Every night until seven" is how long each lasts. "Every night until Friday" is the last of them.
"""

from dataclasses import replace
from datetime import time, timedelta

from ...english.time.triggers import interval
from ...moment import Moment
from ...triggers import EVERY_DAY, On, Timing

_DAY = timedelta(days=1)
_PART_ENDS = {"morning": time(12), "afternoon": time(18)}


def repeats(start: Moment | On | None) -> bool:
    if isinstance(start, On):
        return start.always
    return bool(start and (start.weekdays or start.irregular))


def bounded(timing: Timing) -> Timing | None:
    """With `last` set only if it repeats. None if an event is to count only for a while."""
    start, end, last = timing.start, timing.end, timing.last
    if isinstance(start, Moment) and last and start.has_time and not repeats(start):
        start = start if start.offset else replace(start, weekdays=EVERY_DAY)
    if not repeats(start):
        if isinstance(last, Moment) and last.day and not last.has_time:
            last = Moment(last.day + _DAY, time(0), half_known=True)
        return None if end and last else Timing(start, end or last)
    if isinstance(start, On):
        return None if last or _outlasts(end, _DAY) else timing
    assert start
    if isinstance(end, Moment | timedelta) and _is_the_last(end, start):
        end, last = None, end
    if start.period:
        last = last or Moment(start.period[-1])
        start = replace(start, day=start.period[0], period=(), doubt=None)
    elif interval(start) and not (last or start.clock) and (start.day or start.part):
        last = Moment(start.day, _PART_ENDS.get(start.part or ""), half_known=True)
    return Timing(start, end, last)


def _is_the_last(end: Moment | timedelta, start: Moment) -> bool:
    if step := interval(start):
        return isinstance(end, Moment) or end >= step
    is_weekly = len(start.weekdays) == 1
    if is_weekly and isinstance(end, Moment) and end.named == "weekday":
        return False  # "Every Friday until Monday".
    return _outlasts(end, _DAY * (7 if is_weekly else 1))


def _outlasts(end: Moment | On | timedelta | None, gap: timedelta) -> bool:
    if isinstance(end, Moment):
        return bool(end.period or (end.day and not (end.has_time and end.named == "tomorrow")))
    return isinstance(end, timedelta) and end >= gap
