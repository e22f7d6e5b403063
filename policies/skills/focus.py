"""Context across apps: the person, place, time or photo of one step fills the next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...nlu.english.cues import located, refers_to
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
    filled = {
        each.name: value
        for each in world.skills[request.skill].parameters
        if each.name not in request.arguments
        and (value := _merged(each, request, _carried(each, request, agenda))) is not None
    }
    generic = {name: value for name, value in request.defaults.items() if name in filled}
    if "time" in agenda.focus:
        generic.pop("time", None)
    return replace(request.given(filled), defaults=generic)


def _carried(parameter: Parameter, request: Request, agenda: Agenda) -> Any:
    """A goal's steps take all of the focus; others what they need, or point at with a pronoun."""
    topic = _topic(parameter)
    if request.in_plan and agenda.run and agenda.run.source == "plan":
        is_search = parameter.name == "query" and request.skill in _SEARCHES
        return agenda.focus.get("place" if is_search else topic)
    needed = request.in_plan and (parameter.required or topic == "photo")
    return agenda.focus.get(topic) if needed or refers_to(topic, request.said) else None


def _merged(parameter: Parameter, request: Request, carried: Any) -> Any:
    default = request.defaults.get(parameter.name)
    if parameter.kind == "time":
        # A generic hour may complete the user's day, but an alarm is never set on it alone.
        if default and isinstance(carried, Moment) and not carried.has_time:
            return default.corrected_by(carried)
        return carried
    if carried and default and request.skill in _SEARCHES:
        return located(default, carried)
    return carried or default


def _topic(parameter: Parameter) -> str:
    if parameter.is_person:
        return "contact"
    if parameter.kind in ("time", "photo"):
        return parameter.kind
    return "place" if parameter.name == "place" else ""
