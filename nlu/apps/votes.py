"""Moves from the generic model to the personal one as evidence grows: each past choice votes.

One correction is enough: it decides similar requests until the user's choices overrule it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .behaviour import Leaning
from .candidates import Generic
from .feature_matrix import Scores
from .precedents import Flags, Precedents
from .settings import Settings

_WORD_SHARPNESS = 3.5
_UNRELATED = 0.03
"""The weight of a choice made for unrelated words."""
_UNRELATED_TASTE = 0.75
"""The same among apps that do the same job, where words matter much less."""
_OTHER_LAST_APP = 0.06
_OTHER_TIME = 0.06
_HOURS = 2.5
_ONE_PERSON = 1.15
"""The most that all the choices for one person count for another: two people beat the default."""
_USE, _MOST_USES = 0.7, 12
"""What an app's use by hand or for another action is worth in votes, and all such uses."""
_MAX_HALVINGS = 20
_DRIFT = 10
"""A choice with no date is half the evidence after this many later ones of any sort."""
_CORRECTION_SHARE = 0.75
_REASONS = {
    "fit": "pattern",
    "corrections": "corrected",
    "last_app": "follows",
    "time": "time",
    "recency": "recent",
    "uses": "used",
}
_CONSIDERED = 20
"""Older corrections still vote, but no longer decide alone."""
_RELATED = 0.3
"""The least closeness at which a correction to another kind of app carries over."""
_AS_CLOSE = 0.15
_SAME_TIME_HOURS = 3


@dataclass(frozen=True)
class Votes:
    past: Precedents
    generic: Generic
    leaning: Leaning
    settings: Settings
    words: Scores
    situation: dict[str, Scores]
    """How well each past choice matches now, by the part that says so."""

    @classmethod
    def of(cls, past: Precedents, generic: Generic, leaning: Leaning, settings: Settings) -> Self:
        floor = np.where(past.alike | past.same_person, _UNRELATED_TASTE, _UNRELATED)
        words = floor + (1 - floor) * np.exp(_WORD_SHARPNESS * (past.closeness - 1))
        situation = {
            "last_app": np.where(past.same_last_app, 1.0, _OTHER_LAST_APP),
            "time": np.maximum(np.exp(-0.5 * (past.hours_apart / _HOURS) ** 2), _OTHER_TIME),
        }
        used = {part: match for part, match in situation.items() if part not in settings.without}
        return cls(past, generic, leaning, settings, words, used)

    def scores(self, without: str = "") -> Scores:
        """The generic scores, updated by the user's choices, last by those for this person."""
        prior, lift, worth = self.generic.prior, self.generic.lift, self.settings.generic_weight
        votes = self._count(~self.past.same_person, without) + self._other_uses(without)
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

    def _other_uses(self, without: str) -> Scores:
        """As votes. One use is no preference."""
        uses = self.leaning.uses * (without != "uses")
        votes: Scores = uses * min(_USE * max(uses.sum() - 1, 0), _MOST_USES) / (uses.sum() or 1)
        return votes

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
        person = self.past.person[rows] * ~self.past.same_person[rows]
        for each in np.unique(person[person > 0]):
            weights[person == each] *= min(_ONE_PERSON / weights[person == each].sum(), 1)
        votes = np.bincount(chosen, weights, apps).astype(float)
        # BPR knows the situation too, so it is left out along with any other part.
        tilted = votes * np.exp(self.settings.bpr_weight * self.leaning.fit * (not without))
        counted: Scores = tilted * votes.sum() / tilted.sum()
        return counted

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


def personal_ranking(
    past: Precedents, generic: Generic, leaning: Leaning, settings: Settings
) -> tuple[Scores, str]:
    """Each candidate's score, and why the best is best."""
    votes = Votes.of(past, generic, leaning, settings)
    scores = votes.scores()
    corrected = _standing_correction(past, settings.habit)
    if corrected is None:
        return scores, _reason(votes, int(scores.argmax()))
    since = past.app[np.flatnonzero(past.corrected & (past.app == corrected))[-1] :]
    is_habit = scores.argmax() == corrected and np.sum(since == corrected) > settings.habit
    scores = (1 - _CORRECTION_SHARE) * scores
    scores[corrected] += _CORRECTION_SHARE
    return scores, "habit" if is_habit else "corrected"


def _reason(votes: Votes, winner: int) -> str:
    """The part without which another app would have won."""
    for part, reason in _REASONS.items():
        if part == "last_app" and not votes.past.after_an_app:
            continue
        if votes.scores(without=part).argmax() != winner:
            return reason
    times = np.count_nonzero(votes.past.app == winner)
    if votes.generic.scores.argmax() != winner:
        return "habit" if times > 1 else "recent" if times else "words"
    return "habit" if times >= votes.settings.habit else votes.generic.reason


def _standing_correction(past: Precedents, habit: int) -> int | None:
    """The candidate that the latest correction bearing on this request asks for, if it stands."""
    for row in np.flatnonzero(past.corrected)[::-1][:_CONSIDERED]:
        if _bears(past, row, habit) and not _confined(past, row, habit):
            since = past.app[row:][_peers(past, row)[row:]][-2 * habit :]
            return int(past.app[row]) if np.mean(since == past.app[row]) > 0.5 else None
    return None


def _peers(past: Precedents, row: int) -> Flags:
    """The choices that are at least as much like the request as the correction is."""
    if past.same_person[row]:
        return past.same_person
    as_close: Flags = past.closeness >= past.closeness[row] - _AS_CLOSE
    return past.same_person | as_close


def _bears(past: Precedents, row: int, habit: int) -> bool:
    """It is about this person or this sort of request, or else nothing closer says otherwise."""
    if past.same_person[row]:
        return True
    if past.person[row]:
        return False
    contrary = past.app != past.app[row]
    closer = past.closeness > past.closeness[row] + _AS_CLOSE
    related = past.alike[row] or past.closeness[row] >= _RELATED
    return bool(related and (contrary & closer).sum() < habit)


def _confined(past: Precedents, row: int, habit: int) -> bool:
    """The user has gone back to an app that they know well, but in another situation than this.

    Without this, someone who uses one app by day and another by night would correct for ever.
    """
    here = past.same_last_app & (past.hours_apart <= _SAME_TIME_HOURS)
    scope = past.same_person if past.same_person[row] else np.ones_like(here)
    earlier = (scope & (past.app == past.app[row]))[:row]
    familiar = earlier.sum() >= habit or (earlier & past.corrected[:row]).any()
    return bool(familiar and not here[row] and (scope & here).any())
