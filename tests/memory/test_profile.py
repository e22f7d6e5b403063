"""The profile's folder and its device records, as a user may leave them."""

import json
import logging
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from support.habits import MAPS, SPOTIFY, routine

from helpr.actions.records import Records
from helpr.assistant.assistant import Assistant
from helpr.assistant.folders import home_folder
from helpr.assistant.memory.store import Memory

TIMER = {"seconds": 60, "ends": 4_000_000_000, "title": "", "paused_at": None}
ALARM = {"at": "2099-05-04T07:00:00", "days": [0], "title": "", "reminder": False}
SOUND = {"names": {"tunes": SPOTIFY}, "timers": [TIMER], "alarms": [ALARM], "a plug-in's": [1]}


def helpr(*arguments, stdin=""):
    program = Path(sys.executable).with_name("helpr")
    return subprocess.run([program, *arguments], input=stdin, capture_output=True, text=True)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def write_records(home, device, content):
    home.mkdir(mode=0o700, exist_ok=True)
    (home / f"{device}.json").write_text(content)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("names", each) for each in ([], None, "tunes", {"a": 7}, {"a": [SPOTIFY]})),
        *(("timers", each) for each in ({}, 5, [None], [{}], [TIMER | {"colour": "red"}])),
        *(("timers", [TIMER | {"ends": each}]) for each in ("soon", 1e300, float("nan"))),
        ("timers", [TIMER | {"title": 4}]),
        *(("alarms", each) for each in ("7:00", [[]], [{"days": [0]}])),
        *(("alarms", [ALARM | {"at": each}]) for each in ("seven", 7, "0001-01-01")),
        *(("alarms", [ALARM | {"days": each}]) for each in ([9], "monday", ["0"])),
        *(("rang_at", each) for each in ("now", None, [])),
        *(("unmuted_volume", each) for each in ("loud", 900, None)),
        *(("calendar", each) for each in ([], {})),
        *(("missed_photo", each) for each in (3, {"at": "noon", "newest": 1}, {"at": 1})),
    ],
    ids=repr,
)
@pytest.mark.parametrize(("device", "name"), [("sim", "simulated-phone"), ("desktop", "desktop")])
def test_a_wrong_shape_is_named_and_costs_nothing_else(
    built_in, home, caplog, key, value, device, name
):
    write_records(home, name, content := json.dumps(SOUND | {key: value}))
    with Assistant(built_in, device=device, home=home) as assistant:
        assert SPOTIFY in assistant.context().apps
        assert assistant.say("how long is left on my timer").actions[0].status == "done"
    [message] = [each for each in caplog.messages if "damaged" in each]
    assert f"'{key}' must be" in message
    assert (home / f"{name}.damaged").read_text() == content
    left = json.loads((home / f"{name}.json").read_text())
    assert {each: kept for each, kept in left.items() if kept} == {
        each: kept for each, kept in SOUND.items() if each != key
    }


def test_the_sound_entries_of_a_key_stay(home):
    spoilt = SOUND | {"names": {"x": None, "tunes": SPOTIFY}, "timers": [7, TIMER]}
    write_records(home, "phone", json.dumps(spoilt))
    assert Records(home, "phone").read() == SOUND


def test_no_damaged_file_takes_the_place_of_an_earlier_one(home):
    contents = ["[]", "", '"text"', "[" * 100_000]
    for content in contents:
        write_records(home, "phone", content)
        assert Records(home, "phone").read() == {}
    assert [path.read_text() for path in sorted(home.glob("phone.damaged*"))] == contents


def test_records_that_cannot_be_mended_are_still_used(home, caplog):
    write_records(home, "phone", content := json.dumps(SOUND | {"rang_at": "now"}))
    (home / "phone.lock").mkdir()
    assert [Records(home, "phone").read() for _ in range(2)] == [SOUND, SOUND]
    assert caplog.text.count("'rang_at' must be") == 1
    assert (home / "phone.json").read_text() == content


def test_a_loose_profile_is_tightened_and_mentioned_once(home):
    Memory(home).add(routine("gym", MAPS))
    home.chmod(0o755)
    Memory(home).path.chmod(0o644)
    first, second = (helpr("history", "list").stderr for _ in range(2))
    assert (first.count("Other users had access"), second) == (1, "")
    assert (mode(home), mode(Memory(home).path)) == (0o700, 0o600)


def test_a_profile_given_in_python_is_tightened_too(built_in, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    (folder := tmp_path / "restored").mkdir()
    folder.chmod(0o775)
    Assistant(built_in, device="sim", home=folder).close()
    assert (mode(folder), caplog.text.count("Other users had access")) == (0o700, 1)


@pytest.mark.parametrize(("given", "is_home"), [(0o1777, False), (0o755, True)])
def test_a_shared_folder_is_mentioned_but_left(home, monkeypatch, caplog, given, is_home):
    home.mkdir()
    home.chmod(given)
    if is_home:
        monkeypatch.setenv("HOME", str(home))
    assert [home_folder(), home_folder()] == [home, home]
    assert (mode(home), caplog.text.count("a folder of its own")) == (given, 1)


@pytest.mark.parametrize(("options", "asked"), [((), False), (("--device", "auto"), True)])
def test_parse_calls_adb_only_for_a_named_device(built_in, tmp_path, monkeypatch, options, asked):
    adb, calls = tmp_path / "adb", tmp_path / "calls"
    adb.write_text(f'#!/bin/sh\necho "$@" >> "{calls}"\n')
    adb.chmod(0o700)
    monkeypatch.setenv("HELPR_ADB", str(adb))
    parsed = json.loads(helpr("parse", *options, stdin="wake me at six\n").stdout)
    assert (parsed["intent"]["name"], calls.exists()) == ("set_alarm", asked)
