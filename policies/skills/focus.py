"""Context across apps: the person, place, time or photo of one step fills the next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...nlu.cues import refers_to
from ...nlu.moment import Moment
from ..agenda import Agenda, Request
from ..world import Addressee, Parameter, Skill, World

GOAL = Skill(
    "goal", (Parameter("contact", "person"), Parameter("place", "text"), Parameter("time", "time"))
)
"""What a goal such as "dinner with Alex on Friday" may mention."""

_SEARCHES = frozenset({"find_place", "search"})


def focused(focus: Mapping[str, Any], request: Request, world: World) -> dict[str, Any]:
    """The focus after a request. A plan's generic values never enter it."""
    mentioned = {
        topic: value.name if isinstance(value, Addressee) else value
        for each in world.skills[request.skill].parameters
        if (topic := _topic(each))
        and (value := request.arguments.get(each.name))
        and each.name not in request.defaults
    }
    return {**focus, **mentioned}


def with_context(request: Request, agenda: Agenda, world: World) -> Request:
    """Fills what the request leaves open from the focus, then from its plan's defaults."""
    from_goal = request.in_plan and agenda.run is not None and agenda.run.source == "plan"
    filled: dict[str, Any] = {}
    for each in world.skills[request.skill].parameters:
        topic = _topic(each)
        needed = request.in_plan and (each.required or topic == "photo")
        carried = agenda.focus.get(topic)
        if not (from_goal or needed or refers_to(topic, request.said)):
            carried = None
        if each.name == "query" and from_goal and request.skill in _SEARCHES:
            carried = agenda.focus.get("place")
        value = _merged(each, request, carried)
        if value is not None and each.name not in request.arguments:
            filled[each.name] = value
    generic = {name: value for name, value in request.defaults.items() if name in filled}
    if "time" in agenda.focus:
        generic.pop("time", None)
    return replace(request.given(filled), defaults=generic)


def _merged(parameter: Parameter, request: Request, carried: Any) -> Any:
    default = request.defaults.get(parameter.name)
    if parameter.kind == "time":
        # A generic hour may complete the user's day, but an alarm is never set on it alone.
        if isinstance(carried, Moment) and not carried.has_time:
            return (default or Moment(part="morning")).corrected_by(carried)
        return carried
    if carried and default and request.skill in _SEARCHES:
        return f"{default} {carried}"
    return carried or default


def _topic(parameter: Parameter) -> str:
    if parameter.is_person:
        return "contact"
    if parameter.kind in ("time", "photo"):
        return parameter.kind
    return "place" if parameter.name == "place" else ""
