"""Turns scores into probabilities, and tells when a sentence is unlike any that was taught.

Both are fitted to how the training sentences score when each is left out, so they suit a bot of
thirty examples as well as one of ten thousand.
"""

from dataclasses import dataclass

import numpy as np

from ..encoder import Vectors
from ..words.network import Indices
from .ridge import Scored

_SCALES = np.geomspace(6, 24, 16)
_USUAL_SCALE = 12
_LEAST_EVIDENCE = 0.38
_MOST_EVIDENCE = 0.8
_SOFTNESS = 0.04
_BOOST = 0.2
_VOTES_SHARE = 0.4


@dataclass(frozen=True)
class Calibration:
    owners: Indices
    """The intent of each training sentence."""
    boosts: Vectors
    """By intent. One with few examples scores low beside ones with many, and is raised."""
    bars: Vectors
    """By intent, the evidence below which a sentence is out of scope."""
    scale: float

    def probabilities(self, scored: Scored, votes: Vectors) -> tuple[Vectors, float]:
        """For one sentence: each intent's probability if it is in scope, and the chance of that."""
        scores = scored.scores[0] * self.boosts
        shares = softmax((1 - _VOTES_SHARE) * self.scale * scores + _VOTES_SHARE * votes)
        best = int(shares.argmax())
        excess = _evidence(scores.max(), scored.cosines[0, self.owners == best]) - self.bars[best]
        return shares, float(1 + np.tanh(excess / _SOFTNESS / 2)) / 2


def calibrate(owners: Indices, rows: Indices, left_out: Scored, strictness: float) -> Calibration:
    """`left_out` scores the training sentences at `rows`."""
    sizes = np.bincount(owners)
    usual = max(float(np.median(sizes[owners])), 2)
    boosts = np.maximum(usual / np.maximum(sizes, 3) / 2, 1).astype(np.float32) ** _BOOST
    scores = left_out.scores * boosts
    evidence = [
        _evidence(row.max(), cosines[owners == row.argmax()])
        for row, cosines in zip(scores, left_out.cosines, strict=True)
    ]
    bar = np.clip(np.quantile(evidence, strictness), _LEAST_EVIDENCE, _MOST_EVIDENCE)
    # A paraphrase lies further from the nearest of three examples than from that of a hundred.
    density = np.minimum(np.log(sizes) / np.log(usual), 1)
    bars = _LEAST_EVIDENCE + (bar - _LEAST_EVIDENCE) * density
    return Calibration(owners, boosts, bars.astype(np.float32), _best_scale(scores, owners[rows]))


def _evidence(score: float, cosines: Vectors) -> float:
    """The intent's score, plus how close its nearest examples are."""
    nearest = np.sort(cosines)[-min(1 + len(cosines) // 15, 3) :]
    return float(score + nearest.mean())


def _best_scale(scores: Vectors, truth: Indices) -> float:
    """The likeliest softmax scale, drawn towards the usual one when there is little to go on."""

    def loss(scale: float) -> float:
        right = softmax(scores * scale)[range(len(truth)), truth]
        return float(-np.log(right + 1e-4).sum() + 20 * np.log(scale / _USUAL_SCALE) ** 2)

    return min(map(float, _SCALES), key=loss)


def softmax(scores: Vectors) -> Vectors:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Vectors = weights / weights.sum(axis=-1, keepdims=True)
    return shares
