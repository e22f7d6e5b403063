"""Enter as push-to-talk."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def watch_enter() -> Iterator[threading.Event]:
    """An event that each Enter sets. With stdin closed or at its end, it is simply never set."""
    pressed = threading.Event()
    if sys.stdin is None:
        yield pressed
        return
    threading.Thread(target=_watch, args=(sys.stdin.fileno(), pressed), daemon=True).start()
    with _no_echo():
        yield pressed


def _watch(keyboard: int, pressed: threading.Event) -> None:
    # A thread left blocked in sys.stdin would hold its lock and spoil the exit.
    with suppress(OSError):
        while typed := os.read(keyboard, 1024):
            if b"\n" in typed:
                pressed.set()


@contextmanager
def _no_echo() -> Iterator[None]:
    """An echoed Enter would leave a copy of the live line behind."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    import termios

    before = termios.tcgetattr(sys.stdin)
    termios.tcsetattr(
        sys.stdin, termios.TCSANOW, [*before[:3], before[3] & ~termios.ECHO, *before[4:]]
    )
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
