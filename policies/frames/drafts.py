"""A routine on its way to the memory, and the frames that hold one. None of them is stored."""

from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from ...nlu.tasks import Step, Task
from ..request import Request
from ..settings import SETTINGS
from .stack import Asking, Frame, Naming, Question


@dataclass(frozen=True)
class RoutineChange:
    before: Task | None
    """None if the routine is new."""
    after: Task | None
    """None if it was deleted."""


@dataclass(frozen=True)
class RoutineDraft:
    name: str
    steps: tuple[Step | Request, ...]
    """A request is a step whose values are still to be looked up."""
    edits: Task | None = None
    """The stored routine that it is a new version of."""
    replaces: Task | None = None
    """Another routine, which the user has agreed to lose."""
    worded: tuple[Step, ...] = ()
    """The steps with their messages, which take a yes to be kept."""
    so_far: RoutineChange | None = None
    """Set while the user gives steps turn by turn: all that this has changed."""


@dataclass(frozen=True)
class NamingDraft(Naming):
    draft: RoutineDraft


@dataclass(frozen=True, kw_only=True)
class Detailing(Asking):
    """Which Sam is meant in a step. The request is only noted, never run."""

    draft: RoutineDraft
    place: int


@dataclass(frozen=True)
class Replacing(Question):
    draft: RoutineDraft
    namesake: Task


@dataclass(frozen=True)
class AddingSteps(Question):
    """Each step is saved as it comes, so none is lost if the user walks away."""

    routine: Task
    so_far: RoutineChange
    earlier: Task | None = None
    """As it was a turn ago."""
    wants: ClassVar[str] = "step"
    lasts: ClassVar[timedelta] = SETTINGS.question_lasts


@dataclass(frozen=True)
class KeepingWords(Question):
    """The routine is saved without its messages, unless this gets a yes."""

    change: RoutineChange
    worded: tuple[Step, ...]


@dataclass(frozen=True)
class RoutineInView(Frame):
    """The routine that "it" means, with what "undo" would take back."""

    change: RoutineChange


def in_view(frame: Frame | None) -> Task | None:
    if isinstance(frame, AddingSteps):
        return frame.routine
    return frame.change.after if isinstance(frame, RoutineInView | KeepingWords) else None
