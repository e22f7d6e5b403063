"""`helpr eval plan`: scores intention realization on labelled rows."""

from pathlib import Path
from typing import get_args

import click

from ...nlu.intentions.query_enrichment import EnrichmentSettings
from ...nlu.intentions.settings import Method, RealizationSettings
from ...nlu.training_data import TrainingData
from ..evaluation import plans
from ..evaluation.rows import read_rows, write_predictions
from ..training import load_encoder
from .eval_options import predictions_option, test_option, train_option


@click.command()
@train_option
@test_option
@click.option("--method", type=click.Choice(get_args(Method)), default="default", show_default=True)
@click.option("--no-enrichment", is_flag=True, help="Leave query enrichment out.")
@predictions_option
def command(
    train: Path, test: Path, method: Method, no_enrichment: bool, predictions: Path | None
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
