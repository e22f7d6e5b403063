"""Kernel ridge regression from a sentence to a score for each intent.

Two sentences are alike by the sum of three measures: their sentence vectors, every pair of their
word vectors, and their terms. The last two are linear, so they fold into plain weights.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from ..ridge import Solution, Terms, solve
from ..seed import seed
from ..words.network import Indices
from .sentences import Sentences, pack_sentences
from .terms import views

_AXES = 96
_UPPER = np.ravel_multi_index(np.triu_indices(_AXES), (_AXES, _AXES))
_SHARPNESS = 2
_HELD_OUT = 1500
_MOST_ROWS = 10_000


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
) -> tuple[State, Indices, Indices, Scored]:
    """The model; the texts that it keeps; a sample of those, and how each scores if left out."""
    vectors, centre, axes, pairs = _dense_views(texts, encoder)
    seen = list(map(views, texts))
    terms = Terms.of(seen)
    rows = _Rows(vectors, pairs, terms.matrix(seen), targets)
    kept, ordinary = _telling(rows, texts, smoothing)
    packed, sentences = pack_sentences(vectors[kept])
    rows = replace(rows.only(kept), sentences=sentences)
    solution = rows.solved(smoothing)
    sample = np.random.default_rng(seed()).permutation(ordinary)[:_HELD_OUT]
    cosines = sentences[sample] @ sentences.T
    cosines[range(len(sample)), sample] = 0
    state = {
        **packed,
        "centre": centre,
        "axes": axes,
        "vocabulary": terms.vocabulary,
        "rarity": terms.rarity,
        "by_sentence": solution.duals.T.copy(),
        "by_pair": solution.duals.T @ rows.pairs,
        "by_term": (rows.terms.T @ solution.duals).astype(np.float16),
    }
    return state, kept, sample, Scored(solution.left_out(sample), cosines)


@dataclass(frozen=True)
class _Rows:
    sentences: Vectors
    pairs: Vectors
    terms: Any
    targets: Vectors

    def only(self, rows: Indices) -> "_Rows":
        return _Rows(self.sentences[rows], self.pairs[rows], self.terms[rows], self.targets[rows])

    def solved(self, smoothing: float) -> Solution:
        def likeness(some: slice, others: slice) -> Vectors:
            cosines = self.sentences[some] @ self.sentences[others].T
            return _closeness(cosines) + self.pairs[some] @ self.pairs[others].T

        return solve(likeness, self.terms, self.targets, smoothing)


def _telling(rows: _Rows, texts: Sequence[str], smoothing: float) -> tuple[Indices, int]:
    """The rows to learn from, and how many of the first of them are a fair sample.

    Solving takes the cube of their number. So of a large set it takes a sample, and those others
    that a model of the sample is least sure of: the rest would teach it little.
    """
    count, owners = len(rows.targets), rows.targets.argmax(axis=1)
    if count <= _MOST_ROWS:
        return np.arange(count), count
    # Drawn from each text itself, so that a few more examples leave the sample as it was.
    draws = np.array([zlib.crc32(f"{seed()} {text}".encode()) + 1 for text in texts])
    # An intent's chance grows with the root of its size, so that small ones are well covered.
    luck = draws * np.bincount(owners)[owners] ** 0.5
    first, rest = np.split(np.argsort(luck, kind="stable"), [_MOST_ROWS // 2])
    sample, others = rows.only(first), rows.only(rest)
    duals = sample.solved(smoothing).duals
    scores = _closeness(others.sentences @ sample.sentences.T) @ duals
    scores += others.pairs @ (sample.pairs.T @ duals) + others.terms @ (sample.terms.T @ duals)
    margins = (scores * others.targets).sum(axis=1) - (scores - 9 * others.targets).max(axis=1)
    hardest = rest[np.argsort(margins, kind="stable")[: _MOST_ROWS - len(first)]]
    return np.concatenate([first, hardest]), len(first)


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
