"""Adds a few intents to a large trained project, without training that again.

Small models learn the new intents against the base's examples that are most like them. They speak
only for the new intents, so whatever the base understood stays as it was.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from .component import Parser
from .encoder import Encoder
from .evaluation import OUT_OF_SCOPE
from .parse import FALLBACK, Context, Parse
from .seed import seed
from .training_data import Example, TrainingData
from .words.augmentation import DICTATED

_DICTATIONS = 40
_RIVALS = 10
_FROM_A_RIVAL = 25
_FROM_ANY = 3
_OUT_OF_SCOPE_EXAMPLES = 120
_CLAIMED = 0.28
"""The cosine within which a new intent takes over what the base calls out of scope."""


def base_data(data: TrainingData, intents: Collection[str]) -> TrainingData:
    """Only what bears on those intents, so that nothing else can make their models stale."""
    examples = tuple(each for each in data.examples if each.intent in intents)
    entities = {entity.entity for each in examples for entity in each.entities}
    lookups = {name: values for name, values in data.lookups.items() if name in entities}
    listed = {value for values in lookups.values() for value in values}
    return TrainingData(
        examples,
        {said: value for said, value in data.synonyms.items() if value in listed},
        lookups,
        {name: patterns for name, patterns in data.regexes.items() if name in entities},
    )


def extension_data(
    data: TrainingData, intents: Collection[str], base: Parser, encoder: Encoder
) -> TrainingData:
    """The examples of the new `intents`, and some of the base's to tell them from."""
    own = [each for each in data.examples if each.intent in intents]
    by_intent = defaultdict(list)
    for example in random.Random(seed()).sample(data.examples, len(data.examples)):
        if example.intent not in intents:
            by_intent[example.intent].append(example)
    strays = by_intent.pop(OUT_OF_SCOPE, [])[:_OUT_OF_SCOPE_EXAMPLES]
    claims = encoder.encode([each.text for each in own])
    nearest = (encoder.encode([each.text for each in strays]) @ claims.T).max(axis=1)
    rivals = _rivals(own, base)
    others = [
        example
        for intent, examples in by_intent.items()
        for example in examples[: _FROM_A_RIVAL if intent in rivals else _FROM_ANY]
    ]
    unclaimed = [each for each, cosine in zip(strays, nearest, strict=True) if cosine < _CLAIMED]
    return replace(data, examples=(*others, *unclaimed, *_dictating(data, own), *own))


def _dictating(data: TrainingData, said: Sequence[Example]) -> Iterator[Example]:
    """The new sentences as message bodies, in which they ask for nothing."""
    frames = [
        each for each in data.examples if each.entities and each.entities[-1].entity in DICTATED
    ]
    chance = random.Random(seed())
    for example in chance.choices(said, k=_DICTATIONS if frames else 0):
        frame = chance.choice(frames)
        *others, body = frame.entities
        text = frame.text[: body.start] + example.text
        yield Example(text, frame.intent, (*others, replace(body, end=len(text))))


def _rivals(examples: Sequence[Example], base: Parser) -> list[str]:
    """The base's intents that it would most readily take the examples for."""
    context = Context(datetime.fromtimestamp(0, UTC))
    rankings = (base.parse(Parse(each.text), context).ranking[:3] for each in examples)
    counts = Counter(each.name for ranking in rankings for each in ranking)
    del counts[OUT_OF_SCOPE]
    return [name for name, _ in counts.most_common(_RIVALS)]


@dataclass(frozen=True)
class ExtendedClassifier:
    base: Parser
    own: Parser
    intents: frozenset[str]

    def parse(self, parse: Parse, context: Context) -> Parse:
        usual, new = self.base.parse(parse, context), self.own.parse(parse, context)
        if new.intent.name not in self.intents:
            return usual
        # The base has seen far more of its own intents, so it takes more to overrule it on one.
        unclaimed = usual.intent.name in (FALLBACK, OUT_OF_SCOPE)
        needed = 0.3 if unclaimed else 0.3 + 0.6 * usual.intent.confidence
        return new if new.intent.confidence >= needed else usual


@dataclass(frozen=True)
class ExtendedTagger:
    base: Parser
    own: Parser
    intents: frozenset[str]

    def parse(self, parse: Parse, context: Context) -> Parse:
        return (self.own if parse.intent.name in self.intents else self.base).parse(parse, context)
