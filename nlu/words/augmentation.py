"""More sentences to learn from, made by swapping entity values between examples."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..known_values import annotated_values, listed_values
from ..seed import seed
from ..training_data import Example, TrainingData

DICTATED = ("message",)

_MOST_SWAPPED = 3000
_PLAIN_EXAMPLES = 25
_OWN_VALUES = 8


def telling_examples(examples: Sequence[Example]) -> list[Example]:
    """All of them, but only a few from an intent that never has entities."""
    annotated = {each.intent for each in examples if each.entities}
    seen: Counter[str] = Counter()
    kept = []
    for example in random.Random(seed()).sample(examples, len(examples)):
        seen[example.intent] += 1
        if example.intent in annotated or seen[example.intent] <= _PLAIN_EXAMPLES:
            kept.append(example)
    return kept


def swapped_examples(data: TrainingData, dictated: Collection[str] = DICTATED) -> list[Example]:
    annotated = sum(bool(each.entities) for each in data.examples)
    count = min(_MOST_SWAPPED, 100 + annotated)
    return _Swapper(data, dictated).examples(count) if annotated else []


class _Swapper:
    def __init__(self, data: TrainingData, dictated: Collection[str]) -> None:
        self._chance, self._dictated = random.Random(seed()), dictated
        self._annotated = [each for each in data.examples if each.entities]
        self._sentences = [each.text for each in telling_examples(data.examples)]
        listed = listed_values(data)
        self._values = {k: v + listed.get(k, []) for k, v in annotated_values(data).items()}
        self._own = defaultdict(list)
        for each in self._annotated:
            for entity in each.entities:
                self._own[each.intent, entity.entity].append(each.text[entity.start : entity.end])

    def examples(self, count: int) -> list[Example]:
        weights = [
            max(self._need(each.intent, entity.entity) for entity in each.entities)
            for each in self._annotated
        ]
        return list(map(self._swapped, self._chance.choices(self._annotated, weights, k=count)))

    def _need(self, intent: str, entity: str) -> float:
        """Dictation needs many, as does a rare entity such as a plug-in's with three examples."""
        return 0.25 if entity in self._dictated else math.pow(len(self._own[intent, entity]), -0.7)

    def _swapped(self, example: Example) -> Example:
        text, at, entities = "", 0, []
        for entity in example.entities:
            if entity.start >= at:
                text += example.text[at : entity.start]
                value = self._value(example.intent, entity.entity)
                entities.append(replace(entity, start=len(text), end=len(text) + len(value)))
                text, at = text + value, entity.end
        return Example(text + example.text[at:], example.intent, tuple(entities))

    def _value(self, intent: str, entity: str) -> str:
        roll, own = self._chance.random(), self._own[intent, entity]
        if entity in self._dictated and roll < 0.5:
            # A message can say anything, including what would be a request on its own.
            return self._chance.choice(self._sentences)
        return self._chance.choice(
            own if len(own) >= _OWN_VALUES and roll < 0.7 else self._values[entity]
        )
