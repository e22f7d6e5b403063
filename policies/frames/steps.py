"""A request as a step that can be stored, and a stored step as a request again."""

from contextlib import suppress
from typing import Any

from ...actions.api.parameters import Parameter
from ...nlu.tasks import Step
from ..request import AppChoice, Request
from ..world import World


def as_step(request: Request, app: str | None, world: World, *, wording: bool = False) -> Step:
    """Built from what was understood, so words that were misread can't be in it.

    `wording` keeps dictated text too, which takes the user's asking for that.
    """
    stored = {
        each.name: each.kind.store(value, world.now)
        for each, value in request.filled(world)
        if (each.kind.stored and is_public(each, request)) or (wording and _is_worded(each))
    }
    return Step(
        app=request.app.package if request.app else app or "",
        action=request.action,
        said=request.description,
        arguments={name: value for name, value in stored.items() if value is not None},
        instead_of=request.app.instead_of if request.app else "",
    )


def from_step(step: Step, world: World) -> Request:
    """The step just as it was stored. One whose action is unknown opens its app."""
    action = world.actions.get(step.action) or world.with_role("opens")
    assert action
    request = Request(action.name, said=step.said, in_plan=True)
    request = request.given(stored_values(step, action.parameters), world)
    return request.with_app(AppChoice(step.app, "routine") if step.app else None, world)


def stored_values(step: Step, parameters: tuple[Parameter, ...]) -> dict[str, Any]:
    """Without any that no longer fit the action."""
    values = {}
    for each in (it for it in parameters if it.kind.stored or _is_worded(it)):
        with suppress(TypeError, ValueError, OverflowError):
            if step.arguments.get(each.name) is not None:
                values[each.name] = each.kind.load(step.arguments[each.name])
    return values


def is_public(parameter: Parameter, request: Request) -> bool:
    return not (request.private and parameter.hears == "text")


def _is_worded(parameter: Parameter) -> bool:
    return parameter.hears in ("dictation", "text")
