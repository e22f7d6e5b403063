"""Whether a sentence says what the speaker is about to do, or is merely about the same thing."""

import re

from ..tokens import plain
from .openings import OPENERS, negated_verb

_SETTING_OUT = re.compile(
    rf"{OPENERS}(?:right |alright )?(?:(?:im|i am|were|we are) (?:just |now )?"
    r"(?:\w+ing|off|at|in|on|up|awake|back|home|out|done|ready|about to)|(?:its )?time (?:to|for)"
    r"|off to|on (?:my|our) way|about to|(?:head|go|leav|sett)ing)\b|\w+(?: \w+)? (?<!the )time$"
)
_ASKING = re.compile(
    rf"{OPENERS}(?:wh(?:at|ere|en|o|y|ich)s?|hows?|is|are|was|did|does|am|has|should"
    r"|(?:do|have|will|can|could) (?:i|we(?! do| go| start)))\b(?! about)"
)
_NOT_NOW = re.compile(
    r"\b(?:not|never|(?:do|did|does|wo|ca|is|are|was|could|have)nt|cancel+ed|skip\w*|no more"
    r"|was|had|went|yesterday|last (?:night|week)|tomorrow|later|next week"
    r"|(?:i|we) (?:really |just )?(?:like|love|hate|miss|enjoy|think|wish)"
    r"|(?:i|we) (?!need|feed)(?:\w+ed|slept|ate|ran|drove|broke|lost|forgot))\b"
    r"|^(?:the|my|that|this|our) .*\b(?:is|are) (?:so|very|really|too)\b"
)
_WORK = r"(?:the |my )?(?:work|office|school|shift|job)"
_DONE_WITH = rf"(?:leav(?:e|ing)|from|after|(?:finished|done)(?: with| at)?|out of) {_WORK}"
_OPPOSITES = (
    (rf"home|{_DONE_WITH}", _WORK),
    (r"(?:good)?night|evening|bed(?:time)?|sleep|for the day", r"morning|awake|woke|wake up"),
)
"""Sentence vectors put these side by side. Where both of a pair occur, the first counts."""


def sets_out(text: str) -> bool:
    """True of "I'm off to the office" and "time for bed"."""
    return bool(_SETTING_OUT.match(plain(text)))


def only_mentions(text: str) -> bool:
    """True of a question, a denial, an opinion and another day: "I had a big lunch"."""
    words = plain(text)
    return bool(_ASKING.match(words) or _NOT_NOW.search(words) or negated_verb(text))


def are_opposed(one: str, other: str) -> bool:
    """True of "heading home" and "heading to work", and of "good night" and "good morning"."""
    return any({_side(pair, one), _side(pair, other)} == {0, 1} for pair in _OPPOSITES)


def _side(pair: tuple[str, str], text: str) -> int | None:
    words = plain(text)
    return next((at for at, it in enumerate(pair) if re.search(rf"\b(?:{it})\b", words)), None)
