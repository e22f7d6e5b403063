"""Small things that a request's wording settles: which dice, what range, how to call."""

from dataclasses import dataclass
from typing import NewType

Digits = NewType("Digits", str)
"""A phone number as it was dictated."""


@dataclass(frozen=True)
class Dice:
    count: int = 1
    sides: int = 6


@dataclass(frozen=True)
class Bounds:
    """Both ends are included."""

    low: int = 1
    high: int = 100


@dataclass(frozen=True)
class Way:
    mode: str = ""
    """driving, walking, bicycling or transit."""
    avoid: str = ""
    """The initials of tolls, highways and ferries."""


@dataclass(frozen=True)
class CallManner:
    speaker: bool = False
    video: bool = False
