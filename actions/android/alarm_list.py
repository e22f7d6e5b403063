"""The list of alarms in Google's and AOSP's clocks, where a repeating alarm has its switch."""

import calendar
import re
from collections.abc import Iterator
from datetime import time

from ..device import KnownAlarm
from .screen import Node, Screen, read_screen
from .shell import Shell

_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)\s*([ap]m)?", re.IGNORECASE)


def listed_alarms(screen: Screen) -> Iterator[tuple[KnownAlarm, Node]]:
    """Each alarm in view whose time can be read for certain, with its switch."""
    at: time | None = None
    days: tuple[int, ...] = ()
    for node in screen.nodes:
        match node.id.rpartition("/")[2]:
            case "digital_clock":
                at, days = _time(node.text), ()
            case "days_of_week":
                days = _days(node.description or node.text)
            case "onoff" if at:
                yield KnownAlarm(at, days), node
                at = None


def switch_off_alarms(shell: Shell, clock: str, at: time | None) -> list[KnownAlarm] | None:
    """Those at that time, or all. None if the list couldn't be read."""
    if not clock.endswith(".deskclock") or not (screen := read_screen(shell).of(clock)).nodes:
        return None
    switched = []
    # From the bottom up, so that a row that moves can't bring another under the finger.
    for alarm, switch in reversed(list(listed_alarms(screen))):
        if switch.checked and at in (None, alarm.time):
            if shell.run("input", "tap", *switch.centre).code != 0:
                return None
            switched.append(alarm)
    return switched


def _time(text: str) -> time | None:
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    hour, half = int(found[1]), (found[3] or "").lower()
    return time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[2]))


def _days(text: str) -> tuple[int, ...]:
    daily = text.casefold() == "every day"
    return tuple(day for day, name in enumerate(calendar.day_name) if daily or name in text)
