"""Keeps what was just done as a routine, tells what has been learned, and forgets it."""

from dataclasses import replace

from ...nlu.commands.reading import (
    Control,
    Describe,
    Forget,
    Teach,
    Why,
)
from ...nlu.english.speaking import listed
from ...nlu.names import NameIndex
from ...nlu.tasks import Step
from ..effects import Act, Erase, Flow, IsLocked, Utter
from ..settings import SETTINGS
from ..world import World
from . import definitions
from .demonstration import discreet, meant, standing
from .drafts import RoutineChange, RoutineDraft, RoutineInView
from .screens import WATCHED, as_routine, taught_steps
from .stack import Agenda, Finished, Naming, Question, Shown, Suggesting
from .steps import messages_of, wording_of


def teach(command: Teach, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Makes a routine of what was just done."""
    agenda = yield from _with_what_was_watched(agenda, world)
    everything = standing(agenda)
    shown = everything[-command.last :] if command.last else meant(everything, world)
    if not shown:
        yield Utter("utter_nothing_to_remember")
        return agenda.with_top(None) if isinstance(agenda.top, Naming) else agenda
    if not command.last and (earlier := everything[: everything.index(shown[0])]):
        yield Utter("utter_steps_left_out", {"steps": wording_of([earlier[-1].worded], world)})
    steps, worded = (
        tuple(replace(it, instead_of="") for it in as_routine(each, world))
        for each in ([discreet(it, world) for it in shown], [it.worded for it in shown])
    )
    worded = worded if steps != worded and messages_of(worded, world) else ()
    return (
        yield from definitions.keep(RoutineDraft(command.name, steps, worded=worded), agenda, world)
    )


def _with_what_was_watched(agenda: Agenda, world: World) -> Flow[Agenda]:
    if not (agenda.focus.get(WATCHED) and (watcher := world.with_role("watches"))):
        return agenda
    outcome = yield Act(watcher.name, {})
    steps = taught_steps(outcome.taught, world)
    return replace(
        agenda,
        steps=(*agenda.steps, *steps),
        shown=(*agenda.shown, *(Shown(it, it, world.now) for it in steps)),
        focus={**agenda.focus, WATCHED: None},
    )


def describe(command: Describe, agenda: Agenda, world: World) -> Flow[Agenda]:
    routine = command.routine
    if routine is None:
        yield from [Utter("utter_no_such_routine", {"routine": command.missed})] * bool(
            command.missed
        )
        return (yield from list_routines(Control.LIST_ROUTINES, agenda, world))
    if routine.steps and (yield IsLocked()):
        return (yield from definitions.keep_private(agenda))
    yield from [Utter("utter_routine_unclear", {"words": command.missed})] * bool(command.missed)
    steps = {"steps": wording_of(routine.steps, world)} if routine.steps else {}
    yield Utter("utter_routine_does", {"routine": routine.description} | steps)
    if isinstance(agenda.top, Question):
        yield agenda.top.prompt
        return agenda
    is_same = isinstance(agenda.top, RoutineInView) and agenda.top.change.after == routine
    return agenda if is_same else agenda.with_top(RoutineInView(RoutineChange(routine, routine)))


def forget(command: Forget, agenda: Agenda, world: World) -> Flow[Agenda]:
    """The routine that is named, else what the latest request left in the memory."""
    ids, top = agenda.remembered, agenda.top
    if command.everything:
        yield Utter("utter_forget_one")
        return (yield from list_routines(Control.LIST_ROUTINES, agenda, world))
    if isinstance(top, RoutineInView) and top.change.before and ids and not command.name:
        return (yield from definitions.undo_change(Control.UNDO, agenda, world))
    if command.name:
        index = NameIndex({str(each.id): [each.description] for each in world.routines})
        fitting = [each for each in index.match(command.name) if each.score >= SETTINGS.sure_name]
        if len(fitting) > 1 and fitting[0].score == fitting[1].score:
            return (yield from list_routines(Control.LIST_ROUTINES, agenda, world))
        ids = tuple(int(each.key) for each in fitting[:1])
    if not ids:
        yield Utter("utter_nothing_to_forget", {"routine": command.name} if command.name else {})
        return agenda if command.name else _wiped_but_for(agenda.steps, agenda)
    if routine := next((each for each in world.routines if each.id in ids), None):
        return (yield from definitions.delete(routine, agenda, world))
    yield Utter("utter_forgetting")
    if not (yield Erase(ids)):
        yield Utter("utter_memory_failed")
        return replace(agenda, failed=True)
    agenda = _wiped_but_for(agenda.steps[:-1], agenda)
    if isinstance(top, Finished) and top.undo:
        # "Forget that" may have meant the deed, so it can still be undone, but not repeated.
        yield Utter("utter_still_stands")
        return agenda.with_top(
            replace(top, request=replace(top.request, values={}, said="", words=""))
        )
    return agenda


def _wiped_but_for(steps: tuple[Step, ...], agenda: Agenda) -> Agenda:
    shown = [it for it in standing(replace(agenda, steps=steps)) if it.step]
    return replace(agenda.wiped(), steps=steps, shown=tuple(shown))


def list_routines(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    names = listed([each.description for each in world.routines])
    yield Utter("utter_routines", {"routines": names} if names else {})
    return agenda


def explain(command: Why, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Gives the reason that was noted when the app was picked."""
    latest = next(reversed(list(agenda.choices)), None)
    request = agenda.top.agreed if isinstance(agenda.top, Suggesting) else agenda.request
    if request and not command.package and any(request.guessed.values()):
        yield from filter(None, request.guessed.values())
        if not (request.app and request.app.reason not in ("default", "only", "named")):
            yield from [agenda.top.prompt] if isinstance(agenda.top, Question) else []
            return agenda
    package = command.package or latest
    if package not in agenda.choices:
        yield Utter("utter_why_not_picked", {"app": world.app_name(package)} if package else {})
        package = latest
    if package:
        yield Utter(f"utter_why_{agenda.choices[package]}", {"app": world.app_name(package)})
    if isinstance(agenda.top, Question):
        yield agenda.top.prompt
    return agenda
