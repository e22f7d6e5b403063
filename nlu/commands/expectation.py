"""What the dialog tells understanding: the open question, and the request under discussion."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol

from ..tasks import Step, Task
from ..triggers import Schedule, Timing


class Slot(Protocol):
    """A parameter, as far as understanding needs to know it."""

    @property
    def name(self) -> str: ...
    @property
    def required(self) -> bool: ...
    @property
    def choices(self) -> tuple[str, ...]: ...
    @property
    def hears(self) -> str: ...

    def read(self, heard: Any) -> Any:
        """The value for what was heard, or None if it won't do."""


class Signature(Protocol):
    """An action, likewise."""

    @property
    def name(self) -> str: ...
    @property
    def parameters(self) -> Sequence[Slot]: ...
    @property
    def confirm(self) -> bool | str: ...
    @property
    def reads_only(self) -> bool: ...
    @property
    def subject(self) -> str: ...
    @property
    def roles(self) -> Sequence[str]: ...
    @property
    def undo(self) -> str | None: ...
    @property
    def stop(self) -> str | None: ...
    @property
    def share(self) -> str | None: ...
    @property
    def opposite(self) -> str | None: ...


@dataclass(frozen=True)
class PlanState:
    """The plan on offer or under way."""

    steps: tuple[Step, ...]
    """Those that are left."""
    guests: int = 0
    lacks: str = ""
    """The detail that it needs now: area, place, time or contact."""
    options: tuple[str, ...] = ()
    """For that detail; or else the places that were on the screen."""
    page: int = 0
    """Where those that were last read out begin."""
    page_size: int = 0
    is_worded: bool = False
    """The message that was read back is in Helpr's words."""


@dataclass(frozen=True)
class Made:
    """Something that a request of this conversation made or changed."""

    subject: str
    """That of its actions, or `ITEM`."""
    name: str
    """Empty if it has none."""
    ITEM: ClassVar[str] = "item"


@dataclass(frozen=True)
class Expectation:
    awaits: Literal["", "yes", "value", "plan", "detail", "name", "step"] = ""
    """An answer to a read-back, question or offer; a plan's detail; a routine's name or step."""
    plan: PlanState | None = None
    action: Signature | None = None
    """Of the request in question, or else of the latest one."""
    values: Mapping[str, Any] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    """The people and apps in the read-back, which a yes may repeat."""
    words: str = ""
    """How that request was put."""
    asked: Slot | None = None
    options: tuple[str, ...] = ()
    """What the question offered, as it was spoken."""
    rivals: tuple[str, ...] = ()
    """The actions that the user was asked to choose between."""
    suggested: bool = False
    """The question names a likely value, which a yes accepts."""
    has_namesake: bool = False
    """The request's person was picked from several of that name."""
    fresh: bool = False
    """The request was made just now, so the words may be the rest of it."""
    has_run: bool = False
    was_one_of_several: bool = False
    """A "cancel that" would also take back the other requests of its sentence."""
    in_plan: bool = False
    ringing: bool = False
    listed: int = 0
    """How many things were last read out."""
    made: tuple[Made, ...] = ()
    """The latest last."""
    broken_off: str = ""
    """The utterance just before, if it stopped short."""
    app: str = ""
    """The package that the conversation is about."""
    offers: Literal["", "routine", "time"] = ""
    """What Helpr has noticed and just offered. That question may go unanswered."""
    is_watching: bool = False
    """The user is showing a task with their finger."""
    was_shown: bool = False
    """Steps were taken on the screen, and have no name yet."""
    routines: tuple[Task, ...] = ()
    routine: Task | None = None
    """The one that was just made, changed or read out."""
    just_ran: Task | None = None
    about_a_routine: bool = False
    """The yes that is awaited is to replacing a routine, or to keeping its messages."""
    values_of: Callable[[Step], Mapping[str, Any]] = lambda step: {}
    """A stored step's values, as a request holds them."""
    when: Timing | None = None
    """Of the request under discussion."""
    schedules: tuple[Schedule, ...] = ()
    listed_schedules: tuple[int, ...] = ()
    """The ids of those that were last read out."""


def slot_for(action: Signature | None, *heard: str) -> Slot | None:
    """The action's first parameter that listens for any of these."""
    slots = action.parameters if action else ()
    return next((each for each in slots if each.hears in heard), None)


def only_tells(action: Signature) -> bool:
    return action.reads_only or "looks_up" in action.roles or "shows" in action.roles


def is_harmless(action: Signature) -> bool:
    """It changes nothing, or is read back first."""
    return bool(action.confirm) or only_tells(action) or "opens" in action.roles
