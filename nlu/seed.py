"""The seed of all that is random in training, so that the same data gives the same model."""

import os
import zlib


def seed() -> int:
    """0, unless HELPR_PERTURB asks for other models, to find tests that pass only by luck."""
    return zlib.crc32(os.fsencode(os.environ.get("HELPR_PERTURB", "")))
