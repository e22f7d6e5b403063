"""The moves about schedules: make one, give a request another time, and run one that is due."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...nlu.commands.reading import Retime, Reuse
from ...nlu.english.schedules import discreetly
from ...nlu.english.time.triggers import happening, starting
from ...nlu.tasks import Task
from ...nlu.triggers import At, Every, On, Schedule, Timing, localised, with_timing
from ..effects import Flow, Utter
from ..request import Request, utter
from ..settings import SETTINGS
from ..world import Event, World
from .moves import instead
from .requests import with_its_end
from .routines import run_routine
from .runs import begin, carry_out, cue
from .stack import Agenda, Dropped, Finished, Waiting, Withheld
from .steps import wording_of
from .timing import is_put_off, is_scheduling, requests_of, to_schedule, unfolded


def create(schedule: Schedule, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Stores it and says what will happen when. "Cancel that" then reaches it."""
    return begin([to_schedule(schedule, world)], agenda, world)


def retime(command: Retime, agenda: Agenda, world: World) -> Flow[Agenda]:
    top, old = agenda.top, agenda.request
    assert old
    new = replace(old, when=command.when, caution=None).given(command.values, world)
    if (requests := unfolded(new, world)) != [new]:
        called_off = (top.undo or ()) if isinstance(top, Finished) else ()
        return begin([*called_off, *requests], agenda, world)
    if not isinstance(top, Finished) or is_put_off(old) or is_put_off(new):
        return instead(new, agenda, world)
    # It has run, so only its end is new.
    undo = top.undo and tuple(it for it in top.undo if not is_scheduling(it, world))
    return with_its_end(agenda.with_top(replace(top, request=new, undo=undo)), world)


def run_due(event: Event, agenda: Agenda, world: World) -> Flow[Agenda]:
    schedule, agenda = world.due, replace(agenda.with_top(None), remembered=())
    assert schedule
    trigger = schedule.trigger
    cause = {"cause": happening(trigger)} if isinstance(trigger, On) else {}
    routine = schedule.routine_among(world.routines)
    if schedule.routine and not routine:
        yield Utter("utter_scheduled_routine_gone", {"routine": schedule.routine})
    elif schedule.note:
        yield Utter("utter_scheduled_note", {"note": schedule.note})
    elif not (routine or schedule.steps):
        yield Utter("utter_scheduled_news", cause)
    else:
        yield Utter("utter_as_scheduled")
        steps, end = (*schedule.steps, *(routine.steps if routine else ())), _end(schedule, world)
        lasting = [Reuse(with_timing(it, Timing(end=end)) if end else it) for it in steps]
        return (yield from run_routine(routine or Task("", steps), agenda, world, lasting))
    return (yield from cue(agenda, world))


def report_missed(event: Event, agenda: Agenda, world: World) -> Flow[Agenda]:
    schedule = world.due
    assert schedule
    trigger, due = schedule.trigger, schedule.due(world.now)
    assert due
    what = schedule.what if schedule.note else discreetly(schedule)
    if isinstance(trigger, On):
        yield Utter("utter_missed_event", {"what": what, "cause": happening(trigger)})
    else:
        when = starting(At(due), world.now)
        yield utter("utter_missed_time", {"what": what, "when": when}, world)
    match requests_of(schedule, world):
        case [request]:
            yield Utter("utter_say_now")
            return agenda.with_top(Dropped(replace(request, was_due=True), "put_off"))
    return agenda.with_top(None)


def read_back(event: Event, agenda: Agenda, world: World) -> Flow[Agenda]:
    return carry_out(agenda.on(Withheld).request, agenda, world)


def is_unanswered(agenda: Agenda, now: datetime) -> bool:
    """Whether a schedule's run has stopped at a question, and that has lapsed."""
    run = agenda.running
    if not (run and run.remaining[0].was_due and agenda.at) or isinstance(agenda.top, Waiting):
        return False
    return abs(now - agenda.at) > SETTINGS.yes_lasts and not agenda.aged(now).awaiting


def report_unanswered(event: Event, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Says what was left undone, and does those of the other steps that need nobody."""
    run = agenda.running
    due, *later = run.remaining if run else (agenda.on(Withheld).request,)
    is_in_time = abs(world.now - (agenda.at or world.now)) <= SETTINGS.dialog_idle
    # A late yes to the one question must not meet another.
    rest = [it for it in later if is_in_time and not world.actions[it.action].confirm]
    undone = [due, *(it for it in later if it not in rest)]
    steps = wording_of([_unworded(it, world) for it in undone], world)
    response = "utter_due_still_locked" if event is Event.TIME_UP else "utter_due_unanswered"
    yield Utter(response, {"steps": steps})
    agenda = replace(agenda, frames=())
    if rest:
        return (yield from begin([replace(it, in_plan=False) for it in rest], agenda, world))
    if undone[1:]:
        return agenda
    yield Utter("utter_say_now")
    return agenda.with_top(Dropped(replace(due, in_plan=False), "put_off"))


def _unworded(request: Request, world: World) -> Request:
    slot = world.actions[request.action].takes("dictation")
    values = {name: it for name, it in request.values.items() if not slot or name != slot.name}
    return replace(request, values=values)


def _end(schedule: Schedule, world: World) -> timedelta | On | None:
    """Counted from when it was due, however long it has had to wait."""
    until, began = schedule.until, schedule.due(world.now) or world.now
    if isinstance(until, On):
        return until
    if isinstance(until, Every):
        wall = began.replace(tzinfo=None, fold=0)
        weeks = (until.next - wall).days // 7 + 1  # Back to before this start.
        until = replace(until, next=until.next - timedelta(weeks=max(weeks, 0))).after(began)
    if schedule.lasts:
        end = began.timestamp() + schedule.lasts.total_seconds()
    elif until:
        end = localised(until.time if isinstance(until, At) else until.next, world.now).timestamp()
    else:
        return None
    return timedelta(seconds=max(end - world.now.timestamp(), 1))
