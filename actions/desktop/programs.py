"""Runs the computer's own programs, never through a shell."""

import shlex
import shutil
import subprocess
from contextlib import suppress

from ..device import DeviceError
from ..journal import record_command

ANSWER_SECONDS = 8
LAUNCH_SECONDS = 0.5
"""A launcher that fails does so at once; one that works may run as long as the app."""


def installed(*programs: str) -> str:
    """The first of these that the computer has."""
    if found := next(filter(shutil.which, programs), None):
        return found
    raise DeviceError("utter_desktop_unsupported", program=programs[0])


def run(*argv: str | float) -> str:
    words = _prepare(argv)
    try:
        done = subprocess.run(
            words, stdin=subprocess.DEVNULL, capture_output=True, timeout=ANSWER_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        raise DeviceError("utter_command_failed", program=words[0]) from None
    return done.stdout.decode(errors="replace")


def launch(*argv: str) -> None:
    """Starts a program that outlives Helpr and keeps out of its terminal."""
    words = _prepare(argv)
    quiet = subprocess.DEVNULL
    with suppress(subprocess.TimeoutExpired):
        process = subprocess.Popen(
            words, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
        if process.wait(LAUNCH_SECONDS) != 0:
            raise DeviceError("utter_command_failed", program=words[0])


def _prepare(argv: tuple[str | float, ...]) -> list[str]:
    words = [str(word).replace("\0", "") for word in argv]
    installed(words[0])
    record_command(shlex.join(words))
    return words
