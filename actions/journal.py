"""The commands that the running action has sent, and the point past which it may send no more."""

import threading
from contextvars import ContextVar
from dataclasses import dataclass, field

from .device import UnreachableError

WAIT_SECONDS = 0.05


@dataclass
class Journal:
    screen: "threading.Lock | None" = None
    """Held from the first command to the last, so that two actions' taps never interleave."""
    commands: list[str] = field(default_factory=list)
    _closed: bool = False
    _holding: bool = False
    _guard: "threading.Lock" = field(default_factory=threading.Lock)

    def record(self, line: str) -> None:
        while self.screen and not (self._holding or self._closed):
            with self._guard:
                self._holding = not self._closed and self.screen.acquire(timeout=WAIT_SECONDS)
        if self._closed:
            raise UnreachableError("utter_adb_hung")
        self.commands.append(line)

    def close(self) -> None:
        """A hung action's thread can't be killed, so it is cut off instead."""
        self._closed = True
        with self._guard:
            if self.screen and self._holding:
                self.screen.release()


JOURNAL: ContextVar[Journal | None] = ContextVar("journal", default=None)


def record_command(line: str) -> None:
    """Called just before a command is sent. Background refreshes have no journal."""
    if journal := JOURNAL.get():
        journal.record(line)
