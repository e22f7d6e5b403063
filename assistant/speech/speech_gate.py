"""Lets speech through to the recognisers, with a margin, and holds back the rest."""

from collections import deque

import numpy as np

from . import Samples
from .vad import FRAME_SECONDS, VoiceDetector

LEAD_FRAMES = 12
"""The detector reacts late to a soft first sound."""
TAIL_FRAMES = 16
"""It also misses a soft last sound."""
HOLD = 0.6
"""The part of the threshold that speech needs once it has begun."""
MIN_SPEECH_FRAMES = 3
"""Fewer are a click or a knock."""


class SpeechGate:
    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self._detector = VoiceDetector()
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES)
        self._tail = 0
        self.speech_frames = 0

    @property
    def has_speech(self) -> bool:
        return self.speech_frames >= MIN_SPEECH_FRAMES

    @property
    def speech_seconds(self) -> float:
        return self.speech_frames * FRAME_SECONDS

    def feed(self, samples: Samples) -> Samples:
        """The audio that is now known to be worth recognising; often none."""
        passed = [np.zeros(0, np.float32)]
        for frame, probability in self._detector.frames(samples):
            speaking = self._tail == TAIL_FRAMES
            if probability >= self._threshold * (HOLD if speaking else 1):
                passed += [*self._lead, frame]
                self._lead.clear()
                self._tail = TAIL_FRAMES
                self.speech_frames += 1
            elif self._tail:
                passed.append(frame)
                self._tail -= 1
            else:
                self._lead.append(frame)
        return np.concatenate(passed)
