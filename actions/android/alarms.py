"""Alarms and timers, through the intents of the phone's clock app."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from ..alarms import Alarm, ask_which_alarm, read_alarms, store_alarms, wall_clock
from ..api.result import Ask, Outcome
from ..device import Device, DeviceError, KnownAlarm, NoHandlerError, TimerChange
from ..intents import Extra, Intent
from ..timers import meant_timers, start_timer, store_timers, unfinished_timers, without
from .activities import is_locked, unlock
from .alarm_list import switch_off_alarms
from .notifications import Ringing, parse_ringing
from .shell import Shell


class PhoneAlarms:
    def __init__(self, phone: Device, shell: Shell) -> None:
        self._phone = phone
        self._shell = shell
        self.package: str | None = None
        """The clock app, once it is known. Naming it keeps Android's chooser away."""

    def known(self) -> Sequence[KnownAlarm]:
        return [alarm.known for alarm in self._recorded()]

    def set_alarm(self, time: datetime, days: tuple[int, ...], title: str) -> Outcome:
        # Android counts days from Sunday, which is 1.
        repeat = tuple(sorted((day + 1) % 7 + 1 for day in days))
        self._ask(
            "SET_ALARM",
            HOUR=time.hour,
            MINUTES=time.minute,
            DAYS=repeat,
            MESSAGE=title,
            SKIP_UI=True,
        )
        alarm = Alarm(wall_clock(time), days, title).next_after(self._phone.now)
        self._record([*self._recorded(), alarm])
        return Outcome(app=self.package)

    def cancel_alarm(self, time: datetime | None, *, every: bool = False) -> Outcome | Ask:
        now, recorded = self._phone.now, self._recorded()
        if not time and not every:
            if self.ringing():
                return self.stop_ringing()
            if len(recorded) != 1:
                return ask_which_alarm(recorded, now)
            time = recorded[0].time(now)
        time = time and time.replace(second=0, microsecond=0)
        meant = [alarm for alarm in recorded if not time or alarm.known.time == time.time()]
        listed = self._turn_off(time, repeats=any(alarm.days for alarm in meant))
        self._record(alarm for alarm in recorded if alarm not in meant)
        meant += [
            Alarm(wall_clock(datetime.combine(now, it.time)), it.days).next_after(now)
            for it in listed or ()
            if all(alarm.known.time != it.time for alarm in meant)
        ]
        if time and not meant:
            meant = [Alarm(wall_clock(time)).next_after(now)]
        values = {"time": meant[0].time(now)} if time else {}
        say = "utter_check_alarm_is_off" if listed is not None else "utter_alarm_off_or_skipped"
        undo = [alarm.restoring(now) for alarm in meant] or None
        return Outcome("drafted", say, values, self.package, undo=undo)

    def show_alarms(self) -> Outcome:
        self._ask("SHOW_ALARMS")
        return Outcome(say="utter_alarms_on_screen", app=self.package)

    def set_timer(self, duration: timedelta, title: str) -> Outcome:
        self._ask("SET_TIMER", LENGTH=round(duration.total_seconds()), MESSAGE=title, SKIP_UI=True)
        now = self._phone.now
        # The timer is running, so a full disk must not make this a failure.
        with suppress(OSError), self._phone.records.edit() as records:
            timers = unfinished_timers(records, now)
            store_timers(records, [*timers, start_timer(duration, title, now)])
        return Outcome(app=self.package)

    def change_timers(
        self,
        change: TimerChange,
        duration: timedelta | None = None,
        title: str = "",
        *,
        every: bool = False,
    ) -> Outcome | Ask:
        """No intent does this, so the user must. From then on that timer's record is a guess."""
        now = self._phone.now
        running = unfinished_timers(self._phone.records.read(), now)
        named = bool(duration or title)
        meant = meant_timers(running, duration, title, every=every)
        if change == "cancel" and not (meant and (named or every)) and self.ringing():
            return self.stop_ringing()
        if change == "resume" and not named:
            meant = []  # What is paused has no record any more.
        if isinstance(meant, Ask):
            return meant
        self._ask("SHOW_TIMERS")
        with self._phone.records.edit() as records:
            store_timers(records, without(unfinished_timers(records, now), meant))
        return Outcome("drafted", f"utter_{change}_timer_by_hand", app=self.package)

    def ringing(self) -> list[Ringing]:
        catalogue = self._phone.catalogue
        return [
            each
            for each in parse_ringing(self._shell.read("dumpsys", "notification"))
            if each.package == self.package or catalogue.describe(each.package).kind == "clock"
        ]

    def stop_ringing(self) -> Outcome:
        if not (ringing := self.ringing()):
            return Outcome("failed", "utter_nothing_rings")
        for package in dict.fromkeys(each.package for each in ringing):
            with suppress(NoHandlerError):
                self._phone.start(_intent("DISMISS_TIMER", package))  # Spares running timers.
        # With no alarm ringing this would dismiss the next one, so it looks again first.
        for package in dict.fromkeys(each.package for each in self.ringing() if each.is_alarm):
            with suppress(NoHandlerError):
                self._phone.start(_intent("DISMISS_ALARM", package, SEARCH_MODE="android.next"))
        if self._shell.wait_for(lambda: not self.ringing(), tries=4):
            return Outcome(app=ringing[0].package, undo=())
        return Outcome("failed", "utter_still_ringing", app=ringing[0].package)

    def _turn_off(self, time: datetime | None, *, repeats: bool) -> list[KnownAlarm] | None:
        """Returns those that it switched off on the screen, or None if it couldn't see that."""
        # The intent skips one ring, so a repeating alarm needs its switch, and so the screen.
        if repeats:
            unlock(self._shell)
        if time:
            self._ask(
                "DISMISS_ALARM", SEARCH_MODE="android.time", HOUR=time.hour, MINUTES=time.minute
            )
        else:
            self._ask("DISMISS_ALARM", SEARCH_MODE="android.all")
        if is_locked(self._shell):
            return None
        with suppress(DeviceError):
            unlock(self._shell)
            return switch_off_alarms(self._shell, self.package or "", time.time() if time else None)
        return None

    def _recorded(self) -> list[Alarm]:
        now = self._phone.now
        alarms = read_alarms(self._phone.records.read())
        coming = (alarm.next_after(now) for alarm in alarms if alarm.days or alarm.time(now) > now)
        return sorted(coming, key=lambda alarm: alarm.at)

    def _record(self, alarms: Iterable[Alarm]) -> None:
        # The phone has changed already, so a full disk must not make this a failure.
        with suppress(OSError), self._phone.records.edit() as records:
            store_alarms(records, alarms)

    def _ask(self, action: str, **options: Extra) -> None:
        try:
            self._phone.start(_intent(action, self.package, **options))
        except NoHandlerError:
            raise DeviceError("utter_clock_unsupported") from None


def _intent(action: str, package: str | None, **options: Extra) -> Intent:
    extras = {
        f"android.intent.extra.alarm.{name}": value
        for name, value in options.items()
        if value not in ("", ())
    }
    return Intent(f"android.intent.action.{action}", extras=extras, package=package)
