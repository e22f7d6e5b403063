"""The default's personal ranking, and the true reason for its winner."""

import numpy as np

from .candidates import Generic
from .corrections import standing_correction
from .feature_matrix import Scores
from .habits import Precedents
from .settings import Settings
from .votes import Votes

_CORRECTION_SHARE = 0.75
_REASONS = {"corrections": "corrected", "last_app": "follows", "time": "time", "recency": "recent"}


def personal_ranking(past: Precedents, generic: Generic, settings: Settings) -> tuple[Scores, str]:
    """Each candidate's score, and why the best is best."""
    votes = Votes.of(past, generic, settings)
    scores = votes.scores()
    corrected = standing_correction(past, settings.habit)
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
