"""`helpr parse`: what each line means, shaped as Rasa's `/model/parse`."""

import json
from pathlib import Path

import click

from ...nlu.parse import Parse
from ...policies.rasa.rasa_json import parse_to_json
from ..assistant import Assistant
from ..errors import HelprError
from .options import project_option
from .turns import input_lines, text_or_recording


@click.command()
@project_option
@click.option(
    "--device",
    default="desktop",
    show_default=True,
    metavar="auto|desktop|sim|SERIAL",
    help="Whose contacts and apps to recognise. No phone is looked for unless you ask.",
)
def command(project: Path | None, device: str) -> None:
    """Turn each line of stdin (text, or @FILE for a recording) into a line of JSON.

    No action runs; the device only lends its contacts and apps. A line that can't be read gets an
    "error" key, so that answers stay in step with lines, and the exit status is then 1.
    """
    failed = False
    with Assistant(project, device=device) as assistant:
        for line in input_lines():
            try:
                parse = assistant.parse(text_or_recording(line))
                answer = parse_to_json(parse)
            except HelprError as error:
                click.echo(f"helpr: {error}", err=True)
                answer, failed = parse_to_json(Parse("")) | {"error": str(error)}, True
            click.echo(json.dumps(answer, ensure_ascii=False))
    if failed:
        raise SystemExit(1)
