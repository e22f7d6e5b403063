"""Stop, next and skip, which mean what the situation makes them mean."""

from dataclasses import replace

from ...nlu.english.cues import Phrase
from ...nlu.parse import Parse
from ..agenda import Agenda, Cue, Request
from ..effects import Flow, Utter
from ..world import World
from .plans import carry_out, cue, passed_over, take_step
from .requests import pursue
from .second_thoughts import take_back

STOP_RINGING = "stop_ringing"
NEXT_TRACK = "next_track"
_PLAYING = frozenset({"play_music", "play_video", "resume_media", NEXT_TRACK, "previous_track"})


def cancel(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    if world.ringing:
        return (yield from pursue(Request(STOP_RINGING), agenda, world))
    last, undoes = agenda.last, Phrase.UNDO.fits(parse.text)
    if agenda.running and agenda.request and not agenda.request.in_plan:
        return (yield from decline(agenda, world))
    if isinstance(agenda.question, Cue) and last and undoes and not last.in_plan:
        return (yield from cue((yield from take_back(last, agenda, world)), world))
    if agenda.running:
        yield Utter("utter_plan_stopped")
        # An emptied plan rather than none, so that a "next" now doesn't skip a song.
        return replace(agenda, question=None, run=replace(agenda.running, requests=()), failed=True)
    if agenda.question:
        yield Utter("utter_cancelled")
        return replace(agenda, question=None, run=None, last=None, failed=True)
    if last and last.skill in _PLAYING and (undoes or Phrase.STOP.fits(parse.text)):
        return (yield from pursue(Request("pause_media"), agenda, world))
    if last and undoes:
        return (yield from take_back(last, agenda, world))
    yield Utter("utter_okay")
    return replace(agenda, run=None, failed=True)


def decline(agenda: Agenda, world: World) -> Flow[Agenda]:
    """Drops the request in question. A plan that it belongs to or interrupted can go on."""
    yield Utter("utter_cancelled")
    in_plan = agenda.request is not None and agenda.request.in_plan
    agenda = passed_over(agenda) if in_plan else replace(agenda, question=None)
    agenda = replace(agenda, last=None, failed=True)
    return (yield from cue(agenda, world)) if in_plan or agenda.running else agenda


def next_step(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    if not agenda.running:
        return (yield from _outside_a_plan(agenda, parse, world))
    if agenda.request and agenda.request.in_plan:
        return (yield from skip_step(agenda, parse, world))
    return (yield from take_step(agenda, world))


def skip_step(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    if not agenda.running:
        return (yield from _outside_a_plan(agenda, parse, world))
    yield Utter("utter_skipped")
    return (yield from take_step(passed_over(agenda), world))


def come_back(agenda: Agenda, world: World) -> Flow[Agenda]:
    """Puts the open question again after an aside."""
    if agenda.question and not isinstance(agenda.question, Cue):
        yield agenda.question.prompt
    return agenda


def _outside_a_plan(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """Just after a plan's end, one "next" too many must not skip a song."""
    if agenda.run or not Phrase.NEXT.fits(parse.text):
        yield Utter("utter_no_plan")
        return agenda
    return (yield from carry_out(Request(NEXT_TRACK, parse.text), agenda, world))
