"""The pipeline component that turns a goal into plans for this user and this device."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, takewhile
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder, Vectors
from ..parse import Context, InstalledApp, Neighbour, Parse
from ..tasks import Plan, Task
from ..training_data import TrainingData
from .app_similarity import Apps, AppSimilarity
from .blend import Blend
from .corpus import pack_tasks, unpack_tasks
from .dynamic import Member, Query, Rarity, TaskIndex
from .habits import Habits
from .jobs import jobs_of
from .normalisation import lemmas
from .paper_methods import PaperMethod
from .personal import PersonalModel
from .readings import Reading, generic_readings
from .routines import Routines
from .settings import RealizationSettings

_UNSURE = 0.99
"""Only a routine's own name is certain."""


@dataclass(frozen=True)
class IntentionRealization:
    Settings: ClassVar = RealizationSettings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks", "apps")

    settings: RealizationSettings
    encoder: Encoder
    similarity: AppSimilarity
    generic: Blend | PaperMethod
    personal: PersonalModel
    habits: Habits = field(default_factory=Habits)
    routines: Routines = field(default_factory=Routines)

    @classmethod
    def train(cls, data: TrainingData, settings: RealizationSettings, encoder: Encoder) -> Self:
        tasks = () if settings.models == "personal" else data.tasks
        index = _indexed(tasks, encoder.encode([task.description for task in tasks]))
        return cls._untaught(_method(settings, index).fit(index, settings), data.apps, encoder)

    def state(self) -> State:
        apps = self.similarity.catalogue.values()
        return {
            "corpus": pack_tasks(self.generic.index.tasks),
            "vectors": self.generic.index.vectors,
            "apps": [asdict(app) | {"does": sorted(app.does)} for app in apps],
            **self.generic.state(),
        }

    @classmethod
    def restore(cls, state: State, settings: RealizationSettings, encoder: Encoder) -> Self:
        index = _indexed(unpack_tasks(state["corpus"]), state["vectors"])
        apps = [InstalledApp(**app | {"does": frozenset(app["does"])}) for app in state["apps"]]
        return cls._untaught(
            _method(settings, index).restore(state, index, settings), apps, encoder
        )

    @classmethod
    def _untaught(
        cls, generic: Blend | PaperMethod, apps: Sequence[InstalledApp], encoder: Encoder
    ) -> Self:
        settings = generic.settings
        similarity = AppSimilarity({app.package: app for app in apps}, settings)
        personal = PersonalModel(settings, TaskIndex(generic.index.rarity))
        return cls(settings, encoder, similarity, generic, personal)

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        done = [task for task in tasks if task.steps and task.description]
        routines = [task for task in done if task.source == "routine"]
        taught = replace(self, routines=self.routines.adding(routines, self.encoder))
        if self.settings.models == "generic":
            return taught
        plans = [task for task in done if task.source == "plan"]
        return replace(
            taught,
            personal=self.personal.adding(plans, self.generic.index, self.encoder),
            habits=self.habits.adding(task for task in done if task.source != "routine"),
        )

    def parse(self, parse: Parse, context: Context) -> Parse:
        words = parse.enriched or Counter(lemmas(parse.text))
        query = Query(parse.text, self.encoder.encode([parse.text])[0], words)
        generic, personal = (
            index.nearest(query, self.settings.encoder_share, self.settings.temperature)
            for index in (self.generic.index, self.personal.index)
        )
        members = sorted([*personal, *generic], key=lambda member: -member.closeness)
        neighbours = tuple(Neighbour(member.task, member.closeness) for member in members)
        readings = self._readings(query, generic, personal, context.apps)
        plans = self._with_routine(query, self._distinct(readings), neighbours, context.apps)
        return replace(parse, neighbours=neighbours, plans=tuple(plans[: self.settings.readings]))

    def _readings(
        self, query: Query, generic: Sequence[Member], personal: Sequence[Member], apps: Apps
    ) -> Iterator[Reading]:
        """In installed apps: the user's own way first, then the starter corpus's."""
        settings = self.settings
        first, others = None, iter(())
        if generic and generic[0].closeness >= settings.min_closeness:
            jobs = self.generic.realize(query, generic)
            first, others = self._split(
                generic_readings(jobs, generic, self.generic.index, settings)
            )
        if members := self.personal.members(personal, generic):
            own = self.personal.reading(query, members, first)
            if steps := self.similarity.fitted(own.steps, apps):
                yield replace(own, steps=steps)
                if first and first.support[0] in own.support[len(members) :]:
                    first = None
        close = takewhile(lambda each: each.closeness >= settings.min_closeness, others)
        for reading in chain([first] if first else [], close):
            steps = self.similarity.fitted(reading.steps, apps)
            usual = (self.habits.applied(step, apps, self.similarity) for step in steps)
            yield replace(reading, steps=self.similarity.fitted(usual, apps))

    @staticmethod
    def _split(readings: Iterator[Reading]) -> tuple[Reading, Iterator[Reading]]:
        return next(readings), readings

    def _distinct(self, readings: Iterator[Reading]) -> list[Plan]:
        """Two readings may become one on a device that lacks the apps that set them apart."""
        plans: list[Plan] = []
        for reading in readings:
            if reading.steps and all(jobs_of(reading.steps) != jobs_of(p.steps) for p in plans):
                plans.append(
                    Plan(reading.steps, self._confidence(reading.closeness), reading.support)
                )
            if len(plans) == self.settings.readings:
                break
        return plans

    def _with_routine(
        self, query: Query, plans: list[Plan], neighbours: Sequence[Neighbour], apps: Apps
    ) -> list[Plan]:
        settings = self.settings
        if routine := self.routines.named(query.text, settings.routine_carriers):
            return [*self._replay(routine, 1.0, apps), *plans]
        routine, closeness = self.routines.closest(query) or (None, 0.0)
        if not routine or closeness < settings.routine_closeness:
            return plans
        place = int(
            bool(neighbours) and neighbours[0].closeness > closeness + settings.routine_margin
        )
        replay = self._replay(routine, self._confidence(closeness), apps)
        return [*plans[:place], *replay, *plans[place:]]

    def _replay(self, routine: Task, confidence: float, apps: Apps) -> list[Plan]:
        moved = (self.similarity.moved(step, apps) for step in routine.steps)
        steps = tuple(replace(step, instead_of="") for step in moved if step)
        return [Plan(steps, confidence, (routine,), routine)] if steps else []

    def _confidence(self, closeness: float) -> float:
        odds = self.settings.confidence_slope * (closeness - self.settings.even_closeness)
        return min((1 + math.tanh(odds / 2)) / 2, _UNSURE)


def _indexed(tasks: Sequence[Task], vectors: Vectors) -> TaskIndex:
    return TaskIndex(Rarity.among(tasks)).adding(tasks, vectors)


def _method(settings: RealizationSettings, index: TaskIndex) -> type[Blend] | type[PaperMethod]:
    return Blend if settings.method == "default" and index.tasks else PaperMethod
