"""Spoken answers to a read-back, through the real recognisers."""

from pathlib import Path

import pytest
import soundfile
from support.bots import write_project

from helpr.assistant.assistant import Assistant
from helpr.assistant.project import load_project
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.speech.hearing import load_hearing
from helpr.assistant.speech.recogniser import Hypothesis
from helpr.assistant.speech.recognition_settings import RecognitionSettings
from helpr.assistant.speech.spoken_yes import SpokenYes

YES = Path(__file__).parents[1] / "voice" / "clips" / "yes.flac"


@pytest.fixture
def assistant(built_in):
    with Assistant(built_in, device="sim") as assistant:
        yield assistant


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        *((yes, True) for yes in ("Yes.", "Okay.", "Absolutely.", "Hey helper, yes.")),
        *((odd, False) for odd in ("Guess.", "Chess.", "Tess.", "Less.", "Yet.", "Wrecked.")),
    ],
)
def test_a_rhyme_is_not_a_yes(assistant, speak, tmp_path, said, calls):
    soundfile.write(tmp_path / "answer.wav", speak(said), SAMPLE_RATE)
    assistant.say("call Mom")
    turn = assistant.say(tmp_path / "answer.wav")
    assert ("call" in [action.name for action in turn.actions]) == calls, turn.heard


@pytest.mark.parametrize("has_whisper", [True, False])
def test_vosk_alone_needs_whisper_for_a_yes(
    assistant, shared, tmp_path, monkeypatch, caplog, has_whisper
):
    assistant.hearing()  # Whisper is downloaded by now.
    config = "extends: helpr\nrecognition: {recognisers: [vosk]}"
    project = load_project(write_project(tmp_path / "bot", {"config.yml": config}))
    monkeypatch.setenv("HELPR_VOSK_MODEL", str(shared / "models" / "vosk-standin-en"))
    talk = assistant.conversation()
    talk.turn("call Mom")
    with monkeypatch.context() as patch:
        if not has_whisper:
            patch.setenv("HELPR_CACHE", str(tmp_path / "cache"))
        hearing = load_hearing(project, assistant.context)
    utterance = hearing.listen()
    utterance.absorb(read_audio(YES))
    assert list(hearing.recognisers) == ["vosk"]
    assert utterance.draft(talk.draft).confirms == has_whisper
    assert ("helpr download whisper" in caplog.text) != has_whisper


@pytest.mark.parametrize(
    ("whisper", "vosk", "confirms"),
    [
        ({"Sure.": 0.99}, "shore", False),
        ({"Sure.": 0.99}, "sure", True),
        ({"That's fine.": 0.5, "Let's find...": 0.4}, "that's fine", True),
        ({"That's fine.": 0.5, "Let's find...": 0.4}, "", False),
        ({"Jess.": 0.6, "Yes.": 0.4}, "yes", False),
        ({"Send it.": 0.6, "Don't send it.": 0.3}, "send it", False),
        ({"Bend it.": 0.99}, "send it", False),
    ],
)
def test_vosk_has_a_say_but_never_the_last_word(assistant, whisper, vosk, confirms):
    talk = assistant.conversation()
    talk.turn("text Mom hello")
    heard = [Hypothesis(text, 0.7, share) for text, share in whisper.items()]
    witness = Hypothesis(vosk, 1.0) if vosk else None
    draft = SpokenYes(heard, witness, talk.draft, RecognitionSettings()).draft()
    assert bool(draft and draft.confirms) == confirms
