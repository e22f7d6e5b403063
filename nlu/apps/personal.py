"""The default's personal ranking, and the true reason for its winner."""

import numpy as np

from .corrections import standing_correction
from .feature_matrix import Scores
from .habits import Precedents
from .settings import Settings
from .votes import Votes

_CORRECTION_SHARE = 0.75
_REASONS = {"corrections": "corrected", "last_app": "follows", "time": "time", "recency": "recent"}


def generic_reason(prior: Scores, scores: Scores) -> str:
    return "default" if scores.argmax() == prior.argmax() else "words"


def personal_ranking(
    past: Precedents, prior: Scores, lift: Scores, settings: Settings
) -> tuple[Scores, str]:
    """Each candidate's score, and why the best is best."""
    votes = Votes.of(past, settings)
    scores = votes.usual(prior) * lift
    scores /= scores.sum()
    corrected = standing_correction(past, settings.habit)
    if corrected is not None:
        own = np.count_nonzero((past.app == corrected) & ~past.corrected)
        by_habit = scores.argmax() == corrected and own >= 2 * settings.habit
        scores *= 1 - _CORRECTION_SHARE
        scores[corrected] += _CORRECTION_SHARE
        if not by_habit:
            return scores, "corrected"
    return scores, _reason(votes, prior, lift, int(scores.argmax()))


def _reason(votes: Votes, prior: Scores, lift: Scores, winner: int) -> str:
    """The part without which another app would have won."""
    for part, reason in _REASONS.items():
        if (votes.usual(prior, without=[part]) * lift).argmax() != winner:
            return reason
    times = np.count_nonzero(votes.past.app == winner)
    if (prior * lift).argmax() != winner:
        return "habit" if times > 1 else "recent" if times else "words"
    is_usual = times >= votes.settings.habit and votes.usual(prior).argmax() == winner
    return "habit" if is_usual else generic_reason(prior, prior * lift)
