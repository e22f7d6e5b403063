"""Scores each word from its vector, its features and its neighbours, and learns to."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..encoder import WIDTH, Vectors
from ..seed import seed

Indices = NDArray[np.intp]
Weights = Mapping[str, Vectors]

_LAYERS = ("features", "word", "window", "output", "bias")
_MEMBERS, _LARGE = 3, 2000
"""A project that takes fewer steps than that gets one network, and trains in a moment."""
_WORD_UNITS = 128
_WINDOW = 5
_WINDOW_UNITS = 192
_BATCH = 32
_RATE = 4e-3
_FEATURE_RATE = 0.1
_DROPOUT = 0.25
_FEATURE_DROPOUT = 0.25
_WORD_DROPOUT = 0.08


class EncodedSentence(NamedTuple):
    """Each array has a row for each word. In a batch, the sentences are the second axis."""

    vectors: Vectors
    features: Indices
    """Rows of the feature table. Row 0 stays zero, and stands for an unknown feature."""
    answers: Indices


@dataclass(frozen=True)
class Objective:
    outputs: int
    gradient: Callable[[Vectors, Indices, Weights], tuple[Vectors, Weights]]
    """From a batch's scores and answers: the loss's gradient for the scores, and for `own`."""
    steps: int
    own: Weights = field(default_factory=dict)
    """Weights of the loss itself, as they start."""


@dataclass(frozen=True)
class _Pass:
    words: Vectors
    windows: Vectors
    hidden: Vectors
    scores: Vectors


def word_scores(weights: Weights, vectors: Vectors, features: Indices) -> Vectors:
    """[word, output] for one sentence."""
    members = ({name: weights[name][at] for name in _LAYERS} for at in range(len(weights["bias"])))
    passes = (_forward(each, vectors[:, None], features[:, None], None) for each in members)
    scores: Vectors = np.mean([each.scores[:, 0] for each in passes], axis=0)
    return scores


def fit(sentences: Sequence[EncodedSentence], features: int, goal: Objective) -> Weights:
    """Several networks, whose mean score errs less than one's, and varies less with the data."""
    count = _MEMBERS if goal.steps >= _LARGE else 1
    chances = (np.random.default_rng(seed() + at) for at in range(count))
    members = [_fit_one(sentences, features, goal, each) for each in chances]
    stacked = {name: np.stack([each[name] for each in members]) for name in members[0]}
    stacked["features"] = stacked["features"].astype(np.float16)  # It is most of the size.
    return stacked | {name: stacked[name].mean(axis=0) for name in goal.own}


def _fit_one(
    sentences: Sequence[EncodedSentence],
    features: int,
    goal: Objective,
    chance: np.random.Generator,
) -> Weights:
    """Adam for the layers, Adagrad for the feature table, at a rate that falls to zero."""
    weights = _initial(features, goal.outputs, chance) | {k: v.copy() for k, v in goal.own.items()}
    layers = [name for name in weights if name != "features"]
    moments = {name: np.zeros((2, *weights[name].shape), np.float32) for name in layers}
    squares = np.full((features, 1), 1e-6, np.float32)
    for step, batch in enumerate(islice(_batches(sentences, chance), goal.steps)):
        gradients, rows = _gradients(weights, _noisy(batch, chance), goal, chance)
        pace = min((step + 1) / 20, 1 - step / goal.steps)
        for name in layers:
            _adam(weights[name], gradients[name], moments[name], step, _RATE * pace)
        squares[rows] += np.square(gradients["features"]).mean(axis=1, keepdims=True)
        weights["features"][rows] -= (
            _FEATURE_RATE * pace * gradients["features"] / squares[rows] ** 0.5
        )
        weights["features"][0] = 0
    return weights


def _adam(layer: Vectors, gradient: Vectors, moments: Vectors, step: int, rate: float) -> None:
    """All in place, the gradient included: new arrays of this size cost more than the sums."""
    (mean, square), share = moments, max(0.01, 1 / (step + 1))
    mean *= 0.9
    mean += gradient
    gradient *= gradient
    gradient += 1e-12
    gradient *= share
    square *= 1 - share
    square += gradient
    np.divide(mean, np.sqrt(square, out=gradient), out=gradient)
    gradient *= 0.1 * rate
    layer -= gradient


def _initial(features: int, outputs: int, chance: np.random.Generator) -> dict[str, Vectors]:
    shapes = {
        "word": (WIDTH, _WORD_UNITS),
        "window": (_WINDOW * _WORD_UNITS, _WINDOW_UNITS),
        "output": (_WINDOW_UNITS, outputs),
    }
    blank = {"features": (features, _WORD_UNITS), "bias": (outputs,)}
    return {
        name: chance.standard_normal(shape, np.float32) / shape[0] ** 0.5
        for name, shape in shapes.items()
    } | {name: np.zeros(shape, np.float32) for name, shape in blank.items()}


