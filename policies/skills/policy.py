"""Joins skills to the dialog: the policy that catches answers, and the actions that rules name."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ...nlu.english.cues import Phrase, is_called_off, is_negated, is_retracted
from ...nlu.parse import Parse
from ..agenda import Agenda
from ..effects import Flow, Utter
from ..policy import LocalAction, Prediction
from ..rasa.tracker import Tracker
from ..world import World
from .answers import Move, go_on, read_answer
from .arguments import unclaimed_text
from .certainty import torn_lookup
from .controls import cancel, next_step, skip_step
from .corrections import correct
from .focus import focused
from .goals import offer, offer_goal
from .plans import start_requests
from .routines import explain, forget, list_routines, remember_routine
from .second_thoughts import retried

OVERRIDE = "action_follow_agenda"


class SkillPolicy:
    """Takes the turns whose intent alone would mislead the rules."""

    def predict(self, tracker: Tracker, world: World) -> Prediction | None:
        if tracker.just_heard and _override(tracker.agenda, tracker.latest, world):
            return Prediction(OVERRIDE, hidden=True)
        return None


def attending_to(parse: Parse, agenda: Agenda, world: World) -> Agenda:
    """The agenda as a turn finds it. A change of subject closes the question, and a spent plan."""
    if agenda.question and read_answer(agenda, parse, world) is None:
        # "Call her" may well follow an unanswered message to Mom.
        pending = None if agenda.running else agenda.request
        focus = focused(agenda.focus, pending, world) if pending else agenda.focus
        agenda = replace(agenda, question=None, focus=focus)
    if not retried(agenda, parse, world):
        agenda = replace(agenda, setback=None)
    still_stepping = parse.intent.name in ("next_step", "skip_step")
    return agenda if agenda.running or still_stepping else replace(agenda, run=None)


def local_actions(skills: Iterable[str]) -> dict[str, LocalAction]:
    moves: dict[str, Move] = {
        OVERRIDE: _follow_agenda,
        "action_cancel": cancel,
        "action_correct": correct,
        "action_explain": explain,
        "action_forget": forget,
        "action_list_routines": list_routines,
        "action_next_step": next_step,
        "action_offer_plan": offer_goal,
        "action_remember_routine": remember_routine,
        "action_skip_step": skip_step,
        **{name: partial(_start, name) for name in skills},
    }
    return {"action_repeat": _repeat} | {name: partial(_run, move) for name, move in moves.items()}


def _override(agenda: Agenda, parse: Parse, world: World) -> Move | None:
    if answer := read_answer(agenda, parse, world):
        return answer
    if request := retried(agenda, parse, world):
        return partial(go_on, request)
    if Phrase.TRY_AGAIN.fits(parse.text) or Phrase.DO_AGAIN.fits(parse.text):
        return partial(_just_say, "utter_nothing_to_retry")
    hushes = world.ringing and Phrase.HUSH.fits(parse.text)
    if hushes or (agenda.last and Phrase.UNDO.fits(parse.text)):
        return cancel
    if parse.plans and parse.plans[0].routine and parse.plans[0].confidence == 1:
        return _offer_routine
    if _is_withheld(parse, world):
        return partial(_just_say, "utter_negated")
    if (lookup := torn_lookup(parse)) and lookup in world.skills:
        return partial(_start, lookup)
    return _start_clauses if parse.clauses else None


def _is_withheld(parse: Parse, world: World) -> bool:
    """Whether the words of a request forbid it, or take it back in the same breath."""
    skill = world.skills.get(torn_lookup(parse) or (parse.clauses or (parse,))[0].intent.name)
    if skill is None or skill.reads_only:
        return False
    is_free = skill.takes_dictation or any(each.name == "title" for each in skill.parameters)
    words = unclaimed_text(skill, parse, world) if is_free else parse.text
    # In "that alarm, cancel it", the cancelling is the request.
    undoes = any(each.undo == skill.name for each in world.skills.values())
    return is_negated(words) or is_retracted(words) or (is_called_off(words) and not undoes)


def _run(move: Move, tracker: Tracker, world: World) -> Flow[Agenda]:
    return move(replace(tracker.agenda, failed=False, at=world.now), tracker.latest, world)


def _follow_agenda(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    move = _override(agenda, parse, world)
    return (yield from move(agenda, parse, world)) if move else agenda


def _start(skill: str, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return start_requests(agenda, [(skill, parse)], world)


def _start_clauses(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return start_requests(agenda, [(each.intent.name, each) for each in parse.clauses], world)


def _offer_routine(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    return offer(parse.plans[:1], parse, agenda, world)


def _just_say(response: str, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    yield Utter(response)
    return agenda


def _repeat(tracker: Tracker, world: World) -> Flow[Agenda]:
    yield from tracker.last_reply or [Utter("utter_nothing_to_repeat")]
    return tracker.agenda
