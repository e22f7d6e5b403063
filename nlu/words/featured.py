"""The network together with the names of its features, so that it takes a text and not rows."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from . import network

Features = Sequence[tuple[str, ...]]
"""The same kinds, in the same order, for each token. An empty name is no feature."""


class FeaturedSentence(NamedTuple):
    text: str
    features: Features
    answers: network.Indices


class FeaturedNetwork:
    def __init__(self, state: State, encoder: Encoder) -> None:
        self._state, self._encoder = state, encoder
        self._rows = _numbered(state["feature_names"])

    def scores(self, text: str, features: Features) -> Vectors:
        """[token, answer], for a text that has tokens."""
        vectors = self._encoder.encode_words(text)
        return network.word_scores(self._state, vectors, _as_rows(features, self._rows))


def train_network(
    sentences: Iterable[FeaturedSentence], goal: network.Objective, encoder: Encoder, least: int = 1
) -> State:
    """A feature that occurs fewer than `least` times is left out."""
    kept = [each for each in sentences if each.features]
    counts = Counter(it for each in kept for word in each.features for it in word)
    rows = _numbered(dict.fromkeys(["", *(it for it, count in counts.items() if count >= least)]))
    encoded = [
        network.EncodedSentence(encoder.encode_words(text), _as_rows(features, rows), answers)
        for text, features, answers in kept
    ]
    return {"feature_names": list(rows), **network.fit(encoded, len(rows), goal)}


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: row for row, name in enumerate(names)}


def _as_rows(features: Features, rows: Mapping[str, int]) -> network.Indices:
    return np.array([[rows.get(each, 0) for each in word] for word in features])
