"""Ridge regression from a sentence's vector, words, word pairs and spelling to its jobs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from ..encoder import Vectors
from ..ridge import MAX_ROWS, Terms, View, solve
from ..seed import seed
from ..tokens import tokenize
from .dynamic import Query
from .normalisation import lemma

# Each view's share of the kernel, and the penalty, were cross-validated on the training sets.
_VECTOR, _WORDS, _PAIRS, _SPELLING = 0.4, 0.3, 0.3, 0.5
_PENALTY = 0.5


@dataclass(frozen=True)
class JobRidge:
    terms: Terms
    by_term: Vectors
    by_vector: Vectors

    @classmethod
    def fit(cls, queries: Sequence[Query], labels: Vectors) -> Self:
        """On a sample, if there are more than the solver takes."""
        rows = np.sort(np.random.default_rng(seed()).permutation(len(queries))[:MAX_ROWS])
        seen = [_views(queries[row]) for row in rows]
        terms = Terms.of(seen)
        sparse, vectors = terms.matrix(seen), np.array([queries[row].vector for row in rows])

        def likeness(some: slice, others: slice) -> Vectors:
            cosines: Vectors = vectors[some] @ vectors[others].T
            return _VECTOR * cosines

        duals = solve(likeness, sparse, labels[rows], _PENALTY).duals
        return cls(terms, sparse.T @ duals, _VECTOR * vectors.T @ duals)

    def scores(self, query: Query) -> Vectors:
        """For each job, about 1 if the query needs it and about 0 if not."""
        columns, weights = self.terms.weigh(_views(query))
        scores: Vectors = weights @ self.by_term[columns] + query.vector @ self.by_vector
        return scores


def _views(query: Query) -> list[View]:
    words = [token.word for token in tokenize(query.text) if token.kind != "number"]
    spelled = f" {' '.join(words)} "
    pieces = (spelled[at : at + size] for size in (3, 5) for at in range(len(spelled) - size + 1))
    return [
        View({word: min(count, 1.0) for word, count in query.words.items()}, _WORDS),
        View({f"{one}+{two}": 1.0 for one, two in pairwise(map(lemma, words))}, _PAIRS),
        View({f"#{piece}": 1.0 for piece in pieces}, _SPELLING),
    ]
