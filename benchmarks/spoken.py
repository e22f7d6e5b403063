"""What the benchmarks of `helpr talk` share: a user's voice, and the tests' sound rig."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

import soundfile

from helpr.assistant.folders import cache_folder
from helpr.assistant.speech import SAMPLE_RATE, Piece, Samples
from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.speech.voices import Voice, load_voice, resampled

from .report import SHARED

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from support.pulse import MIC, SPEAKER, Pulse, audible_seconds
from support.room import Room
from support.scripted_speech import Inline
from support.talking import Talking

__all__ = ["MIC", "SPEAKER", "Inline", "Pulse", "Room", "Talking", "audible_seconds"]

USERS = ("en_US-john-medium", "flite:awb", "flite:rms")
TUNING_USERS = ("en_US-ljspeech-medium", "flite:slt", "flite:kal16")
VOSK = os.environ.get("HELPR_VOSK_MODEL") or str(SHARED / "models" / "vosk-standin-en")
RECOGNISERS = {"Vosk and Whisper": VOSK, "Whisper alone": "off"}


@dataclass(frozen=True)
class Flite:
    name: str

    def render(self, sentence: str, *, whole: bool) -> Piece:
        if not shutil.which("flite"):
            raise SystemExit("This benchmark needs flite. Install it.")
        command = ["flite", "-voice", self.name, "-t", sentence, "-o", "/dev/stdout"]
        return resampled(subprocess.check_output(command))

    def close(self) -> None:
        """Each sentence has its own process."""


@cache
def _voice(name: str) -> Voice:
    flite = name.removeprefix("flite:")
    return load_voice(name) if flite == name else Voice(Flite(flite))


def spoken(text: str, voice: str = USERS[0]) -> Samples:
    """Kept between runs, because Piper never says a thing twice in the same way."""
    name = sha256(f"{voice} {text}".encode()).hexdigest()[:24]
    path = cache_folder() / "benchmark-clips" / f"{name}.flac"
    if not path.is_file():
        path.parent.mkdir(exist_ok=True)
        soundfile.write(path, _voice(voice).synthesise(text) / 2, SAMPLE_RATE)
    return read_audio(path)


@contextmanager
def helpr_talking(pulse: Pulse, *arguments: str, vosk: str = VOSK) -> Iterator[Talking]:
    """`helpr talk` on the simulated phone, with an empty profile."""
    with tempfile.TemporaryDirectory() as home:
        env = {"HELPR_HOME": home, "HELPR_VOSK_MODEL": vosk}
        with Talking(pulse, "--device", "sim", *arguments, env=env) as helpr:
            yield helpr
