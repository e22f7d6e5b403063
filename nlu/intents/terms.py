"""The sparse view of a sentence: its words, word pairs, opening and letter groups."""

from itertools import pairwise

from ..english.openings import without_preamble
from ..ridge import View
from ..tokens import plain

_LETTERS = 4
_SHARES = (0.2, 0.2, 0.15)
"""How much words, letter groups and the opening each add to the likeness of two sentences."""
_WORD_WEIGHT = 0.18
"""Besides, each word counts for this much, however long the sentence and common the word."""


def views(text: str) -> tuple[View, ...]:
    words, opening = plain(text).split(), without_preamble(text).split()
    spaced = [f"<{word}>" for word in words]
    groups = (
        [*words, *map(" ".join, pairwise(words))],
        [
            f"~{w[at : at + _LETTERS]}"
            for w in spaced
            for at in range(max(len(w) - _LETTERS, 0) + 1)
        ],
        # A command's first words say what it is, whatever a message after them is about.
        [f"^{' '.join(opening[:length])}" for length in (1, 2, 3)],
    )
    return (
        *map(View, (dict.fromkeys(group, 1.0) for group in groups), _SHARES),
        View({f"={word}": _WORD_WEIGHT for word in words}, None),
    )
