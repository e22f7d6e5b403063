"""A live spoken conversation: sound devices, echo cancellation and turn-taking.

Audio moves through it in frames of 10 ms, and the count of frames heard is its only clock.
"""

from ..speech import SAMPLE_RATE

FRAMES_PER_SECOND = 100
FRAME = SAMPLE_RATE // FRAMES_PER_SECOND
