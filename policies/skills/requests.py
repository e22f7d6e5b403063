"""One request's way to its action: fill it in, read it back, announce it, run it, learn it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from ...nlu.moment import Moment
from ...nlu.tasks import Task
from ..agenda import Agenda, Missing, Question, ReadBack, Request
from ..effects import Act, Flow, Remember, Report, Utter
from ..speaking import utter
from ..world import Addressee, Caveat, Parameter, World
from .apps import choose_app
from .focus import focused
from .people import find_person
from .recall import as_step
from .settings import SETTINGS
from .wording import about, ask_for


def pursue(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Goes as far as it can without the user: to a question, a refusal or the action's end."""
    agenda = replace(agenda, question=None)
    # Nobody wants to dictate a message and only then hear that the phone is unplugged.
    obstacle = world.caveat(request.skill, {})
    if obstacle and obstacle.kind == "refuse":
        return (yield from _refuse(obstacle, request, agenda, world))
    filled = _filled(request, world)
    if isinstance(filled, Missing):
        return (yield from ask(filled, agenda))
    caveat = world.caveat(filled.skill, _action_arguments(filled, world))
    if caveat and caveat.kind == "refuse":
        return (yield from _refuse(caveat, filled, agenda, world))
    if read_back := _read_back(filled, caveat, world):
        return (yield from ask(read_back, agenda))
    return (yield from perform(filled, agenda, world))


def ask(question: Question, agenda: Agenda) -> Flow[Agenda]:
    if isinstance(question, Missing) and question.complaint:
        yield question.complaint
        question = replace(question, complaint=None)
    yield question.prompt
    agenda = replace(agenda, question=replace(question, asked=question.asked + 1))
    return _noting_choice(agenda.request, agenda) if agenda.request else agenda


def perform(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield about(f"utter_announce_{request.skill}", request, world)
    skill = world.skills[request.skill]
    if request.replaces and skill.undo:
        yield Utter("utter_replacing")
        earlier = _action_arguments(request.replaces, world)
        names = {each.name for each in world.skills[skill.undo].parameters}
        yield from _act(skill.undo, {name: earlier[name] for name in names & set(earlier)}, world)
    report = yield from _act(skill.name, _action_arguments(request, world), world)
    agenda = replace(agenda, question=None, failed=report.status == "failed")
    if agenda.failed or skill.reads_only:
        return agenda
    step = as_step(request, world)
    step = replace(step, app=step.app or report.app or "")
    task_id = yield Remember(Task(step.said, (step,), "request", agenda.history, world.now))
    earlier_steps = agenda.steps[:-1] if request.replaces else agenda.steps
    return replace(
        _noting_choice(request, agenda),
        focus={**focused(agenda.focus, request, world), **report.produced},
        steps=(*earlier_steps, step)[-SETTINGS.max_steps :],
        last=replace(request, replaces=None),
        remembered=() if task_id is None else (task_id,),
    )


def _filled(request: Request, world: World) -> Request | Missing:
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
    lacking = value is None or (isinstance(value, Moment) and not value.has_time)
    return ask_for(parameter, request, world) if lacking and parameter.required else request


def _action_arguments(request: Request, world: World) -> dict[str, Any]:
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


def _read_back(request: Request, caveat: Caveat | None, world: World) -> ReadBack | None:
    if caveat is None:
        prompt = about(f"utter_confirm_{request.skill}", request, world)
        return ReadBack(prompt, request) if world.skills[request.skill].confirm else None
    if caveat.kind == "go":
        return None
    prompt = about(str(caveat.say), request, world, **caveat.values)
    if caveat.kind == "offer":
        arguments = {name: _as_heard(value) for name, value in caveat.arguments.items()}
        request = Request(str(caveat.action), request.said, arguments, in_plan=request.in_plan)
        filled = _filled(request, world)
        request = filled.request if isinstance(filled, Missing) else filled
    return ReadBack(prompt, request)


def _as_heard(value: Any) -> Any:
    is_time = isinstance(value, datetime)
    return Moment(value.date(), value.time(), half_known=True) if is_time else value


def _refuse(caveat: Caveat, request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield about(str(caveat.say), request, world, **caveat.values)
    return replace(agenda, failed=True)


def _act(skill: str, arguments: Mapping[str, Any], world: World) -> Flow[Report]:
    report: Report = yield Act(skill, arguments)
    for speech in report.speech:
        if isinstance(speech, Utter):
            speech = utter(speech.response, speech.values, world.now)
        yield speech
    return report


def _noting_choice(request: Request, agenda: Agenda) -> Agenda:
    if not request.app:
        return agenda
    others = {app: why for app, why in agenda.choices.items() if app != request.app.package}
    return replace(agenda, choices={**others, request.app.package: request.app.reason})
