"""The real adb client, against simulated phones on a private server."""

import threading
from contextlib import closing
from datetime import timedelta

import pytest
from support.phones import (
    ALEX,
    CALENDAR,
    CAMERA,
    DIALER,
    MAPS,
    MESSAGES,
    NOW,
    SPOTIFY,
    WHATSAPP,
    built_in,
    perform,
    phone_session,
    simulated_phone,
)
from support.pulse import wait_for

from helpr.actions.android import adb as client
from helpr.actions.android.adb import AdbTransport
from helpr.assistant.devices import session as sessions
from helpr.assistant.devices.choice import open_devices
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project import load_project

TEXT = "it's $5 & a|b שלום 😀"
LATER = NOW + timedelta(hours=1)
EVERY_KIND = [
    ("open_app", {"app": SPOTIFY}, lambda state: state.foreground == SPOTIFY),
    ("go_home", {}, lambda state: "launcher" in state.foreground),
    ("navigate", {"place": TEXT, "app": MAPS}, lambda state: state.showing.endswith(TEXT)),
    ("call", {"contact": ALEX, "app": DIALER}, lambda state: state.call),
    ("hang_up", {}, lambda state: not state.call),
    (
        "send_message",
        {"contact": ALEX, "message": TEXT, "app": MESSAGES},
        lambda state: state.sent[0].text == TEXT,
    ),
    ("take_photo", {"app": CAMERA}, lambda state: len(state.pictures) == 3),
    ("take_screenshot", {}, lambda state: len(state.pictures) == 4),
    ("share_photo", {"app": WHATSAPP}, lambda state: state.draft.attachment.endswith("/1002")),
    ("set_alarm", {"time": LATER}, lambda state: state.alarms[0].time == "12:50"),
    ("set_timer", {"duration": 90}, lambda state: state.timers[0].seconds == 90),
    (
        "set_reminder",
        {"title": TEXT, "time": LATER, "app": CALENDAR},
        lambda state: state.events[0].title == TEXT,
    ),
    (
        "take_note",
        {"message": TEXT, "app": "com.google.android.keep"},
        lambda state: state.notes == [TEXT],
    ),
    ("play_music", {"query": "jazz", "app": SPOTIFY}, lambda state: state.playing),
    ("pause_media", {}, lambda state: not state.playing),
    ("set_volume", {"level": 20}, lambda state: state.volume == 20),
    ("set_brightness", {"level": 80}, lambda state: state.brightness == 80),
    ("switch_off", {"setting": "bluetooth"}, lambda state: not state.bluetooth),
    ("switch_on", {"setting": "dnd"}, lambda state: state.dnd),
]


def say_of(serial, home, action="battery"):
    with closing(phone_session(AdbTransport(serial), home)) as session:
        return perform(session, action).outcome.say


def test_each_kind_of_command(adb, home):
    phone = adb.connect()
    with closing(phone_session(AdbTransport(), home)) as session:
        assert len(session.snapshot().contacts) == 7
        for action, arguments, happened in EVERY_KIND:
            phone.lines.clear()
            performed = perform(session, action, **arguments)
            assert performed.outcome.status != "failed" and happened(phone.simulator.state), action
            assert list(performed.commands) == phone.lines
        assert perform(session, "battery").outcome.values == {"level": 80}
        assert "lunch" in perform(session, "read_notifications").outcome.values["notifications"]
        assert session.device.screen_png().endswith(b"IEND\xaeB`\x82")


def test_exit_status_and_stderr_and_long_output_come_through(adb):
    phone = adb.connect(simulated_phone(apps=[f"com.example.app{n}" for n in range(20_000)]))
    missing = adb.run("-s", phone.serial, "shell", "nonsense")
    assert (missing.returncode, missing.stdout, b"not found" in missing.stderr) == (127, b"", True)
    assert adb.run("-s", phone.serial, "shell", "pm list packages").stdout.endswith(b"app19999\n")


def test_no_adb(home):
    assert say_of(None, home) == "utter_no_adb"


