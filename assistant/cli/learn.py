"""`helpr learn`: finds routines in the phone's usage, and lets the user name or discard each."""

import logging
import sys
from contextlib import closing
from pathlib import Path

import click

from ...actions.device import DeviceError
from ...policies.effects import Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ..clock import local_now
from ..devices.choice import open_devices
from ..errors import HelprError
from ..folders import home_folder
from ..memory.episodes import Episode
from ..memory.findings import Finding, discard, findings, keep
from ..memory.naming import NameFault, NameRefused, fault_by_project
from ..memory.phone_usage import phone_episodes, saved_episodes
from ..memory.store import Memory
from ..project import Project, load_project
from ..project.catalogue import load_catalogue
from .options import device_option, project_option

log = logging.getLogger(__name__)

_DISCARD = ("-", "d", "discard", "n", "no")
_LATER = ("", "skip", "later")


@click.command()
@project_option
@device_option
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Read a saved `adb shell dumpsys usagestats -c` instead of a phone.",
)
def command(project: Path | None, device: str, file: Path | None) -> None:
    """Learn routines from the phone's usage.

    Each sequence of apps that recurs is shown. Answer with a name to keep it as a routine, with
    "discard", or with an empty line to decide later. Answers may be piped in, one on each line.
    """
    loaded, memory = load_project(project), Memory(home_folder())
    episodes = saved_episodes(file) if file else _from_phone(device, loaded)
    added = memory.add_episodes(episodes)
    found = findings(memory)
    click.echo(f"Episodes: {len(episodes)} read, {added} new. Sequences to review: {len(found)}.")
    catalogue = load_catalogue(loaded.files_with("apps"))
    undecided, fault_of = 0, fault_by_project(project)
    for finding in found:
        names = ", then ".join(catalogue.describe(app).name for app in finding.apps)
        click.echo(f"{names} ({finding.times} times)")
        undecided += not _review(memory, finding, fault_of)
    if undecided:
        log.info("Left for later: %d. Run `helpr learn` again, or use the web console.", undecided)


def _from_phone(device: str, project: Project) -> tuple[Episode, ...]:
    session = open_devices(device, project, home_folder(), local_now)
    with closing(session):
        try:
            return phone_episodes(session.device)
        except DeviceError as error:
            reply = render(Utter(error.say, error.values), project.domain, Tracker("learn"))
            raise HelprError(reply.text or "The phone can't be read. Run `helpr doctor`.") from None


def _review(memory: Memory, finding: Finding, fault_of: NameFault) -> bool:
    """Whether the user decided. The end of the input leaves it for later."""
    while True:
        if sys.stdin.isatty():
            click.echo('  Its name, "discard", or Enter for later: ', nl=False, err=True)
        answer = sys.stdin.readline().strip()
        if answer.lower() in _LATER:
            return False
        if answer.lower() in _DISCARD:
            discard(memory, finding)
            click.echo("  Discarded.")
            return True
        try:
            keep(memory, finding, answer, fault_of)
        except NameRefused as refusal:
            log.warning("  %s", refusal)
            # The next piped line was meant for the next sequence.
            if not sys.stdin.isatty():
                return False
        else:
            click.echo(f"  Kept as {answer!r}.")
            return True
