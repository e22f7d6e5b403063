"""Compares parses with the examples that they should have matched."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .parse import FALLBACK, OUT_OF_SCOPE, Entity, Parse
from .tokens import plain
from .training_data import Example

Result = tuple[Example, Parse]


def is_out_of_scope(intent: str) -> bool:
    """Whether nothing serves it. "unsupported/traffic" only tells which refusal to give."""
    return intent == OUT_OF_SCOPE or intent.startswith("unsupported/")


@dataclass(frozen=True)
class Tally:
    right: int
    expected: int
    found: int

    @property
    def precision(self) -> float:
        return self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.expected, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.expected + self.found, 1)


def split_folds(
    examples: Sequence[Example], count: int
) -> Iterator[tuple[list[Example], list[Example]]]:
    """Examples to train and to test on, with each intent spread over the folds.

    Copies of a sentence stay together, or one would give the other away.
    """
    order = random.Random(0).sample(examples, len(examples))
    sentences = dict.fromkeys(plain(each.text) for each in sorted(order, key=lambda e: e.intent))
    fold_of = {sentence: place % count for place, sentence in enumerate(sentences)}
    folds = [fold_of[plain(each.text)] for each in examples]
    for held in sorted(set(folds)):
        yield (
            [each for each, fold in zip(examples, folds, strict=True) if fold != held],
            [each for each, fold in zip(examples, folds, strict=True) if fold == held],
        )


def predicted_intent(example: Example, parse: Parse) -> str:
    """Falling back is a right answer to an out-of-scope example."""
    fell_back = is_out_of_scope(example.intent) and parse.intent.name == FALLBACK
    return example.intent if fell_back else parse.intent.name


def confusions(results: Iterable[Result]) -> Counter[tuple[str, str]]:
    """How often each intent was taken for each, itself included."""
    return Counter((example.intent, predicted_intent(example, parse)) for example, parse in results)


def intent_tallies(results: Iterable[Result]) -> dict[str, Tally]:
    return _tallies(
        ({(each.intent,)}, {(predicted_intent(each, parse),)}) for each, parse in results
    )


def entity_tallies(results: Iterable[Result]) -> dict[str, Tally]:
    """An entity is right when its name, role, start and end all are."""

    def spans(entities: Iterable[Entity]) -> set[tuple[str, ...]]:
        return {(each.entity, each.role or "", f"{each.start}-{each.end}") for each in entities}

    return _tallies((spans(example.entities), spans(parse.entities)) for example, parse in results)


def total(tallies: Iterable[Tally]) -> Tally:
    rows = [(each.right, each.expected, each.found) for each in tallies]
    return Tally(*map(sum, zip((0, 0, 0), *rows, strict=True)))


def _tallies(
    pairs: Iterable[tuple[set[tuple[str, ...]], set[tuple[str, ...]]]],
) -> dict[str, Tally]:
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for expected, found in pairs:
        for column, items in enumerate((expected & found, expected, found)):
            for name, *_ in items:
                counts[name][column] += 1
    return {name: Tally(*row) for name, row in sorted(counts.items())}
