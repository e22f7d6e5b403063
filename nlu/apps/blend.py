"""The default's generic model: several members score each app, and fitted weights blend them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..encoder import WIDTH, Encoder, Vectors
from .bpr import Bpr
from .choices import Choice, Request
from .feature_matrix import Columns, Row, Scores, softmax, words
from .mle import Mle
from .mlr import Regression

MEMBERS = {
    # name: (the part that switches it off, the weight that little data falls back to)
    "words": ("", 1.0),
    "rarity": ("", 0.0),
    "names": ("names", 2.0),
    "neighbours": ("neighbours", 0.0),
    "bpr": ("bpr", 0.0),
    "last app": ("history", 0.0),
    "earlier app": ("history", 0.0),
    "stays": ("history", 0.0),
    "follows": ("history", 0.0),
}
_FOLDS = 4
_PULL = 0.05
"""The penalty on a weight's distance from its fallback."""
_FLOOR = 1e-3
_WORDS_BESIDE_EMBEDDING = 0.9
_LETTERS = 4
_APPS_SLACK = 2.0
_STAYS_SLACK = 10.0
_NEIGHBOUR_SHARPNESS = 14


@dataclass(frozen=True)
class Wording:
    """What the words and the embedding of a request say about its app."""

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


@dataclass(frozen=True)
class Members:
    """Each score has a place for each of the blend's apps, with examples here or not."""

    wording: Wording
    bpr: Bpr
    shares: Scores
    follows: Scores
    """How much likelier each app (column) is on leaving another (row), as a logarithm."""

    @classmethod
    def fit(cls, choices: Sequence[Choice], vectors: Vectors, apps: list[str]) -> Self:
        counts = np.bincount([apps.index(choice.app) for choice in choices], minlength=len(apps))
        moves = np.full((len(apps), len(apps)), 0.5)
        for choice in choices:
            last = choice.request.last_app
            if last in apps and last != choice.app:
                moves[apps.index(last), apps.index(choice.app)] += 1
        follows = np.log(moves / moves.mean(axis=1, keepdims=True)) * (1 - np.eye(len(apps)))
        shares = np.maximum(counts, 0.5) / len(choices)
        return cls(Wording.fit(choices, vectors, apps), Bpr.fit(choices), shares, follows)

    def scores(self, request: Request, vector: Vectors, apps: list[str], names: Vectors) -> Scores:
        """A row for each app, a column for each of MEMBERS."""
        row = self.wording.row(request, vector)
        last = np.array([app == request.last_app for app in apps], float)
        latent = dict(zip(self.bpr.apps, self.bpr.scores(request), strict=True))
        columns = (
            np.log(softmax(self.wording.apps.log_odds(row)) + _FLOOR * self.shares),
            -np.log(self.shares),
            names @ vector,
            np.log(self.wording.votes(vector, len(apps)) + 0.01),
            [latent.get(app, 0.0) for app in apps],
            last,
            [app in request.history for app in apps],
            last * np.diff(self.wording.stays.log_odds(row)),
            last @ self.follows,
        )
        return np.array(columns, float).T


@dataclass(frozen=True)
class Blend:
    apps: list[str]
    names: Vectors
    """The embedding of each app's name, which says something of it even with few examples."""
    members: Members
    weights: Scores

    @classmethod
    def fit(cls, choices: Sequence[Choice], encoder: Encoder, without: Collection[str]) -> Self:
        apps = Mle.fit(choices).apps
        names = encoder.encode([_spaced(app) for app in apps])
        vectors = encoder.encode([choice.request.text for choice in choices])
        if "embeddings" in without:
            vectors, names = vectors * 0, names * 0
        used = np.array([part not in without for part, _ in MEMBERS.values()])
        scores = _held_out_scores(choices, vectors, apps, names)
        weights = _fit_weights(scores, [apps.index(choice.app) for choice in choices], used)
        return cls(apps, names, Members.fit(choices, vectors, apps), weights)

    def probabilities(self, request: Request, vector: Vectors) -> Scores:
        return softmax(self.members.scores(request, vector, self.apps, self.names) @ self.weights)


def _held_out_scores(
    choices: Sequence[Choice], vectors: Vectors, apps: list[str], names: Vectors
) -> Scores:
    """Each choice as scored by members that never saw it. Folds are runs, to keep dialogs whole."""
    scores = []
    for fold in np.array_split(np.arange(len(choices)), min(_FOLDS, len(choices))):
        rest = np.setdiff1d(np.arange(len(choices)), fold)
        members = Members.fit([choices[row] for row in rest], vectors[rest], apps)
        scores += [members.scores(choices[row].request, vectors[row], apps, names) for row in fold]
    return np.array(scores)


def _fit_weights(scores: Scores, labels: list[int], used: Scores) -> Scores:
    """The likeliest weights. None is negative: a member may be useless, but never perverse."""
    from scipy.optimize import minimize

    fallback = np.array([weight for _, weight in MEMBERS.values()]) * used
    right = (np.arange(len(labels)), labels)

    def loss(weights: Scores) -> tuple[float, Scores]:
        shares, distance = softmax(scores @ weights), weights - fallback
        gradient = np.einsum("ra,ram->m", shares, scores) - scores[right].sum(axis=0)
        cost = -np.log(shares[right] + 1e-300).sum() + _PULL * distance @ distance
        return float(cost), gradient + 2 * _PULL * distance

    bounds = [(0, None if use else 0) for use in used]
    weights: Scores = minimize(loss, fallback, jac=True, bounds=bounds).x
    return weights


def _spaced(name: str) -> str:
    """RentalCars and food_delivery as words."""
    spaced = "".join(f" {letter}" if letter.isupper() else letter for letter in name)
    return spaced.replace("_", " ")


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
