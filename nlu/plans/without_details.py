"""The gist of a request: "dinner with Alex on Friday" has the same goal as "dinner"."""

from datetime import datetime

from ..english.goal_words import PREPOSITION
from ..english.time.times import find_moments
from ..parse import Parse
from .dynamic import Bag
from .normalisation import lemmas

_MAX_CHARACTERS = 120
"""In a longer request, a name or a day hardly moves the sentence's vector."""


def without_details(parse: Parse, words: Bag, now: datetime) -> tuple[str, Bag] | None:
    """The text and its words, less its people and times. None if that leaves all or nothing."""
    if len(parse.text) > _MAX_CHARACTERS:
        return None
    details = [(each.start, each.end) for each in parse.entities if each.entity == "contact"]
    details += [(each.start, each.end) for each in find_moments(parse.text, now)]
    kept, at = "", 0
    for start, end in sorted(details):
        kept += PREPOSITION.sub("", parse.text[at:start])
        at = max(at, end)
    kept += parse.text[at:]
    left = set(lemmas(kept))
    if not (details and left):
        return None
    dropped = set(lemmas(parse.text)) - left
    return kept, {word: weight for word, weight in words.items() if word not in dropped}
