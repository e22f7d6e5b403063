"""Runs the components in order, each adding to the parse."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from .component import Learner, Parser
from .parse import Context, Entity, Intent, Parse
from .tasks import Task

C = TypeVar("C")

MAX_CHARACTERS = 10_000
"""Longer text is nobody's request, and is not understood."""

_STATED = re.compile(
    r"/(?P<intent>[^\s{@]+)(?:@(?P<confidence>\d*\.?\d+))?\s*(?P<entities>\{.*)?", re.DOTALL
)


@dataclass(frozen=True)
class Pipeline:
    components: Sequence[Parser]
    intents: frozenset[str] = frozenset()
    """The names that `/intent{...}` may state. Any other is read as ordinary text."""

    def parse(self, text: str, context: Context) -> Parse:
        parse = Parse(text)
        if len(text) > MAX_CHARACTERS:
            return parse
        stated = _STATED.fullmatch(text.strip())
        if stated and stated["intent"] in self.intents:
            intent = Intent(stated["intent"], min(float(stated["confidence"] or 1), 1.0))
            return Parse(text, intent, (intent,), _stated_entities(stated["entities"] or "{}"))
        for component in self.components:
            parse = component.parse(parse, context)
        return parse

    def having_learned(self, tasks: Sequence[Task]) -> "Pipeline":
        components = tuple(
            each.having_learned(tasks) if isinstance(each, Learner) else each
            for each in self.components
        )
        return Pipeline(components, self.intents)

    def find(self, kind: type[C]) -> C | None:
        return next((each for each in self.components if isinstance(each, kind)), None)


def _stated_entities(source: str) -> tuple[Entity, ...]:
    """As in Rasa, broken JSON leaves the intent without entities."""
    try:
        stated = json.loads(source)
    except (ValueError, RecursionError):
        return ()
    return tuple(
        Entity(name, value, extractor="RegexMessageHandler")
        for name, values in stated.items()
        for value in (values if isinstance(values, list) else [values])
    )
