"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from . import SAMPLE_RATE, Samples

BANDS = 80
WINDOW = 400
HOP = 160
FRAMES_PER_SECOND = SAMPLE_RATE // HOP


def log_mel(samples: Samples, padding_seconds: float) -> NDArray[np.float32]:
    """Bands by frames, followed by digital silence."""
    windows = sliding_window_view(np.pad(samples, WINDOW // 2), WINDOW)[::HOP]
    hann = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
    power = np.abs(np.fft.rfft(windows * hann)) ** 2
    # Not `@`: BLAS would wake threads that then spin while Whisper needs the cores.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(), power), 1e-10))
    padding = round(padding_seconds * FRAMES_PER_SECOND)
    levels = np.pad(levels, ((0, 0), (0, padding)), constant_values=-10)
    levels = np.maximum(levels, levels.max() - 8)
    return np.ascontiguousarray((levels + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(hertz, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(BANDS)
    ]
    return np.array(triangles, np.float32)
