"""Linux, with the real gio, xdg-open, D-Bus and PulseAudio, in a scratch home."""

import json
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from datetime import timedelta
from pathlib import Path

import icalendar
import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from support.phones import ALEX, MAPS, NOW, perform, surroundings
from support.pulse import AVAILABLE, SPEAKER, Pulse, wait_for

from helpr.actions.desktop.computer import Desktop
from helpr.assistant.devices.session import DeviceSession

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("gio", "xdg-open", "dbus-daemon"))),
    reason="needs Linux with gio, xdg-open and D-Bus",
)

MINUTE = timedelta(minutes=1)


class Computer:
    """Its apps and its browser are a script that notes how it was called."""

    def __init__(self, folder, home, cleanup):
        self.now, self.home, self._cleanup = NOW, home, cleanup
        self._calls = folder / "calls"
        self.recorder = folder / "recorder"
        self.recorder.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >> {self._calls}\n')
        self.recorder.chmod(0o755)
        self.applications = folder / "applications"
        self.applications.mkdir()

    def install(self, name, more=""):
        entry = f"[Desktop Entry]\nType=Application\nName={name}\nExec={self.recorder} started\n"
        (self.applications / f"{name.replace(' ', '')}.desktop").write_text(entry + more)

    def start(self):
        desktop = Desktop(surroundings(self.home, lambda: self.now))
        session = DeviceSession(lambda: desktop, desktop=desktop)
        self._cleanup.callback(session.close)
        return session

    def opened(self):
        return wait_for(
            lambda: self._calls.exists() and self._calls.read_text().splitlines(), "the change"
        )


@pytest.fixture
def computer(tmp_path, home, monkeypatch):
    with ExitStack() as cleanup:
        computer = Computer(tmp_path, home, cleanup)
        for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(variable, str(tmp_path))
        monkeypatch.setenv("BROWSER", str(computer.recorder))
        yield computer


def test_programs_take_the_catalogues_names_and_kinds(computer):
    computer.install("Spotify")
    computer.install("Acme Surf", "Categories=Network;WebBrowser;\n")
    computer.install("Secret", "NoDisplay=true\n")
    (computer.applications / "broken.desktop").write_bytes(b"\xff not an entry")
    session = computer.start()
    apps = {app.name: app for app in session.snapshot().apps}
    assert (apps["Spotify"].package, apps["Acme Surf"].kind) == ("com.spotify.music", "browser")
    assert "Secret" not in apps
    assert perform(session, "open_app", app="com.spotify.music").outcome.status == "done"
    assert computer.opened() == ["started"]


@pytest.mark.parametrize(
    ("action", "arguments", "link"),
    [
        ("search", {"query": "a&b $(x)", "app": "desktop.browser"}, "search?q=a%26b%20%24%28x%29"),
        ("navigate", {"place": "Oslo", "app": MAPS}, "maps/dir/?api=1&destination=Oslo"),
        ("open_app", {"app": "com.google.android.youtube"}, "https://www.youtube.com"),
        ("open_site", {"site": "example.com"}, "https://example.com"),
        (
            "send_email",
            {
                "contact": {"name": "a", "address": "a@example.com"},
                "message": "hi there",
                "app": "desktop.mail",
            },
            "mailto:a@example.com?body=hi%20there",
        ),
    ],
)
def test_links_open_in_the_default_app(computer, action, arguments, link):
    assert perform(computer.start(), action, **arguments).outcome.status != "failed"
    [opened] = computer.opened()
    assert opened.endswith(link)


def test_an_event_goes_to_the_calendar_as_a_file(computer):
    arguments = {"title": "../Lunch, then; tea", "time": NOW, "app": "desktop.calendar"}
    assert perform(computer.start(), "add_event", **arguments).outcome.status == "drafted"
    [path] = (computer.home / "events").iterdir()
    [event] = icalendar.Calendar.from_ical(path.read_bytes()).walk("VEVENT")
    assert (event["summary"], event["dtstart"].dt) == ("../Lunch, then; tea", NOW)


def test_notes_gather_under_their_title(computer):
    session = computer.start()
    for item in ("apples", "café"):
        perform(session, "take_note", message=item, title="Shopping list", app="desktop.notes")
    assert (computer.home / "notes/shopping list.txt").read_text("utf-8") == "apples\ncafé\n"


def test_what_needs_a_phone_says_so(computer):
    assert perform(computer.start(), "call", contact=ALEX).outcome.say == "utter_needs_phone"


def test_a_timer_survives_a_restart_and_rings_until_it_is_stopped(computer):
    first = computer.start()
    perform(first, "set_timer", duration=5 * MINUTE)
    first.close()
    computer.now += 2 * MINUTE
    session = computer.start()
    assert perform(session, "timer_status").outcome.values == {"left": 3 * MINUTE}
    assert not session.ringing
    computer.now += 3 * MINUTE
    wait_for(lambda: session.ringing, "the change")
    perform(computer.start(), "stop_ringing")
    wait_for(lambda: not session.ringing, "the change")


def test_a_paused_timer_waits(computer):
    session = computer.start()
    perform(session, "set_timer", duration=MINUTE)
    perform(session, "set_timer", duration=9 * MINUTE)
    perform(session, "cancel_timer", duration=9 * MINUTE)
    perform(session, "pause_timer")
    computer.now += 5 * MINUTE
    assert not computer.start().ringing
    perform(session, "resume_timer")
    assert perform(session, "timer_status").outcome.values == {"left": MINUTE}


