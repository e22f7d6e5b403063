"""Whatever went wrong, as the one line that the user reads."""

import errno
import logging
import sys
import traceback

from ..errors import HelprError

log = logging.getLogger(__name__)

_OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def report(error: BaseException | None) -> None:
    if error is not None:
        log.error("%s", _one_line(error))


def _one_line(error: BaseException) -> str:
    if isinstance(error, HelprError):
        return f"helpr: {error}"
    if isinstance(error, KeyboardInterrupt):
        return "Aborted!"
    if isinstance(error, MemoryError):
        return "helpr: out of memory. Close another program, or use smaller files."
    if isinstance(error, OSError) and error.strerror:
        place = f"{error.filename}: " if error.filename else ""
        fix = (
            "Free some space."
            if error.errno in _OUT_OF_ROOM
            else "Check the path and its permissions."
        )
        return f"helpr: {place}{error.strerror}. {fix}"
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return f"helpr: {_origin(error)}: {cause}. Set HELPR_DEBUG=1 for the traceback."


def _origin(error: BaseException) -> str:
    """The deepest line outside the libraries: often a project's own component or policy."""
    frames = traceback.extract_tb(error.__traceback__)
    libraries = (sys.prefix, sys.base_prefix, "<")
    frame = ([each for each in frames if not each.filename.startswith(libraries)] or frames)[-1]
    return f"{frame.filename}:{frame.lineno}"
