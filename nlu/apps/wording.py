"""What the wording of a request says about its app, from its words and its embedding."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..encoder import WIDTH, Vectors
from .choices import Choice, Request
from .feature_matrix import Columns, Row, Scores, softmax, words
from .mlr import Regression

_WORDS_BESIDE_EMBEDDING = 0.9
_LETTERS = 4
_APPS_SLACK = 2.0
_STAYS_SLACK = 10.0
_NEIGHBOUR_SHARPNESS = 14


@dataclass(frozen=True)
class Wording:
    columns: Columns
    rarity: Scores
    """Each word's inverse document frequency."""
    apps: Regression
    stays: Regression
    """Whether a request carries on in the last app ("yes, that one") or moves to another."""
    examples: Vectors
    labels: NDArray[np.intp]

    @classmethod
    def fit(cls, choices: Sequence[Choice], vectors: Vectors, apps: list[str]) -> Self:
        said = [_pieces(choice.request) for choice in choices]
        columns = Columns.of(said, min_rows=2)
        found = [columns.row(each).columns for each in said]
        rarity = 1 + np.log(len(choices) / np.bincount(np.concatenate(found)))
        rows = [_row(each, rarity, vector) for each, vector in zip(found, vectors, strict=True)]
        width = WIDTH + len(columns)
        labels = [apps.index(choice.app) for choice in choices]
        later = [place for place, choice in enumerate(choices) if choice.request.history]
        stayed = [int(choices[place].app == choices[place].request.last_app) for place in later]
        return cls(
            columns,
            rarity,
            Regression.fit(rows, labels, (width, len(apps)), _APPS_SLACK),
            Regression.fit([rows[place] for place in later], stayed, (width, 2), _STAYS_SLACK),
            vectors,
            np.array(labels),
        )

    def row(self, request: Request, vector: Vectors) -> Row:
        return _row(self.columns.row(_pieces(request)).columns, self.rarity, vector)

    def votes(self, vector: Vectors, apps: int) -> Scores:
        """Each app's share of the examples, the nearest counting most."""
        closeness = softmax(_NEIGHBOUR_SHARPNESS * (self.examples @ vector))
        return np.bincount(self.labels, closeness, apps).astype(float)


def _pieces(request: Request) -> list[str]:
    """The words, the first and last again, and runs of letters, which survive a misheard word."""
    said = words(request)
    ends = [f"^{said[0]}", f"{said[-1]}$"] if said else []
    padded = [f"<{word}>" for word in said]
    runs = (
        f"~{word[at : at + _LETTERS]}" for word in padded for at in range(len(word) - _LETTERS + 1)
    )
    return [*said, *ends, *dict.fromkeys(runs)]


def _row(columns: NDArray[np.intp], rarity: Scores, vector: Vectors) -> Row:
    weights = _WORDS_BESIDE_EMBEDDING * rarity[columns] / (np.linalg.norm(rarity[columns]) or 1)
    return Row(np.concatenate([np.arange(WIDTH), WIDTH + columns]), np.append(vector, weights))
