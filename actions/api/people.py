"""The people on the phone, and what they have sent."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal, NewType

from .parameters import Recipient
from .profile import Supplied

LOCAL_DIGITS = 9
GROUP, CHAT = "group", "chat"
"""The labels of a recipient that has no address, and is known only by its title in an app."""

NamedApp = NewType("NamedApp", str)
"""The package of an app that the user named. Helpr picks none in its place."""


def address_key(address: str) -> str:
    """The same with and without a country code."""
    is_number = not re.search(r"@|^[^\d+(]", address)
    return re.sub(r"\D", "", address)[-LOCAL_DIGITS:] if is_number else address.casefold()


@dataclass(frozen=True)
class Card:
    """What the address book holds under one name. Each address comes with its label."""

    numbers: tuple[Recipient, ...] = ()
    emails: tuple[Recipient, ...] = ()
    places: tuple[Recipient, ...] = ()
    birthday: str = ""
    """As Android keeps it: 1990-06-14, or --06-14."""


@dataclass(frozen=True)
class AddressBook(Supplied):
    cards: Mapping[str, Card] = field(default_factory=dict)
    owners: Mapping[str, str] = field(default_factory=dict)
    """Names by `address_key`."""
    sms_app: str = ""
    """The package that the texts to these numbers go by."""

    def name_at(self, address: str) -> str:
        """The contact's name, or else the address."""
        return self.owners.get(address_key(address), address)


@dataclass(frozen=True)
class Someone(Recipient):
    """Whoever the words fit, without asking: "Sam" is every Sam, and "Amazon" no contact."""

    names: tuple[str, ...] = ()
    told: tuple[tuple[str, str], ...] = ()
    """What the user has said of them: a `Detail`, and the sentence."""

    def is_called(self, name: str) -> bool:
        if self.address and address_key(name) == address_key(self.address):
            return True
        own, theirs = (set(re.findall(r"\w+", it.casefold())) for it in (self.name, name))
        return name in self.names if self.names else set() < own <= theirs


@dataclass(frozen=True)
class Thread:
    """Where a message came from, and so where a reply goes."""

    sender: str
    app: str
    address: str = ""
    group: str = ""
    is_email: bool = False


@dataclass(frozen=True)
class Selection:
    """Which messages or calls are meant."""

    medium: Literal["", "email", "chat"] = ""
    only_new: bool = False
    place: int | None = None
    """Just the one at this place, newest first."""
    count: int = 0
    """The latest so many."""
    step: Literal["", "next", "previous", "same"] = ""
    since: timedelta | None = None
    days_ago: int | None = None
    """From the start of that day on."""
    calls: Literal["", "missed", "received", "made", "all"] = ""


@dataclass(frozen=True)
class Bookmark:
    """How far the messages have been read."""

    contact: Someone | None
    app: str | None
    which: Selection
    start: int
    end: int


Detail = NewType("Detail", str)
"""What is wanted of a contact: number, email, address or birthday."""
