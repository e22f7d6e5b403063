"""Ridge regression from a sentence's vector, words, word pairs and spelling to its jobs."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np

from ..encoder import Vectors
from ..tokens import tokenize
from .dynamic import Query
from .normalisation import lemma

# Each view's share of the kernel, and the penalty, were cross-validated on the training sets.
_VECTOR, _WORDS, _PAIRS, _SPELLING = 0.4, 0.3, 0.3, 0.5
_PENALTY = 0.5
_ITERATIONS = 30


@dataclass(frozen=True)
class Ridge:
    rows: Mapping[str, int]
    """Each known feature's row in `sparse`."""
    rarity: Vectors
    sparse: Vectors
    dense: Vectors

    @classmethod
    def fit(cls, queries: Sequence[Query], labels: Vectors) -> Self:
        from scipy.sparse import csr_array

        views = [_views(query) for query in queries]
        names = (name for each in views for _, view in each for name in view)
        rows = {name: row for row, name in enumerate(dict.fromkeys(names))}
        found = [rows[name] for each in views for _, view in each for name in view]
        counts = np.bincount(found, minlength=len(rows))
        rarity = (1 + np.log((1 + len(views)) / (1 + counts))).astype(np.float32)
        columns, values = zip(*(_weighed(each, rows, rarity) for each in views), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(views), len(rows)
        sparse = csr_array((np.concatenate(values), np.concatenate(columns), starts), shape)
        dense = np.array([query.vector for query in queries])
        dual = _solved(sparse, dense, labels)
        return cls(rows, rarity, sparse.T @ dual, _VECTOR * dense.T @ dual)

    def scores(self, query: Query) -> Vectors:
        """For each job, about 1 if the query needs it and about 0 if not."""
        rows, values = _weighed(_views(query), self.rows, self.rarity)
        scores: Vectors = values @ self.sparse[rows] + query.vector @ self.dense
        return scores


_View = tuple[float, Mapping[str, float]]


def _views(query: Query) -> list[_View]:
    words = [token.word for token in tokenize(query.text) if token.kind != "number"]
    spelled = f" {' '.join(words)} "
    pieces = (spelled[at : at + size] for size in (3, 5) for at in range(len(spelled) - size + 1))
    return [
        (_WORDS, {word: min(count, 1.0) for word, count in query.words.items()}),
        (_PAIRS, {f"{one}+{two}": 1.0 for one, two in pairwise(map(lemma, words))}),
        (_SPELLING, {f"#{piece}": 1.0 for piece in pieces}),
    ]


def _weighed(views: Iterable[_View], rows: Mapping[str, int], rarity: Vectors) -> tuple[Any, Any]:
    """The rows of the known features, and their TF-IDF with each view scaled to its share."""
    all_rows, all_values = [], []
    for share, view in views:
        known = [name for name in view if name in rows]
        found = np.array([rows[name] for name in known], np.intp)
        values = rarity[found] * np.array([view[name] for name in known], np.float32)
        all_rows.append(found)
        all_values.append(values * math.sqrt(share / max(float(values @ values), 1e-9)))
    return np.concatenate(all_rows), np.concatenate(all_values)


def _solved(sparse: Any, dense: Vectors, labels: Vectors) -> Vectors:
    """Conjugate gradients for every job at once. The kernel is never built, so cost is linear."""
    dual, residual, direction = np.zeros_like(labels), labels.copy(), labels.copy()
    error = np.square(residual).sum(axis=0)
    for _ in range(_ITERATIONS):
        pushed = sparse @ (sparse.T @ direction) + _VECTOR * (dense @ (dense.T @ direction))
        pushed += _PENALTY * direction
        step = error / ((direction * pushed).sum(axis=0) + 1e-12)
        dual += step * direction
        residual -= step * pushed
        error, before = np.square(residual).sum(axis=0), error
        direction = residual + error / (before + 1e-12) * direction
    return dual
