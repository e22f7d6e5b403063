"""Plays speech on a stream that stays open, so that a reply starts and stops within a block."""

import threading
import time
from collections import deque
from typing import Any

import numpy as np
import soxr

from ..speech import SAMPLE_RATE, Samples
from . import FRAME
from .played import Played
from .resampling import block_length, frames_in_block
from .settings import Audio
from .sound_devices import NoSoundDevice, find_device, open_stream, rate_of, start_stream

STUCK_SECONDS = 0.15
HEALTHY_SECONDS = 2.0


class Speaker:
    def __init__(self, audio: Audio, played: Played) -> None:
        device = find_device("output", audio.speaker)
        self.name: str = device["name"]
        self._rate = rate_of(device)
        self._frames_in_block = frames_in_block(self._rate)
        self._played = played
        self._blocks: deque[Samples] = deque()
        self._seam: Samples = np.zeros(0, np.float32)
        self._queueing = threading.Lock()
        self._filled_at = self._started_at = time.monotonic()
        self._patience = STUCK_SECONDS
        self.stream = open_stream("output", device, audio.buffer_ms / 1000, self._fill)

    def play(self, samples: Samples, *, more: bool = False) -> None:
        """With `more`, the last block waits for what follows, so that resampling leaves no seam."""
        block, step = block_length(self._rate), self._frames_in_block * FRAME
        first = int(len(self._seam) > 0)
        both = np.concatenate([self._seam, samples])
        native = soxr.resample(both, SAMPLE_RATE, self._rate).clip(-1, 1)
        last = len(both) // step - 1 if more and len(both) >= 2 * step else None
        blocks = np.pad(native, (0, -len(native) % block)).reshape(-1, block)[first:last]
        samples = both[first * step : last and last * step]
        self._seam = both[(last - 1) * step :] if last else both[:0]
        with self._queueing:
            start = self._played.handed + len(self._blocks) * self._frames_in_block
            self._blocks.extend(blocks)
            self._played.enter(start, samples)

    def stop(self) -> None:
        self._seam = self._seam[:0]
        with self._queueing:
            self._blocks.clear()
            self._played.cut()

    def restart_if_stuck(self) -> None:
        """After an underrun, PulseAudio and PortAudio can each wait for the other for good."""
        if self._filled_at > self._started_at + HEALTHY_SECONDS:
            self._patience = STUCK_SECONDS
        if time.monotonic() > max(self._filled_at, self._started_at) + self._patience:
            if not self.stream.active:  # Its server has gone, and starting it would never return.
                raise NoSoundDevice(f"The speaker '{self.name}' stopped.")
            self.stream.abort()
            start_stream(self.stream, self.name)
            self._started_at = time.monotonic()
            self._patience *= 2  # A sleeping Bluetooth speaker needs seconds to start.

    def _fill(self, output: Samples, *_: Any) -> None:
        self._filled_at = time.monotonic()
        with self._queueing:
            output[:, 0] = self._blocks.popleft() if self._blocks else 0
            self._played.handed += self._frames_in_block
