"""Simulated users with their own phones and habits: personal against generic plans."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import get_args

from helpr.assistant.evaluation import plans
from helpr.assistant.project import load_project
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.component import State
from helpr.nlu.parse import Context, InstalledApp
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.plans.corpus import goal_of
from helpr.nlu.plans.jobs import overlap
from helpr.nlu.plans.query_enrichment import EnrichmentSettings, QueryEnrichment
from helpr.nlu.plans.realization import IntentionRealization
from helpr.nlu.plans.settings import Method, RealizationSettings
from helpr.nlu.tasks import Step, Task
from helpr.nlu.training_data import TrainingData

from .report import print_table

USERS, GOALS_EACH, COMMON_GOALS, TASKS_EACH, TRAINING_TASKS = 8, 12, 40, 50, 35
DETAILS = ("", "", "", " with Alex", " with Sam", " on Friday", " tomorrow", " next week")
CURVE = (0, 2, 5, 10, 20, TRAINING_TASKS)
PLOT = Path(__file__).resolve().parents[1] / "docs" / "benchmarks" / "plans-learning.png"
BUILT_IN = load_project(None).training
CATALOGUE = {app.package: app for app in BUILT_IN.apps if not app.package.startswith("desktop.")}


@dataclass(frozen=True)
class User:
    context: Context
    tasks: Sequence[Task]
    """Oldest first."""


def phone(chance: random.Random) -> dict[str, InstalledApp]:
    """One app of each kind, by kind: popular ones more often."""
    kinds = defaultdict(list)
    for app in CATALOGUE.values():
        kinds[app.kind].append(app)
    return {kind: chance.choices(apps, _zipf(apps))[0] for kind, apps in kinds.items()}


def own_way(task: Task, apps: dict[str, InstalledApp], chance: random.Random) -> tuple[Step, ...]:
    """The corpus's steps in the user's apps, perhaps reordered, or with one less or more."""
    steps = [
        replace(step, app=apps[CATALOGUE[step.app].kind].package) for step in task.steps if step.app
    ]
    if len(steps) > 2 and chance.random() < 0.4:
        del steps[chance.randrange(len(steps))]
    if chance.random() < 0.5:
        steps.insert(chance.randint(0, len(steps)), _opening(apps, chance))
    if chance.random() < 0.2:
        chance.shuffle(steps)
    return tuple(steps) or (_opening(apps, chance),)


def simulate(seed: int, count: int) -> User:
    chance = random.Random(seed)
    wordings = defaultdict(list)
    for task in BUILT_IN.tasks:
        wordings[goal_of(task)].append(task)
    common = sorted(wordings, key=lambda goal: -len(wordings[goal]))[:COMMON_GOALS]
    apps, goals = phone(chance), chance.sample(common, GOALS_EACH)
    ways = {goal: own_way(wordings[goal][0], apps, chance) for goal in goals}
    tasks = []
    for goal in chance.choices(goals, _zipf(goals), k=count):
        stray = (_opening(apps, chance),) if chance.random() < 0.15 else ()
        text = chance.choice(wordings[goal]).description + chance.choice(DETAILS)
        tasks.append(Task(text, ways[goal] + stray, "plan"))
    return User(Context(datetime.now(UTC), apps={app.package: app for app in apps.values()}), tasks)


def _zipf(items: Sequence[object]) -> list[float]:
    return [1 / rank for rank in range(1, len(items) + 1)]


def _opening(apps: dict[str, InstalledApp], chance: random.Random) -> Step:
    return Step(chance.choice(list(apps.values())).package, "open_app")


@cache
def user(seed: int) -> User:
    simulated = simulate(seed, TASKS_EACH)
    texts = [task.description for task in simulated.tasks]
    load_encoder().preload(dict(zip(texts, load_encoder().encode(texts), strict=True)))
    return simulated


@cache
def trained(seed: int, settings: RealizationSettings) -> tuple[State, State]:
    """Both components, on the other users' first 70%, as in the paper."""
    others = [user(other) for other in range(USERS) if other != seed]
    tasks = tuple(task for other in others for task in other.tasks[:TRAINING_TASKS])
    data = TrainingData(tasks=() if settings.models == "personal" else tasks, apps=BUILT_IN.apps)
    planner = plans.train_planner(data, EnrichmentSettings(), settings, load_encoder())
    return planner.components[0].state(), planner.components[1].state()


def f1(settings: RealizationSettings, enriched: bool = True, own: int = TRAINING_TASKS) -> float:
    """On each user's last 30%, having learned their first `own` tasks."""
    enrichment = EnrichmentSettings() if enriched else EnrichmentSettings(near_words=0)
    scores = []
    for seed in range(USERS):
        words, realizer = trained(seed, replace(settings, app_similarity="none"))
        components = (
            QueryEnrichment.restore(words, enrichment, load_encoder()),
            IntentionRealization.restore(
                realizer, plans.always_answering(settings), load_encoder()
            ),
        )
        history, context = user(seed).tasks, user(seed).context
        planner = Pipeline(components).having_learned(
            history[: own * (settings.models != "generic")]
        )
        for task in history[TRAINING_TASKS:]:
            found = planner.parse(task.description, context).plans
            scores.append(overlap(task.apps, found[0].apps if found else ()))
    return 100 * fmean(scores)


def variants(method: Method) -> Iterator[tuple[str, bool, RealizationSettings]]:
    bare = RealizationSettings(method, app_similarity="none")
    by_name = replace(bare, app_similarity="names")
    yield method, False, bare
    yield "+ QryEn", True, bare
    yield "+ AppSim", False, by_name
    yield "+ QryEn + AppSim", True, by_name
    if method.startswith("static"):
        yield "+ both, with utterances", True, replace(by_name, cluster_on=("utterances",))
        yield "+ both, with apps too", True, replace(by_name, cluster_on=("utterances", "apps"))
    yield "+ QryEn + AppSim by function", True, RealizationSettings(method)


def plot(curves: dict[str, list[float]]) -> None:
    from matplotlib.figure import Figure

    axes = Figure(figsize=(5.5, 3.2), layout="tight").subplots()
    for label, scores in curves.items():
        axes.plot(CURVE, scores, marker="o", label=label)
    axes.set(xlabel="Plans that the simulated user has finished", ylabel="F1, %", ylim=(0, 100))
    axes.legend()
    axes.figure.savefig(PLOT)


def main() -> None:
    table = (
        [label, *(f1(replace(settings, models=each), enriched) for each in ("personal", "generic"))]
        for method in get_args(Method)
        for label, enriched, settings in variants(method)
    )
    print_table(("Method", "Personal", "Generic"), table)
    curves = {
        models: [f1(RealizationSettings(models=models), own=own) for own in CURVE]
        for models in ("both", "personal", "generic")
    }
    print_table(("`models`", *map(str, CURVE)), ([name, *row] for name, row in curves.items()))
    plot(curves)


if __name__ == "__main__":
    main()
