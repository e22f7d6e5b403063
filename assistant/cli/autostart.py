"""`helpr autostart`: start listening at login, so that schedules run."""

from pathlib import Path

import click

from ..errors import HelprError
from ..triggers.autostart import login_item
from .options import device_option, project_option


@click.group("autostart")
def command() -> None:
    """Start Helpr when you log in, so that what is scheduled runs."""


@command.command()
@project_option
@device_option
def install(project: Path | None, device: str) -> None:
    """Run `helpr talk` at each login. It listens for the wake phrase."""
    item, (kind, _, file) = login_item(), device.partition(":")
    if project and not project.is_dir():
        raise HelprError(f"{project}: no such folder. Give a project's folder.")
    device = f"sim:{Path(file).expanduser().resolve()}" if kind == "sim" and file else device
    options = ["--project", str(project.resolve())] if project else []
    try:
        item.install(["talk", *options, "--device", device])
    except OSError as error:
        raise HelprError(f"{error.filename}: {error.strerror}. Check its permissions.") from None
    click.echo(f"Wrote {item.path}. From your next login, Helpr listens for its wake phrase.")
    click.echo(f"To start it now: {item.start}")


@command.command()
def remove() -> None:
    """Stop starting Helpr at login. Your schedules are kept."""
    item = login_item()
    was_there = item.path.exists()
    item.remove()
    done = f"Removed {item.path}. If Helpr is running now, stop it: {item.stop}"
    click.echo(done if was_there else "Helpr was not set to start at login.")


@command.command()
def status() -> None:
    """Say whether Helpr starts at login."""
    path = login_item().path
    unset = "Helpr doesn't start at login. To change that: helpr autostart install"
    click.echo(f"Helpr starts at login, from {path}." if path.exists() else unset)
