"""Readies the process for a long life, once its models are loaded."""

import ctypes
import gc
import sys


def settle_heap() -> None:
    """Keeps collections off the loaded models, and gives back what loading them has freed."""
    gc.freeze()  # Walking them would stall a turn, and outlast the speaker's buffer.
    # glibc keeps freed memory that lies between live blocks, until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
