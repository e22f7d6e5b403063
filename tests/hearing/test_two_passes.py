"""Who has the last word. The readings are scripted, to get each kind of doubt on demand."""

import numpy as np
import pytest

from helpr.assistant.assistant import Assistant
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.recogniser import Hypothesis as Heard
from helpr.assistant.speech.recognition_settings import RecognitionSettings
from helpr.assistant.speech.utterance import Utterance

SILENCE = np.zeros(SAMPLE_RATE, np.float32)


class Scripted:
    keeps_up = False

    def __init__(self, *heard):
        self.heard, self.asked, self.fed = heard, 0, 0

    def feed(self, samples):
        self.fed += len(samples)

    def partial(self):
        return self.heard[0].text

    def hypotheses(self):
        self.asked += 1
        return self.heard


@pytest.fixture
def talk(built_in):
    with Assistant(built_in, device="sim") as assistant:
        yield assistant.conversation()


@pytest.fixture
def speech(speak):
    return speak("Some words or other.")


def utterance_of(speech, *streams, needs_wake=False):
    utterance = Utterance(streams, RecognitionSettings(), needs_wake=needs_wake)
    utterance.feed(speech)
    return utterance


@pytest.mark.parametrize(
    ("first", "settles"),
    [
        (Heard("take a photo", 1.0), True),
        (Heard("hey helper what time is it", 1.0), True),
        (Heard("take a photo", 0.7), False),
        (Heard("call alex", 1.0), False),
        (Heard("set a timer for fifteen minutes", 1.0), False),
        (Heard("the of purple was", 1.0), False),
        (Heard("yes", 1.0), False),
    ],
)
def test_the_first_pass_settles_only_plain_commands_it_is_sure_of(talk, speech, first, settles):
    second = Scripted(Heard("Open Maps.", 0.9))
    draft = utterance_of(speech, Scripted(first), second).draft(talk.draft)
    assert draft.parse.text == (first.text.removeprefix("hey helper ") if settles else "Open Maps.")
    assert second.asked == (not settles)


@pytest.mark.parametrize(
    ("heard", "calls"),
    [
        ([Heard("Yes.", 0.9)], True),
        ([Heard("Yes.", 0.9, 0.6), Heard("Yeah.", 0.8, 0.4)], True),
        ([Heard("Yes.", 0.35)], False),
        ([Heard("Yes.", 0.8, 0.6), Heard("Yet.", 0.7, 0.4)], False),
        ([Heard("Chess.", 0.8, 0.6), Heard("Yes.", 0.7, 0.4)], False),
    ],
)
def test_a_doubtful_yes_is_asked_again(talk, speech, heard, calls):
    talk.turn("call Mom")
    turn = talk.commit(utterance_of(speech, Scripted(*heard)).draft(talk.draft))
    assert [action.name for action in turn.actions] == ["call"] * calls
    assert turn.awaiting == (None if calls else "confirmation")


@pytest.mark.parametrize(
    ("rival", "chosen"),
    [
        (Heard("Take a photo.", 0.7, 0.4), True),
        (Heard("Take a photo.", 0.7, 0.05), False),
        (Heard("Navigate to Tay Kaphoto.", 0.7, 0.4), False),
    ],
)
def test_a_close_plain_command_replaces_nonsense(talk, speech, rival, chosen):
    stream = Scripted(Heard("Cake of potato.", 0.7, 0.55), rival)
    assert (utterance_of(speech, stream).draft(talk.draft).parse.text == rival.text) == chosen


def test_only_new_speech_is_recognised_again(talk, speech):
    stream = Scripted(Heard("Call Mom.", 0.9))
    utterance = utterance_of(speech, stream)
    for samples, asked in ((SILENCE, 1), (SILENCE, 1), (speech, 2)):
        utterance.feed(samples)
        utterance.draft(talk.draft)
        assert stream.asked == asked


def test_talk_without_the_wake_phrase_is_dropped_after_one_look(talk, speech):
    stream = Scripted(Heard("Take a photo.", 0.9))
    utterance = Utterance([stream], RecognitionSettings(), needs_wake=True)
    assert {utterance.feed(speech) for _ in range(10)} == {""}
    assert utterance.draft(talk.draft) is None
    assert stream.asked == 1
    assert stream.fed <= 3 * len(speech)


def test_the_second_pass_hears_a_wake_phrase_that_the_first_missed(talk, speech):
    streams = Scripted(Heard("they help or pause", 1.0)), Scripted(Heard("Hey Helpr, pause.", 0.9))
    utterance = utterance_of(speech, *streams, needs_wake=True)
    assert utterance.draft(talk.draft).parse.text == "pause."
    assert utterance.woken
