"""Runs the components in order, each adding to the parse."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from .component import Learner, Parser, Refitter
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
    requests: Mapping[str, tuple[Task, ...]] = field(default_factory=dict)
    """By action, the user's requests, oldest first. Their usual values come from these."""

    def parse(self, text: str, context: Context) -> Parse:
        return self.predict(self.understand(text, context), context)

    def understand(self, text: str, context: Context) -> Parse:
        """The intent and entities, which is all that a clause of an utterance needs."""
        parse = Parse(text)
        if len(text) > MAX_CHARACTERS:
            return parse
        if stated := self._stated(text):
            intent = Intent(stated["intent"], min(float(stated["confidence"] or 1), 1.0))
            return Parse(text, intent, (intent,), _stated_entities(stated["entities"] or "{}"))
        for component in self.components[: self._understanding]:
            parse = component.parse(parse, context)
        return parse

    def predict(self, parse: Parse, context: Context) -> Parse:
        """Adds the apps and plans."""
        if len(parse.text) <= MAX_CHARACTERS and not self._stated(parse.text):
            for component in self.components[self._understanding :]:
                parse = component.parse(parse, context)
        return parse

    def _stated(self, text: str) -> re.Match[str] | None:
        stated = _STATED.fullmatch(text.strip())
        return stated if stated and stated["intent"] in self.intents else None

    @cached_property
    def _understanding(self) -> int:
        """How many components come before those, at the end, that learn from past tasks."""
        from_tasks = ["tasks" in getattr(each, "learns_from", ()) for each in self.components]
        return max((at + 1 for at, does in enumerate(from_tasks) if not does), default=0)

    def having_learned(self, tasks: Sequence[Task]) -> "Pipeline":
        components = tuple(
            each.having_learned(tasks) if isinstance(each, Learner) else each
            for each in self.components
        )
        requests = {action: list(past) for action, past in self.requests.items()}
        for task in (each for each in tasks if each.source == "request" and each.steps):
            requests.setdefault(task.steps[0].action, []).append(task)
        return Pipeline(components, self.intents, {k: tuple(v) for k, v in requests.items()})

    def refitted(self) -> "Pipeline":
        refitted = (it.refitted() if isinstance(it, Refitter) else it for it in self.components)
        return replace(self, components=tuple(refitted))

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
