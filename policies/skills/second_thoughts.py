"""What may follow an action: another try if it failed, or taking it back if it didn't."""

from dataclasses import replace

from ...nlu.english.cues import Phrase
from ...nlu.parse import Parse
from ..agenda import Agenda, Request
from ..effects import Flow, Utter
from ..world import World
from .amendments import CORRECTIONS, amended
from .certainty import is_short, is_sure
from .requests import act, undoing
from .slot_answers import answered
from .wording import about, ask_for


def retried(agenda: Agenda, parse: Parse, world: World) -> Request | None:
    """A failed request once more, or with the value that it lacked; any after "do it again"."""
    request = agenda.setback
    if Phrase.DO_AGAIN.fits(parse.text):
        return request or (agenda.last and replace(agenda.last, in_plan=False))
    if request is None or Phrase.TRY_AGAIN.fits(parse.text):
        return request
    if parse.intent.name in CORRECTIONS:
        return amended(request, parse, world)
    wanted = next((it for it in world.skills[request.skill].parameters if it.is_quantity), None)
    starts_afresh = parse.intent.name == request.skill and is_sure(parse)
    if wanted is None or starts_afresh or not is_short(parse):
        return None
    return answered(ask_for(wanted, request, world), agenda, parse, world)


def take_back(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    undo = undoing(request, world)
    if undo is None:
        yield Utter("utter_cannot_undo")
        return agenda
    yield about(f"utter_announce_{undo.skill}", undo, world)
    report = yield from act(undo, world)
    yield from report.speech
    return replace(agenda, last=None, steps=agenda.steps[:-1], failed=report.status == "failed")
