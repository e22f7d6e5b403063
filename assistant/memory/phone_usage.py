"""Gets usage episodes from an attached phone, or from a dump that was saved from one."""

import logging
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from threading import Thread
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ...actions.android.usage import COMMANDS, Event, app_visits, parse_events
from ...actions.device import Device, DeviceError, UnreachableError
from ...nlu.habits.noticing import HabitMining
from ...policies.effects import Utter
from ..devices.session import DeviceSession
from ..errors import HelprError
from ..size_limits import read_up_to
from .episodes import IDLE, Episode, cut_episodes, is_followed, note_consent
from .learning import Learning

log = logging.getLogger(__name__)

MAX_DUMP_MEGABYTES = 256
READ_EVERY = timedelta(hours=1)


class UsageReader:
    """After "learn from my phone", reads its usage now and then, off the path of any reply."""

    def __init__(self, devices: DeviceSession, learning: Learning) -> None:
        self._devices, self._learning = devices, learning
        self._read_at: datetime | None = None
        self._reading = Thread()

    def follow(self) -> HabitMining | Utter | None:
        """Reads it at once, and from now on. Returns the habits, or why it can't be read."""
        if not self._devices.device.is_phone:
            return Utter("utter_needs_phone")
        try:
            self.wait()
            self._read(self._devices.device.now)
            note_consent(self._learning.memory.home, True)
        except DeviceError as error:
            return Utter(error.say, error.values)
        except (HelprError, OSError) as error:
            log.warning("%s", error)
            return Utter("utter_usage_unreadable")
        self._learning.settle()
        return self._learning.pipeline.find(HabitMining)

    def leave(self) -> Utter | None:
        try:
            note_consent(self._learning.memory.home, False)
        except OSError:
            return Utter("utter_memory_failed")
        return None

    def keep_up(self, now: datetime) -> None:
        is_fresh = self._read_at is not None and abs(now - self._read_at) < READ_EVERY
        if is_fresh or self._reading.is_alive():
            return
        self._read_at = now
        if is_followed(self._learning.memory.home) and self._devices.device.is_phone:
            self._reading = Thread(target=self._read_quietly, args=[now], name="usage", daemon=True)
            self._reading.start()

    def wait(self) -> None:
        if self._reading.is_alive():
            self._reading.join()

    def _read(self, now: datetime) -> None:
        self._read_at = now
        # A stretch of time is read only once, so one that may still go on is left for later.
        over = [it for it in phone_episodes(self._devices.device) if now - it.end >= IDLE]
        if self._learning.memory.add_episodes(over):
            self._learning.note_change()

    def _read_quietly(self, now: datetime) -> None:
        try:
            self._read(now)
        except (DeviceError, HelprError) as error:
            log.debug("The phone's usage was not read: %r", error)


def phone_episodes(device: Device) -> tuple[Episode, ...]:
    """Raises DeviceError when the phone can't be reached."""
    if not device.is_phone:
        raise HelprError("No phone is attached. Connect one, or give a saved dump with --file.")
    zone = _zone(_answer(device, "getprop", "persist.sys.timezone"))
    events = [event for each in COMMANDS for event in parse_events(_answer(device, *each), zone)]
    if not events:
        log.info("The phone reports no usage. Unlock it, use it for a while, and try again.")
    return _episodes(events, device.name)


def saved_episodes(path: Path) -> tuple[Episode, ...]:
    dump = read_up_to(path, MAX_DUMP_MEGABYTES)
    events = list(parse_events(dump.decode("utf-8-sig", errors="replace")))
    if not events:
        raise HelprError(
            f"{path}: no usage events. "
            "Save the output of `adb shell dumpsys usagestats -c` as UTF-8 text."
        )
    return _episodes(events, str(path))


def _episodes(events: list[Event], source: str) -> tuple[Episode, ...]:
    visits = app_visits(events)
    if not visits and any(event.at is None and event.shows_app for event in events):
        raise HelprError(
            f"{source}: its times are in a local format, where day and month can't be told apart. "
            "Use `adb shell dumpsys usagestats -c` on Android 9 or later."
        )
    return cut_episodes(visits)


def _answer(device: Device, *command: str) -> str:
    """Empty when this version of Android doesn't know the command."""
    try:
        return device.shell(*command)
    except UnreachableError:
        raise
    except DeviceError:
        return ""


def _zone(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name.strip())
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
