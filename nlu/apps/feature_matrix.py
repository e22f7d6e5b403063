"""The paper's feature matrix: a row for each utterance, a column for each word and earlier app."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..tokens import tokenize
from .choices import Request

Scores = NDArray[np.floating[Any]]


class Row(NamedTuple):
    """The cells that are not zero."""

    columns: NDArray[np.intp]
    values: Scores


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]

    @classmethod
    def of(cls, rows: Iterable[Sequence[str]], min_rows: int = 1) -> Self:
        counts = Counter(fact for facts in rows for fact in facts)
        kept = (fact for fact, count in counts.items() if count >= min_rows)
        return cls({fact: place for place, fact in enumerate(kept)})

    def __len__(self) -> int:
        return len(self.places)

    def row(self, facts: Sequence[str]) -> Row:
        columns = np.array([self.places[fact] for fact in facts if fact in self.places], np.intp)
        return Row(columns, np.ones(len(columns)))


def words(request: Request) -> list[str]:
    return list(dict.fromkeys(token.word for token in tokenize(request.text)))


def facts(request: Request) -> list[str]:
    """What was observed: the words, and the set of earlier apps, or that there were none."""
    earlier = (f"after:{app}" for app in dict.fromkeys(request.history or ("",)))
    return [*words(request), *earlier, *request.situation]


def sparse(rows: Sequence[Row], width: int) -> Any:
    from scipy.sparse import csr_matrix

    starts = np.cumsum([0, *(len(row.columns) for row in rows)])
    columns, values = (np.concatenate(cells) for cells in zip(*rows, strict=True))
    return csr_matrix((values, columns, starts), (len(rows), width), np.float32)


def softmax(scores: Scores) -> Scores:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Scores = odds / odds.sum(axis=-1, keepdims=True)
    return shares
