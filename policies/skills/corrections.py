"""Carries out a correction of what just ran, of a plan under way, or of a plan on offer."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.parse import Parse
from ..agenda import Agenda, Offer, Request
from ..effects import Flow, Utter
from ..world import World
from .amendments import amended
from .apps import named_app, with_app
from .goals import offer
from .plans import OPEN_APP, carry_out, cue
from .requests import ask


def correct(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """A correction that answers no question: of a step to come, or of what just ran."""
    run = agenda.running
    package = named_app(parse, world)
    if run and package:
        to_come = [(each.app.package if each.app else "", each.skill) for each in run.requests]
        index = _step_for(package, to_come, run.position, world)
        if index is not None:
            requests = list(run.requests)
            requests[index] = with_app(requests[index], package)
            yield Utter("utter_plan_changed", {"app": world.app_name(package)})
            return (
                yield from cue(replace(agenda, run=replace(run, requests=tuple(requests))), world)
            )
    request = agenda.last and amended(agenda.last, parse, world)
    if request:
        again = replace(request, in_plan=False, replaces=agenda.last)
        return (yield from carry_out(again, agenda, world))
    if package and parse.intent.name == "use_app" and OPEN_APP in world.skills:
        return (
            yield from carry_out(with_app(Request(OPEN_APP, parse.text), package), agenda, world)
        )
    yield Utter("utter_nothing_to_correct")
    return agenda


def change_offer(question: Offer, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    plan, package = question.plans[0], named_app(parse, world)
    if package is None:
        goal = _updated(question.goal, parse)
        return (yield from offer(question.plans, goal, agenda, world))
    index = _step_for(package, [(step.app, step.action) for step in plan.steps], 0, world)
    if index is None:
        yield Utter("utter_app_fits_no_step", {"app": world.app_name(package)})
        return (yield from ask(question, agenda))
    steps = list(plan.steps)
    steps[index] = replace(steps[index], app=package, instead_of=steps[index].app)
    plans = (replace(plan, steps=tuple(steps)), *question.plans[1:])
    return (yield from offer(plans, question.goal, agenda, world))


def drop_from_offer(question: Offer, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """The offer without the app that is named, else without its first step."""
    plan, package = question.plans[0], named_app(parse, world)
    steps = tuple(step for step in plan.steps if step.app != package) if package else plan.steps[1:]
    if not steps:
        yield Utter("utter_cancelled")
        return replace(agenda, question=None)
    plans = (replace(plan, steps=steps), *question.plans[1:])
    return (yield from offer(plans, question.goal, agenda, world))


def _updated(goal: Parse, change: Parse) -> Parse:
    """The later mention of a person or a day comes first, so it is the one that is read."""
    opening = f"{change.text}. "
    moved = (
        replace(each, start=each.start + len(opening), end=each.end + len(opening))
        for each in goal.entities
    )
    return replace(goal, text=opening + goal.text, entities=(*change.entities, *moved))


def _step_for(
    package: str, steps: Sequence[tuple[str, str]], start: int, world: World
) -> int | None:
    """The step, given as app and skill, that the app could take over; one of its own kind first."""
    apps = world.context.apps
    fitting = [
        (app not in apps or apps[app].kind != apps[package].kind, index)
        for index, (app, skill) in enumerate(steps)
        if index >= start
        and app
        and (skill in apps[package].does or (app in apps and apps[app].kind == apps[package].kind))
    ]
    return min(fitting)[1] if fitting else None
