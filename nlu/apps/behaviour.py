"""The paper's personalized model: BPR over all that this user does, by voice and by hand.

One matrix holds every action's rows and the phone's usage, so an app that was never asked for can
still be the likeliest. It is refitted in the background, and the same rows give the same factors.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from ..tasks import Task
from .bpr import Bpr
from .candidates import Candidates
from .choices import Choice, Request, choices_in
from .feature_matrix import Scores

_ROWS = 1000
"""How many requests count, and how many episodes."""
_UPDATES = 6000
_EPOCHS = (60, 300)
"""Few rows need more passes: about `_UPDATES` rows are visited, within these bounds."""
_WORTH_A_FIT = 0.03
"""New tasks for each row, before the factors are fitted again. The counts are always current."""
_HOURS = 4
_PATTERN = 3
_MAX_FIT = 1.5
"""BPR learns a stray choice by heart, so an app needs a few rows, and its say is bounded."""
_HALF_TRUSTED = 30
"""With so many rows in all, it has half its say."""
_OPENED_FOR = 180
"""Seconds. An app that is used about this near to a request for it was opened by Helpr."""


class Leaning(NamedTuple):
    """What the model makes of one request. Each array has a place for each candidate."""

    uses: Scores
    """Its share of the uses that were neither for this action nor for one person, as BPR expects
    them after these apps and at this hour."""
    fit: Scores
    """How well it goes with the words, the earlier apps and the hour, as log odds about 0."""


@dataclass(frozen=True)
class Behaviour:
    requests: tuple[Task, ...] = ()
    episodes: tuple[Task, ...] = ()
    model: Bpr | None = None
    uses: Mapping[str, Counter[str]] = field(default_factory=dict)
    """By app and then action, the rows that were for no one person. Usage has no action."""
    rows: Counter[str] = field(default_factory=Counter)
    is_stale: bool = False
    unfitted: int = 0
    """How many tasks have come since the model was fitted."""

    def adding(self, tasks: Sequence[Task]) -> "Behaviour":
        """The model stays as it is until it is refitted."""
        requests = tuple(each for each in tasks if each.source == "request" and each.apps)
        episodes = tuple(each for each in tasks if each.source == "usage")
        if not (requests or episodes):
            return self
        unfitted = self.unfitted + len(requests) + len(episodes)
        requests, episodes = (
            (self.requests + requests)[-_ROWS:],
            (self.episodes + episodes)[-_ROWS:],
        )
        return replace(self, requests=requests, episodes=episodes, is_stale=True, unfitted=unfitted)

    def refitted(self, rivals: Sequence[frozenset[str]]) -> "Behaviour":
        """`rivals` are the apps that can do each action. It takes two in use to fit a model."""
        if not self.is_stale:
            return self
        rows = [*self._by_hand(), *(row for task in self.requests for row in choices_in(task))]
        uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for action, choice in rows:
            uses[choice.app][action] += not choice.request.person
        by_app = Counter(choice.app for _, choice in rows)
        new = replace(self, uses=dict(uses), rows=by_app, is_stale=False)
        if not any(len(uses.keys() & apps) > 1 for apps in rivals or [frozenset(uses)]):
            return replace(new, model=None)
        if self.model and self.unfitted < _WORTH_A_FIT * len(rows):
            return new
        choices = [replace(it, request=_situated(it.request, action)) for action, it in rows]
        model = Bpr.fit(choices, int(np.clip(_UPDATES / len(rows), *_EPOCHS)))
        return replace(new, model=model, unfitted=0)

    def leaning(self, request: Request, action: str, candidates: Candidates) -> Leaning:
        counts = (self.uses.get(app, Counter()) for app in candidates.packages)
        uses = np.array([each.total() - each[action] for each in counts]) * candidates.peers
        # What is done by hand has no words and no action, so only the moment can speak for it.
        moment = _situated(Request("", request.history, request.at), "")
        odds = uses * np.exp(self._fit(moment, candidates)) if uses.any() else uses
        shared = odds * uses.sum() / (odds.sum() or 1)
        return Leaning(shared, self._fit(_situated(request, action), candidates))

    def _fit(self, request: Request, candidates: Candidates) -> Scores:
        if self.model is None:
            return np.zeros(len(candidates.apps))
        scores = zip(self.model.apps, self.model.scores(request), strict=True)
        by_app = {app: score for app, score in scores if self.rows[app] >= _PATTERN}
        fit = np.array([by_app.get(app, np.nan) for app in candidates.packages])
        known = np.isfinite(fit)
        centred = np.where(known, fit - fit[known].sum() / max(known.sum(), 1), 0)
        trust = self.rows.total() / (self.rows.total() + _HALF_TRUSTED)
        bounded: Scores = trust * np.clip(centred, -_MAX_FIT, _MAX_FIT)
        return bounded

    def _by_hand(self) -> Iterator[tuple[str, Choice]]:
        asked = {(task.apps[0], _period(task) + by) for task in self.requests for by in (-1, 0, 1)}
        for task in self.episodes:
            # A request that follows no app is not thereby like the start of an episode.
            rows = choices_in(replace(task, history=(task.source,)))
            yield from (it for it in rows if not task.at or (it[1].app, _period(task)) not in asked)


def _period(task: Task) -> int:
    return int(task.at.timestamp() // _OPENED_FOR) if task.at else 0


def _situated(request: Request, action: str) -> Request:
    hour = f"{request.at.hour // _HOURS}" if request.at else ""
    facts = {"action": action, "hour": hour, "person": request.person}
    return replace(request, situation=tuple(f"{k}:{v}" for k, v in facts.items() if v))
