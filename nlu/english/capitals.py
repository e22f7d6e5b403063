"""Capitals within a sentence show where a title begins and ends, whatever its words are."""

import re

from ..grammar import Span

_WORD = r"(?!I\b)[A-Z][\w'\u2019-]*"
_RUN = re.compile(rf"(?<=[a-z] ){_WORD}(?: (?:(?:an?|the|of) )*{_WORD})+")
_ASKING = re.compile(r"\b(?:play|put on|watch|hear|listen to|find|search|look (?:for|up))\b", re.I)


def titles(text: str) -> list[Span[None]]:
    """Each "Like a Rolling Stone" that is asked for by name."""
    asking = _ASKING.search(text)
    runs = _RUN.finditer(text, asking.end()) if asking else ()
    return [Span(None, *each.span()) for each in runs if not each[0].isupper()]
