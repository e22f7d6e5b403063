"""The app that the conversation is about, and steps on its screen as parts of a routine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...actions.api.result import Call, Outcome
from ...nlu.commands.routines.taught import MARK, stored_mark
from ...nlu.english.speaking import request_name
from ...nlu.tasks import Step
from ..request import AppChoice, Request, proposed
from ..world import World
from .stack import Agenda
from .steps import as_step

APP, WATCHED = "app", "watched"
"""In the focus: the package, and whether Helpr is watching the user's finger."""


def is_on_screen(action: str, world: World) -> bool:
    return action in world.actions and "on_screen" in world.actions[action].roles


def about_app(agenda: Agenda, request: Request, outcome: Outcome, world: World) -> Agenda:
    """Opening, searching or touching an app makes it the subject. Using another ends that."""
    roles = set(world.actions[request.action].roles)
    package = outcome.app or (request.app and request.app.package)
    if APP in outcome.produced or not (package or outcome.listed):
        return agenda
    hands = world.with_role("on_screen")
    if hands is None or world.advise(hands.name, {}):
        return agenda  # This device has no screen that Helpr can work.
    is_about_it = roles & {"opens", "looks_up", "on_screen"} and not outcome.listed
    return replace(agenda, focus={**agenda.focus, APP: package if is_about_it else None})


def in_that_app(request: Request, agenda: Agenda, world: World) -> Request:
    package = agenda.focus.get(APP) if APP in request.refers else None
    return request.with_app(AppChoice(package), world) if package else request


def taught_steps(calls: Sequence[Call], world: World) -> tuple[Step, ...]:
    """They name no app, as they say nothing about which apps the user likes."""

    def step(call: Call) -> Step:
        mark = call.arguments[MARK]
        said = f"{request_name(call.action)} {mark.label * (not mark.text)}".strip()
        return as_step(replace(proposed(call.action, call.arguments, world), said=said), "", world)

    return tuple(map(step, calls))


def as_routine(steps: Sequence[Step], world: World) -> Iterator[Step]:
    """Each stretch of steps on a screen starts by opening its app, unless a step before it did."""
    opener, before = world.with_role("opens"), Step()
    for step in steps:
        package = stored_mark(step).get("package")
        if package and opener and not stored_mark(before):
            if before.app != package and package in world.context.apps:
                yield (before := Step(package, opener.name))
            opening = before.action == opener.name and before.app == package
            step = replace(step, arguments={MARK: {**stored_mark(step), "opening": opening}})
        yield step
        before = step if step.app or stored_mark(step) else before


def follows_at_once(requests: Sequence[Request], world: World) -> bool:
    """Steps on a screen don't wait for "next", nor does a "go back" among them."""
    for request in requests:
        if request.app or is_on_screen(request.action, world):
            return is_on_screen(request.action, world)
    return False
