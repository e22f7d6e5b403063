"""Reads a user's file only if it is within its limit."""

from pathlib import Path

from .errors import HelprError


def read_up_to(path: Path, megabytes: int) -> bytes:
    limit, content = megabytes * 2**20, bytearray()
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            # A pipe has no size until it has been read.
            while size <= limit and (piece := file.read(2**20)):
                content += piece
                size = len(content)
    except OSError as error:
        raise HelprError(f"{path}: {error.strerror}. Check the path.") from None
    if size > limit:
        raise HelprError(f"{path}: larger than {megabytes} MB. Split it.")
    return bytes(content)
