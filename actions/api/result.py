"""What an action reports: before it runs, and afterwards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Outcome:
    status: Literal["done", "drafted", "failed"] = "done"
    """drafted: it is on the screen, and the last tap is the user's."""
    say: str | None = None
    """The name of a response."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """For the response's placeholders: text, numbers, dates, times, durations or lists."""
    app: str | None = None
    """The package that served it."""
    produced: Mapping[str, Any] = field(default_factory=dict)
    """Values that later steps may use, by parameter name."""
    text: str | None = None
    """Words to say as they are, in place of a response."""


@dataclass(frozen=True)
class Advice:
    """A change to the usual course, decided before the read-back or the announcement."""

    kind: Literal["go", "confirm", "refuse", "offer"]
    """go announces `say` and skips the read-back, confirm asks it, refuse says it and stops, and
    offer asks it to propose `action`."""
    say: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    action: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
