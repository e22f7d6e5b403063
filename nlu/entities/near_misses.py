"""Finds words that a recogniser wrote for a known value: "ice moka" for "iced mocha"."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from ..english.sounds import SoundIndex
from ..parse import Entity
from ..tokens import Token, plain, tokenize
from .edges import overlap

_MAX_WORDS = 5
_MAX_TOKENS = 40
_UNTAGGED_LETTERS = 6
"""Where the tagger saw no entity, only a value this long is distinct enough to guess at."""


class NearMisses:
    def __init__(self, values: Mapping[str, Sequence[str]], words: Iterable[str]) -> None:
        self._values = values
        self._words = frozenset(words)

    @cached_property
    def _owners(self) -> dict[str, tuple[str, str]]:
        pairs = [(name, value) for name, values in self._values.items() for value in values]
        return {plain(value): (name, value) for name, value in reversed(pairs)}

    @cached_property
    def _sounds(self) -> SoundIndex:
        return SoundIndex(self._owners)

    def find(self, text: str, tagged: Sequence[Entity], settled: Sequence[Entity]) -> list[Entity]:
        """The best that don't overlap. A `settled` entity may only grow into a longer value."""
        if not self._values or len(tokenize(text)) > _MAX_TOKENS:
            return []
        kept: list[Entity] = []
        guesses = self._guesses(tokenize(text), tagged, settled)
        for guess in sorted(guesses, key=lambda each: -(each.confidence**3) * len(each.value)):
            if not any(overlap(guess, each) for each in kept):
                kept.append(guess)
        return kept

    def _guesses(
        self, tokens: Sequence[Token], tagged: Sequence[Entity], settled: Sequence[Entity]
    ) -> Iterator[Entity]:
        for words in _stretches(tokens):
            place = Entity("", None, words[0].start, words[-1].end)
            inside = [each for each in settled if overlap(each, place)]
            if len(inside) > 1 or any(not _extends(place, each) for each in inside):
                continue
            expected = {each.entity for each in tagged if overlap(each, place)}
            # Words that the examples use mean what they say, unless the tagger is in doubt.
            doubted = any(overlap(each, place) and each not in settled for each in tagged)
            if not doubted and all(token.word in self._words for token in words):
                continue
            for known, score in self._sounds.near(" ".join(token.word for token in words)).items():
                name, value = self._owners[known]
                fits = all(
                    each.entity == name and len(str(each.value)) < len(value) for each in inside
                )
                if fits and (name in expected or len(known) >= _UNTAGGED_LETTERS):
                    yield Entity(name, value, place.start, place.end, score)


def _stretches(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    for first in range(len(tokens)):
        for last in range(first, min(first + _MAX_WORDS, len(tokens))):
            yield tokens[first : last + 1]


def _extends(place: Entity, entity: Entity) -> bool:
    inside = place.start <= entity.start and entity.end <= place.end
    return inside and place.end - place.start > entity.end - entity.start
