"""`helpr doctor`: checks everything that Helpr needs, and names each fix."""

import platform
import shlex
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from ...actions.android.phone import Phone
from ...actions.device import Surroundings
from ..clock import local_now
from ..devices.choice import is_simulated, open_devices
from ..doctor.computer import check_computer
from ..doctor.connection import check_connection
from ..doctor.findings import Finding, check
from ..doctor.phone import check_names, check_phone, self_test
from ..doctor.report import Mask, Recorder
from ..folders import home_folder
from ..project import Project, load_project
from .options import device_option, project_option

REPORT = "self-test.json"
_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command()
@project_option
@device_option
@click.option(
    "--self-test",
    "thorough",
    is_flag=True,
    help="Also speak a sentence and try the phone's commands. It opens Settings, and sends, "
    "calls and changes nothing. It writes a report with nothing personal in it.",
)
def command(project: Path | None, device: str, thorough: bool) -> None:
    """Check the microphone, speaker, models, adb and phone.

    The exit status is 1 if there is a problem.
    """
    loaded = load_project(project)
    click.echo(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    findings = [_show(each) for each in check_computer(loaded, aloud=thorough)]
    findings += map(_show, _check_device(loaded, device, thorough))
    if problems := sum(finding.verdict == "problem" for finding in findings):
        click.echo(f"\nProblems: {problems}. Fix the first, then run `helpr doctor` again.")
    if any((each.subject, each.verdict) == ("Apps", "ok") for each in findings):
        option = "" if device == "auto" else f" --device {shlex.quote(device)}"
        click.echo(f'\nThe phone is ready. Try: helpr say{option} "open settings"')
    else:
        click.echo('\nWithout a phone, try: helpr say --device desktop "what time is it"')
    sys.exit(1 if problems else 0)


def _check_device(project: Project, choice: str, thorough: bool) -> Iterator[Finding]:
    if choice != "desktop" and not is_simulated(choice):
        connection = list(check_connection(choice))
        yield from connection
        if any(finding.verdict != "ok" for finding in connection):
            return
    with closing(open_devices(choice, project, home_folder(), local_now)) as session:
        if not isinstance(phone := session.device, Phone):
            yield Finding("Desktop", "ok", f"{len(session.snapshot().apps)} apps and sites")
            return
        yield from _check_phone(phone, thorough)


def _check_phone(connected: Phone, thorough: bool) -> Iterator[Finding]:
    # A phone of its own, so that the session's background reads stay out of the report.
    recorder = Recorder(connected.adb.transport, Mask(connected.catalogue))
    phone = Phone(recorder, Surroundings(connected.catalogue, connected.records, local_now))
    findings = list(check_phone(phone))
    yield from findings
    if findings[0].verdict != "ok":
        return
    yield check_names(connected)
    if thorough:
        for finding in self_test(phone):
            findings.append(finding)
            yield finding
        yield check("Report", partial(_save_report, recorder, findings))


def _save_report(recorder: Recorder, findings: list[Finding]) -> str:
    path = home_folder() / REPORT
    recorder.save(path, findings)
    return f"Attach {path} to a bug report. It holds no names, numbers or messages."


def _show(finding: Finding) -> Finding:
    verdict = click.style(f"{finding.verdict:8}", fg=_COLOURS[finding.verdict])
    click.echo(f"{verdict}{finding.subject:14}{finding.detail}")
    for step in finding.steps:
        click.echo(f"{'':22}- {step}")
    return finding
