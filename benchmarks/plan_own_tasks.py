"""Whether the assistant finds a user's routines under other words, and only then.

With the argument `tuning`, it scores the users that the settings were fitted on, and lists misses.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from helpr import Assistant
from helpr.assistant.project.yaml_file import read_yaml
from helpr.nlu.commands.expectation import Expectation
from helpr.nlu.commands.reading import Goal
from helpr.nlu.commands.understanding import understand
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.plans.query_enrichment import QueryEnrichment
from helpr.nlu.plans.realization import IntentionRealization
from helpr.nlu.tasks import Step, Task

from .report import print_table

USERS = read_yaml(Path(__file__).with_name("plan_own_tasks.yml")).data
HEADER = ("Method", "Found", "Another routine", "Other sentences taken over")


def routines(user: Mapping[str, Any], assistant: Assistant) -> Iterator[Task]:
    for name, routine in user["routines"].items():
        steps = (Step("", assistant.parse(it).intent.name, it) for it in routine["steps"])
        yield Task(name, tuple(steps), "routine")


def offered(text: str, pipeline: Pipeline, assistant: Assistant) -> str | None:
    reader = replace(assistant.reader(assistant.context()), pipeline=pipeline)
    match understand(text, Expectation(), reader).commands:
        case (Goal(plans=(first, *_)),) if first.routine:
            return first.routine.description
    return None


def variants(pipeline: Pipeline) -> Iterator[tuple[str, Pipeline]]:
    def changed(old: Any, new: Any) -> Pipeline:
        return replace(
            pipeline, components=[new if it is old else it for it in pipeline.components]
        )

    enricher, realizer = pipeline.find(QueryEnrichment), pipeline.find(IntentionRealization)
    assert enricher and realizer
    yield "default", pipeline
    plain = replace(enricher, settings=replace(enricher.settings, near_words=0))
    yield "without query enrichment", changed(enricher, plain)
    alone = replace(realizer.settings, without=("neighbours",))
    alone_realizer = IntentionRealization.restore(realizer.state(), alone, realizer.encoder)
    yield "without neighbours", changed(realizer, alone_realizer)


def scores(untaught: Pipeline, part: str, assistant: Assistant) -> list[float]:
    counts: Counter[str] = Counter()
    for user in USERS[part]:
        pipeline = untaught.having_learned(list(routines(user, assistant)))
        meant = {text: name for name, it in user["routines"].items() for text in it["said"]}
        for text in (*meant, *user["others"]):
            got, wanted = offered(text, pipeline, assistant), meant.get(text)
            counts["meant" if wanted else "others"] += 1
            counts["taken" if not wanted else "found" if got == wanted else "wrong"] += bool(got)
            if part == "tuning" and got != wanted and untaught is assistant.trained.pipeline:
                print(f"{text!r}: {got}, not {wanted}", file=sys.stderr)
    shares = (("found", "meant"), ("wrong", "meant"), ("taken", "others"))
    return [100 * counts[some] / counts[whole] for some, whole in shares]


def main() -> None:
    part = "tuning" if sys.argv[1:] == ["tuning"] else "reported"
    with TemporaryDirectory() as home, Assistant(device="sim", home=Path(home)) as assistant:
        pipelines = variants(assistant.trained.pipeline)
        print_table(HEADER, ([name, *scores(it, part, assistant)] for name, it in pipelines))


if __name__ == "__main__":
    main()
