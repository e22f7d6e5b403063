"""Gets usage episodes from an attached phone, or from a dump that was saved from one."""

import logging
from datetime import tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ...actions.android.usage import COMMANDS, Event, app_visits, parse_events
from ...actions.device import Device, DeviceError, UnreachableError
from ..errors import HelprError
from ..size_limits import read_up_to
from .episodes import Episode, cut_episodes

log = logging.getLogger(__name__)

MAX_DUMP_MEGABYTES = 256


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
