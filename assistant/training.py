"""Gives a project's pipeline, training only the components that the cache lacks."""

import logging
import time
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

from ..nlu.component import Component, State
from ..nlu.encoder import Encoder
from ..nlu.pipeline import Pipeline
from ..nlu.training_data import TrainingData
from ..policies.domain import DEFAULT_INTENTS
from .downloads import fetch, known_models
from .model_cache import digest_of, model_path, read_state, write_state, writing
from .pipeline_config import Stage, read_stages
from .project import Project

log = logging.getLogger(__name__)

_NOTICEABLE_EXAMPLES = 500


@cache
def load_encoder() -> Encoder:
    folder = fetch("encoder")
    version = known_models()["encoder"].version
    return Encoder(folder / "model_quantized.onnx", folder / "tokenizer.json", version)


def load_pipeline(project: Project) -> Pipeline:
    """Retrains whatever is missing, stale or damaged."""
    data = training_data(project)
    digests = {each.name: digest_of(getattr(data, each.name)) for each in fields(data)}
    with load_encoder().remembering():
        components = tuple(
            _cached(stage, data, _path(stage, digests)) for stage in read_stages(project)
        )
    intents = {*project.domain.intents, *DEFAULT_INTENTS, *(each.intent for each in data.examples)}
    return Pipeline(components, frozenset(intents))


def training_data(project: Project) -> TrainingData:
    return replace(project.training, entities=tuple(sorted(project.domain.entities)))


def train_stage(stage: Stage, data: TrainingData) -> Component:
    try:
        return stage.kind.train(data, stage.settings, load_encoder())
    except ValueError as error:
        raise stage.entry.error(f"{stage.kind.__name__} can't be trained: {error}.") from error


def _path(stage: Stage, digests: Mapping[str, str]) -> Path:
    learnt = [digests.get(name) for name in stage.kind.learns_from]
    return model_path(stage.kind, digest_of(stage.settings), load_encoder().version, learnt)


def _cached(stage: Stage, data: TrainingData, path: Path) -> Component:
    state = read_state(path)
    if state is None:
        with writing(path):
            # Another process may have trained it while this one waited.
            state = read_state(path)
            if state is None:
                state = _trained(stage, data, path)
    return stage.kind.restore(state, stage.settings, load_encoder())


def _trained(stage: Stage, data: TrainingData, path: Path) -> State:
    name, started = stage.kind.__name__, time.perf_counter()
    if len(data.examples) > _NOTICEABLE_EXAMPLES:
        log.info("Training %s...", name)
    state = train_stage(stage, data).state()
    try:
        write_state(path, state)
    except (TypeError, ValueError) as error:
        raise stage.entry.error(f"{name}'s state must be arrays and JSON: {error}.") from None
    log.debug("Trained %s in %.1f s.", name, time.perf_counter() - started)
    # Read back, so that a first run behaves exactly as every later one.
    return read_state(path) or state
