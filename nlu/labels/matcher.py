"""How likely it is that spoken words name a label: a logistic model of the signals between them."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from ..encoder import Encoder
from .signals import CONTRADICTIONS, signals
from .wording import Lexicon, Wording, read

WEIGHTS = Path(__file__).parents[2] / "models" / "labels.json"
"""Fitted by benchmarks/label_weights.py."""
_CACHED = 2048
_INEXACT, _CONTRADICTED = 0.998, 0.2
"""The most that such a match can have."""
_ICON = math.log(2)
"""Added for "the cogwheel" and Settings, since an icon has no words to say in their place."""


class LabelMatcher:
    """Labels and their vectors are kept in RAM only."""

    def __init__(self, load: Callable[[], Encoder]) -> None:
        self._load = load
        self._wording = lru_cache(_CACHED)(self._read)
        self._vector = lru_cache(2 * _CACHED)(lambda word: self._encoder.encode([word])[0])

    def __call__(self, words: str, labels: Sequence[str]) -> list[float]:
        chances = {it: self._chance(self.evidence(words, it)) for it in set(labels)}
        return [chances[it] for it in labels]

    def evidence(self, words: str, label: str) -> dict[str, float] | None:
        """None if the words are the label."""
        said, written = self._wording(words), self._wording(label)
        return None if said.words and said.spelling == written.spelling else signals(said, written)

    @cached_property
    def weights(self) -> Mapping[str, float]:
        return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.of()

    def _chance(self, found: Mapping[str, float] | None) -> float:
        if not found:
            return float(found is None)
        score = sum(self.weights[name] * value for name, value in found.items())
        score += _ICON * found["describes its verb"]
        most = _CONTRADICTED if any(found[it] for it in CONTRADICTIONS) else _INEXACT
        return min(1 / (1 + math.exp(-score)), most)

    @cached_property
    def _encoder(self) -> Encoder:
        return self._load()

    def _read(self, text: str) -> Wording:
        return read(text, self.lexicon, self._encoder, self._vector)
