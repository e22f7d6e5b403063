"""Scores AppPrediction on labelled rows, by the paper's two measures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from statistics import fmean

from ...nlu.apps.prediction import AppPrediction
from ...nlu.apps.settings import Settings
from ...nlu.encoder import Encoder
from ...nlu.parse import Context, InstalledApp
from ...nlu.tasks import Step, Task
from ...nlu.training_data import TrainingData
from .rows import Row

ACTION = "serve"
"""Rows name no action, so every app is a candidate for each."""
_NO_TIME = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Score:
    rows: int
    accuracy: float
    mean_average_precision: float
    """Both in percent."""


def train_generic(train: Sequence[Row], settings: Settings, encoder: Encoder) -> AppPrediction:
    tasks = tuple(task for row in train for task in _tasks(row))
    return AppPrediction.train(TrainingData(tasks=tasks), settings, encoder)


def predict(generic: AppPrediction, train: Sequence[Row], test: Sequence[Row]) -> list[list[str]]:
    """Every app, ranked for each test row by a model that has learned its user's training rows."""
    names = dict.fromkeys(app for row in train for app in row.apps)
    apps = {name: InstalledApp(name, name, does=frozenset({ACTION})) for name in names}
    own: dict[str, list[Task]] = defaultdict(list)
    for row in train:
        if row.user is not None:
            own[str(row.user)] += _tasks(row)
    users = {str(row.user) for row in test if row.user is not None}
    personal = {user: generic.having_learned(own[user]).refitted() for user in users}
    rankings = []
    for row in test:
        context = Context(row.at or _NO_TIME, apps=apps, history=row.history)
        ranked = personal.get(str(row.user), generic).rank(row.text, ACTION, context)
        rankings.append([app.package for app in ranked])
    return rankings


def score(
    test: Sequence[Row], rankings: Sequence[Sequence[str]], opens: bool = False
) -> Score | None:
    """Over the labelled rows, or only those that state a new intent. None if there are none."""
    pairs = [
        (set(row.apps), ranking)
        for row, ranking in zip(test, rankings, strict=True)
        if row.apps and (row.opens or not opens)
    ]
    if not pairs:
        return None
    return Score(
        len(pairs),
        100 * fmean(ranking[0] in right for right, ranking in pairs),
        100 * fmean(_average_precision(right, ranking) for right, ranking in pairs),
    )


def _average_precision(right: set[str], ranking: Sequence[str]) -> float:
    ranks = [rank for rank, app in enumerate(ranking, 1) if app in right]
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(right)


def _tasks(row: Row) -> Iterator[Task]:
    for app in row.apps:
        yield Task(row.text, (Step(app, ACTION, row.text),), "request", row.history, row.at)
