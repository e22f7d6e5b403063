"""Whole conversations about a screen, where a transcript can't change the phone midway."""

import json
import os
import sys
from contextlib import ExitStack

import pytest
from click.testing import CliRunner
from support import screens as s

from helpr import Assistant
from helpr.actions.android.adb import AdbTransport
from helpr.actions.android.screen import parse_screen
from helpr.actions.android.watching import parse_steps
from helpr.assistant.cli.capture import command as capture
from helpr.assistant.errors import HelprError

TEACHING = (
    "tap more options",
    "tap settings",
    "scroll until you see portions",
    "tap portions",
    "tap family",
)


@pytest.fixture
def device(tmp_path):
    def describe(screen=None, tasks=()):
        phone = (
            {"screen": "screen.xml"}
            if screen
            else {"recordings": ["app.jsonl"], "foreground": s.APP}
        )
        (tmp_path / "screen.xml").write_text(screen or "", encoding="utf-8")
        s.write_app(tmp_path / "app.jsonl", *tasks)
        (tmp_path / "phone.yml").write_text(json.dumps({"phone": phone}), encoding="utf-8")
        return f"sim:{tmp_path / 'phone.yml'}"

    return describe


@pytest.fixture
def start(built_in, device, home):
    with ExitStack() as cleanup:

        def make(screen=None, tasks=()):
            assistant = Assistant(built_in, device=device(screen, tasks), home=home)
            return cleanup.enter_context(assistant), assistant.devices.simulator.state

        yield make


def stored(home):
    return b"".join(it.read_bytes() for it in home.rglob("*") if it.is_file())


def taught(start):
    assistant, _ = start(tasks=[s.portions("Family")])
    for words in (*TEACHING, "remember that as big dinners"):
        assistant.say(words)


@pytest.mark.parametrize(
    ("views", "words", "asks"),
    [
        ([s.button("Place order")], "place order", True),
        ([s.button("$4.99")], "the first button", True),
        ([s.button("Enviar")], "enviar", True),
        ([s.button("发送")], "the first button", True),
        ([s.button()], "the first button", True),
        ([s.view("TextView", "Erase 3 photos?"), s.button("OK")], "ok", True),
        ([s.rows(s.row("Camera access", s.switch(False)))], "camera access", True),
        ([s.view("TextView", "Erase 3 photos?"), s.button("Cancel")], "cancel", False),
        ([s.view("TextView", "Font size"), s.button("OK")], "ok", False),
        ([s.button("Call history")], "call history", False),
    ],
)
def test_a_tap_that_may_commit_is_read_back(start, views, words, asks):
    assistant, phone = start(s.dump(*views))
    turn = assistant.say(f"tap {words}")
    assert (turn.awaiting == "confirmation", len(phone.tapped)) == (asks, 0 if asks else 1)


@pytest.mark.parametrize("advert", ["Sponsored", "Ad · Pans for less", "Woks, Ad"])
@pytest.mark.parametrize("says_it_is_a_list", [True, False])
@pytest.mark.parametrize(("words", "meant"), [("first one", "Borscht"), ("2nd result", "Dal")])
def test_counting_passes_over_adverts_and_chips(start, advert, says_it_is_a_list, words, meant):
    results = [s.row(it) for it in (advert, "Borscht", "Dal", "Pho")]
    chip = s.button("Vegan", box=(0, 100, 200, 200))
    assistant, _ = start(s.dump(chip, *([s.rows(*results)] if says_it_is_a_list else results)))
    assert f"Tapped {meant}" in assistant.say(f"tap the {words}").reply


@pytest.mark.parametrize(
    ("words", "meant", "rivals"),
    [
        ("the little funnel", "Filter recipes", ["Sort recipes", "Search"]),
        ("throw this pie away", "Discard pie", ["Duplicate pie", "Bake"]),
        ("oven temp", "Oven temperature", ["Oven timer", "Fridge"]),
        ("autostir", "Auto-stir", ["Auto-chop"]),
        ("make the portions bigger", "Increase portions", ["Decrease portions"]),
        ("calories high to low", "Sort calories high to low", ["Sort calories low to high"]),
        ("pin recipe", "Pin this recipe", ["Unpin recipe"]),
        ("don't marinate", "Do not marinate", ["Marinate"]),
        ("serves 4", "Serves 4 people", ["Serves 6"]),
    ],
)
def test_other_words_tap_a_control_and_never_its_relatives(start, tmp_path, words, meant, rivals):
    assistant, phone = start(s.dump(*map(s.button, rivals)))
    assert assistant.say(f"tap {words}").awaiting != "confirmation"
    assistant.say("cancel")
    assert phone.tapped == []
    (fuller := tmp_path / "fuller.xml").write_text(s.dump(*map(s.button, [*rivals, meant])))
    phone.screen = str(fuller)
    if assistant.say(f"tap {words}").awaiting == "confirmation":
        assistant.say("yes")
    assert phone.tapped == [meant]


