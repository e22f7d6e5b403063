"""Judges from a reading whether the speaker has finished, and whether each word counts."""

from enum import Enum

from ..english import cues
from ..parse import UNSUPPORTED
from .expectation import Expectation
from .reader import Reader, lacking
from .reading import Control, Goal, Reading, Set, Start


class Completeness(Enum):
    COMPLETE = "complete"
    """An answer, or a command that has all it needs."""
    UNSURE = "unsure"
    """Not understood, or a command that may well go on."""
    DICTATED = "dictated"
    """It ends in a message, which may go on after a long pause."""
    UNFINISHED = "unfinished"
    """It breaks off, as "send a message to" does."""


def is_understood(reading: Reading) -> bool:
    """Whether the words are a request that Helpr can serve, or an answer to its question."""
    parse = reading.parse
    match reading.commands:
        case (Goal(plans=()),):
            return False
    if any(each is not Control.UNCLEAR for each in reading.commands):
        return True
    return not parse.is_unknown and not parse.intent.name.startswith(UNSUPPORTED)


def completeness(reading: Reading, reader: Reader, expectation: Expectation) -> Completeness:
    last = reading.commands[-1] if reading.commands else None
    if last is Control.CONFIRM:
        return Completeness.COMPLETE
    if cues.breaks_off(reading.parse.text):
        return Completeness.UNFINISHED
    if not is_understood(reading) or last is Control.UNCLEAR:
        return Completeness.UNSURE
    if not isinstance(last, Start | Set):
        return Completeness.COMPLETE
    action = reader.actions[last.action] if isinstance(last, Start) else expectation.action
    slots = action.parameters if action else ()
    if any(each.hears == "dictation" and each.name in last.values for each in slots):
        return Completeness.DICTATED
    is_partial = (
        action and isinstance(last, Start) and lacking(action, {**last.refers, **last.values})
    )
    return Completeness.UNSURE if is_partial else Completeness.COMPLETE


def exact_words_matter(reading: Reading, reader: Reader) -> bool:
    """False for a plain command, and for one that only names an app or a choice it knows."""
    if len(reading.commands) > 1 or reading.unused:
        return True
    start = reading.commands[0] if reading.commands else None
    if not isinstance(start, Start):
        return bool(reading.parse.entities) or not isinstance(start, Control | None)
    for each in reader.actions[start.action].parameters:
        if each.hears == "app" and each.name in start.values:
            matches = reader.context.app_names.match(start.values[each.name])
            if not matches or matches[0].score < 1:
                return True
        elif each.hears not in ("app", "choice") and (each.required or each.name in start.values):
            return True
    return False
