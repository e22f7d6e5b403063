import subprocess
from functools import cache

import numpy as np
import pytest

from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.voices import WORDS_PER_MINUTE, resampled


@pytest.fixture(scope="session")
def speak():
    """Says a text in eSpeak's voice, with a little silence around it.

    In a new process each time, because how eSpeak sounds depends on what it has said before.
    """

    def say(text):
        command = ["espeak-ng", "-v", "en-us", "-s", str(WORDS_PER_MINUTE), "--stdout"]
        sound = resampled(subprocess.check_output(command, input=text.encode())).samples
        return np.pad(np.trim_zeros(sound.round(4)), SAMPLE_RATE // 3)

    return cache(say)
