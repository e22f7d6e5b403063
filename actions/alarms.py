"""Helpr's own record of alarms: the desktop rings them, and no Android intent lists a phone's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from .api.result import Ask, Call
from .device import KnownAlarm


@dataclass(frozen=True)
class Alarm:
    at: str
    """The next ring on the wall clock, without an offset, so that summer time doesn't move it."""
    days: tuple[int, ...] = ()
    title: str = ""
    reminder: bool = False

    @property
    def known(self) -> KnownAlarm:
        return KnownAlarm(datetime.fromisoformat(self.at).time(), self.days, self.title)

    def time(self, now: datetime) -> datetime:
        return datetime.fromisoformat(self.at).replace(tzinfo=now.tzinfo)

    def next_after(self, now: datetime) -> "Alarm":
        """At the next such time of day, on one of its days if it has any."""
        today = datetime.combine(now.date(), self.time(now).timetz())
        coming = (today + timedelta(days=ahead) for ahead in range(8))
        days = self.days or range(7)
        time = next(time for time in coming if time > now and time.weekday() in days)
        return replace(self, at=wall_clock(time))

    def restoring(self, now: datetime) -> Call:
        given = {"time": self.time(now), "days": self.days, "title": self.title}
        arguments = {name: value for name, value in given.items() if value}
        return Call("set_reminder" if self.reminder else "set_alarm", arguments)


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


def ask_which_alarm(alarms: Sequence[Alarm], now: datetime) -> Ask:
    if not alarms:
        return Ask("time", "utter_alarm_at_what_time")
    options = {alarm.time(now): alarm.time(now) for alarm in alarms}
    return Ask("time", "utter_which_alarm", {"times": list(options)}, options)
