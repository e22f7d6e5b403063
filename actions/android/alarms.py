"""Alarms, through the intents of the phone's clock app and, where it has none, its screen."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ..alarms import SNOOZE, Alarm, Listing, alarm_at, read_alarms, snoozed, store_alarms
from ..api.result import Outcome
from ..device import Device, DeviceError, LockedError, NoHandlerError
from ..intents import Extra, Intent
from ..timers import last_ended, start_timer
from .activities import is_locked
from .clock_screens import AlarmRow, UnreadableError, alarm_views, tap
from .notifications import Ringing, parse_ringing
from .shell import Shell


class PhoneAlarms:
    def __init__(self, phone: Device, shell: Shell) -> None:
        self._phone = phone
        self._shell = shell
        self.package: str | None = None
        """The clock app, once it is known. Naming it keeps Android's chooser away."""

    def listing(self) -> Listing:
        now, recorded = self._phone.now, self._recorded()
        if is_locked(self._shell):
            return Listing(recorded, "locked")
        try:
            rows = [row for view in self._views() for row in view]
        except UnreadableError:
            return Listing(recorded, "unreadable")
        # Some versions show a label only on an alarm that is opened.
        own = {(alarm.clock, alarm.days): alarm for alarm in recorded}
        shown = []
        for row in rows:
            known = own.get((row.time, row.days))
            alarm = alarm_at(row.time, row.days, row.title or (known.title if known else ""), now)
            on, skips = bool(row.switch and row.switch.checked), known.skips if known else ()
            shown.append(replace(alarm, on=on, skips=skips))
        states = {alarm.key: alarm.on for alarm in sorted(shown, key=lambda it: it.on)}
        self._record(replace(it, on=states[it.key]) for it in recorded if it.key in states)
        return Listing(sorted(dict.fromkeys(shown), key=lambda alarm: alarm.at))

    def set_alarm(self, alarm: Alarm) -> Outcome:
        """The clock turns on an alarm that is like it, rather than making a second."""
        # Android counts days from Sunday, which is 1.
        days = tuple(sorted((day + 1) % 7 + 1 for day in alarm.days))
        at = alarm.clock
        self.ask(
            "SET_ALARM",
            HOUR=at.hour,
            MINUTES=at.minute,
            DAYS=days,
            MESSAGE=alarm.title,
            SKIP_UI=True,
        )
        others = (it for it in self._recorded() if it.key != alarm.key)
        self._record([*others, replace(alarm, on=True).next_after(self._phone.now)])
        return Outcome(app=self.package)

    def switch(self, alarms: Sequence[Alarm], *, on: bool) -> bool:
        locked = is_locked(self._shell)
        if locked and not on and any(alarm.days for alarm in alarms):
            raise LockedError("utter_phone_locked")  # The intent would skip only one ring.
        left = list(alarms) if locked else self._flip(alarms, on=on)
        for alarm in left:
            if on:
                self.set_alarm(alarm)
            else:
                self._dismiss(alarm)
        keys = {alarm.key for alarm in alarms}
        self._record(replace(it, on=on) if it.key in keys else it for it in self._recorded())
        return on or not left

    def remove(self, alarms: Sequence[Alarm]) -> bool:
        return self.switch(alarms, on=False)

    def can_skip(self, alarm: Alarm, ring: datetime) -> bool:
        """The clock dismisses only the next ring, and only within a day."""
        now = self._phone.now
        return ring == alarm.unskipped(now).time(now) and ring - now <= timedelta(days=1)

    def skip(self, alarm: Alarm, rings: Sequence[datetime]) -> None:
        if rings:
            self._dismiss(alarm)
            others = (each for each in self._recorded() if each.key != alarm.key)
            self._record([*others, alarm.without(rings)])

    def ringing_since(self) -> datetime | None:
        """Only of a timer that Helpr started is that known. Any other counts as new."""
        now, ringing = self._phone.now, []
        with suppress(DeviceError):
            ringing = self.ringing()
        is_a_timer = not any(each.is_alarm for each in ringing)
        ended = last_ended(self._phone.records.read(), now) if is_a_timer else None
        return (ended or now) if ringing else None

    def dismiss_all(self) -> None:
        self.ask("DISMISS_ALARM", SEARCH_MODE="android.all")
        self._record(replace(alarm, on=False) for alarm in self._recorded())

    def ringing(self) -> list[Ringing]:
        catalogue = self._phone.catalogue
        return [
            each
            for each in parse_ringing(self._shell.read("dumpsys", "notification"))
            if each.package == self.package or catalogue.describe(each.package).kind == "clock"
        ]

    def snooze(self, length: timedelta | None) -> Outcome:
        """The clock's own snooze ignores a length, so for one of those it sets another ring."""
        ringing = self.ringing()
        is_alarm = any(each.is_alarm for each in ringing)
        if is_alarm and length is None:
            self.ask("SNOOZE_ALARM")
            if self._shell.wait_for(lambda: not any(it.is_alarm for it in self.ringing()), tries=4):
                return Outcome(say="utter_snoozed", app=self.package, undo=())
            return Outcome("failed", "utter_still_ringing", app=self.package)
        if (stopped := self.stop_ringing()).status != "done":
            return stopped
        now, length = self._phone.now, length or SNOOZE
        if not is_alarm:
            timer = start_timer(length, "", now)
            self._phone.timers.put(None, timer)
            return snoozed(length, timer, self.package)
        again = (now + length + timedelta(seconds=59)).replace(second=0, microsecond=0)
        alarm = alarm_at(again.time(), (), "", now)
        self.set_alarm(alarm)
        return snoozed(length, alarm, self.package)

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

    def ask(self, action: str, **options: Extra) -> None:
        try:
            self._phone.start(_intent(action, self.package, **options))
        except NoHandlerError:
            raise DeviceError("utter_clock_unsupported") from None

    def _dismiss(self, alarm: Alarm) -> None:
        at = alarm.clock
        self.ask("DISMISS_ALARM", SEARCH_MODE="android.time", HOUR=at.hour, MINUTES=at.minute)

    def _views(self) -> Iterator[list[AlarmRow]]:
        self.ask("SHOW_ALARMS")
        return alarm_views(self._shell, self.package or "")

    def _flip(self, alarms: Sequence[Alarm], *, on: bool) -> list[Alarm]:
        """Returns those whose switch it couldn't reach."""
        left = list(alarms)
        with suppress(UnreadableError):
            for view in self._views():
                rows = {alarm: _rows_of(alarm, view) for alarm in left}
                # From the bottom up, so that a row that moves can't bring another under the finger.
                for row in reversed(view):
                    if (
                        row.switch
                        and row.switch.checked != on
                        and any(row in it for it in rows.values())
                    ):
                        tap(self._shell, row.switch)
                if not (left := [alarm for alarm in left if not rows[alarm]]):
                    break
        return left

    def _recorded(self) -> list[Alarm]:
        now = self._phone.now
        alarms = read_alarms(self._phone.records.read())
        coming = (alarm.next_after(now) for alarm in alarms if alarm.days or alarm.time(now) > now)
        return sorted(coming, key=lambda alarm: alarm.at)

    def _record(self, alarms: Iterable[Alarm]) -> None:
        # The phone has changed already, so a full disk must not make this a failure.
        with suppress(OSError), self._phone.records.edit() as records:
            store_alarms(records, alarms)


def _rows_of(alarm: Alarm, view: Sequence[AlarmRow]) -> list[AlarmRow]:
    alike = [row for row in view if (row.time, row.days) == (alarm.clock, alarm.days)]
    return [it for it in alike if it.title == alarm.title] or [it for it in alike if not it.title]


def _intent(action: str, package: str | None, **options: Extra) -> Intent:
    extras = {
        f"android.intent.extra.alarm.{name}": value
        for name, value in options.items()
        if value not in ("", ())
    }
    return Intent(f"android.intent.action.{action}", extras=extras, package=package)