def rings(session):
    return [alarm.time(NOW) for alarm in session.device.alarms.listing().alarms if alarm.on]


def test_an_alarm_keeps_its_day_and_its_hour_across_summer_time(computer):
    monday = NOW.replace(day=9, hour=7, minute=0)
    perform(computer.start(), "set_alarm", time=monday, days=[0])
    computer.now = monday - timedelta(days=1)
    assert not computer.start().ringing
    computer.now = monday
    session = computer.start()
    assert session.ringing
    assert rings(session) == [monday.replace(day=16)]


def test_a_reminder_missed_long_ago_is_reported_not_rung(computer, caplog):
    perform(
        computer.start(), "set_reminder", title="bins", time=NOW + MINUTE, app="desktop.calendar"
    )
    computer.now += 60 * MINUTE
    assert not computer.start().ringing
    assert "Missed" in caplog.text and "bins" in caplog.text
    assert json.loads((computer.home / "device.json").read_text())["alarms"] == []


def test_of_several_alarms_only_the_one_named_is_cancelled(computer):
    session = computer.start()
    times = [NOW + 10 * MINUTE, NOW + 20 * MINUTE]
    for time in times:
        perform(session, "set_alarm", time=time)
    first, _ = perform(session, "cancel_alarm").outcome.options
    [undo] = perform(session, "cancel_alarm", entry=first).outcome.undo
    assert rings(session) == times[1:]
    perform(session, undo.action, **undo.arguments)
    assert rings(session) == times


def test_a_cancelled_timer_comes_back_with_what_it_had_left(computer):
    session = computer.start()
    for title in ("tea", "eggs"):
        perform(session, "set_timer", duration=5 * MINUTE, title=title)
    assert len(perform(session, "cancel_timer").outcome.options) == 2
    computer.now += MINUTE
    [undo] = perform(session, "cancel_timer", title="tea").outcome.undo
    assert (undo.action, undo.arguments) == ("set_timer", {"duration": 4 * MINUTE, "title": "tea"})
    assert perform(session, "timer_status").outcome.values["title"] == "eggs"


def test_a_corrected_reminder_is_taken_back(computer):
    session = computer.start()
    perform(session, "set_alarm", time=NOW + MINUTE)
    bins = {"title": "bins", "time": NOW + MINUTE, "app": "desktop.calendar"}
    [undo] = perform(session, "set_reminder", **bins).outcome.undo
    assert perform(session, undo.action, **undo.arguments).outcome.status == "done"
    assert perform(session, "show_reminders").outcome.say == "utter_no_reminders"
    assert rings(session) == [NOW + MINUTE]


def test_released_records_open_whole(computer):
    released = Path(__file__).parents[1] / "released/b22e3f9/profile/desktop.json"
    computer.home.mkdir(exist_ok=True)
    (computer.home / "device.json").write_bytes(released.read_bytes())
    device = computer.start().device
    [alarm], [timer] = device.alarms.listing().alarms, device.timers.running()
    assert (alarm.at, alarm.days, alarm.on) == ("2027-01-04T06:45:00", (0, 1, 2, 3, 4), True)
    assert timer.seconds == 10_800 and not list(computer.home.glob("*.damaged*"))


def test_a_repeating_reminder_skips_a_day_and_rings_on_the_next(computer):
    session, at = computer.start(), NOW + 5 * MINUTE
    pills = {"title": "pills", "time": at, "app": "desktop.calendar", "repeat": "FREQ=DAILY"}
    perform(session, "set_reminder", **pills)
    perform(session, "cancel_reminder", which="next")
    computer.now = at
    assert not computer.start().ringing
    computer.now = at + timedelta(days=1)
    assert computer.start().ringing


@pytest.mark.skipif(not AVAILABLE, reason="needs PulseAudio")
def test_the_bell_is_audible_and_the_volume_changes(computer, monkeypatch):
    with Pulse() as pulse:
        for variable, value in pulse.env.items():
            monkeypatch.setenv(variable, value)
        session = computer.start()
        perform(session, "set_timer", duration=MINUTE)
        computer.now += MINUTE
        wait_for(lambda: len(pulse.sounds(SPEAKER, 0)), "the chime")
        perform(session, "stop_ringing")
        assert not session.ringing
        perform(session, "set_volume", level=60)
        assert perform(session, "volume_down").outcome.values == {"level": 45}


@pytest.fixture
def bus(tmp_path, monkeypatch):
    address = f"unix:dir={tmp_path}"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield
        daemon.kill()


def start_player(name, status):
    """An MPRIS player that takes one key. Returns the list that the key is added to."""
    connection, keys = open_dbus_connection(), []
    connection.send_and_get_reply(message_bus.RequestName(f"org.mpris.MediaPlayer2.{name}"))

    def serve():
        with connection, suppress(OSError):
            while not keys:
                call = connection.receive()
                if call.header.message_type is MessageType.method_call:
                    member = call.header.fields[HeaderFields.member]
                    keys.extend({member} - {"Get"})
                    connection.send(new_method_return(call, "v", (("s", status),)))

    threading.Thread(target=serve, daemon=True).start()
    return keys


def test_a_media_key_goes_to_the_player_that_is_playing(computer, bus):
    session = computer.start()
    assert perform(session, "pause_media").outcome.say == "utter_no_player"
    idle, playing = start_player("idle", "Paused"), start_player("busy", "Playing")
    assert perform(session, "next_track").outcome.status == "done"
    assert (idle, playing) == ([], ["Next"])
