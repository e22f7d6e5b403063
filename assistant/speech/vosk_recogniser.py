"""The streaming first pass. It has no grammar, which would turn unknown words into known ones."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from ...nlu.tokens import UNSPACED
from ..errors import HelprError
from . import SAMPLE_RATE, Samples
from .recogniser import Hypothesis

UNKNOWN = "[unk]"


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

    def unknown_words(self, text: str) -> list[str]:
        """Those that it can never write, since its vocabulary is fixed."""
        words = re.findall(r"[\w']+", text.lower())
        return [word for word in words if self._model.vosk_model_find_word(word) < 0]

    def stream(self) -> "VoskStream":
        return VoskStream(vosk.KaldiRecognizer(self._model, SAMPLE_RATE))


class VoskStream:
    keeps_up = True

    def __init__(self, kaldi: vosk.KaldiRecognizer) -> None:
        self._kaldi = kaldi
        self._kaldi.SetWords(True)
        self._words: list[dict[str, Any]] = []
        self._flushed = 0

    def feed(self, samples: Samples) -> None:
        pcm = (np.clip(samples, -1, 1) * 32767).astype(np.int16)
        if self._kaldi.AcceptWaveform(pcm.tobytes()):
            self._collect(self._kaldi.Result())

    def partial(self) -> str:
        partial = json.loads(self._kaldi.PartialResult()).get("partial", "")
        return _written(f"{self._text()} {partial}".strip())

    def pause(self) -> None:
        """It has kept up."""

    def resume(self) -> None:
        """Nothing was begun."""

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        self._collect(self._kaldi.FinalResult())
        missed, self._flushed = len(self._words) == self._flushed, len(self._words)
        if not self._words:
            return ()
        # Vosk can be sure of every word that it wrote, and have left out "no, wait".
        whole = not missed and all(word["word"] != UNKNOWN for word in self._words)
        confidence = min(word["conf"] for word in self._words) if whole else 0.0
        return (Hypothesis(self._text(), confidence),)

    def _collect(self, result: str) -> None:
        self._words += json.loads(result).get("result", ())

    def _text(self) -> str:
        return _written(" ".join(word["word"] for word in self._words if word["word"] != UNKNOWN))


def _written(words: str) -> str:
    """Vosk puts spaces between the words of any language."""
    return re.sub(rf"({UNSPACED.pattern}) (?={UNSPACED.pattern})", r"\1", words)


def _unusable(folder: Path) -> HelprError:
    return HelprError(
        f"{folder}: not a Vosk model. Point HELPR_VOSK_MODEL at an unzipped one, or set it to off."
    )
