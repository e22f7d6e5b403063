"""Timers and alarms that Helpr rings itself, which a transcript's simulated phone can't show."""

from datetime import UTC, datetime, timedelta

import pytest

from helpr import Assistant

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.fixture
def desktop(built_in, monkeypatch):
    monkeypatch.setenv("PATH", "")  # With no player, nothing can reach the developer's speakers.
    return lambda now=NOW: Assistant(built_in, device="desktop", clock=lambda: now)


def test_it_says_that_a_timer_needs_helpr_running(desktop, caplog):
    with desktop() as assistant:
        assert "Keep Helpr running" in assistant.say("set a timer for five minutes").reply
    assert "won't ring while Helpr is closed" in caplog.text


@pytest.mark.parametrize("words", ["stop", "turn it off", "be quiet"])
def test_ringing_stops(desktop, words):
    with desktop() as assistant:
        assistant.say("set a timer for five minutes")
    with desktop(NOW + timedelta(minutes=6)) as assistant:
        assert assistant.devices.ringing
        assert assistant.say(words).reply == "Stopping the ringing."
        assert not assistant.devices.ringing


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (["cancel the timer"], "You have 2 timers: 3 minutes"),
        (["cancel the timer", "eight minutes"], "Your timer has 3 minutes left."),
        (["cancel all timers"], "I don't know of a running timer."),
        (["set a timer for 3 minutes", "undo"], "You have 2 timers: 3 minutes"),
    ],
)
def test_only_the_timers_meant_are_cancelled(desktop, turns, left):
    with desktop() as assistant:
        for text in ["set a timer for 3 minutes", "set a timer for 8 minutes", *turns]:
            assistant.say(text)
        assert assistant.say("how long is left on the timer").reply.startswith(left)


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (["cancel my alarm", "7 pm"], "You're set for 8 PM today."),
        (["cancel all my alarms"], "You have no alarms on."),
    ],
)
def test_only_the_alarms_meant_are_cancelled(desktop, turns, left):
    with desktop() as assistant:
        for text in ["set an alarm for 7 pm", "set an alarm for 8 pm", *turns]:
            assistant.say(text)
        assert assistant.say("what alarms do I have").reply.endswith(left)


def test_what_needs_a_phone_says_so_before_any_dictation(desktop):
    with desktop() as assistant:
        turn = assistant.say("text Mom")
    assert "needs a phone" in turn.reply
    assert turn.awaiting is None


def test_on_the_computer_it_is_the_phone_that_is_elsewhere(desktop):
    with desktop() as assistant:
        elsewhere = assistant.say("set a timer for six minutes on my phone")
        assert (elsewhere.actions, elsewhere.awaiting) == ((), "confirmation")
        assert "on this computer" in elsewhere.reply
        here = assistant.say("set a timer for seven minutes on my laptop")
        assert [each.name for each in here.actions] == ["set_timer"]
