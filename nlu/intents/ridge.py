"""Kernel ridge regression from a sentence to a score for each intent, solved in closed form.

Two sentences are alike by the sum of three measures: their sentence vectors, every pair of their
word vectors, and their terms. The last two are linear, so they fold into plain weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..component import State
from ..encoder import Encoder, Vectors
from .terms import Terms

_AXES = 96
_UPPER = np.ravel_multi_index(np.triu_indices(_AXES), (_AXES, _AXES))
_SHARPNESS = 2
_BLOCK = 1024
_HELD_OUT = 1500


@dataclass(frozen=True)
class Scored:
    """A row for each sentence."""

    scores: Vectors
    """By intent: near 1 for a clear case, near 0 for an unrelated one."""
    cosines: Vectors
    """To each training sentence."""


class Ridge:
    def __init__(self, state: State, encoder: Encoder) -> None:
        self.state, self._encoder = state, encoder
        self.terms = Terms(state["vocabulary"], state["rarity"])

    def score(self, text: str) -> Scored:
        state = self.state
        cosines = self._encoder.encode([text]) @ state["sentences"].T
        pairs = _word_pairs(self._encoder.encode_words(text), state["centre"], state["axes"])
        columns, weights = self.terms.weigh(text)
        linear = pairs @ state["by_pair"] + weights @ state["by_term"][columns]
        return Scored(_closeness(cosines) @ state["by_sentence"] + linear, cosines)


def fit_ridge(
    texts: Sequence[str], targets: Vectors, smoothing: float, encoder: Encoder
) -> tuple[Ridge, NDArray[np.intp], Scored]:
    """The model, a sample of the rows, and how each would score had it been left out."""
    from scipy import linalg

    sentences, centre, axes, pairs = _dense_views(texts, encoder)
    terms = Terms.of(texts)
    sparse = _term_matrix(texts, terms)
    kernel = _kernel(sentences, pairs, sparse)
    kernel[np.diag_indices(len(texts))] += smoothing
    # Transposed, the matrix is in LAPACK's order and is factored where it lies.
    factor = linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    duals = np.ascontiguousarray(linalg.cho_solve(factor, targets, check_finite=False))

    rows = np.random.default_rng(0).permutation(len(texts))[:_HELD_OUT]
    picks = (np.arange(len(texts))[:, None] == rows).astype(np.float32)
    roots = linalg.solve_triangular(factor[0], picks, trans="T", check_finite=False)
    left_out = targets[rows] - duals[rows] / np.square(roots).sum(axis=0)[:, None]
    cosines = sentences[rows] @ sentences.T * (1 - picks.T)
    state = {
        "sentences": sentences,
        "centre": centre,
        "axes": axes,
        "vocabulary": terms.vocabulary,
        "rarity": terms.rarity,
        "by_sentence": duals,
        "by_pair": pairs.T @ duals,
        "by_term": (sparse.T @ duals).astype(np.float16),
    }
    return Ridge(state, encoder), rows, Scored(left_out, cosines)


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


def _term_matrix(texts: Sequence[str], terms: Terms) -> Any:
    from scipy.sparse import csr_array

    columns, weights = zip(*map(terms.weigh, texts), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    shape = len(texts), len(terms.vocabulary)
    return csr_array((np.concatenate(weights), np.concatenate(columns), starts), shape)


def _kernel(sentences: Vectors, pairs: Vectors, sparse: Any) -> Vectors:
    """Only the lower triangle, which is all that the factoring reads."""
    kernel = np.zeros((len(sentences), len(sentences)), np.float32)
    for start in range(0, len(sentences), _BLOCK):
        rows, earlier = slice(start, start + _BLOCK), slice(start + _BLOCK)
        kernel[rows, earlier] = (
            _closeness(sentences[rows] @ sentences[earlier].T)
            + pairs[rows] @ pairs[earlier].T
            + (sparse[rows] @ sparse[earlier].T).toarray()
        )
    return kernel


def _closeness(cosines: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (cosines - 1))
