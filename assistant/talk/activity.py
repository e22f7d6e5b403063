"""Marks each frame as speech, other sound or quiet.

Silero tells speech from noise, but it reports the end of a word up to 100 ms late. The level
gives the edges to the frame.
"""

import math
from collections import deque
from dataclasses import dataclass
from typing import Protocol

from ..speech import Samples
from . import FRAMES_PER_SECOND

SPEECH_STARTS = 0.5
SPEECH_ENDS = 0.4
ABOVE_BACKGROUND_DB = 8
BELOW_VOICE_DB = 36
"""Sound this far under the loudest recent speech is a breath or the room ringing."""
VOICE_FADES_DB = 6 / FRAMES_PER_SECOND
SILENT_DB = -90.0
BACKGROUND_FRAMES = FRAMES_PER_SECOND


class Detector(Protocol):
    def feed(self, samples: Samples) -> list[float]: ...


@dataclass(frozen=True)
class Activity:
    level: float
    """Decibels below full scale."""
    sound: bool
    """It stands out from the background."""
    voiced: bool
    """Silero hears speech, or still thinks so."""

    @property
    def speech(self) -> bool:
        return self.sound and self.voiced


class ActivityMeter:
    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._pauses = deque([SILENT_DB], maxlen=BACKGROUND_FRAMES)
        self._voice_level = SILENT_DB
        self._voiced = False

    def measure(self, frame: Samples) -> Activity:
        for probability in self._detector.feed(frame):
            self._voiced = probability > (SPEECH_ENDS if self._voiced else SPEECH_STARTS)
        level = 10 * math.log10(float(frame @ frame) / len(frame) + 10 ** (SILENT_DB / 10))
        self._voice_level -= VOICE_FADES_DB
        if self._voiced:
            self._voice_level = max(self._voice_level, level)
        else:
            self._pauses.append(level)
        background = min(self._pauses)
        sound = level > max(background + ABOVE_BACKGROUND_DB, self._voice_level - BELOW_VOICE_DB)
        return Activity(level, sound, self._voiced)
