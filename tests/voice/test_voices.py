import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import pyttsx3
from support.scripted_speech import Inline

from helpr.assistant.errors import HelprError
from helpr.assistant.speech import SAMPLE_RATE, Piece, pyttsx3_worker
from helpr.assistant.speech.voices import (
    MAX_SENTENCE,
    NATURAL,
    SystemEngine,
    Voice,
    load_voice,
    sentences,
)
from helpr.assistant.talk.playlist import Playlist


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


class MacDriver:
    """Keeps the order of pyttsx3's nsss driver, which only gets on with its work in the loop."""

    def __init__(self, proxy):
        self._proxy, self._work, self._looping = proxy, None, False

    def save_to_file(self, text, filename):
        self._proxy.setBusy(True)
        self._work = text, Path(filename)

    def startLoop(self):
        self._looping = True
        self._proxy.setBusy(False)
        if self._looping and self._work:
            text, path = self._work
            path.write_text(text)
            self._proxy.notify("finished-utterance", completed=True)
            self._proxy.setBusy(False)

    def stop(self):
        self._work = None

    def endLoop(self):
        self._looping = False


def test_macos_speaks_more_than_its_first_sentence(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyttsx3.drivers.mac", SimpleNamespace(buildDriver=MacDriver))
    monkeypatch.setattr(pyttsx3_worker, "sys", SimpleNamespace(platform="darwin"))
    engine, texts = pyttsx3.Engine("mac"), ["One.", "Two.", "Three."]
    assert [pyttsx3_worker._answer(engine, {"say": text}).decode() for text in texts] == texts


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


@pytest.fixture(scope="module")
def natural():
    with closing(load_voice(NATURAL)) as voice:
        yield voice


def test_the_natural_voice_can_start_before_its_sentence_is_rendered(natural):
    piece = natural.begin("Your next appointment is with the dentist on Thursday at half past two.")
    pieces, promised = [piece.samples], len(piece.samples) / SAMPLE_RATE + piece.seconds_left
    while piece.rest:
        pieces.append((piece := piece.rest()).samples)
    joined = np.concatenate(pieces)
    assert 2 < len(joined) / SAMPLE_RATE == pytest.approx(promised, abs=0.6)
    assert 0.2 < np.abs(joined).max() < 1.5


@pytest.mark.parametrize("text", ["--help me", "[[h@l'oU]] there", "a\0b\x01 😀 שלום"])
def test_the_natural_voice_takes_any_text_as_text(natural, text):
    assert len(natural.synthesise(text)) > SAMPLE_RATE / 5


def test_pieces_are_played_without_a_break():
    jobs = Inline()
    rest = Piece(np.ones(SAMPLE_RATE, np.float32))
    playlist = Playlist(lambda _: jobs.submit(Piece, rest.samples[:800], lambda: rest, 1.0), jobs)
    playlist.add("One long sentence.")
    first, second = playlist.release(1.0), playlist.release(1.01)
    assert (first.more, second.more, playlist.quiet_from) == (True, False, pytest.approx(2.05))
