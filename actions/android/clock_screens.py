"""The alarms and the timers on the screens of Google's and AOSP's clocks."""

import calendar
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import time
from itertools import chain
from typing import TypeVar

from .screen import Node, Screen, read_screen
from .shell import Shell

T = TypeVar("T")

MOST_SWIPES = 8
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)\s*([ap]m)?", re.IGNORECASE)
_COUNTDOWN = re.compile(r"\d+(?::[0-5]\d){0,2}")
_NO_LABEL = re.compile(r"Label|Add label|(?:\d+[hms] )+Timer|Timer")
_FULL = 0.6
"""A list that ends above this share of the screen has nothing out of view."""


class UnreadableError(Exception):
    """The clock is another maker's, or its screen never came to rest."""


@dataclass(frozen=True)
class AlarmRow:
    time: time
    days: tuple[int, ...] = ()
    title: str = ""
    switch: Node | None = None


@dataclass(frozen=True)
class TimerPage:
    seconds: int
    title: str
    paused: bool
    toggle: Node
    delete: Node


def listed_alarms(screen: Screen) -> list[AlarmRow]:
    """Each alarm in view whose time can be read for certain, and whose switch is in view."""
    rows: list[AlarmRow | None] = [None]
    title = ""
    for node in screen.nodes:
        name, row = _name(node), rows[-1]
        if name == "alarm_card_layout":  # On a card, the label comes before the time.
            rows.append(None)
        elif name == "digital_clock":
            at = _time(node.text)
            rows.append(None if at is None else AlarmRow(at, title=title))
            title = ""
        elif name in ("label", "edit_label") and not _NO_LABEL.fullmatch(node.text):
            title = "" if row else node.text
            rows[-1] = row and replace(row, title=node.text)
        elif row and name == "onoff":
            rows[-1] = replace(row, switch=node)
        elif row and (name == "days_of_week" or (name.startswith("day_button") and node.checked)):
            rows[-1] = replace(
                row, days=tuple(sorted({*row.days, *_days(node.description or node.text)}))
            )
    return [row for row in rows if row and row.switch]


def alarm_views(shell: Shell, clock: str) -> Iterator[list[AlarmRow]]:
    """The whole list, a screenful at a time."""
    screen = _look(shell, clock)
    rows = listed_alarms(screen)
    times = sum(_name(node) == "digital_clock" for node in screen.nodes)
    if not rows and (times or not any("alarm" in _name(node) for node in screen.nodes)):
        raise UnreadableError
    if not rows or _bottom(rows) < screen.height * _FULL:
        yield rows
        return

    def look() -> list[AlarmRow]:
        return listed_alarms(_look(shell, clock))

    def is_same(one: list[AlarmRow], other: list[AlarmRow]) -> bool:
        return [(it.time, _bottom([it])) for it in one] == [
            (it.time, _bottom([it])) for it in other
        ]

    *_, top = rows, *_swiping(shell, screen, rows, look, is_same, down=False)
    last, hides_days = top, not any(_name(node) == "alarm_card_layout" for node in screen.nodes)
    for last in chain([top], _swiping(shell, screen, top, look, is_same, down=True)):
        # In the older layout a row's days are below its switch, and may be cut off.
        yield last[:-1] if hides_days else last
    if hides_days:
        yield last[-1:]


def shown_timer(screen: Screen) -> TimerPage | None:
    """The one that fills the screen. None while there is no timer."""
    if any(_name(node).startswith("timer_setup") for node in screen.nodes):
        return None
    times = [it.text for it in screen.nodes if _name(it) in ("timer_time_text", "timer_text")]
    buttons = {node.description: node for node in screen.nodes}
    start = buttons.get("Start") or buttons.get("Resume")
    toggle, delete = start or buttons.get("Stop") or buttons.get("Pause"), buttons.get("Delete")
    if len(times) != 1 or not (toggle and delete and _COUNTDOWN.fullmatch(times[0])):
        raise UnreadableError
    seconds = sum(int(part) * 60**at for at, part in enumerate(reversed(times[0].split(":"))))
    labels = (it.text for it in screen.nodes if _name(it) == "timer_label")
    title = next((it for it in labels if not _NO_LABEL.fullmatch(it)), "")
    return TimerPage(seconds, title, bool(start), toggle, delete)


def timer_pages(shell: Shell, clock: str, now: Callable[[], float]) -> Iterator[TimerPage]:
    """Each timer while it is on the screen. Some may come twice."""
    screen = _look(shell, clock)

    def look() -> tuple[TimerPage, float]:
        if (page := shown_timer(_look(shell, clock))) is None:
            raise UnreadableError
        return page, now()

    def is_same(one: tuple[TimerPage, float], other: tuple[TimerPage, float]) -> bool:
        (first, then), (second, later) = one, other
        drift = first.seconds - second.seconds - (0 if first.paused else later - then)
        return (first.title, first.paused) == (second.title, second.paused) and abs(drift) < 3

    if (page := shown_timer(screen)) is None:
        return
    latest = page, now()
    yield page
    for down in (True, False):
        for view in _swiping(shell, screen, latest, look, is_same, down=down):
            latest = view
            yield view[0]


def tap(shell: Shell, node: Node) -> None:
    if shell.run("input", "tap", *node.centre).code != 0:
        raise UnreadableError


def _swiping(
    shell: Shell,
    screen: Screen,
    view: T,
    look: Callable[[], T],
    is_same: Callable[[T, T], bool],
    *,
    down: bool,
) -> Iterator[T]:
    """Each further view, to the end. A slow swipe moves the list no further than the finger."""
    x = max(node.bounds[2] for node in screen.nodes) // 2
    ends = (screen.height * 7 // 10, screen.height * 3 // 10)
    start, end = ends if down else reversed(ends)
    for _ in range(MOST_SWIPES):
        if shell.run("input", "swipe", x, start, x, end, 600).code != 0:
            break
        view, before = look(), view
        if is_same(before, view):
            return
        yield view
    raise UnreadableError


def _look(shell: Shell, clock: str) -> Screen:
    if not clock.endswith(".deskclock") or not (screen := read_screen(shell).of(clock)).nodes:
        raise UnreadableError
    return screen


def _name(node: Node) -> str:
    return node.id.rpartition("/")[2]


def _bottom(rows: list[AlarmRow]) -> int:
    return max(row.switch.bounds[3] for row in rows if row.switch)


def _time(text: str) -> time | None:
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    hour, half = int(found[1]), (found[3] or "").lower()
    return time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[2]))


def _days(text: str) -> tuple[int, ...]:
    daily = text.casefold() == "every day"
    return tuple(day for day, name in enumerate(calendar.day_name) if daily or name in text)
