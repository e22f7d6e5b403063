"""Moves from the generic model to the personal one as evidence grows: each past choice votes."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import numpy as np

from .feature_matrix import Scores
from .habits import Flags, Precedents
from .settings import Settings

_WORD_SHARPNESS = 3.0
_UNRELATED = 0.03
"""The weight of a choice made for unrelated words."""
_UNRELATED_TASTE = 0.5
"""The same among apps that do the same job, where words matter much less."""
_OTHER_LAST_APP = 0.15
_OTHER_TIME = 0.15
_HOURS = 2.5


@dataclass(frozen=True)
class Votes:
    past: Precedents
    settings: Settings
    words: Scores
    situation: dict[str, Scores]
    """How well each past choice matches now, by the part that says so."""

    @classmethod
    def of(cls, past: Precedents, settings: Settings) -> Self:
        floor = np.where(past.alike | past.same_person, _UNRELATED_TASTE, _UNRELATED)
        words = floor + (1 - floor) * np.exp(_WORD_SHARPNESS * (past.closeness - 1))
        situation = {
            "last_app": np.where(past.same_last_app, 1.0, _OTHER_LAST_APP),
            "time": _OTHER_TIME + np.exp(-0.5 * (past.hours_apart / _HOURS) ** 2),
        }
        return cls(past, settings, words, situation)

    def usual(self, prior: Scores, without: Collection[str] = ()) -> Scores:
        """The prior, updated by all of the user's choices, then by those for the same person."""
        without = {*self.settings.without, *without}
        for rows in (np.ones_like(self.past.same_person), self.past.same_person):
            if rows.any():
                votes = self._count(rows, len(prior), without)
                worth = self.settings.generic_weight
                prior = (votes + worth * prior) / (votes.sum() + worth)
        return prior

    def _count(self, rows: Flags, apps: int, without: Collection[str]) -> Scores:
        chosen, weights = self.past.app[rows], self.words[rows]
        match = np.ones(len(chosen))
        for part in self.situation.keys() - set(without):
            match *= self.situation[part][rows]
        if "recency" not in without:
            match /= 1 + np.arange(len(chosen))[::-1] / self.settings.recency
        # One choice of an app is no pattern, however well its situation matches.
        repeated = np.bincount(chosen)[chosen] > 1
        if repeated.any():
            # The situation shifts weight between choices; it doesn't make them less evidence.
            usual_match = np.average(match[repeated], weights=weights[repeated])
            weights = np.where(repeated, weights * match / usual_match, weights)
        if "corrections" not in without:
            weights[self.past.corrected[rows]] *= self.settings.correction_weight
        return np.bincount(chosen, weights, apps).astype(float)
