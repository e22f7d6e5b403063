"""A linear-chain CRF over tags: 0 is outside, 2k+1 begins label k and 2k+2 continues it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..encoder import Vectors
from ..words.network import Indices, Weights

_IMPOSSIBLE = -1e4


class TaggedSpan(NamedTuple):
    """A tagged stretch of words."""

    label: int
    first: int
    last: int


def possible_moves(tags: int) -> Vectors:
    """Scores [earlier tag, later tag] before training: a label continues only itself."""
    earlier, later = np.indices((tags, tags))
    continues = (later > 0) & (later % 2 == 0)
    barred = continues & (earlier != later) & (earlier != later - 1)
    return np.where(barred, _IMPOSSIBLE, 0).astype(np.float32)


def marginals(scores: Vectors, moves: Vectors) -> tuple[Vectors, Vectors]:
    """For scores [word, sentence, tag]: each tag's probability, and each move's expected count."""
    weights = np.exp(np.maximum(scores - scores.max(axis=2, keepdims=True), -25))
    steps = np.exp(moves)
    forward, backward = np.empty_like(weights), np.ones_like(weights)
    for at in range(len(weights)):
        # A sentence starts as if it followed an outside tag.
        reached = (forward[at - 1] @ steps if at else steps[0]) * weights[at]
        total = reached.sum(axis=1, keepdims=True)
        forward[at], weights[at] = reached / total, weights[at] / total
    for at in range(len(weights) - 1, 0, -1):
        backward[at - 1] = (weights[at] * backward[at]) @ steps.T
    tags = len(moves)
    counts = forward[:-1].reshape(-1, tags).T @ (weights * backward)[1:].reshape(-1, tags) * steps
    probabilities = forward * backward
    counts[0] += probabilities[0].sum(axis=0)
    return probabilities, counts


def gradient(scores: Vectors, tags: Indices, weights: Weights) -> tuple[Vectors, Weights]:
    """Of the negative log-likelihood: what the model expects, less what the tags have."""
    by_tag, by_move = marginals(scores, weights["moves"])
    by_tag[(*np.indices(tags.shape), tags)] -= 1
    np.subtract.at(by_move, (np.vstack([tags[:1] * 0, tags[:-1]]), tags), 1)
    return by_tag, {"moves": by_move}


def best_tags(scores: Vectors, moves: Vectors) -> list[int]:
    """The Viterbi path for one sentence's scores [word, tag]."""
    best, origins = moves[0] + scores[0], []
    for row in scores[1:]:
        paths = best[:, None] + moves
        origins.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + row
    path = [int(best.argmax())]
    for origin in reversed(origins):
        path.append(int(origin[path[-1]]))
    return path[::-1]


def runs(tags: Sequence[int]) -> Iterator[TaggedSpan]:
    for first, tag in enumerate(tags):
        if tag % 2:
            last = first
            while last + 1 < len(tags) and tags[last + 1] == tag + 1:
                last += 1
            yield TaggedSpan(tag // 2, first, last)
