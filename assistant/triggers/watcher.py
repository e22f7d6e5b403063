"""Watches the clock and the phone, and hands out each schedule once when it is due."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from threading import Lock, Thread

from ...actions.android.phone import Phone
from ...actions.api.profile import Supplied
from ...actions.device import DeviceError
from ...actions.records import write_private
from ...nlu.triggers import DeviceKind, On, Schedule
from ..devices.session import DeviceSession
from ..errors import HelprError
from .events import Look
from .store import Schedules

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class WatchSettings:
    late: timedelta = timedelta(minutes=10)
    """Anything later than this is reported, and not run."""
    look: timedelta = timedelta(seconds=5)
    """Between two looks at the phone."""
    looks_for_messages: int = 3
    """Reading the inbox costs the phone far more, so it is done at one look in so many."""
    heartbeat: timedelta = timedelta(minutes=1)


SETTINGS = WatchSettings()


class Watcher(Supplied):
    """One for each assistant, which all its conversations share."""

    def __init__(self, store: Schedules, devices: DeviceSession) -> None:
        self.store, self._devices = store, devices
        self.stays = True
        """False in a program that is about to exit, and so runs nothing."""
        self.has_scheduled = False
        self._looking = Lock()
        self._looks = 0
        self._looked_at = self._beat_at = datetime.fromtimestamp(0, UTC)
        self._watched: set[int | None] = set()
        self._fault = ""

    @property
    def device(self) -> DeviceKind:
        if self._devices.simulator:
            return "simulated"
        return "phone" if self._devices.device.is_phone else "desktop"

    @property
    def notice(self) -> str:
        """The response that says that Helpr must be running, if that is news."""
        if not self.stays:
            return "utter_must_be_started"
        return "" if self.has_scheduled else "utter_must_be_running"

    def schedules(self) -> tuple[Schedule, ...]:
        """What was tried out on the simulated phone never reaches a real one, nor the reverse."""
        is_simulated = bool(self._devices.simulator)
        return tuple(it for it in self.store.all() if (it.device == "simulated") == is_simulated)

    def ripe(self, now: datetime) -> list[Schedule]:
        """Those to run or to report, earliest first."""
        if not self.stays:
            return []
        self._watch(now)
        times = ((it, due.timestamp()) for it in self.schedules() if (due := it.due(now)))
        ripe = sorted(((at, it) for it, at in times if at <= now.timestamp()), key=_ends_first)
        return [it for _, it in ripe if self._has_its_device(it) or is_missed(it, now)]

    def claim(self, schedule: Schedule, now: datetime, *, for_good: bool = False) -> bool:
        """Only whoever gets True may run or report it."""
        # A repeat that was missed yesterday may well be due just now.
        upto = _shifted(now, -SETTINGS.late) if is_missed(schedule, now) else now
        return self._change(schedule, None if for_good else schedule.dealt_with(upto))

    def look(self) -> Look:
        device = self._devices.device
        return Look(device if isinstance(device, Phone) else None, self._devices.snapshot().book)

    def _has_its_device(self, schedule: Schedule) -> bool:
        """What was meant for the phone must not happen on the computer while the phone is away."""
        is_tied = schedule.puts_back or schedule.device == "phone"
        acts = schedule.steps or schedule.routine
        return not (acts and is_tied) or schedule.device == self.device

    def _watch(self, now: datetime) -> None:
        # They are read before the phone is, so that an old look never overwrites a newer one.
        waiting = [it for it in self.schedules() if isinstance(it.trigger, On)]
        is_time = self._devices.simulator or abs(now - self._looked_at) >= SETTINGS.look
        if not (waiting and is_time and self._looking.acquire(blocking=False)):
            return
        self._looked_at = now
        if self._devices.simulator:
            self._notice(waiting, now)
        else:  # A slow phone must not hold up a reply.
            Thread(target=self._notice, args=(waiting, now), name="events", daemon=True).start()

    def _notice(self, waiting: list[Schedule], now: datetime) -> None:
        try:
            look, last_watched = self.look(), self._last_watched()
            reads_inbox = self._devices.simulator or not self._looks % SETTINGS.looks_for_messages
            self._looks += 1
            for each in waiting:
                assert isinstance(each.trigger, On)
                if each.trigger.event != "message" or reads_inbox:
                    with suppress(DeviceError):  # What can't be read now stays as it was.
                        self._compare(each, each.trigger, look, now, last_watched)
            self._beat(now)
        finally:
            self._looking.release()

    def _compare(
        self, schedule: Schedule, old: On, look: Look, now: datetime, last_watched: datetime
    ) -> None:
        seen, happened = look.marks(old), old.happened
        if old.seen is not None and set(seen) - set(old.seen) and not happened:
            # At the first look, it may have been at any time since anyone last looked.
            since = max(last_watched, schedule.made or last_watched)
            happened = now if schedule.id in self._watched else min(since, now)
        self._watched.add(schedule.id)
        if (new := replace(old, seen=seen, happened=happened)) != old:
            self._change(schedule, replace(schedule, trigger=new))

    def watch_from_now(self, schedule: Schedule) -> None:
        self.has_scheduled = True
        self._watched.add(schedule.id)

    def _last_watched(self) -> datetime:
        with suppress(OSError, ValueError):
            return datetime.fromtimestamp(
                int((self.store.memory.home / "watched").read_text()), UTC
            )
        return datetime.fromtimestamp(0, UTC)

    def _beat(self, now: datetime) -> None:
        if abs(now - self._beat_at) >= SETTINGS.heartbeat:
            self._beat_at = now
            with suppress(OSError, DeviceError):
                write_private(self.store.memory.home / "watched", b"%d" % now.timestamp())

    def _change(self, schedule: Schedule, successor: Schedule | None) -> bool:
        try:
            return self.store.claim(schedule, successor)
        except HelprError as error:
            if str(error) != self._fault:
                log.warning("%s Nothing that is scheduled can run until then.", error)
            self._fault = str(error)
            return False


def is_missed(schedule: Schedule, now: datetime) -> bool:
    due = schedule.due(now)
    return bool(due and due.timestamp() < _shifted(now, -SETTINGS.late).timestamp())


def _shifted(now: datetime, by: timedelta) -> datetime:
    return (now.astimezone(UTC) + by).astimezone(now.tzinfo)


def _ends_first(ripe: tuple[float, Schedule]) -> tuple[int, bool]:
    """Where one stretch ends as the next begins, the end must not undo the beginning."""
    return round(ripe[0]), not ripe[1].puts_back
