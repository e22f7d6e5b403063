"""One request's way to its action: fill it in, read it back, announce it, run it, learn it."""

from dataclasses import replace

from ...nlu.tasks import Task
from ..agenda import Agenda, Missing, Question, Request
from ..effects import Act, Flow, Remember, Report, Utter
from ..speaking import utter
from ..world import Caveat, World
from .focus import focused
from .preparation import action_arguments, filled_in, pinned, read_back_for
from .recall import as_step
from .settings import SETTINGS
from .wording import about


def pursue(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Goes as far as it can without the user: to a question, a refusal or the action's end."""
    agenda = replace(agenda, question=None, setback=None)
    # Nobody wants to dictate a message and only then hear that the phone is unplugged.
    obstacle = world.caveat(request.skill, {})
    if obstacle and obstacle.kind == "refuse":
        return (yield from _refuse(obstacle, request, agenda, world))
    filled = filled_in(request, world)
    if isinstance(filled, Missing):
        return (yield from _ask_unless_stuck(filled, agenda))
    caveat = world.caveat(filled.skill, action_arguments(filled, world))
    if caveat and caveat.kind == "refuse":
        return (yield from _refuse(caveat, filled, agenda, world))
    if read_back := read_back_for(filled, caveat, world):
        return (yield from ask(read_back, agenda))
    return (yield from perform(filled, agenda, world, caveat))


def ask(question: Question, agenda: Agenda) -> Flow[Agenda]:
    yield question.prompt
    agenda = replace(agenda, question=replace(question, asked=question.asked + 1))
    return _noting_choice(agenda.request, agenda) if agenda.request else agenda


def perform(
    request: Request, agenda: Agenda, world: World, caveat: Caveat | None = None
) -> Flow[Agenda]:
    if caveat and caveat.say:
        yield about(caveat.say, request, world, **caveat.values)
    else:
        yield about(f"utter_announce_{request.skill}", request, world)
    undo = undoing(request.replaces, world) if request.replaces else None
    undone = (yield from act(undo, world)) if undo else None
    report = yield from act(request, world)
    yield from report.speech
    if undone and undone.status == "done":
        yield Utter("utter_replaced")
    elif undone:
        yield from (Utter("utter_replacing"), *undone.speech)
    agenda = replace(agenda, question=None)
    if report.status == "failed":
        return _set_back(request, replace(agenda, last=None) if undone else agenda)
    if world.skills[request.skill].reads_only:
        return agenda
    return (yield from _learn(request, report, agenda, world))


def act(request: Request, world: World) -> Flow[Report]:
    """Runs the action. What it has to say comes back in words, not yet said."""
    report: Report = yield Act(request.skill, action_arguments(request, world))
    speech = (
        utter(each.response, each.values, world.now) if isinstance(each, Utter) else each
        for each in report.speech
    )
    return replace(report, speech=tuple(speech))


def undoing(request: Request, world: World) -> Request | None:
    """The request that takes this one back, if any can."""
    undo = world.skills[request.skill].undo
    return Request(undo, arguments=request.arguments) if undo else None


def _learn(request: Request, report: Report, agenda: Agenda, world: World) -> Flow[Agenda]:
    step = as_step(request, world)
    step = replace(step, app=step.app or report.app or "")
    task_id = yield Remember(Task(step.said, (step,), "request", agenda.history, world.now))
    earlier_steps = agenda.steps[:-1] if request.replaces else agenda.steps
    return replace(
        _noting_choice(request, agenda),
        focus={**focused(agenda.focus, request, world), **report.produced},
        steps=(*earlier_steps, step)[-SETTINGS.max_steps :],
        last=replace(pinned(request, world), replaces=None),
        remembered=() if task_id is None else (task_id,),
    )


def _ask_unless_stuck(question: Missing, agenda: Agenda) -> Flow[Agenda]:
    if question.complaint is None:
        return (yield from ask(question, agenda))
    yield question.complaint
    request = replace(question.request, misses=question.request.misses + 1)
    if request.misses >= SETTINGS.times_asked:
        return replace(agenda, failed=True)
    return (yield from ask(replace(question, request=request, complaint=None), agenda))


def _refuse(caveat: Caveat, request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield about(str(caveat.say), request, world, **caveat.values)
    return _set_back(request, agenda)


def _set_back(request: Request, agenda: Agenda) -> Agenda:
    earlier = request.replaces if agenda.last else None
    return replace(agenda, failed=True, setback=replace(request, in_plan=False, replaces=earlier))


def _noting_choice(request: Request, agenda: Agenda) -> Agenda:
    if not request.app:
        return agenda
    others = {app: why for app, why in agenda.choices.items() if app != request.app.package}
    return replace(agenda, choices={**others, request.app.package: request.app.reason})
