"""Runs a routine and takes the run back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...nlu.commands.reading import (
    Control,
    Goal,
    Reading,
    Reuse,
    RunRoutine,
    Start,
)
from ...nlu.commands.routines.taught import stored_mark
from ...nlu.habits.noticing import WORDING
from ...nlu.tasks import Step, Task
from ...nlu.tokens import plain
from ..effects import Flow, Remember, Utter
from ..request import Request, proposed
from ..world import World
from .moves import as_request
from .runs import begin, take_step
from .stack import Agenda, Frame, Question, Run, Waiting
from .steps import stand_in, varied, wording_of


@dataclass(frozen=True)
class WholeRun(Frame):
    """A routine's run, as one thing to undo or do again."""

    run: Run


def run_routine(
    routine: Task, agenda: Agenda, world: World, steps: Sequence[Reuse | Start] | None = None
) -> Flow[Agenda]:
    """Carries it out, as far as a question. `steps` stand in for its own, for this run."""
    steps = [Reuse(it) for it in routine.steps] if steps is None else steps
    requests = []
    for each in _requests(steps, world):
        if isinstance(each, Utter):
            yield each
        else:
            requests.append(replace(each, was_due=bool(world.due)))
    if not requests:
        yield Utter("utter_routine_empty", {"routine": routine.description})
        return replace(agenda.with_top(None), failed=True)
    # It may be one step of a plan under way.
    beneath = [it for it in [agenda.running] if it and it.source == "plan"]
    focus = agenda.focus if beneath else {"photo": agenda.focus.get("photo")}
    frames = (*beneath, Run(tuple(requests), "routine", routine.description))
    return (yield from take_step(replace(agenda, frames=frames, focus=focus, remembered=()), world))


def run(command: RunRoutine, agenda: Agenda, world: World) -> Flow[Agenda]:
    return run_routine(command.routine, agenda, world, command.steps)


def run_offered(goal: Goal, agenda: Agenda, world: World) -> Flow[Agenda]:
    """With the person, place or time that the goal mentions in place of its own."""
    plan = goal.plans[0]
    assert plan.routine
    lost = (it for it in plan.routine.steps if _lacks_app(it, world) and not stand_in(it, world))
    values = _variations(goal, plan.routine)
    steps = [Reuse(it, _details(it, values, world)) for it in (*plan.steps, *lost)]
    known = agreed_wording(goal, world)
    wording_id = known.id if known else None
    is_varied = values or any(it.order is not None or it.apps for it in goal.revisions)
    if world.habits and not (known or is_varied):
        name = Step("", "routine", plan.routine.description)
        wording_id = yield Remember(Task(goal.said, (name,), WORDING, at=world.now))
    agenda = yield from run_routine(plan.routine, agenda, world, steps)
    return replace(agenda, remembered=(*agenda.remembered, wording_id)) if wording_id else agenda


def agreed_wording(goal: Goal, world: World) -> Task | None:
    """After one yes, the same words need no offer. "Forget that" takes the yes back."""
    routine = goal.plans[0].routine
    return world.habits.agreed(goal.said, routine) if routine and world.habits else None


def _variations(goal: Goal, routine: Task) -> dict[str, Any]:
    """The "home" of "home time" only echoes the name "going home"."""
    name = set(plain(routine.description).split())
    return {
        topic: value
        for topic, value in goal.values.items()
        if not (isinstance(value, str) and set(plain(value).split()) <= name)
    }


def _details(step: Step, values: Mapping[str, Any], world: World) -> dict[str, Any]:
    action = world.actions.get(step.action)
    slots = action.parameters if action else ()
    return {it.name: values[it.topic] for it in slots if it.topic in values and it.required} | {
        it.name: values[it.topic]
        for it in slots
        if it.topic in values and it.name in step.arguments
    }


