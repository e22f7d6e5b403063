"""Notices when PulseAudio loses a device.

It moves our streams to another device without a word. One that follows the default comes back by
itself, but one pinned with PULSE_SOURCE or PULSE_SINK never does, so it must be opened again.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_REMOVAL = re.compile(rb"'remove' on (source|sink) #")


@contextmanager
def watch_removals() -> Iterator[Callable[[], bool]]:
    """A function that tells, without waiting, whether a device has gone since it was last asked."""
    pinned = os.environ.get("PULSE_SOURCE") or os.environ.get("PULSE_SINK")
    if not (pinned and shutil.which("pactl")):
        yield lambda: False
        return
    with subprocess.Popen(
        ["pactl", "subscribe"],
        env={**os.environ, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as pactl:
        events = pactl.stdout
        assert events
        os.set_blocking(events.fileno(), False)
        try:
            yield lambda: bool(_REMOVAL.search(events.read() or b""))
        finally:
            pactl.kill()
