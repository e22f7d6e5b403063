"""`helpr eval`: scores the shipped components on labelled rows."""

from pathlib import Path
from typing import get_args

import click

from ...nlu.apps.settings import Method, Part, Settings
from ..evaluation import apps
from ..evaluation.rows import read_rows, write_predictions
from ..training import load_encoder
from . import eval_plan
from .eval_options import predictions_option, test_option, train_option


@click.group("eval")
def command() -> None:
    """Score app prediction or planning on labelled rows."""


@command.command()
@train_option
@test_option
@click.option("--method", type=click.Choice(get_args(Method)), default="default", show_default=True)
@click.option(
    "--without",
    type=click.Choice(get_args(Part)),
    multiple=True,
    help="Leave a part out of the default method. May be repeated.",
)
@predictions_option
def app(
    train: Path, test: Path, method: Method, without: tuple[Part, ...], predictions: Path | None
) -> None:
    """Rank the apps for each test row, and print accuracy and mean average precision in %."""
    taught, asked = read_rows(train, labelled=True), read_rows(test, labelled=False)
    generic = apps.train_generic(taught, Settings(method, without), load_encoder())
    rankings = apps.predict(generic, taught, asked)
    if predictions:
        write_predictions(predictions, rankings)
    for label, opens in (("all turns", False), ("opening turns", True)):
        if score := apps.score(asked, rankings, opens):
            click.echo(
                f"{method}, {label}: accuracy {score.accuracy:.1f}, "
                f"MAP {score.mean_average_precision:.1f} ({score.rows} rows)"
            )
        elif not opens:
            click.echo(f"Ranked {len(asked)} rows. None has 'apps', so there is no score.")


command.add_command(eval_plan.command, "plan")
