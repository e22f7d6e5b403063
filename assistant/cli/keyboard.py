"""Enter as push-to-talk, and Ctrl-C as a request to stop."""

import os
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto


class Key(Enum):
    ENTER = auto()
    QUIT = auto()


class Keys:
    def __init__(self) -> None:
        # Unlike an Event, this queue may be used from a signal handler.
        self._pressed: queue.SimpleQueue[Key] = queue.SimpleQueue()

    def press(self, key: Key) -> None:
        self._pressed.put(key)

    def next(self, seconds: float) -> Key | None:
        try:
            return self._pressed.get(timeout=seconds)
        except queue.Empty:
            return None


@contextmanager
def watch_keys() -> Iterator[Keys]:
    """With stdin closed or at its end, Enter simply never comes."""
    keys = Keys()
    if sys.stdin is not None:
        threading.Thread(target=_watch, args=(sys.stdin.fileno(), keys), daemon=True).start()
    with _interrupts_as_keys(keys), _no_echo():
        yield keys


def _watch(keyboard: int, keys: Keys) -> None:
    # A thread left blocked in sys.stdin would hold its lock and spoil the exit.
    with suppress(OSError):
        while typed := os.read(keyboard, 1024):
            if b"\n" in typed:
                keys.press(Key.ENTER)


@contextmanager
def _interrupts_as_keys(keys: Keys) -> Iterator[None]:
    """A KeyboardInterrupt can land inside a lock and break it, so only a second one is raised."""
    interrupt = signal.default_int_handler
    numbers = [it for it in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(it) is interrupt]

    def restore() -> None:
        for number in numbers:
            signal.signal(number, interrupt)

    def ask_to_quit(*_: object) -> None:
        keys.press(Key.QUIT)
        restore()

    for number in numbers:
        signal.signal(number, ask_to_quit)
    try:
        yield
    finally:
        restore()


@contextmanager
def _no_echo() -> Iterator[None]:
    """An echoed Enter would leave a copy of the live line behind."""
    if sys.platform == "win32" or not (sys.stdin and sys.stdin.isatty()):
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
