"""Ridge regression on sentences, solved in closed form. Intents and plans both learn by it."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from .encoder import Vectors

MAX_ROWS = 30_000
"""Solving holds a matrix of every row against every other: 3.6 GB at this size."""

_BLOCK = 1024


class View(NamedTuple):
    """One kind of a sentence's terms, such as its word pairs, each with a weight."""

    terms: Mapping[str, float]
    share: float | None
    """How much its TF-IDF adds to the likeness of two sentences. None keeps the bare weights."""


class Terms:
    """Turns a sentence's views into a sparse vector."""

    def __init__(self, vocabulary: Sequence[str], rarity: Vectors) -> None:
        self.vocabulary, self.rarity = vocabulary, rarity
        self._columns = {term: column for column, term in enumerate(vocabulary)}

    @classmethod
    def of(cls, sentences: Sequence[Sequence[View]]) -> Self:
        counts = Counter(term for views in sentences for view in views for term in view.terms)
        rarity = [1 + math.log((1 + len(sentences)) / (1 + count)) for count in counts.values()]
        return cls(list(counts), np.array(rarity, np.float32))

    def __contains__(self, term: str) -> bool:
        return term in self._columns

    def weigh(self, views: Iterable[View]) -> tuple[NDArray[np.intp], Vectors]:
        """The columns of the known terms, and their weights."""
        columns, weights = [], []
        for terms, share in views:
            known = [term for term in terms if term in self._columns]
            found = np.array([self._columns[term] for term in known], np.intp)
            values = np.array([terms[term] for term in known], np.float32)
            if share is not None:
                values *= self.rarity[found]
                values *= math.sqrt(share / (float(values @ values) or 1))
            columns.append(found)
            weights.append(values)
        return np.concatenate(columns), np.concatenate(weights)

    def matrix(self, sentences: Sequence[Sequence[View]]) -> Any:
        """A sparse row for each."""
        from scipy.sparse import csr_array

        columns, weights = zip(*map(self.weigh, sentences), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(sentences), len(self.vocabulary)
        return csr_array((np.concatenate(weights), np.concatenate(columns), starts), shape)


@dataclass(frozen=True)
class Solution:
    duals: Vectors
    """[row, target]: a sentence scores its likeness to each row, times these."""
    targets: Vectors
    factor: Vectors
    """Cholesky's, of the rows' likeness to each other."""

    def left_out(self, rows: NDArray[np.intp]) -> Vectors:
        """How each of the rows would score had it not been learned from."""
        from scipy.linalg import solve_triangular

        picks = (np.arange(len(self.duals))[:, None] == rows).astype(np.float32)
        roots = solve_triangular(self.factor, picks, trans="T", check_finite=False)
        errors: Vectors = self.duals[rows] / np.square(roots).sum(axis=0)[:, None]
        return self.targets[rows] - errors


def solve(
    likeness: Callable[[slice, slice], Vectors], terms: Any, targets: Vectors, penalty: float
) -> Solution:
    """Two rows are alike by `likeness`, plus the product of their sparse `terms`."""
    from scipy.linalg import cho_factor, cho_solve

    # Only the lower triangle, which is all that the factoring reads.
    kernel = np.zeros((len(targets), len(targets)), np.float32)
    for start in range(0, len(targets), _BLOCK):
        rows, earlier = slice(start, start + _BLOCK), slice(start + _BLOCK)
        kernel[rows, earlier] = likeness(rows, earlier) + (terms[rows] @ terms[earlier].T).toarray()
    kernel[np.diag_indices(len(targets))] += penalty
    # Transposed, the matrix is in LAPACK's order and is factored where it lies.
    factor = cho_factor(kernel.T, overwrite_a=True, check_finite=False)
    duals = np.ascontiguousarray(cho_solve(factor, targets, check_finite=False))
    return Solution(duals, targets, factor[0])