def test_a_switch_that_is_only_likely_is_asked_about(start):
    assistant, phone = start(s.dump(s.rows(s.row("Set time zone automatically", s.switch(True)))))
    assert assistant.say("untick set time automatically").awaiting == "control"
    assert phone.tapped == []


def test_a_yes_is_void_once_the_screen_has_changed(start, tmp_path):
    assistant, phone = start(s.dump(s.view("TextView", "Total $5"), s.button("Pay")))
    assistant.say("tap pay")
    (dearer := tmp_path / "dearer.xml").write_text(
        s.dump(s.view("TextView", "Total $500"), s.button("Pay"))
    )
    phone.screen = str(dearer)
    turn = assistant.say("yes")
    assert "changed" in turn.reply
    assert "$500" in turn.reply
    assert phone.tapped == []


def test_two_matches_are_asked_about_by_their_rows(start):
    listed = (s.row(it, s.button(about="Pin")) for it in ("Lentil soup", "Plum tart"))
    assistant, phone = start(s.dump(s.rows(*listed)))
    assert "Plum tart" in assistant.say("tap pin").reply
    assert phone.tapped == []
    assert "input tap 870 325" in assistant.say("the second").actions[0].commands
    assert (
        "input tap 870 175" in assistant.say("tap the pin next to lentil soup").actions[0].commands
    )


@pytest.mark.parametrize("options", [{"flags": "password"}, {"id": "shown_password"}])
def test_a_password_is_neither_read_typed_nor_captured(start, device, tmp_path, options):
    screen = s.dump(s.field("tangerine9", **options), s.button("Log in"))
    assistant, _ = start(screen)
    for words in ("read the screen", "what does this page say"):
        assert "tangerine" not in assistant.say(words).reply
    [typing] = assistant.say("type marmalade in the password field").actions
    assert typing.status == "failed"
    assert not any("marmalade" in it for it in typing.commands)
    CliRunner().invoke(capture, [str(tmp_path / "saved.xml"), "--device", device(screen)])
    saved = (tmp_path / "saved.xml").read_text()
    assert "Log in" in saved
    assert "tangerine" not in saved


def test_only_the_labels_of_named_steps_reach_the_disk(start, home):
    assistant, _ = start(tasks=[s.portions("Family")])
    for words in ("read the screen", "no", *TEACHING):
        assistant.say(words)
    assert b"ortions" not in stored(home)
    assistant.say("remember that as big dinners")
    assert b"Portions" in stored(home)
    assert b"Lentil" not in stored(home)


def test_a_replay_copes_with_moved_rows_and_a_dialog(start):
    taught(start)
    dialog = s.dump(
        s.view("TextView", "Like us?"), s.button("Rate"), s.button("Not now"), name="nag"
    )
    moved = s.dump(s.rows(s.row("Portions"), s.row("Oven"), s.row("Timers")), name="prefs")
    assistant, phone = start(
        tasks=[s.portions("Family", moved, [s.step(dialog, "tap", "Not now")])]
    )
    assistant.say("big dinners")
    assistant.say("yes")
    assert phone.tapped == ["More options", "Not now", "Settings", "Portions", "Family"]


def test_a_replay_starts_from_wherever_the_app_was_left(start):
    taught(start)
    assistant, phone = start(tasks=[s.portions("Family")])
    for words in (*TEACHING[:4], "go to the home screen", "big dinners", "yes"):
        assistant.say(words)
    assert phone.tapped[3:] == ["More options", "Settings", "Portions", "Family"]


def test_a_replay_says_where_the_app_has_changed(start):
    taught(start)
    changed = [*s.portions("Family")[:3], s.step(s.dump(s.rows(s.row("Oven")), name="prefs"))]
    assistant, phone = start(tasks=[changed])
    assert "stopped at Portions" in assistant.say("big dinners").reply
    assert phone.tapped == ["More options", "Settings"]


def test_a_phone_that_vanishes_mid_replay_ends_the_replay(start, monkeypatch):
    taught(start)
    assistant, phone = start(tasks=[s.portions("Family")])
    fault = property(lambda _: "unplugged" if phone.tapped else None)
    monkeypatch.setattr(type(assistant.devices.simulator), "connection_fault", fault)
    turn = assistant.say("big dinners")
    assert turn.actions[-1].status == "failed" and "phone" in turn.reply
    monkeypatch.undo()
    assert (assistant.due(), phone.tapped) == ([], ["More options"])


def test_the_screen_that_was_read_during_speech_is_not_read_again(start):
    assistant, phone = start(tasks=[s.portions("Family")])
    talk = assistant.conversation()
    talk.anticipate("tap")
    assert "uiautomator" not in " ".join(talk.turn("tap more options").actions[0].commands)
    talk.anticipate("")
    went_back, tapped = talk.turn("go back and tap plum tart").actions
    assert (went_back.name, phone.tapped[-1]) == ("go_back", "Plum tart")
    assert "uiautomator dump" in " ".join(tapped.commands)


