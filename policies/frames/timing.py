"""Puts a request off, and puts back what one changed "for an hour"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from ...actions.api.action import Action
from ...nlu.commands.later.deferral import ENTRY, can_last
from ...nlu.commands.later.schedules import WHICH
from ...nlu.commands.reading import Fitting, Named
from ...nlu.english.speaking import listed
from ...nlu.moment import Moment
from ...nlu.tasks import Step
from ...nlu.triggers import At, On, Schedule, Timing
from ..effects import Flow, Utter
from ..kinds.schedules import ScheduleDraft
from ..request import Request, proposed
from ..world import World
from .stack import Agenda, Dropped, Finished, Run
from .steps import as_step, from_step, wording_of

_FROM_THE_MOMENT = ("context", "position", "app", "repeat", "all_day")
"""Values that are found anew when a step runs."""


def is_put_off(request: Request) -> bool:
    return bool(request.when and request.when.start)


def is_personal(request: Request, run: Run | None, world: World) -> bool:
    """Whether it would say a stored message aloud, for anyone in the room to hear."""
    action = world.actions[request.action]
    message = action.takes("dictation")
    is_stored = run and run.source == "routine" and message and message.name in request.values
    return bool(action.confirm and message and (request.was_due or is_stored))


def is_scheduling(request: Request, world: World) -> bool:
    return not {"schedules", "unschedules"}.isdisjoint(world.actions[request.action].roles)


def unfolded(request: Request, world: World) -> list[Request]:
    """All that it stands for, if it is for now: a routine's steps, and those that came along."""
    draft = request.values.get(ENTRY)
    if is_put_off(request) or not (request.along or isinstance(draft, ScheduleDraft)):
        return [request]
    schedule = draft.schedule if isinstance(draft, ScheduleDraft) else Schedule(At(world.now))
    before = requests_of(replace(schedule, steps=request.along), world)
    own = [] if isinstance(draft, ScheduleDraft) else [replace(request, along=(), in_plan=False)]
    return [*(replace(each, when=each.when or request.when) for each in before), *own]


def putting_off(request: Request, agenda: Agenda, world: World) -> Flow[Request | Agenda]:
    """The request that schedules this one; or the agenda, if the matter ends here."""
    assert request.when
    scheduler, run = world.with_role("schedules"), agenda.running
    draft = request.values.get(ENTRY) if scheduler and request.action == scheduler.name else None
    step = None if draft else as_step(replace(request, when=None), None, world, wording=True)
    if step and not (scheduler and _is_whole(step, request, world)):
        yield Utter("utter_cannot_put_off")
        return replace(
            agenda.with_top(Dropped(replace(request, when=None), "put_off")), failed=True
        )
    steps = (*request.along, *(draft.schedule.steps if draft else ()), *filter(None, [step]))
    following = run.requests[run.position + 1 :] if run and request.in_plan else ()
    if run and step and following and _shares_the_time(following[0], request, world):
        requests = (*run.requests[: run.position + 1], replace(following[0], along=steps))
        return agenda.with_top(Finished(request, ())).with_run(requests=(*requests, *following[1:]))
    schedule = replace(draft.schedule if draft else Schedule(At(world.now)), steps=steps)
    scheduling = to_schedule(schedule, world, request.when, replace(request, replaces=None))
    return replace(scheduling, in_plan=request.in_plan, replaces=request.replaces, private=True)


def to_schedule(
    schedule: Schedule, world: World, timing: Timing | None = None, request: Request | None = None
) -> Request:
    """The request that stores it. Begin it, or offer it as the yes of a `Proposing`."""
    scheduler, routine = world.with_role("schedules"), schedule.routine_among(world.routines)
    assert scheduler
    schedule = replace(
        schedule,
        what=_what(schedule, world),
        routine_id=routine.id if routine else None,
        sender=world.sender,
    )
    values: dict[str, object] = {ENTRY: ScheduleDraft(schedule, timing, request)}
    match timing and timing.start:
        case Moment() as moment:
            values["time"] = moment
        case On("message", person) if person:
            values["contact"] = Named(person)
    return Request(scheduler.name, values)


def after(finished: Finished, agenda: Agenda, world: World) -> Flow[Finished]:
    """Once a schedule is stored, the talk is about the request in it again."""
    draft = finished.request.values.get(ENTRY)
    if not isinstance(draft, ScheduleDraft) or finished.request.undoing:
        return finished
    if needs_a_yes(draft.schedule, world):
        yield Utter("utter_will_ask_first")
    run = agenda.running
    more_follow = run and any(it.when for it in run.requests[run.position + 1 :])
    if world.running_notice and not more_follow:
        yield Utter(world.running_notice)
    if draft.request is None:
        return finished
    return replace(finished, request=replace(draft.request, when=draft.timing))


