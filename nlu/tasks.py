"""A task is a goal and the steps that served it: the unit that both papers learn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any


@dataclass(frozen=True)
class Step:
    app: str = ""
    """A package; empty when the action needs no app, as with do not disturb."""
    action: str = ""
    """Empty when only the app is known, as in the phone's usage log."""
    said: str = ""
    """The request, with any dictated text cut out."""
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """JSON values worth repeating, such as a timer's seconds. Never dictated text."""
    instead_of: str = ""
    """The package that was offered, when the user corrected it to `app`."""


@dataclass(frozen=True)
class Task:
    description: str
    """The goal in the user's words. For a lone request, the same as its step's `said`."""
    steps: tuple[Step, ...]
    source: str = "starter"
    """starter (shipped), request (one action), plan (a finished plan), routine (named)."""
    history: tuple[str, ...] = ()
    """The packages used earlier in the same dialog, oldest first."""
    at: datetime | None = None
    """When it was done, in the user's time zone."""
    id: int | None = None
    """Its row in the user's memory."""

    @property
    def apps(self) -> tuple[str, ...]:
        return tuple(step.app for step in self.steps if step.app)


@dataclass(frozen=True)
class Plan:
    """One reading of a goal, in this device's apps."""

    steps: tuple[Step, ...]
    confidence: float
    support: tuple[Task, ...] = ()
    """The past tasks that it was realized from, closest first."""
    routine: Task | None = None
    """The user's own routine, when the utterance asks for it by name."""

    @property
    def apps(self) -> tuple[str, ...]:
        return tuple(step.app for step in self.steps if step.app)
