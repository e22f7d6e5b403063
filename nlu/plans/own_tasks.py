"""Finds the user's few routines and plans under other words.

"Off to the office" shares no word with "heading to work". But the two have the same neighbours
among the shipped tasks, and query enrichment takes "office" to "work".
"""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from ..encoder import Encoder, Vectors
from ..english.announcing import are_opposed
from ..tasks import Task
from ..tokens import plain
from .corpus import goal_of
from .dynamic import Member, Query, TaskIndex
from .normalisation import lemmas
from .settings import RealizationSettings

Intention = Mapping[Hashable, float]
"""Each shipped goal's share of a sentence's neighbours."""

_ODDS = np.array([[8.0, 1.5, 1.5, 2.8, -6.2], [0.0, 4.0, 7.0, 1.0, -6.8]])
"""Log odds from shared neighbours, a key word among the enriched ones, and the cosines with the
name and the steps. The better row counts: the second serves what no shipped task is about."""
_ITS_HOUR = 2.0
"""What the hour adds. At bedtime, "okay goodnight" is more than small talk."""
_KEY_WORD = 0.9
_LATEST = 200
"""How many differently worded tasks are looked through."""


class Found(NamedTuple):
    task: Task
    closeness: float
    """That of a shipped task which is as likely to be meant."""


@dataclass(frozen=True)
class _Known:
    task: Task
    name: Vectors
    steps: Vectors
    """What its steps were asked with, as one vector."""
    key_words: tuple[str, ...]
    """The rarest of its name."""
    intention: Intention


@dataclass(frozen=True)
class OwnTasks:
    settings: RealizationSettings
    generic: TaskIndex
    by_wording: Mapping[str, _Known] = field(default_factory=dict)

    def adding(self, tasks: Sequence[Task], encoder: Encoder) -> "OwnTasks":
        """A task replaces an earlier one in the same words."""
        known = dict(self.by_wording)
        latest = {plain(task.description): task for task in tasks}
        for wording, task in list(latest.items())[-_LATEST:]:
            known.pop(wording, None)
            known[wording] = self._studied(task, encoder)
        return replace(self, by_wording=dict(list(known.items())[-_LATEST:]))

    def likeliest(self, query: Query, neighbours: Sequence[Member], now: datetime) -> Found | None:
        """`neighbours` are the query's among the shipped tasks."""
        if "neighbours" in self.settings.without:
            return None
        intention, latest_first = _intention(neighbours), reversed(list(self.by_wording.values()))
        found = (Found(it.task, self._closeness(query, intention, it, now)) for it in latest_first)
        ranked = sorted(found, key=lambda each: -each.closeness)
        return next((it for it in ranked if not are_opposed(it.task.description, query.text)), None)

    def _closeness(self, query: Query, intention: Intention, known: _Known, now: datetime) -> float:
        shared = sum(math.sqrt(v * intention.get(goal, 0)) for goal, v in known.intention.items())
        echo = max((min(query.words.get(word, 0), 1) for word in known.key_words), default=0)
        evidence = (shared, echo, known.name @ query.vector, known.steps @ query.vector, 1)
        odds = float(np.max(_ODDS @ evidence)) + _ITS_HOUR * _is_its_hour(known.task, now)
        return self.settings.even_closeness + odds / self.settings.confidence_slope

    def _studied(self, task: Task, encoder: Encoder) -> _Known:
        said = [step.said for step in task.steps if step.said] or [task.description]
        name, *steps = encoder.encode([task.description, *said])
        query = Query(task.description, name, Counter(lemmas(task.description)))
        weights = self.generic.rarity.weigh(query.words)
        words = tuple(it for it in weights if weights[it] >= _KEY_WORD * max(weights.values()))
        near = self.generic.nearest(query, self.settings.encoder_share, self.settings.temperature)
        together = np.sum(steps, axis=0)
        return _Known(task, name, together / np.linalg.norm(together), words, _intention(near))


def _is_its_hour(task: Task, now: datetime) -> bool:
    """A routine is mostly made just after its steps were done, so that is its time of day."""
    if task.source != "routine" or not task.at:
        return False
    day, hour = timedelta(days=1), timedelta(hours=1)
    return now - task.at > hour and (now - task.at + hour) % day <= 2 * hour


def _intention(neighbours: Sequence[Member]) -> Intention:
    shares: dict[Hashable, float] = {}
    total = sum(each.weight for each in neighbours)
    for each in neighbours:
        goal = goal_of(each.task) or each.jobs
        shares[goal] = shares.get(goal, 0) + each.weight / total
    return shares
