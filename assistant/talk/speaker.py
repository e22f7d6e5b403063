"""Plays speech on a stream that stays open, so that a reply starts and stops within a block."""

from collections import deque
from typing import Any

import numpy as np
import soxr

from ..speech import SAMPLE_RATE, Samples
from .resampling import Resampler, block_length
from .settings import Audio
from .sound_devices import find_device, open_stream, rate_of

UNCLAIMED_FRAMES = 100


class Speaker:
    def __init__(self, audio: Audio) -> None:
        device = find_device("output", audio.speaker)
        self.name: str = device["name"]
        self._rate = rate_of(device)
        self._resampler = Resampler(self._rate)
        self._silence = self._resampler.frames(np.zeros(block_length(self._rate), np.float32))
        self._blocks: deque[Samples] = deque()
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

    def _fill(self, output: Samples, *_: Any) -> None:
        try:
            block = self._blocks.popleft()
        except IndexError:
            output.fill(0)
            self.played.extend(self._silence)
        else:
            output[:, 0] = block
            self.played.extend(self._resampler.frames(block))
