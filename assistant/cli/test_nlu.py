"""`helpr test nlu`: cross-validates the pipeline and draws which intents it confuses."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...nlu import evaluation
from ...nlu.evaluation import Result, Tally
from ...nlu.parse import Context
from ...nlu.pipeline import Pipeline
from ..clock import local_now
from ..errors import HelprError
from ..project import Project
from ..project.pipeline_config import read_stages
from ..training.pipelines import load_encoder, train_stage, training_data
from ..training.trained import load_trained
from .options import project_option

log = logging.getLogger(__name__)

_DRAWN_INTENTS = 14


@click.command()
@click.option("--folds", type=click.IntRange(2, 20), default=5, show_default=True)
@click.option(
    "--mistakes", default=20, show_default=True, type=click.IntRange(0), help="How many to list."
)
@click.option(
    "--at-least",
    type=click.FloatRange(0, 100),
    default=0,
    metavar="PERCENT",
    help="Exit with status 1 if the intent accuracy is lower.",
)
@project_option
def command(folds: int, mistakes: int, at_least: float, project: Path | None) -> None:
    """Test each NLU example on a model that was trained without it."""
    with load_encoder().remembering():
        results = list(_cross_validate(load_trained(project).project, folds))
    intents = evaluation.intent_tallies(results)
    entities = {k: v for k, v in evaluation.entity_tallies(results).items() if v.expected}
    console = Console(
        highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 140
    )
    for table in (
        _scores("Intent", {name: tally for name, tally in intents.items() if tally.expected}),
        _scores("Entity", entities),
        _matrix(evaluation.confusions(results)),
        _mistakes(results, mistakes),
    ):
        if table.row_count:
            console.print(table)
    accuracy = 100 * evaluation.total(intents.values()).recall
    f1 = f", entity F1 {100 * evaluation.total(entities.values()).f1:.1f}" if entities else ""
    click.echo(f"{len(results):,} examples in {folds} folds: intent accuracy {accuracy:.1f}{f1}")
    sys.exit(1 if accuracy < at_least else 0)


def _cross_validate(project: Project, folds: int) -> Iterator[Result]:
    data, context = training_data(project), Context(local_now())
    if len(data.examples) < folds:
        raise HelprError(f"{folds} folds need at least {folds} NLU examples. Add some under data/.")
    # Those that learn from tasks rank apps and plans, which `helpr eval` scores.
    stages = [stage for stage in read_stages(project) if "tasks" not in stage.kind.learns_from]
    for number, (taught, held) in enumerate(evaluation.split_folds(data.examples, folds), 1):
        log.info("Fold %d of %d...", number, folds)
        part = replace(data, examples=tuple(taught))
        pipeline = Pipeline([train_stage(stage, part) for stage in stages])
        yield from ((example, pipeline.parse(example.text, context)) for example in held)


def _table(left: Sequence[str], right: Sequence[str], title: str | None = None) -> Table:
    table = Table(*left, title=title, title_justify="left", box=box.SIMPLE_HEAD)
    for name in right:
        table.add_column(name, justify="right")
    return table


def _scores(kind: str, tallies: Mapping[str, Tally]) -> Table:
    table = _table([kind], ["Examples", "Precision", "Recall", "F1"])
    for name, tally in sorted(tallies.items(), key=lambda item: item[1].f1):
        shares = (tally.precision, tally.recall, tally.f1)
        table.add_row(name, str(tally.expected), *(f"{100 * share:.1f}" for share in shares))
    return table


def _matrix(counts: Counter[tuple[str, str]]) -> Table:
    """Only the most confused intents, so that it fits a terminal."""
    confused = (name for pair, _ in counts.most_common() if pair[0] != pair[1] for name in pair)
    names = sorted(list(dict.fromkeys(confused))[:_DRAWN_INTENTS])
    numbers = [str(number) for number in range(1, len(names) + 1)]
    table = _table(["Meant"], numbers, "Confusions: a row was taken for a column")
    for number, meant in zip(numbers, names, strict=True):
        cells = (
            Text(str(counts[meant, taken]), "green" if taken == meant else "bold red")
            if counts[meant, taken]
            else Text(".", "dim")
            for taken in names
        )
        table.add_row(f"{number:>2} {meant}", *cells)
    return table


def _mistakes(results: Sequence[Result], count: int) -> Table:
    """The most confident first: those are the likeliest to be mislabelled."""
    table = _table(["Example", "Meant", "Taken for"], ["Confidence"])
    wrong = [each for each in results if evaluation.predicted_intent(*each) != each[0].intent]
    for example, parse in sorted(wrong, key=lambda each: -each[1].intent.confidence)[:count]:
        taken = parse.intent
        table.add_row(example.text, example.intent, taken.name, f"{taken.confidence:.2f}")
    return table
