"""Capitals within a sentence show where a title begins and ends, whatever its words are."""

import re

from ..grammar import Span

_WORD = r"(?!I\b)[A-Z][\w'\u2019-]*"
_BETWEEN = r"(?:an?|the|of|and|&|on|in|by|to|for) "
_RUN = re.compile(rf"(?<=[a-z] ){_WORD}(?: (?:{_BETWEEN})*{_WORD}| (?:and )?\d+(?:st|nd|rd|th)?$)+")
_PLAYING = r"play|put on|watch|hear|listen to"
_GOING = r"navigate|directions|(?:take|get|drive) (?:me|us)"
_ASKING = re.compile(rf"(?i)\b(?:{_PLAYING}|{_GOING}|find|search|look (?:for|up))\b")


def titles(text: str) -> list[Span[None]]:
    """Each "Like a Rolling Stone" that is asked for by name."""
    asking = _ASKING.search(text)
    runs = _RUN.finditer(text.rstrip(".!?"), asking.end()) if asking else ()
    return [Span(None, *each.span()) for each in runs if not each[0].isupper()]


def is_a_heading(text: str) -> bool:
    """True of "What to Expect", which asks nothing."""
    return bool(re.match(rf"{_WORD} (?:{_BETWEEN})*{_WORD}", text)) and not text.endswith("?")


def title_to_play(text: str) -> Span[None] | None:
    """One that follows "play" at once."""
    first = next(iter(titles(text)), None)
    opening = rf"(?:(?:please|can you|could you|i want to|hey),? )*(?:{_PLAYING}) "
    return first if first and re.fullmatch(opening, text[: first.start], re.IGNORECASE) else None


def with_a_plain_title(text: str, title: Span[None]) -> str:
    """So that "Don't Stop the Music" doesn't sway what the sentence is taken for."""
    return f"{text[: title.start]}Blue Moon{text[title.end :]}"


def written_name(text: str) -> re.Match[str] | None:
    """A first and a last name, after the start of the sentence."""
    return re.search(rf"(?<=[a-z,] ){_WORD}(?: {_WORD})+", text)
