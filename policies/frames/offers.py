"""Answers a goal with "Would you like to...?", and changes the plan on offer or under way."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.commands.reading import Control, DropApp, Goal, Set, UseApp
from ...nlu.commands.taught import stored_mark
from ...nlu.english.speaking import in_turn
from ...nlu.tasks import Step
from ..effects import Flow, Utter
from ..kinds.apps import can_do
from ..request import AppChoice, Request, utter
from ..world import World
from .requests import ask
from .routines import run_offered
from .runs import cue, step_name, take_step
from .stack import Agenda, Offering, Run
from .steps import from_step, stored_values

_HABITS = ("corrected", "habit")


def offer(goal: Goal, agenda: Agenda, world: World) -> Flow[Agenda]:
    if not goal.plans:
        yield Utter("utter_unknown_goal")
        return agenda
    plan = goal.plans[0]
    steps = [step for step in plan.steps if plan.routine or _is_possible(step, world)]
    requests = [_request(step, goal, world) for step in steps]
    apps = (each.app.package if each.app else "" for each in requests)
    goal = _with_steps(goal, [replace(it, app=app) for it, app in zip(steps, apps, strict=True)])
    names = dict.fromkeys(step_name(each, world) for each in requests if each.app)
    prompt = utter("utter_offer_plan", {"goal": goal.names[0], "apps": in_turn([*names])}, world)
    choices = {each.app.package: each.app.reason for each in requests if each.app}
    return (
        yield from ask(
            Offering(prompt, goal), replace(agenda, choices={**agenda.choices, **choices})
        )
    )


def accept(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    goal = agenda.on(Offering).goal
    plan = goal.plans[0]
    if plan.routine:
        return (yield from run_offered(goal, agenda, world))
    requests = tuple(_request(step, goal, world) for step in plan.steps)
    if not requests:
        yield Utter("utter_no_plan")
        return agenda.with_top(None)
    run = Run(requests, "routine" if plan.routine else "plan", goal.said)
    focus = {"photo": agenda.focus.get("photo")} | ({} if plan.routine else dict(goal.values))
    # A task that was taught on the screen may be one step of the plan under way.
    beneath = (
        [agenda.running] if agenda.running and any(stored_mark(it) for it in plan.steps) else []
    )
    focus = {**agenda.focus} if beneath else focus
    return (yield from take_step(replace(agenda, frames=(*beneath, run), focus=focus), world))


def offer_another(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    goal = agenda.on(Offering).goal
    if len(goal.plans) > 1:
        return (
            yield from offer(
                replace(goal, plans=goal.plans[1:], names=goal.names[1:]), agenda, world
            )
        )
    yield Utter("utter_cancelled" if goal.plans[0].routine else "utter_no_other_plan")
    return agenda.with_top(None)


def add_details(command: Set, agenda: Agenda, world: World) -> Flow[Agenda]:
    goal = agenda.on(Offering).goal
    return offer(replace(goal, values={**goal.values, **command.values}), agenda, world)


def use_in_offer(command: UseApp, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Offering)
    steps = list(question.goal.plans[0].steps)
    place = _step_for(command.package, [(step.app, step.action) for step in steps], 0, world)
    if place is None:
        yield Utter("utter_app_fits_no_step", {"app": world.app_name(command.package)})
        return (yield from ask(question, agenda))
    steps[place] = replace(steps[place], app=command.package, instead_of=steps[place].app)
    return (yield from offer(_with_steps(question.goal, steps), agenda, world))


def drop_from_offer(command: DropApp | Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """The offer without the app that is named, else without its first step."""
    goal = agenda.on(Offering).goal
    steps = goal.plans[0].steps
    kept = (
        [it for it in steps if it.app != command.package]
        if isinstance(command, DropApp)
        else steps[1:]
    )
    if not kept:
        yield Utter("utter_cancelled")
        return agenda.with_top(None)
    return (yield from offer(_with_steps(goal, kept), agenda, world))


def use_in_run(command: UseApp, agenda: Agenda, world: World) -> Flow[Agenda]:
    run, name = agenda.running or agenda.on(Run), {"app": world.app_name(command.package)}
    to_come = [(each.app.package if each.app else "", each.action) for each in run.requests]
    place = _step_for(command.package, to_come, run.position, world)
    if place is None:
        yield Utter("utter_app_fits_no_step", name)
        return (yield from cue(agenda, world))
    requests, choice = list(run.requests), AppChoice(command.package, "chosen", to_come[place][0])
    requests[place] = requests[place].with_app(choice, world)
    yield Utter("utter_plan_changed", name)
    return (yield from cue(agenda.with_run(requests=tuple(requests)), world))


def _with_steps(goal: Goal, steps: Sequence[Step]) -> Goal:
    return replace(goal, plans=(replace(goal.plans[0], steps=tuple(steps)), *goal.plans[1:]))


def _is_possible(step: Step, world: World) -> bool:
    """False for a step such as airplane mode, on a laptop."""
    if step.app or step.action not in world.actions:
        return bool(step.app)
    obstacle = world.advise(step.action, {})
    return obstacle is None or obstacle.kind != "refuse"


def _request(step: Step, goal: Goal, world: World) -> Request:
    if goal.plans[0].routine:
        return from_step(step, world)
    action = world.actions.get(step.action) or world.with_role("opens")
    assert action
    stored = stored_values(step, action.parameters)
    request = Request(action.name, said=step.said, in_plan=True)
    choice = None
    if step.instead_of:
        choice = AppChoice(step.app, "chosen", step.instead_of)
    elif step.app:
        choice = _taught_app(step, action.name, goal, world) or AppChoice(step.app, "plan")
    return replace(request, defaults=stored).with_app(choice, world)


def _taught_app(step: Step, action: str, goal: Goal, world: World) -> AppChoice | None:
    """What the user has taught outranks what the neighbours used.

    The app that they send someone photos with is also the one to write to them with.
    """
    actions, apps = world.actions, world.context.apps
    people = world.context.contacts.match(getattr(goal.values.get("contact"), "words", ""))
    served = apps[step.app].does if step.app in apps and actions[action].takes("person") else ()
    akin = sorted(each for each in served if each in actions and actions[each].takes("person"))
    for name in dict.fromkeys([action, *akin]):
        for best in world.rank_apps(step.said, name, people[0].key if people else "")[:1]:
            if best.reason in _HABITS and can_do(best.package, action, world):
                return AppChoice(best.package, best.reason)
    return None


def _step_for(
    package: str, steps: Sequence[tuple[str, str]], start: int, world: World
) -> int | None:
    """The step, given as app and action, that the app could take over; one of its kind first."""
    apps = world.context.apps
    fitting = [
        (app not in apps or apps[app].kind != apps[package].kind, place)
        for place, (app, action) in enumerate(steps)
        if place >= start
        and app
        and (action in apps[package].does or (app in apps and apps[app].kind == apps[package].kind))
    ]
    return min(fitting)[1] if fitting else None
