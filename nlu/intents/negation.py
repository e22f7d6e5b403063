"""Keeps "don't call Mom" from being taken for the request that it is so much like."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..english.openings import negated_verb
from ..training_data import Example

_LEAST_EXAMPLES = 10


@dataclass(frozen=True)
class Negation:
    intent: str | None
    """The one that the project files negated requests under, if it has such an intent."""
    exceptions: Mapping[str, Sequence[str]]
    """Verbs that other intents negate: "don't forget" asks for a reminder."""

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Negation":
        verbs = defaultdict(list)
        for example in examples:
            if verb := negated_verb(example.text):
                verbs[example.intent].append(verb)
        sizes = Counter(example.intent for example in examples)
        mostly = (k for k, v in verbs.items() if len(v) >= max(_LEAST_EXAMPLES, sizes[k] / 2))
        return cls(max(mostly, key=sizes.__getitem__, default=None), dict(verbs))

    def corrected(self, text: str, intent: str) -> str:
        verb = negated_verb(text)
        overruled = verb and verb not in self.exceptions.get(intent, ())
        return self.intent if self.intent and overruled else intent
