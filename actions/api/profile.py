"""The user's own lists and facts. An action reaches them with a parameter of type `Profile`."""

import re
import unicodedata
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, NewType, TypeAlias

FactKind: TypeAlias = Literal[
    "is", "place", "nickname", "app", "calling_app", "usual_app", "number", "note"
]
Lists: TypeAlias = dict[str, list[str]]
"""Each list's items under its name, both oldest first."""


class Supplied:
    """A parameter of such a type is filled by Helpr, and never asked of the user."""


@dataclass(frozen=True)
class Fact:
    sentence: str
    """As it is said back: "Tom Reed is your husband"."""
    kind: FactKind = "note"
    subject: str = ""
    """What it is looked up by: "husband", "work", a nickname or a contact's name."""
    value: str = ""
    """A name, an address, a package, or which of someone's numbers."""
    shared: bool = False
    """Others may hold beside it, as one may have two brothers."""

    def displaces(self, other: "Fact") -> bool:
        if self.kind == "note" or self.shared:
            mine, theirs = ((it.subject, key_of(it.value or it.sentence)) for it in (self, other))
            return mine == theirs
        return (self.kind, self.subject) == (other.kind, other.subject)


class Profile(Supplied, ABC):
    """Each method raises DeviceError if the profile can't be used. An edit is all or nothing."""

    @abstractmethod
    def lists(self) -> Lists: ...

    @abstractmethod
    def facts(self) -> tuple[Fact, ...]: ...

    @abstractmethod
    def edit_lists(self) -> AbstractContextManager[Lists]: ...

    @abstractmethod
    def edit_facts(self) -> AbstractContextManager[list[Fact]]: ...


@dataclass(frozen=True)
class Facts:
    """Those that a request is about. Its kind has found them."""

    found: tuple[Fact, ...] = ()
    fit: Literal["exact", "near", "all", "undo"] = "exact"
    """near: they may not be what was meant. undo: the last request added or removed them."""


class Told(Facts):
    """To remember."""


@dataclass(frozen=True)
class Asked(Facts):
    """To say."""

    contact: str = ""
    detail: str = ""
    """Both are set if the answer is in the address book, as for "my husband's number"."""


class Unwanted(Facts):
    """To forget."""


Items = NewType("Items", tuple[str, ...])
ListName = NewType("ListName", str)
"""Without "my" and "list"."""
LatestList = NewType("LatestList", str)
"""The one that the conversation was last about."""


@dataclass(frozen=True)
class ListCues:
    """What a request's wording says besides its items and its list."""

    whole: Literal["", "create", "clear", "delete", "names", "ticked"] = ""
    """What is to happen to a list as a whole; or that the lists themselves are asked for."""
    place: int | None = None
    """Of "the second item", from 0; -1 for the last."""
    usual: str = ""
    """The list that it implies, as "we're out of rice" does."""
    by_email: bool = False
    moves: bool = False
    """The items are to leave the list that they are on."""
    elsewhere: str = ""
    """The app that the user took the list to be in."""


def words_of(text: str) -> list[str]:
    """Whatever their case, accents or number."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    words = re.findall(r"\w+|[^\w\s!-/:-@]", re.sub(r"[\u0300-\u036f'\u2019]", "", letters))
    return [re.sub(r"(?<=\w\w)(?:ies|ie|y|es|e|(?<!s)s)$", "", word) for word in words]


def key_of(text: str) -> str:
    """The same for "To-do" and "todo", and for "groceries" and "grocery"."""
    return "".join(words_of(text)) or text


def namesake(name: str, lists: Lists) -> str | None:
    return next((each for each in lists if key_of(each) == key_of(name)), None)
