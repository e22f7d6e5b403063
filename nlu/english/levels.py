"""Levels of volume or brightness: "to 40", "by ten percent", "7 out of 10", "halfway"."""

from dataclasses import dataclass

from ..grammar import Span
from .numbers import find_numbers


@dataclass(frozen=True)
class Level:
    percent: float
    relative: bool = False
    """It is a step, as in "by 10 percent" and "up 20". The request says in which direction."""


def find_levels(text: str) -> tuple[Span[Level], ...]:
    return tuple(Span(Level(each.value), each.start, each.end) for each in find_numbers(text))
