"""The streaming first pass. It has no grammar, which would turn unknown words into known ones."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from ..errors import HelprError
from . import SAMPLE_RATE, Samples
from .recogniser import Hypothesis


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        # Checked here, because Kaldi would print its own error first.
        if not any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl")):
            raise _unusable(folder)
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing narrower.
            raise _unusable(folder) from None

    def stream(self) -> "VoskStream":
        return VoskStream(vosk.KaldiRecognizer(self._model, SAMPLE_RATE))


class VoskStream:
    keeps_up = True

    def __init__(self, kaldi: vosk.KaldiRecognizer) -> None:
        self._kaldi = kaldi
        self._kaldi.SetWords(True)
        self._words: list[dict[str, Any]] = []

    def feed(self, samples: Samples) -> None:
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
        if self._kaldi.AcceptWaveform(pcm.tobytes()):
            self._collect(self._kaldi.Result())

    def partial(self) -> str:
        partial = json.loads(self._kaldi.PartialResult()).get("partial", "")
        return f"{self._text()} {partial}".strip()

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        self._collect(self._kaldi.FinalResult())
        if not self._words:
            return ()
        return (Hypothesis(self._text(), min(word["conf"] for word in self._words)),)

    def _collect(self, result: str) -> None:
        self._words += json.loads(result).get("result", ())

    def _text(self) -> str:
        return " ".join(word["word"] for word in self._words)


def _unusable(folder: Path) -> HelprError:
    return HelprError(
        f"{folder}: not a Vosk model. Point HELPR_VOSK_MODEL at an unzipped one, or unset it."
    )
