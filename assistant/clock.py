"""The time, in a zone that knows when the clocks change."""

from datetime import datetime

from tzlocal import get_localzone


def local_now() -> datetime:
    return datetime.now(get_localzone())
