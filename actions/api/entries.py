"""How a request points at an event, a reminder, an alarm or a timer that is there already."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, NewType, TypeVar

from .parameters import ClockTime

Entry = NewType("Entry", str)
"""The key of one that was read out or picked. No words fill it."""
Sought = NewType("Sought", str)
"""The words that tell it from the others: the "dentist" of "my dentist appointment"."""
Kept = NewType("Kept", str)
"""Likewise, of one that a request leaves alone: the "work" of "all but the work alarm"."""
Which = NewType("Which", str)
"""`ALL`, `NEXT`, or its place among those that fit: "0" is the first, and "-1" the last."""
Aspect = NewType("Aspect", str)
"""What is asked: place, length, end, name, count, wait, past, after, before, free, gaps or
clashes. Or how far a change goes: once, lasting, instead, more_days or fewer_days."""
Repeat = NewType("Repeat", str)
"""An iCalendar RRULE, which follows from the request's time."""
Restart = NewType("Restart", bool)
"""Whether it is to start again from the top."""
AllDay = NewType("AllDay", bool)
"""It follows from the request's time too."""

CalendarName = NewType("CalendarName", str)
"""The "work" of "my work calendar"."""
Lead = NewType("Lead", timedelta)
"""How long before an event its alert comes."""

ALL, NEXT = Which("all"), Which("next")
DAY = timedelta(days=1)
HOURS_OF = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}

Item = TypeVar("Item")


@dataclass(frozen=True)
class Period(ClockTime):
    """A time with no more in it than was said: "this week", "Friday afternoon", "at three"."""

    days: tuple[date, ...] = ()
    """The first and the last."""
    weekdays: tuple[int, ...] = ()
    part: str = ""
    length: timedelta | None = None
    """From `time`, as in "between two and four"."""
    rule: str = ""
    all_day: bool = False
    minute: int | None = None
    """Of an hour that wasn't said, as in "move it to quarter past"."""

    by_weekday: bool = False
    """Its day was named as "Friday", which may also be the one after the coming one."""

    def near(self, old: datetime) -> datetime:
        """The nearest time with its minute, if it has one."""
        ahead = 0 if self.minute is None else (self.minute - old.minute + 29) % 60 - 29
        return old + timedelta(minutes=ahead)

    @property
    def is_a_point(self) -> bool:
        return self.said != "day" and not self.length

    @property
    def is_open_ended(self) -> bool:
        """As "from Friday on" is, which stands for the year after it."""
        return bool(self.days) and self.days[-1] - self.days[0] >= 365 * DAY

    def bounds(self) -> tuple[datetime, datetime] | None:
        if not self.days:
            return None
        first, last = (datetime.combine(it, time(), self.time.tzinfo) for it in self.days)
        return first, max(last + DAY, self.hours_on(self.days[-1])[1])

    def hours_on(self, day: date) -> tuple[datetime, datetime]:
        if self.said != "day":
            start = datetime.combine(day, self.time.timetz())
            return start, start + (self.length or timedelta(minutes=1))
        midnight = datetime.combine(day, time(), self.time.tzinfo)
        first, last = HOURS_OF.get(self.part, (0, 24))
        return midnight + timedelta(hours=first), midnight + timedelta(hours=last)

    def holds(self, start: datetime, end: datetime | None = None) -> bool:
        """Whether something starts in it or, given its end, is under way at some time in it."""
        first, last = start.date() - DAY, (end or start).date()
        if self.days:
            first, last = max(first, self.days[0]), min(last, self.days[-1])
        for day in (first + DAY * ahead for ahead in range((last - first).days + 1)):
            opens, closes = self.hours_on(day)
            starts = opens <= start < closes or (
                self.is_a_point and start.date() == day and self.fits(start)
            )
            is_on = starts or (end is not None and start < opens < end)
            if is_on and day.weekday() in (self.weekdays or range(7)):
                return True
        return False

    def described(self) -> dict[str, Any]:
        """For a response's placeholder."""
        start = self.time.time() if self.said != "day" else None
        end = (self.time + self.length).time() if self.length else None
        return {
            "time": start,
            "end": end,
            "days": self.days,
            "part": self.part,
            "weekdays": self.weekdays,
        }


@dataclass(frozen=True)
class Spared(Period):
    """What a request leaves alone, as in "all but the 7:30"."""


def picked(items: Sequence[Item], which: str | None) -> list[Item]:
    """The one at that place, if a place was named."""
    if not which or which == ALL:
        return list(items)
    if which == NEXT:
        return list(items[:1])
    return [items[int(which)]] if -len(items) <= int(which) < len(items) else []
