"""The real recognisers, on synthetic and recorded speech."""

import calendar
import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
from support.bots import write_project

from helpr.assistant.assistant import Assistant
from helpr.assistant.errors import HelprError
from helpr.assistant.project import load_project
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.speech.hearing import load_hearing, read_settings
from helpr.assistant.speech.vosk_recogniser import VoskRecogniser
from helpr.nlu.tokens import plain

COFFEE = Path(__file__).parents[2] / "examples" / "coffee"
BLOCK = SAMPLE_RATE // 50


@pytest.fixture(scope="module")
def assistant(built_in, tmp_path_factory):
    with Assistant(built_in, device="sim", home=tmp_path_factory.mktemp("home")) as assistant:
        yield assistant


@pytest.fixture(scope="module")
def vosk(shared):
    return VoskRecogniser(shared / "models" / "vosk-standin-en")


def words(assistant, samples, hearing=None, needs_wake=False):
    utterance = (hearing or assistant.hearing()).listen(needs_wake=needs_wake)
    utterance.absorb(samples)
    draft = utterance.draft(assistant.conversation().draft)
    return draft and plain(draft.parse.text)


def test_threads_share_whisper(assistant, speak):
    texts = ["yes", "no", "what time is it", "set a timer for 15 minutes", "call sam okafor"]
    clips = [speak(text) for text in texts]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda clip: words(assistant, clip), clips)) == texts


def test_a_pause_that_was_not_the_end_loses_no_words(assistant, speak):
    utterance, draft = assistant.hearing().listen(needs_wake=False), assistant.conversation().draft
    utterance.absorb(speak("Set a timer for 15 minutes"))
    utterance.pause()
    assert plain(utterance.draft(draft).parse.text).endswith("15 minutes")
    utterance.resume()
    utterance.absorb(speak("and 20 seconds"))
    utterance.pause()
    assert plain(utterance.draft(draft).parse.text).endswith("15 minutes and 20 seconds")


def test_quiet_speech_far_into_a_recording_is_found(assistant, speak, tmp_path):
    samples = np.pad(speak("Take a photo.") / 20, 20 * SAMPLE_RATE)
    soundfile.write(tmp_path / "clip.flac", samples, SAMPLE_RATE)
    assert assistant.parse(tmp_path / "clip.flac").intent.name == "take_photo"


def test_speech_longer_than_a_window_keeps_its_start_and_end(assistant, speak):
    days = [*calendar.day_name, *calendar.month_name[1:4]]
    text = " ".join(
        f"On {day} the number is {n}, and it is not at all bad." for n, day in enumerate(days)
    )
    samples = np.concatenate([speak("Take a note."), speak(text), speak("That is the end.")])
    assert len(samples) > 30 * SAMPLE_RATE
    heard = words(assistant, samples)
    assert heard.startswith("take a note")
    assert heard.endswith("the end")


@pytest.mark.parametrize(
    "samples",
    [
        np.zeros(1),
        np.zeros(SAMPLE_RATE),
        np.random.default_rng(0).normal(0, 0.2, 2 * SAMPLE_RATE),
        np.sin(np.arange(2 * SAMPLE_RATE) / 10) / 2,
    ],
    ids=["one sample", "silence", "hiss", "tone"],
)
def test_no_words_are_made_of_other_sounds(assistant, samples, tmp_path):
    soundfile.write(tmp_path / "clip.wav", samples, SAMPLE_RATE)
    assert assistant.hearing().hear(tmp_path / "clip.wav", assistant.conversation().draft) is None


def test_a_loud_kitchen_neither_confirms_nor_commands(assistant, shared):
    kitchen = read_audio(shared / "data" / "speech" / "kitchen_noise.flac", max_seconds=600)
    talk = assistant.conversation()
    talk.turn("call Mom")
    for clip in kitchen[: 120 * SAMPLE_RATE].reshape(-1, 2 * SAMPLE_RATE):
        utterance = assistant.hearing().listen()
        utterance.absorb(clip / np.abs(clip).max() / 2)
        if draft := utterance.draft(talk.draft):
            assert not draft.confirms and draft.parse.intent.name not in assistant.trained.actions


@pytest.mark.parametrize(
    ("said", "command"),
    [("Hey helper take a photo.", "take a photo"), ("Hey helper.", None), ("Take a photo.", None)],
)
def test_the_wake_phrase_and_its_command_come_in_one_breath(assistant, speak, said, command):
    assert words(assistant, speak(said), needs_wake=True) == command


