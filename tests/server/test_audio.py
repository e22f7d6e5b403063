"""Recordings and live streams, through the real recogniser and voice."""

import json

import numpy as np
import pytest
import soxr
from support.serving import CLIPS, PATIENCE, TOKEN, serving
from websockets.exceptions import ConnectionClosed

from helpr.assistant.conversation import Conversation
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.turn import Turn
from helpr.nlu.parse import Parse
from helpr.policies.effects import Message


@pytest.fixture(scope="module")
def service(built_in, tmp_path_factory):
    with serving(built_in, tmp_path_factory.mktemp("home")) as service:
        yield service


def pcm(clip, silence, rate=SAMPLE_RATE):
    samples = np.pad(read_audio(CLIPS / f"{clip}.flac"), (8_000, int(silence * SAMPLE_RATE)))
    return (soxr.resample(samples, SAMPLE_RATE, rate) * 30_000).astype("<i2").tobytes()


def until(socket, kind):
    """The events up to the first of this kind."""
    events = [{"type": None}]
    while events[-1]["type"] != kind:
        message = socket.recv(PATIENCE)
        is_sound = isinstance(message, bytes)
        events.append({"type": "sound", "bytes": len(message)} if is_sound else json.loads(message))
    return events[1:]


def test_a_recording_is_a_turn(service):
    content = (CLIPS / "what_time_is_it.flac").read_bytes()
    turn = service.client.post("/api/turn/audio", content=content).json()
    assert turn["intent"] == "tell_time"
    assert "recognition" in turn["ms"]


def test_text_is_spoken(service):
    wav = service.client.post("/api/speech", json={"text": "Hello there."}).content
    assert wav.startswith(b"RIFF")
    assert len(wav) > SAMPLE_RATE / 2


def test_a_stream_hears_answers_and_acts(service):
    audio = pcm("take_a_photo", silence=3, rate=44_100)
    with service.stream(f"token={TOKEN}&sender=cat&rate=44100") as socket:
        for start in range(0, len(audio), 4_001):  # A message may end in the middle of a sample.
            socket.send(audio[start : start + 4_001])
        events = until(socket, "turn")
        turn = events[-1]["turn"]
        while not any(event["type"] == "sound" for event in events):
            events += until(socket, "sound")
    assert any("photo" in event["text"] for event in events if event["type"] == "partial")
    assert turn["actions"][0]["name"] == "take_photo"
    assert "Alex Chen" in service.say("send it to Alex", "cat")


def test_with_wake_only_what_is_addressed_counts(service):
    with service.stream(f"token={TOKEN}&sender=dan&wake=true") as socket:
        socket.send(pcm("what_time_is_it", silence=2) + pcm("hey_helper_take_a_photo", silence=2))
        assert until(socket, "turn")[-1]["turn"]["intent"] == "take_photo"


def test_a_stream_delivers_a_turn_that_helpr_began(service, monkeypatch):
    waiting = [Turn(Parse(""), (Message("Tea time."),))]
    monkeypatch.setattr(Conversation, "due", lambda *_, **__: [waiting.pop()] if waiting else [])
    with service.stream(f"token={TOKEN}&sender=fay&wake=true") as socket:
        events = until(socket, "turn")
        turn = events[-1]["turn"]
        while not any(event["type"] == "speech" for event in events):
            events += until(socket, "speech")
    assert (turn["heard"], turn["reply"], events[-1]["text"]) == ("", "Tea time.", "Tea time.")


def test_a_spoken_yes_is_not_spent_on_a_later_question(service):
    service.say("call Mom", "eve")
    with service.stream(f"token={TOKEN}&sender=eve") as socket:
        socket.send(pcm("yes", silence=0.4))
        until(socket, "partial")
        until(socket, "speech")
        service.say("call Alex", "eve")
        socket.send(bytes(4 * SAMPLE_RATE))
        assert "moved on" in until(socket, "notice")[-1]["text"]
    assert service.phone.call is None


@pytest.mark.parametrize("message", ["hello", "[" * 9_999, '{"type": "dance"}'], ids=len)
def test_a_malformed_message_closes_the_stream_with_its_cause(service, message):
    with service.stream() as socket, pytest.raises(ConnectionClosed, match=r"1003.*16-bit PCM"):
        socket.send(message)
        until(socket, "turn")
