"""Resampling and echo removal, on real synthetic speech in a simulated room."""

from pathlib import Path

import numpy as np
import pytest
from support.room import Room

from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.speech.vad import VoiceDetector
from helpr.assistant.talk import FRAME
from helpr.assistant.talk.activity import ActivityMeter
from helpr.assistant.talk.echo import EchoRemover, faint_hiss
from helpr.assistant.talk.played import Played
from helpr.assistant.talk.resampling import Resampler, block_length
from helpr.assistant.talk.settings import Timing
from helpr.assistant.talk.turn_taking import TurnTaker

CLIPS = Path(__file__).with_name("clips")
ROOMS = {"headphones": (0.05, -200), "laptop": (0.06, 0), "bluetooth": (0.22, -15)}


def resampled_tone(rate, hertz):
    tone = np.sin(2 * np.pi * hertz * np.arange(rate) / rate).astype(np.float32)
    resampler = Resampler(rate)
    blocks = np.split(tone, np.array([1, 2, 5, 17]) * block_length(rate))
    return np.concatenate([resampler.frames(block) for block in blocks], axis=None)[FRAME:]


@pytest.mark.parametrize("rate", [8000, 11025, 16000, 22050, 44100, 48000, 96000])
def test_any_rate_arrives_at_16_khz_a_millisecond_late(rate):
    expected = np.sin(2 * np.pi * 440 * (np.arange(FRAME, 16_000) / 16_000 - 0.001))
    assert resampled_tone(rate, 440) == pytest.approx(expected, abs=0.01)


def test_sound_above_the_new_rate_is_not_folded_down():
    assert np.abs(resampled_tone(48_000, 10_000)).max() < 0.01


def claimed(callbacks):
    """The numbers of the played frames that the microphone gets. s is a speaker callback."""
    played, numbers = Played(), []
    played.enter(0, np.repeat(np.arange(500, dtype=np.float32), FRAME))
    for callback in callbacks:
        if callback == "s":
            played.handed += 1
        else:
            numbers.append(played.claim()[0])
    return numbers


def test_late_callbacks_do_not_shift_the_played_sound():
    assert claimed(("sm" * 20 + "mmmmssss" + "sssmmm") * 10) == list(range(270))


def test_the_played_sound_catches_up_after_lost_input():
    assert claimed("sm" * 50 + "s" * 30 + "sm" * 100)[-1] == 179


@pytest.fixture(scope="module")
def reply():
    """Recorded, because eSpeak never says a thing twice in the same way."""
    return read_audio(CLIPS / "espeak_reply.flac")


@pytest.fixture(scope="module")
def interruption():
    """Played a third faster, it is another person's pitch."""
    samples = read_audio(CLIPS / "espeak_never_mind.flac")
    return np.interp(np.arange(0, len(samples), 1.3), np.arange(len(samples)), samples) / 2


def speech_noticed(heard, played):
    """When a session would first take the microphone's sound for the user, if ever."""
    noise = np.random.default_rng(0).normal(0, 3e-4, len(heard))
    heard = (heard + noise).clip(-1, 1).astype(np.float32)
    remover, meter, turns = EchoRemover(), ActivityMeter(VoiceDetector()), TurnTaker(Timing())
    for at in range(0, len(heard) - FRAME, FRAME):
        frame = remover.clean(heard[at : at + FRAME], played[at : at + FRAME])
        if turns.hear(meter.measure(frame), over_reply=True):
            return turns.now
    return None


def after_the_hiss(*replies):
    return np.concatenate([np.pad(sound, 8000) for sound in (faint_hiss(), *replies)])


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_its_own_voice_is_not_speech(room, reply):
    played = after_the_hiss(reply, reply)
    assert speech_noticed(Room(*room).echo(played), played) is None


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_the_user_is_heard_over_the_very_first_reply(room, reply, interruption):
    played = after_the_hiss(reply)
    heard, start = Room(*room).echo(played), 3 * 16_000
    heard[start : start + len(interruption)] += interruption
    assert 3 < speech_noticed(heard, played) < 3.25


def test_a_low_voice_that_opens_with_a_hum_is_not_taken_for_a_new_echo(reply):
    hum = read_audio(CLIPS / "never_mind.flac")[: 15 * FRAME]
    played, remover = np.tile(reply, 4), EchoRemover()
    heard = np.resize(np.pad(hum, (45 * FRAME, 0)), len(played))
    for at in range(0, len(heard) - FRAME, FRAME):
        remover.clean(heard[at : at + FRAME], played[at : at + FRAME])
        assert not remover.caught_out


def test_speakers_plugged_in_later_are_not_the_user(reply):
    played = after_the_hiss(reply, reply)
    heard = Room(*ROOMS["laptop"]).echo(played)
    heard[: -len(reply) - 16_000] = 0
    assert speech_noticed(heard, played) is None


def test_a_voice_over_what_is_left_of_a_known_echo_is_no_new_echo(reply):
    played, remover = np.tile(reply, 4), EchoRemover()
    heard = Room(*ROOMS["laptop"]).echo(played)
    last = len(played) - len(reply)
    heard[last:] *= 1.05  # Too slight a change to hear, which whitening would still bring out.
    vowel = np.sin(np.outer(np.arange(20 * FRAME), [1, 2, 3, 4]) * 2 * np.pi * 130 / 16_000)
    heard[last:] += np.resize(np.pad(vowel.sum(axis=1) / 10, (40 * FRAME, 0)), len(reply))
    caught = []
    for at in range(0, len(heard) - FRAME, FRAME):
        remover.clean(heard[at : at + FRAME], played[at : at + FRAME])
        caught += [at] * (remover.caught_out and at > last + 40 * FRAME)
    assert caught == []
