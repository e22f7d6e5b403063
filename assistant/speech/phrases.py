"""How familiar the next word is: a trigram model of the project's sentences and names.

It scores half-written words too, since Whisper writes a word in pieces.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log

from ...nlu.english.number_words import read_number_words
from ...nlu.tokens import UNSPACED, fold

START, END = "^", "$"
_ORDER_WEIGHTS = (0.15, 0.35, 0.5)
"""Of the word alone, after one word and after two."""
_NAME = 0.01
"""The probability that each word of a name has anywhere."""
_SURNAME = 0.2
"""The probability of a name's next word."""
_UNKNOWN = 0.002
"""The probability of any word at all, so that none is ruled out."""
_TYPICAL = 0.3
"""The probability at which a word neither gains nor loses. If it is low, padding pays."""
_ENDS = 0.4
"""The probability that a sentence ends at an unfamiliar word, which is often a name."""
_ENDS_WEIGHT = 2
"""How many sentences it takes to count as much as that guess."""
_WORD = re.compile(r"[^\W\d_]+|\d+")


def words_of(text: str) -> list[str]:
    """Every number, of however many words, reads as one 0, so none is preferred to another."""
    spaced = text if text.isascii() else UNSPACED.sub(r" \g<0> ", text)
    words = [_plain_word(word) for word in _WORD.findall(fold(spaced))]
    return [word for before, word in pairwise(["", *words]) if not word == before == "0"]


@lru_cache(maxsize=8192)
def _plain_word(word: str) -> str:
    return "0" if word.isdigit() or read_number_words([word], 0) else word


class Trigrams:
    """Every run of up to three words, sorted, so that a prefix is counted by bisection."""

    def __init__(self, phrases: Iterable[str]) -> None:
        sentences = ([START, *words_of(phrase), END] for phrase in phrases)
        self._runs = sorted(
            " ".join(words[at : at + 3]) + " " for words in sentences for at in range(len(words))
        )

    def count(self, prefix: str) -> int:
        return bisect_left(self._runs, prefix + "\U0010ffff") - bisect_left(self._runs, prefix)

    def ending(self, text: str) -> float:
        """The probability that a sentence ends here, by its last word and then its last two."""
        words, chance = [START, *words_of(text)], _ENDS
        for last in (f"{' '.join(words[-count:])} " for count in (1, 2)):
            ends = self.count(last + END) + _ENDS_WEIGHT * chance
            chance = ends / (self.count(last) + _ENDS_WEIGHT)
        return chance


class PhraseModel:
    def __init__(self, sentences: Trigrams, names: Trigrams) -> None:
        self._sentences = sentences
        self._names = names

    def gain(self, before: Sequence[str], word: str) -> float:
        """The log of how much likelier than usual the word is. A whole word ends in a space."""
        contexts = ["", f"{before[-1]} ", f"{' '.join(before[-2:])} "]
        likelihood = sum(
            weight * self._sentences.count(context + word) / (self._sentences.count(context) + 1)
            for weight, context in zip(_ORDER_WEIGHTS, contexts, strict=True)
        )
        if word[0] not in (END, "0") and self._names.count(word):
            continues = before[-1] != START and self._names.count(contexts[1] + word)
            likelihood += _SURNAME if continues else _NAME
        return log((likelihood + _UNKNOWN) / _TYPICAL)
