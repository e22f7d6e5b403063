"""Against the recorded answers of Home Assistant 2026.12."""

import pytest
from support.other_systems import RECORDED

from helpr.nlu.english.hand_offs import cannot_let_anyone_in


def test_a_light_goes_off_at_once_by_the_very_request_that_was_recorded(you, server):
    assert you.say("turn off the kitchen lights") == "Turned off the light."
    assert server.received == [RECORDED["home_assistant"]["turn off the kitchen lights"]["sent"]]
    shown = you.turn.as_json()
    assert (shown["intent"], shown["actions"][0]["status"]) == ("home_assistant", "done")


@pytest.mark.parametrize(
    ("words", "yes", "reply"),
    [
        ("unlock the front door", "yes", "Unlocking."),
        ("turn off the front door", "go ahead", "Unlocking."),
        ("open the garage door", "yes, open it", "Opening."),
        ("disarm the alarm", "yes", "From Home Assistant: Sorry, I couldn't understand that."),
    ],
)
def test_what_lets_anyone_in_waits_for_a_yes(you, server, words, yes, reply):
    assert you.say(words) == f'Send "{words}" to Home Assistant?'
    assert (you.turn.awaiting, server.asked) == ("confirmation", [])
    assert you.say(yes) == reply
    assert "Home Assistant?" in you.say("do that again" if "Sorry" not in reply else "try again")
    assert server.asked == [words]


@pytest.mark.parametrize(
    "then", [["no"], [40, "yes"], ["what time is it", "yes"], ["yes, tomorrow"], ["yes, lock it"]]
)
def test_nothing_else_unlocks(you, server, then):
    you.say("unlock the front door", *then)
    assert server.asked == []


@pytest.mark.parametrize(
    "words",
    [
        *("switch the side gate on", "turn off the security system", "activate welcome home"),
        *("raise the roller shutter", "set the garage to 100 percent", "let the plumber in"),
        *("kill the lights and the back entrance", "turn off the lights, unbolt the shed"),
        *("is it possible to open the gate", "what about opening the gate", "run the guest script"),
        *("lock the shed and open the barn", "shut off the alarm", "turn on the light well cover"),
        *("shut the shed off", "turn off the fan room lock", "déverrouille la porte", ""),
    ],
)
def test_when_in_doubt_it_is_read_back(words):
    assert not cannot_let_anyone_in(words)


@pytest.mark.parametrize(
    "words",
    [
        *("Dim the hall lamp to 30 percent.", "could you put the heating on, please"),
        *("is the side gate open", "which lights are on", "lock the shed", "shut the blinds"),
    ],
)
def test_comforts_questions_and_locking_up_are_not(words):
    assert cannot_let_anyone_in(words)


def test_each_request_of_a_sentence_goes_its_own_way_in_order(you, server):
    reply = you.say("turn on the ceiling fan and set a timer for ten minutes")
    assert reply == "Turned on the fan. Setting a timer for 10 minutes."
    reply = you.say("turn off the kitchen lights and unlock the front door")
    assert reply == 'Turned off the light. Send "unlock the front door" to Home Assistant?'
    assert server.asked == ["turn on the ceiling fan", "turn off the kitchen lights"]


@pytest.mark.parametrize(
    "words",
    [
        "turn off the kitchen lights at eleven",
        "turn on the ceiling fan when I get home",
        "turn on the ceiling fan for ten minutes",
        "turn off all the lights except the porch light",
    ],
)
def test_what_it_would_do_at_once_or_in_full_regardless_is_held_back(you, server, words):
    assert you.say(words).endswith("So I did nothing.")
    assert server.asked == []


def test_its_own_refusal_is_a_failure(you):
    assert you.say("turn on the cellar lamp").endswith("not aware of any device called cellar.")
    assert you.turn.actions[0].status == "failed"


def test_the_phone_is_not_the_home(you, server):
    you.say("lock my phone", "turn on the flashlight", "cancel my alarm", "never mind")
    assert server.asked == []
