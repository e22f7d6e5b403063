"""The one driver of the phone's screen: it looks, taps, swipes and types."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from ..api.screens import Likeness, Mark
from ..device import DeviceError
from .screen import Node, Screen, read_screen
from .shell import POLL_SECONDS, Argv, Shell
from .watching import TouchWatcher
from .widgets import wording

LOOKS = 3
GLANCE_SECONDS = 4.0
"""How long a screen that was read ahead is taken to be still there."""
LONG_PRESS_MILLISECONDS = 800
SWIPE_MILLISECONDS = 500
"""Slow enough that a list doesn't fly on past rows that nobody has seen."""
PAGE = 0.6
"""Of a list's length, so that pages overlap and no swipe starts at the system's edge."""
MOST_AREAS = 3
MOST_PAGES = 12
_HEADINGS = {"down": (0, -1), "up": (0, 1), "right": (-1, 0), "left": (1, 0)}


def can_type(text: str) -> bool:
    """`input text` throws on most other characters, and turns %s into a space."""
    return text.isascii() and text.isprintable() and "%s" not in text


@dataclass
class _Glance:
    moves: int
    done: threading.Event = field(default_factory=threading.Event)
    screen: Screen = field(default_factory=Screen)
    at: float = 0


class ScreenDriver:
    def __init__(self, shell: Shell, likeness: Likeness | None = None) -> None:
        self.shell = shell
        self.likeness = likeness or _same_words
        self.watcher = TouchWatcher(shell)
        self.typed = ""
        """The latest words, so that the next ones can be set off by a space."""
        self._glance: _Glance | None = None
        self._pointed_out: tuple[Mark | None, int] = (None, 0)

    @property
    def pointed_out(self) -> Mark | None:
        """The control that Helpr has just named, until something moves."""
        mark, moves = self._pointed_out
        return mark if moves == self.shell.moves else None

    def point_out(self, mark: Mark | None) -> None:
        self._pointed_out = (mark, self.shell.moves)

    def look(self, *first: Argv) -> Screen:
        self._glance = None
        self.watcher.pause()
        return read_screen(self.shell, *first)

    def read_ahead(self) -> None:
        """Starts reading the screen and embedding its labels, and returns at once."""
        if not self.watcher.is_on and not (self._glance and self._is_current(self._glance)):
            glance = self._glance = _Glance(self.shell.moves)
            threading.Thread(target=self._take, args=[glance], name="screen", daemon=True).start()

    def glance(self) -> Screen | None:
        """The screen that was read ahead, once, and only if nothing is known to have changed it."""
        glance, self._glance = self._glance, None
        if glance and self._is_current(glance) and glance.done.wait():
            return glance.screen if glance.screen.nodes else None
        return None

    def peek(self) -> Screen | None:
        """The screen, which stays read for the action that follows. None while watching."""
        self.read_ahead()
        glance = self._glance
        return glance.screen if glance and self._is_current(glance) and glance.done.wait() else None

    def wait_for(self, is_awaited: Callable[[Screen], object], looks: int = LOOKS) -> Screen:
        """The awaited screen, or the last one. A moving screen takes too long to try twice."""
        for _ in range(looks - 1):
            if (screen := self.look()).moving or is_awaited(screen):
                return screen
            self.shell.transport.pause(POLL_SECONDS)
        return self.look()

    def tap_until(self, point: tuple[int, int], is_awaited: Callable[[Screen], object]) -> Screen:
        """Taps once, and looks in the same round trip."""
        if (screen := self.look(("input", "tap", *point))).moving or is_awaited(screen):
            return screen
        self.shell.transport.pause(POLL_SECONDS)
        return self.wait_for(is_awaited, LOOKS - 1)

    def tap(self, point: tuple[int, int], gesture: str = "tap") -> None:
        if gesture == "long":
            self._input("swipe", *point, *point, LONG_PRESS_MILLISECONDS)
        for _ in range({"long": 0, "double": 2}.get(gesture, 1)):
            self._input("tap", *point)

    def press(self, *keys: str) -> None:
        self._input("keyevent", *(f"KEYCODE_{key.upper()}" for key in keys))

    def type(self, text: str) -> None:
        self._input("text", text.replace(" ", "%s"))
        self.typed = text

    def scroll(self, screen: Screen, direction: str, pages: float = 1) -> Screen | None:
        """The screen afterwards, or None if nothing moved. `pages` is at most 1."""
        for area in scroll_areas(screen, direction):
            (left, top, right, bottom), (x, y) = area.bounds, area.centre
            across, down = _HEADINGS[direction]
            dx = round(across * (right - left) * PAGE * pages / 2)
            dy = round(down * (bottom - top) * PAGE * pages / 2)
            self._input("swipe", x - dx, y - dy, x + dx, y + dy, SWIPE_MILLISECONDS)
            if _layout(after := self.look()) != _layout(screen):
                return after
        return None

    def pages(self, screen: Screen, *directions: str) -> Iterator[Screen]:
        """Each screen on the way to the end, in one direction after another."""
        for direction in directions:
            for _ in range(MOST_PAGES):
                if not (after := self.scroll(screen, direction)):
                    break
                yield (screen := after)

    def _input(self, *arguments: str | int) -> None:
        if self.shell.run("input", *arguments).code != 0:
            raise DeviceError("utter_phone_refused")

    def _is_current(self, glance: _Glance) -> bool:
        is_recent = not glance.done.is_set() or time.monotonic() - glance.at < GLANCE_SECONDS
        return is_recent and glance.moves == self.shell.moves

    def _take(self, glance: _Glance) -> None:
        try:
            with suppress(DeviceError):  # The action looks again, and names the fault.
                glance.screen = read_screen(self.shell)
        finally:
            glance.at = time.monotonic()
            glance.done.set()
        self.likeness("", [wording(it.label) for it in glance.screen.nodes if it.label])


def scroll_areas(screen: Screen, direction: str) -> list[Node]:
    """The likeliest first. A web page often doesn't say that it scrolls, so else the window."""
    is_sideways = direction in ("left", "right")
    areas = {it.bounds: it for it in screen.nodes if it.scrollable and it.area}.values()
    ranked = sorted(
        areas,
        key=lambda it: (it.kind.startswith(("Horizontal", "ViewPager")) != is_sideways, -it.area),
    )
    return ranked[:MOST_AREAS] or sorted(screen.nodes, key=lambda it: -it.area)[:1]


def _layout(screen: Screen) -> list[tuple[str, tuple[int, ...]]]:
    return [(it.label, it.bounds) for it in screen.nodes]


def _same_words(words: str, labels: Sequence[str]) -> list[float]:
    return [float(words.casefold() == label.casefold()) for label in labels]
