"""App prediction and the memory file with many remembered tasks."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from helpr.assistant.memory.learning import Learning
from helpr.assistant.memory.store import Memory
from helpr.assistant.project import load_project
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.apps.prediction import AppPrediction
from helpr.nlu.apps.settings import Settings
from helpr.nlu.pipeline import Pipeline

from .app_users import Turn, simulate
from .report import percentile, print_table

SIZES = (100, 10_000, 100_000)
PROBES = 100
HEADER = (
    "Tasks",
    "File, MB",
    "Load, ms",
    "Rank, median ms",
    "95th percentile",
    "Write, median ms",
    "Rank during an update",
    "Update behind it",
)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def rank_ms(learning: Learning, turn: Turn) -> float:
    """Without the sentence's embedding, which the intent classifier has made by then."""
    model = learning.pipeline.find(AppPrediction)
    assert model
    load_encoder().encode([turn.text])
    return milliseconds(partial(model.rank, turn.text, turn.action, turn.context, turn.person))


def measure(pipeline: Pipeline, turns: list[Turn], memory: Memory) -> list[object]:
    past, probes = turns[:-PROBES], turns[-PROBES:]
    memory.add_missing(turn.task() for turn in past)
    Learning(pipeline, memory, load_encoder()).close()  # The first start stores the embeddings.
    load = milliseconds(lambda: Learning(pipeline, memory, load_encoder()).close())
    with closing(Learning(pipeline, memory, load_encoder())) as learning:
        idle = [rank_ms(learning, turn) for turn in probes]
        writes, busy, updates = [], [], []
        for turn in probes:
            new = replace(turn, text=f"{turn.text} now")
            writes.append(milliseconds(partial(learning.remember, new.task())))
            busy.append(rank_ms(learning, turn))
            updates.append(busy[-1] + milliseconds(learning.settle))
    medians = (percentile(times, 50) for times in (writes, busy, updates))
    size = memory.path.stat().st_size / 1e6
    return [f"{len(past):,}", size, load, percentile(idle, 50), percentile(idle, 95), *medians]


def main() -> None:
    data = load_project().training
    pipeline = Pipeline([AppPrediction.train(data, Settings(), load_encoder())])

    def row(size: int) -> list[object]:
        with tempfile.TemporaryDirectory() as home:
            turns = list(simulate(data, "by person", 0, size + PROBES))
            return measure(pipeline, turns, Memory(Path(home)))

    print_table(HEADER, map(row, SIZES))


if __name__ == "__main__":
    main()
