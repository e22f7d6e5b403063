"""The values that a project lists or annotates, and where a text has them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from .grammar import Span, longest
from .tokens import UNSPACED, plain, tokenize
from .training_data import TrainingData

_MAX_WORDS = 8
_MAX_CHARACTERS = 20
"""Where each is a token, as in Chinese."""


def value_key(text: str) -> str:
    """The same for "Wi-Fi" and "wifi", but not for "1 2" and "12"."""
    return "".join(f"#{word}" if word[0].isdigit() else word for word in plain(text).split())


def annotated_values(data: TrainingData) -> dict[str, list[str]]:
    """Each entity's distinct values, as they were written."""
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for example in data.examples:
        for entity in example.entities:
            values[entity.entity][example.text[entity.start : entity.end]] = None
    return {entity: list(said) for entity, said in values.items()}


def listed_values(data: TrainingData) -> dict[str, list[str]]:
    """The values of each lookup table, with their synonyms."""
    others = defaultdict(list)
    for said, value in data.synonyms.items():
        others[value_key(value)].append(said)
    return {
        entity: [*values, *(said for value in values for said in others.get(value_key(value), ()))]
        for entity, values in data.lookups.items()
    }


def index_values(values: Mapping[str, Iterable[str]]) -> dict[str, dict[str, str]]:
    """From a value's key, to the entities that have it, to how they spell it."""
    index: dict[str, dict[str, str]] = defaultdict(dict)
    for entity, spellings in values.items():
        for spelling in spellings:
            index[value_key(spelling)].setdefault(entity, spelling)
    return dict(index)


def find_values(text: str, index: Mapping[str, Mapping[str, str]]) -> tuple[Span[str], ...]:
    """The keys that the text has, each as long as possible."""
    return longest(_matches(text, index)) if index else ()


def _matches(text: str, index: Mapping[str, Mapping[str, str]]) -> Iterator[Span[str]]:
    tokens = tokenize(text)
    most = _MAX_CHARACTERS if UNSPACED.search(text) else _MAX_WORDS
    for at, first in enumerate(tokens):
        key = ""
        for last in tokens[at : at + most]:
            key += f"#{last.word}" if last.word[0].isdigit() else last.word
            if key in index:
                yield Span(key, first.start, last.end)
