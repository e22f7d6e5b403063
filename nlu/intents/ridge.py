"""Kernel ridge regression from a sentence to a score for each intent.

Two sentences are alike by the sum of three measures: their sentence vectors, every pair of their
word vectors, and their terms. The last two are linear, so they fold into plain weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..component import State
from ..encoder import Encoder, Vectors
from ..ridge import Terms, solve
from ..seed import seed
from .sentences import Sentences, pack_sentences
from .terms import views

_AXES = 96
_UPPER = np.ravel_multi_index(np.triu_indices(_AXES), (_AXES, _AXES))
_SHARPNESS = 2
_HELD_OUT = 1500


@dataclass(frozen=True)
class Scored:
    """A row for each sentence."""

    scores: Vectors
    """By intent: near 1 for a clear case, near 0 for an unrelated one."""
    cosines: Vectors
    """To each training sentence."""


class IntentRidge:
    def __init__(self, state: State, encoder: Encoder) -> None:
        self._state, self._encoder = state, encoder
        self._sentences = Sentences(state)
        self.terms = Terms(state["vocabulary"], state["rarity"])

    def score(self, text: str) -> Scored:
        state = self._state
        cosines = self._sentences.cosines(self._encoder.encode([text])[0])
        pairs = _word_pairs(self._encoder.encode_words(text), state["centre"], state["axes"])
        columns, weights = self.terms.weigh(views(text))
        linear = state["by_pair"] @ pairs + weights @ state["by_term"][columns]
        return Scored((state["by_sentence"] @ _closeness(cosines) + linear)[None], cosines[None])


def fit_ridge(
    texts: Sequence[str], targets: Vectors, smoothing: float, encoder: Encoder
) -> tuple[State, NDArray[np.intp], Scored]:
    """The model, a sample of the rows, and how each would score had it been left out."""
    vectors, centre, axes, pairs = _dense_views(texts, encoder)
    packed, sentences = pack_sentences(vectors)
    seen = list(map(views, texts))
    terms = Terms.of(seen)
    sparse = terms.matrix(seen)

    def likeness(some: slice, others: slice) -> Vectors:
        return _closeness(sentences[some] @ sentences[others].T) + pairs[some] @ pairs[others].T

    solution = solve(likeness, sparse, targets, smoothing)
    rows = np.random.default_rng(seed()).permutation(len(texts))[:_HELD_OUT]
    cosines = sentences[rows] @ sentences.T
    cosines[range(len(rows)), rows] = 0
    state = {
        **packed,
        "centre": centre,
        "axes": axes,
        "vocabulary": terms.vocabulary,
        "rarity": terms.rarity,
        "by_sentence": solution.duals.T.copy(),
        "by_pair": solution.duals.T @ pairs,
        "by_term": (sparse.T @ solution.duals).astype(np.float16),
    }
    return state, rows, Scored(solution.left_out(rows), cosines)


def _dense_views(texts: Sequence[str], encoder: Encoder) -> tuple[Vectors, ...]:
    """Sentence vectors; the centre and main axes of the word vectors; the word pairs on those."""
    sentences, words = zip(
        *((encoder.encode([t])[0], encoder.encode_words(t)) for t in texts), strict=True
    )
    sample = np.concatenate(words[:: 1 + len(words) // 4000])
    centre = sample.mean(axis=0)
    axes = np.linalg.eigh((sample - centre).T @ (sample - centre))[1][:, -_AXES:].copy()
    pairs = np.empty((len(texts), len(_UPPER)), np.float32)
    for row, vectors in enumerate(words):
        pairs[row] = _word_pairs(vectors, centre, axes)
    return np.stack(sentences), centre, axes, pairs


def _word_pairs(words: Vectors, centre: Vectors, axes: Vectors) -> Vectors:
    """The product of two of these sums the squared likeness of each word to each other word.

    That rewards one well-matched word, which a sentence's mean vector would blur.
    """
    projected = (words[words.any(axis=1)] - centre) @ axes
    projected /= np.sqrt(np.linalg.norm(projected, axis=1, keepdims=True)) + 1e-6
    moments: Vectors = (projected.T @ projected).ravel()[_UPPER]
    return moments / (np.linalg.norm(moments) + np.float32(1e-6))


def _closeness(cosines: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (cosines - 1))
