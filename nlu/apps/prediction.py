"""The pipeline component that ranks the apps which could serve a request."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import Encoder
from ..parse import Context, Parse, RankedApp
from ..tasks import Task
from ..training_data import TrainingData
from . import paper, settings
from .blend import Blend
from .candidates import Candidates
from .choices import Choice, Request, generic_choices, personal_choices
from .feature_matrix import Scores
from .habits import Habits
from .mle import Mle
from .next_app import Successions
from .personal import personal_ranking
from .saving import flattened, rebuilt

_SHAPES: dict[str, Any] = {"default": Blend, **paper.MODELS}


@dataclass(frozen=True)
class AppPrediction:
    Settings: ClassVar = settings.Settings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks", "apps", "examples")

    options: settings.Settings
    encoder: Encoder
    kinds: Mapping[str, str]
    """Each catalogued app's kind."""
    generic: Mapping[str, Mapping[str, Any]]
    """By action, then by name: its frequencies ("mle") and the models that the method needs."""
    habits: Mapping[str, Habits] = field(default_factory=dict)
    refitted: Mapping[str, paper.PersonalModels] = field(default_factory=dict)
    successions: Successions = field(default_factory=Successions)

    @classmethod
    def train(cls, data: TrainingData, settings: settings.Settings, encoder: Encoder) -> Self:
        kinds = {app.package: app.kind or app.package for app in data.apps}
        generic = {
            action: _fit(choices, settings, encoder)
            for action, choices in generic_choices(data, kinds).items()
            if action != "open_app" and len({choice.app for choice in choices}) > 1
        }
        return cls(settings, encoder, kinds, generic)

    def state(self) -> State:
        state = {
            "kinds": dict(self.kinds),
            "models": {action: list(models) for action, models in self.generic.items()},
        }
        for action, models in self.generic.items():
            for name, model in models.items():
                state |= flattened(model, f"{action}.{name}")
        return state

    @classmethod
    def restore(cls, state: State, settings: settings.Settings, encoder: Encoder) -> Self:
        generic = {
            action: {name: rebuilt(_SHAPES[name], state, f"{action}.{name}") for name in names}
            for action, names in state["models"].items()
        }
        return cls(settings, encoder, state["kinds"], generic)

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        method, window = self.options.method, self.options.window
        habits, refitted = dict(self.habits), dict(self.refitted)
        for action, choices in personal_choices(tasks).items():
            if method != "default":
                models = refitted.get(action, paper.PersonalModels(method))
                refitted[action] = models.adding(choices, window)
            elif "personal" not in self.options.without:
                habits[action] = habits.get(action, Habits()).adding(choices, self.encoder, window)
        successions = self.successions.adding(tasks)
        return replace(self, habits=habits, refitted=refitted, successions=successions)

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
        if action not in self.habits:
            return generic.scores, generic.reason
        past = self.habits[action].precedents(request, vector, candidates)
        return personal_ranking(past, generic, self.options)

    def _paper(self, request: Request, action: str, candidates: Candidates) -> tuple[Scores, str]:
        models, by_kind = self.generic.get(action, {}), request.by_kind(self.kinds)
        generic = [
            candidates.generic(models["mle"], models[name].probabilities(by_kind))
            if models
            else candidates.generic()
            for name in paper.members(self.options.method)
        ]
        own = self.refitted.get(action, paper.PersonalModels(self.options.method))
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
