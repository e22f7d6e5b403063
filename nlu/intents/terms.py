"""The sparse view of a sentence: its words, word pairs, opening and letter groups."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..encoder import Vectors
from ..tokens import plain

_LETTERS = 4
_SHARES = (0.2, 0.2, 0.15)
"""How much words, letter groups and the opening each add to the likeness of two sentences."""
_WORD_WEIGHT = 0.18
"""Besides, each word counts for this much, however long the sentence and common the word."""
_PREAMBLE = re.compile(
    r"(?:(?:please|hey|okay|um|uh|so|and|now|just|actually|(?:can|could|would|will) you"
    r"|i (?:want|need|would like) to|id like to|i wanna) )*"
)


def without_preamble(text: str) -> str:
    """The plain words, from where the request itself starts."""
    return _PREAMBLE.sub("", plain(text), count=1)


def _groups(text: str) -> tuple[list[str], ...]:
    words, opening = plain(text).split(), without_preamble(text).split()
    spaced = [f"<{word}>" for word in words]
    return (
        [*words, *map(" ".join, pairwise(words))],
        [
            f"~{w[at : at + _LETTERS]}"
            for w in spaced
            for at in range(max(len(w) - _LETTERS, 0) + 1)
        ],
        # A command's first words say what it is, whatever a message after them is about.
        [f"^{' '.join(opening[:length])}" for length in (1, 2, 3)],
        [f"={word}" for word in words],
    )


class Terms:
    def __init__(self, vocabulary: Sequence[str], rarity: Vectors) -> None:
        self.vocabulary, self.rarity = vocabulary, rarity
        self._columns = {term: column for column, term in enumerate(vocabulary)}

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Terms":
        seen = [dict.fromkeys(term for group in _groups(text) for term in group) for text in texts]
        counts = Counter(term for terms in seen for term in terms)
        rarity = [1 + math.log((1 + len(seen)) / (1 + count)) for count in counts.values()]
        return cls(list(counts), np.array(rarity, np.float32))

    def __contains__(self, term: str) -> bool:
        return term in self._columns

    def weigh(self, text: str) -> tuple[NDArray[np.intp], Vectors]:
        """The columns of the text's known terms, and their TF-IDF weights."""
        columns: list[int] = []
        weights = []
        for group, share in zip(_groups(text), (*_SHARES, None), strict=True):
            known = [self._columns[term] for term in dict.fromkeys(group) if term in self._columns]
            rarity = self.rarity[known]
            columns += known
            if share is None:
                weights.append(np.full_like(rarity, _WORD_WEIGHT))
            else:
                weights.append(rarity * math.sqrt(share / (float(rarity @ rarity) or 1)))
        return np.array(columns, np.intp), np.concatenate(weights)
