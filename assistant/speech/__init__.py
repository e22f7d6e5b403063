"""Speech in and out. Audio inside this package is float32 mono at 16 kHz."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000

Samples = NDArray[np.float32]
