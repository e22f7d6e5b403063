"""The one way to the phone: arguments are quoted here, so users' text stays text."""

import re
import shlex
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias, TypeVar

from ..device import DeviceError, UnreachableError
from ..journal import record_command

T = TypeVar("T")
Argv: TypeAlias = Sequence[str | float]

POLL_SECONDS = 0.4
MAX_LINE_BYTES = 30_000
"""Under the command-line limit of Windows, the tightest on the way to the phone."""
THEN = '; echo "<next $?>"; echo "<next>" >&2; '
"""Joins the commands of one round trip, so that their answers can be told apart."""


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


def parted(reply: Reply, count: int) -> list[Reply]:
    """The answer to each of so many joined commands. The last may print anything at all."""
    if count == 1:
        return [reply]
    *printed, last = re.split(rb"<next (\d+)>\r?\n", reply.stdout, maxsplit=count - 1)
    if len(printed) < 2 * (count - 1):
        raise UnreachableError("utter_phone_offline")
    errors = [*re.split(rb"<next>\r?\n", reply.stderr, maxsplit=count - 1), *[b""] * count]
    return list(map(Reply, [*printed[::2], last], errors, [*map(int, printed[1::2]), reply.code]))


def rejoined(replies: Sequence[Reply]) -> Reply:
    stdout = b"".join(b"%s<next %d>\n" % (each.stdout, each.code) for each in replies[:-1])
    stderr = b"<next>\n".join(each.stderr for each in replies)
    return Reply(stdout + replies[-1].stdout, stderr, replies[-1].code)


class _Answered(threading.local):
    """Each action has a thread of its own, so what it leaves unread is never another's answer."""

    def __init__(self) -> None:
        self.lines: list[tuple[str, Reply]] = []


class Shell:
    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.moves = 0
        """How many commands so far may have changed the screen."""
        self._answered = _Answered()

    def run(self, *argv: str | float, binary: bool = False) -> Reply:
        line, answered = shell_line(*argv), self._answered.lines
        if answered and answered[0][0] == line:
            return answered.pop(0)[1]
        return self.send(line, moves=argv[0] in _MOVING, binary=binary)

    def ahead(self, *commands: Argv) -> None:
        """Runs them all in one round trip. The calls of `run` that follow get their answers.

        Any other call drops the rest, so list only what runs for certain, or changes nothing.
        """
        lines = [shell_line(*argv) for argv in commands]
        reply = self.send(THEN.join(lines), moves=any(argv[0] in _MOVING for argv in commands))
        self._answered.lines = list(zip(lines, parted(reply, len(lines)), strict=True))

    def send(self, line: str, *, moves: bool, binary: bool = False) -> Reply:
        """Whatever in the line is not our own must come from `shell_line`."""
        self._answered.lines = []
        if len(line.encode()) > MAX_LINE_BYTES:
            raise DeviceError("utter_too_long")
        record_command(line)
        self.moves += moves
        return self.transport.run(line, binary=binary)

    def read(self, *argv: str | float) -> str:
        return self.run(*argv).text

    def first_accepted(self, *commands: Argv) -> Reply:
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


_MOVING = ("input", "am", "wm")
_NOT_KNOWN = ("unknown command", "no shell command", "cmd: can't find", "available commands")
