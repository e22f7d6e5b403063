"""A linear model of the way from speaker to microphone, which knows how sure it is.

It is a partitioned frequency-domain Kalman filter: one partition for each frame of delay.
"""

import numpy as np

from ..speech import Samples
from . import FRAME

PARTITIONS = 50
"""Half a second: a Bluetooth speaker's delay and a room's reverberation."""
DRIFT = 2e-4
"""How much of the path is expected to change in one frame."""
DECAY = 0.7
"""The power left in a room's reverberation one frame later."""
PESSIMISM = 10
"""How far the variances overstate the echo that is left, since they ignore each other."""
_TINY = 1e-10


class EchoPath:
    """Starts out believing that there is no echo."""

    def __init__(self) -> None:
        shape = (PARTITIONS, FRAME + 1)
        self._played = np.zeros(shape, np.complex64)
        self._weights = np.zeros(shape, np.complex64)
        self._variance = np.zeros(shape, np.float32)
        self._noise = np.zeros(FRAME + 1, np.float32)
        self._last = np.zeros(FRAME, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> tuple[Samples, float]:
        """One frame less its predicted echo, and the power of the echo that may be left in it."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played
        echo = np.fft.irfft((self._weights * self._played).sum(axis=0))[FRAME:]
        rest = (heard - echo).astype(np.float32)
        doubts = self._variance * np.abs(self._played) ** 2
        self._learn(rest, doubts)
        return rest, float(doubts.sum(axis=0).mean()) / (2 * FRAME * PESSIMISM)

    def relearn(self, delay: int, gain: float) -> None:
        """Makes room for a new echo, `delay` samples late and with `gain` times the power."""
        frames_after = np.arange(PARTITIONS) - delay // FRAME
        profile = np.where(frames_after < -1, 0, DECAY ** np.maximum(frames_after, 0))
        # The old path may have moved, so none of it is trusted either.
        stale = np.abs(self._weights) ** 2
        self._variance = np.maximum(self._variance, gain * profile[:, None] + stale, dtype="f")

    def _learn(self, rest: Samples, doubts: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros(FRAME, np.float32), rest]))
        # The user's voice counts as noise here, which halts learning while both talk.
        self._noise = (self._noise + np.abs(error) ** 2) / 2
        total = doubts.sum(axis=0) + self._noise + _TINY
        step = np.fft.irfft(self._variance * self._played.conj() * (error / total))
        self._weights += np.fft.rfft(step[:, :FRAME], 2 * FRAME)
        self._variance *= 1 - doubts / (4 * total)
        self._variance += DRIFT * (np.abs(self._weights) ** 2 - self._variance)
