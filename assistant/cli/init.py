"""`helpr init`: a small working project to start from."""

import logging
import shutil
from pathlib import Path

import click

from ..errors import HelprError
from ..folders import BUILT_IN

log = logging.getLogger(__name__)

STARTER = BUILT_IN / "assistant" / "starter-project"


@click.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--project", type=click.Path(file_okay=False, path_type=Path), help="The same as FOLDER."
)
def command(folder: Path | None, project: Path | None) -> None:
    """Start a project in FOLDER (default: here), with a rule, a plug-in and a test.

    It extends the built-in assistant without copying it.
    """
    folder = folder or project or Path()
    names = [
        path.relative_to(STARTER)
        for path in sorted(STARTER.rglob("*"))
        if path.suffix in (".yml", ".py")
    ]
    if taken := next((folder / name for name in names if (folder / name).exists()), None):
        raise HelprError(f"{taken} already exists, so nothing was written. Name a new folder.")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(STARTER / name, folder / name)
        click.echo(folder / name)
    option = f" --project {folder}" if folder != Path() else ""
    log.info("Try: helpr test%s, then: helpr chat --device sim%s", option, option)
