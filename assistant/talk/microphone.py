"""Captures at the device's own rate, and pairs each frame with what the speaker played."""

import queue
from collections import deque
from typing import Any

import numpy as np

from ..speech import Samples
from . import FRAME, FRAMES_PER_SECOND
from .resampling import Resampler, block_length
from .settings import Audio
from .sound_devices import NoSoundDevice, find_device, open_stream, rate_of

BUFFER_SECONDS = 0.03
"""Room for a late callback. With more, ALSA delivers several blocks at a time."""
STALL_SECONDS = 3.0
"""An idle sound server can take two seconds to deliver its first block."""
_SILENCE = np.zeros(FRAME, np.float32)


class Microphone:
    def __init__(self, audio: Audio, played: deque[Samples]) -> None:
        device = find_device("input", audio.microphone)
        self.name: str = device["name"]
        rate = rate_of(device)
        self._resampler = Resampler(rate)
        self._frames_in_block = block_length(rate) * FRAMES_PER_SECOND // rate
        self._played = played
        self._backlog: list[int] = []
        self._blocks: queue.SimpleQueue[tuple[Samples, list[Samples]]] = queue.SimpleQueue()
        self.stream = open_stream("input", device, BUFFER_SECONDS, self._capture)

    def read(self) -> tuple[Samples, Samples]:
        """All that was heard since the last call, at least a frame, and what played meanwhile."""
        try:
            blocks = [self._blocks.get(timeout=STALL_SECONDS if self.stream.active else 0)]
        except queue.Empty:
            raise NoSoundDevice(f"The microphone '{self.name}' stopped.") from None
        blocks += [self._blocks.get() for _ in range(self._blocks.qsize())]
        heard = np.concatenate([self._resampler.frames(block) for block, _ in blocks], axis=None)
        return heard, np.concatenate([frame for _, played in blocks for frame in played])

    def _capture(self, block: Samples, *_: Any) -> None:
        played = [self._claim() for _ in range(self._frames_in_block)]
        self._blocks.put((block[:, 0].copy(), played))

    def _claim(self) -> Samples:
        """One played frame for each one heard, which keeps the echo's delay steady."""
        self._backlog.append(len(self._played))
        if len(self._backlog) == FRAMES_PER_SECOND // 2:
            # After lost input, played frames would come later than their own echo.
            for _ in range(min(self._backlog) - 2):
                self._played.popleft()
            self._backlog.clear()
        return self._played.popleft() if self._played else _SILENCE
