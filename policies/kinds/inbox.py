"""Which messages, calls or details of a contact are meant."""

from collections.abc import Iterable
from typing import Any

from ...actions.api.people import Bookmark, Detail, Selection, Thread
from ...nlu.english.inbox import selection_cues, wanted_detail
from ...nlu.grammar import Span
from .plain import ContextKind, WordingKind


class SelectionKind(WordingKind):
    type = Selection

    def cues(self, text: str) -> Iterable[Span[tuple[str, Any]]]:
        return selection_cues(text)


class DetailKind(WordingKind):
    type = Detail

    def read(self, heard: str) -> tuple[str | None, list[Span[object]]]:
        return wanted_detail(heard), []


class ThreadKind(ContextKind):
    type, topic = Thread, "thread"


class BookmarkKind(ContextKind):
    type, topic = Bookmark, "bookmark"
