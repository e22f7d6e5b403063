"""The commands that the running action has sent, and the point past which it may send no more."""

from contextvars import ContextVar
from dataclasses import dataclass, field

from .device import UnreachableError


@dataclass
class Journal:
    commands: list[str] = field(default_factory=list)
    abandoned: bool = False
    """The action was reported as hung. Its thread can't be killed, so it is cut off instead."""


JOURNAL: ContextVar[Journal | None] = ContextVar("journal", default=None)


def record_command(line: str) -> None:
    """Called just before a command is sent. Background refreshes have no journal."""
    if journal := JOURNAL.get():
        if journal.abandoned:
            raise UnreachableError("utter_adb_hung")
        journal.commands.append(line)
