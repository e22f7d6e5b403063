"""Schedules in `helpr history`, and `helpr autostart`."""

import json
import plistlib
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from helpr import Assistant
from helpr.assistant.cli import autostart, history
from helpr.assistant.errors import HelprError
from helpr.assistant.triggers.autostart import login_item

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
SAID = [
    "at noon text Alex that the quince is ripe",
    "every weekday at 10 am mute the phone for an hour",
    "whenever the car connects play some soul",
    "when I say lights out, turn off bluetooth",
    "run lights out at 10 pm",
]


def run(module, *arguments):
    return CliRunner().invoke(module.command, list(map(str, arguments)), catch_exceptions=False)


def listed():
    return run(history, "list", "--source", "schedules").stdout.splitlines()


def holds(home, word):
    return any(word in each.read_bytes() for each in home.rglob("*") if each.is_file())


@pytest.fixture
def scheduled(built_in):
    with Assistant(built_in, device="sim", clock=lambda: NOW) as assistant:
        for text in SAID:
            assistant.say(text)
    assert len(listed()) == 4


def test_they_come_back_from_an_export_once_and_still_run(built_in, scheduled, tmp_path):
    before, file = listed(), tmp_path / "backup.jsonl"
    run(history, "export", file)
    run(history, "forget", "--all", "--yes")
    assert listed() == []
    assert "Imported 4 schedules" in run(history, "import", file).stdout
    assert "4 already scheduled" in run(history, "import", file).stdout
    assert listed() == before
    with Assistant(built_in, device="sim", clock=lambda: NOW + timedelta(hours=13)) as assistant:
        assert [it.name for turn in assistant.due() for it in turn.actions] == ["switch_off"]


def test_an_imported_schedule_runs_its_own_routine_and_no_namesake(built_in, scheduled, tmp_path):
    file = tmp_path / "backup.jsonl"
    run(history, "export", file)
    run(history, "forget", "--all", "--yes")
    with Assistant(built_in, device="sim", clock=lambda: NOW) as assistant:
        assistant.say("when I say lights out, turn on bluetooth")
    run(history, "import", file)
    assert "4 already scheduled" in run(history, "import", file).stdout
    assert sum("run lights out imported" in it for it in listed()) == 1
    with Assistant(built_in, device="sim", clock=lambda: NOW + timedelta(hours=13)) as assistant:
        assert [it.name for turn in assistant.due() for it in turn.actions] == ["switch_off"]


def test_forgetting_reaches_them_by_a_word_or_by_their_routine(scheduled, home):
    assert holds(home, b"quince")
    assert "1 schedule" in run(history, "forget", "--matching", "quince").stdout
    assert not holds(home, b"quince")
    assert "1 schedule" in run(history, "forget", "lights out").stdout
    assert "2 schedules" in run(history, "forget", "--source", "schedules").stdout


@pytest.mark.parametrize("ending", ["cancel that", "yes"])
def test_a_message_is_kept_only_until_it_is_dealt_with(built_in, home, ending):
    now = [NOW]
    with Assistant(built_in, device="sim", clock=lambda: now[0]) as assistant:
        assistant.say(SAID[0])
        now[0] += timedelta(hours=3 * (ending == "yes"))
        assistant.due()
        assert assistant.say(ending).actions
    assert not holds(home, b"quince")


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"what": " "}, "Fill it in"),
        ({"trigger": {"rule": "FREQ=SECONDLY", "next": "2026-03-02T10:00"}}, "FREQ=WEEKLY"),
        ({"trigger": {"time": "0001-01-01T00:00"}}, "likely date"),
        ({"trigger": {"event": "sunrise"}}, "plugged_in"),
        ({"trigger": {"rule": "FREQ=DAILY"}}, "'next' is missing"),
        ({"lasts": "-PT1H"}, "PT1H30M"),
    ],
)
def test_a_faulty_line_is_named_and_adds_nothing(tmp_path, change, advice):
    good = {"trigger": {"time": "2026-03-02T10:00"}, "note": "stretch", "what": "remind you"}
    file = tmp_path / "edited.jsonl"
    file.write_text("\n".join(json.dumps({"schedule": it}) for it in (good, good | change)))
    with pytest.raises(HelprError, match=rf":2: .*{advice}"):
        run(history, "import", file)
    assert listed() == []


@pytest.fixture
def account(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "account"))
    return tmp_path / "account"


def test_starting_at_login_is_set_up_and_taken_back(account):
    run(autostart, "install", "--device", "sim")
    assert "starts at login" in run(autostart, "status").stdout
    assert login_item().path.is_relative_to(account)
    run(autostart, "remove")
    assert "doesn't start" in run(autostart, "status").stdout
    assert all(each.is_dir() for each in account.rglob("*"))


@pytest.mark.parametrize(
    ("platform", "written"),
    [("linux", '"talk" "50%% of $$HOME"'), ("win32", '"talk" "50%% of $HOME"')],
)
def test_a_folders_name_stays_one_word(account, platform, written):
    login_item(platform).install(["talk", "50% of $HOME"])
    assert written in login_item(platform).path.read_text()


def test_a_launch_agent_keeps_the_profile(account, home):
    login_item("darwin").install(["talk"])
    agent = plistlib.loads(login_item("darwin").path.read_bytes())
    assert agent["RunAtLoad"] and agent["ProgramArguments"][-1] == "talk"
    assert agent["EnvironmentVariables"]["HELPR_HOME"] == str(home.resolve())