def _requests(steps: Sequence[Reuse | Start], world: World) -> Iterator[Request | Utter]:
    """Each step's request, and a word about any that can't be done as it was taught."""
    for each in steps:
        if isinstance(each, Start):
            yield replace(as_request(each, world), in_plan=True)
            continue
        step = each.step
        if not step.app and step.action not in world.actions:
            yield Utter("utter_step_gone", {"steps": wording_of([step], world)})
        elif not _lacks_app(step, world):
            is_lost = stored_mark(step).get("package") in _missing(steps, world)
            yield from [] if is_lost else [varied(each, world)]
        elif not _is_worked(step.app, steps) and (other := stand_in(step, world)):
            names = {"app": world.app_name(step.app), "other": world.app_name(other)}
            yield Utter("utter_step_moved", names)
            yield varied(replace(each, step=replace(step, app=other)), world)
        else:
            yield Utter("utter_step_lacks_app", {"app": world.app_name(step.app)})


def _missing(steps: Sequence[Reuse | Start], world: World) -> set[str]:
    return {it.step.app for it in steps if isinstance(it, Reuse) and _lacks_app(it.step, world)}


def _is_worked(package: str, steps: Sequence[Reuse | Start]) -> bool:
    """Steps on one app's screen fit no other's."""
    marks = (stored_mark(it.step) for it in steps if isinstance(it, Reuse))
    return any(it.get("package") == package for it in marks)


def _lacks_app(step: Step, world: World) -> bool:
    """An unplugged phone lists no apps, and the step itself will say so."""
    if not step.app or step.app in world.context.apps:
        return False
    obstacle = world.advise(step.action, {}) if step.action in world.actions else None
    return not (obstacle and obstacle.kind == "refuse")


def as_a_whole(reading: Reading, agenda: Agenda) -> Agenda:
    """Just after a routine, "undo that" and "again" are about all of it."""
    last, top, request = agenda.find(Run), agenda.top, agenda.request
    if not (last and last.source == "routine") or (request and request.undoing):
        return agenda
    command = reading.commands[0] if reading.commands else None
    is_busy = isinstance(top, Question | Waiting) or not last.is_over
    if command is Control.UNDO and (last.is_over or not request or request.in_plan):
        frames = tuple(it for it in agenda.frames if it is not last)
        return replace(agenda, frames=frames).with_top(WholeRun(last))
    is_about_it = command in (Control.CANCEL, Control.AGAIN, Control.CONFIRM) or (
        command is None and reading.in_passing
    )
    return agenda.with_top(WholeRun(last)) if is_about_it and not is_busy else agenda


def undo_run(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Takes back what can be, stops what plays, and names the rest."""
    last = agenda.on(WholeRun).run
    stoppers = {
        stopper: replace(proposed(stopper, it.arguments(world), world), undoing=True)
        for it in last.lasting
        if (stopper := world.actions[it.action].stop or "") in world.actions
    }
    undo = (*stoppers.values(), *last.undo)
    stays = [it for it in last.lasting if not _is_fleeting(it, world)]
    if stays:
        yield Utter("utter_steps_stand", {"steps": wording_of(stays, world)})
    if not undo:
        yield from [Utter("utter_nothing_to_undo")] * (not stays)
        return agenda.with_top(None)
    steps = agenda.steps[: len(agenda.steps) - len(last.done)]
    return (yield from begin(undo, replace(agenda, steps=steps), world))


def _is_fleeting(request: Request, world: World) -> bool:
    """It only played or showed something."""
    action = world.actions[request.action]
    return bool(action.stop or {"opens", "looks_up", "shows"} & {*action.roles})


def run_again(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    routine = last_run(agenda, world)
    if routine is None:
        yield Utter("utter_nothing_to_retry")
        return agenda
    return (yield from run_routine(routine, agenda, world))


def last_run(agenda: Agenda, world: World) -> Task | None:
    """The routine that is under way, or has just ended."""
    last = agenda.top.run if isinstance(agenda.top, WholeRun) else agenda.find(Run)
    name = last.description if last and last.source == "routine" else None
    return next((it for it in world.routines if it.description == name), None)
