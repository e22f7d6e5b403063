"""Watches the desktop's records, and rings when something is due until it is told to stop."""

import logging
import math
import sys
import tempfile
import threading
import time
import wave
from array import array
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from ..alarms import read_alarms
from ..device import DeviceError, Surroundings
from ..timers import unfinished_timers
from .due import Due, take_due

log = logging.getLogger(__name__)

CHECK_SECONDS = 0.25
QUIET_SECONDS = 1.5
"""Between chimes, so that "stop" can be heard."""
RINGS_FOR = timedelta(minutes=10)
"""What fell due longer ago than this, while Helpr wasn't running, is reported but not rung."""
_RATE = 16_000


class Bell:
    """The ringing is in the records too, so it outlasts a restart and any copy can stop it."""

    def __init__(self, surroundings: Surroundings, play: Callable[[Path], None]) -> None:
        self._records = surroundings.records
        self._clock = surroundings.clock
        self._play = play
        self._rang_at = self._stopped_at = 0.0
        self._announced: set[Due] = set()
        self._closed = threading.Event()
        self._check()
        threading.Thread(target=self._watch, name="bell", daemon=True).start()

    @property
    def ringing(self) -> bool:
        return self._rang_at > max(self._stopped_at, (self._clock() - RINGS_FOR).timestamp())

    def stop(self) -> None:
        self._stopped_at = self._rang_at
        with suppress(OSError), self._records.edit() as records:
            records.pop("rang_at", None)
            records.pop("rang", None)

    def close(self) -> None:
        self._closed.set()
        records = self._records.read()
        is_set = any(alarm.on for alarm in read_alarms(records))
        if is_set or unfinished_timers(records, self._clock()):
            log.warning(
                "Timers and alarms won't ring while Helpr is closed. Run helpr to hear them."
            )

    def _watch(self) -> None:
        next_chime = 0.0
        while not self._closed.wait(CHECK_SECONDS):
            self._check()
            if self.ringing and time.monotonic() >= next_chime:
                self._chime()
                next_chime = time.monotonic() + QUIET_SECONDS

    def _check(self) -> None:
        now = self._clock()
        records = self._records.read()
        if due := take_due(records, now):
            with suppress(OSError), self._records.edit() as stored:  # A full disk still rings.
                take_due(stored, now)
        for each in set(due) - self._announced:
            late = now - each.time > RINGS_FOR
            notice = "Missed while Helpr wasn't running: %s" if late else 'Ringing: %s Say "stop".'
            log.warning(notice, _describe(each))
        self._announced = set(due)
        self._rang_at = records.get("rang_at", 0.0)

    def _chime(self) -> None:
        try:
            with tempfile.TemporaryDirectory() as folder:
                self._play(_write_chime(Path(folder, "chime.wav")))
        except (DeviceError, OSError):
            print("\a", end="", file=sys.stderr, flush=True)


def _describe(due: Due) -> str:
    return f"the {due.kind} for {due.time:%a %H:%M}{f' ({due.title})' if due.title else ''}."


def _write_chime(path: Path) -> Path:
    samples = array("h")
    for pitch in (880, 1175):
        times = (step / _RATE for step in range(_RATE // 4))
        samples.extend(
            round(16_000 * math.sin(math.tau * pitch * t) * math.exp(-12 * t)) for t in times
        )
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path
