"""Decides whether an utterance answers the open question, and acts on the answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from ...nlu.english.cues import Phrase
from ...nlu.parse import Parse
from ...nlu.tokens import tokenize
from ..agenda import Agenda, Cue, Missing, Offer, Question, ReadBack, Request, RoutineName
from ..effects import Flow, Utter
from ..world import World
from .amendments import CORRECTIONS, reopened
from .arguments import read_arguments, read_request
from .certainty import is_mumble, is_short, is_sure, is_unclear, is_yes
from .controls import cancel, come_back, decline, next_step, skip_step
from .corrections import change_offer, correct, drop_from_offer
from .focus import GOAL
from .goals import accept, offer
from .plans import carry_out, follow_up
from .read_backs import changed_by
from .requests import ask, perform
from .routines import explain, name_routine, routine_name
from .settings import SETTINGS
from .slot_answers import answered, offered_first

Move: TypeAlias = Callable[[Agenda, Parse, World], Flow[Agenda]]


def read_answer(agenda: Agenda, parse: Parse, world: World) -> Move | None:
    """How to go on with the open question; None when the user has changed the subject."""
    question = agenda.question
    if question is None:
        return None
    move = _control(question, agenda, parse) or _answer(question, agenda, parse, world)
    if move or isinstance(question, Cue):
        return move
    skill = world.skills.get(parse.intent.name)
    if isinstance(question, Missing) and skill and skill.reads_only:
        return _aside
    if parse.intent.name in ("unsure", "affirm", "next_step", *CORRECTIONS) or is_mumble(parse):
        return _ask_again
    return None


def go_on(request: Request, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return carry_out(request, agenda, world)


def _control(question: Question, agenda: Agenda, parse: Parse) -> Move | None:
    """What means the same whatever was asked."""
    if isinstance(question, Missing) and _may_be_the_value(question, parse):
        return None
    controls: dict[str, Move] = {"cancel": cancel, "help": _help, "repeat": _repeat, "why": _why}
    if not isinstance(question, Cue):
        controls |= {"negated": _decline} | (
            {} if routine_name(parse) else {"forget_routine": cancel}
        )
    if agenda.running:
        controls["skip_step"] = skip_step
    # After a read-back, "continue" is neither a clear yes nor a clear skip.
    if agenda.running and not isinstance(question, ReadBack | Offer):
        controls["next_step"] = next_step
    return controls.get(parse.intent.name)


def _may_be_the_value(question: Missing, parse: Parse) -> bool:
    """True of "cancel the order" after "What should it say?"."""
    if question.parameter.kind == "dictation":
        return not (is_sure(parse) and Phrase.CONTROL.fits(parse.text))
    return question.parameter.kind == "text" and not (is_sure(parse) and is_short(parse))


def _answer(question: Question, agenda: Agenda, parse: Parse, world: World) -> Move | None:
    intent = parse.intent.name
    match question:
        case Missing() if _calls_off(question, parse, world):
            return _decline
        case Missing():
            if request := answered(question, agenda, parse, world):
                return partial(go_on, request)
            return _no if intent == "deny" else None
        case ReadBack(request=request) if doubt := reopened(request, parse, world):
            return partial(_ask, doubt)
        case ReadBack(request=request) if changed := changed_by(parse, request, world):
            return partial(go_on, changed)
        case Offer() if intent in CORRECTIONS or _adds_a_detail(parse, world):
            return partial(change_offer, question)
        case Offer() if intent == "skip_step":
            return partial(drop_from_offer, question)
        case RoutineName() if intent not in ("deny", "affirm", "unsure") and tokenize(parse.text):
            return _name
        case Cue() if intent in CORRECTIONS:
            return correct
    if is_yes(parse) and not isinstance(question, RoutineName):
        return _yes
    return _no if intent == "deny" else None


def _calls_off(question: Missing, parse: Parse, world: World) -> bool:
    """True of "neither", and of "cancel the alarm" while one is still being set."""
    undoes = parse.intent.name == world.skills[question.request.skill].undo and not parse.entities
    return undoes or (bool(question.options) and Phrase.NEITHER.fits(parse.text))


def _adds_a_detail(parse: Parse, world: World) -> bool:
    """True of "with Alice on Saturday" after an offer."""
    return is_unclear(parse) and bool(read_arguments(GOAL, parse, world))


def _yes(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    match agenda.question:
        case ReadBack(request=request):
            agenda = yield from perform(request, agenda, world)
            return (yield from follow_up(request, agenda, world))
        case Offer() as question:
            return (yield from accept(question, agenda, world))
    return (yield from next_step(agenda, parse, world))


def _no(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    match agenda.question:
        case Offer(goal=goal, plans=(_, *others)) if others:
            return (yield from offer(others, goal, agenda, world))
        case Offer(plans=(plan,)) if not plan.routine:
            yield Utter("utter_no_other_plan")
            return replace(agenda, question=None)
        case ReadBack(request=request) if request.namesakes:
            another = offered_first(request, request.namesakes, world)
            return (yield from carry_out(another, agenda, world))
        case Missing(request=request, options=(_, *names), parameter=wanted) if wanted.is_person:
            return (yield from carry_out(offered_first(request, names, world), agenda, world))
        case Cue():
            return (yield from cancel(agenda, parse, world))
    return (yield from decline(agenda, world))


def _ask(question: Question, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return ask(question, agenda)


def _decline(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return decline(agenda, world)


def _name(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    name = routine_name(parse) or parse.text.strip(" .!?")
    return (yield from name_routine(name, agenda, world))


def _ask_again(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    question = agenda.question
    if question is None or question.asked >= SETTINGS.times_asked:
        return (yield from decline(agenda, world))
    yield Utter("utter_yes_or_no" if isinstance(question, ReadBack | Offer) else "utter_missed_it")
    return (yield from ask(question, agenda))


def _aside(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    request = read_request(world.skills[parse.intent.name], parse, world)
    after = yield from carry_out(request, replace(agenda, run=None), world)
    return after if after.question else (yield from come_back(agenda, world))


def _help(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    yield Utter("utter_help_in_plan" if agenda.running else "utter_help_in_question")
    return (yield from come_back(agenda, world))


def _repeat(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    if agenda.question:
        yield agenda.question.prompt
    return agenda


def _why(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    yield from explain(agenda, parse, world)
    return (yield from come_back(agenda, world))
