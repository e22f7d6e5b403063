"""The default pipeline on HWU64 and CLINC150, and the speed of matching a name."""

import random
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import click

from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu import evaluation
from helpr.nlu.entities.lookups import LookupExtractor
from helpr.nlu.entities.tagger import EntityTagger
from helpr.nlu.intents.classifier import IntentClassifier
from helpr.nlu.names import NameIndex
from helpr.nlu.parse import FALLBACK, Context, Entity
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.training_data import Example, TrainingData

from .report import percentile, print_table, read_rows

SETS = {
    "hwu64-10": ("hwu64/train_10", "hwu64/dev"),
    "hwu64": ("hwu64/train", "hwu64/dev"),
    "clinc150": ("clinc150/train", "clinc150/dev"),
}
HEADER = (
    *("Set", "Intents", "First of the ranking", "Out of scope rejected", "Calibration error"),
    *("Entity F1", "Training, CPU s", "Parse p50, ms"),
)


def read_examples(name: str) -> list[Example]:
    return [
        Example(
            row["text"],
            row["intent"],
            tuple(
                Entity(
                    span["entity"],
                    row["text"][span["start"] : span["end"]],
                    span["start"],
                    span["end"],
                )
                for span in row["entities"] or ()
            ),
        )
        for row in read_rows(f"nlu/{name}.jsonl")
    ]


def train(examples: Sequence[Example]) -> Pipeline:
    """The default pipeline's other two components do nothing without a domain or synonyms."""
    data = TrainingData(tuple(each for each in examples if each.intent != "oos"))
    kinds = (IntentClassifier, EntityTagger, LookupExtractor)
    with load_encoder().remembering():
        return Pipeline([kind.train(data, kind.Settings(), load_encoder()) for kind in kinds])


def calibration_error(results: Sequence[evaluation.Result]) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    gaps = [0.0] * 10
    for example, parse in results:
        best = parse.ranking[0]
        gaps[min(int(best.confidence * 10), 9)] += best.confidence - (best.name == example.intent)
    return sum(map(abs, gaps)) / len(results)


def score(name: str) -> list[object]:
    taught, held = map(read_examples, SETS[name])
    started = time.process_time()
    pipeline = train(taught)
    seconds = time.process_time() - started
    results, waits, context = [], [], Context(datetime.now(UTC))
    for example in held:
        started = time.perf_counter()
        results.append((example, pipeline.parse(example.text, context)))
        waits.append(1000 * (time.perf_counter() - started))
    inside = [(example, parse) for example, parse in results if example.intent != "oos"]
    outside = [parse for example, parse in results if example.intent == "oos"]
    entities = evaluation.total(evaluation.entity_tallies(inside).values())
    return [
        name,
        100 * evaluation.total(evaluation.intent_tallies(inside).values()).recall,
        100 * sum(parse.ranking[0].name == each.intent for each, parse in inside) / len(inside),
        100 * sum(each.intent.name == FALLBACK for each in outside) / len(outside)
        if outside
        else "",
        100 * calibration_error(inside),
        100 * entities.f1 if entities.expected else "",
        seconds,
        percentile(waits, 50),
    ]


def name_timings() -> Iterator[list[object]]:
    chance = random.Random(0)

    def word() -> str:
        syllables = range(chance.randint(2, 4))
        return "".join(chance.choice("bdjklmnrst") + chance.choice("aeiou") for _ in syllables)

    for kind, count in (("contacts", 5000), ("apps", 500)):
        names = [f"{word()} {word()}".title() for _ in range(count)]
        started = time.thread_time()
        index = NameIndex({name: [name] for name in names})
        built, waits = 1000 * (time.thread_time() - started), []
        for name in names[:300]:
            for spoken in (name, name.split()[0], name[:-2] + name[-1], f"my {word()}'s phone"):
                started = time.thread_time()
                index.match(spoken)
                waits.append(1000 * (time.thread_time() - started))
        yield [f"{count:,} {kind}", built, *(f"{percentile(waits, rank):.2f}" for rank in (50, 99))]


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*SETS, "names"]))
def main(parts: tuple[str, ...]) -> None:
    if sets := [name for name in SETS if name in parts or not parts]:
        print_table(HEADER, map(score, sets))
    if "names" in parts or not parts:
        print_table(("Names", "Indexing, ms", "Match p50, ms", "Match p99, ms"), name_timings())


if __name__ == "__main__":
    main()
