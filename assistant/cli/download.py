"""`helpr download`: fetches the pretrained models ahead of their first use."""

import click

from ..training.downloads import fetch, fetch_defaults


@click.command("download")
@click.argument("names", nargs=-1)
def command(names: tuple[str, ...]) -> None:
    """Download the default models, or the named ones, such as a Piper voice."""
    if not names:
        fetch_defaults()
    for name in names:
        click.echo(fetch(name))
