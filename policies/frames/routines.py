"""Teaching and forgetting: "remember that as study time", "forget that", "why WhatsApp?"."""

from dataclasses import replace

from ...nlu.commands.reading import Control, Forget, Teach, Why
from ...nlu.english.speaking import in_turn, listed
from ...nlu.names import NameIndex
from ...nlu.tasks import Task
from ..effects import Erase, Flow, Remember, Utter
from ..settings import SETTINGS
from ..world import World
from .requests import ask
from .stack import Agenda, Finished, Naming, Question


def teach(command: Teach, agenda: Agenda, world: World) -> Flow[Agenda]:
    name = {"routine": command.name}
    if not agenda.steps:
        yield Utter("utter_nothing_to_remember")
        return agenda.with_top(None) if isinstance(agenda.top, Naming) else agenda
    if command.taken or not command.name:
        yield from [Utter("utter_name_taken", name)] * command.taken
        return (yield from ask(Naming(Utter("utter_ask_routine")), agenda))
    yield Utter("utter_remembering", name)
    steps = tuple(replace(step, instead_of="") for step in agenda.steps)
    task_id = yield Remember(Task(command.name, steps, "routine", at=world.now))
    if task_id is None:
        yield Utter("utter_memory_failed")
        return replace(agenda.with_top(None), failed=True)
    names = [world.app_name(step.app) if step.app else step.said for step in steps]
    yield Utter("utter_remembered", name | {"steps": in_turn(names)})
    return replace(agenda.with_top(None), steps=(), remembered=(task_id,))


def forget(command: Forget, agenda: Agenda, world: World) -> Flow[Agenda]:
    """The routine that is named, else what the latest request left in the memory."""
    ids = agenda.remembered
    if command.everything:
        yield Utter("utter_forget_one")
        return (yield from list_routines(Control.LIST_ROUTINES, agenda, world))
    if command.name:
        index = NameIndex({str(each.id): [each.description] for each in world.routines})
        fitting = [each for each in index.match(command.name) if each.score >= SETTINGS.sure_name]
        if len(fitting) > 1 and fitting[0].score == fitting[1].score:
            return (yield from list_routines(Control.LIST_ROUTINES, agenda, world))
        ids = tuple(int(each.key) for each in fitting[:1])
    if not ids:
        yield Utter("utter_nothing_to_forget", {"routine": command.name} if command.name else {})
        return agenda if command.name else replace(agenda.wiped(), steps=agenda.steps)
    routine = next((each.description for each in world.routines if each.id in ids), None)
    yield Utter("utter_forgetting", {"routine": routine} if routine else {})
    if not (yield Erase(ids)):
        yield Utter("utter_memory_failed")
        return replace(agenda, failed=True)
    if routine:
        return replace(agenda, remembered=())
    latest, agenda = agenda.top, replace(agenda.wiped(), steps=agenda.steps[:-1])
    if isinstance(latest, Finished) and latest.undo:
        # "Forget that" may have meant the deed, so it can still be undone, but not repeated.
        yield Utter("utter_still_stands")
        return agenda.with_top(
            replace(latest, request=replace(latest.request, values={}, said="", words=""))
        )
    return agenda


def list_routines(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    names = listed([each.description for each in world.routines])
    yield Utter("utter_routines", {"routines": names} if names else {})
    return agenda


def explain(command: Why, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Gives the reason that was noted when the app was picked."""
    latest = next(reversed(list(agenda.choices)), None)
    package = command.package or latest
    if package not in agenda.choices:
        yield Utter("utter_why_not_picked", {"app": world.app_name(package)} if package else {})
        package = latest
    if package:
        yield Utter(f"utter_why_{agenda.choices[package]}", {"app": world.app_name(package)})
    if isinstance(agenda.top, Question):
        yield agenda.top.prompt
    return agenda