def ending(finished: Finished, world: World) -> tuple[Request | None, Request | None]:
    """What schedules the end of a request that has run, and what cancels an end that was due."""
    request, end = finished.request, finished.request.when and finished.request.when.end
    action = world.actions[request.action]
    # A change for good outlasts an earlier "for an hour", but new music still stops in time.
    may_outlast = not (action.stop or request.undoing) and any(
        it.puts_back for it in world.schedules
    )
    if not (end or may_outlast) or is_put_off(request) or not world.with_role("schedules"):
        return None, None
    steps = _steps_back(finished, action, world) if can_last(action) else ()
    # A second "mute for an hour" must not put back the first one's silence.
    ends = (
        it for it in world.schedules if it.puts_back and not (world.due and world.due.id == it.id)
    )
    pending = [it for it in ends if _untouched(it.steps, steps, world) != it.steps]
    canceller = world.with_role("unschedules")
    earlier = Fitting(tuple(it.id or 0 for it in pending), all=True)
    superseding = Request(canceller.name, {WHICH: earlier}) if pending and canceller else None
    if not (steps and end):
        # A new volume outlasts "silent for an hour", but the ringer still comes back.
        rest = _untouched(pending[0].steps, steps, world) if pending else ()
        kept = to_schedule(replace(pending[0], steps=rest, id=None), world) if rest else None
        return kept, superseding
    earliest = pending[0].steps if pending else ()
    start = Moment(offset=end) if isinstance(end, timedelta) else end
    if isinstance(start, Moment) and start.clock is None and start.offset is None:
        start = replace(start, clock=start.resolve(world.now).time(), half_known=True)
    steps = (*earliest, *_untouched(steps, earliest, world))
    schedule = Schedule(At(world.now), steps, puts_back=True)
    scheduling = replace(to_schedule(schedule, world, Timing(start)), in_plan=request.in_plan)
    return scheduling, superseding


def requests_of(schedule: Schedule, world: World) -> list[Request]:
    routine = schedule.routine_among(world.routines)
    steps = (*schedule.steps, *(routine.steps if routine else ()))
    return [replace(from_step(it, world), in_plan=False) for it in steps if _is_known(it, world)]


def needs_a_yes(schedule: Schedule, world: World) -> bool:
    return any(world.actions[each.action].confirm for each in requests_of(schedule, world))


def _is_known(step: Step, world: World) -> bool:
    return step.action in world.actions or bool(step.app and world.with_role("opens"))


def _steps_back(finished: Finished, action: Action, world: World) -> tuple[Step, ...]:
    """If it was on already, "on for an hour" still ends with off."""
    request, other = finished.request, action.opposite or action.stop or action.undo
    undo = list(finished.undo or ())
    if not undo and other in world.actions:
        undo = [proposed(str(other), request.arguments(world), world)]
    return tuple(as_step(each, None, world, wording=True) for each in undo)


def _untouched(one: Sequence[Step], other: Sequence[Step], world: World) -> tuple[Step, ...]:
    """The steps of the one that set nothing which the other sets."""

    def touched(step: Step) -> tuple[str, ...]:
        action = world.actions.get(step.action)
        chosen = (it.name for it in action.parameters if it.hears != "level") if action else ()
        subject = action.subject if action else ""
        return (subject or step.action, *(str(step.arguments.get(name)) for name in chosen))

    return tuple(it for it in one if touched(it) not in map(touched, other))


def _is_whole(step: Step, request: Request, world: World) -> bool:
    """False if a value can't be stored, as what is on the screen now can't."""
    kept = from_step(step, world).values
    filled = (it for it, value in request.filled(world) if it.hears not in _FROM_THE_MOMENT)
    return all(each.name in kept for each in filled)


def _shares_the_time(following: Request, request: Request, world: World) -> bool:
    is_a_step = "schedules" not in world.actions[following.action].roles
    return is_a_step and following.when == request.when


def _what(schedule: Schedule, world: World) -> str:
    if schedule.note or not (schedule.steps or schedule.routine):
        note = {"note": schedule.note} if schedule.note else {}
        return world.words(Utter("utter_step_tell", note))
    routine = Utter("utter_step_routine", {"routine": schedule.routine})
    parts = (*wording_of(schedule.steps, world), *[routine] * bool(schedule.routine))
    return listed([world.words(each) for each in parts])
