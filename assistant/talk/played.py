"""Tells the microphone what the speaker was playing at each of its frames."""

import statistics

import numpy as np

from ..speech import Samples
from . import FRAME, FRAMES_PER_SECOND

MAX_DRIFT = 2
"""Frames. Further behind the speaker, the played sound could arrive after its own echo."""
_SILENCE = np.zeros(FRAME, np.float32)


class Played:
    """Both sides count frames, so a late callback doesn't change the echo's delay.

    Speech is entered when it is queued, and so is known even if the microphone's count runs ahead.
    """

    def __init__(self) -> None:
        self.handed = 0
        """Frames given to the speaker so far, silent ones too."""
        self._claimed = 0
        self._frames: dict[int, Samples] = {}
        self._lags: list[int] = []

    def enter(self, start: int, samples: Samples) -> None:
        frames = np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)
        missed = max(self._claimed - start, 0)
        self._frames.update(enumerate(frames[missed:], start + missed))

    def cut(self) -> None:
        """Withdraws what the speaker has not been given."""
        for number in list(self._frames):
            if number >= self.handed:
                self._frames.pop(number, None)

    def claim(self) -> Samples:
        """The frame that goes with the microphone's next one."""
        self._claimed += 1
        self._lags.append(self.handed - self._claimed)
        if len(self._lags) == FRAMES_PER_SECOND // 2:
            self._keep_in_step(statistics.median_low(self._lags))
            self._lags.clear()
        return self._frames.pop(self._claimed - 1, _SILENCE)

    def _keep_in_step(self, lag: int) -> None:
        """One side has lost frames, or the two devices' clocks have drifted apart."""
        if abs(lag) > MAX_DRIFT:
            for skipped in range(self._claimed - 1, self._claimed - 1 + lag):
                self._frames.pop(skipped, None)
            self._claimed += lag
