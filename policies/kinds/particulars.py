"""Dice, a range of numbers, the manner of a call or a journey, and a dictated phone number."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from ...actions.api.particulars import Bounds, CallManner, Dice, Digits, Way
from ...nlu.english.numbers import find_digits
from ...nlu.english.particulars import Cue, dice_cues, manner_cues, range_cues, way_cues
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


class WayKind(WordingKind):
    type, stored = Way, True

    def cues(self, text: str) -> Iterable[Cue]:
        return way_cues(text)

    def store(self, value: Way, now: datetime) -> dict[str, str]:
        return dict(vars(value))

    def load(self, stored: Any) -> Way:
        return Way(**stored)


class DigitsKind(WordingKind):
    type = Digits

    def read(self, heard: str) -> tuple[str | None, list[Span[str]]]:
        found = list(find_digits(heard)[:1])
        return found[0].value if found else None, found
