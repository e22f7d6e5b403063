"""Alarms and timers, through the intents of the phone's clock app."""

from contextlib import suppress
from datetime import datetime, timedelta

from ..api.result import Outcome
from ..device import Device, DeviceError, NoHandlerError, TimerChange
from ..intents import Extra, Intent
from ..timers import start_timer, store_timers, unfinished_timers


class PhoneAlarms:
    def __init__(self, phone: Device) -> None:
        self._phone = phone
        self.package: str | None = None
        """The clock app, once it is known. Naming it keeps Android's chooser away."""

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
        return Outcome(app=self.package)

    def cancel_alarm(self, time: datetime | None, *, every: bool = False) -> Outcome:
        if time:
            self._ask(
                "DISMISS_ALARM",
                SEARCH_MODE="android.time",
                HOUR=time.hour,
                MINUTES=time.minute,
                IS_PM=time.hour >= 12,
            )
        else:
            self._ask("DISMISS_ALARM")
        return Outcome("drafted", "utter_check_alarm_is_off", app=self.package)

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
    ) -> Outcome:
        """No intent does this, so the user must. From then on our record would be a guess."""
        self._ask("SHOW_TIMERS")
        with self._phone.records.edit() as records:
            store_timers(records, [])
        return Outcome("drafted", f"utter_{change}_timer_by_hand", app=self.package)

    def stop_ringing(self) -> Outcome:
        self._ask("DISMISS_TIMER")
        return Outcome(app=self.package)

    def _ask(self, action: str, **options: Extra) -> None:
        extras = {
            f"android.intent.extra.alarm.{name}": value
            for name, value in options.items()
            if value not in ("", ())
        }
        intent = Intent(f"android.intent.action.{action}", extras=extras, package=self.package)
        try:
            self._phone.start(intent)
        except NoHandlerError:
            raise DeviceError("utter_clock_unsupported") from None
