"""Where an entity starts and ends, with the punctuation that belongs to it."""

import re

from ..parse import Entity
from ..tokens import UNSPACED

_PAIRS = {"(": ")", "[": "]", "{": "}", "\u201c": "\u201d", '"': '"'}
_QUOTES = {"\u201c": "\u201d", '"': '"', "'": "'", "\u2018": "\u2019"}
_HYPHENATED = re.compile(r"(?<=[^\W\d])(?:-[^\W\d]+)+")
_LEAD_IN = re.compile(r"[\s,;.!?]*(?:[:\u2013\u2014-](?=\s)|^:)?\s*")


def overlap(one: Entity, other: Entity) -> bool:
    return one.start < other.end and other.start < one.end


def name_edges(text: str, start: int, end: int, room: range) -> tuple[int, int]:
    """Takes in the rest of AB12 or "check-in", a leading @ or #, and a bracket left open."""
    while start > room.start and (_joins(text[start - 1], text[start]) or text[start - 1] in "@#"):
        start -= 1
    while end < room.stop and (_joins(text[end], text[end - 1]) or text[end] in "#+"):
        end += 1
    if rest := _HYPHENATED.match(text, end, room.stop):
        end = rest.end()
    for opening, closing in _PAIRS.items():
        inside = text[start:end]
        unclosed = (
            inside.count('"') % 2
            if opening == '"'
            else inside.count(opening) > inside.count(closing)
        )
        if unclosed and text[end : room.stop].startswith(closing):
            end += 1
    return start, end


def _joins(outside: str, inside: str) -> bool:
    return outside.isalnum() and not UNSPACED.search(outside + inside)


def dictation_edges(text: str, start: int, end: int, gap: range) -> tuple[int, int]:
    """Takes in everything up to the words on either side, but for separators and outer quotes."""
    lead_in = _LEAD_IN.match(text[gap.start : start])
    start = gap.start + (lead_in.end() if lead_in else 0)
    end += len(text[end : gap.stop].rstrip(" \t\r\n" if gap.stop == len(text) else " \t\r\n,;:.-"))
    quoted = text[start:end].rstrip(".")
    if len(quoted) > 2 and _QUOTES.get(quoted[0]) == quoted[-1] and '"' not in quoted[1:-1]:
        return start + 1, start + len(quoted) - 1
    return start, end
