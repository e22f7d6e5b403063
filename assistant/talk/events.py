"""What a session tells whoever shows it and plays it: the terminal, or a browser."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from ..speech import Samples
from ..turn import Turn


class State(Enum):
    ASLEEP = "asleep"
    """Waiting for the wake phrase."""
    LISTENING = "listening"
    HEARING = "hearing"
    WORKING = "working"
    SPEAKING = "speaking"


@dataclass(frozen=True)
class Level:
    decibels: float


@dataclass(frozen=True)
class Partial:
    """The words so far, when they may be addressed to Helpr. Empty once they are gone."""

    text: str


@dataclass(frozen=True)
class Heard:
    """The words of a turn that is now being carried out; empty if they were unclear."""

    text: str


@dataclass(frozen=True)
class Speech:
    """Play this now: one sentence of a reply, or the cue, which has no text."""

    text: str
    samples: Samples
    more: bool = False
    """The sentence goes on in the next of these, which is to follow without a break."""


@dataclass(frozen=True)
class StopSpeech:
    """Drop whatever has not been played yet."""


@dataclass(frozen=True)
class Finished:
    turn: Turn


@dataclass(frozen=True)
class Notice:
    """A fault that the session survives."""

    text: str


Event: TypeAlias = State | Level | Partial | Heard | Speech | StopSpeech | Finished | Notice
