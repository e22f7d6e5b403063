from contextlib import closing
from functools import cache

import numpy as np
import pytest

from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.voices import load_voice


@pytest.fixture(scope="session")
def speak():
    """Says a text in the system's voice, with a little silence around it."""
    with closing(load_voice("en-us")) as voice:
        yield cache(lambda text: np.pad(voice.synthesise(text), SAMPLE_RATE // 3))
