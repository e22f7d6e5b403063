"""Judges from the words whether the speaker has finished, and whether each word counts."""

from enum import Enum

from ...nlu.english.cues import breaks_off
from ...nlu.parse import FALLBACK, Parse
from ..agenda import Agenda, Missing
from ..world import World
from .arguments import is_complete, read_arguments
from .certainty import is_yes
from .slot_answers import answered


class Completeness(Enum):
    COMPLETE = "complete"
    """An answer, or a command that has all it needs."""
    UNSURE = "unsure"
    """Not understood, or a command that may well go on."""
    UNFINISHED = "unfinished"
    """It breaks off, as "send a message to" does, or it is dictation."""


def is_understood(parse: Parse, agenda: Agenda, world: World) -> bool:
    question = agenda.question
    if isinstance(question, Missing) and answered(question, agenda, parse, world):
        return True
    return bool(parse.clauses) or parse.intent.name not in (FALLBACK, "out_of_scope")


def completeness(parse: Parse, agenda: Agenda, world: World) -> Completeness:
    question, last = agenda.question, (parse.clauses or (parse,))[-1]
    if is_yes(parse) and not isinstance(question, Missing):
        return Completeness.COMPLETE
    if breaks_off(parse.text):
        return Completeness.UNFINISHED
    if isinstance(question, Missing) and answered(question, agenda, parse, world):
        dictated = question.parameter.kind == "dictation" and parse.intent.name != "cancel"
        return Completeness.UNFINISHED if dictated else Completeness.COMPLETE
    if not is_understood(parse, agenda, world) or parse.intent.name == "unsure":
        return Completeness.UNSURE
    skill = world.skills.get(last.intent.name)
    if skill is None:
        return Completeness.COMPLETE
    given = read_arguments(skill, last, world)
    if any(each.kind == "dictation" and each.name in given for each in skill.parameters):
        return Completeness.UNFINISHED
    return Completeness.COMPLETE if is_complete(skill, last, world) else Completeness.UNSURE


def exact_words_matter(parse: Parse, agenda: Agenda, world: World) -> bool:
    """False for a plain command, and for one that only names an app or a choice it knows."""
    if isinstance(agenda.question, Missing) or parse.clauses:
        return True
    skill = world.skills.get(parse.intent.name)
    if skill is None:
        return bool(parse.entities)
    given = read_arguments(skill, parse, world)
    for each in skill.parameters:
        if each.kind == "app" and each.name in given:
            matches = world.context.app_names.match(given[each.name])
            if not matches or matches[0].score < 1:
                return True
        elif each.kind not in ("app", "choice") and (each.required or each.name in given):
            return True
    return False
