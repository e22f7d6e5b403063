"""What can happen in a conversation. The names follow Rasa's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias

from ...nlu.parse import Parse
from ..effects import Message
from .reminders import ReminderCancelled, ReminderScheduled


@dataclass(frozen=True)
class Origin:
    """How a message came."""

    channel: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    output: str | None = None
    """The channel that answers it, which a response's variation may ask for."""


UNKNOWN_ORIGIN = Origin()
EXTERNAL = "is_external"
"""In the metadata of a message that a reminder or another program sent in the user's name."""


@dataclass(frozen=True)
class UserUttered:
    parse: Parse
    at: datetime | None = None
    """The rest of the turn counts as happening at the same time."""
    origin: Origin = UNKNOWN_ORIGIN


@dataclass(frozen=True)
class BotUttered:
    message: Message
    response: str | None = None


@dataclass(frozen=True)
class ActionExecuted:
    name: str
    policy: str | None = None
    confidence: float | None = None
    hidden: bool = False


@dataclass(frozen=True)
class ActionRejected:
    """The active form turned down the user's message, or the action that just ran failed."""

    name: str


@dataclass(frozen=True)
class SlotSet:
    name: str
    value: Any = None


@dataclass(frozen=True)
class ActiveLoop:
    name: str | None


@dataclass(frozen=True)
class Followup:
    """Run this action next, whatever the policies say."""

    name: str


@dataclass(frozen=True)
class SessionStarted:
    pass


@dataclass(frozen=True)
class Restarted:
    pass


@dataclass(frozen=True)
class AllSlotsReset:
    pass


@dataclass(frozen=True)
class UserReverted:
    """Undo the user's last message and all that followed it."""


@dataclass(frozen=True)
class ActionReverted:
    """Undo the last action."""


@dataclass(frozen=True)
class Paused:
    """Record messages without answering, as when a person has taken over."""


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class OtherEvent:
    """One of Rasa's that changes nothing here. It is kept for action servers to read."""

    data: Mapping[str, Any]


Event: TypeAlias = (
    UserUttered
    | BotUttered
    | ActionExecuted
    | ActionRejected
    | SlotSet
    | ActiveLoop
    | Followup
    | SessionStarted
    | Restarted
    | AllSlotsReset
    | UserReverted
    | ActionReverted
    | Paused
    | Resumed
    | ReminderScheduled
    | ReminderCancelled
    | OtherEvent
)
