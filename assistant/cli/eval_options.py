"""The options that both `helpr eval` commands take."""

from pathlib import Path

import click

_ROWS = click.Path(exists=True, dir_okay=False, path_type=Path)

train_option = click.option("--train", type=_ROWS, required=True, help="JSON Lines to learn from.")
test_option = click.option("--test", type=_ROWS, required=True, help="JSON Lines to score on.")
predictions_option = click.option(
    "--predictions",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write one JSON list of apps for each test row to this file.",
)
