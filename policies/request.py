"""An action that the user asked for, as far as it is known."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..actions.api.parameters import Parameter, Recipient
from ..nlu.commands.reading import Usually
from ..nlu.english.speaking import request_name, spoken
from ..nlu.tasks import Step
from ..nlu.triggers import Timing
from .effects import Utter
from .world import World


@dataclass(frozen=True)
class AppChoice:
    package: str = ""
    reason: str = "named"
    """Completes the name of the `utter_why_` response."""
    instead_of: str = ""
    """What was offered before the user chose this."""
    spoken: str = ""
    """The name that is still to be looked up."""


@dataclass(frozen=True)
class Request:
    action: str
    values: Mapping[str, Any] = field(default_factory=dict)
    """By parameter, as each one's kind holds them. A plan's step may add an `app` of its own."""
    said: str = ""
    """The user's words, as far as they may be stored."""
    words: str = ""
    """All of them, for a correction to refer to. Never stored."""
    private: bool = False
    """Its free text may be a message that was misread, so none of that is stored."""
    refers: Mapping[str, int | None] = field(default_factory=dict)
    in_plan: bool = False
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """A plan's generic values, such as "restaurants", which the user's own replace."""
    others: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """The options that weren't picked, to offer after a no."""
    caution: Utter | None = None
    """What it will leave undone. That is said first, and then it needs a yes."""
    replaces: "tuple[Request, ...] | None" = None
    """It corrects a request that has run. These take that one back."""
    undoing: bool = False
    misses: int = 0
    """How many of the values given for it were of no use."""
    when: Timing | None = None
    """None is now, and for good."""
    along: tuple[Step, ...] = ()
    """What its sentence asked for before it, for the same later time."""
    was_due: bool = False
    """A schedule brought it up, so its owner may not be the one who is listening."""
    usual: Usually = ""
    guessed: Mapping[str, Utter | None] = field(default_factory=dict)
    """Why each value that the user didn't say was chosen. None once they have turned it down."""

    @property
    def app(self) -> AppChoice | None:
        choices = (each for each in self.values.values() if isinstance(each, AppChoice))
        return next((each for each in choices if each.package), None)

    @property
    def person(self) -> str:
        """The name of whoever it is for, once that has been looked up."""
        return next((it.name for it in self.values.values() if isinstance(it, Recipient)), "")

    @property
    def description(self) -> str:
        return self.said or request_name(self.action, self.person)

    def given(self, values: Mapping[str, Any], world: World) -> "Request":
        revised = {
            each.name: each.kind.revise(self.values.get(each.name), values[each.name])
            for each in world.actions[self.action].parameters
            if values.get(each.name) is not None
        }
        defaults = {name: value for name, value in self.defaults.items() if name not in revised}
        guessed = {name: None if name in revised else why for name, why in self.guessed.items()}
        return replace(self, values={**self.values, **revised}, defaults=defaults, guessed=guessed)

    def with_app(self, choice: AppChoice | None, world: World) -> "Request":
        parameter = world.actions[self.action].takes("app")
        values = {**self.values, parameter.name if parameter else "app": choice}
        return replace(self, values={name: it for name, it in values.items() if it is not None})

    def filled(self, world: World) -> list[tuple[Parameter, Any]]:
        parameters = world.actions[self.action].parameters
        return [(it, self.values[it.name]) for it in parameters if it.name in self.values]

    def arguments(self, world: World) -> dict[str, Any]:
        return {it.name: it.kind.argument(value, world.now) for it, value in self.filled(world)}

    def spoken(self, world: World) -> dict[str, str]:
        values = {it.name: it.kind.speak(value, world.now) for it, value in self.filled(world)}
        if parameter := world.actions[self.action].takes("app"):
            values[parameter.name] = self.app and world.app_name(self.app.package)
        return {name: spoken(it, world.now) for name, it in values.items() if it is not None}

    def utter(self, response: str, world: World, more: Mapping[str, Any] | None = None) -> Utter:
        """A response whose placeholders are its parameters."""
        return utter(response, {**self.spoken(world), **(more or {})}, world)


def proposed(action: str, arguments: Mapping[str, Any], world: World) -> Request:
    """The request for what an action proposes, in the types that functions take."""
    parameters = (
        it for it in world.actions[action].parameters if arguments.get(it.name) is not None
    )
    return Request(action).given(
        {it.name: it.kind.accept(arguments[it.name]) for it in parameters}, world
    )


def utter(response: str, values: Mapping[str, Any], world: World) -> Utter:
    """Empty values are left out, so that a variation without them is chosen."""
    words = {name: spoken(it, world.now) for name, it in values.items() if it is not None}
    return Utter(response, {name: text for name, text in words.items() if text})


@dataclass(frozen=True)
class Scene:
    """What a kind may consult to resolve a value."""

    parameter: Parameter
    request: Request
    world: World
