"""What the assistant is in the middle of: a request, a question or a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, ClassVar

from ..nlu.parse import Parse
from ..nlu.tasks import Plan, Step
from .effects import Utter
from .world import Parameter

CONFIRMATION = "confirmation"

DIALOG_IDLE = timedelta(minutes=3)
"""The papers' gap between two episodes."""
PLAN_IDLE = timedelta(minutes=30)
"""Longer, because the user works in each app between the steps of a plan."""


@dataclass(frozen=True)
class AppChoice:
    package: str
    reason: str
    """Completes the name of the `utter_why_` response."""
    instead_of: str = ""
    """What was offered before the user chose this."""


@dataclass(frozen=True)
class Request:
    """A skill that the user asked for, as far as it is known."""

    skill: str
    said: str = ""
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """A person or app stands here as it was spoken, until it has been looked up."""
    app: AppChoice | None = None
    namesakes: tuple[str, ...] = ()
    """Other contacts that the spoken name fits, to offer after a no."""
    label: str = ""
    """Which of a contact's numbers was asked for."""
    in_plan: bool = False
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """A plan's generic values, such as "restaurants", which the user's own replace."""
    replaces: "Request | None" = None
    """A finished request that this one corrects."""
    misses: int = 0
    """How many of the names given for it were of no use."""

    def given(self, arguments: Mapping[str, Any]) -> "Request":
        return replace(self, arguments={**self.arguments, **arguments})

    def without(self, name: str) -> "Request":
        others = {each: value for each, value in self.arguments.items() if each != name}
        return replace(self, arguments=others)


@dataclass(frozen=True)
class Question:
    prompt: Utter
    asked: int = field(default=0, kw_only=True)
    """How many times it has been put."""
    lasts: ClassVar[timedelta] = timedelta(seconds=30)

    @property
    def awaiting(self) -> str | None:
        return CONFIRMATION


@dataclass(frozen=True)
class Missing(Question):
    """Asks for one parameter."""

    request: Request
    parameter: Parameter
    options: tuple[str, ...] = ()
    """The contacts or packages that were named in the question."""
    complaint: Utter | None = None
    """What was wrong with the value given before."""
    lasts: ClassVar[timedelta] = timedelta(minutes=2)

    @property
    def awaiting(self) -> str:
        return self.parameter.name


@dataclass(frozen=True)
class ReadBack(Question):
    request: Request


@dataclass(frozen=True)
class Offer(Question):
    """Would you like to...?"""

    goal: Parse
    plans: tuple[Plan, ...]
    """The reading on offer, then those to offer after a no."""


@dataclass(frozen=True)
class RoutineName(Question):
    lasts: ClassVar[timedelta] = Missing.lasts

    @property
    def awaiting(self) -> str:
        return "routine"


@dataclass(frozen=True)
class Cue(Question):
    """Names a plan's next step. It needs no answer, though a yes counts as "next"."""

    lasts: ClassVar[timedelta] = PLAN_IDLE

    @property
    def awaiting(self) -> None:
        return None


@dataclass(frozen=True)
class Run:
    """A plan under way."""

    description: str
    requests: tuple[Request, ...]
    source: str
    """plan (realized from a goal), routine (asked for by name) or sentence (said step by step)."""
    position: int = 0
    done: tuple[Step, ...] = ()

    @property
    def finished(self) -> bool:
        return self.position >= len(self.requests)


@dataclass(frozen=True)
class Agenda:
    question: Question | None = None
    run: Run | None = None
    focus: Mapping[str, Any] = field(default_factory=dict)
    """The latest contact, place, time and photo, which carry from one app to the next."""
    steps: tuple[Step, ...] = ()
    """What was done in this dialog since the last routine was named."""
    last: Request | None = None
    """The latest request that ran, which the user may still correct."""
    setback: Request | None = None
    """The request that failed on the turn before, which the user may try again."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Why each app was picked, the latest last."""
    remembered: tuple[int, ...] = ()
    """What "forget that" would remove."""
    at: datetime | None = None
    """When the user last spoke."""
    failed: bool = False
    """The last action failed or was called off, so its rule must stop."""

    @property
    def awaiting(self) -> str | None:
        """What the last reply asked for: "confirmation", a parameter's name, or nothing."""
        return self.question.awaiting if self.question else None

    @property
    def request(self) -> Request | None:
        """The request that the open question is about."""
        return self.question.request if isinstance(self.question, Missing | ReadBack) else None

    @property
    def running(self) -> Run | None:
        return self.run if self.run and not self.run.finished else None

    @property
    def history(self) -> tuple[str, ...]:
        return tuple(step.app for step in self.steps if step.app)

    @property
    def plan(self) -> tuple[str, ...]:
        """The packages of the plan on offer or under way."""
        if isinstance(self.question, Offer):
            return self.question.plans[0].apps
        return tuple(each.app.package for each in self.run.requests if each.app) if self.run else ()

    def aged(self, now: datetime) -> "Agenda":
        """What is left of it at the start of a turn."""
        if self.at is None:
            return Agenda(at=now)
        idle = timedelta(seconds=abs(now.timestamp() - self.at.timestamp()))
        if idle > (PLAN_IDLE if self.running else DIALOG_IDLE):
            return Agenda(remembered=self.remembered if idle < PLAN_IDLE else (), at=now)
        lapsed = self.question is not None and idle > self.question.lasts
        return replace(self, question=None if lapsed else self.question, at=now, failed=False)
