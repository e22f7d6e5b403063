"""The kinds of requests about a screen. None is stored, but the mark of a step that was taught."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime
from typing import Any, ClassVar

from ...actions.api.kind import Kind
from ...actions.api.screens import Consent, Mark, Scrolling, Touch, Typing, Viewing
from ...nlu.english.screen import screens, typed_text, views


class _Passing(Kind):
    """No other request takes it over."""

    hears, stored = "screen", False

    def carry(self, value: Any) -> None:
        return None

    def speak(self, value: Any, now: datetime) -> Any:
        return None


class TouchKind(_Passing):
    type = Touch

    def read(self, heard: str) -> Touch:
        return Touch(**screens.touch(heard))


class ScrollingKind(_Passing):
    type = Scrolling

    def read(self, heard: str) -> Scrolling:
        return Scrolling(**views.scrolling(heard))


class ViewingKind(_Passing):
    type = Viewing

    def read(self, heard: str) -> Viewing:
        return Viewing(**views.viewing(heard))


class TypingKind(_Passing):
    type = Typing

    def read(self, heard: str) -> Typing | None:
        found = typed_text.typing(heard)
        return Typing(**found[2]) if found else None


class ConsentKind(_Passing):
    """No words fill it: only a yes to the action's own read-back does."""

    type: ClassVar[Any] = Consent
    hears = "consent"

    def read(self, heard: Any) -> None:
        return None


class MarkKind(ConsentKind):
    type, hears, stored = Mark, "mark", True

    def revise(self, earlier: Any, value: Any) -> Mark:
        return value if isinstance(value, Mark) else self.load(value)

    def store(self, value: Mark, now: datetime) -> dict[str, Any]:
        given = {it.name: getattr(value, it.name) for it in fields(Mark)}
        kept = {it.name: given[it.name] for it in fields(Mark) if given[it.name] != it.default}
        return kept | {"landmarks": " ".join(value.landmarks)}

    def load(self, stored: Any) -> Mark:
        if not isinstance(stored, Mapping):
            raise TypeError("a mark is a mapping")
        return Mark(**{**stored, "landmarks": tuple(str(stored.get("landmarks", "")).split())})
