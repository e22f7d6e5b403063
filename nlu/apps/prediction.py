"""The pipeline component that ranks the apps which could serve a request."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import Encoder
from ..parse import Context, Parse, RankedApp
from ..tasks import Task
from ..training_data import TrainingData
from . import paper, settings
from .behaviour import Behaviour
from .blend import Blend
from .candidates import Candidates
from .choices import Choice, Request, generic_choices, personal_choices
from .feature_matrix import Scores
from .mle import Mle
from .next_app import Successions
from .precedents import Habits
from .votes import personal_ranking

_SHAPES: dict[str, Any] = {"default": Blend, **paper.MODELS}


@dataclass(frozen=True)
class AppPrediction:
    Settings: ClassVar = settings.Settings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks", "apps", "examples")

    options: settings.Settings
    encoder: Encoder
    kinds: Mapping[str, str]
    """Each catalogued app's kind."""
    rivals: tuple[frozenset[str], ...]
    """The catalogued apps that can do each action."""
    generic: Mapping[str, Mapping[str, Any]]
    """By action, then by name: its frequencies ("mle") and the models that the method needs."""
    habits: Mapping[str, Habits] = field(default_factory=dict)
    papers: Mapping[str, paper.PersonalModels] = field(default_factory=dict)
    behaviour: Behaviour = field(default_factory=Behaviour)
    successions: Successions = field(default_factory=Successions)

    @classmethod
    def train(cls, data: TrainingData, settings: settings.Settings, encoder: Encoder) -> Self:
        kinds = {app.package: app.kind or app.package for app in data.apps}
        generic = {
            action: _fit(choices, settings, encoder)
            for action, choices in generic_choices(data, kinds).items()
            if action != "open_app" and len({choice.app for choice in choices}) > 1
        }
        actions = sorted({action for app in data.apps for action in app.does})
        rivals = (frozenset(it.package for it in data.apps if each in it.does) for each in actions)
        return cls(settings, encoder, kinds, tuple(rivals), generic)

    def state(self) -> State:
        state = {
            "kinds": dict(self.kinds),
            "rivals": [sorted(apps) for apps in self.rivals],
            "models": {action: list(models) for action, models in self.generic.items()},
        }
        for action, models in self.generic.items():
            for name, model in models.items():
                state |= _flattened(model, f"{action}.{name}")
        return state

    @classmethod
    def restore(cls, state: State, settings: settings.Settings, encoder: Encoder) -> Self:
        generic = {
            action: {name: _rebuilt(_SHAPES[name], state, f"{action}.{name}") for name in names}
            for action, names in state["models"].items()
        }
        return cls(
            settings, encoder, state["kinds"], tuple(map(frozenset, state["rivals"])), generic
        )

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        method, window = self.options.method, self.options.window
        habits, papers = dict(self.habits), dict(self.papers)
        for action, choices in personal_choices(tasks).items():
            if method != "default":
                models = papers.get(action, paper.PersonalModels(method))
                papers[action] = models.adding(choices, window)
            elif "personal" not in self.options.without:
                habits[action] = habits.get(action, Habits()).adding(choices, self.encoder, window)
        successions = self.successions.adding(tasks)
        has_bpr = method == "default" and not {"bpr", "personal"} & set(self.options.without)
        behaviour = self.behaviour.adding(tasks if has_bpr else ())
        return replace(
            self, habits=habits, papers=papers, behaviour=behaviour, successions=successions
        )

    def refitted(self) -> Self:
        return replace(self, behaviour=self.behaviour.refitted(self.rivals))

    def parse(self, parse: Parse, context: Context) -> Parse:
        said = next((str(each.value) for each in parse.entities if each.entity == "contact"), "")
        people = context.contacts.match(said) if said else ()
        person = people[0].key if len(people) == 1 else said
        return replace(parse, apps=self.rank(parse.text, parse.intent.name, context, person))

    def rank(
        self, text: str, action: str, context: Context, person: str | None = None
    ) -> tuple[RankedApp, ...]:
        """The installed apps that do the action, best first. `person` defaults to the one named."""
        candidates = Candidates.of(action, context.apps.values(), bool(self.kinds))
        if len(candidates.apps) < 2:
            return tuple(RankedApp(package, 1.0, "only") for package in candidates.packages)
        person = _person_in(text, context) if person is None else person
        request = Request(text, context.history, context.now, person)
        method = self._default if self.options.method == "default" else self._paper
        scores, reason = method(request, action, candidates)
        shares, packages = (scores / scores.sum()).tolist(), candidates.packages
        best, *others = np.argsort(-scores, kind="stable").tolist()
        rest = (RankedApp(packages[place], shares[place]) for place in others)
        return (RankedApp(packages[best], shares[best], reason), *rest)

    def next_app(self, context: Context) -> RankedApp | None:
        """The app that usually follows the last one, when that is likely."""
        return self.successions.next_app(context, self.options)

    def _default(self, request: Request, action: str, candidates: Candidates) -> tuple[Scores, str]:
        vector = self.encoder.encode([request.text])[0]
        models = self.generic.get(action, {})
        blend = models.get("default")
        likely = blend.probabilities(request.by_kind(self.kinds), vector) if blend else None
        generic = candidates.generic(models.get("mle"), likely)
        leaning = self.behaviour.leaning(request, action, candidates)
        if action not in self.habits and not leaning.uses.any():
            return generic.scores, generic.reason
        past = self.habits.get(action, Habits()).precedents(request, vector, candidates)
        return personal_ranking(past, generic, leaning, self.options)

    def _paper(self, request: Request, action: str, candidates: Candidates) -> tuple[Scores, str]:
        models, by_kind = self.generic.get(action, {}), request.by_kind(self.kinds)
        generic = [
            candidates.generic(models["mle"], models[name].probabilities(by_kind))
            if models
            else candidates.generic()
            for name in paper.members(self.options.method)
        ]
        own = self.papers.get(action, paper.PersonalModels(self.options.method))
        scores = own.scores(request, candidates.packages, generic)
        as_anyone = scores.argmax() == generic[0].scores.argmax()
        return scores, generic[0].reason if as_anyone else "habit"


def _fit(choices: list[Choice], options: settings.Settings, encoder: Encoder) -> dict[str, Any]:
    if options.method == "default":
        return {"mle": Mle.fit(choices), "default": Blend.fit(choices, encoder, options.without)}
    return paper.fit_models(choices, paper.members(options.method))


def _person_in(text: str, context: Context) -> str:
    first = next(iter(context.contacts.find(text)), None)
    return first.keys[0] if first and len(first.keys) == 1 else ""


def _flattened(model: Any, path: str) -> dict[str, Any]:
    """Nested dataclasses as the flat arrays and JSON that a component is saved as."""
    if not is_dataclass(model):
        return {path: model}
    parts = (_flattened(getattr(model, each.name), f"{path}.{each.name}") for each in fields(model))
    return {key: value for part in parts for key, value in part.items()}


def _rebuilt(shape: Any, state: State, path: str) -> Any:
    if path in state:
        return state[path]
    return shape(*(_rebuilt(each.type, state, f"{path}.{each.name}") for each in fields(shape)))
