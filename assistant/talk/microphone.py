"""Captures at the device's own rate, and pairs each frame with what the speaker played."""

import queue
from typing import Any

import numpy as np

from ..speech import Samples
from .played import Played
from .resampling import Resampler, frames_in_block
from .settings import Audio
from .sound_devices import NoSoundDevice, find_device, open_stream, rate_of

BUFFER_SECONDS = 0.03
"""Room for a late callback. With more, ALSA delivers several blocks at a time."""
STALL_SECONDS = 3.0
"""An idle sound server can take two seconds to deliver its first block."""


class Microphone:
    def __init__(self, audio: Audio, played: Played) -> None:
        device = find_device("input", audio.microphone)
        self.name: str = device["name"]
        rate = rate_of(device)
        self._resampler = Resampler(rate)
        self._frames_in_block = frames_in_block(rate)
        self._played = played
        self._blocks: queue.SimpleQueue[tuple[Samples, list[Samples]]] = queue.SimpleQueue()
        self.stream = open_stream("input", device, BUFFER_SECONDS, self._capture)

    def read(self) -> tuple[Samples, Samples]:
        """All that was heard since the last call, at least a frame, and what played meanwhile."""
        try:
            blocks = [self._blocks.get(timeout=STALL_SECONDS if self.stream.active else 0)]
        except queue.Empty:
            raise NoSoundDevice(f"The microphone '{self.name}' stopped.") from None
        blocks += [self._blocks.get() for _ in range(self._blocks.qsize())]
        heard = self._resampler.frames(np.concatenate([block for block, _ in blocks])).ravel()
        return heard, np.concatenate([frame for _, played in blocks for frame in played])

    def _capture(self, block: Samples, *_: Any) -> None:
        played = [self._played.claim() for _ in range(self._frames_in_block)]
        self._blocks.put((block[:, 0].copy(), played))
