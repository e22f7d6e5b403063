"""The processor time of planning and of learning one plan, with many remembered plans."""

import time
from collections.abc import Callable
from functools import partial

from helpr.assistant.evaluation.plans import train_planner
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.plans.query_enrichment import EnrichmentSettings
from helpr.nlu.plans.settings import RealizationSettings

from .plan_users import BUILT_IN, simulate
from .report import percentile, print_table

SIZES = (0, 100, 10_000, 100_000)
PROBES = 200
HEADER = ("Remembered plans", "Load, s", "Plan, median ms", "95th percentile", "Learn one, ms")


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure(size: int) -> list[object]:
    encoder, user = load_encoder(), simulate(0, size + PROBES)
    past, probes = user.tasks[:size], user.tasks[size:]
    # The memory stores these vectors, and the intent classifier has made the request's.
    texts = list({task.description for task in user.tasks})
    encoder.preload(dict(zip(texts, encoder.encode(texts), strict=True)))
    untaught = train_planner(BUILT_IN, EnrichmentSettings(), RealizationSettings(), encoder)
    start = time.process_time()
    planner = untaught.having_learned(past)
    load = time.process_time() - start
    turns = [
        milliseconds(partial(planner.parse, task.description, user.context)) for task in probes
    ]
    update = milliseconds(partial(planner.having_learned, probes[:1]))
    return [f"{size:,}", load, percentile(turns, 50), percentile(turns, 95), update]


if __name__ == "__main__":
    print_table(HEADER, map(measure, SIZES))
