"""The gist of a request: "dinner with Alex on Friday" has the same goal as "dinner"."""

import re

from ..parse import Parse
from .dynamic import Bag
from .normalisation import lemmas
from .settings import RealizationSettings

_PREPOSITION = re.compile(r"\b(?:and|at|for|in|on|to|with)\s+$", re.IGNORECASE)


def without_details(parse: Parse, words: Bag, settings: RealizationSettings) -> tuple[str, Bag]:
    """The text and its words, less the people and times that earlier components found."""
    if parse.intent.name not in settings.goal_intents:
        return parse.text, words
    details = (each for each in parse.entities if each.entity in settings.detail_entities)
    kept, at = "", 0
    for detail in sorted(details, key=lambda each: each.start):
        kept += _PREPOSITION.sub("", parse.text[at : detail.start])
        at = max(at, detail.end)
    kept += parse.text[at:]
    left = set(lemmas(kept))
    if not left:
        return parse.text, words
    dropped = set(lemmas(parse.text)) - left
    return kept, {word: weight for word, weight in words.items() if word not in dropped}
