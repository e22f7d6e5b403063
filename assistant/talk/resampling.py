"""Turns a device's blocks into 16 kHz frames one millisecond later.

soxr's stream holds back 10 to 40 ms, which would come straight off the reply time. A block always
has the same length here, so a low-pass interpolation of it is one matrix product.
"""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.sparse import csr_array

from ..speech import SAMPLE_RATE, Samples
from . import FRAME, FRAMES_PER_SECOND

REACH = 0.001
"""Seconds either side of a sample that it is interpolated from."""


def block_length(rate: int) -> int:
    """The fewest samples at this rate that make whole frames: 441 at 44.1 kHz and at 22.05."""
    return rate // math.gcd(rate, FRAMES_PER_SECOND)


def frames_in_block(rate: int) -> int:
    return block_length(rate) * FRAMES_PER_SECOND // rate


class Resampler:
    def __init__(self, rate: int) -> None:
        self._block = block = block_length(rate)
        self._past = np.zeros(math.ceil(2 * REACH * rate), np.float32)
        wanted = np.arange(frames_in_block(rate) * FRAME) / SAMPLE_RATE - REACH
        apart = wanted[:, None] - np.arange(-len(self._past), block) / rate
        window = np.cos(np.pi / 2 * apart / REACH) ** 2 * (np.abs(apart) < REACH)
        weights = np.sinc(0.92 * min(rate, SAMPLE_RATE) * apart) * window
        self._weights = csr_array(weights / weights.sum(axis=1, keepdims=True), dtype=np.float32)

    def frames(self, blocks: Samples) -> Samples:
        """One row for each 10 ms of any number of whole blocks."""
        samples = np.concatenate([self._past, blocks])
        self._past = samples[-len(self._past) :]
        each = sliding_window_view(samples, len(self._past) + self._block)[:: self._block]
        frames: Samples = (self._weights @ each.T).T.reshape(-1, FRAME)
        return frames
