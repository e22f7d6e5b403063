"""What is kept of a request, and how a kept step becomes a request again."""

from collections.abc import Mapping
from datetime import date, time, timedelta
from typing import Any

from ...nlu.moment import Moment
from ...nlu.tasks import Step
from ..agenda import Request
from ..world import Addressee, Parameter, World
from .people import person_of

_NOT_KEPT = ("dictation", "photo", "app")


def remembered_words(request: Request, world: World) -> str:
    """The user's words, unless some were dictated: a tagger's miss must not leak a message."""
    if request.said and not world.skills[request.skill].takes_dictation:
        return request.said
    person = person_of(request)
    return request.skill.replace("_", " ") + (f" to {person}" if person else "")


def as_step(request: Request, world: World) -> Step:
    arguments = {
        each.name: _stored(request.arguments[each.name], world)
        for each in world.skills[request.skill].parameters
        if each.name in request.arguments and each.kind not in _NOT_KEPT
    }
    return Step(
        app=request.app.package if request.app else "",
        action=request.skill,
        said=remembered_words(request, world),
        arguments={name: value for name, value in arguments.items() if value is not None},
        instead_of=request.app.instead_of if request.app else "",
    )


def kept_arguments(step: Step, parameters: tuple[Parameter, ...]) -> Mapping[str, Any]:
    """A step's arguments as a request holds them, without any that no longer fit the skill."""
    arguments = {}
    for each in parameters:
        if step.arguments.get(each.name) is not None and each.kind not in _NOT_KEPT:
            try:
                arguments[each.name] = _revived(step.arguments[each.name], each.kind)
            except (TypeError, ValueError, OverflowError):
                continue
    return arguments


def _stored(value: Any, world: World) -> Any:
    match value:
        case Moment(offset=timedelta() as offset):
            return round(offset.total_seconds())
        case Moment(day=date() as day) if (day - world.now.date()).days > 1:
            return None  # Replayed, Friday's hour alone would land on the wrong day.
        case Moment():
            return f"{value.resolve(world.now):%H:%M}" if value.has_time else None
        case timedelta():
            return round(value.total_seconds())
        case Addressee():
            return value.name
        case tuple():
            return list(value)
    return value


def _revived(value: Any, kind: str) -> Any:
    match kind:
        case "time" if isinstance(value, str):
            return Moment(clock=time.fromisoformat(value), half_known=True)
        case "time":
            return Moment(offset=timedelta(seconds=value))
        case "duration":
            return timedelta(seconds=float(value))
        case "weekdays":
            return tuple(int(day) % 7 for day in value)
        case "integer":
            return int(value)
        case "number":
            return float(value)
        case "boolean":
            return bool(value)
    return str(value)
