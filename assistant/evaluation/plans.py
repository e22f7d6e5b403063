"""Scores the planning components on labelled rows: the paper's F1, and two measures of order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from statistics import fmean

from rapidfuzz.distance import Indel

from ...nlu.encoder import Encoder
from ...nlu.parse import Context, InstalledApp
from ...nlu.pipeline import Pipeline
from ...nlu.plans.jobs import overlap
from ...nlu.plans.query_enrichment import EnrichmentSettings, QueryEnrichment
from ...nlu.plans.realization import IntentionRealization
from ...nlu.plans.settings import RealizationSettings
from ...nlu.tasks import Step, Task
from ...nlu.training_data import TrainingData
from .rows import Row


@dataclass(frozen=True)
class Score:
    """Means over rows, in percent."""

    rows: int
    f1: float
    ordered_f1: float
    """F1 that counts only the longest run of right apps in the right order, gaps allowed."""
    exact: float


def train_planner(
    data: TrainingData,
    enrichment: EnrichmentSettings,
    realization: RealizationSettings,
    encoder: Encoder,
) -> Pipeline:
    enricher = QueryEnrichment.train(data, enrichment, encoder)
    return Pipeline((enricher, IntentionRealization.train(data, realization, encoder)))


def always_answering(settings: RealizationSettings) -> RealizationSettings:
    """Every test row is a task, so declining to plan could only lose."""
    return replace(settings, min_closeness=-1.0, readings=1)


def as_tasks(rows: Iterable[Row], source: str = "starter") -> tuple[Task, ...]:
    return tuple(Task(row.text, tuple(map(Step, row.apps)), source, at=row.at) for row in rows)


def predict(generic: Pipeline, train: Sequence[Row], test: Sequence[Row]) -> list[tuple[str, ...]]:
    """Each test row's first plan, by a model that has learned its user's training rows."""
    names = dict.fromkeys(app for row in train for app in row.apps)
    context = Context(datetime.now(UTC), apps={name: InstalledApp(name, name) for name in names})
    own: defaultdict[str, list[Row]] = defaultdict(list)
    for row in train:
        own[str(row.user)].append(row)
    users = {str(row.user) for row in test if row.user is not None}
    personal = {user: generic.having_learned(as_tasks(own[user], "plan")) for user in users}
    parses = (personal.get(str(row.user), generic).parse(row.text, context) for row in test)
    return [parse.plans[0].apps if parse.plans else () for parse in parses]


def score(right: Iterable[Sequence[str]], plans: Iterable[Sequence[str]]) -> Score | None:
    """Over the rows that have a right answer. None if none has."""
    pairs = [(list(apps), list(plan)) for apps, plan in zip(right, plans, strict=True) if apps]
    if not pairs:
        return None
    return Score(
        len(pairs),
        100 * fmean(overlap(*pair) for pair in pairs),
        100 * fmean(Indel.normalized_similarity(*pair) for pair in pairs),
        100 * fmean(apps == plan for apps, plan in pairs),
    )
