"""The network as the intents and entities use it: with the lists that a word may be on."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..component import State
from ..encoder import Encoder, Vectors
from ..known_values import annotated_values, index_values, listed_values
from ..names import NameIndex
from ..parse import Context
from ..training_data import TrainingData
from . import network
from .featured import FeaturedNetwork, FeaturedSentence, train_network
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
        self._state, self._network = state, FeaturedNetwork(state, encoder)

    def scores(self, text: str, intent: str, context: Context) -> Vectors:
        """[token, answer], for a text that has tokens."""
        state = self._state
        clues = Clues(state["listed"], state["patterns"], context.contacts, context.app_names)
        return self._network.scores(text, word_features(text, intent, clues))


def train_scorer(
    lessons: Iterable[Lesson], goal: network.Objective, data: TrainingData, encoder: Encoder
) -> State:
    values = annotated_values(data)
    # The annotated names stand in for the phone's contacts and apps.
    names = (NameIndex({name: [name] for name in values.get(kind, ())}) for kind in (CONTACT, APP))
    clues = Clues(index_values(listed_values(data)), data.regexes, *names)
    sentences = (
        FeaturedSentence(each.text, word_features(each.text, each.intent, clues), each.answers)
        for each in lessons
    )
    lists = {"listed": clues.listed, "patterns": clues.patterns}
    return {**lists, **train_network(sentences, goal, encoder)}
