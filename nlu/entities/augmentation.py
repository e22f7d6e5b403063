"""More sentences for the tagger, made by swapping entity values between examples."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..training_data import Example, TrainingData
from .known_values import annotated_values, listed_values


def swapped_examples(data: TrainingData, count: int) -> list[Example]:
    """Rare pairs of intent and entity get the most, so a plug-in's three examples are learnt."""
    annotated = [each for each in data.examples if each.entities]
    uses = Counter((each.intent, entity.entity) for each in annotated for entity in each.entities)
    rarity = [1 / min(uses[each.intent, e.entity] for e in each.entities) for each in annotated]
    listed = listed_values(data)
    values = {name: said + listed.get(name, []) for name, said in annotated_values(data).items()}
    chance = random.Random(0)
    chosen = chance.choices(annotated, [weight**0.7 for weight in rarity], k=count)
    return [_swapped(example, values, chance) for example in chosen]


def _swapped(
    example: Example, values: Mapping[str, Sequence[str]], chance: random.Random
) -> Example:
    text, at, entities = "", 0, []
    for entity in example.entities:
        if entity.start >= at:
            text += example.text[at : entity.start]
            value = chance.choice(values[entity.entity])
            entities.append(replace(entity, start=len(text), end=len(text) + len(value)))
            text, at = text + value, entity.end
    return Example(text + example.text[at:], example.intent, tuple(entities))
