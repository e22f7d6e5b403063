"""What a project's annotations usually look like, as a check on what the network finds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ..training_data import Example

POSSESSIVES = ("'s", "\u2019s", "'S")


def most_per_sentence(examples: Sequence[Example]) -> dict[str, dict[str, int]]:
    """By intent: its entities, and how many of each a sentence has at most."""
    most: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        most[example.intent] |= Counter(entity.entity for entity in example.entities)
    return {intent: dict(counts) for intent, counts in most.items()}


def owning_entities(examples: Sequence[Example]) -> list[str]:
    """Those that leave out a possessive, as "[Sam]'s number" does and "[Luigi's]" does not."""
    votes: Counter[str] = Counter()
    for example in examples:
        for entity in example.entities:
            votes[entity.entity] += example.text.startswith(POSSESSIVES, entity.end)
            votes[entity.entity] -= example.text.endswith(POSSESSIVES, 0, entity.end)
    return [entity for entity, count in votes.items() if count > 0]
