"""Dice, a range, the manner of a call or a journey, a sound, and a dictated phone number."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from ...actions.api.particulars import Bounds, CallManner, Dice, Digits, Ending, Sound, Stream, Way
from ...nlu.english.numbers import find_digits
from ...nlu.english.particulars import (
    Cue,
    dice_cues,
    ending_cues,
    manner_cues,
    range_cues,
    sound_cues,
    stream_cues,
    way_cues,
)
from ...nlu.grammar import Span
from .plain import WordingKind


class DiceKind(WordingKind):
    type = Dice

    def cues(self, text: str) -> Iterable[Cue]:
        return dice_cues(text)


class BoundsKind(WordingKind):
    type = Bounds

    def cues(self, text: str) -> Iterable[Cue]:
        return range_cues(text)


class CallMannerKind(WordingKind):
    type = CallManner

    def cues(self, text: str) -> Iterable[Cue]:
        return manner_cues(text)


class _RepeatedKind(WordingKind):
    """A routine keeps it."""

    stored = True

    def store(self, value: Any, now: datetime) -> dict[str, Any]:
        return dict(vars(value))

    def load(self, stored: Any) -> Any:
        return self.type(**stored)


class WayKind(_RepeatedKind):
    type = Way

    def cues(self, text: str) -> Iterable[Cue]:
        return way_cues(text)


class EndingKind(WordingKind):
    type = Ending

    def cues(self, text: str) -> Iterable[Cue]:
        return ending_cues(text)


class SoundKind(_RepeatedKind):
    type = Sound

    def cues(self, text: str) -> Iterable[Cue]:
        return sound_cues(text)


class StreamKind(_RepeatedKind):
    type = Stream

    def cues(self, text: str) -> Iterable[Cue]:
        return stream_cues(text)


class DigitsKind(WordingKind):
    type = Digits

    def read(self, heard: str) -> tuple[str | None, list[Span[str]]]:
        found = list(find_digits(heard)[:1])
        return found[0].value if found else None, found
