"""Enough of a word for "swim" to meet "swimming", and "bills" to meet "bill"."""

import re

_ENDING = re.compile(r"(?<=\w{3})(?:(?<=([^\Wls]))\1(?:ings?|ed)|ings?|ed|es|e|(?<!s)s)$")
_WITH_A_LONG_VOWEL = re.compile(r"([^aeiou]+[aeiou][^aeiouswxy])(?:es?|ed|ings?)")
"""Its "e" is all that tells a plane from a plan."""


def stem(word: str) -> str:
    long = _WITH_A_LONG_VOWEL.fullmatch(word)
    return f"{long[1]}e" if long else _ENDING.sub("", word)
