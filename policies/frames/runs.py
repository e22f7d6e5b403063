"""Carries requests out in turn: those of one sentence, a routine or a plan."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.commands.routines.taught import stored_mark
from ...nlu.tasks import Task
from ..effects import Flow, Remember, Utter
from ..request import AppChoice, Request
from ..world import World
from .context import with_context
from .occasions import Lack, addresses, filled, lack, obstacle, with_own_words, with_results
from .requests import ask, pursue
from .revisions import in_usual_app, previewed
from .screens import follows_at_once, in_that_app, is_on_screen
from .stack import Agenda, Confirming, Dropped, Filling, Finished, Run
from .steps import as_step


def begin(requests: Sequence[Request], agenda: Agenda, world: World) -> Flow[Agenda]:
    """New requests. A plan under way waits beneath them."""
    plans = (it for it in agenda.frames if isinstance(it, Run) and it.source != "sentence")
    agenda = replace(agenda, frames=tuple(it for it in plans if not it.is_over))
    if len(requests) == 1:
        return (yield from carry_out(_in_context(requests[0], agenda, world), agenda, world))
    run = Run(tuple(previewed(replace(it, in_plan=True), world) for it in requests), "sentence")
    return (yield from take_step(agenda.with_top(run), world))


def carry_out(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    return (yield from proceed((yield from pursue(request, agenda, world)), world))


def proceed(agenda: Agenda, world: World) -> Flow[Agenda]:
    """What comes after a request has ended: the rest of its plan, or a suggestion."""
    top, run = agenda.top, agenda.running
    if type(top) is not Dropped and not isinstance(top, Finished):
        return agenda
    offer = top.offer if isinstance(top, Finished) else None
    if not (run and top.request.in_plan):
        if offer:
            return (yield from ask(offer, agenda))
        return (yield from _resume(agenda, world) if run else _suggest(agenda, world))
    if isinstance(top, Dropped):
        if _outlives_a_failure(run, world):
            return (yield from advance(agenda, world, at_once=True))
        return (yield from break_off(agenda))
    # After a dinner's invitation has gone, "undo" is not about its event.
    if not run.occasion.title:
        agenda = agenda.with_top(replace(top, earlier=run.undoing))
    taken = _after_planned_step if run.source == "plan" else _after_step
    agenda = agenda.with_run(**vars(taken(run, top, agenda, world)))
    if offer and not run.remaining[1:]:
        return (yield from ask(offer, (yield from _end(agenda, world))))
    waits = run.source == "plan" and top.outcome.needs_user
    return (yield from advance(agenda, world, at_once=not waits))


def _after_step(run: Run, top: Finished, agenda: Agenda, world: World) -> Run:
    is_step = not (top.request.undoing or world.actions[top.request.action].reads_only)
    is_step = is_step and not any(stored_mark(step) for step in agenda.steps[-1:])
    done = run.done + (agenda.steps[-1:] if is_step else ())
    undo, lasting = (
        (*(top.undo or ()), *run.undo),
        run.lasting + (top.request,) * (top.undo is None),
    )
    return replace(run.with_step(top.request), done=done, undo=undo, lasting=lasting)


def _after_planned_step(run: Run, top: Finished, agenda: Agenda, world: World) -> Run:
    """A step that the user added in their own words, such as a reminder, is for this once."""
    planned, request = run.remaining[0], top.request
    is_for_once = any(it.hears in ("text", "dictation") for it, _ in planned.filled(world))
    is_counted = (is_for_once and not planned.defaults) or any(
        it.action == request.action for it in run.done[-1:] if run.guest
    )
    done = () if is_counted else (as_step(request, top.outcome.app, world),)
    run = with_own_words(with_results(run, request, top.outcome, world), request, world)
    return replace(
        run.with_step(replace(run.remaining[0], replaces=top.undo)), done=run.done + done
    )


def break_off(agenda: Agenda) -> Flow[Agenda]:
    """Ends the run at a step that failed."""
    run = agenda.running
    if run and run.position + 1 < len(run.requests):
        yield Utter("utter_rest_dropped" if run.source == "sentence" else "utter_plan_broken")
    return agenda.with_run(position=len(run.requests)) if run else agenda


def _outlives_a_failure(run: Run, world: World) -> bool:
    """Guests and a routine's steps stand alone, but nothing is worth trying on an absent phone."""
    failed, *rest = run.remaining
    is_apart = run.source == "sentence" and not any(_leans(it, failed, world) for it in rest)
    goes_on = is_apart or run.source == "routine"
    others = run.remaining if _has_another_guest(run, world) else rest * goes_on
    return any(
        not it or it.kind != "refuse" for it in (world.advise(step.action, {}) for step in others)
    )


