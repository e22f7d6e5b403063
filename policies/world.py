"""Everything outside the conversation that a decision may depend on. None of it does I/O."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ..nlu.parse import Context, RankedApp
from ..nlu.tasks import Task


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    """The kind of thing to listen for; docs/actions.md lists them."""
    required: bool = True
    choices: tuple[str, ...] = ()

    @property
    def is_person(self) -> bool:
        return self.kind in ("phone", "email", "person")

    @property
    def is_free_text(self) -> bool:
        return self.kind in ("text", "dictation")

    @property
    def is_quantity(self) -> bool:
        return self.kind in ("integer", "number", "duration", "time", "weekdays")


@dataclass(frozen=True)
class Skill:
    """An action as the dialog sees it: what to ask for, and whether it needs a yes."""

    name: str
    parameters: tuple[Parameter, ...] = ()
    confirm: bool = False
    reads_only: bool = False
    undo: str | None = None
    """The skill that takes this one back, when the user corrects it afterwards."""

    @property
    def app_parameter(self) -> Parameter | None:
        return next((each for each in self.parameters if each.kind == "app"), None)

    @property
    def person_parameter(self) -> Parameter | None:
        return next((each for each in self.parameters if each.is_person), None)

    @property
    def dictation_parameter(self) -> Parameter | None:
        return next((each for each in self.parameters if each.kind == "dictation"), None)

    @property
    def takes_dictation(self) -> bool:
        return self.dictation_parameter is not None

    @property
    def repeats(self) -> bool:
        return any(each.kind == "weekdays" for each in self.parameters)


@dataclass(frozen=True)
class Addressee:
    name: str
    address: str = ""
    """A number or an email address."""
    label: str = ""
    """Which of several it is, such as "work"; empty when they have only one."""


@dataclass(frozen=True)
class Caveat:
    """What an action has to say about a request before it runs."""

    kind: Literal["go", "confirm", "refuse", "offer"]
    """go announces `say` and skips the read-back, confirm asks it, refuse says it and stops, and
    offer asks it to propose `action`."""
    say: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    action: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class World:
    context: Context
    skills: Mapping[str, Skill] = field(default_factory=dict)
    addresses: Mapping[tuple[str, str], tuple[Addressee, ...]] = field(default_factory=dict)
    """By a contact's name and "phone" or "email", the usual address first."""
    contacts_problem: str | None = None
    """The response that says why contacts can't be read."""
    routines: tuple[Task, ...] = ()
    ringing: bool = False
    caveat: Callable[[str, Mapping[str, Any]], Caveat | None] = lambda skill, arguments: None
    rank_apps: Callable[[str, str, str], tuple[RankedApp, ...]] = lambda said, skill, person: ()
    next_app: Callable[[tuple[str, ...]], RankedApp | None] = lambda history: None

    @property
    def now(self) -> datetime:
        return self.context.now

    def app_name(self, package: str) -> str:
        app = self.context.apps.get(package)
        return app.name if app else package
