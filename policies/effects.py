"""What policies ask of the world. A flow yields these, and the assistant carries them out.

Policies do no I/O, so a turn can be run up to its first lasting effect and then dropped. That is
how a reply is prepared while the user may still be speaking.
"""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from ..nlu.tasks import Task


@dataclass(frozen=True)
class Utter:
    """Say a response of the domain. The dialog renders it, so only `Message`s leave the dialog."""

    response: str
    values: Mapping[str, Any] = field(default_factory=dict)
    """A tuple of `Utter`s is said as a list."""


@dataclass(frozen=True)
class Message:
    """One rendered reply, with the parts that Rasa's channels know."""

    text: str = ""
    buttons: tuple[Mapping[str, Any], ...] = ()
    image: str | None = None
    custom: Any = None
    quick_replies: tuple[Mapping[str, Any], ...] = ()
    attachment: Any = None
    elements: tuple[Mapping[str, Any], ...] = ()


@dataclass(frozen=True)
class Act:
    """Run one of Helpr's actions on the device. Answered with an `Outcome` or an `Ask`."""

    action: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class IsLocked:
    """Ask the device whether only its owner can get past its lock. Answered with a bool."""


@dataclass(frozen=True)
class IsRinging:
    """Ask the device whether an alarm or a timer is sounding. Answered with a bool."""


@dataclass(frozen=True)
class Remember:
    """Add a task to the memory, in place of any with its id. Answered with its id, or None."""

    task: Task


@dataclass(frozen=True)
class Erase:
    """Remove tasks from the user's memory. Answered with whether that worked."""

    ids: tuple[int, ...]


@dataclass(frozen=True)
class FollowUsage:
    """Read the phone's usage from now on, or no longer.

    Answered with the habits as they then stand, or with the `Utter` that says why it can't be done.
    """

    wanted: bool


@dataclass(frozen=True)
class CallServer:
    """Run a Rasa custom action. Answered with the server's JSON reply, or None on failure."""

    action: str
    request: Mapping[str, Any]


Effect: TypeAlias = (
    Utter | Message | Act | IsLocked | IsRinging | Remember | Erase | FollowUsage | CallServer
)
Result = TypeVar("Result")
Flow: TypeAlias = Generator[Effect, Any, Result]
