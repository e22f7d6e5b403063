"""How people ask for what they always ask for: "my usual alarm", "the same as ever"."""

import re
from collections.abc import Sequence

from ..tokens import plain
from .openings import OPENERS

_OWNER = r"(?:my|our|the|that|those|some)"
_AS_EVER = (
    r"(?:(?:the )?same )?(?:as|like) (?:per )?(?:usual|always|ever|normal|every (?:day|time))"
)
_HABITUAL = r"(?:(?:i|we) (?:usually|always|normally)(?: \w+){0,2})"
_PASTIME = r"thing|stuff|music|playlist|mix|songs|tunes|station|video"
_ANYTHING = (
    rf"(?:{_PASTIME}|1|time|length|amount|level|order|place|spot|destination|address|route|way"
    r"|song|person|guy|message|text)"
)
"""Nouns that say no more than which parameter is meant."""
_ASKS = re.compile(
    rf"(?<!than )\busual\b|\b(?:{_AS_EVER}|{_HABITUAL}|(?:my|our) (?:regular|normal|everyday))\b"
    rf"|\bthe (?:regular|normal) (?:{_ANYTHING}|alarm|timer)\b"
    r"|\balways$"  # The "like" of "like always" may have been taken for a filler.
)
_ONLY = re.compile(
    rf"{OPENERS}(?:(?:to|for|at|use) )?(?:{_OWNER} )?(?:(?:usual|regular|normal)(?: {_ANYTHING})?"
    rf"|(?:same )?(?:{_ANYTHING} )?{_AS_EVER}|(?:what|where|whatever|{_ANYTHING}) {_HABITUAL})"
    r"(?: please| thanks)?"
)
_ABOUT = re.compile(
    rf"{OPENERS}(?:(?:can|could) you )?(?:(?P<forget>forget|unlearn|reset|stop (?:using|guessing))"
    r"(?: about)?|what(?:s| is)|when(?:s| is)|where(?:s| is)|tell me|do you know)"
    r" (?:(?:my|the) (?:usual|regular)|which) (?P<what>\w+(?: \w+)??)"
    rf"(?: (?:{_HABITUAL}|i (?:mean|meant|picked|chose)|is))?(?: please)?"
)
PLACE = "destination"
_PLACES = (PLACE, "place", "route", "address", "directions")
_PADDING = re.compile(rf"{_OWNER}|a|an|usual|{_ANYTHING}")


def asks_for_usual(text: str) -> bool:
    return bool(_ASKS.search(plain(text)))


def is_the_usual(words: str) -> bool:
    """True of "the usual place", which names none, but not of "the usual suspects"."""
    return bool(_ONLY.fullmatch(plain(words)))


def is_vague(words: str, sentence: str) -> bool:
    """True of "my playlist", and of the "person" of "the usual person"; but not of "My Way"."""
    noun = _ANYTHING if asks_for_usual(sentence) else _PASTIME
    return bool(re.fullmatch(rf"(?:{_OWNER} )?(?:{noun})", plain(words)))


def wants_the_other(text: str, names: Sequence[str]) -> bool:
    """True of "no, the other Sam" and "wrong one"."""
    who = "|".join(map(re.escape, {"1", "person", *plain(" ".join(names)).split()}))
    lead_in = r"(?:(?:sorry|nope|not (?:him|her|that 1)|i meant?|i want|its|thats|to|try) )*"
    other = rf"(?:the |my )?(?:other|wrong) (?:{who})(?: please| instead)?"
    return bool(re.fullmatch(OPENERS + lead_in + other, plain(text)))


def is_own(text: str) -> bool:
    """True of "set my alarm" and "play my music"."""
    return bool({"my", "our"} & set(plain(text).split()))


def qualifies(words: str) -> bool:
    """True of "my usual gym", but not of "take my usual pills", where the word is mere text."""
    return bool(re.match(rf"(?:{_OWNER} )?usual\b|.* {_AS_EVER}$", plain(words)))


def without_usual(words: str, sentence: str) -> str:
    """The "gym" of "my usual gym". After "the" it may be a name, as in "The Usual Suspects"."""
    opening = r"^(?:my |our )?usual |" if re.search(r"\b(?:my|our) usual", plain(sentence)) else ""
    return re.sub(rf"{opening} (?:as|like) (?:usual|always)$", "", words, flags=re.IGNORECASE)


def about_the_usual(text: str) -> tuple[str, bool] | None:
    """The "alarm" of "what's my usual alarm", and whether it is to be forgotten."""
    found = _ABOUT.fullmatch(plain(text))
    if found is None:
        return None
    return PLACE if found["what"] in _PLACES else found["what"], bool(found["forget"])


def essence(words: str) -> frozenset[str]:
    """The same for "Morning Drive" and "my morning drive playlist"."""
    every = frozenset(plain(words).split())
    return frozenset(word for word in every if not _PADDING.fullmatch(word)) or every
