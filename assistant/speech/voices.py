"""Text to samples. Helpr plays them itself, so that speech can be stopped and its echo removed."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
import soxr

from ..errors import HelprError
from ..training.downloads import fetch, install_if_possible, known_models
from . import SAMPLE_RATE, Piece, Samples
from .phonemes import PROGRAM

NATURAL = "en_US-ljspeech-medium"
SYSTEM = "system"
WORDS_PER_MINUTE = 185
BREATH = 0.25
"""Seconds between sentences."""
INAUDIBLE = 0.01
"""The share of a sentence's peak below which its two ends count as silence."""
MAX_SENTENCE = 300
"""Characters. Longer ones are cut between words, so that no piece takes long to render."""
_FALLBACK = "the system's voice speaks"
_SILENCE = np.zeros(0, np.float32)
_WORKER = Path(__file__).with_name("pyttsx3_worker.py")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)\s+(?![a-z])|\s*\n\s*"
    r"|(?<=[\u3002\uff01\uff1f\u0964])\s*"
)


class Engine(Protocol):
    def render(self, sentence: str, *, whole: bool) -> Piece: ...

    def close(self) -> None: ...


class Voice:
    """Safe to share between threads. Only the `prompts` it was given are ever kept."""

    def __init__(self, engine: Engine, prompts: Iterable[str] = ()) -> None:
        self._engine = engine
        self._fixed = {sentence for prompt in prompts for sentence in sentences(prompt)}
        self._kept: dict[str, Samples] = {}
        self._rehearsals = ThreadPoolExecutor(1)

    def rehearse(self, prompts: Iterable[str]) -> None:
        """Renders them in the background, so that not even their first use waits."""
        for each in prompts:
            self._rehearsals.submit(self.synthesise, each)

    def synthesise(self, text: str) -> Samples:
        """The text spoken at 16 kHz, with no silence at either end."""
        spoken = [self.begin(each, whole=True).samples for each in sentences(text)]
        if len(spoken) == 1:
            return spoken[0]
        pause = round(BREATH * SAMPLE_RATE)
        paused = (np.pad(each, (pause, 0)) for each in spoken if len(each))
        return np.concatenate([_SILENCE, *paused])[pause:]

    def begin(self, sentence: str, *, whole: bool = False) -> Piece:
        """As little of the sentence as lets it start to play."""
        if sentence in self._kept:
            return Piece(self._kept[sentence])
        if not any(character.isalnum() for character in sentence):
            return Piece(_SILENCE)
        first = self._engine.render(sentence.encode(errors="ignore").decode(), whole=whole)
        return self._passed_on(sentence, _SILENCE, first)

    def close(self) -> None:
        self._rehearsals.shutdown(cancel_futures=True)
        self._engine.close()

    def _passed_on(self, sentence: str, before: Samples, piece: Piece) -> Piece:
        """Without the sentence's silent ends."""
        so_far = np.concatenate([before, piece.samples])
        level = np.abs(so_far)
        audible = np.flatnonzero(level > INAUDIBLE * level.max(initial=0))
        start, end = (audible[0], audible[-1] + 1) if len(audible) else (0, 0)
        so_far = so_far[0 if len(before) else start : None if piece.rest else end]
        fresh = so_far[len(before) :] if len(before) else so_far
        if rest := piece.rest:
            return Piece(
                fresh, lambda: self._passed_on(sentence, so_far, rest()), piece.seconds_left
            )
        if sentence in self._fixed:
            self._kept[sentence] = so_far
        return Piece(fresh)


def load_voice(name: str = "", prompts: Iterable[str] = (), language: str = "en") -> Voice:
    """A system voice by name (the language's without), a listed Piper voice or an .onnx file."""
    if not (name.endswith(".onnx") or name in piper_voices()):
        return Voice(SystemEngine("" if name == SYSTEM else name, language), prompts)
    from .piper_voice import PiperEngine

    model = Path(name).expanduser() if name.endswith(".onnx") else fetch(name) / f"{name}.onnx"
    return Voice(PiperEngine(model), prompts)


def preferred_voice(language: str) -> str:
    """The one that replies unless the project or the command names another."""
    is_natural = sys.platform == "linux" and language == "en" and shutil.which(PROGRAM)
    return os.environ.get("HELPR_VOICE") or (NATURAL if is_natural else SYSTEM)


def default_voice(language: str = "en", *, retry: bool = False) -> str:
    """The preferred voice, downloaded if need be, or the system's if that fails."""
    name = preferred_voice(language)
    if name != NATURAL or install_if_possible(known_models()[name], _FALLBACK, retry):
        return name
    return SYSTEM


def piper_voices() -> list[str]:
    return [name for name, model in known_models().items() if model.purpose == "Piper voice"]


def sentences(text: str) -> list[str]:
    """The pieces in which a reply is rendered, so that the first need not wait for the rest."""
    piece = rf"\S.{{0,{MAX_SENTENCE - 1}}}(?=\s|$)|\S{{1,{MAX_SENTENCE}}}"
    return [cut for whole in _SENTENCE_END.split(text.strip()) for cut in re.findall(piece, whole)]


def resampled(recording: bytes) -> Piece:
    """A sound file as one whole piece."""
    samples, rate = soundfile.read(io.BytesIO(recording), dtype="float32", always_2d=True)
    return Piece(soxr.resample(samples.mean(axis=1), rate, SAMPLE_RATE))


class SystemEngine:
    """pyttsx3, in a process of its own: its drivers can hang, and some need a main thread."""

    timeout = 10.0

    def __init__(self, name: str = "", language: str = "en") -> None:
        self._name, self._language = name, language
        self._lock = threading.Lock()
        self._worker = self._start()

    def render(self, sentence: str, *, whole: bool) -> Piece:
        with self._lock:
            recording = self._ask({"say": sentence})
        try:
            return resampled(recording)
        except soundfile.SoundFileError:
            raise HelprError("The system voice gave no sound. Try another --voice.") from None

    def names(self) -> list[str]:
        return list(json.loads(self._ask({})))

    def close(self) -> None:
        # Leaving the block closes the pipes, which fails on a request that was never read.
        with suppress(BrokenPipeError), self._worker:
            self._worker.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [sys.executable, "-P", str(_WORKER), self._name, str(WORDS_PER_MINUTE), self._language],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def _ask(self, request: dict[str, str]) -> bytes:
        if self._worker.poll() is not None:
            self.close()
            self._worker = self._start()
        assert self._worker.stdin and self._worker.stdout
        watchdog = threading.Timer(self.timeout, self._worker.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            self._worker.stdin.write(json.dumps(request).encode() + b"\n")
            self._worker.stdin.flush()
            header = json.loads(self._worker.stdout.readline())
            answer = self._worker.stdout.read(header["bytes"])
        except (OSError, ValueError):
            self.close()
            raise HelprError("The system voice did not answer. Try another --voice.") from None
        finally:
            watchdog.cancel()
        if header["fault"]:
            raise HelprError(header["fault"])
        return answer