def test_no_phone_then_an_unauthorized_one(adb, home):
    assert say_of(None, home) == say_of("ABSENT", home) == "utter_no_phone"
    serial = adb.connect(simulated_phone(faults=["unauthorized"])).serial
    assert say_of(None, home) == say_of(serial, home) == "utter_phone_unauthorized"


def test_one_phone_listed_twice_is_one_phone_but_two_are_several(adb, home):
    adb.connect(adb.connect().simulator)
    assert say_of(None, home) == "utter_battery"
    other = adb.connect(simulated_phone(model="Other"))
    assert say_of(None, home) == "utter_several_phones"
    assert say_of(other.serial, home) == "utter_battery"


def test_a_wireless_serial_with_a_space():
    [phone] = client.parse_devices("adb-1 (2)._adb-tls-connect._tcp device model:Pixel_7a\n")
    assert (phone.serial, phone.model) == ("adb-1 (2)._adb-tls-connect._tcp", "Pixel 7a")
    assert AdbTransport(phone.serial).wireless


def test_a_hung_phone(adb, home, monkeypatch):
    phone = adb.connect(simulated_phone(faults=["hung"]))
    monkeypatch.setattr(client, "ANSWER_SECONDS", 0.3)
    assert say_of(phone.serial, home) == "utter_adb_hung"


def test_unplugged_mid_call_it_dials_once_and_later_reconnects(adb, home):
    phone = adb.connect(simulated_phone(faults=["unplugs_on_commit"]))
    with closing(phone_session(AdbTransport(), home)) as session:
        assert (
            perform(session, "call", contact=ALEX, app=DIALER).outcome.say == "utter_call_uncertain"
        )
        assert perform(session, "open_app", app=MAPS).outcome.say == "utter_phone_offline"
        phone.simulator.state.faults.clear()
        wait_for(lambda: perform(session, "battery").outcome.status == "done", "the change")
    assert sum("action.CALL" in line for line in phone.lines) == 1


def test_auto_moves_from_the_desktop_to_a_phone_that_is_plugged_in(adb, home, monkeypatch, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr(sessions, "RETRY_SECONDS", 0.05)
    with closing(open_devices("auto", load_project(BUILT_IN), home, lambda: NOW)) as session:
        assert session.advise(built_in("call"), {}).say == "utter_needs_phone"
        adb.connect()
        wait_for(lambda: session.snapshot().contacts, "the change")
        assert session.advise(built_in("call"), {}) is None
    assert "desktop" in caplog.text and "Using the phone: Simulated phone" in caplog.text


@pytest.mark.parametrize(
    ("fault", "say"),
    [("unplugged", "utter_no_phone"), ("offline", "utter_phone_offline")],
)
def test_a_phone_that_was_never_read_gives_its_fault_not_no_such_app(phone, fault, say):
    _, session = phone(faults=[fault])
    assert (
        session.advise(built_in("open_app"), {}).say == session.snapshot().contacts_problem == say
    )
    assert perform(session, "tell_time").outcome.values == {"clock": "11:50 AM"}


def test_a_screen_that_outlasts_its_limit_is_unread_not_a_dead_phone(adb, home, monkeypatch):
    assert client.SLOW_ANSWER_SECONDS["uiautomator"] > 12  # The dump gives up by itself by then.
    phone, given_up = adb.connect(), threading.Event()
    interpret = phone.simulator.interpret

    def never_still(line):
        if line.startswith("uiautomator"):
            given_up.wait()
        return interpret(line)

    monkeypatch.setattr(phone.simulator, "interpret", never_still)
    monkeypatch.setitem(client.SLOW_ANSWER_SECONDS, "uiautomator", 0.3)
    with closing(phone_session(AdbTransport(), home)) as session:
        sent = perform(session, "send_message", contact=ALEX, message="soon", app=MESSAGES)
        given_up.set()
    assert (sent.outcome.say, phone.simulator.state.sent) == ("utter_draft_left", [])
