"""Turns that Helpr begins, on a virtual clock."""

from dataclasses import replace

import pytest
from support.scripted_speech import Meaning, Script

from helpr.assistant.errors import HelprError
from helpr.assistant.talk.events import Finished, Heard, Notice, State

NEWS = Meaning("Opening Maps.", "There you are.")
QUESTION = Meaning("Call Dana now?", awaiting="confirmation")
MEANINGS = {
    "call Dana": QUESTION,
    "yes": Meaning("Calling.", confirms=True),
    "count": Meaning("One two three four five six. Seven eight nine ten."),
    "louder": Meaning("Done."),
}


@pytest.fixture
def you():
    return Script(MEANINGS, open_mic=False)


def test_it_looks_twice_a_second_and_stays_asleep(you):
    you.wait(5.1)
    assert len(you.looks) == 10
    assert [event for _, event in you.all(State)] == [State.ASLEEP]


def test_what_fell_due_is_spoken_and_shown(you):
    you.waiting = [NEWS, Meaning("Tea time.")]
    you.wait(5)
    assert you.said == ["Opening Maps.", "There you are.", "Tea time."]
    assert [event.turn.heard for _, event in you.all(Finished)] == ["", ""]
    assert not you.all(Heard)


def test_it_waits_for_the_user_and_for_its_own_reply(you):
    you.say("hey")
    you.waiting = [Meaning("Tea time.")]
    you.say("helper count", then=8)
    assert you.said == ["One two three four five six.", "Seven eight nine ten.", "Tea time."]


@pytest.mark.parametrize(("due", "done"), [(QUESTION, ["yes"]), (NEWS, [])])
def test_only_a_question_keeps_it_listening(you, due, done):
    you.waiting = [due]
    you.wait(15)
    you.say("yes", then=2)
    assert you.done == done


def test_a_request_waits_for_what_is_being_carried_out_and_both_are_told(you):
    you.waiting = [replace(NEWS, seconds=4)]
    you.wait(1)
    you.say("hey helper louder", then=8)
    assert [event.turn.heard for _, event in you.all(Finished)] == ["", "louder"]
    assert you.said == ["Opening Maps.", "There you are.", "Done."]


def test_a_yes_from_before_the_question_confirms_nothing(you):
    you.say("hey helper call Dana", then=3)
    you.waiting = [replace(QUESTION, seconds=1)]
    you.wait(0.6)
    you.say("yes", then=5)
    assert you.done == ["call Dana"]
    assert you.said == ["Call Dana now?"] * 2


def test_a_lasting_fault_is_told_once(you):
    you.waiting = [HelprError("The phone is gone.")]
    you.wait(3)
    you.waiting = [NEWS]
    you.wait(3)
    assert [event.text for _, event in you.all(Notice)] == ["The phone is gone."]
    assert you.said == ["Opening Maps.", "There you are."]
