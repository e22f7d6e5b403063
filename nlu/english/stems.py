"""Enough of a word for "swim" to meet "swimming", and "bills" to meet "bill"."""

import re

_ENDING = re.compile(r"(?<=\w{3})(?:(?<=([^\Wls]))\1(?:ing|ed)|ing|ed|es|e|(?<!s)s)$")


def stem(word: str) -> str:
    return _ENDING.sub("", word)
