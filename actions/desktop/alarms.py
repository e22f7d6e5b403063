"""Timers, alarms and reminders on the desktop. They live in its records, so they outlast a run."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarms import Alarm, ask_which_alarm, read_alarms, store_alarms, wall_clock
from ..api.result import Ask, Call, Outcome
from ..device import Device, KnownAlarm, TimerChange
from ..timers import Timer, meant_timers, read_timers, start_timer, store_timers, without
from .bell import Bell

CLOCK = "desktop.clock"


class DesktopAlarms:
    def __init__(self, desktop: Device, bell: Bell) -> None:
        self._desktop = desktop
        self._records = desktop.records
        self._bell = bell

    def known(self) -> Sequence[KnownAlarm]:
        return [alarm.known for alarm in read_alarms(self._records.read()) if not alarm.reminder]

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

    def cancel_alarm(self, time: datetime | None, *, every: bool = False) -> Outcome | Ask:
        if self._bell.ringing and not time:
            return self.stop_ringing()
        now = self._desktop.now
        matching = _meant(read_alarms(self._records.read()), time, now)
        if not matching:
            return Outcome("failed", "utter_no_alarm", {"time": time} if time else {})
        times = [alarm.time(now) for alarm in matching]
        if len(set(times)) > 1 and not every:
            return ask_which_alarm(matching, now)
        for alarm in matching:
            self.remove(alarm)
        undo = [alarm.restoring(now) for alarm in matching]
        return Outcome(say="utter_alarm_cancelled", values={"time": times}, app=CLOCK, undo=undo)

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
    ) -> Outcome | Ask:
        if self._bell.ringing:
            return self.stop_ringing()
        now = self._desktop.now
        with self._records.edit() as records:
            timers = read_timers(records)
            meant = meant_timers(timers, duration, title, every=every)
            if isinstance(meant, Ask):
                return meant
            kept = [] if change == "cancel" else meant
            changed = [_changed(timer, change, now.timestamp()) for timer in kept]
            store_timers(records, [*without(timers, meant), *changed])
        if not meant:
            return Outcome("failed", "utter_no_such_timer" if timers else "utter_no_timer")
        values = {"count": len(meant)} if len(meant) > 1 else {}
        undo = [_reversal(timer, change, now) for timer in without(meant, changed)]
        return Outcome(say=f"utter_{change}_timer_done", values=values, app=CLOCK, undo=undo)

    def stop_ringing(self) -> Outcome:
        if not self._bell.ringing:
            return Outcome("failed", "utter_nothing_rings")
        self._bell.stop()
        return Outcome(undo=())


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


def _reversal(timer: Timer, change: TimerChange, now: datetime) -> Call:
    title = {"title": timer.title} if timer.title else {}
    if change == "cancel":
        return Call("set_timer", {"duration": timer.left(now), **title})
    opposite = "resume_timer" if change == "pause" else "pause_timer"
    return Call(opposite, {"duration": timer.length, **title})
