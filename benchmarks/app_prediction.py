"""App prediction on the public sets: the paper's methods, the default, and each of its parts."""

from collections.abc import Iterator, Sequence
from typing import get_args

from helpr.assistant.evaluation.apps import predict, score, train_generic
from helpr.assistant.evaluation.rows import Row, read_rows
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.settings import Method, Settings

from .report import SHARED, print_table

HEADER = ("UniMobile accuracy", "MAP", "SGD accuracy", "MAP", "SGD `opens` accuracy", "MAP")
ABLATED = ("embeddings", "names", "neighbours", "history", "bpr", "personal", "recency")


def app_rows(name: str) -> tuple[Row, ...]:
    """The rows of a set. Each is encoded once, however many methods read it."""
    rows = read_rows(SHARED / "data" / "apps" / f"{name}.jsonl", labelled=True)
    texts = [row.text for row in rows]
    load_encoder().preload(dict(zip(texts, load_encoder().encode(texts), strict=True)))
    return rows


def measure(settings: Settings, train: Sequence[Row], test: Sequence[Row]) -> Iterator[float]:
    rankings = predict(train_generic(train, settings, load_encoder()), train, test)
    for result in filter(None, (score(test, rankings), score(test, rankings, opens=True))):
        yield from (result.accuracy, result.mean_average_precision)


def main() -> None:
    unimobile = app_rows("unimobile/train"), app_rows("unimobile/dev")
    sgd = app_rows("sgd/train_small"), app_rows("sgd/dev")

    def row(label: str, settings: Settings) -> list[object]:
        return [label, *measure(settings, *unimobile), *measure(settings, *sgd)]

    print_table(("Method", *HEADER), (row(f"`{m}`", Settings(m)) for m in get_args(Method)))
    ablations = (row(f"`{part}`", Settings(without=(part,))) for part in ABLATED)
    print_table(("Default without", *HEADER), ablations)


if __name__ == "__main__":
    main()
