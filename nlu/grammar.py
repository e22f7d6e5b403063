"""Matches patterns against a text's plain spelling, and points back into the text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Generic, TypeVar

from .tokens import plain, tokenize

T = TypeVar("T")

NUMBER = r"\d{1,15}(?:\.\d+)?"

# The grammars outnumber the 512 patterns that `re` keeps, and one takes a millisecond to compile.
compiled = lru_cache(4096)(re.compile)


@dataclass(frozen=True)
class Span(Generic[T]):
    value: T
    start: int
    end: int
    """Code points into the text."""


@dataclass(frozen=True)
class Phrase:
    """Whole words that fit a pattern."""

    match: re.Match[str]
    start: int
    end: int
    written: str
    """As it stands in the text, punctuation and all."""

    def __getitem__(self, group: str | int) -> str:
        return self.match[group] or ""

    def follows(self, pattern: str) -> bool:
        """Whether the words just before it fit the pattern."""
        before = self.match.string[max(self.match.start() - 60, 0) : self.match.start()]
        return compiled(rf"(?:^| )(?:{pattern}) $").search(before) is not None

    def precedes(self, pattern: str) -> bool:
        after = compiled(rf" (?:{pattern})(?!\S)")
        return after.match(self.match.string, self.match.end()) is not None

    @property
    def is_last(self) -> bool:
        return self.match.end() == len(self.match.string)

    def meaning(self, value: T) -> Span[T]:
        return Span(value, self.start, self.end)


def phrases(pattern: str, text: str) -> Iterator[Phrase]:
    """Every place where the pattern fits, overlapping ones included."""
    words, whole = plain(text), _as_whole_words(pattern)
    if not (match := whole.search(words)):
        return
    tokens = tokenize(text)
    starts = [0, *accumulate(len(token.word) + 1 for token in tokens)]
    while match:
        first, last = (tokens[bisect_right(starts, at) - 1] for at in match.span())
        yield Phrase(match, first.start, last.end, text[first.start : last.end])
        match = whole.search(words, match.start() + 1)


@lru_cache(4096)
def _as_whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)", re.ASCII)


def longest(spans: Iterable[Span[T]]) -> tuple[Span[T], ...]:
    """Left to right, the longest of those that overlap. Of equals, the one given first."""
    kept: list[Span[T]] = []
    for span in sorted(spans, key=lambda each: (each.start, -each.end)):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return tuple(kept)
