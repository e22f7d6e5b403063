"""The responses that ask about a request, and the values that they read back."""

from collections.abc import Mapping
from datetime import date, datetime, time
from typing import Any

from ...nlu.moment import Moment
from ..agenda import Missing, Request
from ..effects import Utter
from ..speaking import listed, repeating, spoken, utter
from ..world import Parameter, Skill, World


def about(response: str, request: Request, world: World, **more: Any) -> Utter:
    """A response whose placeholders are the request's parameters."""
    return utter(response, spoken_arguments(request, world) | more, world.now)


def spoken_arguments(request: Request, world: World) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for parameter in world.skills[request.skill].parameters:
        value = request.arguments.get(parameter.name)
        if isinstance(value, Moment):
            value = _when(value, world.skills[request.skill], world)
        elif parameter.kind == "weekdays" and value:
            value = repeating(value)
        elif parameter.kind == "app" and request.app:
            value = world.app_name(request.app.package)
        if value is not None:
            values[parameter.name] = spoken(value, world.now)
    return values


def ask_for(
    parameter: Parameter, request: Request, world: World, complaint: Utter | None = None
) -> Missing:
    prompt = about(f"utter_ask_{request.skill}_{parameter.name}", request, world)
    if parameter.kind != "time":  # A day that still lacks its hour is kept.
        request = request.without(parameter.name)
    return Missing(prompt, request, parameter, complaint=complaint)


def ask_which(parameter: Parameter, request: Request, options: Mapping[str, str]) -> Missing:
    """`options` has the name to say for each contact or package."""
    response = "utter_ask_which" if len(options) > 1 else "utter_ask_only"
    prompt = Utter(response, {"options": listed(list(options.values()), "or")})
    return Missing(prompt, request, parameter, tuple(options))


def _when(moment: Moment, skill: Skill, world: World) -> datetime | date | time:
    when = moment.resolve(world.now)
    if moment.weekdays and skill.repeats:
        return when.time()
    return when if moment.has_time else when.date()
