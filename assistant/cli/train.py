"""`helpr train`: checks a project and trains what has changed."""

import time
from pathlib import Path

import click

from ..training.trained import load_trained
from .options import project_option


@click.command()
@project_option
def command(project: Path | None) -> None:
    """Check the project and train what has changed. Other commands do this when they must."""
    started = time.perf_counter()
    trained = load_trained(project, strict=True).project
    examples = trained.training.examples
    click.echo(
        f"Ready in {time.perf_counter() - started:.1f} s. "
        f"Intents: {len({each.intent for each in examples})}, examples: {len(examples):,}, "
        f"rules: {len(trained.rules)}, stories: {len(trained.stories)}."
    )
