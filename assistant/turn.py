"""A turn, first as a draft that has changed nothing, then as the record of what happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any

from ..nlu.commands.completeness import Completeness
from ..nlu.parse import Parse
from ..policies.effects import Message
from ..policies.rasa.rasa_json import parse_to_json

if TYPE_CHECKING:
    from .handoffs.stream import Stream

__all__ = ["ActionRecord", "Completeness", "Draft", "Turn"]


@dataclass(frozen=True)
class Draft:
    """A turn run up to its first lasting effect. Dropping it leaves no trace."""

    parse: Parse
    opening: str
    """What may be said at once: the whole reply, or the announcement of an action."""
    completeness: Completeness
    understood: bool
    """The words are a request that Helpr knows, or an answer to its question. Words that would
    be handed off never are, so that they count only when they are surely addressed to Helpr."""
    exact_words_matter: bool
    """The turn rests on a name, a number or free text, so a first pass should not settle it."""
    confirms: bool = False
    """Committing it authorises what was read back."""
    asked_again: bool = False
    """The question had to be repeated, so the user knows that only a yes or a no will do."""
    silences: bool = False
    """It stops what is ringing, so it needs no wake phrase then."""
    stops_nothing: bool = False
    """It is a "stop" that finds nothing to stop, unless that is Helpr's own voice."""
    meanwhile: str = ""
    """Without an opening, names the action that the reply waits for. It is only ever spoken."""
    deed: object = field(default=None, repr=False, hash=False)
    """Set if it changes something with no read-back. Equal for drafts that would act alike."""
    suspended: Any = field(default=None, repr=False, compare=False)
    """The suspended turn, for the conversation that drafted it."""

    @property
    def first_words(self) -> str:
        return self.opening or self.meanwhile


@dataclass(frozen=True)
class ActionRecord:
    name: str
    app: str | None
    status: str
    """done, drafted or failed."""
    commands: tuple[str, ...] = ()
    """The shell lines sent to the phone."""
    arguments: Mapping[str, Any] = field(default_factory=dict)
    """As JSON: a time is ISO 8601 text, a duration is seconds."""


@dataclass(frozen=True)
class Turn:
    parse: Parse
    messages: tuple[Message, ...]
    awaiting: str | None = None
    """What the reply asks for: "confirmation", a slot's name, or nothing."""
    plan: tuple[str, ...] = ()
    """The packages of the plan on offer or under way."""
    actions: tuple[ActionRecord, ...] = ()
    slots: Mapping[str, Any] = field(default_factory=dict)
    ms: Mapping[str, float] = field(default_factory=dict)
    """Milliseconds spent in each stage."""
    at: datetime | None = None
    rest: "Stream | None" = field(default=None, repr=False, compare=False)
    """The remainder of an answer that is still arriving. Only `commit` leaves one."""

    def whole(self) -> "Turn":
        """Waits for the remainder."""
        more = self.rest and self.rest.rest()
        return replace(
            self, messages=(*self.messages, *[Message(more or "")] * bool(more)), rest=None
        )

    @property
    def heard(self) -> str:
        return self.parse.text

    @property
    def reply(self) -> str:
        """Everything said, starting with the draft's opening."""
        return " ".join(message.text for message in self.messages if message.text)

    def as_json(self) -> dict[str, Any]:
        """What `helpr say --json` prints."""
        return {
            "heard": self.heard,
            "intent": self.parse.intent.name,
            "confidence": round(self.parse.intent.confidence, 4),
            "entities": parse_to_json(self.parse)["entities"],
            "reply": self.reply,
            "awaiting": self.awaiting,
            "plan": list(self.plan),
            "actions": [
                {**vars(each), "commands": list(each.commands), "arguments": dict(each.arguments)}
                for each in self.actions
            ],
            "ms": {stage: round(spent, 2) for stage, spent in self.ms.items()},
        }
