"""Answers a goal with "Would you like to...?", and puts the offer again as the user changes it."""

from dataclasses import replace

from ...nlu.commands.expectation import only_tells
from ...nlu.commands.reading import Control, Goal, Revision
from ...nlu.english.speaking import deed, in_turn, listed
from ...nlu.moment import Moment
from ...nlu.plans.corpus import goal_of
from ...nlu.tasks import Plan, Step
from ..effects import Flow, Utter
from ..request import AppChoice, Request, utter
from ..world import World
from .occasions import addresses, has_role, wants_time, when_it_is
from .requests import ask
from .revisions import PLANNED_APP, objections, revised
from .routines import agreed_wording, run_offered
from .runs import step_name, take_step
from .stack import Agenda, Occasion, Offering, Run
from .steps import as_step, from_step, stored_values, wording_of


def offer(goal: Goal, agenda: Agenda, world: World) -> Flow[Agenda]:
    if not goal.plans:
        yield Utter("utter_unknown_goal")
        return agenda
    if agreed_wording(goal, world) and not isinstance(agenda.top, Offering):
        return (yield from run_offered(goal, agenda, world))
    run = _drafted(goal, world)
    for revision in goal.revisions:
        run = revised(run, revision, world)
    if run.source == "plan":
        run = replace(run, requests=tuple(it for it in run.requests if _is_possible(it, world)))
    yield from _lateness(run, world)
    return (yield from _put(goal, run, agenda, world))


def accept(command: Control | Revision, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Offering)
    goal, run = question.goal, question.run
    if run.source == "routine":
        if any(it.order is not None or it.apps for it in goal.revisions):
            steps = tuple(as_step(it, None, world, wording=True) for it in run.requests)
            goal = replace(goal, plans=(replace(goal.plans[0], steps=steps),))
        return (yield from run_offered(goal, agenda, world))
    if not run.requests:
        yield Utter("utter_no_plan")
        return agenda.with_top(None)
    agenda = replace(agenda, frames=(run,), focus={"photo": agenda.focus.get("photo")})
    return (yield from take_step(agenda, world))


def offer_another(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    goal = agenda.on(Offering).goal
    if len(goal.plans) > 1:
        # Who, where and when still hold, but the steps that were dropped were another plan's.
        kept = tuple(Revision(it.details) for it in goal.revisions)
        goal = replace(goal, plans=goal.plans[1:], names=goal.names[1:], revisions=kept)
        return (yield from offer(goal, agenda, world))
    yield Utter("utter_cancelled" if goal.plans[0].routine else "utter_no_other_plan")
    return agenda.with_top(None)


def revise(command: Revision, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Offering)
    if any(it.asks_for == "steps" for it in command.details):
        deeds = in_turn([_deed(it, world) for it in question.run.requests])
        yield Utter("utter_plan_steps", {"deeds": deeds})
    faults = list(objections(question.run, command, world))
    yield from faults
    run = revised(question.run, command, world)
    if not run.requests:
        yield Utter("utter_cancelled")
        return agenda.with_top(None)
    goal = replace(question.goal, revisions=(*question.goal.revisions, command))
    if any(it.time for it in command.details):
        faults += (late := _lateness(run, world))
        yield from late
    if not command.accepts or faults:
        is_moved = run.occasion.title and run.occasion.time != question.run.occasion.time
        if is_moved and (when := when_it_is(run.occasion, world)):
            yield Utter("utter_plan_moved", {"when": when})
        return (yield from _put(goal, run, agenda, world))
    return (
        yield from accept(command, agenda.with_top(replace(question, goal=goal, run=run)), world)
    )


def skip_first(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    others = range(1, len(agenda.on(Offering).run.requests))
    return revise(Revision(order=tuple(others)), agenda, world)


def _put(goal: Goal, run: Run, agenda: Agenda, world: World) -> Flow[Agenda]:
    apps = dict.fromkeys(step_name(each, world) for each in run.requests if each.app)
    deeds = [_deed(it, world) for it in run.requests if _is_unseen(it, run)]
    values = {"goal": goal.names[0], "apps": in_turn([*apps]), "deeds": listed(deeds)}
    choices = {each.app.package: each.app.reason for each in run.requests if each.app}
    question = Offering(utter("utter_offer_plan", values, world), goal, run)
    return ask(question, replace(agenda, choices={**agenda.choices, **choices}))


def _deed(step: Request, world: World) -> str:
    """With its values, unless the occasion is yet to give them."""
    action = world.actions[step.action]
    if addresses(step, world) or (wants_time(step, world) and not only_tells(action)):
        return deed(step.action)
    whole = step.given({k: v for k, v in step.defaults.items() if k not in step.values}, world)
    return world.words(wording_of([whole.with_app(None, world)], world)[0])


def _is_unseen(step: Request, run: Run) -> bool:
    """Naming the apps doesn't show it: it has none, or was added in one that is there already."""
    others = [it.app.package for it in run.requests if it.app and it is not step]
    is_added = step.app and PLANNED_APP not in step.defaults and step.app.package in others
    return run.source == "plan" and bool(is_added or not step.app)


def _drafted(goal: Goal, world: World) -> Run:
    plan = goal.plans[0]
    if plan.routine:
        return Run(tuple(from_step(step, world) for step in plan.steps), "routine", goal.said)
    requests = tuple(_request(step, world) for step in plan.steps)
    return Run(requests, "plan", goal.said, occasion=_occasion(plan, world))


def _occasion(plan: Plan, world: World) -> Occasion:
    """What its event is called and when such events are, even if the calendar is then skipped."""
    stock = (step for task in plan.support if goal_of(task) for step in task.steps)
    for step in (it for it in (*plan.steps, *stock) if it.action in world.actions):
        request, action = _request(step, world), world.actions[step.action]
        title, time, day = (action.takes(it) for it in ("text", "time", "all_day"))
        if has_role(request, "adds_events", world) and title and time:
            is_all_day = day and step.arguments.get(day.name)
            usual = Moment(all_day=True) if is_all_day else request.defaults.get(time.name)
            return Occasion(request.defaults.get(title.name, ""), usual)
    return Occasion()


def _lateness(run: Run, world: World) -> list[Utter]:
    """For "start a workout at six", whose steps have no time of their own."""
    time = run.occasion.time
    is_later = time and not time.doubt and (time.clock or time.day not in (None, world.now.date()))
    is_used = any(
        wants_time(it, world) and not has_role(it, "looks_up", world) for it in run.requests
    )
    if not (time and is_later) or is_used or run.occasion.title:
        return []
    when = time.resolve(world.now)
    return [utter("utter_plan_is_for_now", {"when": when if time.clock else when.date()}, world)]


def _is_possible(step: Request, world: World) -> bool:
    """False for a step such as airplane mode, on a laptop."""
    if step.app or has_role(step, "opens", world):
        return bool(step.app)
    obstacle = world.advise(step.action, {})
    return obstacle is None or obstacle.kind != "refuse"


def _request(step: Step, world: World) -> Request:
    action = world.actions.get(step.action) or world.with_role("opens")
    assert action
    defaults = stored_values(step, action.parameters)
    if step.app:
        defaults[PLANNED_APP] = AppChoice(step.app, "plan")
    request = Request(action.name, said=step.said, in_plan=True, defaults=defaults)
    return request.with_app(defaults.get(PLANNED_APP), world)
