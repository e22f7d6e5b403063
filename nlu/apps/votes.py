"""Moves from the generic model to the personal one as evidence grows: each past choice votes."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .candidates import Generic
from .feature_matrix import Scores
from .habits import Flags, Precedents
from .settings import Settings

_WORD_SHARPNESS = 3.5
_UNRELATED = 0.03
"""The weight of a choice made for unrelated words."""
_UNRELATED_TASTE = 0.75
"""The same among apps that do the same job, where words matter much less."""
_OTHER_LAST_APP = 0.06
_OTHER_TIME = 0.06
_HOURS = 2.5
_MAX_HALVINGS = 20
_DRIFT = 10
"""A choice with no date is half the evidence after this many later ones of any sort."""


@dataclass(frozen=True)
class Votes:
    past: Precedents
    generic: Generic
    settings: Settings
    words: Scores
    situation: dict[str, Scores]
    """How well each past choice matches now, by the part that says so."""

    @classmethod
    def of(cls, past: Precedents, generic: Generic, settings: Settings) -> Self:
        floor = np.where(past.alike | past.same_person, _UNRELATED_TASTE, _UNRELATED)
        words = floor + (1 - floor) * np.exp(_WORD_SHARPNESS * (past.closeness - 1))
        situation = {
            "last_app": np.where(past.same_last_app, 1.0, _OTHER_LAST_APP),
            "time": np.maximum(np.exp(-0.5 * (past.hours_apart / _HOURS) ** 2), _OTHER_TIME),
        }
        used = {part: match for part, match in situation.items() if part not in settings.without}
        return cls(past, generic, settings, words, used)

    def scores(self, without: str = "") -> Scores:
        """The generic scores, updated by the user's choices, last by those for this person."""
        prior, lift, worth = self.generic.prior, self.generic.lift, self.settings.generic_weight
        votes = self._count(~self.past.same_person, without)
        if self.generic.measured:
            # Measured shares are evidence too, so votes only scale them: observed over expected.
            slack = 2 * worth / len(prior)
            usual = prior * (votes + slack) / (prior * votes.sum() + slack)
        else:
            usual = votes + worth * prior
            lift = lift ** (worth / (worth + len(self.words)))
        scores = (self._count(self.past.same_person, without) + worth * usual / usual.sum()) * lift
        shares: Scores = scores / scores.sum()
        return shares

    def _count(self, rows: Flags, without: str) -> Scores:
        apps = len(self.generic.prior)
        if not rows.any():
            return np.zeros(apps)
        chosen, weights, match = self.past.app[rows], self.words[rows], self._match(rows, without)
        if self._uses_recency(without):
            weights /= 1 + np.arange(len(chosen))[::-1] * ~self.past.dated[rows] / _DRIFT
        # One choice is no pattern, so each app's best match gains nothing from its situation.
        pattern = np.ones(len(chosen), bool)
        for app in np.flatnonzero(np.bincount(chosen)):
            pattern[np.argmax(match * (chosen == app))] = False
        if pattern.any():
            # The situation shifts weight between choices; it doesn't make them less evidence.
            usual_match = (match * weights) @ pattern / (weights @ pattern)
            weights = np.where(pattern, weights * match / usual_match, weights)
        if without != "corrections":
            weights[self.past.corrected[rows]] *= self.settings.correction_weight
        return np.bincount(chosen, weights, apps).astype(float)

    def _match(self, rows: Flags, without: str) -> Scores:
        match = np.ones(np.count_nonzero(rows))
        for part, matches in self.situation.items():
            if part != without:
                match *= matches[rows]
        if self._uses_recency(without):
            # Only choices like it age a choice, so a habit for a rare situation lasts.
            likeness = match * self.words[rows]
            later = np.cumsum((likeness * self.past.dated[rows])[::-1])[::-1] / likeness.max()
            match *= np.exp2(-np.minimum(later / self.settings.recency, _MAX_HALVINGS))
        return match

    def _uses_recency(self, without: str) -> bool:
        return "recency" not in (without, *self.settings.without)
