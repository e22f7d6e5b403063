"""Gets a request ready to run: looks up its arguments, and words its read-back."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from ...nlu.english.times import find_moments
from ...nlu.moment import Moment
from ..agenda import Missing, ReadBack, Request
from ..world import Addressee, Caveat, Parameter, World
from .apps import choose_app
from .people import find_person
from .wording import about, ask_for


def filled_in(request: Request, world: World) -> Request | Missing:
    """The request with every argument looked up, or the first question that this raises."""
    for parameter in world.skills[request.skill].parameters:
        result = _fill(parameter, request, world)
        if isinstance(result, Missing):
            return result
        request = result
    return request


def _fill(parameter: Parameter, request: Request, world: World) -> Request | Missing:
    value = request.arguments.get(parameter.name)
    if parameter.kind == "app":
        return choose_app(parameter, request, world)
    if parameter.is_person and value is not None:
        return find_person(parameter, request, world)
    if isinstance(value, Moment):
        request = request.given({parameter.name: _suited(value, request, world)})
    lacking = value is None or (isinstance(value, Moment) and not value.has_time)
    return ask_for(parameter, request, world) if lacking and parameter.required else request


def _suited(moment: Moment, request: Request, world: World) -> Moment:
    """When is dinner? "At 8" is in the evening, as it would be had both been said together."""
    if moment.clock is None or moment.half_known or moment.part or "title" not in request.arguments:
        return moment
    together = f"{request.arguments['title']} at {moment.clock.hour}"
    hints = find_moments(together, world.now)
    return replace(moment, part=hints[-1].value.part) if hints else moment


def action_arguments(request: Request, world: World) -> dict[str, Any]:
    arguments = {}
    for parameter in world.skills[request.skill].parameters:
        value = request.arguments.get(parameter.name)
        if isinstance(value, Moment):
            value = value.resolve(world.now)
        elif isinstance(value, Addressee):
            value = value.name if parameter.kind == "person" else vars(value)
        elif parameter.kind == "app" and request.app:
            value = request.app.package
        if value is not None:
            arguments[parameter.name] = value
    return arguments


def read_back_for(request: Request, caveat: Caveat | None, world: World) -> ReadBack | None:
    if once := _just_once(request, world):
        return ReadBack(about("utter_offer_once", once, world), once)
    if caveat is None:
        prompt = about(f"utter_confirm_{request.skill}", request, world)
        return ReadBack(prompt, request) if world.skills[request.skill].confirm else None
    if caveat.kind == "go":
        return None
    prompt = about(str(caveat.say), request, world, **caveat.values)
    if caveat.kind == "offer":
        arguments = {name: _as_heard(value) for name, value in caveat.arguments.items()}
        request = Request(str(caveat.action), request.said, arguments, in_plan=request.in_plan)
        filled = filled_in(request, world)
        request = filled.request if isinstance(filled, Missing) else filled
    return ReadBack(prompt, request)


def pinned(request: Request, world: World) -> Request:
    """A minute later, "in 20 minutes" must still mean the alarm that was set."""
    return request.given(
        {
            name: _as_heard(value.resolve(world.now))
            for name, value in request.arguments.items()
            if isinstance(value, Moment) and value.offset is not None
        }
    )


def _just_once(request: Request, world: World) -> Request | None:
    """The next time alone, when "every Monday" is asked of a skill that can't repeat."""
    skill = world.skills[request.skill]
    times = {
        name: _as_heard(value.resolve(world.now))
        for name, value in request.arguments.items()
        if isinstance(value, Moment) and value.weekdays
    }
    fits = times and not (skill.repeats or skill.reads_only or skill.confirm)
    return request.given(times) if fits else None


def _as_heard(value: Any) -> Any:
    is_time = isinstance(value, datetime)
    return Moment(value.date(), value.time(), half_known=True) if is_time else value
