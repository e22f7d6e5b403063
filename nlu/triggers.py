"""What sets something off later: a time, a repeat or a phone event; and the schedule that waits.

A time without a zone is read on the wall clock, so "at seven" follows the user across zones and
changes of the clocks. One with a zone is an instant, as "in an hour" is.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from typing import Any, Literal, Self, TypeAlias, get_args

from .moment import Moment
from .tasks import Step, Task

PhoneEvent: TypeAlias = Literal[
    "plugged_in",
    "unplugged",
    "joins_wifi",
    "leaves_wifi",
    "joins_bluetooth",
    "leaves_bluetooth",
    "battery_below",
    "battery_down_to",
    "battery_up_to",
    "message",
]
DeviceKind: TypeAlias = Literal["phone", "desktop", "simulated"]
DAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
EVERY_DAY = tuple(range(7))
_START, _END, _EITHER_HALF = "@start", "@end", " am or pm"


@dataclass(frozen=True)
class At:
    time: datetime


@dataclass(frozen=True)
class Every:
    rule: str
    """An iCalendar RRULE."""
    next: datetime
    """The first occurrence that hasn't been dealt with."""

    @classmethod
    def on_days(cls, weekdays: tuple[int, ...], clock: time, now: datetime) -> Self:
        """As in "every weekday at 7:40". Monday is 0."""
        days = ",".join(DAY_CODES[it] for it in sorted(weekdays))
        first = Moment(clock=clock, half_known=True, weekdays=weekdays).resolve(now)
        rule = "FREQ=DAILY" if len(weekdays) == 7 else f"FREQ=WEEKLY;BYDAY={days}"
        return cls(rule, datetime.combine(first.date(), clock))

    @property
    def last(self) -> datetime | None:
        """It has no occurrence after this."""
        stamp = self.rule.partition(";UNTIL=")[2]
        return datetime.strptime(stamp, "%Y%m%dT%H%M%S%z") if stamp else None

    def up_to(self, last: datetime) -> Self:
        rule = self.rule.partition(";UNTIL=")[0]
        return replace(self, rule=f"{rule};UNTIL={last.astimezone(UTC):%Y%m%dT%H%M%SZ}")

    def after(self, now: datetime) -> Self | None:
        """From its first occurrence past that time. None if it has run its course."""
        from dateutil.rrule import rrulestr

        is_wall = self.next.tzinfo is None
        start = self.next.replace(tzinfo=now.tzinfo) if is_wall else self.next.astimezone(UTC)
        for each in rrulestr(self.rule, dtstart=start):
            if each.timestamp() > now.timestamp():
                return replace(self, next=each.replace(tzinfo=None) if is_wall else each)
        return None


@dataclass(frozen=True)
class On:
    event: PhoneEvent
    subject: str = ""
    """The network, the device or the sender. Empty for any."""
    level: int = 0
    """Of the battery, in percent."""
    always: bool = False
    """Every time, and not just the next."""
    seen: tuple[str, ...] | None = None
    """Marks of what was so at the last look. The event is the arrival of a new one."""
    happened: datetime | None = None
    """Set from when it is noticed until it is dealt with."""


Trigger: TypeAlias = At | Every | On


@dataclass(frozen=True)
class Timing:
    """When a request is for, as it was said."""

    start: Moment | On | None = None
    """None is now."""
    end: Moment | On | timedelta | None = None
    """When what it changed is to be put back."""
    last: Moment | timedelta | None = None
    """Up to when, or for how long, it repeats."""


