"""Asks which of two requests was meant, and carries out that one."""

from collections.abc import Sequence

from ...nlu.commands.reading import Control, Pick
from ...nlu.english.speaking import deed, either
from ..effects import Flow, Utter
from ..request import Request
from ..world import World
from .requests import ask
from .runs import begin
from .stack import Agenda, Choosing


def ask_which(requests: Sequence[Request], agenda: Agenda) -> Flow[Agenda]:
    options = either([deed(each.action) for each in requests])
    return ask(Choosing(Utter("utter_ask_action", {"options": options}), tuple(requests)), agenda)


def decide(command: Pick | Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A yes picks only where there is nothing else."""
    question = agenda.on(Choosing)
    if isinstance(command, Control) and len(question.requests) > 1:
        return ask(question, agenda)
    place = command.place if isinstance(command, Pick) else 0
    return begin([question.requests[place]], agenda.with_top(None), world)
