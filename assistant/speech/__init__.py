"""Speech in and out. Audio inside this package is float32 mono at 16 kHz."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Piece:
    """A spoken sentence, or as much of it as can be played while the rest is rendered."""

    samples: Samples
    rest: "Callable[[], Piece] | None" = None
    """Renders the next piece. Call it once."""
    seconds_left: float = 0.0
