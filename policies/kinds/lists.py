"""A list's name and items, and what the rest of the wording says about it."""

from collections.abc import Iterable
from typing import Any

from ...actions.api.kind import Kind
from ...actions.api.profile import Items, LatestList, ListCues, ListName
from ...nlu.english.lists import items, list_cues, list_name
from ...nlu.grammar import Span
from .plain import ContextKind, WordingKind


class ItemsKind(Kind):
    """The list keeps them, so no remembered request does."""

    type, name, hears, stored = Items, "items", "items", False

    def read(self, heard: str) -> tuple[str, ...] | None:
        return items(heard) or None

    def carry(self, value: Any) -> None:
        return None


class ListNameKind(Kind):
    type, name, hears = ListName, "list", "list"

    def read(self, heard: str) -> str | None:
        return list_name(heard) or None


class LatestListKind(ContextKind):
    type, topic = LatestList, "list"


class ListCuesKind(WordingKind):
    type = ListCues

    def cues(self, text: str) -> Iterable[Span[tuple[str, Any]]]:
        return list_cues(text)