def _batches(
    sentences: Sequence[EncodedSentence], chance: np.random.Generator
) -> Iterator[EncodedSentence]:
    """Endless. The sentences of a batch are equally long, so that nothing is padded."""
    while sentences:
        by_length = defaultdict(list)
        for index in chance.permutation(len(sentences)):
            by_length[len(sentences[index].answers)].append(sentences[index])
        groups = [
            group[at : at + _BATCH]
            for group in by_length.values()
            for at in range(0, len(group), _BATCH)
        ]
        for index in chance.permutation(len(groups)):
            parts = zip(*groups[index], strict=True)
            yield EncodedSentence(*(np.array(part).swapaxes(0, 1).copy() for part in parts))


def _noisy(batch: EncodedSentence, chance: np.random.Generator) -> EncodedSentence:
    """Hides features and whole words, so that it copes with names that it has never seen."""
    words, sentences, columns = batch.features.shape
    seen = chance.random((words, sentences, 1)) > _WORD_DROPOUT
    # A kind of feature goes missing for a whole sentence, as an unknown contact does.
    kept = chance.random((1, sentences, columns)) > _FEATURE_DROPOUT
    vectors = _dropped(batch.vectors * seen, chance)
    return EncodedSentence(vectors, batch.features * (kept & seen), batch.answers)


def _dropped(values: Vectors, chance: np.random.Generator | None) -> Vectors:
    if chance is None:
        return values
    # A byte for each value is drawn eight times as fast as a float.
    draws = chance.bit_generator.random_raw(values.size // 8).view(np.uint8).reshape(values.shape)
    dropped: Vectors = values * (draws >= int(256 * _DROPOUT))
    dropped *= 1 / (1 - _DROPOUT)
    return dropped


def _forward(
    weights: Weights, vectors: Vectors, features: Indices, chance: np.random.Generator | None
) -> _Pass:
    summed = _times(vectors, weights["word"]) + weights["features"][features].sum(2, np.float32)
    words = _dropped(np.maximum(summed, 0), chance)
    margin = np.zeros((_WINDOW // 2, *words.shape[1:]), np.float32)
    padded = np.concatenate([margin, words, margin])
    windows = np.concatenate([padded[at : at + len(words)] for at in range(_WINDOW)], axis=2)
    hidden = _dropped(np.maximum(_times(windows, weights["window"]), 0), chance)
    return _Pass(words, windows, hidden, _times(hidden, weights["output"]) + weights["bias"])


def _gradients(
    weights: Weights, batch: EncodedSentence, goal: Objective, chance: np.random.Generator
) -> tuple[Weights, Indices]:
    """The feature table's gradient is only for the rows returned."""
    from scipy.sparse import csc_array  # Only training needs it, and it is slow to import.

    seen = _forward(weights, batch.vectors, batch.features, chance)
    scores, own = goal.gradient(seen.scores, batch.answers, weights)
    scores[np.abs(scores) < 1e-6] = 0  # Products of such numbers are subnormal, and very slow.
    hidden = _times(scores, weights["output"].T) * (seen.hidden > 0) / (1 - _DROPOUT)
    windows = np.split(_times(hidden, weights["window"].T), _WINDOW, axis=2)
    padded = np.zeros((len(hidden) + _WINDOW - 1, *seen.words.shape[1:]), np.float32)
    for at, part in enumerate(windows):
        padded[at : at + len(hidden)] += part
    words = padded[_WINDOW // 2 :][: len(hidden)] * (seen.words > 0) / (1 - _DROPOUT)
    rows, places = np.unique(_flat(batch.features), return_inverse=True)
    starts = np.arange(0, places.size + 1, places.shape[1])
    uses = csc_array((np.ones(places.size, np.float32), places.ravel(), starts))
    return {
        "output": _flat(seen.hidden).T @ _flat(scores),
        "bias": scores.sum(axis=(0, 1)),
        **own,
        "window": _flat(seen.windows).T @ _flat(hidden),
        "word": _flat(batch.vectors).T @ _flat(words),
        "features": uses @ _flat(words),
    }, rows


def _times(values: Vectors, layer: Vectors) -> Vectors:
    """One large product, which is much faster than NumPy's stack of small ones."""
    product: Vectors = _flat(values) @ layer
    return product.reshape(*values.shape[:2], -1)


def _flat(values: np.ndarray) -> np.ndarray:
    return values.reshape(-1, values.shape[-1])
