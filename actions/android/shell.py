"""The one way to the phone: arguments are quoted here, so users' text stays text."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ..device import DeviceError
from ..journal import record_command

T = TypeVar("T")

POLL_SECONDS = 0.4
MAX_LINE_BYTES = 30_000
"""Under the command-line limit of Windows, the tightest on the way to the phone."""


@dataclass(frozen=True)
class Reply:
    stdout: bytes = b""
    stderr: bytes = b""
    code: int = 0

    @property
    def text(self) -> str:
        """Both streams, because Android's tools put errors on either."""
        return (self.stdout + self.stderr).decode(errors="replace").replace("\r\n", "\n")

    @property
    def refused(self) -> bool:
        return b"SecurityException" in self.stderr or (
            self.code != 0 and "securityexception" in self.text.lower().replace(" ", "")
        )


class Stream(Protocol):
    def close(self) -> str:
        """Ends the command, and returns what it printed."""


class Transport(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def wireless(self) -> bool: ...

    def run(self, line: str, *, binary: bool = False) -> Reply:
        """Raises UnreachableError when the phone is gone or silent."""

    def stream(self, line: str) -> Stream:
        """Starts a command that goes on printing."""

    def pause(self, seconds: float) -> None: ...


def shell_line(*argv: str | float) -> str:
    """No program can receive a NUL or half a surrogate pair, so those are dropped."""
    words = (str(word).replace("\0", "").encode(errors="ignore").decode() for word in argv)
    return shlex.join(words)


class Shell:
    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.moves = 0
        """How many commands so far may have changed the screen."""

    def run(self, *argv: str | float, binary: bool = False) -> Reply:
        line = shell_line(*argv)
        if len(line.encode()) > MAX_LINE_BYTES:
            raise DeviceError("utter_too_long")
        record_command(line)
        self.moves += argv[0] in ("input", "am", "wm")
        return self.transport.run(line, binary=binary)

    def read(self, *argv: str | float) -> str:
        return self.run(*argv).text

    def first_accepted(self, *commands: tuple[str | float, ...]) -> Reply:
        """Runs the first form of a command that this version of Android knows."""
        for argv in commands:
            reply = self.run(*argv)
            if reply.refused:
                raise DeviceError("utter_phone_refused")
            if reply.code == 0 and not reply.text.lower().startswith(_NOT_KNOWN):
                return reply
        raise DeviceError("utter_phone_unsupported")

    def wait_for(self, look: Callable[[], T], tries: int) -> T:
        """The first true value that `look` gives, or its last."""
        for _ in range(tries - 1):
            if found := look():
                return found
            self.transport.pause(POLL_SECONDS)
        return look()


_NOT_KNOWN = ("unknown command", "no shell command", "cmd: can't find", "available commands")
