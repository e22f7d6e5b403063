"""Finds entities by the words around them, so values that it has never seen are found too."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import Encoder, Vectors
from ..parse import Context, Entity, Intent, Parse
from ..tokens import tokenize
from ..training_data import Example, TrainingData
from ..words.augmentation import DICTATED, swapped_examples, telling_examples
from ..words.features import covered
from ..words.network import Indices, Objective
from ..words.scorer import CONTACT, Lesson, WordScorer, train_scorer
from . import crf
from .annotation_stats import POSSESSIVES, most_per_sentence, owning_entities
from .edges import dictation_edges, name_edges

Label = tuple[str, str | None, str | None]
"""An entity, its role and its group."""

_JOINED_GAP = 3


@dataclass(frozen=True)
class TaggerSettings:
    steps: int | None = None
    """Batches to train on. By default it follows the amount of data."""
    foreign_penalty: float = 3.0
    """How strongly an entity is doubted in an intent whose examples never have it."""
    contact_weight: float = 2.5
    """How strongly a contact entity is drawn to end where a known contact's name does."""
    free_text: tuple[str, ...] = ("message", "subject", "title", "query", "place")
    """Entities whose pieces are joined when an intent's examples have only one of them."""
    dictated: tuple[str, ...] = DICTATED
    """Entities whose values keep their closing punctuation."""


class EntityTagger:
    Settings = TaggerSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "lookups", "synonyms", "regexes")

    def __init__(self, state: State, settings: TaggerSettings, encoder: Encoder) -> None:
        self._state, self._settings = state, settings
        self._scorer = WordScorer(state, encoder)

    @classmethod
    def train(cls, data: TrainingData, settings: TaggerSettings, encoder: Encoder) -> Self:
        labels = list(dict.fromkeys(_label(e) for each in data.examples for e in each.entities))
        examples = [*telling_examples(data.examples), *swapped_examples(data, settings.dictated)]
        lessons = [Lesson(each.text, each.intent, _tags(each, labels)) for each in examples]
        tags, steps = 2 * len(labels) + 1, settings.steps or min(250 + len(lessons) // 3, 4000)
        goal = Objective(tags, crf.gradient, steps, {"moves": crf.possible_moves(tags)})
        state = {
            **train_scorer(lessons if labels else (), goal, data, encoder),
            "labels": labels,
            "most": most_per_sentence(data.examples),
            "owning": owning_entities(data.examples),
        }
        return cls(state, settings, encoder)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: TaggerSettings, encoder: Encoder) -> Self:
        return cls(state, settings, encoder)

    def parse(self, parse: Parse, context: Context) -> Parse:
        if not self._state["labels"] or not tokenize(parse.text):
            return parse
        return replace(parse, entities=(*parse.entities, *self._entities(parse, context)))

    def _entities(self, parse: Parse, context: Context) -> Iterator[Entity]:
        intent = parse.ranking[0] if parse.ranking else parse.intent
        scores, moves = self._scores(parse.text, intent, context), self._state["moves"]
        tags = crf.best_tags(scores, moves)
        if not any(tags):
            return
        certainty = crf.marginals(scores[:, None], moves)[0][range(len(tags)), 0, tags]
        for label, first, last in self._joined(crf.runs(tags), intent.name):
            name, role, group = self._state["labels"][label]
            start, end = self._edges(parse.text, name, range(first, last + 1), tags)
            if name in self._state["owning"] and parse.text.endswith(POSSESSIVES, 0, end):
                end -= 2
            confidence = min(float(certainty[first : last + 1].min()), 1.0)
            value = parse.text[start:end]
            yield Entity(name, value, start, end, confidence, "EntityTagger", role, group)

    def _scores(self, text: str, intent: Intent, context: Context) -> Vectors:
        names = [label[0] for label in self._state["labels"]]
        scores = self._scorer.scores(text, intent.name, context)
        if (usual := self._state["most"].get(intent.name)) is not None:
            foreign = np.repeat([name not in usual for name in names], 2)
            scores[:, 1:] -= self._settings.foreign_penalty * intent.confidence * foreign
        if CONTACT in names:
            self._favour_known_contacts(scores, text, context)
        return scores

    def _favour_known_contacts(self, scores: Vectors, text: str, context: Context) -> None:
        """In "text Alex hello", the name is whole and so the message starts."""
        names, weight = [label[0] for label in self._state["labels"]], self._settings.contact_weight
        continuing = 2 * names.index(CONTACT) + 2
        dictating = [2 * at + 1 for at, name in enumerate(names) if name in self._settings.dictated]
        following = slice(0, 0)
        for mention in context.contacts.find(text):
            words = covered(tokenize(text), mention.start, mention.end)
            if following.stop == words[0] + 1:
                # Two people's names in a row: the second is what the message is about.
                scores[words[0], [continuing - 1, continuing]] -= 2 * weight
                scores[words[0], dictating] += 2 * weight
                continue
            following = slice(words[-1] + 1, words[-1] + 2)
            scores[words[1:], continuing] += weight
            scores[following, dictating] += weight
            scores[following, continuing] -= weight * mention.whole

    def _joined(self, runs: Iterable[crf.TaggedSpan], intent: str) -> list[crf.TaggedSpan]:
        """Makes one place of "[Joe's Pizza] on [Carmine Street]"."""
        joined: list[crf.TaggedSpan] = []
        for run in runs:
            name = self._state["labels"][run.label][0]
            single = self._state["most"].get(intent, {}).get(name) == 1
            close = (
                joined
                and joined[-1].label == run.label
                and run.first - joined[-1].last <= _JOINED_GAP + 1
            )
            if close and single and name in self._settings.free_text:
                run = run._replace(first=joined.pop().first)
            joined.append(run)
        return joined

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


def _tags(example: Example, labels: Sequence[Label]) -> Indices:
    tokens = tokenize(example.text)
    tags = np.zeros(len(tokens), np.intp)
    for entity in example.entities:
        words = covered(tokens, entity.start, entity.end)
        if words and not tags[words].any():
            tags[words] = 2 * labels.index(_label(entity)) + 2
            tags[words[0]] -= 1
    return tags
