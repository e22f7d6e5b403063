"""Words that could be for the app's screen or for the phone, and places among options."""

import json
from datetime import UTC, datetime

import pytest
from support import screens as s

from helpr import Assistant

SWITCHES = ("Notifications", "Dark mode", "Location")
PREFERENCES = s.dump(
    s.field("Search recipes", id="query"),
    s.rows(*(s.row(it, s.switch(False)) for it in SWITCHES), s.row("Settings"), s.row("Oven")),
    *map(s.button, ("Next", "Pause", "Cancel", "Like this recipe along with 40 others")),
)
PINS = s.dump(s.rows(*(s.row(it, s.button(about="Pin")) for it in ("Lentil soup", "Plum tart"))))


@pytest.fixture
def converse(built_in, tmp_path):
    def last_turn(screen, *turns):
        (tmp_path / "screen.xml").write_text(screen, encoding="utf-8")
        (tmp_path / "phone.yml").write_text(json.dumps({"phone": {"screen": "screen.xml"}}))
        # Late in a month, "the second" is also a date to come.
        now = datetime(2026, 3, 20, 9, tzinfo=UTC)
        with Assistant(built_in, device=f"sim:{tmp_path / 'phone.yml'}", clock=lambda: now) as it:
            return [it.say(words) for words in turns][-1], it.devices.simulator.state

    return last_turn


@pytest.mark.parametrize(
    ("words", "label"),
    [
        ("switch notifications on", "Notifications"),
        ("could you enable the dark theme", "Dark mode"),
        ("turn location on please", "Location"),
        ("go into settings", "Settings"),
        ("next", "Next"),
        ("pause", "Pause"),
        ("cancel", "Cancel"),
        ("like this recipe", "Like this recipe along with 40 others"),
    ],
)
def test_a_label_in_the_app_comes_before_the_phone(converse, words, label):
    turn, phone = converse(PREFERENCES, "tap oven", words)
    assert ([it.name for it in turn.actions], phone.tapped) == (["tap"], ["Oven", label])


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("switch bluetooth off", "switch_off"),
        ("enable dark mode on my phone", "switch_on"),
        ("open the settings app", "open_app"),
        ("mute", "mute"),
    ],
)
def test_the_phone_is_meant_where_the_app_has_no_such_label(converse, words, action):
    turn, phone = converse(PREFERENCES, "tap oven", words)
    assert ([it.name for it in turn.actions], phone.tapped) == ([action], ["Oven"])


def test_the_screen_has_no_say_until_the_conversation_is_about_its_app(converse):
    turn, phone = converse(PREFERENCES, "could you enable the dark theme")
    assert (turn.actions[0].name, phone.tapped) == ("switch_on", [])


def test_a_switch_in_the_app_is_put_back(converse):
    turn, _ = converse(PREFERENCES, "tap oven", "turn location on please", "undo that")
    assert turn.reply == "Location is off."


def test_an_apps_name_among_the_words_to_find_moves_no_search(converse):
    turn, _ = converse(PREFERENCES, "tap oven", "search for camera shy cakes")
    assert (turn.actions[0].app, turn.actions[0].arguments["query"]) == (s.APP, "camera shy cakes")


@pytest.mark.parametrize(
    "turns",
    [
        ("tap pin", "the second"),
        ("tap pin", "um I'll take the last one please"),
        ("tap pin", "the bottom one"),
        ("tap pin", "not the first one"),
        ("tap pin", "the fourth", "2nd"),
        ("hit the pin on the second row",),
        ("which app is open", "pin the last item"),
    ],
)
def test_a_place_picks_an_option_or_a_row(converse, turns):
    turn, _ = converse(PINS, *turns)
    assert "input tap 870 325" in turn.actions[0].commands


def test_it_is_the_control_that_was_just_found(converse):
    _, phone = converse(PREFERENCES, "scroll until you see oven and click it")
    assert phone.tapped == ["Oven"]


def test_with_no_list_a_button_is_not_taken_for_the_last_song(converse):
    turn, phone = converse(s.dump(s.button("Repeat"), s.button("Zoom")), "tap the last song")
    assert (turn.awaiting, phone.tapped) == ("control", [])


def test_a_field_is_filled_and_mended_whatever_its_words_ask_for(converse):
    form = s.dump(s.field("", "focused", id="subject"), s.button("Send"))
    turns = ("which app is open", "put dinner on Friday in the subject box", "erase the last word")
    turn, _ = converse(form, *turns)
    assert " ".join(turn.actions[0].commands).count("KEYCODE_DEL") == len(" Friday")
    turn, _ = converse(form, "type all done and then send it")
    assert (turn.actions[0].arguments["message"], turn.awaiting) == ("all done", "confirmation")
