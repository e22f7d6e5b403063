"""The types that an action's parameters may have. Each is a kind of thing that Helpr can hear."""

import inspect
from dataclasses import dataclass
from datetime import datetime, timedelta
from types import NoneType, UnionType
from typing import Any, Literal, NewType, Union, get_args, get_origin

from ..apps import App

Dictation = NewType("Dictation", str)
"""Private free text, such as a message. It is never remembered or logged."""
PersonName = NewType("PersonName", str)
"""A contact's full name, or the name as it was said."""
Photo = NewType("Photo", str)
"""The URI or path of a picture from an earlier step."""
Weekdays = NewType("Weekdays", tuple[int, ...])
"""Monday is 0."""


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


KINDS: dict[Any, str] = {
    str: "text",
    Dictation: "dictation",
    int: "integer",
    float: "number",
    timedelta: "duration",
    datetime: "time",
    Weekdays: "weekdays",
    bool: "boolean",
    Recipient: "phone",
    EmailRecipient: "email",
    PersonName: "person",
    App: "app",
    Photo: "photo",
}


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    """One of the values of `KINDS`, or "choice"."""
    required: bool = True
    choices: tuple[str, ...] = ()


def describe_parameter(declared: inspect.Parameter, hint: Any) -> Parameter:
    """Raises TypeError for a parameter that could never be filled from speech."""
    if declared.kind not in (declared.POSITIONAL_OR_KEYWORD, declared.KEYWORD_ONLY):
        raise TypeError(f"'{declared.name}' must be a plain named parameter")
    required = declared.default is declared.empty
    if get_origin(hint) in (Union, UnionType):
        present = [member for member in get_args(hint) if member is not NoneType]
        hint = present[0] if len(present) == 1 else hint
    if get_origin(hint) is Literal and all(isinstance(each, str) for each in get_args(hint)):
        return Parameter(declared.name, "choice", required, get_args(hint))
    if hint not in KINDS:
        known = ", ".join(kind.__name__ for kind in KINDS)
        raise TypeError(f"give '{declared.name}' one of the types {known}, or a Literal of strings")
    return Parameter(declared.name, KINDS[hint], required)
