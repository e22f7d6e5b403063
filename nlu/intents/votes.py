"""A second opinion on the intent, from a network in which each word votes.

Trained with entity values swapped about, it learns the frame of a request and not its filling:
"text Sam what's the weather" is a message, though the sentence as a whole is about weather.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from ..tokens import tokenize
from ..training_data import Example, TrainingData
from ..words.augmentation import swapped_examples
from ..words.network import Indices, Objective, Weights
from ..words.scorer import Lesson, train_scorer
from .calibration import softmax


def train_votes(
    data: TrainingData, more: Sequence[Example], intents: Sequence[str], encoder: Encoder
) -> State:
    examples = [*_evened(data.examples), *swapped_examples(data), *more]
    lessons = (
        Lesson(each.text, "", np.full(len(tokenize(each.text)), intents.index(each.intent)))
        for each in examples
    )
    goal = Objective(len(intents), _gradient, min(200 + len(examples) // 5, 2500))
    return train_scorer(lessons, goal, data, encoder)


def tally(scores: Vectors) -> tuple[Vectors, Vectors]:
    """Between the mean and the maximum of the words' scores; and each word's share in that."""
    top = scores.max(axis=0)
    weights = np.exp(scores - top)
    pooled = (top + np.log(weights.mean(axis=0)) + scores.mean(axis=0)) / 2
    return pooled, (weights / weights.sum(axis=0) + 1 / len(scores)) / 2


def _gradient(scores: Vectors, answers: Indices, weights: Weights) -> tuple[Vectors, Weights]:
    pooled, shares = tally(scores)
    errors = softmax(pooled)
    errors[range(len(errors)), answers[0]] -= 1
    return errors * shares, {}


def _evened(examples: Sequence[Example]) -> list[Example]:
    """Repeats those of an intent that is much smaller than the rest."""
    sizes = Counter(each.intent for each in examples)
    enough = int(np.median([*sizes.values(), 0])) // 2
    return [each for each in examples for _ in range(max(enough // sizes[each.intent], 1))]
