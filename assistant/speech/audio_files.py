"""Reads a recording: WAV, FLAC, Ogg, Opus or MP3, at any rate, with any number of channels."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from ..errors import HelprError
from . import SAMPLE_RATE, Samples

MAX_SECONDS = 60
MIN_RATE = 4_000
FORMATS = "WAV, FLAC, Ogg, Opus or MP3"


def read_audio(path: Path, max_seconds: float = MAX_SECONDS) -> Samples:
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            rate = sound.samplerate
            if rate < MIN_RATE:
                raise HelprError(f"{path}: {rate} Hz can't hold speech. Record at 8 kHz or more.")
            samples = _read_mono(sound, max_seconds)
    except OSError as error:
        raise HelprError(f"{path}: {error.strerror}. Check the path.") from None
    except soundfile.SoundFileError:
        raise HelprError(f"{path}: not a readable recording. Save it as {FORMATS}.") from None
    if len(samples) > max_seconds * rate:
        raise HelprError(f"{path}: longer than {max_seconds:g} seconds. Cut it to one request.")
    if not np.isfinite(samples).all():
        raise HelprError(f"{path}: holds samples that are not numbers. Record it again.")
    resampled: Samples = soxr.resample(samples, rate, SAMPLE_RATE)
    return resampled


def _read_mono(sound: soundfile.SoundFile, max_seconds: float) -> Samples:
    """Stops a second past the limit. Headers can lie, so their length isn't trusted."""
    seconds = [np.zeros(0, np.float32)]
    while len(seconds) <= max_seconds + 1:
        block = sound.read(sound.samplerate, dtype="float32", always_2d=True)
        if not len(block):
            break
        seconds.append(block.mean(axis=1))
    return np.concatenate(seconds)
