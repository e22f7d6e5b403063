"""Who has the last word. The readings are scripted, to get each kind of doubt on demand."""

import numpy as np
import pytest

from helpr.assistant.assistant import Assistant
from helpr.assistant.speech import SAMPLE_RATE
from helpr.assistant.speech.recogniser import Hypothesis as Heard
from helpr.assistant.speech.recognition_settings import RecognitionSettings
from helpr.assistant.speech.utterance import Utterance
from helpr.nlu.english.mishearings import respelt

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


def utterance_of(speech, *streams, unprimed=None, needs_wake=False):
    utterance = Utterance(streams, RecognitionSettings(), unprimed, needs_wake=needs_wake)
    utterance.feed(speech)
    return utterance


@pytest.mark.parametrize(
    ("first", "early"),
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
def test_the_first_pass_starts_only_plain_commands_it_is_sure_of(talk, speech, first, early):
    talk.turn("call Mom")
    second = Scripted(Heard("Open Maps.", 0.9))
    utterance = utterance_of(speech, Scripted(first), second)
    draft = utterance.early_draft(talk.draft)
    assert (draft and draft.parse.text) == (
        first.text.removeprefix("hey helper ") if early else None
    )
    assert not second.asked
    assert utterance.draft(talk.draft).parse.text == "Open Maps."


def test_the_second_pass_overrules_a_wake_phrase_that_the_first_made_up(talk, speech):
    streams = Scripted(Heard("hey helper take a photo", 1.0)), Scripted(Heard("Take a photo.", 0.9))
    utterance = utterance_of(speech, *streams, needs_wake=True)
    assert utterance.early_draft(talk.draft)
    assert utterance.draft(talk.draft) is None
    assert not utterance.woken


@pytest.mark.parametrize(
    ("by_sound", "calls"),
    [
        ([Heard("Yes.", 0.9)], True),
        ([Heard("Hey helper, yes.", 0.9)], True),
        ([Heard("Yes.", 0.9, 0.6), Heard("Yeah.", 0.8, 0.39), Heard("Yet.", 0.1, 0.01)], True),
        ([Heard("Go ahead.", 0.8, 0.9), Heard("Goat head.", 0.4, 0.1)], True),
        ([Heard("Yes.", 0.3)], False),
        ([Heard("Yes.", 0.8, 0.9), Heard("Yet.", 0.4, 0.1)], False),
        ([Heard("Go ahead.", 0.8, 0.6), Heard("Goat head.", 0.7, 0.4)], False),
        ([Heard("Chess.", 0.8, 0.6), Heard("Yes.", 0.7, 0.4)], False),
        ([], False),
    ],
)
@pytest.mark.parametrize("repeats", [1, 3])
def test_a_yes_must_win_by_sound_or_is_asked_again(talk, speech, by_sound, calls, repeats):
    talk.turn("call Mom")
    primed = Scripted(Heard("Yes.", 1.0))
    utterance = utterance_of(np.tile(speech, repeats), primed, unprimed=Scripted(*by_sound))
    turn = talk.commit(utterance.draft(talk.draft))
    assert [action.name for action in turn.actions] == ["call"] * calls
    assert turn.awaiting == (None if calls else "confirmation")


@pytest.mark.parametrize(
    ("by_sound", "calls"),
    [
        ([Heard("Yep.", 0.8, 0.7), Heard("Yet.", 0.4, 0.3)], True),
        ([Heard("Yes.", 0.8, 0.7), Heard("Alice.", 0.4, 0.3)], False),
        ([Heard("Go.", 0.8, 0.7), Heard("No.", 0.4, 0.3)], False),
        ([Heard("Chess.", 0.8, 0.6), Heard("Yes.", 0.7, 0.4)], False),
    ],
)
def test_a_second_doubtful_yes_counts_unless_its_rival_makes_sense(talk, speech, by_sound, calls):
    talk.turn("call Mom")
    doubtful, primed = [Heard("Yep.", 0.8, 0.7), Heard("Yet.", 0.4, 0.3)], Heard("Yes.", 1.0)
    for heard, ran in ((doubtful, []), (by_sound, ["call"] * calls)):
        utterance = utterance_of(speech, Scripted(primed), unprimed=Scripted(*heard))
        assert [it.name for it in talk.commit(utterance.draft(talk.draft)).actions] == ran


@pytest.mark.parametrize(
    "heard", [[Heard("yes", 1.0)], [Heard("Chess.", 0.8, 0.51), Heard("Yes.", 0.8, 0.49)]]
)
def test_no_other_recogniser_confirms(talk, speech, heard):
    talk.turn("call Mom")
    turn = talk.commit(utterance_of(speech, Scripted(*heard)).draft(talk.draft))
    assert (turn.actions, turn.awaiting) == ((), "confirmation")


def test_a_brief_yes_takes_one_pass(talk, speak):
    talk.turn("call Mom")
    primed, unprimed = Scripted(Heard("Yes.", 1.0)), Scripted(Heard("Yes.", 0.9))
    assert utterance_of(speak("Yes."), primed, unprimed=unprimed).draft(talk.draft).confirms
    assert (primed.asked, unprimed.asked) == (0, 1)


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


def heard_as(talk, speech, *readings):
    heard = [Heard(text, 0.9, share) for text, share in readings]
    return talk.commit(utterance_of(speech, Scripted(*heard)).draft(talk.draft))


@pytest.mark.parametrize(
    ("answer", "minutes"),
    [("sixty", 60), ("six zero", 60), ("the first one", 16), ("neither, 45", 45), ("cancel", None)],
)
def test_two_numbers_that_would_act_differently_are_asked_about(talk, speech, answer, minutes):
    readings = ("Start a 16 minute timer.", 0.85), ("Start a 60 minute timer.", 0.15)
    turn = heard_as(talk, speech, *readings)
    assert (turn.reply, turn.actions) == ("16 minute, or 60?", ())
    ran = [each.arguments["duration"] for each in talk.turn(answer).actions]
    assert ran == ([60 * minutes] if minutes else [])


@pytest.mark.parametrize(
    ("readings", "action"),
    [
        ([("Timer for 7 minutes.", 0.9), ("Timer for 11 minutes.", 0.1)], "set_timer"),
        ([("What is 15 times 3?", 0.6), ("What is 50 times 3?", 0.4)], "calculate"),
        ([("Turn the Bluetooth.", 0.85), ("Turn off the Bluetooth.", 0.15)], "switch_off"),
    ],
)
def test_an_unlikely_or_harmless_rival_is_not_asked_about(talk, speech, readings, action):
    assert [each.name for each in heard_as(talk, speech, *readings).actions] == [action]


@pytest.mark.parametrize(
    ("written", "meant"),
    [("alarm for 20-9", "alarm for 20 to 9"), ("call 555-10-7", None), ("we won 3-1", None)],
)
def test_a_time_written_as_a_score_is_respelt(written, meant):
    assert respelt(written) == (meant or written)
