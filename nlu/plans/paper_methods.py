"""The paper's four methods: a dynamic or static intention, realized by REPSEQ or MULTLAB."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from ..component import State
from .dynamic import Member, Query, TaskIndex
from .jobs import Jobs
from .multlab import MultiLabel
from .repseq import representative
from .settings import RealizationSettings
from .static import Clusters


@dataclass(frozen=True)
class PaperMethod:
    index: TaskIndex
    settings: RealizationSettings
    clusters: Clusters | None
    """None for dynamic intentions."""
    _classifiers: dict[int, MultiLabel] = field(default_factory=dict)
    """Each cluster's, trained when first needed."""

    @classmethod
    def fit(cls, index: TaskIndex, settings: RealizationSettings) -> Self:
        static = settings.method.startswith("static") and index.tasks
        return cls(index, settings, Clusters.fit(index, settings.cluster_on) if static else None)

    def state(self) -> State:
        return vars(self.clusters) if self.clusters else {}

    @classmethod
    def restore(cls, state: State, index: TaskIndex, settings: RealizationSettings) -> Self:
        clusters = Clusters(state["labels"], state["squares"]) if "labels" in state else None
        return cls(index, settings, clusters)

    def realize(self, query: Query, neighbours: Sequence[Member]) -> Jobs:
        """The jobs for a query. It picks its own members, as the paper has no sentence encoder."""
        if self.clusters:
            return self._static(query, self.clusters)
        members = self.index.nearest(query, 0, self.settings.temperature)
        if self.settings.method.endswith("repseq"):
            return representative((member.jobs, member.weight) for member in members)
        classifier = self._classifier([member.row for member in members])
        return classifier.predict(self.index.rarity.weigh(query.words))

    def _static(self, query: Query, clusters: Clusters) -> Jobs:
        label = clusters.nearest(query, self.index)
        rows = np.flatnonzero(clusters.labels == label).tolist()
        if self.settings.method.endswith("repseq"):
            return representative((self.index.jobs[row], 1.0) for row in rows)
        if label not in self._classifiers:
            self._classifiers[label] = self._classifier(rows)
        return self._classifiers[label].predict(self.index.rarity.weigh(query.words))

    def _classifier(self, rows: Sequence[int]) -> MultiLabel:
        bags, jobs = self.index.bags, self.index.jobs
        return MultiLabel.fit([bags[row] for row in rows], [jobs[row] for row in rows])
