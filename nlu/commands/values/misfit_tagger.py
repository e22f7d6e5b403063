"""Marks the words with which an action is not what was meant: the "my laptop" of "mute my laptop".

Any noun may be one, and the same noun may be a mere reason, so no list could do it.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, Self

import numpy as np

from ...component import State
from ...encoder import Encoder, Vectors
from ...english.devices import names_a_computer
from ...english.openings import CLAUSE_WORDS, LINKS, PREPOSITIONS, may_be_padded
from ...grammar import Span
from ...intents.calibration import softmax
from ...tokens import tokenize
from ...training_data import Example, TrainingData
from ...words import network
from ...words.featured import FeaturedNetwork, FeaturedSentence, Features, train_network
from ...words.features import covered

LABELS = ("", "misfit", "aside")
"""Learning where a reason lies keeps it from marking the nouns in one."""
_PLAIN = 150
"""How many of an intent's ordinary examples show it what fits."""
_USUAL = 3
_LIKELY = 0.3
"""The chance that each word of a misfit needs."""


@dataclass(frozen=True)
class MisfitSettings:
    steps: int = 2000


class MisfitTagger:
    Settings = MisfitSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "misfits")

    def __init__(self, state: State, encoder: Encoder) -> None:
        self._state, self._network = state, FeaturedNetwork(state, encoder)
        self._usual = {action: set(words) for action, words in state["usual"].items()}
        self.actions = frozenset(self._usual)
        """Those that it has examples for. Of any other it knows nothing."""

    @classmethod
    def train(cls, data: TrainingData, settings: MisfitSettings, encoder: Encoder) -> Self:
        examples = [*data.misfits, *_fitting(data)]
        usual = _usual_words(examples)
        sentences = (
            FeaturedSentence(it.text, _features(it.text, it.intent, usual[it.intent]), _tags(it))
            for it in examples
        )
        goal = network.Objective(len(LABELS), _gradient, settings.steps)
        return cls({"usual": usual, **train_network(sentences, goal, encoder)}, encoder)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: MisfitSettings, encoder: Encoder) -> Self:
        return cls(state, encoder)

    def find(self, text: str, action: str) -> Iterator[Span[float]]:
        """Each with the chance of its likeliest word."""
        tokens = tokenize(text)
        if action not in self.actions or len(tokens) < 2:
            return
        scores = self._network.scores(text, _features(text, action, self._usual[action]))
        words = zip(tokens, softmax(scores)[:, 1].tolist(), strict=True)
        for is_likely, group in groupby(words, lambda it: it[1] >= _LIKELY):
            run, chances = zip(*group, strict=True)
            if is_likely:
                yield Span(max(chances), run[0].start, run[-1].end)


def _features(text: str, action: str, usual: Collection[str]) -> Features:
    tokens = tokenize(text)
    words = [each.word if each.kind == "word" else each.kind for each in tokens]
    shapes, link = ["", "", *(_shape(each, usual) for each in words), "", ""], ""
    features = []
    for at, (token, word) in enumerate(zip(tokens, words, strict=True)):
        is_owner = text.startswith(("'", "\u2019"), token.end - 2) and word.endswith("s")
        own = (
            f"word {word}",
            f"usual {word in usual} {action}",
            f"ending {word[-2:]} {is_owner}",
            f"place {min(at, 4)} {min(len(tokens) - at, 4)}",
            f"after {link}",
            f"before {shapes[at : at + 3]}",
            f"ahead {shapes[at + 2 : at + 5]}",
            f"clause {'clause' in shapes[: at + 2]} {'clause' in shapes[at + 3 : at + 6]}",
        )
        features.append(own)
        link = word if word in PREPOSITIONS | CLAUSE_WORDS else link
    return features


def _shape(word: str, usual: Collection[str]) -> str:
    if word in PREPOSITIONS | LINKS:
        return word
    return "clause" if word in CLAUSE_WORDS else str(word in usual)


def _usual_words(examples: Sequence[Example]) -> dict[str, list[str]]:
    """By intent, those that several requests have outside any mark."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each in examples:
        words = zip(tokenize(each.text), _tags(each), strict=True)
        counts[each.intent].update({token.word for token, tag in words if not tag})
    return {intent: [it for it, n in own.items() if n >= _USUAL] for intent, own in counts.items()}


def _tags(example: Example) -> network.Indices:
    tokens = tokenize(example.text)
    tags = np.zeros(len(tokens), np.intp)
    for mark in example.entities:
        tags[covered(tokens, mark.start, mark.end)] = LABELS.index(mark.entity)
    return tags


def _gradient(
    scores: Vectors, answers: network.Indices, weights: network.Weights
) -> tuple[Vectors, network.Weights]:
    return softmax(scores) - np.eye(len(LABELS), dtype=np.float32)[answers], {}


def _fitting(data: TrainingData) -> Iterator[Example]:
    """Each intent's own examples, whose entities are values and no misfits."""
    by_intent: dict[str, list[Example]] = {each.intent: [] for each in data.misfits}
    for each in data.examples:
        if not (may_be_padded(each.text) or names_a_computer(each.text)):
            by_intent.get(each.intent, []).append(Example(each.text, each.intent))
    for examples in by_intent.values():
        yield from random.Random(0).sample(examples, min(len(examples), _PLAIN))
