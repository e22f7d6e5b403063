"""`helpr eval`: scores the shipped components on labelled rows."""

from pathlib import Path
from typing import get_args

import click

from ...nlu.apps.settings import Method, Part, Settings
from ...nlu.plans.query_enrichment import EnrichmentSettings
from ...nlu.plans.settings import Method as PlanMethod
from ...nlu.plans.settings import RealizationSettings
from ...nlu.training_data import TrainingData
from ..evaluation import apps, plans
from ..evaluation.rows import read_rows, write_predictions
from ..training.pipelines import load_encoder

_ROWS = click.Path(exists=True, dir_okay=False, path_type=Path)

train_option = click.option("--train", type=_ROWS, required=True, help="JSON Lines to learn from.")
test_option = click.option("--test", type=_ROWS, required=True, help="JSON Lines to score on.")
predictions_option = click.option(
    "--predictions",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Write one JSON list of apps for each test row to this file.",
)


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


@command.command()
@train_option
@test_option
@click.option(
    "--method", type=click.Choice(get_args(PlanMethod)), default="default", show_default=True
)
@click.option("--no-enrichment", is_flag=True, help="Leave query enrichment out.")
@predictions_option
def plan(
    train: Path, test: Path, method: PlanMethod, no_enrichment: bool, predictions: Path | None
) -> None:
    """Plan the apps for each test row, and print F1 and two measures of order in %."""
    taught, asked = read_rows(train, labelled=True), read_rows(test, labelled=False)
    planner = plans.train_planner(
        TrainingData(tasks=plans.as_tasks(taught)),
        EnrichmentSettings(near_words=0) if no_enrichment else EnrichmentSettings(),
        plans.always_answering(RealizationSettings(method)),
        load_encoder(),
    )
    predicted = plans.predict(planner, taught, asked)
    if predictions:
        write_predictions(predictions, predicted)
    if score := plans.score([row.apps for row in asked], predicted):
        click.echo(
            f"{method}: F1 {score.f1:.1f}, ordered F1 {score.ordered_f1:.1f}, "
            f"exact sequence {score.exact:.1f} ({score.rows} rows)"
        )
    else:
        click.echo(f"Planned {len(asked)} rows. None has 'apps', so there is no score.")
