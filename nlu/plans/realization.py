"""The pipeline component that turns a goal into plans for this user and this device."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import takewhile
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder, Vectors
from ..parse import Context, InstalledApp, Neighbour, Parse
from ..tasks import Plan, Task
from ..tokens import plain
from ..training_data import TrainingData
from .app_similarity import Apps, AppSimilarity
from .blend import Blend
from .candidates import Candidate, generic_readings
from .corpus import pack_tasks, unpack_tasks
from .dynamic import Bag, Member, Query, Rarity, TaskIndex, joint_closeness
from .jobs import jobs_of
from .normalisation import lemmas
from .own_tasks import Found, OwnTasks
from .paper_methods import PaperMethod
from .personal import PersonalModel
from .routines import Routines
from .settings import RealizationSettings
from .without_details import without_details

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
    own_plans: OwnTasks
    own_routines: OwnTasks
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
        own = OwnTasks(settings, generic.index)
        return cls(settings, encoder, similarity, generic, personal, own, own)

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        done = [task for task in tasks if task.steps and task.description]
        routines = [task for task in done if task.source == "routine"]
        plans = [
            task for task in done if task.source == "plan" and self.settings.models != "generic"
        ]
        return replace(
            self,
            personal=self.personal.adding(plans, self.generic.index, self.encoder),
            own_plans=self.own_plans.adding(plans, self.encoder),
            own_routines=self.own_routines.adding(routines, self.encoder),
            routines=self.routines.adding(routines),
        )

    def parse(self, parse: Parse, context: Context) -> Parse:
        settings = self.settings
        query = self._query(parse.text, parse.enriched or Counter(lemmas(parse.text)))
        gist, generic = self._nearest_generic(query, parse, context)
        personal = self.personal.index.nearest(
            query, settings.encoder_share, settings.personal_temperature
        )
        members = sorted([*personal, *generic], key=lambda member: -member.closeness)
        neighbours = tuple(Neighbour(member.task, member.closeness) for member in members)
        own_plan, own_routine = (
            each.likeliest(gist, generic, context.now)
            for each in (self.own_plans, self.own_routines)
        )
        stock = self._generic_readings(gist, generic)
        plans = self._plans(self._own_way_first(query, personal, own_plan, stock), context.apps)
        plans = self._with_routine(query, own_routine, plans, neighbours, context.apps)
        return replace(parse, neighbours=neighbours, plans=tuple(plans[: settings.readings]))

    def _query(self, text: str, words: Bag) -> Query:
        return Query(text, self.encoder.encode([text])[0], words)

    def _nearest_generic(
        self, query: Query, parse: Parse, context: Context
    ) -> tuple[Query, list[Member]]:
        """For the whole request or its gist, whichever is closer: "movie night" needs its time."""
        settings, queries = self.settings, [query]
        if parse.intent.name in settings.goal_intents:
            gist = without_details(parse, query.words, context.now)
            queries += [self._query(*gist)] if gist else []
        share, index = settings.encoder_share, self.generic.index
        found = [(each, index.nearest(each, share, settings.temperature)) for each in queries]
        return max(found, key=lambda each: [member.closeness for member in each[1][:1]])

    def _generic_readings(self, query: Query, neighbours: Sequence[Member]) -> Iterator[Candidate]:
        floor = self.settings.min_closeness
        if not neighbours or joint_closeness(neighbours, self.settings.temperature) < floor:
            return iter(())
        jobs = self.generic.realize(query, neighbours)
        readings = generic_readings(jobs, neighbours, self.generic.index, self.settings)
        return takewhile(lambda reading: reading.closeness >= floor, readings)

    def _own_way_first(
        self,
        query: Query,
        personal: Sequence[Member],
        found: Found | None,
        generic: Iterator[Candidate],
    ) -> Iterator[Candidate]:
        first = next(generic, None)
        members = self.personal.members(personal, first)
        if "neighbours" in self.settings.without:
            members = [it for it in members if plain(it.task.description) == plain(query.text)]
        floor = first.closeness if first else self.settings.even_closeness
        if found and found.closeness > floor and not members:
            members = self.personal.worded_as(*found)
        if members:
            yield self.personal.reading(query, members, first)
        # After "no" to the user's way to a goal, the corpus's way to it is no other reading.
        if first and not self.personal.shares_goal(members, first):
            yield first
        yield from generic

    def _plans(self, readings: Iterator[Candidate], apps: Apps) -> list[Plan]:
        """In installed apps. Readings that only a missing app set apart become one."""
        plans: list[Plan] = []
        for reading in readings:
            steps = self.similarity.fitted(reading.steps, apps)
            if steps and all(jobs_of(steps) != jobs_of(plan.steps) for plan in plans):
                confidence = self._confidence(reading.closeness)
                ceiling = plans[-1].confidence if plans else confidence
                plans.append(Plan(steps, min(confidence, ceiling), reading.support))
            if len(plans) == self.settings.readings:
                break
        return plans

    def _with_routine(
        self,
        query: Query,
        found: Found | None,
        plans: list[Plan],
        neighbours: Sequence[Neighbour],
        apps: Apps,
    ) -> list[Plan]:
        settings = self.settings
        if routine := self.routines.named(query.text, settings.routine_carriers):
            return [*self._replay(routine, 1.0, apps), *plans]
        routine, closeness = found or (None, 0.0)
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
