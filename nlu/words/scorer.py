"""The network together with the vocabulary and lists that turn a text into its input."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from ..known_values import annotated_values, index_values, listed_values
from ..names import NameIndex
from ..parse import Context
from ..training_data import TrainingData
from . import network
from .features import Clues, word_features

CONTACT, APP = "contact", "app"
"""The entities that the device's names are evidence for."""


@dataclass(frozen=True)
class Lesson:
    text: str
    intent: str
    """Empty if the network is not to know it."""
    answers: network.Indices
    """One for each token."""


class WordScorer:
    def __init__(self, state: State, encoder: Encoder) -> None:
        self._state, self._encoder = state, encoder
        self._rows = {feature: row for row, feature in enumerate(state["feature_names"])}

    def scores(self, text: str, intent: str, context: Context) -> Vectors:
        """[token, answer], for a text that has tokens."""
        state = self._state
        clues = Clues(state["listed"], state["patterns"], context.contacts, context.app_names)
        features = word_features(text, intent, clues)
        rows = np.array([[self._rows.get(each, 0) for each in word] for word in features])
        return network.word_scores(state, self._encoder.encode_words(text), rows)


def train_scorer(
    lessons: Iterable[Lesson], goal: network.Objective, data: TrainingData, encoder: Encoder
) -> State:
    values = annotated_values(data)
    # The annotated names stand in for the phone's contacts and apps.
    names = (NameIndex({name: [name] for name in values.get(kind, ())}) for kind in (CONTACT, APP))
    clues = Clues(index_values(listed_values(data)), data.regexes, *names)
    rows, sentences = {"": 0}, []
    for lesson in lessons:
        if features := word_features(lesson.text, lesson.intent, clues):
            numbered = [[rows.setdefault(each, len(rows)) for each in word] for word in features]
            vectors = encoder.encode_words(lesson.text)
            sentences.append(network.EncodedSentence(vectors, np.array(numbered), lesson.answers))
    lists = {"feature_names": list(rows), "listed": clues.listed, "patterns": clues.patterns}
    return {**lists, **network.fit(sentences, len(rows), goal)}
