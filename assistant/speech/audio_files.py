"""Reads a recording: WAV, FLAC, Ogg, Opus or MP3, at any rate, with any number of channels."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from types import SimpleNamespace
from typing import IO, Literal, Protocol

import numpy as np
import soundfile
import soxr

from ..errors import HelprError
from . import SAMPLE_RATE, Samples

MAX_SECONDS = 60
MIN_RATE = 4_000
FORMATS = "WAV, FLAC, Ogg, Opus or MP3"

_stderr_lock = Lock()


class Recording(Protocol):
    """A path, or bytes held in memory. `str` names it in errors."""

    def open(self, mode: Literal["rb"]) -> IO[bytes]: ...


def read_audio(path: Recording, max_seconds: float = MAX_SECONDS) -> Samples:
    try:
        with path.open("rb") as file:
            if not file.seekable():
                raise HelprError(f"{path}: is a pipe. Save the recording to a file first.")
            with _decoder_silenced(), soundfile.SoundFile(_nameless(file)) as sound:
                samples, rate = _read_mono(sound, max_seconds), sound.samplerate
    except OSError as error:
        raise HelprError(f"{path}: {error.strerror}. Check the path.") from None
    except soundfile.SoundFileError:
        bare = str(path).lower().endswith((".raw", ".pcm"))
        why = ", as bare samples don't give their rate" if bare else ""
        raise HelprError(f"{path}: not a readable recording{why}. Save it as {FORMATS}.") from None
    if rate < MIN_RATE:
        raise HelprError(f"{path}: {rate} Hz can't hold speech. Record at 8 kHz or more.")
    if len(samples) > max_seconds * rate:
        raise HelprError(f"{path}: longer than {max_seconds:g} seconds. Cut it to one request.")
    if not len(samples) or not np.isfinite(samples).all():
        raise HelprError(f"{path}: the audio in it is missing or damaged. Record it again.")
    resampled: Samples = soxr.resample(samples, rate, SAMPLE_RATE)
    return resampled


def _nameless(file: IO[bytes]) -> SimpleNamespace:
    """So that the content decides the format: soundfile would trust a name that ends in .raw."""
    return SimpleNamespace(read=file.read, seek=file.seek, tell=file.tell)


def _read_mono(sound: soundfile.SoundFile, max_seconds: float) -> Samples:
    """Stops just past the limit. Headers can lie, so their length isn't trusted."""
    blocks, length = [np.zeros(0, np.float32)], 0
    while length <= max_seconds * sound.samplerate:
        block = sound.read(2**15, dtype="float32", always_2d=True)
        if not len(block):
            break
        blocks.append(block.mean(axis=1))
        length += len(block)
    return np.concatenate(blocks)


@contextmanager
def _decoder_silenced() -> Iterator[None]:
    """The MP3 decoder prints lines of its own about a damaged file, and has no switch for it."""
    with _stderr_lock, Path(os.devnull).open("wb") as nowhere:
        stderr = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
