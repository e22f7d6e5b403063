"""Carries requests out in turn: those of one sentence, a routine or a plan."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.commands.taught import stored_mark
from ...nlu.tasks import Task
from ..effects import Flow, Remember, Utter
from ..request import AppChoice, Request, Scene
from ..world import World
from .context import with_context
from .requests import ask, pursue
from .screens import follows_at_once, in_that_app, is_on_screen
from .stack import Agenda, Confirming, Dropped, Finished, Run


def begin(requests: Sequence[Request], agenda: Agenda, world: World) -> Flow[Agenda]:
    """New requests. A plan under way waits beneath them."""
    plans = (it for it in agenda.frames if isinstance(it, Run) and it.source != "sentence")
    agenda = replace(agenda, frames=tuple(it for it in plans if not it.is_over))
    if len(requests) == 1:
        return (yield from carry_out(_in_context(requests[0], agenda, world), agenda, world))
    run = Run(tuple(_previewed(replace(it, in_plan=True), world) for it in requests), "sentence")
    return (yield from take_step(agenda.with_top(run), world))


def carry_out(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    return (yield from proceed((yield from pursue(request, agenda, world)), world))


def proceed(agenda: Agenda, world: World) -> Flow[Agenda]:
    """What comes after a request has ended: the rest of its plan, or a suggestion."""
    top, run = agenda.top, agenda.running
    if type(top) is not Dropped and not isinstance(top, Finished):
        return agenda
    is_last = not (run and top.request.in_plan and run.position + 1 < len(run.requests))
    if isinstance(top, Finished) and top.offer and is_last:
        spent = (
            agenda.with_run(position=len(run.requests)) if run and top.request.in_plan else agenda
        )
        return (yield from ask(top.offer, spent))
    if not (run and top.request.in_plan):
        return (yield from cue(agenda, world) if run else _suggest(agenda, world))
    if isinstance(top, Dropped):
        if _outlives_a_failure(run, world):
            return (yield from advance(agenda, world, at_once=True))
        return (yield from break_off(agenda))
    is_step = not (top.request.undoing or world.actions[top.request.action].reads_only)
    is_step = is_step and not any(stored_mark(step) for step in agenda.steps[-1:])
    if run.source != "plan":
        agenda = agenda.with_top(replace(top, earlier=run.undo))
    agenda = agenda.with_run(
        requests=(*run.requests[: run.position], top.request, *run.requests[run.position + 1 :]),
        done=run.done + (agenda.steps[-1:] if is_step else ()),
        undo=(*(top.undo or ()), *run.undo),
        lasting=run.lasting + (top.request,) * (top.undo is None),
    )
    return (yield from advance(agenda, world, at_once=run.source != "plan" or not top.needs_user))


def break_off(agenda: Agenda) -> Flow[Agenda]:
    """Ends the run at a step that failed."""
    run = agenda.running
    if run and run.position + 1 < len(run.requests):
        yield Utter("utter_rest_dropped" if run.source == "sentence" else "utter_plan_broken")
    return agenda.with_run(position=len(run.requests)) if run else agenda


def _outlives_a_failure(run: Run, world: World) -> bool:
    """A routine's steps stand alone, but there is no point in trying each on an absent phone."""
    obstacles = (world.advise(it.action, {}) for it in run.requests[run.position + 1 :])
    return run.source == "routine" and any(not it or it.kind != "refuse" for it in obstacles)


def advance(agenda: Agenda, world: World, at_once: bool) -> Flow[Agenda]:
    """Past the step that is due, to the next: at once, or by naming it."""
    run = agenda.running
    assert run
    if isinstance(agenda.top, Dropped) and is_on_screen(run.requests[run.position].action, world):
        # The later steps are for the screen that this one would have led to.
        yield from [Utter("utter_rest_dropped")] * (run.position + 1 < len(run.requests))
        return agenda.with_run(position=len(run.requests))
    agenda = agenda.with_run(position=run.position + 1)
    if run.position + 1 < len(run.requests):
        at_once = at_once or follows_at_once(run.requests[run.position + 1 :], world)
        return (yield from take_step(agenda, world) if at_once else cue(agenda, world))
    if run.source == "sentence":
        return (yield from cue(agenda, world))
    if len(run.requests) > 1 and run.source == "plan":
        yield Utter("utter_plan_done")
    if run.source == "routine" or not run.done:
        return (yield from cue(agenda, world))
    task_id = yield Remember(Task(run.description, run.done, "plan", at=world.now))
    return replace(agenda, remembered=(*agenda.remembered, *filter(None, [task_id])))


def take_step(agenda: Agenda, world: World) -> Flow[Agenda]:
    run = agenda.running
    assert run
    request = run.requests[run.position]
    if run.source == "sentence" and request.app and request.app.reason not in ("named", "chosen"):
        request = request.with_app(None, world)  # Ranked afresh, now that its person may be known.
    return (yield from carry_out(_in_context(request, agenda, world), agenda, world))


def cue(agenda: Agenda, world: World) -> Flow[Agenda]:
    """Names the step that is due, if there is one, and waits for "next"."""
    if run := agenda.running:
        response = "utter_plan_next" if run.position > 1 else "utter_plan_first_next"
        yield Utter(response, {"step": step_name(run.requests[run.position], world)})
    return agenda


def step_name(request: Request, world: World) -> str:
    return world.app_name(request.app.package) if request.app else request.description


def _in_context(request: Request, agenda: Agenda, world: World) -> Request:
    return with_context(in_that_app(request, agenda, world), agenda, world)


def _previewed(request: Request, world: World) -> Request:
    """With its likely app, so that the plan can be shown before the step is due."""
    parameter = world.actions[request.action].takes("app")
    if parameter is None:
        return request
    choice = parameter.kind.resolve(
        request.values.get(parameter.name), Scene(parameter, request, world)
    )
    return request.with_app(choice, world) if isinstance(choice, AppChoice) else request


def _suggest(agenda: Agenda, world: World) -> Flow[Agenda]:
    top, opener = agenda.top, world.with_role("opens")
    used_an_app = isinstance(top, Finished) and top.request.app and not top.request.undoing
    used_an_app = used_an_app and not (world.due or (agenda.request and agenda.request.when))
    usual = world.next_app(agenda.history) if used_an_app else None
    if usual is None or opener is None:
        return agenda
    prompt = Utter("utter_suggest_app", {"app": world.app_name(usual.package)})
    opening = Request(opener.name).with_app(AppChoice(usual.package, usual.reason), world)
    return (yield from ask(Confirming(prompt, opening), agenda))
