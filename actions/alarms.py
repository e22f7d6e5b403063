"""Helpr's own record of alarms: the desktop rings them, and no Android intent lists a phone's."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any, Literal

from .api.result import Call, Outcome
from .events import occurrences
from .timers import Timer

SNOOZE = timedelta(minutes=10)


@dataclass(frozen=True)
class Alarm:
    at: str
    """The next ring on the wall clock, without an offset, so that summer time doesn't move it."""
    days: tuple[int, ...] = ()
    """Monday is 0. With none, it rings once."""
    title: str = ""
    reminder: bool = False
    on: bool = True
    rule: str = ""
    """How a reminder repeats, as an iCalendar RRULE."""
    skips: tuple[str, ...] = ()
    """The rings that are left out, each written as `at` is."""

    @property
    def clock(self) -> time:
        return datetime.fromisoformat(self.at).time()

    @property
    def key(self) -> str:
        when = f"{self.clock} {self.days}" if self.days else self.at
        return f"alarm {when} {zlib.crc32(self.title.encode(errors='replace'))}"

    def time(self, now: datetime) -> datetime:
        return datetime.fromisoformat(self.at).replace(tzinfo=now.tzinfo)

    def next_after(self, now: datetime) -> "Alarm":
        """At the next such time of day, on one of its days if it has any."""
        today = datetime.combine(now.date(), self.time(now).timetz())
        coming = (today + timedelta(days=ahead) for ahead in range(8))
        days = self.days or range(7)
        time = next(time for time in coming if time > now and time.weekday() in days)
        at = wall_clock(time)
        return replace(self, at=at, skips=tuple(it for it in self.skips if it >= at))

    def unskipped(self, now: datetime) -> "Alarm":
        """At the first ring that isn't left out."""
        is_left_out = self.days and self.at in self.skips
        return self.next_after(self.time(now)).unskipped(now) if is_left_out else self

    def without(self, rings: Iterable[datetime]) -> "Alarm":
        return replace(self, skips=(*self.skips, *map(wall_clock, rings)))

    def on_days(self, days: Collection[int], now: datetime) -> "list[Alarm]":
        """With no day left, there is no alarm."""
        return [replace(self, days=tuple(sorted(days))).next_after(now)] if days else []

    def repeated(self, now: datetime) -> "Alarm | None":
        """As it stands once it has rung, unless that was its last time."""
        if not self.rule:
            return self.next_after(now) if self.days else None
        rings = occurrences(self.rule, self.time(now), now + timedelta(seconds=1))
        at = next((it for it in map(wall_clock, rings) if it not in self.skips), None)
        return replace(self, at=at, skips=tuple(it for it in self.skips if it > at)) if at else None

    def described(self, now: datetime) -> dict[str, Any]:
        """For a response's placeholder."""
        day = self.time(now).date()
        days = () if self.days or not self.on else (day, day)
        return {
            "title": self.title,
            "time": self.clock,
            "days": days,
            "weekdays": self.days,
            "bare": True,
        }

    def restoring(self, now: datetime) -> Call:
        given = {"time": self.time(now), "days": self.days, "title": self.title}
        return Call("set_alarm", {name: value for name, value in given.items() if value})


@dataclass(frozen=True)
class Listing:
    alarms: Sequence[Alarm]
    gap: Literal["", "locked", "unreadable"] = ""
    """Why it has only those that Helpr set."""


def alarm_at(clock: time, days: tuple[int, ...], title: str, now: datetime) -> Alarm:
    return Alarm(wall_clock(datetime.combine(now, clock)), days, title).next_after(now)


def snoozed(length: timedelta, ring: Alarm | Timer, app: str | None) -> Outcome:
    """Taking it back cancels the ring that was added."""
    undo = Call("cancel_timer" if isinstance(ring, Timer) else "cancel_alarm", {"own": ring.key})
    return Outcome(say="utter_snoozed", values={"length": length}, app=app, undo=[undo])


def wall_clock(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(timespec="seconds")


def read_alarms(records: Mapping[str, Any]) -> list[Alarm]:
    """Soonest first."""
    alarms = (
        Alarm(**fields | {name: tuple(fields.get(name, ())) for name in ("days", "skips")})
        for fields in records.get("alarms", ())
    )
    return sorted(alarms, key=lambda alarm: alarm.at)


def store_alarms(records: dict[str, Any], alarms: Iterable[Alarm]) -> None:
    records["alarms"] = [asdict(alarm) for alarm in dict.fromkeys(alarms)]
