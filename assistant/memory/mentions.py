"""Whether a text holds some words: whole, in any case, and wherever in a record they lie."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any


class Phrases:
    """A search costs the same however many there are."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._phrases = {_tokens(text) for text in set(texts)} - {()}
        self._lengths = {len(phrase) for phrase in self._phrases}

    def are_in(self, text: str) -> bool:
        """Whether any of them is."""
        tokens = _tokens(text)
        return any(
            tokens[start : start + length] in self._phrases
            for length in self._lengths
            for start in range(len(tokens) - length + 1)
        )


def texts_in(value: Any) -> Iterator[str]:
    """Every string in a JSON value, but for the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from texts_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)


def _tokens(text: str) -> tuple[str, ...]:
    # Marks count too, so that "C++" doesn't find "vitamin C".
    return tuple(re.findall(r"\w+|\S", unicodedata.normalize("NFKC", text).casefold()))
