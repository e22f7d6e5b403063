"""Gives a project's pipeline, training only the components that the cache lacks."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

import numpy as np

from ...actions.api.action import Action
from ...nlu import extension
from ...nlu.commands.reader import SpeechModels
from ...nlu.commands.splitting.segmenter import Segmenter
from ...nlu.commands.values.misfit_tagger import MisfitTagger
from ...nlu.commands.vocabulary import Vocabulary
from ...nlu.component import Component, Parser, State
from ...nlu.encoder import REVISION, Encoder, portable_graph
from ...nlu.entities.tagger import EntityTagger
from ...nlu.extension import ExtendedClassifier, ExtendedTagger
from ...nlu.intents.classifier import IntentClassifier
from ...nlu.pipeline import Pipeline
from ...nlu.plans.query_enrichment import QueryEnrichment
from ...nlu.training_data import Example, TrainingData
from ...policies.rasa.domain import DEFAULT_INTENTS
from ..blas import one_thread
from ..folders import BUILT_IN, cache_folder
from ..project import Project, load_project
from ..project.item import Item
from ..project.pipeline_config import Stage, read_stages
from ..project.yaml_file import YamlFile
from .downloads import fetch, known_models
from .model_cache import code_digest, digest_of, model_path, read_state, write_state, writing

log = logging.getLogger(__name__)

_NOTICEABLE_EXAMPLES = 1000
_MOST_ADDED_EXAMPLES = 1000
"""Past this, a project that extends the built-in assistant is trained together with it."""
_EXTENDED = (IntentClassifier, EntityTagger)


@cache
def load_encoder() -> Encoder:
    folder = fetch("encoder")
    version = f"{known_models()['encoder'].version} {REVISION}"
    path = cache_folder() / "trained" / "Encoder" / f"{digest_of(version)[:32]}.npz"

    def prepare() -> State:
        graph = portable_graph(folder / "model_quantized.onnx")
        write_state(path, state := {"graph": np.frombuffer(graph, np.uint8)})
        return state

    return Encoder(_stored(path, prepare)["graph"].tobytes(), folder / "tokenizer.json", version)


def load_pipeline(project: Project) -> Pipeline:
    """Retrains whatever is missing, stale or damaged."""
    with load_encoder().remembering():
        components = tuple(_components(project))
    taught = (each.intent for each in project.training.examples)
    return Pipeline(components, frozenset({*project.domain.intents, *DEFAULT_INTENTS, *taught}))


def load_speech_models(
    project: Project, built_in: Project, actions: Mapping[str, Action]
) -> SpeechModels:
    """The two taggers know only the built-in sentences, so every project shares them."""
    files = (file for each in ("nlu", "speech", "misfits") for file in built_in.files_with(each))
    shipped = [file.data for file in files if _is_built_in(file)]
    own = [file.data for file in project.files_with("nlu") if not _is_built_in(file)]
    key, entry = digest_of(shipped), Item.top(project.config)

    def shared(kind: Any) -> Any:
        stage = Stage(kind, kind.Settings(), entry)
        return _cached(stage, [key], lambda: load_project(BUILT_IN).training)

    def own_data() -> TrainingData:
        lent = () if project.extends_built_in else built_in.training.examples
        return replace(project.training, answers=lent)

    taught = digest_of([own, project.extends_built_in, {k: v.examples for k, v in actions.items()}])
    segmenter, misfits = shared(Segmenter), shared(MisfitTagger)
    vocabulary: Any = _cached(
        Stage(Vocabulary, Vocabulary.Settings(), entry), [key, taught], own_data
    )
    return SpeechModels(segmenter, misfits, vocabulary, load_encoder())


def side_by_side(jobs: Sequence[Callable[[], Any]]) -> list[Any]:
    """On threads, since the encoder and NumPy let others run. Ctrl+C waits for none of them."""

    def run(job: Callable[[], Any], result: Future[Any]) -> None:
        try:
            result.set_result(job())
        except BaseException as error:
            result.set_exception(error)

    results: list[Future[Any]] = [Future() for _ in jobs]
    for each in zip(jobs, results, strict=True):
        Thread(target=run, args=each, daemon=True).start()
    return [each.result() for each in results]


def training_data(project: Project) -> TrainingData:
    return replace(project.training, entities=tuple(sorted(project.domain.entities)))


def train_stage(stage: Stage, data: TrainingData) -> Component:
    import_module("scipy.linalg")  # Only a library that is loaded can be limited.
    try:
        with one_thread():
            component: Component = stage.kind.train(data, stage.settings, load_encoder())
        return component
    except ValueError as error:
        raise stage.entry.error(f"{stage.kind.__name__} can't be trained: {error}.") from error


class _Lessons:
    """Training data, with the digests that name its models in the cache."""

    def __init__(self, data: TrainingData) -> None:
        self.data = data
        self.digest = cache(lambda field: digest_of(getattr(data, field, None)))
        self._ready: dict[int, Component] = {}

    def load(self, stage: Stage) -> Component:
        return self._ready.get(id(stage)) or _cached(stage, self.key(stage), lambda: self.data)

    def prepare(self, stages: Sequence[Stage]) -> None:
        slow = [each for each in stages if each.kind in _EXTENDED]
        loaded = side_by_side([partial(self.load, each) for each in slow])
        self._ready = dict(zip(map(id, slow), loaded, strict=True))

    def key(self, stage: Stage) -> list[str]:
        return [self.digest(field) for field in stage.kind.learns_from]


def _components(project: Project) -> Iterator[Parser]:
    """The two that are slow to train are shared with the built-in assistant, and extended."""
    stages, whole = read_stages(project), _Lessons(training_data(project))
    inherited = _intents_of(filter(_is_built_in, project.files_with("nlu")))
    shipped, others = whole.data, set[Example]()
    if inherited & _intents_of(it for it in project.files_with("nlu") if not _is_built_in(it)):
        shipped = replace(load_project(BUILT_IN).training, lookups=whole.data.lookups)
        others = set(whole.data.examples) - set(shipped.examples)
    base = _Lessons(extension.base_data(shipped, inherited))
    added = {each for each in others if each.intent in inherited}
    apart = extension.set_apart(whole.data, added) if added else whole.data
    new = [each.intent for each in apart.examples if each.intent not in inherited]
    classifying = next((stage for stage in stages if stage.kind is IntentClassifier), None)
    if not inherited or classifying is None or len(new) > _MOST_ADDED_EXAMPLES:
        whole.prepare(stages)
        yield from map(whole.load, stages)
        return
    base.prepare(stages)
    classifier, own = base.load(classifying), frozenset(new)
    contrast = cache(partial(extension.extension_data, apart, own, classifier, load_encoder()))

    def small(stage: Stage, data: Callable[[], TrainingData]) -> Component:
        return _cached(stage, [code_digest(ExtendedClassifier), *whole.key(stage)], data)

    for stage in stages:
        if stage.kind is IntentClassifier and own:
            asking, keys = extension.asking_intents(apart, own), extension.key_words(apart, own)
            lesser = extension.extra_switches(base.data)
            yield ExtendedClassifier(
                classifier, small(stage, contrast), own, asking, keys, stage.settings, lesser
            )
        elif stage.kind is EntityTagger and own:
            tagger = small(stage, lambda: extension.tagging_data(contrast(), base.data))
            words = extension.new_words(added, base.data)
            sole = extension.sole_entities(apart, own)
            yield ExtendedTagger(base.load(stage), tagger, own, words, sole)
        elif stage.kind in _EXTENDED:
            yield classifier if stage is classifying else base.load(stage)
        elif stage.kind is QueryEnrichment:
            # The examples only make it quicker, so new ones needn't retrain it.
            data = partial(replace, whole.data, examples=base.data.examples)
            yield _cached(stage, [whole.digest("tasks"), base.digest("examples")], data)
        else:
            yield whole.load(stage)


def _intents_of(files: Iterable[YamlFile]) -> set[str]:
    blocks = (block for file in files for block in file.data["nlu"] or ())
    return {block["intent"] for block in blocks if "intent" in block}


def _is_built_in(file: YamlFile) -> bool:
    return BUILT_IN / "data" in file.path.parents


def _cached(stage: Stage, key: list[str], data: Callable[[], TrainingData]) -> Component:
    path = model_path(stage.kind, digest_of(stage.settings), load_encoder().version, key)
    state = _stored(path, lambda: _trained(stage, data(), path))
    component: Component = stage.kind.restore(state, stage.settings, load_encoder())
    return component


def _stored(path: Path, make: Callable[[], State]) -> State:
    """`make` writes the state, if it is missing or damaged."""
    if (state := read_state(path)) is None:
        with writing(path):
            # Another process may have made it while this one waited.
            if (state := read_state(path)) is None:
                state = make()
    return state


def _trained(stage: Stage, data: TrainingData, path: Path) -> State:
    name, started = stage.kind.__name__, time.perf_counter()
    if stage.kind in (*_EXTENDED, Segmenter) and len(data.examples) > _NOTICEABLE_EXAMPLES:
        log.info("Training %s on %s examples (once).", name, f"{len(data.examples):,}")
    state = train_stage(stage, data).state()
    try:
        write_state(path, state)
    except (TypeError, ValueError) as error:
        raise stage.entry.error(f"{name}'s state must be arrays and JSON: {error}.") from None
    log.debug("Trained %s in %.1f s.", name, time.perf_counter() - started)
    # Read back, so that a first run behaves exactly as every later one.
    return read_state(path) or state
