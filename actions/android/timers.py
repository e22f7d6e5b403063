"""Timers on the phone. An intent starts one, but only the clock's screen can change it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta

from ..api.result import Outcome
from ..device import Device, DeviceError, UnfinishedError
from ..timers import Timer, last_ended, start_timer, store_timers, swap_timer, unfinished_timers
from .alarms import PhoneAlarms
from .clock_screens import TimerPage, UnreadableError, tap, timer_pages
from .shell import Shell

_LEEWAY = 8
"""The seconds by which the screen and the record may differ, as reading a screen takes time."""


class PhoneTimers:
    def __init__(self, phone: Device, shell: Shell, clock: PhoneAlarms) -> None:
        self._phone = phone
        self._shell = shell
        self._clock = clock

    def running(self, *, look: bool = False) -> list[Timer]:
        if look:
            try:
                self._catch_up()
            except UnreadableError:
                raise UnfinishedError("utter_timers_on_screen") from None
        return unfinished_timers(self._phone.records.read(), self._phone.now)

    def put(self, old: Timer | None, new: Timer | None) -> Outcome:
        now = self._phone.now
        only_pauses = old and new and (old.title, old.left(now)) == (new.title, new.left(now))
        if old and not self._press(old, "toggle" if only_pauses else "delete") and new:
            self._record(old, None)
            raise DeviceError("utter_timer_gone")
        if new and not only_pauses:
            seconds = round(new.left(now).total_seconds())
            self._clock.ask("SET_TIMER", LENGTH=seconds, MESSAGE=new.title, SKIP_UI=True)
            wanted, new = new, new.with_left(new.left(now), self._phone.now, paused=False)
            if wanted.paused_at:
                self._record(old, new)
                return self.put(
                    new, new.with_left(new.left(self._phone.now), self._phone.now, paused=True)
                )
        self._record(old, new)
        return Outcome(app=self._clock.package)

    def _press(self, timer: Timer, button: str) -> bool:
        """False if the phone has no such timer any more."""
        try:
            seen: list[Timer] = []
            page = self._turn_to(lambda each: self._is_alike(each, timer), seen)
            if page is None:
                # The user may have paused it, or added a minute, by hand.
                others = [each for each in self.running() if each.key != timer.key]
                strays = [
                    each
                    for each in seen
                    if each.title == timer.title
                    and not any(self._is_alike(each, it) for it in others)
                ]
                if not strays:
                    return False
                if len(strays) > 1 or not (
                    page := self._turn_to(lambda it: self._is_alike(it, strays[0]), [])
                ):
                    raise UnreadableError
            if button == "delete" or page.paused == bool(timer.paused_at):
                tap(self._shell, page.delete if button == "delete" else page.toggle)
        except UnreadableError:
            raise DeviceError("utter_timer_out_of_reach") from None
        return True

    def _turn_to(self, is_meant: Callable[[Timer], bool], seen: list[Timer]) -> TimerPage | None:
        for page, timer in self._pages():
            if is_meant(timer):
                return page
            if not any(self._is_alike(timer, each) for each in seen):
                seen.append(timer)
        return None

    def _catch_up(self) -> None:
        """Makes the records say what the screen does."""
        seen: list[Timer] = []
        self._turn_to(lambda _: False, seen)
        known = self.running()
        timers = [next((it for it in known if self._is_alike(it, each)), each) for each in seen]
        with suppress(OSError), self._phone.records.edit() as records:
            store_timers(records, timers)

    def _pages(self) -> Iterator[tuple[TimerPage, Timer]]:
        self._clock.ask("SHOW_TIMERS")
        package = self._clock.package or ""
        for page in timer_pages(self._shell, package, lambda: self._phone.now.timestamp()):
            left, now = timedelta(seconds=page.seconds), self._phone.now
            yield page, start_timer(left, page.title, now).with_left(left, now, paused=page.paused)

    def _is_alike(self, one: Timer, other: Timer) -> bool:
        apart = abs(one.left(self._phone.now) - other.left(self._phone.now)).total_seconds()
        return one.title == other.title and apart <= _LEEWAY

    def _record(self, old: Timer | None, new: Timer | None) -> None:
        # The phone has changed already, so a full disk must not make this a failure.
        with suppress(OSError), self._phone.records.edit() as records:
            if ended := last_ended(records, self._phone.now):
                records["rang_at"] = ended.timestamp()
            store_timers(records, unfinished_timers(records, self._phone.now))
            swap_timer(records, old, new)
