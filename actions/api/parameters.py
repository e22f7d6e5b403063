"""The types that an action's parameters may have. Each is a kind of thing that Helpr can hear."""

import inspect
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, Literal, NewType, Union, get_args, get_origin

from .kind import KINDS, Kind

Dictation = NewType("Dictation", str)
"""Private free text, such as a message. It is never remembered or logged."""
PersonName = NewType("PersonName", str)
"""A contact's full name, or the name as it was said."""
Photo = NewType("Photo", str)
"""The URI or path of a picture from an earlier step."""
Shortlist = NewType("Shortlist", bool)
"""A later step of the plan needs one of the places that a search finds."""
Weekdays = NewType("Weekdays", tuple[int, ...])
"""Monday is 0."""
Level = NewType("Level", int)
"""A percentage to go to."""
Step = NewType("Step", int)
"""A percentage to move by."""
Shift = NewType("Shift", timedelta)
"""How much later; negative for earlier."""


@dataclass(frozen=True)
class Recipient:
    """Someone to call or text: a contact with one number chosen, or dictated digits."""

    name: str
    address: str
    label: str = ""
    """Which of their numbers it is, such as "work"."""


@dataclass(frozen=True)
class EmailRecipient(Recipient):
    """Someone to write to, whose `address` is an email address."""


@dataclass(frozen=True)
class ClockTime:
    """A time that something is known by, as in "my seven o'clock alarm"."""

    time: datetime
    said: Literal["exactly", "either_half", "day"] = "exactly"
    """either_half: without am or pm. day: without any hour."""

    def fits(self, other: datetime) -> bool:
        if self.said == "day":
            return other.date() == self.time.date()
        hours = 24 if self.said == "exactly" else 12
        return other.minute == self.time.minute and (other.hour - self.time.hour) % hours == 0


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Any
    required: bool = True
    choices: tuple[str, ...] = ()

    @property
    def kind(self) -> Kind:
        return KINDS[self.type]

    @cached_property
    def hears(self) -> str:
        return self.kind.hears

    @property
    def topic(self) -> str:
        """Under which name its value carries over to later requests, if it does."""
        is_referred_to = self.name == "place" or (self.choices and self.required)
        return self.kind.topic or (self.name if is_referred_to else "")

    def read(self, heard: Any) -> Any:
        return self.kind.read(heard)


def describe_parameter(declared: inspect.Parameter, hint: Any) -> Parameter:
    if declared.kind not in (declared.POSITIONAL_OR_KEYWORD, declared.KEYWORD_ONLY):
        raise TypeError(f"'{declared.name}' must be a plain named parameter")
    required = declared.default is declared.empty
    if get_origin(hint) in (Union, UnionType):
        present = [member for member in get_args(hint) if member is not NoneType]
        hint = present[0] if len(present) == 1 else hint
    if get_origin(hint) is Literal and all(isinstance(each, str) for each in get_args(hint)):
        return Parameter(declared.name, Literal, required, get_args(hint))
    return Parameter(declared.name, hint, required)
