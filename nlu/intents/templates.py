"""Recognises a training sentence, also with another listed value or number in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..known_values import find_values, index_values, listed_values
from ..tokens import plain
from ..training_data import TrainingData


@dataclass(frozen=True)
class Templates:
    intents: Mapping[str, str]
    listed: Mapping[str, Mapping[str, str]]

    @classmethod
    def of(cls, data: TrainingData) -> "Templates":
        listed = index_values(listed_values(data))
        meanings = defaultdict(set)
        for example in data.examples:
            for form in _forms(example.text, listed):
                meanings[form].add(example.intent)
        sure = {form: intents.pop() for form, intents in meanings.items() if len(intents) == 1}
        # Of two intents for the very same words, the later wins: a project's over a built-in one.
        exact = {plain(each.text) or each.text.strip(): each.intent for each in data.examples}
        return cls({form: intent for form, intent in (sure | exact).items() if form}, listed)

    def intent(self, text: str) -> str | None:
        return next(filter(None, map(self.intents.get, _forms(text, self.listed))), None)


def _forms(text: str, listed: Mapping[str, Mapping[str, str]]) -> Iterator[str]:
    """From the most exact to the most general."""
    yield text.strip()
    yield plain(text)
    parts, at = [], 0
    for value in find_values(text, listed):
        parts += [plain(text[at : value.start]), f"<{min(listed[value.value])}>"]
        at = value.end
    general = " ".join(filter(None, [*parts, plain(text[at:])]))
    yield re.sub(r"\d", "#", general)
