"""Runs requests one after another: a plan step by step, or a lone request as a plan of one."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.english.cues import Phrase
from ...nlu.parse import Parse
from ...nlu.tasks import Task
from ..agenda import Agenda, AppChoice, Cue, ReadBack, Request, Run
from ..effects import Flow, Remember, Utter
from ..world import World
from .apps import choose_app
from .arguments import read_requests
from .focus import with_context
from .recall import remembered_words
from .requests import ask, pursue

OPEN_APP = "open_app"
_SHARED_BY = dict.fromkeys(("take_photo", "take_selfie", "share_photo"), "share_photo")
_SHARED_BY |= dict.fromkeys(("take_screenshot", "share_screenshot"), "share_screenshot")
_SENDING = frozenset({"send_message", "send_email", *_SHARED_BY.values()})


def start_requests(
    agenda: Agenda, clauses: Sequence[tuple[str, Parse]], world: World
) -> Flow[Agenda]:
    """Starts what one utterance asks for, given as skills with their words."""
    requests: list[Request] = []
    for skill, parse in clauses:
        before = requests[-1] if requests else agenda.last
        requests += read_requests(world.skills[_meant(skill, parse, before)], parse, world)
    if len(requests) == 1:
        return (yield from carry_out(with_context(requests[0], agenda, world), agenda, world))
    steps = tuple(_previewed(replace(each, in_plan=True), world) for each in requests)
    return (yield from take_step(replace(agenda, run=Run("", steps, "sentence")), world))


def carry_out(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    agenda = yield from pursue(request, agenda, world)
    return (yield from follow_up(request, agenda, world))


def follow_up(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    """What comes after a request has run: the rest of its plan, or a suggestion."""
    run = agenda.running
    if agenda.question:
        return agenda
    if not (run and request.in_plan):
        return (yield from cue(agenda, world) if run else _suggest(request, agenda, world))
    if agenda.failed:
        if run.position + 1 < len(run.requests):
            yield Utter("utter_plan_broken")
        return replace(agenda, run=replace(run, position=len(run.requests)))
    ran = agenda.last if agenda.last and not world.skills[request.skill].reads_only else None
    requests = (*run.requests[: run.position], ran or request, *run.requests[run.position + 1 :])
    done = (*run.done, agenda.steps[-1]) if ran else run.done
    run = replace(run, requests=requests, done=done, position=run.position + 1)
    agenda = replace(agenda, run=run)
    return (yield from take_step(agenda, world) if run.source == "sentence" else cue(agenda, world))


def take_step(agenda: Agenda, world: World) -> Flow[Agenda]:
    run = agenda.running
    if run is None:
        return (yield from _finish(agenda, world))
    request = run.requests[run.position]
    if run.source == "sentence" and request.app and request.app.reason != "named":
        request = replace(request, app=None)  # Ranked afresh, now that its person may be known.
    return (yield from carry_out(with_context(request, agenda, world), agenda, world))


def passed_over(agenda: Agenda) -> Agenda:
    """The agenda without the step that is due."""
    run = agenda.running
    return replace(agenda, question=None, run=run and replace(run, position=run.position + 1))


def cue(agenda: Agenda, world: World) -> Flow[Agenda]:
    """Names the step that is due, and waits for "next"."""
    run = agenda.running
    if run is None:
        return (yield from _finish(agenda, world))
    response = "utter_plan_next" if run.position > 1 else "utter_plan_first_next"
    prompt = Utter(response, {"step": step_name(run.requests[run.position], world)})
    return (yield from ask(Cue(prompt), agenda))


def step_name(request: Request, world: World) -> str:
    return world.app_name(request.app.package) if request.app else remembered_words(request, world)


def _meant(skill: str, parse: Parse, before: Request | None) -> str:
    """What "send it to Alex" sends depends on what came before."""
    dictates = any(each.entity == "message" for each in parse.entities)
    if before and skill in _SENDING and not dictates and Phrase.SEND_IT.fits(parse.text):
        return _SHARED_BY.get(before.skill, skill)
    return skill


def _finish(agenda: Agenda, world: World) -> Flow[Agenda]:
    run = agenda.run
    if run is None or run.source == "sentence":
        return agenda
    if len(run.requests) > 1:
        yield Utter("utter_plan_done")
    if run.source == "routine" or not run.done:
        return agenda
    task_id = yield Remember(Task(run.description, run.done, "plan", at=world.now))
    return replace(agenda, remembered=(*agenda.remembered, *filter(None, [task_id])))


def _previewed(request: Request, world: World) -> Request:
    """With its likely app, so that the plan can be shown before the step is due."""
    parameter = world.skills[request.skill].app_parameter
    chosen = choose_app(parameter, request, world) if parameter else request
    return chosen if isinstance(chosen, Request) else request


def _suggest(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    ran = not agenda.failed and not world.skills[request.skill].reads_only
    used_an_app = ran and agenda.last and agenda.last.app
    usual = world.next_app(agenda.history) if used_an_app and OPEN_APP in world.skills else None
    if usual is None:
        return agenda
    prompt = Utter("utter_suggest_app", {"app": world.app_name(usual.package)})
    opening = Request(OPEN_APP, app=AppChoice(usual.package, usual.reason))
    return (yield from ask(ReadBack(prompt, opening), agenda))
