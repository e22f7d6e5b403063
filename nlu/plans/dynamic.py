"""Dynamic intentions: the nearest sqrt(N) of N known tasks, weighted by closeness."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..encoder import WIDTH, Vectors
from ..tasks import Task
from .jobs import Jobs, jobs_of
from .normalisation import lemmas

Bag = Mapping[str, float]
Rows = NDArray[np.intp]

_DECIMALS = 4
"""Beyond these, equal sentences may differ by rounding alone."""


@dataclass(frozen=True)
class Query:
    text: str
    vector: Vectors
    words: Bag
    """Its lemmas, enriched if the pipeline does that."""


class Member(NamedTuple):
    """One task of an intention."""

    task: Task
    jobs: Jobs
    closeness: float
    weight: float
    row: int


def joint_closeness(members: Sequence[Member], temperature: float) -> float:
    """That of one task with all their weight: several fairly close tasks are like a closer one."""
    closest = members[0]
    share = sum(member.weight for member in members) / closest.weight
    return closest.closeness + temperature * math.log(share)


@dataclass(frozen=True)
class Rarity:
    """Inverse document frequencies."""

    counts: Mapping[str, int]
    total: int

    @classmethod
    def among(cls, tasks: Sequence[Task]) -> Self:
        counts = Counter(word for task in tasks for word in set(lemmas(task.description)))
        return cls(counts, len(tasks))

    def weigh(self, words: Bag) -> dict[str, float]:
        """A vector of unit length. Unknown words count too, so that they make nothing close."""
        weighed = {
            word: count * (1 + math.log((1 + self.total) / (1 + self.counts.get(word, 0))))
            for word, count in words.items()
        }
        length = math.hypot(*weighed.values()) or 1.0
        return {word: value / length for word, value in weighed.items()}


@dataclass(frozen=True)
class TaskIndex:
    rarity: Rarity
    tasks: tuple[Task, ...] = ()
    jobs: tuple[Jobs, ...] = ()
    bags: tuple[Bag, ...] = ()
    vectors: Vectors = field(default_factory=lambda: np.empty((0, WIDTH), np.float32))
    postings: Mapping[str, tuple[Rows, NDArray[np.float64]]] = field(default_factory=dict)
    """For each word, the tasks that have it and its weight in each."""

    def adding(self, tasks: Sequence[Task], vectors: Vectors) -> "TaskIndex":
        bags = tuple(self.rarity.weigh(Counter(lemmas(task.description))) for task in tasks)
        found: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for row, bag in enumerate(bags, len(self.tasks)):
            for word, weight in bag.items():
                found[word][row] = weight
        postings = dict(self.postings)
        for word, more in found.items():
            rows, weights = postings.get(word, (np.empty(0, np.intp), np.empty(0)))
            postings[word] = np.append(rows, list(more)), np.append(weights, list(more.values()))
        return TaskIndex(
            self.rarity,
            (*self.tasks, *tasks),
            (*self.jobs, *(jobs_of(task.steps) for task in tasks)),
            self.bags + bags,
            np.concatenate([self.vectors, vectors]),
            postings,
        )

    def closeness(self, query: Query, encoder_share: float) -> NDArray[np.float64]:
        """To each task: a mix of the cosines of the sentence vectors and of the bags of words."""
        closeness = np.zeros(len(self.tasks))
        for word, weight in self.rarity.weigh(query.words).items():
            if word in self.postings:
                rows, weights = self.postings[word]
                closeness[rows] += (1 - encoder_share) * weight * weights
        if encoder_share:
            closeness += encoder_share * (self.vectors @ query.vector)
        return closeness

    def nearest(self, query: Query, encoder_share: float, temperature: float) -> list[Member]:
        """Closest first; of equally close tasks, the later."""
        if not self.tasks:
            return []
        closeness = self.closeness(query, encoder_share)
        distance = -closeness.round(_DECIMALS) - self._lateness
        count = math.ceil(math.sqrt(len(closeness)))
        rows = np.argpartition(distance, count - 1)[:count]
        rows = rows[np.argsort(distance[rows])]
        weights = np.exp((closeness[rows] - closeness[rows[0]]) / temperature)
        found = zip(rows.tolist(), closeness[rows].tolist(), weights.tolist(), strict=True)
        return [
            Member(self.tasks[row], self.jobs[row], near, weight, row)
            for row, near, weight in found
        ]

    @cached_property
    def _lateness(self) -> NDArray[np.float64]:
        return np.linspace(0, 0.5 / 10**_DECIMALS, len(self.tasks))
