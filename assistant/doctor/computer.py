"""The computer's side: the profile, the models, the microphone, the voice and the speaker."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...actions.records import private_folder
from ..errors import HelprError
from ..folders import home_folder
from ..project import Project
from ..speech import SAMPLE_RATE
from ..speech.voices import NATURAL, SYSTEM, load_voice, preferred_voice
from ..talk.microphone import Microphone
from ..talk.played import Played
from ..talk.settings import Audio, read_audio_settings
from ..talk.sound_devices import set_pulse_latency
from ..talk.speaker import Speaker
from ..training.downloads import is_installed, known_models
from .findings import Finding, check

LISTEN_SECONDS = 0.5
TEST_SENTENCE = "This is Helpr."
_CHOOSE = "`helpr talk --list` names the devices and voices; choose under `audio:` in config.yml."


def check_computer(project: Project, aloud: bool) -> Iterator[Finding]:
    audio = read_audio_settings(project)
    set_pulse_latency(audio.buffer_ms)
    yield check("Profile", _profile, "Make the folder writable, or point HELPR_HOME elsewhere.")
    yield from _models()
    yield _microphone(audio)
    if not audio.voice:
        audio = replace(audio, voice=preferred_voice(project.language))
        if audio.voice == NATURAL and not is_installed(known_models()[NATURAL]):
            steps = ("Run `helpr download`.",)
            yield Finding("Model", "note", "The natural voice has not been downloaded.", steps)
            audio = replace(audio, voice=SYSTEM)
    yield check("Voice", partial(_voice, audio), "On Linux, install espeak-ng.")
    yield check("Speaker", partial(_speaker, audio, aloud), _CHOOSE)


def _profile() -> str:
    with tempfile.TemporaryFile(dir=private_folder(home_folder())):
        return "writable"


def _models() -> Iterator[Finding]:
    for name in ("encoder", "whisper"):
        yield check("Model", partial(_installed, name), "Run `helpr download`.")
    if chosen := os.environ.get("HELPR_VOSK_MODEL"):
        vosk = check("Model", partial(_chosen_vosk, chosen), "Correct or unset HELPR_VOSK_MODEL.")
    else:
        vosk = check("Model", partial(_installed, "vosk"), "Run `helpr download`.")
    if vosk.verdict == "problem" and not chosen:
        vosk = replace(vosk, verdict="note", detail=f"{vosk.detail} Whisper does its job.")
    yield vosk


def _installed(name: str) -> str:
    model = known_models()[name]
    if not is_installed(model):
        raise HelprError(f"The {model.purpose} is missing or damaged.")
    return model.purpose


def _chosen_vosk(folder: str) -> str:
    if folder == "off":
        return "Vosk is switched off, so Whisper does its job"
    from ..speech.vosk_recogniser import VoskRecogniser

    VoskRecogniser(Path(folder).expanduser())
    return "Vosk recogniser, from HELPR_VOSK_MODEL"


def _microphone(audio: Audio) -> Finding:
    try:
        microphone = Microphone(audio, Played())
        with microphone.stream:
            time.sleep(LISTEN_SECONDS)
            peak = float(np.abs(microphone.read()[0]).max())
    except HelprError as error:
        steps = ("Plug one in. Until then, `helpr chat` takes typed requests.", _CHOOSE)
        return Finding("Microphone", "problem", str(error), steps)
    if peak == 0:
        steps = ("Unmute it, and let this terminal use it in the privacy settings.", _CHOOSE)
        return Finding("Microphone", "note", f"{microphone.name} gives only silence.", steps)
    return Finding("Microphone", "ok", f"{microphone.name}, peak {20 * np.log10(peak):.0f} dB")


def _voice(audio: Audio) -> str:
    with closing(load_voice(audio.voice)) as voice:
        if not len(voice.synthesise(TEST_SENTENCE)):
            raise HelprError("The voice gave no sound.")
    return "the system's default" if audio.voice == SYSTEM else audio.voice


def _speaker(audio: Audio, aloud: bool) -> str:
    speaker = Speaker(audio, Played())
    with speaker.stream:
        if not aloud:
            return speaker.name
        with closing(load_voice(audio.voice)) as voice:
            samples = voice.synthesise(TEST_SENTENCE)
        speaker.play(samples)
        time.sleep(len(samples) / SAMPLE_RATE + LISTEN_SECONDS)
    return f'{speaker.name}; you should have heard "{TEST_SENTENCE}"'
