"""Timers, alarms and reminders on the desktop. They live in its records, so they outlast a run."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarms import SNOOZE, Alarm, Listing, read_alarms, snoozed, store_alarms, wall_clock
from ..api.result import Outcome
from ..device import Device
from ..records import Records
from ..timers import Timer, start_timer, swap_timer, unfinished_timers
from .bell import Bell

CLOCK = "desktop.clock"


class DesktopAlarms:
    def __init__(self, desktop: Device, bell: Bell) -> None:
        self._desktop = desktop
        self._records = desktop.records
        self._bell = bell

    def listing(self) -> Listing:
        return Listing([alarm for alarm in read_alarms(self._records.read()) if not alarm.reminder])

    def set_alarm(self, alarm: Alarm) -> Outcome:
        same = [each for each in self.listing().alarms if each.key == alarm.key]
        swap_alarms(self._records, same, [alarm])
        return Outcome(say="utter_rings_while_running", app=CLOCK)

    def switch(self, alarms: Sequence[Alarm], *, on: bool) -> bool:
        now = self._desktop.now
        coming = (it.next_after(now) if it.time(now) <= now else it for it in alarms)
        swap_alarms(self._records, alarms, [replace(each, on=on) for each in coming])
        return True

    def remove(self, alarms: Sequence[Alarm]) -> bool:
        swap_alarms(self._records, alarms, [])
        return True

    def can_skip(self, alarm: Alarm, ring: datetime) -> bool:
        return True

    def skip(self, alarm: Alarm, rings: Sequence[datetime]) -> None:
        swap_alarms(self._records, [alarm], [alarm.without(rings)])

    def ringing_since(self) -> datetime | None:
        rang_at, zone = self._records.read().get("rang_at"), self._desktop.now.tzinfo
        return datetime.fromtimestamp(rang_at, zone) if rang_at and self._bell.ringing else None

    def dismiss_all(self) -> None:
        self.switch(self.listing().alarms, on=False)

    def snooze(self, length: timedelta | None) -> Outcome:
        rang = self._records.read().get("rang", {})
        if (stopped := self.stop_ringing()).status != "done":
            return stopped
        now, length, title = self._desktop.now, length or SNOOZE, rang.get("title", "")
        if rang.get("kind") == "timer":
            timer = start_timer(length, title, now)
            self._desktop.timers.put(None, timer)
            return snoozed(length, timer, CLOCK)
        alarm = Alarm(
            wall_clock(now + length), title=title, reminder=rang.get("kind") == "reminder"
        )
        swap_alarms(self._records, [], [alarm])
        outcome = snoozed(length, alarm, CLOCK)
        return replace(outcome, undo=None) if alarm.reminder else outcome

    def stop_ringing(self) -> Outcome:
        if not self._bell.ringing:
            return Outcome("failed", "utter_nothing_rings")
        self._bell.stop()
        return Outcome(undo=())


class DesktopTimers:
    def __init__(self, desktop: Device) -> None:
        self._desktop = desktop

    def running(self, *, look: bool = False) -> list[Timer]:
        return unfinished_timers(self._desktop.records.read(), self._desktop.now)

    def put(self, old: Timer | None, new: Timer | None) -> Outcome:
        with self._desktop.records.edit() as records:
            swap_timer(records, old, new)
        return Outcome(say="utter_rings_while_running", app=CLOCK)


def swap_alarms(records: Records, old: Sequence[Alarm], new: Iterable[Alarm]) -> None:
    with records.edit() as stored:
        store_alarms(stored, [*(each for each in read_alarms(stored) if each not in old), *new])