def _leans(request: Request, earlier: Request, world: World) -> bool:
    """On what the earlier one was to make, to change, to open or to make room for."""
    action = world.actions[request.action]
    is_anchored = any(getattr(each, "anchor", None) for each in request.values.values())
    is_a_swap = action.takes("items") and world.actions[earlier.action].takes("items")
    needs_it = request.refers or action.takes("photo") or is_on_screen(request.action, world)
    tells_of_it = action.takes("dictation") and world.actions[earlier.action].takes("which")
    return bool(needs_it or is_anchored or is_a_swap or tells_of_it or request.when)


def _has_another_guest(run: Run, world: World) -> bool:
    return addresses(run.remaining[0], world) and run.guest + 1 < len(run.occasion.guests)


def advance(agenda: Agenda, world: World, at_once: bool) -> Flow[Agenda]:
    """Past the step that is due, to the next: at once, or by naming it."""
    run = agenda.running
    assert run
    if isinstance(agenda.top, Dropped) and is_on_screen(run.remaining[0].action, world):
        # The later steps are for the screen that this one would have led to.
        yield from [Utter("utter_rest_dropped")] * bool(run.remaining[1:])
        return agenda.with_run(position=len(run.requests))
    if _has_another_guest(run, world):
        run = replace(run, guest=run.guest + 1)
    elif run.remaining[1:]:
        run = replace(run, position=run.position + 1, guest=0)
    else:
        yield from [Utter("utter_plan_done")] * (len(run.requests) > 1 and run.source == "plan")
        return (yield from cue((yield from _end(agenda, world)), world))
    agenda = agenda.with_run(**vars(run))
    # A question covers nothing on the screen, so it needn't wait.
    at_once = at_once or follows_at_once(run.remaining, world) or bool(lack(run, world))
    return (yield from take_step(agenda, world) if at_once else cue(agenda, world))


def _end(agenda: Agenda, world: World) -> Flow[Agenda]:
    run = agenda.running
    assert run
    agenda = agenda.with_run(position=len(run.requests))
    if run.source != "plan" or not run.done:
        return agenda
    task_id = yield Remember(Task(run.description, run.done, "plan", at=world.now))
    return replace(agenda, remembered=(*agenda.remembered, *filter(None, [task_id])))


def take_step(agenda: Agenda, world: World) -> Flow[Agenda]:
    agenda = agenda.with_run(has_begun=True)
    run = agenda.running
    assert run
    request = run.remaining[0]
    if lacking := lack(run, world):
        return (yield from _ask_for_detail(lacking, agenda))
    if run.source == "plan":
        if why_not := obstacle(run, step_name(request, world), world):
            yield why_not
            return (yield from advance(agenda, world, at_once=True))
        request = filled(run, in_usual_app(request, run, world), world)
    if run.source == "sentence" and request.app and request.app.reason not in ("named", "chosen"):
        request = request.with_app(None, world)  # Ranked afresh, now that its person may be known.
    return (yield from carry_out(_in_context(request, agenda, world), agenda, world))


def _ask_for_detail(lacking: Lack, agenda: Agenda, aside: Finished | None = None) -> Flow[Agenda]:
    yield from filter(None, [lacking.problem])
    return (yield from ask(Filling(lacking.prompt, lacking.topic, aside), agenda))


def _resume(agenda: Agenda, world: World) -> Flow[Agenda]:
    """After a request in between."""
    run = agenda.running
    if not (run and (lacking := lack(run, world))):
        return (yield from cue(agenda, world))
    yield Utter("utter_plan_resumed")
    aside = agenda.top if isinstance(agenda.top, Finished) else None
    return (yield from _ask_for_detail(lacking, agenda, aside))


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


def _suggest(agenda: Agenda, world: World) -> Flow[Agenda]:
    top, opener = agenda.top, world.with_role("opens")
    used_an_app = isinstance(top, Finished) and top.request.app and not top.request.undoing
    used_an_app = used_an_app and not (world.due or (agenda.request and agenda.request.when))
    usual = world.next_app(agenda.history) if used_an_app else None
    # What follows any other request needs its details too, and is offered as a routine.
    if (
        usual is None
        or opener is None
        or not agenda.request
        or agenda.request.action != opener.name
    ):
        return agenda
    if world.habits and world.habits.is_declined(*agenda.history[-1:], usual.package):
        return agenda
    prompt = Utter("utter_suggest_app", {"app": world.app_name(usual.package)})
    opening = Request(opener.name).with_app(AppChoice(usual.package, usual.reason), world)
    return (yield from ask(Confirming(prompt, opening), agenda))
