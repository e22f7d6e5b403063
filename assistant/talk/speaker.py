"""Plays speech on a stream that stays open, so that a reply starts and stops within a block."""

import time
from collections import deque
from typing import Any

import numpy as np
import soxr

from ..speech import SAMPLE_RATE, Samples
from .resampling import Resampler, block_length
from .settings import Audio
from .sound_devices import find_device, open_stream, rate_of, start_stream

UNCLAIMED_FRAMES = 100
STUCK_SECONDS = 0.15
HEALTHY_SECONDS = 2.0


class Speaker:
    def __init__(self, audio: Audio) -> None:
        device = find_device("output", audio.speaker)
        self.name: str = device["name"]
        self._rate = rate_of(device)
        self._resampler = Resampler(self._rate)
        self._silence = self._resampler.frames(np.zeros(block_length(self._rate), np.float32))
        self._blocks: deque[Samples] = deque()
        self._filled_at = self._started_at = time.monotonic()
        self._patience = STUCK_SECONDS
        self.played: deque[Samples] = deque(maxlen=UNCLAIMED_FRAMES)
        """Every frame handed to the device, silent ones too, for the microphone to claim."""
        self.stream = open_stream("output", device, audio.buffer_ms / 1000, self._fill)

    def play(self, samples: Samples) -> None:
        block = block_length(self._rate)
        native = soxr.resample(samples, SAMPLE_RATE, self._rate).clip(-1, 1)
        # The silent block at the end flushes the resampler behind `played`.
        self._blocks.extend(np.pad(native, (0, block + -len(native) % block)).reshape(-1, block))

    def stop(self) -> None:
        self._blocks.clear()

    def restart_if_stuck(self) -> None:
        """After an underrun, PulseAudio and PortAudio can each wait for the other for good."""
        if self._filled_at > self._started_at + HEALTHY_SECONDS:
            self._patience = STUCK_SECONDS
        if time.monotonic() > max(self._filled_at, self._started_at) + self._patience:
            self.stream.abort()
            start_stream(self.stream, self.name)
            self._started_at = time.monotonic()
            self._patience *= 2  # A sleeping Bluetooth speaker needs seconds to start.

    def _fill(self, output: Samples, *_: Any) -> None:
        self._filled_at = time.monotonic()
        try:
            block = self._blocks.popleft()
        except IndexError:
            output.fill(0)
            self.played.extend(self._silence)
        else:
            output[:, 0] = block
            self.played.extend(self._resampler.frames(block))
