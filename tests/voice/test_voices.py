import os
import signal
from contextlib import closing

import numpy as np
import pytest

from helpr.assistant.errors import HelprError
from helpr.assistant.speech.voices import MAX_SENTENCE, SystemEngine, Voice, load_voice, sentences


@pytest.fixture(scope="module")
def voice():
    with closing(load_voice(prompts=["Got it. Anything else?"])) as voice:
        yield voice


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Camera's open. Got it.", ["Camera's open.", "Got it."]),
        ("Call Dr. J. Chen? Say yes!", ["Call Dr. J. Chen?", "Say yes!"]),
        ("It's 3.5 km, at 7 a.m. today.", ["It's 3.5 km, at 7 a.m. today."]),
        ("one\n\ntwo", ["one", "two"]),
        ("  ", []),
    ],
)
def test_a_reply_is_cut_into_sentences(text, pieces):
    assert sentences(text) == pieces


def test_an_endless_sentence_is_cut_between_words():
    pieces = sentences("word " * 500)
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert " ".join(pieces).split() == ["word"] * 500


@pytest.mark.parametrize("text", ["Hello.", "José 😀 שלום <b>&", "a\0b\nc \ud800", "word " * 60])
def test_speech_starts_at_once(voice, text):
    samples = voice.synthesise(text)
    assert samples.dtype == np.float32
    assert len(samples) > 1600
    assert np.abs(samples[:160]).max() > 0.003


def test_text_without_words_is_silence(voice):
    assert len(voice.synthesise("...")) == 0


def test_only_fixed_prompts_are_kept(voice):
    assert voice.synthesise("Got it.") is voice.synthesise("Got it.")
    assert voice.synthesise("My PIN is 1234.") is not voice.synthesise("My PIN is 1234.")


def test_a_voice_that_hangs_is_replaced():
    engine = SystemEngine()
    with closing(Voice(engine)) as voice:
        voice.synthesise("One.")
        os.kill(engine._worker.pid, signal.SIGSTOP)
        engine.timeout = 0.1
        with pytest.raises(HelprError, match="did not answer"):
            voice.synthesise("Two.")
        engine.timeout = 30
        assert len(voice.synthesise("Three."))


@pytest.mark.parametrize(
    ("name", "message"), [("nobody", "no voice called 'nobody'"), ("missing.onnx", "Piper")]
)
def test_an_unknown_voice_is_one_clear_line(name, message):
    with pytest.raises(HelprError, match=message), closing(load_voice(name)) as voice:
        voice.synthesise("Hello.")
