import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.phones import NOW, catalogue, simulated_phone, surroundings

from helpr.actions.android.phone import Phone
from helpr.actions.android.screen import parse_screen
from helpr.actions.simulator.state import Alarm, Notification, Person, Use
from helpr.assistant.cli.doctor import command
from helpr.assistant.doctor.connection import check_connection
from helpr.assistant.doctor.phone import check_phone, self_test
from helpr.assistant.doctor.report import Mask, Recorder, Replay

REPORTS = Path(__file__).with_name("reports")


def verdicts_on(transport, home):
    phone = Phone(transport, surroundings(home))
    return [*check_phone(phone), *self_test(phone)]


def replayed(path, home):
    findings = verdicts_on(Replay(path, Mask(catalogue())), home)
    return {finding.subject: finding.verdict for finding in findings}


def reported(home, **changes):
    recorder = Recorder(simulated_phone(clock=lambda: NOW, **changes), Mask(catalogue()))
    recorder.save(home / "report.json", verdicts_on(recorder, home))
    return home / "report.json"


def test_the_self_test_reports_what_worked_and_nothing_private(adb, home):
    phone = adb.connect()
    before = phone.simulator.as_json()
    result = CliRunner().invoke(command, ["--self-test"])
    verdicts = {line[8:22].strip(): line[:8].strip() for line in result.stdout.splitlines()}
    assert {verdicts[it] for it in ("adb", "Phone", "Contacts", "Links", "Read screen")} == {"ok"}
    assert 'Try: helpr say "open settings"' in result.stdout
    assert "Alice" not in result.stdout and phone.serial not in result.stdout
    assert phone.simulator.as_json() | {"usage": before["usage"]} == before
    assert str(home / "self-test.json") in result.stdout
    assert phone.serial not in (home / "self-test.json").read_text()
    assert replayed(home / "self-test.json", home).items() <= verdicts.items()


def test_a_newcomer_is_led_from_no_phone_to_an_authorized_one(adb):
    assert "Build number" in list(check_connection("auto"))[-1].steps[0]
    adb.connect(simulated_phone(faults=["unauthorized"]))
    finding = list(check_connection("auto"))[-1]
    assert finding.verdict == "problem" and "Allow" in finding.steps[0]


def test_an_adb_that_cannot_pair_is_pointed_out(adb):
    # Given no address, an adb that knows the command prints its usage and contacts nothing.
    unknown = b"unknown command" in adb.run("pair").stderr
    notes = [each for each in check_connection("auto") if each.subject == "Wi-Fi pairing"]
    assert ["HELPR_ADB" in each.steps[-1] for each in notes] == [True] * unknown


@pytest.mark.parametrize(("choice", "verdict"), [("auto", "note"), ("SERIAL", "problem")])
def test_without_adb_it_says_how_to_install_it(choice, verdict):
    [finding] = check_connection(choice)
    assert finding.verdict == verdict and "install" in finding.steps[0]


def test_a_phone_that_refuses_input_gets_the_fix(phone):
    findings = self_test(phone(faults=["input_denied"])[1].device)
    [problem] = [each for each in findings if each.verdict == "problem"]
    assert problem.subject == "Press a key" and "developer options" in problem.detail


@pytest.mark.parametrize(
    ("changes", "problems"),
    [
        ({"android": 9, "lock": "swipe"}, set()),
        ({"faults": ["two_displays"], "brightest": 4095}, set()),
        ({"lock": "pin"}, {"Open an app"}),
        ({"faults": ["slow_launch"]}, {"Open an app"}),
        ({"faults": ["contacts_denied", "input_denied"]}, {"Contacts", "Press a key"}),
        ({"faults": ["unreadable_screen", "secure_screen"]}, {"Read screen", "Screenshot"}),
        (
            {"faults": ["settings_denied"], "settings": {"system/screen_brightness_mode": "1"}},
            {"Set a setting"},
        ),
    ],
)
def test_a_report_replays_to_the_same_verdicts(home, changes, problems):
    path = reported(home, **changes)
    verdicts = json.loads(path.read_text())["verdicts"]
    assert {subject for subject in verdicts if verdicts[subject] == "problem"} == problems
    assert replayed(path, home) == verdicts


def test_each_report_in_the_folder_replays_as_its_verdicts_say(home):
    for path in (reported(home), *sorted(REPORTS.glob("*.json"))):
        assert replayed(path, home) == json.loads(path.read_text())["verdicts"], path.name


def test_nothing_personal_reaches_the_report(home):
    app = "org.zebra.texts"
    path = reported(
        home,
        apps=[app, "com.android.settings", "com.google.android.deskclock", "com.calm.android"],
        handles={app: ["sms:"]},
        labels={app: "Zebra"},
        contacts=[
            Person("Zebra 斑马 🦓", {"home": "+1 202 555 4471"}, {"home": "zebra@zebra.org"})
        ],
        calendars=["zebra@zebra.org"],
        pictures=["DCIM/Camera/zebra_4471.jpg"],
        notifications=[Notification(app, "Zebra", "level: 4471, user=4471")],
        usage=[Use(app, "2026-03-04T09:00"), Use("com.whatsapp", "2026-03-04T10:00")],
        alarms=[Alarm("04:47", ["Friday"], "Zebra")],
    )
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False)
    assert re.findall("zebra|斑|🦓|4471|4:47|friday|calm|whatsapp", text, re.IGNORECASE) == []


def test_no_word_of_a_real_screen_or_dump_survives_but_androids_own(shared):
    mask, android = Mask(catalogue()), shared / "android"
    chat = (android / "screens/com.whatsapp/chats-pt.xml").read_bytes()
    masked = mask.output("cat /sdcard/window_dump.xml", chat)
    texts = [node.text for node in parse_screen(masked).nodes]
    assert len(texts) == len(parse_screen(chat.decode()).nodes)
    assert set(re.findall(r"\w", " ".join(texts))) == {"x", "1"}
    dump = (android / "captures/notification_xiaomi_android14.txt").read_bytes()
    assert not re.search("telegram|groups|111|Responder", mask.output("dumpsys notification", dump))
