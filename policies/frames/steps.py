"""A request as a step that can be stored, and a stored step as a request again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...actions.api.parameters import Parameter
from ...nlu.commands.reading import Reuse
from ...nlu.english.speaking import listed, request_name
from ...nlu.english.time.triggers import as_said
from ...nlu.moment import Moment
from ...nlu.tasks import Step
from ...nlu.triggers import timing_in, with_timing
from ..effects import Utter
from ..request import AppChoice, Request, utter
from ..world import World

_READ_WHOLE = ("sentence", "wording", "gist", "screen")
"""Such a value is read from the whole request, so a routine keeps the request's words for it."""


def as_step(request: Request, app: str | None, world: World, *, wording: bool = False) -> Step:
    """Built from what was understood, so words that were misread can't be in it.

    `wording` keeps dictated text too, which takes the user's asking for that.
    """
    stored = {
        each.name: each.kind.store(value, world.now)
        for each, value in request.filled(world)
        if (each.kind.stored and is_public(each, request)) or (wording and _is_worded(each))
    }
    if wording:
        stored |= {
            it.name: _as_heard(it, value, request) for it, value in _unstored(request, world)
        }
    step = Step(
        app=request.app.package if request.app else app or "",
        action=request.action,
        said=request.description,
        arguments={name: value for name, value in stored.items() if value is not None},
        instead_of=request.app.instead_of if request.app else "",
    )
    return with_timing(step, request.when)


def from_step(step: Step, world: World) -> Request:
    """The step just as it was stored. One whose action is unknown opens its app."""
    action = world.actions.get(step.action) or world.with_role("opens")
    assert action
    whole = (it for it in action.parameters if it.hears in _READ_WHOLE and not it.kind.stored)
    words = next(filter(None, (step.arguments.get(it.name) for it in whole)), "")
    request = Request(
        action.name, said=step.said, words=str(words), in_plan=True, when=timing_in(step)
    )
    request = request.given(stored_values(step, action.parameters), world)
    return request.with_app(AppChoice(step.app, "routine") if step.app else None, world)


def varied(reuse: Reuse, world: World) -> Request:
    """An app that is named for it corrects no choice of Helpr's."""
    request = from_step(reuse.step, world)
    if not reuse.values:
        return request
    app = world.actions[request.action].takes("app")
    request = request.with_app(None, world) if app and app.name in reuse.values else request
    return replace(request.given(reuse.values, world), said="")


def stand_in(step: Step, world: World) -> str:
    """For an app that is gone: another of its kind, else any that does the job."""
    lost, apps = world.catalogue.get(step.app), world.context.apps
    able = [it.package for it in world.rank_apps(step.said, step.action, "")]
    able = [it for it in able if it in apps and step.action in apps[it].does]
    akin = [it.package for it in apps.values() if lost and lost.kind and it.kind == lost.kind]
    return next(iter([*(it for it in able if it in akin), *able, *akin]), "")


def stored_values(step: Step, parameters: tuple[Parameter, ...]) -> dict[str, Any]:
    """Without any that no longer fit the action."""
    values = {}
    for each in (it for it in parameters if step.arguments.get(it.name) is not None):
        stored = step.arguments[each.name]
        with suppress(TypeError, ValueError, OverflowError):
            if each.kind.stored or _is_worded(each):
                values[each.name] = each.kind.load(stored)
            elif each.hears in (*_READ_WHOLE, "items"):
                heard = each.read(str(stored))
                values[each.name] = heard[0] if each.hears == "wording" else heard
    return values


def without_wording(step: Step, world: World) -> Step:
    """With no message, and none of the words that it stood among."""
    parameters = world.actions[step.action].parameters
    if not any(it.hears == "dictation" for it in parameters):
        return step
    unstored = {it.name for it in parameters if not it.kind.stored}
    return replace(step, arguments={k: v for k, v in step.arguments.items() if k not in unstored})


def messages_of(steps: Sequence[Step], world: World) -> str:
    """What the steps send or write, in quotes."""
    said = (
        step.arguments.get(each.name)
        for step in steps
        if step.action in world.actions
        for each in world.actions[step.action].parameters
        if _is_worded(each) and (each.hears == "dictation" or not step.said)
    )
    return listed([f'"{it}"' for it in dict.fromkeys(said) if it])


def wording_of(steps: Sequence[Step | Request], world: World) -> tuple[Utter, ...]:
    """Each completes "It will ..."."""
    return tuple(_wording(each, world) for each in steps)


def _wording(step: Step | Request, world: World) -> Utter:
    if isinstance(step, Step) and not step.app and step.action not in world.actions:
        return Utter("utter_step_any", {"said": step.said or request_name(step.action)})
    request = from_step(step, world) if isinstance(step, Step) else step
    values: dict[str, Any] = {**request.spoken(world), "said": request.words or request.description}
    choices = {}
    for parameter, value in request.filled(world):
        if isinstance(value, Moment) and value.clock:
            values[parameter.name] = value.clock  # The day is that of each run.
        elif isinstance(value, Moment) and value.offset is not None and value.all_day:
            values[parameter.name] = (world.now + value.offset).date()
        elif isinstance(value, Moment) and value.offset:
            values |= {parameter.name: None, "wait": value.offset}
        elif parameter.choices:
            choices[parameter.name] = (Utter(f"utter_choice_{value}"),)
    said = utter(f"utter_step_{request.action}", values, world)
    said = replace(said, values={**said.values, **choices})
    if request.when:
        return Utter(
            "utter_step_timed", {"step": (said,), "when": as_said(request.when, world.now)}
        )
    return said


def _unstored(request: Request, world: World) -> list[tuple[Parameter, Any]]:
    heard = (*_READ_WHOLE, "items")
    return [it for it in request.filled(world) if it[0].hears in heard and not it[0].kind.stored]


def _as_heard(parameter: Parameter, value: Any, request: Request) -> str | None:
    return "\n".join(value) if parameter.hears == "items" else request.words or None


def is_public(parameter: Parameter, request: Request) -> bool:
    return not (request.private and parameter.hears == "text")


def _is_worded(parameter: Parameter) -> bool:
    return parameter.hears in ("dictation", "text")
