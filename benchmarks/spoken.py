"""What the benchmarks of `helpr talk` share: a user's voice, and the tests' sound rig."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from helpr.assistant.speech import Samples
from helpr.assistant.speech.voices import Voice, load_voice

from .report import SHARED

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from support.pulse import MIC, SPEAKER, Pulse, audible_seconds
from support.room import Room
from support.scripted_speech import Inline
from support.talking import Talking

__all__ = ["MIC", "SPEAKER", "Inline", "Pulse", "Room", "Talking", "audible_seconds"]

USERS = ("en_US-ljspeech-medium", "en_US-john-medium")
VOSK = os.environ.get("HELPR_VOSK_MODEL") or str(SHARED / "models" / "vosk-standin-en")
RECOGNISERS = {"Vosk and Whisper": VOSK, "Whisper alone": "off"}


@cache
def _voice(name: str) -> Voice:
    return load_voice(name)


@cache
def spoken(text: str, user: int = 0) -> Samples:
    return _voice(USERS[user % len(USERS)]).synthesise(text) / 2


@contextmanager
def helpr_talking(pulse: Pulse, *arguments: str, vosk: str = VOSK) -> Iterator[Talking]:
    """`helpr talk` on the simulated phone, with an empty profile."""
    with tempfile.TemporaryDirectory() as home:
        env = {"HELPR_HOME": home, "HELPR_VOSK_MODEL": vosk}
        with Talking(pulse, "--device", "sim", *arguments, env=env) as helpr:
            yield helpr
