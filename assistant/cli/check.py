"""`helpr check`: everything in a project that is wrong, ignored, or different from Rasa."""

import json
import sys
from collections import Counter
from pathlib import Path

import click

from ..testing.review import review
from .options import project_option


@click.command()
@project_option
@click.option("--strict", is_flag=True, help="Fail on a notice too.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each finding.")
def command(project: Path | None, strict: bool, as_json: bool) -> None:
    """List the project's errors, ignored settings and differences from Rasa. Trains nothing.

    The exit status is 1 if there is an error.
    """
    findings = review(project)
    for each in findings:
        click.echo(json.dumps(vars(each), ensure_ascii=False) if as_json else str(each))
    counts = Counter(each.kind for each in findings)
    click.echo(
        f"Errors: {counts['error']}, notices: {counts['notice']}, "
        f"differences from Rasa: {counts['difference']}.",
        err=as_json,
    )
    sys.exit(1 if counts["error"] or (strict and counts["notice"]) else 0)
