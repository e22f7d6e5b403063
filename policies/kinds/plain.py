"""The kinds that need no looking up: words, choices, numbers and lengths."""

from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal

from ...actions.api.kind import Kind
from ...actions.api.parameters import Dictation, Level, Photo, Shift, Step, Weekdays
from ...nlu.english.speaking import repeating


class TextKind(Kind):
    type = str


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
