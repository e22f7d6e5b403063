"""What the tagger knows about a word besides its vector. Case and punctuation aren't among it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..grammar import Span
from ..known_values import find_values
from ..names import NameIndex
from ..tokens import Token, tokenize


@dataclass(frozen=True)
class Clues:
    """The lists that a word may be on."""

    listed: Mapping[str, Mapping[str, str]]
    patterns: Mapping[str, Sequence[str]]
    contacts: NameIndex
    apps: NameIndex


def word_features(text: str, intent: str, clues: Clues) -> list[tuple[str, ...]]:
    """The same kinds, in the same order, for each token."""
    tokens = tokenize(text)
    listed = (
        Span(min(clues.listed[each.value]), each.start, each.end)
        for each in find_values(text, clues.listed)
    )
    matched = (
        Span(name, *match.span())
        for name, patterns in clues.patterns.items()
        for pattern in patterns
        for match in re.finditer(pattern, text, re.IGNORECASE)
    )
    contacts = (Span("", each.start, each.end) for each in clues.contacts.find(text))
    apps = (Span("", each.start, each.end) for each in clues.apps.find(text) if each.whole)
    marks = zip(
        *(_marks(tokens, spans) for spans in (listed, matched, contacts, apps)), strict=True
    )
    return [
        (
            f"word {token.word}",
            f"ending {token.word[-3:]}",
            f"shape {token.kind} {len(token.word) if token.kind == 'number' else ''}",
            f"place {min(at, 5)} {min(len(tokens) - at, 3)}",
            f"opening {tokens[0].word}",
            f"intent {intent}",
            *(f"list{kind} {mark}" if mark else "" for kind, mark in enumerate(on_lists)),
        )
        for at, (token, on_lists) in enumerate(zip(tokens, marks, strict=True))
    ]


def _marks(tokens: Sequence[Token], spans: Iterable[Span[str]]) -> list[str]:
    marks = [""] * len(tokens)
    for span in spans:
        for order, at in enumerate(covered(tokens, span.start, span.end)):
            marks[at] = f"{span.value} {'on' if order else 'first'}"
    return marks


def covered(tokens: Sequence[Token], start: int, end: int) -> list[int]:
    return [at for at, token in enumerate(tokens) if token.start < end and start < token.end]
