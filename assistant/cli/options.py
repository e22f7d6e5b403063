"""The options that several commands share."""

from pathlib import Path

import click

project_option = click.option(
    "--project",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Project folder. Default: this folder if it has a domain.yml, else the built-in one.",
)

device_option = click.option(
    "--device",
    default="auto",
    show_default=True,
    metavar="auto|desktop|sim|SERIAL",
    help="Where to act. auto is the one attached phone, else the desktop; "
    "sim:FILE simulates the phone that FILE describes.",
)
