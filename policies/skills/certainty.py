"""How clearly an utterance was understood, and whether it is a clear yes."""

from ...nlu.english.cues import has_reservation
from ...nlu.parse import FALLBACK, Parse
from ...nlu.tokens import tokenize
from .settings import SETTINGS

_LOOKUPS = frozenset({"search", "weather", "find_place", "play_video"})


def is_yes(parse: Parse) -> bool:
    return parse.intent.name == "affirm" and is_sure(parse) and not has_reservation(parse.text)


def is_sure(parse: Parse) -> bool:
    return parse.intent.confidence >= SETTINGS.sure_intent


def torn_lookup(parse: Parse) -> str | None:
    """The likelier of two ways to look something up, when the only doubt is which: both serve."""
    rivals = parse.ranking[:2]
    unsure = parse.intent.name == FALLBACK and not parse.clauses
    torn = unsure and all(each.name in _LOOKUPS for each in rivals)
    sure = sum(each.confidence for each in rivals) >= SETTINGS.sure_lookup
    return rivals[0].name if torn and sure else None


def is_short(parse: Parse) -> bool:
    return len(tokenize(parse.text)) <= SETTINGS.short_words


def is_unclear(parse: Parse) -> bool:
    return parse.intent.name in (FALLBACK, "out_of_scope") or not is_sure(parse)


def is_mumble(parse: Parse) -> bool:
    """A few words that mean nothing for sure. A whole sentence of them is a change of subject."""
    return is_unclear(parse) and len(tokenize(parse.text)) < SETTINGS.short_words
