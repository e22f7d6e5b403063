"""Finds entities by the words around them, so values that it has never seen are found too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import Encoder
from ..names import NameIndex
from ..parse import Context, Entity, Parse
from ..tokens import tokenize
from ..training_data import Example, TrainingData
from . import crf, network
from .augmentation import swapped_examples
from .edges import dictation_edges, name_edges
from .known_values import annotated_values, index_values, listed_values
from .word_features import Clues, covered, word_features

Label = tuple[str, str | None, str | None]
"""An entity, its role and its group."""


@dataclass(frozen=True)
class TaggerSettings:
    steps: int | None = None
    """Batches to train on. By default it follows the amount of data."""
    swapped_examples: int = 2000
    """At most this many sentences are made up by swapping values."""
    foreign_penalty: float = 3.0
    """How strongly an entity is doubted in an intent whose examples never have it."""
    dictated: tuple[str, ...] = ("message",)
    """Entities whose values keep their closing punctuation."""


class EntityTagger:
    Settings = TaggerSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "lookups", "synonyms", "regexes")

    def __init__(self, state: State, settings: TaggerSettings, encoder: Encoder) -> None:
        self._state, self._settings, self._encoder = state, settings, encoder
        self._rows = {feature: row for row, feature in enumerate(state["vocabulary"])}
        self._weights = {k: v for k, v in state.items() if isinstance(v, np.ndarray)}

    @classmethod
    def train(cls, data: TrainingData, settings: TaggerSettings, encoder: Encoder) -> Self:
        labels = list(dict.fromkeys(_label(e) for each in data.examples for e in each.entities))
        values = annotated_values(data)
        # The annotated names stand in for the phone's contacts and apps.
        contacts, apps = (
            NameIndex({v: [v] for v in values.get(e, ())}) for e in ("contact", "app")
        )
        clues = Clues(index_values(listed_values(data)), data.regexes, contacts, apps)
        rows, weights = {"": 0}, {}
        if labels:
            extra = swapped_examples(data, min(settings.swapped_examples, len(data.examples) + 100))
            sentences = [
                network.Sentence(
                    encoder.encode_words(each.text),
                    _numbered(word_features(each.text, each.intent, clues), rows),
                    _tags(each, labels),
                )
                for each in (*reversed(data.examples), *extra)
                if tokenize(each.text)
            ]
            steps = settings.steps or min(300 + len(sentences) // 3, 4000)
            weights = (
                network.fit(sentences, len(rows), 2 * len(labels) + 1, steps) if sentences else {}
            )
        state = {
            "labels": labels,
            "vocabulary": list(rows),
            "listed": clues.listed,
            "patterns": clues.patterns,
            "usual": _usual_entities(data.examples),
        }
        return cls(state | weights, settings, encoder)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: TaggerSettings, encoder: Encoder) -> Self:
        return cls(state, settings, encoder)

    def parse(self, parse: Parse, context: Context) -> Parse:
        if not self._weights or not tokenize(parse.text):
            return parse
        return replace(parse, entities=(*parse.entities, *self._entities(parse, context)))

    def _entities(self, parse: Parse, context: Context) -> Iterator[Entity]:
        scores, moves = self._scores(parse, context), self._weights["moves"]
        tags = crf.best_tags(scores, moves)
        if not any(tags):
            return
        certainty = crf.marginals(scores[:, None], moves)[0][range(len(tags)), 0, tags]
        for label, first, last in crf.runs(tags):
            name, role, group = self._state["labels"][label]
            start, end = self._edges(parse.text, name, range(first, last + 1), tags)
            confidence = min(float(certainty[first : last + 1].min()), 1.0)
            value = parse.text[start:end]
            yield Entity(name, value, start, end, confidence, "EntityTagger", role, group)

    def _scores(self, parse: Parse, context: Context) -> np.ndarray:
        intent = parse.ranking[0] if parse.ranking else parse.intent
        clues = Clues(
            self._state["listed"], self._state["patterns"], context.contacts, context.app_names
        )
        features = word_features(parse.text, intent.name, clues)
        rows = np.array([[self._rows.get(each, 0) for each in word] for word in features])
        scores = network.tag_scores(self._weights, self._encoder.encode_words(parse.text), rows)
        if (usual := self._state["usual"].get(intent.name)) is not None:
            foreign = np.repeat([label[0] not in usual for label in self._state["labels"]], 2)
            scores[:, 1:] -= self._settings.foreign_penalty * intent.confidence * foreign
        return scores

    def _edges(self, text: str, name: str, words: range, tags: Sequence[int]) -> tuple[int, int]:
        tokens = tokenize(text)
        start, end = tokens[words[0]].start, tokens[words[-1]].end
        dictated = name in self._settings.dictated
        # Dictation reaches as far as the next word, and a name no further than the next entity.
        others = [token for token, tag in zip(tokens, tags, strict=True) if tag or dictated]
        room = range(
            max((token.end for token in others if token.end <= start), default=0),
            min((token.start for token in others if token.start >= end), default=len(text)),
        )
        return (dictation_edges if dictated else name_edges)(text, start, end, room)


def _label(entity: Entity) -> Label:
    return entity.entity, entity.role, entity.group


def _numbered(features: Sequence[Sequence[str]], rows: dict[str, int]) -> crf.Indices:
    return np.array([[rows.setdefault(each, len(rows)) for each in word] for word in features])


def _tags(example: Example, labels: Sequence[Label]) -> crf.Indices:
    tokens = tokenize(example.text)
    tags = np.zeros(len(tokens), np.intp)
    for entity in example.entities:
        words = covered(tokens, entity.start, entity.end)
        if words and not tags[words].any():
            tags[words] = 2 * labels.index(_label(entity)) + 2
            tags[words[0]] -= 1
    return tags


def _usual_entities(examples: Sequence[Example]) -> dict[str, list[str]]:
    usual: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        usual[example.intent].update(entity.entity for entity in example.entities)
    return {intent: sorted(entities) for intent, entities in usual.items()}
