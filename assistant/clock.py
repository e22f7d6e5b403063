"""The time, in a zone that knows when the clocks change."""

import time
from datetime import datetime, tzinfo
from functools import lru_cache

from tzlocal import reload_localzone

_ZONE_SECONDS = 60


def local_now() -> datetime:
    return datetime.now(_zone(time.monotonic() // _ZONE_SECONDS))


@lru_cache(maxsize=1)
def _zone(stretch: float) -> tzinfo:
    """Looked up anew each minute, since a laptop may travel while Helpr runs."""
    return reload_localzone()
