"""The desktop's alarms and reminders, as they are kept in its records."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from ..timers import read_timers, store_timers


@dataclass(frozen=True)
class Alarm:
    at: str
    """The next ring on the wall clock, without an offset, so that summer time doesn't move it."""
    days: tuple[int, ...] = ()
    title: str = ""
    reminder: bool = False

    def time(self, now: datetime) -> datetime:
        return datetime.fromisoformat(self.at).replace(tzinfo=now.tzinfo)

    def next_after(self, now: datetime) -> "Alarm":
        """For a repeating alarm."""
        today = datetime.combine(now.date(), self.time(now).timetz())
        coming = (today + timedelta(days=ahead) for ahead in range(8))
        time = next(time for time in coming if time > now and time.weekday() in self.days)
        return replace(self, at=wall_clock(time))


@dataclass(frozen=True)
class Due:
    kind: str
    """timer, alarm or reminder."""
    title: str
    time: datetime


def wall_clock(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(timespec="seconds")


def read_alarms(records: Mapping[str, Any]) -> list[Alarm]:
    """Soonest first."""
    alarms = (
        Alarm(**fields | {"days": tuple(fields["days"])}) for fields in records.get("alarms", ())
    )
    return sorted(alarms, key=lambda alarm: alarm.at)


def store_alarms(records: dict[str, Any], alarms: Iterable[Alarm]) -> None:
    records["alarms"] = [asdict(alarm) for alarm in dict.fromkeys(alarms)]


def take_due(records: dict[str, Any], now: datetime) -> list[Due]:
    """Removes what is due, notes when it rang, and moves repeating alarms to their next day."""
    timers, alarms = read_timers(records), read_alarms(records)
    ended = [timer for timer in timers if not timer.paused_at and timer.ends <= now.timestamp()]
    rung = [alarm for alarm in alarms if alarm.time(now) <= now]
    store_timers(records, (timer for timer in timers if timer not in ended))
    repeats = [alarm.next_after(now) for alarm in rung if alarm.days]
    store_alarms(records, [*(alarm for alarm in alarms if alarm not in rung), *repeats])
    due = [
        *(Due("timer", it.title, datetime.fromtimestamp(it.ends, now.tzinfo)) for it in ended),
        *(Due("reminder" if it.reminder else "alarm", it.title, it.time(now)) for it in rung),
    ]
    if due:
        records["rang_at"] = max(each.time for each in due).timestamp()
    return due