@dataclass(frozen=True)
class Schedule:
    """Steps, a routine or a note, and what sets it off. With none of them, Helpr only tells."""

    trigger: Trigger
    steps: tuple[Step, ...] = ()
    routine: str = ""
    """Its name, so that later changes to it apply."""
    note: str = ""
    """What to remind the user of."""
    what: str = ""
    """Completes "I'll ...". The dialog fills it in."""
    lasts: timedelta | None = None
    until: Trigger | None = None
    """With `lasts`, the two ways to say when what the steps changed is put back."""
    puts_back: bool = False
    """It is itself the end of something."""
    routine_id: int | None = None
    """Finds the routine after a change of name."""
    device: DeviceKind = "phone"
    sender: str = ""
    """The conversation that it was made in."""
    made: datetime | None = None
    id: int | None = None

    def due(self, now: datetime) -> datetime | None:
        """When it is next to run. None while it waits for an event."""
        when = next_time(self.trigger)
        return when and localised(when, now)

    def dealt_with(self, now: datetime) -> "Schedule | None":
        """What is left of it when all up to that time has been run or missed."""
        match self.trigger:
            case Every() if following := self.trigger.after(now):
                return replace(self, trigger=following)
            case On(always=True):
                return replace(self, trigger=replace(self.trigger, happened=None))
        return None

    def timing(self, now: datetime) -> Timing | None:
        """As if it were asked for anew. None if its repeat is no matter of weekdays."""

        def said(trigger: Trigger) -> Moment | On:
            if isinstance(trigger, On):
                return trigger
            when = localised(trigger.time if isinstance(trigger, At) else trigger.next, now)
            is_dated = isinstance(trigger, At) and when - now > timedelta(hours=18)
            return Moment(when.date() if is_dated else None, when.time(), half_known=True)

        start, last = said(self.trigger), None
        if isinstance(self.trigger, Every) and isinstance(start, Moment):
            rule, _, days = self.trigger.rule.partition(";UNTIL=")[0].partition(";BYDAY=")
            if rule not in ("FREQ=DAILY", "FREQ=WEEKLY") or ";" in days:
                return None
            others = range(7) if rule == "FREQ=DAILY" else [self.trigger.next.weekday()]
            weekdays = map(DAY_CODES.index, days.split(",")) if days else others
            first = self.trigger.next.date()
            start = replace(start, weekdays=tuple(weekdays))
            start = start if start.resolve(now).date() == first else replace(start, day=first)
            last = Moment(localised(end, now).date()) if (end := self.trigger.last) else None
        return Timing(start, said(self.until) if self.until else self.lasts, last)

    def routine_among(self, routines: tuple[Task, ...]) -> Task | None:
        renamed = (it for it in routines if it.id == self.routine_id)
        replaced = (it for it in routines if it.description.casefold() == self.routine.casefold())
        return (next(renamed, None) or next(replaced, None)) if self.routine else None


def with_timing(step: Step, timing: Timing | None) -> Step:
    """A routine's step keeps its "for an hour" or "at eleven", though no day."""

    def stored(when: Moment | On | timedelta | None) -> float | str | dict[str, Any] | None:
        if isinstance(when, On):
            return {"event": when.event, "subject": when.subject, "level": when.level}
        if isinstance(when, Moment) and when.clock and not when.ahead:
            is_known = when.half_known or when.part
            clock = when.clock.replace(hour=when.likeliest_hour) if is_known else when.clock
            return f"{clock:%H:%M}{'' if is_known else _EITHER_HALF}"
        length = when.offset or when.ahead if isinstance(when, Moment) else when
        return length.total_seconds() if length else None

    own = timing_in(step) or Timing()
    start, end = (own.start or timing.start, own.end or timing.end) if timing else (None, None)
    parts = {name: it for name, it in ((_START, stored(start)), (_END, stored(end))) if it}
    return replace(step, arguments={**step.arguments, **parts})


def timing_in(step: Step) -> Timing | None:
    def loaded(stored: Any) -> Moment | On | None:
        with suppress(TypeError, ValueError, OverflowError):
            if isinstance(stored, dict):
                return On(**stored) if stored.get("event") in get_args(PhoneEvent) else None
            if isinstance(stored, str):
                clock = time.fromisoformat(stored.removesuffix(_EITHER_HALF))
                return Moment(clock=clock, half_known=not stored.endswith(_EITHER_HALF))
            return Moment(offset=timedelta(seconds=stored))
        return None

    start, end = (loaded(step.arguments.get(name)) for name in (_START, _END))
    lasting = end.offset or end if isinstance(end, Moment) else end
    return Timing(start, lasting) if start or end else None


def next_time(trigger: Trigger) -> datetime | None:
    if isinstance(trigger, On):
        return trigger.happened
    return trigger.time if isinstance(trigger, At) else trigger.next


def localised(when: datetime, now: datetime) -> datetime:
    """Through UTC, a time that the clocks skip becomes the one that they show instead."""
    when = when if when.tzinfo else when.replace(tzinfo=now.tzinfo)
    return when.astimezone(UTC).astimezone(now.tzinfo)
