"""The `recognition:` section of config.yml."""

from dataclasses import dataclass
from typing import Literal

from ...nlu.tokens import plain

BUILT_IN_PROMPT = (
    "Set a timer for 5 minutes. Where is my phone? Play some music. Open the camera. "
    "Turn the volume down."
)
"""Fixed, or each edit of the built-in examples would change what is heard."""


@dataclass(frozen=True)
class RecognitionSettings:
    recognisers: tuple[Literal["vosk", "whisper"], ...] = ("vosk", "whisper")
    wake_phrase: str = "hey helper"
    speech_threshold: float = 0.5
    """The voice detector's probability at which speech starts."""
    sure: float = 0.95
    """The confidence, in every word and in the intent, at which the first pass starts a reply."""
    min_confidence: float = 0.2
    """Below this, Whisper's words are taken to be invented from noise."""
    clear_confidence: float = 0.5
    """Below this, Whisper tries again without its prompt."""
    rival_share: float = 0.2
    """The probability from which another reading is weighed against the best one."""
    doubt_odds: float = 3.0
    """How many times likelier than another a number or small word must be, or Helpr asks which."""
    tens_odds: float = 20.0
    """The same for fourteen against forty, and their like."""
    yes_confidence: float = 0.35
    """Below this, a yes is an unclear answer."""
    yes_odds: float = 20.0
    """How many times likelier than any other words a one-word yes must be, by sound alone."""
    phrase_yes_odds: float = 3.0
    """The same for a longer yes, whose rivals are seldom things that anyone says."""
    beams: int = 8
    phrase_weight: float = 0.4
    """How far Whisper leans toward the project's phrases and names; 0 turns that off."""
    prompt: str = ""
    """Sentences that show Whisper the style. Without any, typical examples do."""
    prompt_tokens: int = 64
    threads: int = 2

    def __post_init__(self) -> None:
        if not self.recognisers:
            raise ValueError("recognisers must name vosk, whisper or both")
        if sum(map(str.isalpha, plain(self.wake_phrase))) < 4:
            raise ValueError("wake_phrase needs at least four letters, as in 'hey helper'")
        for name, (least, most) in _RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from {least} to {most}")


_RANGES = {
    "speech_threshold": (0.01, 0.99),
    "sure": (0, 1),
    "min_confidence": (0, 1),
    "clear_confidence": (0, 1),
    "rival_share": (0, 1),
    "yes_confidence": (0, 1),
    "doubt_odds": (1, 1000),
    "tens_odds": (1, 1000),
    "yes_odds": (1, 1000),
    "phrase_yes_odds": (1, 1000),
    "beams": (1, 16),
    "phrase_weight": (0, 2),
    "prompt_tokens": (0, 200),
    "threads": (1, 64),
}