def test_other_talk_leaves_the_screen_unread(start):
    assistant, _ = start(s.HOME)
    assistant.conversation().anticipate("set a timer")
    assert assistant.devices.device.screen.glance() is None


def test_a_watched_password_leaves_only_a_stop():
    def event(kind, view, text, password="false"):
        return (
            f"06-27 14:41:45.929 EventType: TYPE_VIEW_{kind}; EventTime: 7; PackageName: a.b; "
            f"Action: 0 [ ClassName: android.widget.{view}; Text: [{text}]; ContentDescription: "
            f"null; ItemCount: -1; IsEnabled: true; IsPassword: {password}; IsChecked: false ]\n"
        )

    printed = event("FOCUSED", "EditText", "Name") + event("TEXT_CHANGED", "EditText", "A")
    printed += event("TEXT_CHANGED", "EditText", "Al") + event(
        "TEXT_CHANGED", "EditText", "•x", "true"
    )
    printed += event("CLICKED", "LinearLayout", "Sign in, as Al")
    steps = [(it.gesture, it.label, it.text) for it in parse_steps(printed)]
    assert steps == [("replace", "Name", "Al"), ("secret", "", ""), ("tap", "Sign in", "")]


FOUND = s.dump(s.rows(s.row("Leek pie"), s.row("Leek soup")), name="found")
TYPED = s.dump(s.field("leek", "focused", id="query"), name="home")
SECOND_TAB = s.dump(s.button("Puddings"), name="tabs")
SEARCHING = [s.step(s.HOME, "type", "Search recipes", "leek"), s.step(TYPED, "enter")]


@pytest.mark.parametrize(
    ("moves", "tapped"),
    [
        (["More options", "[back]", "Plum tart"], ["More options", "Plum tart"]),
        (
            ["More options", "Settings", "Timers", "[back]", "[back]", "Fish pie"],
            ["More options", "Settings", "Timers", "Fish pie"],
        ),
        (
            ["More options", "Settings", "[swipe up]", "Portions"],
            ["More options", "Settings", "Portions"],
        ),
        (["More options", "[swipe left]", "Puddings"], ["More options", "Puddings"]),
        (
            ["Search recipes", "[type leek]", "[enter]", "Leek soup"],
            ["Search recipes", "Leek soup"],
        ),
    ],
)
def test_a_watched_task_may_go_back_swipe_and_press_enter(start, moves, tapped):
    sideways = [s.portions("Family")[0], s.step(s.MENU, "scroll_right"), s.step(SECOND_TAB)]
    tasks = [s.portions("Family"), sideways, [*SEARCHING, s.step(FOUND)]]
    assistant, _ = start(tasks=tasks)
    assistant.say("watch me")
    assert all(map(assistant.devices.simulator.touch, moves))
    assistant.say("remember that as supper time")
    assistant, phone = start(tasks=tasks)
    assistant.say("supper time")
    assistant.say("yes")
    assert phone.tapped == tapped


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for adb is a shell script")
def test_what_a_streaming_command_printed_is_there_once_it_is_stopped(tmp_path, monkeypatch):
    program, ready = tmp_path / "adb", tmp_path / "ready"
    os.mkfifo(ready)
    program.write_text(f'#!/bin/sh\necho "$@"\necho > "{ready}"\nexec sleep 60\n')
    program.chmod(0o700)
    monkeypatch.setenv("HELPR_ADB", str(program))
    stream = AdbTransport("A1").stream("uiautomator events")
    ready.read_text()
    assert stream.close() == "-s A1 shell uiautomator events\n"


def test_a_captured_task_can_be_replayed(device, tmp_path):
    arguments = [
        str(tmp_path / "new.jsonl"),
        "--task",
        "x",
        "--device",
        device(tasks=[s.portions("Family")]),
    ]
    CliRunner().invoke(
        capture, arguments, input="tap more options\ntap zebra\ntap settings\ndone\n"
    )
    steps = json.loads((tmp_path / "new.jsonl").read_text())["steps"]
    assert [it["target"] for it in steps[:2]] == [it["target"] for it in s.portions("Family")[:2]]
    assert parse_screen(steps[2]["screen"]) == parse_screen(s.SETTINGS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_dump_may_be_saved_as_windows_saves_it(built_in, device, tmp_path, encoding):
    choice = device(s.HOME)
    (tmp_path / "screen.xml").write_text(s.HOME + "\r\nUI hierchary dumped to: /dev/tty", encoding)
    with Assistant(built_in, device=choice) as assistant:
        assert "Plum tart" in assistant.say("read the screen").reply


def test_a_bad_recording_is_named_with_its_line(built_in, device):
    with pytest.raises(HelprError, match=r"app\.jsonl:2: it holds no uiautomator dump"):
        Assistant(
            built_in, device=device(tasks=[s.portions("Small"), [{"screen": "", "action": "done"}]])
        )
