"""Joins the stack to Rasa's engine, and tells understanding what the stack expects."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ...nlu.commands.expectation import Expectation
from ...nlu.commands.reading import Start
from ...nlu.commands.routines.taught import stored_mark
from ...nlu.english.mishearings import Either
from ..effects import Flow
from ..policy import LocalAction, Prediction
from ..rasa.domain import LISTEN
from ..rasa.tracker import Tracker
from ..settings import SETTINGS
from ..world import World
from .drafts import AddingSteps, KeepingWords, Replacing, in_view
from .noticing import Aside, notice
from .plans import plan_state
from .routines import WholeRun, last_run
from .screens import APP, WATCHED
from .stack import (
    Agenda,
    Asking,
    Choosing,
    Confirming,
    Dropped,
    Filling,
    Finished,
    Naming,
    Offering,
    Proposing,
    Rehearing,
    Run,
    Suggesting,
    Unlearning,
)
from .steps import from_step
from .transitions import follow, framed_move, move_for

FOLLOW = "action_follow_commands"
_BELOW_RULES = 0.5


class FramePolicy:
    """Takes what is about the stack. For anything else, a project's own rule comes first."""

    def predict(self, tracker: Tracker, world: World) -> Prediction | None:
        commands, agenda = world.reading.commands, tracker.agenda
        if not tracker.just_heard:
            return Prediction(LISTEN, _BELOW_RULES) if tracker.latest_action == FOLLOW else None
        if not commands or (tracker.active_loop and not agenda.awaiting and not _starts(world)):
            return None
        first = commands[0]
        is_aside = isinstance(first, Start) and agenda.awaiting and _is_aside(first, world)
        if framed_move(first, agenda) or is_aside or isinstance(first, Either):
            return Prediction(FOLLOW, hidden=True)
        # A project without the built-in rules has none for what is put off.
        is_later = isinstance(first, Start) and (first.when or _is_about_schedules(first, world))
        # Nor has any a rule for what a search of the user's own things has found.
        is_found = isinstance(first, Start) and _is_found(first, world)
        if (len(commands) > 1 or is_later or is_found) and not tracker.active_loop:
            return Prediction(FOLLOW)
        return (
            Prediction(FOLLOW, _BELOW_RULES)
            if move_for(first, agenda) or world.reading.unused
            else None
        )


def local_actions(actions: Iterable[str]) -> dict[str, LocalAction]:
    return {FOLLOW: _follow} | {name: partial(_run, name) for name in actions}


def expectation(agenda: Agenda, world: World, ringing: bool) -> Expectation:
    if isinstance(top := agenda.top, Aside):
        return replace(_expected(agenda.with_top(top.after), world, ringing), offers=top.offers)
    return _expected(agenda, world, ringing)


def _expected(agenda: Agenda, world: World, ringing: bool) -> Expectation:
    top, request = agenda.top, agenda.request
    in_plan = any(
        it.source != "sentence" or not it.is_over for it in agenda.frames if isinstance(it, Run)
    )
    in_plan = in_plan or isinstance(top, WholeRun)
    is_recent = agenda.at is not None and world.now - agenda.at <= SETTINGS.late_words
    expected = Expectation(
        in_plan=in_plan,
        ringing=ringing,
        listed=len(agenda.listed),
        made=agenda.made,
        broken_off=agenda.broken_off if is_recent else "",
        app=agenda.focus.get(APP) or "",
        is_watching=bool(agenda.focus.get(WATCHED)),
        was_shown=bool(agenda.focus.get(WATCHED)) or any(map(stored_mark, agenda.steps)),
        routines=world.routines,
        routine=in_view(top),
        just_ran=last_run(agenda, world),
        values_of=lambda step: from_step(step, world).values,
        schedules=world.schedules,
        listed_schedules=tuple(it["schedule"] for it in agenda.listed if "schedule" in it),
        plan=plan_state(agenda, world),
    )
    if request:
        action, names = world.actions[request.action], request.spoken(world)
        expected = replace(
            expected,
            action=action,
            values=request.values,
            words=request.words,
            when=request.when,
            names=tuple(
                names[it.name]
                for it in action.parameters
                if it.name in names and it.hears in ("person", "app")
            ),
            fresh=(isinstance(top, Finished) and is_recent)
            or (isinstance(top, Dropped) and top.why == "failed"),
            was_one_of_several=isinstance(agenda.top, Finished) and bool(agenda.top.earlier),
            has_namesake=any(request.others.values()),
            has_run=isinstance(top, Finished),
        )
    match top:
        case Asking(parameter=name, options=options):
            expected = replace(expected, suggested=isinstance(top, Suggesting))
            asked = world.actions[top.request.action].parameter(name)
            return replace(
                expected, awaits="value", asked=asked, options=tuple(it for _, it in options)
            )
        case Rehearing():
            return replace(expected, awaits="value")
        case Confirming() | Unlearning():
            return replace(expected, awaits="yes")
        case Offering():
            return replace(expected, awaits="plan")
        case Filling():
            return replace(expected, awaits="detail")
        case Proposing():
            return replace(expected, awaits="yes", in_plan=True)
        case Choosing(requests=requests):
            return replace(expected, awaits="yes", rivals=tuple(it.action for it in requests))
        case Naming():
            return replace(expected, awaits="name")
        case AddingSteps():
            return replace(expected, awaits="step")
        case Replacing() | KeepingWords():
            return replace(expected, awaits="yes", about_a_routine=True)
    return expected


def _starts(world: World) -> list[Start]:
    return [each for each in world.reading.commands if isinstance(each, Start)]


def _is_about_schedules(command: Start, world: World) -> bool:
    return any(role.endswith("schedules") for role in world.actions[command.action].roles)


def _is_found(command: Start, world: World) -> bool:
    found = world.actions[command.action].takes("found")
    return bool(found and found.name in command.values)


def _is_aside(command: Start, world: World) -> bool:
    return command.aside or command.replaces or world.actions[command.action].reads_only


def _follow(tracker: Tracker, world: World) -> Flow[Agenda]:
    agenda = replace(tracker.agenda, failed=False)
    after = yield from follow(agenda, replace(world, last_reply=tracker.last_reply))
    return after if tracker.active_loop else (yield from notice(agenda, after, world))


def _run(action: str, tracker: Tracker, world: World) -> Flow[Agenda]:
    """A rule or a story has named the action, which need not be the one that was asked for."""
    if [each.action for each in _starts(world)[:1]] == [action]:
        return _follow(tracker, world)
    reading = replace(world.reading, commands=(world.read_as(action),), unused=())
    return _follow(tracker, replace(world, reading=reading))
