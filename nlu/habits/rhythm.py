"""When a habit is done: on which days of the week, and at what time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median_low

WORKDAYS, WEEKEND, EVERY_DAY = (0, 1, 2, 3, 4), (5, 6), (0, 1, 2, 3, 4, 5, 6)
MOSTLY = 0.7
PUNCTUAL_MINUTES = 25
_DAY = 24 * 60
_ROUNDED_TO, _FORTNIGHT, _NEARLY_ALL = 5, 14, 0.85


@dataclass(frozen=True)
class Rhythm:
    weekdays: tuple[int, ...] = ()
    """Empty unless it is done on most of them, and seldom on others."""
    around: time = time()
    """The middle of its times of day."""
    is_punctual: bool = False
    is_settled: bool = False
    """Its days have been seen for two weeks, or without a miss."""

    @property
    def is_regular(self) -> bool:
        return self.is_punctual and self.is_settled


def rhythm_of(times: Sequence[datetime]) -> Rhythm:
    middle = usual_minute(times)
    on_time = sum(minutes_from(middle, each) <= PUNCTUAL_MINUTES for each in times)
    rounded = round(middle / _ROUNDED_TO) * _ROUNDED_TO % _DAY
    days, is_settled = _weekdays({each.date() for each in times})
    return Rhythm(days, time(*divmod(rounded, 60)), on_time >= MOSTLY * len(times), is_settled)


def usual_minute(times: Sequence[datetime]) -> int:
    """The median minute of the day, counted round the clock so that midnight is no edge."""
    minutes = [_minute(each) for each in times]
    start = minutes[-1] - _DAY // 2
    return (median_low((each - start) % _DAY for each in minutes) + start) % _DAY


def minutes_from(minute: int, moment: datetime) -> int:
    apart = (_minute(moment) - minute) % _DAY
    return min(apart, _DAY - apart)


def _minute(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


def _weekdays(days: set[date]) -> tuple[tuple[int, ...], bool]:
    """The pattern that holds the days and that they mostly fill, and whether that is settled."""
    span = [min(days) + timedelta(later) for later in range((max(days) - min(days)).days + 1)]
    seen, possible = (Counter(day.weekday() for day in each) for each in (days, span))
    is_long = len(span) >= _FORTNIGHT
    weekly = tuple(day for day in sorted(seen) if 2 * seen[day] >= possible[day])
    for pattern in (weekly,) if is_long else (WEEKEND, WORKDAYS, EVERY_DAY):
        within, room = (sum(each[day] for day in pattern) for each in (seen, possible))
        if within >= max(MOSTLY * room, _NEARLY_ALL * len(days)):
            return pattern, is_long or within == room
    return (), False
