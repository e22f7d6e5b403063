"""What Vosk and Whisper have in common."""

from dataclasses import dataclass
from typing import Protocol

from . import Samples


@dataclass(frozen=True)
class Hypothesis:
    text: str
    confidence: float
    """How well the words fit the sound, from 0 to 1."""
    share: float = 1.0
    """Its probability against the other hypotheses about the same speech."""


class Stream(Protocol):
    """The recognition of one utterance, used by one thread at a time."""

    keeps_up: bool
    """It recognises as it is fed, so its partial text is current and costs nothing more."""

    def feed(self, samples: Samples) -> None: ...

    def partial(self) -> str:
        """A guess at the words so far, without waiting."""

    def pause(self) -> None:
        """The speech may be over, so work on its hypotheses can start in the background."""

    def resume(self) -> None:
        """It was not over."""

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        """What was said so far, best first; nothing if it wasn't words. Feeding may go on."""


class Recogniser(Protocol):
    """A loaded model, which streams in any number of threads share."""

    def stream(self) -> Stream: ...
