"""Static intentions: k-means clusters of the known tasks, with k from the gap statistic."""

import warnings
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..seed import seed
from ..tasks import Task
from .dynamic import Bag, Query, Rows, TaskIndex
from .multlab import vectorised
from .normalisation import lemmas

MAX_CLUSTERS = 10
_REFERENCES = 5
_DIMENSIONS = 32
_STARTS = 20
"""From one start, k-means often ends in a poor split, and rounding decides when."""


@dataclass(frozen=True)
class Clusters:
    labels: Rows
    """The cluster of each task."""
    squares: NDArray[np.float64]
    """The squared length of each centre, over descriptions: all that a request can match."""

    @classmethod
    def fit(cls, index: TaskIndex, extras: Collection[str]) -> Self:
        bags = zip(index.tasks, index.bags, strict=True)
        features = [{**bag, **_later_features(task, index, extras)} for task, bag in bags]
        labels = np.unique(cluster(_projected(vectorised(features)[1])), return_inverse=True)[1]
        words = vectorised(index.bags)[1]
        centres = (words[labels == label].mean(axis=0) for label in range(labels.max() + 1))
        return cls(labels, np.array([np.square(centre).sum() for centre in centres]))

    def nearest(self, query: Query, index: TaskIndex) -> int:
        """The cluster whose centre is nearest to the query's bag of words."""
        products = np.bincount(self.labels, index.closeness(query, 0)) / np.bincount(self.labels)
        return int(np.argmax(2 * products - self.squares))


def cluster(points: NDArray[np.float64]) -> Rows:
    """The labels for the least k whose gap is within one standard error of the next k's."""
    random = np.random.default_rng(seed())
    box = points.min(axis=0), points.max(axis=0)
    references = random.uniform(*box, size=(_REFERENCES, *points.shape))
    best, best_gap = np.zeros(len(points), np.intp), -np.inf
    for k in range(1, min(MAX_CLUSTERS, len(points) - 1) + 1):
        labels, spread = _k_means(points, k, _STARTS)
        expected = np.array([_k_means(reference, k, 1)[1] for reference in references])
        gap = expected.mean() - spread
        if best_gap >= gap - expected.std() * np.sqrt(1 + 1 / _REFERENCES):
            break
        best, best_gap = labels, gap
    return best


def _k_means(points: NDArray[np.float64], k: int, starts: int) -> tuple[Rows, float]:
    """The labels, and the logarithm of the spread within clusters."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning

    with warnings.catch_warnings():
        # Repeated tasks may leave fewer distinct points than clusters.
        warnings.simplefilter("ignore", ConvergenceWarning)
        fitted = KMeans(k, n_init=starts, random_state=seed()).fit(points)
    return fitted.labels_, float(np.log(fitted.inertia_ + 1e-9))


def _projected(matrix: Any) -> NDArray[np.float64]:
    """On the main axes: a uniform reference over thousands of sparse words resembles nothing."""
    from sklearn.utils.extmath import randomized_svd

    dimensions = min(_DIMENSIONS, *matrix.shape)
    axes, lengths, _ = randomized_svd(matrix, dimensions, random_state=seed())
    return np.asarray(axes * lengths)


def _later_features(task: Task, index: TaskIndex, extras: Collection[str]) -> Bag:
    """The paper's post-initiate features: what was said and opened after the goal was stated."""
    features: dict[str, float] = {}
    if "utterances" in extras:
        said = Counter(word for step in task.steps for word in lemmas(step.said))
        features |= {f"said {word}": value for word, value in index.rarity.weigh(said).items()}
    if "apps" in extras:
        features |= {f"app {app}": len(task.apps) ** -0.5 for app in task.apps}
    return features
