"""A point in time as it was said, which may leave out the day, the hour, or am and pm."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

_DAY = timedelta(days=1)
_USUAL_HOUR = {None: 9, "morning": 9, "afternoon": 15, "evening": 18, "night": 20}
_FIRST_HOUR = {None: 7, "morning": 0, "afternoon": 12, "evening": 13, "night": 17}
"""Where the twelve hours start that a time without am or pm falls in."""
_DAWN = 5


@dataclass(frozen=True)
class Doubt:
    """Words that name a day or a time, but no single one. The user has to be asked."""

    why: Literal["unreadable", "impossible", "ambiguous"]
    said: str
    readings: tuple[date, ...] = ()
    """The days that ambiguous words may mean."""


@dataclass(frozen=True)
class Moment:
    day: date | None = None
    clock: time | None = None
    half_known: bool = False
    """The clock's hour is out of 24. Otherwise it may be am or pm."""
    part: str | None = None
    """morning, afternoon, evening or night."""
    weekdays: tuple[int, ...] = ()
    """The days that it repeats on. Monday is 0."""
    end: time | None = None
    """Where a range such as "from 2 to 3" ends."""
    offset: timedelta | None = None
    """From now, as in "in 20 minutes"."""
    doubt: Doubt | None = None
    """While there is one, `resolve` means nothing."""
    irregular: str = ""
    """The words of a repeat that `weekdays` can't hold, such as "every other day"."""

    @property
    def has_time(self) -> bool:
        """Whether it says when in the day, at least roughly."""
        return self.clock is not None or self.offset is not None or self.part is not None

    @property
    def length(self) -> timedelta | None:
        """How long a range lasts."""
        if self.clock is None or self.end is None:
            return None
        length = datetime.combine(date.min, self.end) - datetime.combine(date.min, self.clock)
        whole = _DAY if self.half_known else _DAY / 2
        return length % whole or whole

    def resolve(self, now: datetime) -> datetime:
        """The next such time. It is past only if the day that was said leaves no other choice."""
        if self.offset is not None:
            # Through UTC, as arithmetic on local times ignores a change of the clocks.
            return (now.astimezone(UTC) + self.offset).astimezone(now.tzinfo)
        days = [self.day] if self.day else [now.date() + ahead * _DAY for ahead in range(8)]
        days = [day for day in days if day.weekday() in self.weekdays] or days
        times = [self._on(day, clock, now) for day in days for clock in self._clocks(now)]
        ahead = [each for each in times if each.timestamp() > now.timestamp()]
        if ahead:
            return ahead[0]
        # "Today" and "tonight" are not over just because their usual hour is.
        return now if self.clock is None and self.day == now.date() else times[-1]

    def corrected_by(self, other: "Moment") -> "Moment":
        """This moment, with whatever the other says in place of what it said."""
        if other.offset is not None or self.offset is not None:
            return other
        moment = self
        if other.day or other.weekdays:
            moment = replace(moment, day=other.day, weekdays=other.weekdays)
        if other.part:
            moment = replace(moment, part=other.part, half_known=False)
        if other.clock is None:
            return moment
        clock, known = other.clock, other.half_known
        if not known and not other.part and self.clock and (self.half_known or self.part):
            # After "7 pm", "make it 7:30" stays in the evening.
            before = self.clock if self.half_known else _within(self.clock, _FIRST_HOUR[self.part])
            clock, known = _within(clock, before.hour - 5), True
        end = other.end and (
            other.end if known == other.half_known else _within(other.end, clock.hour)
        )
        return replace(moment, clock=clock, half_known=known, end=end)

    def _clocks(self, now: datetime) -> list[time]:
        """What the clock may read, earliest first."""
        if self.clock is None:
            return [time(_USUAL_HOUR[self.part])]
        if self.half_known:
            return [self.clock]
        if self.part or self.weekdays or self.day not in (None, now.date()):
            return [_within(self.clock, _FIRST_HOUR[self.part])]
        return [_within(self.clock, 0), _within(self.clock, 12)]

    def _on(self, day: date, clock: time, now: datetime) -> datetime:
        still_last_night = day == now.date() and now.hour < _DAWN and now.time() < clock
        if self.day and self.part == "night" and clock.hour < _DAWN and not still_last_night:
            day += _DAY
        local = datetime.combine(day, clock, now.tzinfo)
        if local.timestamp() <= now.timestamp():
            local = local.replace(fold=1)  # When the clocks go back, it may come again.
        # Through UTC, a time that the clocks skip becomes the one that they show instead.
        return local.astimezone(UTC).astimezone(now.tzinfo)


def _within(clock: time, first_hour: int) -> time:
    """The am or pm reading that lies in the twelve hours from `first_hour`."""
    return clock.replace(hour=(first_hour + (clock.hour - first_hour) % 12) % 24)
