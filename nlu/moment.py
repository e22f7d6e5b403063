"""A point in time as it was said, which may leave out the day, the hour, or am and pm."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any, Literal
from zoneinfo import ZoneInfo

_DAY = timedelta(days=1)
_USUAL_HOUR = {None: 9, "morning": 9, "afternoon": 15, "evening": 18, "night": 20}
_FIRST_HOUR = {None: 7, "morning": 0, "afternoon": 12, "evening": 13, "night": 17}
"""Where the twelve hours start that a time without am or pm falls in."""
_DAWN = 5
_BEDTIME = 4
"""Until this hour, people still speak of the coming morning as tomorrow's."""

LOCAL = "local"
"""The zone of "3 pm my time"."""

Naming = Literal["", "tomorrow", "weekday", "number", "date"]


@dataclass(frozen=True)
class Doubt:
    """Words that name a day or a time, but no single one. The user has to be asked."""

    why: Literal["unreadable", "impossible", "ambiguous"]
    said: str
    readings: tuple[date, ...] = ()
    """The days that ambiguous words may mean."""
    about: Literal["day", "time"] = "day"
    """What to ask for."""


@dataclass(frozen=True)
class Anchor:
    """An event in the calendar that a time counts from: "an hour before the dentist"."""

    words: str | None = None
    """Those of its name. None is the one under discussion."""
    said: str = ""
    which: str = ""
    at: "Moment | None" = None
    """The time that it is known by, as in "my 3 o'clock"."""
    shift: timedelta | None = None
    """With none, the event gives only the day."""
    from_end: bool = False
    each: bool = False
    """Every occurrence is meant."""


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
    ahead: timedelta | None = field(default=None, compare=False)
    """The offset that it was said as, once that has been fixed to the clock."""
    doubt: Doubt | None = None
    """While there is one, `resolve` means nothing."""
    irregular: str = ""
    """The words of a repeat that `weekdays` can't hold, such as "every other day"."""
    zone: str = ""
    """Where the clock is read, if that was said: "Europe/London", "+05:30" or `LOCAL`."""
    period: tuple[date, ...] = field(default=(), compare=False)
    """The first and last day of the week, month or year that was named in place of a day."""
    named: Naming = field(default="", compare=False)
    """How the day was named, where that leaves room: "Friday", "the 5th", "March 5"."""
    all_day: bool = False
    minutes: int | None = None
    """Past an hour that wasn't said, as in "quarter past". An earlier time may supply it."""
    ending: str = field(default="", compare=False)
    """The last words of `irregular`, if they end the repeat: "for six weeks"."""
    anchor: Anchor | None = None
    """Until that event has been looked up, `resolve` means nothing."""

    @property
    def has_day(self) -> bool:
        """Whether it names a day, or tries to."""
        return self.day is not None or (self.doubt is not None and self.doubt.about == "day")

    @property
    def has_clock(self) -> bool:
        """Whether it names a time on the clock, or tries to."""
        return self.clock is not None or (self.doubt is not None and self.doubt.about == "time")

    @property
    def has_time(self) -> bool:
        """Whether it says when in the day, at least roughly."""
        return self.clock is not None or self.offset is not None or self.part is not None

    @property
    def likeliest_hour(self) -> int:
        """Out of 24, going by the words alone."""
        if self.clock is None:
            return _USUAL_HOUR[self.part]
        return (self.clock if self.half_known else _within(self.clock, _FIRST_HOUR[self.part])).hour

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
        if self.clock is not None and self.zone not in ("", LOCAL):
            there = replace(self, zone="", named="").resolve(now.astimezone(_zone(self.zone)))
            return there.astimezone(now.tzinfo)
        times = [
            self._on(day, clock, now) for day in self._days(now) for clock in self._clocks(now)
        ]
        ahead = [each for each in times if each.timestamp() > now.timestamp()]
        if ahead:
            return ahead[0]
        # "Today" and "tonight" are not over just because their usual hour is.
        return now if self.clock is None and self.day == now.date() else times[-1]

    def corrected_by(self, other: "Moment") -> "Moment":
        """This moment, with whatever the other says in place of what it said."""
        if other.anchor and other.anchor.shift is not None:
            # After "it's on Friday at two", "an hour before" counts from that.
            is_of_this = other.anchor.words is None and self.clock and not other.has_day
            return (
                replace(self, anchor=other.anchor) if is_of_this and not other.has_time else other
            )
        if other.offset is not None or self.offset is not None:
            return other
        if other.minutes is not None and self.clock is not None:
            other = replace(other, **self._at_minute(other.minutes), doubt=None, minutes=None)
        moment = self._with_day_of(other)._with_time_of(other)
        if other.all_day:
            return replace(moment, clock=None, end=None, part=None, half_known=False, all_day=True)
        moment = replace(moment, all_day=self.all_day and not other.has_time)
        if other.doubt and other.doubt.about == "time" and not moment.doubt:
            return replace(moment, clock=None, end=None, half_known=False, doubt=other.doubt)
        return replace(moment, zone=other.zone or self.zone)

    def day_shared_with(self, other: "Moment") -> date | None:
        """The one day that both may mean: "next week" and "Friday", "3/4" and "in April"."""
        for wide, narrow in ((self, other), (other, self)):
            days = [day for day in wide._choices() if narrow._may_mean(day)]
            if len(days) == 1:
                return days[0]
        return self.day if self.day == other.day else None

    def _at_minute(self, minutes: int) -> dict[str, Any]:
        """The nearest such time. Of two that are as near, the later."""
        assert self.clock is not None
        start = datetime.combine(date.min + _DAY, self.clock)
        moved = start + timedelta(minutes=(minutes - start.minute + 29) % 60 - 29)
        return {"clock": moved.time(), "half_known": self.half_known}

    def _choices(self) -> list[date]:
        if self.period:
            first, last = self.period
            return [first + ahead * _DAY for ahead in range((last - first).days + 1)]
        return list(self.doubt.readings) if self.doubt else []

    def _may_mean(self, day: date) -> bool:
        if self.day is None:
            # A month alone is the next of that name, but a reading may lie in another year.
            return {each.month for each in self.period} == {day.month}
        return {
            "weekday": day.weekday() == self.day.weekday(),
            "number": day.day == self.day.day,
            "date": (day.month, day.day) == (self.day.month, self.day.day),
        }.get(self.named, day == self.day and not self.period)

    def _with_day_of(self, other: "Moment") -> "Moment":
        if not (other.has_day or other.weekdays or other.irregular):
            return self
        ending = other.ending or self.ending * bool(other.weekdays or other.irregular)
        dated = replace(
            self,
            day=other.day,
            weekdays=other.weekdays,
            irregular=other.irregular if other.ending else f"{other.irregular} {ending}".strip(),
            ending=ending,
            doubt=other.doubt,
            period=other.period,
            named=other.named,
        )
        if day := self._narrowed_day(other):
            return replace(dated, day=day, doubt=None, period=(), named="date")
        # "The 31st" is no answer to "when in April?".
        stays_open = self.doubt and self.period and other.named == "number"
        return self if stays_open else dated

    def _narrowed_day(self, other: "Moment") -> date | None:
        """After "March 3", "the 4th" stays in March, and "in April" stays on the 3rd."""
        if self.day and self.named == "date" and other.named == "number":
            month = self.day.replace(day=1)
            return Moment(period=(month, last_of_month(month))).day_shared_with(other)
        if self.day and self.named == "" and other.day and other.named == "weekday":
            in_its_week = self.day + (other.day.weekday() - self.day.weekday()) * _DAY
            return in_its_week if in_its_week > other.day else None  # As after "next Tuesday".
        if self.day and self.named in ("date", "number") and other.period and not other.day:
            return replace(self, named="number").day_shared_with(other)
        return self.day_shared_with(other) if self._choices() else None

    def _with_time_of(self, other: "Moment") -> "Moment":
        moment = self
        answers = (other.has_time or other.zone) and not other.doubt
        if answers and self.doubt and self.doubt.about == "time":
            moment = replace(moment, doubt=None)
        if other.part:
            moment = replace(moment, part=other.part, half_known=False)
        if other.clock is None:
            return moment
        clock, known = other.clock, other.half_known
        if not known and not other.part and self.clock and (self.half_known or self.part):
            # After "7 pm", "make it 7:30" stays in the evening.
            clock, known = _within(clock, self.likeliest_hour - 5), True
        end = other.end and (
            other.end if known == other.half_known else _within(other.end, clock.hour)
        )
        return replace(moment, clock=clock, half_known=known, end=end)

    def _days(self, now: datetime) -> list[date]:
        """The days that it may fall on, earliest first."""
        if self.day and not self.weekdays:
            in_the_morning = self.has_time and self.part != "night" and self.likeliest_hour < 12
            still_up = now.hour < _BEDTIME and self.day == now.date() + _DAY
            soon = self.named == "tomorrow" and still_up and in_the_morning
            return [now.date(), self.day] if soon else [self.day]
        days = [(self.day or now.date()) + ahead * _DAY for ahead in range(8)]
        return [day for day in days if day.weekday() in self.weekdays] or days

    def _clocks(self, now: datetime) -> list[time]:
        """What the clock may read, earliest first."""
        if self.clock is None:
            return [time(self.likeliest_hour)]
        is_later = self.weekdays or self.irregular or self.day not in (None, now.date())
        if self.half_known or self.part or is_later:
            return [self.clock.replace(hour=self.likeliest_hour)]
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


def last_of_month(day: date) -> date:
    return (day.replace(day=1) + 31 * _DAY).replace(day=1) - _DAY


def _zone(name: str) -> tzinfo | None:
    return datetime.strptime(name, "%z").tzinfo if name[0] in "+-" else ZoneInfo(name)


def _within(clock: time, first_hour: int) -> time:
    """The am or pm reading that lies in the twelve hours from `first_hour`."""
    return clock.replace(hour=(first_hour + (clock.hour - first_hour) % 12) % 24)
