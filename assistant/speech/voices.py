"""Text to samples. Helpr plays them itself, so that speech can be stopped and its echo removed."""

import io
import json
import re
import subprocess
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
import soxr

from ..errors import HelprError
from ..training.downloads import fetch, known_models
from . import SAMPLE_RATE, Samples

WORDS_PER_MINUTE = 185
INAUDIBLE = 0.01
"""The share of a sentence's peak below which its two ends count as silence."""
MAX_SENTENCE = 300
"""Characters. Longer ones are cut between words, so that no piece takes long to render."""
_WORKER = Path(__file__).with_name("pyttsx3_worker.py")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)\s+(?![a-z])|\s*\n\s*"
    r"|(?<=[\u3002\uff01\uff1f\u0964])\s*"
)


class Engine(Protocol):
    def render(self, text: str) -> tuple[Samples, int]:
        """Mono samples and their rate."""

    def close(self) -> None: ...


class Voice:
    """Safe to share between threads. Only the `prompts` it was given are ever kept."""

    def __init__(self, engine: Engine, prompts: Iterable[str] = ()) -> None:
        self._engine = engine
        self._fixed = {sentence for prompt in prompts for sentence in sentences(prompt)}
        self._kept: dict[str, Samples] = {}
        self._lock = threading.Lock()

    def synthesise(self, text: str) -> Samples:
        """The text spoken at 16 kHz, with no silence at either end."""
        if text in self._kept:
            return self._kept[text]
        if not any(character.isalnum() for character in text):
            return np.zeros(0, np.float32)
        with self._lock:
            rendered, rate = self._engine.render(text.encode(errors="ignore").decode())
        samples = _trimmed(soxr.resample(rendered, rate, SAMPLE_RATE))
        if text in self._fixed:
            self._kept[text] = samples
        return samples

    def close(self) -> None:
        self._engine.close()


def load_voice(name: str = "", prompts: Iterable[str] = (), language: str = "en") -> Voice:
    """A system voice by name (the language's without), a listed Piper voice or an .onnx file."""
    if name.endswith(".onnx") or name in piper_voices():
        return Voice(PiperEngine(name), prompts)
    return Voice(SystemEngine(name, language), prompts)


def piper_voices() -> list[str]:
    return [name for name, model in known_models().items() if model.purpose == "Piper voice"]


def sentences(text: str) -> list[str]:
    """The pieces in which a reply is rendered, so that the first need not wait for the rest."""
    piece = rf"\S.{{0,{MAX_SENTENCE - 1}}}(?=\s|$)|\S{{1,{MAX_SENTENCE}}}"
    return [cut for whole in _SENTENCE_END.split(text.strip()) for cut in re.findall(piece, whole)]


def _trimmed(samples: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(samples) > INAUDIBLE * np.abs(samples).max(initial=0))
    return samples[audible[0] : audible[-1] + 1] if len(audible) else samples[:0]


class SystemEngine:
    """pyttsx3, in a process of its own: its drivers can hang, and some need a main thread."""

    timeout = 10.0

    def __init__(self, name: str = "", language: str = "en") -> None:
        self._name, self._language = name, language
        self._worker = self._start()

    def render(self, text: str) -> tuple[Samples, int]:
        recording = io.BytesIO(self._ask({"say": text}))
        try:
            samples, rate = soundfile.read(recording, dtype="float32", always_2d=True)
        except soundfile.SoundFileError:
            raise HelprError("The system voice gave no sound. Try another --voice.") from None
        return samples.mean(axis=1), rate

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


class PiperEngine:
    def __init__(self, name: str) -> None:
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
        except ImportError:
            raise HelprError(
                f"The voice '{name}' needs Piper. Install helpr-assistant[piper]."
            ) from None
        model = Path(name).expanduser() if name.endswith(".onnx") else fetch(name) / f"{name}.onnx"
        options = onnxruntime.SessionOptions()
        # Threads that spin between sentences would take a core from the recogniser.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            self._piper = PiperVoice(onnxruntime.InferenceSession(str(model), options), config)
        except Exception:  # onnxruntime's errors share no narrower base.
            raise HelprError(
                f"{model}: not a Piper voice. It needs its {model.name}.json beside it."
            ) from None

    def render(self, text: str) -> tuple[Samples, int]:
        chunks = [chunk.audio_float_array for chunk in self._piper.synthesize(text)]
        return np.concatenate([np.zeros(0, np.float32), *chunks]), self._piper.config.sample_rate

    def close(self) -> None:
        """Holds nothing but memory."""
