"""Cheap looks at a text, so that most sentences never meet the larger patterns."""

import re
from functools import lru_cache

from ..grammar import Phrase
from ..tokens import plain

_plain = lru_cache(maxsize=16)(plain)
_NO_NOUN = (
    r"at|to|from|in|on|for|with|by|around|about|until|till|and|or|but|so|then|that|this|next|i|we"
    r"|please|thanks|instead|actually|no|not|called|named|remind|set|wake|schedule|is"
    r"|today|tomorrow|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|every|except|sharp"
    r"|call|text|buy|pay|send|renew|book|pick|take|get|check|add|put|make|tell|meet|have|cancel"
    r"|my|the|an?|you|there|im|ive"
    r"|morning|afternoon|evening|night|noon|\d\d?(?: \d\d)? (?:[ap]m|oclock)|\d\d? \d\d"
)
_FILLERS = re.compile(
    r"(?:(?:no|yes|oh|um|uh|okay|sorry|actually|i mean|i meant|i said|its|thats|make it|make that"
    r"|lets say|lets do|say|try|go|how about|what about|maybe|just|in|the|1)(?: |$))*"
)
_HESITATION = re.compile(r"(?<![\w'])(?:u+[hm]+|e+rm?|hm+)(?![\w'])", re.IGNORECASE)
_PAUSE = re.compile(r"[\s,]*")


def fluent(text: str) -> str:
    """The text with spaces in place of "uh" and "um", so that every word stays where it was."""
    return _HESITATION.sub(lambda match: " " * len(match[0]), text)


def next_word(text: str, end: int) -> int:
    """Where the word starts that follows this place."""
    pause = _PAUSE.match(text, end)
    return pause.end() if pause else end


def mentions(words: re.Pattern[str], text: str) -> bool:
    """Whether the pattern fits anywhere in the text's plain spelling."""
    return words.search(_plain(text)) is not None


def words_between(text: str, start: int, end: int) -> str:
    gap = text[start:end]
    return plain(gap) if gap.strip() else ""


def stands_free(phrase: Phrase) -> bool:
    """Whether it describes no noun after it, as "Christmas" does in "Christmas music"."""
    return phrase.is_last or phrase.precedes(_NO_NOUN)


def opens(phrase: Phrase) -> bool:
    """Whether only fillers come before it, as in the answer "oh, I mean April"."""
    return _FILLERS.fullmatch(phrase.match.string, 0, phrase.match.start()) is not None
