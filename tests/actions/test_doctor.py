import pytest
from click.testing import CliRunner
from support.phones import simulated_phone

from helpr.assistant.cli.doctor import command
from helpr.assistant.doctor.connection import check_connection
from helpr.assistant.doctor.phone import self_test


def test_the_self_test_reports_what_worked_and_nothing_private(adb):
    phone = adb.connect()
    before = phone.simulator.as_json()
    result = CliRunner().invoke(command, ["--self-test"])
    verdicts = {line[8:22].strip(): line[:8].strip() for line in result.stdout.splitlines()}
    assert {verdicts[it] for it in ("adb", "Phone", "Contacts", "Links", "Read screen")} == {"ok"}
    assert 'Try: helpr say "open settings"' in result.stdout
    assert "Alice" not in result.stdout and phone.serial not in result.stdout
    assert phone.simulator.as_json() | {"usage": []} == before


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
