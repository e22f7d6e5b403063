"""Gets usage episodes from an attached phone, or from a dump that was saved from one."""

from datetime import tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ...actions.android.usage import COMMANDS, app_visits, parse_events
from ...actions.device import Device, DeviceError, UnreachableError
from ..errors import HelprError
from .episodes import Episode, cut_episodes

MAX_DUMP_BYTES = 256 * 2**20


def phone_episodes(device: Device) -> tuple[Episode, ...]:
    """Raises DeviceError when the phone can't be reached."""
    if not device.is_phone:
        raise HelprError("No phone is attached. Connect one, or give a saved dump with --file.")
    dumps = [_answer(device, *command) for command in COMMANDS]
    zone = _zone(_answer(device, "getprop", "persist.sys.timezone"))
    return _episodes(dumps, zone, device.name, "Unlock the phone, use it, and try again.")


def saved_episodes(path: Path) -> tuple[Episode, ...]:
    with path.open("rb") as file:
        dump = file.read(MAX_DUMP_BYTES + 1)
    if len(dump) > MAX_DUMP_BYTES:
        raise HelprError(f"{path}: larger than {MAX_DUMP_BYTES // 2**20} MB. Split it.")
    fix = "Save the output of `adb shell dumpsys usagestats -c` as UTF-8 text."
    return _episodes([dump.decode("utf-8-sig", errors="replace")], None, str(path), fix)


def _episodes(dumps: list[str], zone: tzinfo | None, source: str, fix: str) -> tuple[Episode, ...]:
    events = [event for dump in dumps for event in parse_events(dump, zone)]
    if not events:
        raise HelprError(f"{source}: no usage events. {fix}")
    visits = app_visits(events)
    if not visits and any(event.at is None and event.shows_app for event in events):
        raise HelprError(
            f"{source}: its times are in a local format, where day and month can't be told apart. "
            "Use the output of `adb shell dumpsys usagestats -c`."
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
