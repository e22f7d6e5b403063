"""The plain kinds: words, choices, numbers and lengths."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal

from ...actions.api.kind import Kind
from ...actions.api.parameters import Dictation, Level, Photo, Shift, Shortlist, Step, Weekdays
from ...actions.api.result import Ask
from ...nlu.english.speaking import repeating
from ...nlu.grammar import Span
from ..request import Scene
from .places import KnownPlace, known_place


class TextKind(Kind):
    type = str

    def resolve(self, value: str | None, scene: Scene) -> str | Ask | None:
        is_a_place = scene.parameter.name in ("place", "origin")
        return known_place(value, scene) if value and is_a_place else value

    def argument(self, value: str, now: datetime) -> str:
        return str(value)

    def carry(self, value: str) -> str:
        """A routine then follows a move, and a forgotten address is in no remembered request."""
        return value.said if isinstance(value, KnownPlace) else value

    def store(self, value: str, now: datetime) -> str:
        return self.carry(value)


class UnspokenKind(Kind):
    stored = False

    def speak(self, value: Any, now: datetime) -> None:
        return None

    def carry(self, value: Any) -> None:
        return None


class ContextKind(UnspokenKind):
    """No words fill it. It is what an earlier action produced under its topic."""

    hears = "context"


class ShortlistKind(ContextKind):
    type, topic = Shortlist, "shortlist"


class WordingKind(UnspokenKind):
    """Its fields are cues from anywhere in the clause, whose other words stay to be used."""

    hears = "wording"

    def cues(self, text: str) -> Iterable[Span[tuple[str, Any]]]:
        return ()

    def read(self, heard: str) -> tuple[Any, list[Any]]:
        """The value, and the words that it used."""
        found = list(self.cues(heard))
        return self.type(**dict(it.value for it in reversed(found))) if found else None, found


class DictationKind(Kind):
    type, name, hears, stored = Dictation, "dictation", "dictation", False


class PhotoKind(Kind):
    type, name, hears, topic, stored = Photo, "photo", "photo", "photo", False


class ChoiceKind(Kind):
    type, name, hears = Literal, "choice", "choice"


class BooleanKind(Kind):
    type, name, hears = bool, "boolean", "boolean"

    def load(self, stored: Any) -> bool:
        return bool(stored)


class NumberKind(Kind):
    type, name, hears = float, "number", "number"

    def argument(self, value: float, now: datetime) -> float:
        return float(value)

    def load(self, stored: Any) -> float:
        return float(stored)


class IntegerKind(Kind):
    type: ClassVar[Any] = int
    name, hears = "integer", "number"

    def read(self, heard: float) -> int | None:
        return int(heard) if heard == int(heard) else None

    def load(self, stored: Any) -> int:
        return int(stored)


class LevelKind(IntegerKind):
    type: ClassVar[Any] = Level
    hears = "level"

    def read(self, heard: float) -> int:
        return round(heard)


class StepKind(LevelKind):
    type, hears = Step, "step"


class DurationKind(Kind):
    type: ClassVar[Any] = timedelta
    name, hears = "duration", "duration"

    def store(self, value: timedelta, now: datetime) -> int:
        return round(value.total_seconds())

    def load(self, stored: Any) -> timedelta:
        return timedelta(seconds=float(stored))


class ShiftKind(DurationKind):
    type, hears = Shift, "shift"

    def speak(self, value: timedelta, now: datetime) -> timedelta:
        return abs(value)


class WeekdaysKind(Kind):
    type, name, hears = Weekdays, "weekdays", "weekdays"

    def speak(self, value: tuple[int, ...], now: datetime) -> str:
        return repeating(value)

    def store(self, value: tuple[int, ...], now: datetime) -> list[int]:
        return list(value)

    def load(self, stored: Any) -> tuple[int, ...]:
        return tuple(int(day) % 7 for day in stored)
