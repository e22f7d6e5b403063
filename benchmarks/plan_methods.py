"""Every planning method on the public sets. An argument names a spaCy pipeline to try as well."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from functools import cache
from typing import get_args

from helpr.assistant.evaluation import plans
from helpr.assistant.evaluation.rows import Row
from helpr.assistant.training.pipelines import load_encoder
from helpr.nlu.component import State
from helpr.nlu.pipeline import Pipeline
from helpr.nlu.plans.query_enrichment import EnrichmentSettings, QueryEnrichment
from helpr.nlu.plans.realization import IntentionRealization
from helpr.nlu.plans.settings import Method, RealizationSettings
from helpr.nlu.training_data import TrainingData

from .report import print_table, read_rows

SETS = ("zapier", "appbench")
HEADER = ("Method", "Zapier F1", "ordered", "exact", "AppBench F1", "ordered", "exact")
PLAIN, ENRICHED = EnrichmentSettings(near_words=0), EnrichmentSettings()
DEFAULT = RealizationSettings()
Variant = tuple[str, EnrichmentSettings, RealizationSettings]


@cache
def rows(name: str, split: str) -> Sequence[Row]:
    found = [
        Row(row["text"], tuple(row["apps"])) for row in read_rows(f"plans/{name}/{split}.jsonl")
    ]
    texts = [row.text for row in found]
    load_encoder().preload(dict(zip(texts, load_encoder().encode(texts), strict=True)))
    return found


def training(name: str) -> TrainingData:
    return TrainingData(tasks=plans.as_tasks(rows(name, "train")))


@cache
def enricher(name: str, settings: EnrichmentSettings) -> QueryEnrichment:
    return QueryEnrichment.train(training(name), settings, load_encoder())


@cache
def trained(name: str, method: Method, cluster_on: tuple[str, ...]) -> State:
    settings = RealizationSettings(method, cluster_on=cluster_on)
    return IntentionRealization.train(training(name), settings, load_encoder()).state()


def scores(name: str, enrichment: EnrichmentSettings, settings: RealizationSettings) -> list[float]:
    state = trained(name, settings.method, settings.cluster_on)
    realizer = IntentionRealization.restore(state, plans.always_answering(settings), load_encoder())
    planner, dev = Pipeline((enricher(name, enrichment), realizer)), rows(name, "dev")
    score = plans.score([row.apps for row in dev], plans.predict(planner, rows(name, "train"), dev))
    return list(astuple(score)[1:])


def variants(spacy_pipelines: Sequence[str]) -> Iterator[Variant]:
    yield "**default**", ENRICHED, DEFAULT
    yield "default without QryEn", PLAIN, DEFAULT
    yield "default with `composes: false`", ENRICHED, replace(DEFAULT, composes=False)
    for part in ("vote", "ridge", "cue", "name"):
        yield (
            f"default with `{part}_weight: 0`",
            ENRICHED,
            replace(DEFAULT, **{f"{part}_weight": 0}),
        )
    for method in get_args(Method)[1:]:
        settings = RealizationSettings(method)
        yield method, PLAIN, settings
        yield f"{method} + QryEn", ENRICHED, settings
        if method.startswith("static"):
            yield f"{method} + QryEn + apps", ENRICHED, replace(settings, cluster_on=("apps",))
    for pipeline in spacy_pipelines:
        tagged = EnrichmentSettings(spacy_pipeline=pipeline)
        yield "dynamic-repseq + QryEn by spaCy", tagged, RealizationSettings("dynamic-repseq")


def main() -> None:
    print_table(
        HEADER,
        (
            [label, *(figure for name in SETS for figure in scores(name, *settings))]
            for label, *settings in variants(sys.argv[1:])
        ),
    )


if __name__ == "__main__":
    main()
