"""One table from a frame and a command to a move. The topmost frame with an entry decides."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from itertools import groupby
from typing import Any

from ...nlu.commands.reading import (
    AboutUsual,
    AnswerOffer,
    Control,
    Define,
    Describe,
    Forget,
    Goal,
    Pick,
    Reading,
    Reopen,
    Retime,
    Revision,
    RunRoutine,
    Set,
    Start,
    Teach,
    Unused,
    Why,
)
from ...nlu.english.mishearings import Either
from ..effects import Flow, Utter
from ..world import Event, World
from . import (
    definitions,
    doubts,
    drafts,
    moves,
    noticing,
    offers,
    plans,
    routines,
    schedules,
    teaching,
    usual,
)
from .moves import Move
from .stack import (
    Agenda,
    Asking,
    Choosing,
    Confirming,
    Dropped,
    Filling,
    Finished,
    Frame,
    Offering,
    Past,
    Proposing,
    Question,
    Run,
    Suggesting,
    Unlearning,
    Waiting,
    Withheld,
)

_ABOUT_A_REQUEST: dict[Any, Move] = {
    Set: moves.change,
    Reopen: moves.reopen,
    Retime: schedules.retime,
}

TRANSITIONS: dict[type[Frame] | None, dict[Any, Move]] = {
    Confirming: {
        **_ABOUT_A_REQUEST,
        Control.CONFIRM: moves.go_ahead,
        Control.DENY: moves.deny,
        Control.NEXT: moves.unclear,
        Control.SKIP: moves.decline,
    },
    Asking: {
        **_ABOUT_A_REQUEST,
        Pick: moves.pick,
        Control.DENY: moves.deny,
        Control.USUAL: usual.use_usual,
    },
    Suggesting: {
        **dict.fromkeys((Control.CONFIRM, Control.USUAL), usual.take_suggestion),
        Control.DENY: usual.refuse_suggestion,
    },
    Unlearning: {Control.CONFIRM: usual.unlearn},
    Offering: {
        Control.CONFIRM: offers.accept,
        Control.DENY: offers.offer_another,
        Control.NEXT: moves.unclear,
        Control.SKIP: offers.skip_first,
        Revision: offers.revise,
    },
    Filling: {
        **dict.fromkeys((Control.NEXT, Control.SKIP), plans.pass_over),
        **dict.fromkeys((Control.CONFIRM, Control.DENY), plans.say_yes_or_no),
        **dict.fromkeys((Control.CANCEL, Control.UNDO), plans.call_off),
        Control.LEAVE: moves.stop_plan,
    },
    Choosing: dict.fromkeys((Pick, Control.CONFIRM), doubts.decide),
    Proposing: {
        **dict.fromkeys((Control.CONFIRM, Control.NEXT, Control.DENY), moves.take_up),
        Set: moves.change,
    },
    Question: {
        **dict.fromkeys((Control.CANCEL, Control.UNDO), moves.call_off),
        **dict.fromkeys((Control.DENY, Control.LEAVE), moves.decline),
        **dict.fromkeys((Control.UNCLEAR, Control.CONFIRM, Control.RETRY), moves.unclear),
        **dict.fromkeys((Control.REPEAT, Control.AGAIN), moves.repeat),
        Either: moves.ask_what_was_said,
        Control.STOP: moves.stop,
        Control.HELP: moves.give_help,
        Why: teaching.explain,
        Teach: teaching.teach,
    },
    Withheld: {Event.UNLOCKED: schedules.read_back, Event.TIME_UP: schedules.report_unanswered},
    Waiting: {Event.UNLOCKED: moves.go_ahead, Event.TIME_UP: moves.give_up},
    Dropped: {
        **_ABOUT_A_REQUEST,
        **dict.fromkeys((Control.RETRY, Control.AGAIN), moves.once_more),
        **dict.fromkeys((Control.CANCEL, Control.UNDO), moves.call_off),
        Control.REPEAT: moves.repeat_lapsed,
    },
    Finished: {
        **_ABOUT_A_REQUEST,
        **dict.fromkeys((Control.RETRY, Control.AGAIN), moves.once_more),
        **dict.fromkeys((Control.CANCEL, Control.UNDO), moves.take_back),
    },
    Past: {Control.AGAIN: moves.once_more, Either: moves.ask_what_was_said},
    Run: {
        **dict.fromkeys((Control.NEXT, Control.SKIP, Control.CONFIRM), plans.move_on),
        **dict.fromkeys((Control.CANCEL, Control.DENY), moves.stop_plan),
        Control.HELP: moves.give_help,
        Revision: plans.revise,
    },
    drafts.NamingDraft: {Teach: definitions.give_name},
    drafts.Detailing: {
        **dict.fromkeys((Set, Pick), definitions.give_detail),
        **dict.fromkeys((Control.DENY, Control.SKIP), definitions.leave_step_out),
        **dict.fromkeys((Control.CANCEL, Control.UNDO, Control.LEAVE), definitions.drop_draft),
        **dict.fromkeys((Reopen, Control.NEXT), moves.unclear),
    },
    drafts.Replacing: dict.fromkeys(
        (Control.CONFIRM, Control.DENY, Teach), definitions.answer_replacing
    ),
    drafts.KeepingWords: {
        **dict.fromkeys(
            (Control.CONFIRM, Control.DENY, Control.LEAVE), definitions.answer_keeping_words
        ),
        **dict.fromkeys((Control.CANCEL, Control.UNDO), definitions.undo_change),
    },
    drafts.AddingSteps: {
        Define: definitions.define,
        Describe: teaching.describe,
        Control.DENY: definitions.finish_steps,
        **dict.fromkeys((Control.CANCEL, Control.UNDO), definitions.stop_steps),
    },
    drafts.RoutineInView: dict.fromkeys((Control.CANCEL, Control.UNDO), definitions.undo_change),
    routines.WholeRun: {
        **dict.fromkeys((Control.CANCEL, Control.UNDO), routines.undo_run),
        Control.AGAIN: routines.run_again,
        Control.CONFIRM: moves.say("utter_routine_has_run"),
        **dict.fromkeys((Control.NEXT, Control.SKIP), moves.say("utter_no_plan")),
    },
    noticing.OfferingRoutine: {AnswerOffer: noticing.answer},
    noticing.OfferingTime: {AnswerOffer: noticing.answer_time},
    None: {
        Control.LEARN_FROM_PHONE: noticing.learn,
        Control.STOP_LEARNING: noticing.stop_learning,
        Control.LIST_HABITS: noticing.list_habits,
        RunRoutine: routines.run,
        Define: definitions.define,
        Describe: teaching.describe,
        Goal: offers.offer,
        Either: moves.ask_what_was_said,
        AboutUsual: usual.about,
        Teach: teaching.teach,
        Forget: teaching.forget,
        Why: teaching.explain,
        Control.LIST_ROUTINES: teaching.list_routines,
        Control.STOP: moves.stop,
        Control.CANCEL: moves.say("utter_nothing_to_cancel"),
        Control.UNDO: moves.say("utter_nothing_to_undo"),
        Control.LEAVE: moves.say("utter_negated"),
        Control.REPEAT: moves.repeat_reply,
        **dict.fromkeys((Control.RETRY, Control.AGAIN), moves.say("utter_nothing_to_retry")),
        **dict.fromkeys((Control.NEXT, Control.SKIP), moves.next_step),
        Retime: moves.say("utter_nothing_to_correct"),
        Event.DUE: schedules.run_due,
        Event.MISSED: schedules.report_missed,
        Event.UNANSWERED: schedules.report_unanswered,
    },
}
"""A frame also has the entries of the frames that it is a kind of. None is the empty stack."""

_BLOCKING = ("time", "condition", "exception")


def framed_move(command: object, agenda: Agenda) -> Move | None:
    """The move that some frame on the stack has for the command."""
    key = command if isinstance(command, Enum) else type(command)
    frames = (it for it in reversed(agenda.frames) if not (isinstance(it, Run) and it.is_over))
    tables = (TRANSITIONS.get(kind, {}) for frame in frames for kind in type(frame).__mro__)
    return next((table[key] for table in tables if key in table), None)


def move_for(command: object, agenda: Agenda) -> Move | None:
    key = command if isinstance(command, Enum) else type(command)
    return framed_move(command, agenda) or TRANSITIONS[None].get(key)


def attending_to(reading: Reading, agenda: Agenda) -> Agenda:
    """The agenda as a turn finds it. A change of subject closes the question, and a spent plan."""
    agenda = routines.as_a_whole(reading, noticing.unless_answered(reading, agenda))
    agenda = plans.reopened(reading, agenda)
    first = reading.commands[0] if reading.commands else None
    if first not in (Control.NEXT, Control.SKIP):
        frames = (it for it in agenda.frames if not (isinstance(it, Run) and it.is_over))
        agenda = replace(agenda, frames=tuple(frames))
    if isinstance(agenda.top, Waiting) and not framed_move(first, agenda):
        agenda = agenda.with_top(Dropped(agenda.top.request, "failed"))
    if isinstance(first, Goal) or (first is None and not reading.in_passing):
        return replace(agenda.with_top(None), remembered=())
    if isinstance(agenda.top, Past) and not framed_move(first, agenda):
        return agenda.with_top(None)
    is_left = isinstance(agenda.top, Question) and not isinstance(first, Start | Set)
    stays = framed_move(first, agenda) or (first in (Control.NEXT, Control.SKIP))
    return agenda.with_top(None) if is_left and not stays else agenda


def follow(agenda: Agenda, world: World) -> Flow[Agenda]:
    """Carries out the reading. While words that say when or except what are unused, it does not."""
    reading = world.reading
    yield from _declining(reading.unused)
    if blocking := [each for each in reading.unused if each.trouble in _BLOCKING]:
        return (yield from _hold_back(blocking[0], agenda, world))
    for are_starts, group in groupby(
        [world.event] if world.event else reading.commands, lambda each: isinstance(each, Start)
    ):
        commands: list[Any] = list(group)
        if are_starts:
            agenda = yield from moves.start(commands, agenda, world)
        elif isinstance(agenda.top, Asking) and _are_several_answers(commands):
            return (yield from moves.answer_with_each(commands, agenda, world))
        for command in () if are_starts else commands:
            if move := move_for(command, agenda):
                agenda = yield from move(command, agenda, world)
    return agenda


def _are_several_answers(commands: list[Any]) -> bool:
    are_values = all(isinstance(each, Set) for each in commands)
    return are_values and len(commands) > 1 and all(each.also for each in commands[1:])


def _declining(unused: tuple[Unused, ...]) -> Iterator[Utter]:
    return (
        Utter("utter_unused_request", {"words": it.words})
        for it in unused
        if it.trouble == "request"
    )


def _hold_back(unused: Unused, agenda: Agenda, world: World) -> Flow[Agenda]:
    commands = world.reading.commands
    yield Utter(f"utter_unused_{unused.trouble}", {"words": unused.words})
    starts = [each for each in commands if isinstance(each, Start)]
    if commands == (Control.UNDO,) and isinstance(agenda.top, Finished):
        return (yield from moves.take_back(Control.UNDO, agenda, world))  # The words came late.
    if not starts and agenda.awaiting:
        return (yield from moves.repeat(None, agenda, world))
    wanted = world.actions[starts[0].action].takes("time") if len(starts) == 1 else None
    if (
        wanted
        and wanted.required
        and wanted.name not in starts[0].values
        and unused.trouble == "condition"
    ):
        return (yield from moves.start(starts, agenda, world))  # It asks for a time instead.
    yield Utter("utter_did_nothing")
    can_do_now = len(starts) == 1 and unused.trouble != "exception"
    put_off = Dropped(moves.as_request(starts[0], world), "put_off") if can_do_now else None
    return replace(agenda.with_top(put_off), failed=True, remembered=())
