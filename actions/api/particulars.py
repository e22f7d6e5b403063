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
    stop: str = ""
    """The places to call at on the way, with "|" between them."""


@dataclass(frozen=True)
class CallManner:
    speaker: bool = False
    video: bool = False


@dataclass(frozen=True)
class Ending:
    declines: bool = False
    """It is a ringing call that is to end, as in "decline" and "send it to voicemail"."""


@dataclass(frozen=True)
class Sound:
    source: str
    """media, phone (which is its ringer too), microphone or call."""


@dataclass(frozen=True)
class Stream:
    name: str
    """ringer or alarm, whose volumes are apart from the media's."""
