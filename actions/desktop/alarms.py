"""Timers, alarms and reminders on the desktop. They live in its records, so they outlast a run."""

from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta

from ..api.result import Outcome
from ..device import Device, TimerChange
from ..timers import Timer, read_timers, start_timer, store_timers
from .bell import Bell
from .schedule import Alarm, read_alarms, store_alarms, wall_clock

CLOCK = "desktop.clock"


class DesktopAlarms:
    def __init__(self, desktop: Device, bell: Bell) -> None:
        self._desktop = desktop
        self._records = desktop.records
        self._bell = bell

    def add(self, alarm: Alarm) -> None:
        with self._records.edit() as records:
            store_alarms(records, [*read_alarms(records), alarm])

    def remove(self, alarm: Alarm) -> None:
        with self._records.edit() as records:
            store_alarms(records, (each for each in read_alarms(records) if each != alarm))

    def set_alarm(self, time: datetime, days: tuple[int, ...], title: str) -> Outcome:
        alarm = Alarm(wall_clock(time), days, title)
        self.add(alarm.next_after(self._desktop.now) if days else alarm)
        return Outcome(say="utter_rings_while_running", app=CLOCK)

    def cancel_alarm(self, time: datetime | None, *, every: bool = False) -> Outcome:
        if self._bell.ringing and not time:
            return self.stop_ringing()
        now = self._desktop.now
        matching = _meant(read_alarms(self._records.read()), time, now)
        if not matching:
            return Outcome("failed", "utter_no_alarm", {"time": time} if time else {})
        times = [alarm.time(now) for alarm in matching]
        if len(matching) > 1 and not every:
            return Outcome("failed", "utter_which_alarm", {"times": times})
        for alarm in matching:
            self.remove(alarm)
        return Outcome(say="utter_alarm_cancelled", values={"time": times}, app=CLOCK)

    def show_alarms(self) -> Outcome:
        times = [alarm.time(self._desktop.now) for alarm in read_alarms(self._records.read())]
        say = "utter_alarms_are" if times else "utter_no_alarm"
        return Outcome(say=say, values={"times": times}, app=CLOCK)

    def set_timer(self, duration: timedelta, title: str) -> Outcome:
        with self._records.edit() as records:
            timer = start_timer(duration, title, self._desktop.now)
            store_timers(records, [*read_timers(records), timer])
        return Outcome(say="utter_rings_while_running", app=CLOCK)

    def change_timers(
        self,
        change: TimerChange,
        duration: timedelta | None = None,
        title: str = "",
        *,
        every: bool = False,
    ) -> Outcome:
        """Of those with that length and title: every one, or else the newest."""
        if self._bell.ringing:
            return self.stop_ringing()
        now = self._desktop.now.timestamp()
        with self._records.edit() as records:
            timers = read_timers(records)
            meant = [
                timer
                for timer in timers
                if duration in (None, timedelta(seconds=timer.seconds))
                and title.casefold() in timer.title.casefold()
            ]
            lengths = sorted({timedelta(seconds=timer.seconds) for timer in meant})
            if len(lengths) > 1 and not every:
                return Outcome("failed", "utter_which_timer", {"lengths": lengths})
            meant = meant if every else meant[-1:]
            changed = [] if change == "cancel" else [_changed(it, change, now) for it in meant]
            store_timers(records, [*(Counter(timers) - Counter(meant)).elements(), *changed])
        if not meant:
            return Outcome("failed", "utter_no_such_timer" if timers else "utter_no_timer")
        values = {"count": len(meant)} if len(meant) > 1 else {}
        return Outcome(say=f"utter_{change}_timer_done", values=values, app=CLOCK)

    def stop_ringing(self) -> Outcome:
        self._bell.stop()
        return Outcome()


def _meant(alarms: list[Alarm], time: datetime | None, now: datetime) -> list[Alarm]:
    """The closest reading that finds any: "the 7 o'clock alarm" gives neither day nor half."""
    if not time:
        return [alarm for alarm in alarms if not alarm.reminder]
    readings = (
        [alarm for alarm in alarms if format(alarm.time(now), parts) == format(time, parts)]
        for parts in ("%Y-%m-%d %H:%M", "%H:%M", "%I:%M")
    )
    return next(filter(None, readings), [])


def _changed(timer: Timer, change: TimerChange, now: float) -> Timer:
    if change == "pause":
        return replace(timer, paused_at=timer.paused_at or now)
    return replace(timer, ends=timer.ends + now - (timer.paused_at or now), paused_at=None)
