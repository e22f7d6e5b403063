"""What an action reports: before it runs, midway, and afterwards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal


@dataclass(frozen=True)
class Call:
    """An action by name, with the arguments that its function takes."""

    action: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    at: datetime | None = None
    """As an outcome's `then`, it is put off until that time."""


@dataclass(frozen=True)
class Offer:
    """A question that closes a reply, such as "Want the rest?". The user may ignore it."""

    say: str
    yes: Call
    no: Call | None = None
    values: Mapping[str, Any] = field(default_factory=dict)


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
    """What "her", "there" and "it" now mean, as `contact`, `place`, `time` and `photo`. None says
    that there is no such thing, as after a photo that wasn't taken."""
    text: str | None = None
    """Words to say as they are, in place of a response."""
    listed: Sequence[Mapping[str, Any]] = ()
    """The things that it read out, each shaped as `produced`, for "the second one"."""
    undo: Sequence[Call] | None = None
    """What takes this very run back; empty if it changed nothing. None leaves it to the action."""
    offer: Offer | None = None
    then: Call | None = None
    """Another action that takes the request over, with its own questions and read-back."""
    locked: bool = False
    """It failed before changing anything, and can run once the phone is unlocked."""
    taught: Sequence[Call] = ()
    """The steps that repeat what was done on the screen, should the user name a routine."""
    as_announced: bool = False
    """`say` only confirms the announcement, so a routine leaves it out."""
    browse: bool = False
    """It left something on the screen for the user to look through."""

    @property
    def needs_user(self) -> bool:
        """There is something to do in the app, so a plan waits before its next step covers it."""
        return self.browse or self.status == "drafted"


@dataclass(frozen=True)
class Ask:
    """Returned instead of an outcome. The action runs again, with the answer as `parameter`."""

    parameter: str
    say: str | None = None
    """The name of a response, if the usual question for the parameter won't do."""
    values: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[Any, Any] = field(default_factory=dict)
    """The values to choose from, each with what to call it. `{options}` lists those names."""
    problem: str | None = None
    """A response to say first, about what was wrong with the value given."""
    on_yes: Any = None
    """Makes `say` a read-back. Only a yes to it runs the action again, with this as `parameter`."""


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
