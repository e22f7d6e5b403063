"""Teaching and forgetting: "remember that as study time", "forget that", "why WhatsApp?"."""

from dataclasses import replace

from ...nlu.english.cues import Phrase
from ...nlu.names import NameIndex
from ...nlu.parse import Parse
from ...nlu.tasks import Task
from ..agenda import Agenda, RoutineName
from ..effects import Flow, Forget, Remember, Utter
from ..speaking import listed
from ..world import World
from .apps import named_app
from .requests import ask
from .settings import SETTINGS


def remember_routine(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    if not agenda.steps:
        yield Utter("utter_nothing_to_remember")
        return agenda
    if name := routine_name(parse):
        return (yield from name_routine(name, agenda, world))
    return (yield from ask(RoutineName(Utter("utter_ask_routine")), agenda))


def name_routine(name: str, agenda: Agenda, world: World) -> Flow[Agenda]:
    # A routine's name outranks its usual sense, and "stop" must always stop.
    if Phrase.CONTROL.fits(name) or Phrase.ANSWER.fits(name):
        yield Utter("utter_name_taken", {"routine": name})
        return (yield from ask(RoutineName(Utter("utter_ask_routine")), agenda))
    yield Utter("utter_remembering", {"routine": name})
    steps = tuple(replace(step, instead_of="") for step in agenda.steps)
    task_id = yield Remember(Task(name, steps, "routine", at=world.now))
    if task_id is None:
        yield Utter("utter_memory_failed")
        return replace(agenda, question=None, failed=True)
    names = (world.app_name(step.app) if step.app else step.said for step in steps)
    yield Utter("utter_remembered", {"routine": name, "steps": ", then ".join(names)})
    return replace(agenda, question=None, steps=(), last=None, remembered=(task_id,))


def forget(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """The routine that is named, else what was remembered last."""
    ids, name = agenda.remembered, routine_name(parse)
    if not name and Phrase.EVERYTHING.fits(parse.text):
        yield Utter("utter_forget_one")
        return (yield from list_routines(agenda, parse, world))
    if name:
        index = NameIndex({str(each.id): [each.description] for each in world.routines})
        fitting = [each for each in index.match(name) if each.score >= SETTINGS.sure_name]
        if len(fitting) > 1 and fitting[0].score == fitting[1].score:
            return (yield from list_routines(agenda, parse, world))
        ids = tuple(int(each.key) for each in fitting[:1])
    if not ids:
        yield Utter("utter_nothing_to_forget", {"routine": name} if name else {})
        return agenda
    routine = next((each.description for each in world.routines if each.id in ids), None)
    yield Utter("utter_forgetting", {"routine": routine} if routine else {})
    if not (yield Forget(ids)):
        yield Utter("utter_memory_failed")
        return replace(agenda, failed=True)
    if routine:
        return replace(agenda, remembered=())
    return replace(agenda, remembered=(), steps=agenda.steps[:-1], last=None)


def list_routines(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    names = listed([each.description for each in world.routines])
    yield Utter("utter_routines", {"routines": names} if names else {})
    return agenda


def explain(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """Gives the reason that was noted when the app was picked."""
    latest = next(reversed(list(agenda.choices)), None)
    package = named_app(parse, world) or latest
    if package not in agenda.choices:
        yield Utter("utter_why_not_picked", {"app": world.app_name(package)} if package else {})
        package = latest
    if package:
        yield Utter(f"utter_why_{agenda.choices[package]}", {"app": world.app_name(package)})
    return agenda


def routine_name(parse: Parse) -> str:
    return next((str(each.value) for each in parse.entities if each.entity == "routine"), "")