def test_whisper_alone_shows_words_before_any_draft(assistant, speak):
    utterance = assistant.hearing().listen()
    utterance.feed(speak("What time is it?"))
    deadline = time.monotonic() + 60
    while not (partial := utterance.feed(np.zeros(0, np.float32))) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert plain(partial) == "what time is it"


def test_a_draft_interrupts_the_look_ahead_quietly(assistant, speak, capfd):
    utterance = assistant.hearing().listen()
    utterance.feed(speak("What time is it?"))
    assert utterance.draft(assistant.conversation().draft).parse.intent.name == "tell_time"
    assert capfd.readouterr().err == ""


def test_vosk_alone_streams_and_carries_on_after_a_draft(assistant, vosk, shared):
    hearing = replace(assistant.hearing(), recognisers={"vosk": vosk})
    samples = read_audio(shared / "data" / "speech" / "home" / "audio" / "synthetic_63.flac")
    utterance, partials = hearing.listen(), []
    for times in (1, 2):
        partials += [
            utterance.feed(samples[at : at + BLOCK]) for at in range(0, len(samples), BLOCK)
        ]
        draft = utterance.draft(assistant.conversation().draft)
        assert draft.parse.text.count("the temperature") == times
    assert any(partial.startswith("what") and "temp" not in partial for partial in partials)


def test_vosk_is_unsure_once_speech_has_given_it_no_words(vosk, speak):
    stream = vosk.stream()
    stream.feed(speak("What time is it?"))
    [sure] = stream.hypotheses()
    stream.feed(np.zeros(SAMPLE_RATE // 2, np.float32))
    assert sure.confidence > 0
    assert stream.hypotheses() == (replace(sure, confidence=0),)


def test_vosk_alone_names_a_wake_word_that_it_lacks(
    assistant, shared, tmp_path, monkeypatch, caplog
):
    config = "recognition: {recognisers: [vosk], wake_phrase: Hey Zorblax}"
    write_project(tmp_path, {"domain.yml": "intents: [hi]", "config.yml": config})
    monkeypatch.setenv("HELPR_VOSK_MODEL", str(shared / "models" / "vosk-standin-en"))
    load_hearing(load_project(tmp_path), assistant.context)
    assert "no word 'zorblax'" in caplog.text


@pytest.mark.parametrize(
    ("clip", "heard"),
    [
        ("human_01", "add apples to my shopping list"),
        ("human_21", "set a timer for 30 seconds"),
        ("human_29", "what time is it"),
        ("human_06", "lock the front door"),
        ("human_33", "whats the weather like in new york"),
    ],
)
def test_whisper_rescues_a_weak_first_pass(assistant, vosk, shared, clip, heard):
    whisper = assistant.hearing()
    both = replace(whisper, recognisers={"vosk": vosk, **whisper.recognisers})
    samples = read_audio(shared / "data" / "speech" / "home" / "audio" / f"{clip}.flac")
    assert words(assistant, samples, both) == heard


def test_the_coffee_example_takes_spoken_orders(shared):
    folder = shared / "data" / "speech" / "coffee"
    orders = map(json.loads, (folder / "manifest.jsonl").read_text().splitlines()[:12:2])
    with Assistant(COFFEE, device="sim") as barista:
        for order in orders:
            turn = barista.say(folder / order["audio"])
            heard = {each.entity: plain(str(each.value)) for each in turn.parse.entities}
            assert heard.items() >= {k: plain(v) for k, v in order["slots"].items()}.items()
            assert order["slots"]["coffeeDrink"] in turn.reply.lower()


def test_a_wrong_vosk_folder_is_named(assistant, tmp_path, monkeypatch):
    monkeypatch.setenv("HELPR_VOSK_MODEL", str(tmp_path))
    with pytest.raises(HelprError, match=r"not a Vosk model.*HELPR_VOSK_MODEL"):
        load_hearing(assistant.project, assistant.context)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("wake_word: computer", "Did you mean 'wake_phrase'"),
        ("wake_phrase: a", "at least four letters"),
        ("recognisers: [kaldi]", "'vosk' or 'whisper'"),
        ("recognisers: []", "vosk, whisper or both"),
        ("beams: 0", "from 1 to 16"),
    ],
)
def test_a_bad_setting_is_refused_with_its_place(tmp_path, setting, message):
    write_project(
        tmp_path, {"domain.yml": "intents: [hi]", "config.yml": f"recognition:\n  {setting}"}
    )
    with pytest.raises(HelprError, match=rf"config.yml:\d: .*{message}"):
        read_settings(load_project(tmp_path))
