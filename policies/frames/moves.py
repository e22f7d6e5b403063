"""What the commands about a request do: start, answer, confirm, correct, call off, take back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from ...actions.api.parameters import Recipient
from ...actions.api.result import Ask, Outcome
from ...nlu.commands.reading import Control, Pick, Reopen, Set, Start
from ...nlu.english.mishearings import Either
from ..effects import Flow, IsRinging, Utter
from ..kinds.apps import AppKind
from ..kinds.people import PhoneKind
from ..request import Request, Scene, proposed
from ..settings import SETTINGS
from ..world import World
from .context import focused
from .doubts import ask_which
from .requests import ask, ask_for, perform
from .runs import advance, begin, break_off, carry_out, cue, proceed, take_step
from .screens import WATCHED
from .stack import (
    Agenda,
    Asking,
    Confirming,
    Dropped,
    Filling,
    Finished,
    Offering,
    Past,
    Proposing,
    Question,
    Rehearing,
    Run,
)
from .timing import unfolded

Move: TypeAlias = Callable[[Any, Agenda, World], Flow[Agenda]]


def start(commands: Sequence[Start], agenda: Agenda, world: World) -> Flow[Agenda]:
    requests = [it for each in commands for it in unfolded(as_request(each, world), world)]
    first, top, latest = commands[0], agenda.top, agenda.request
    if first.rivals is not None:
        rivals = [as_request(each, world) for each in first.rivals]
        return (yield from ask_which([requests[0], *rivals], agenda))
    requests = [_cautioned(each, world, not at) for at, each in enumerate(requests)]
    only_reads = all(world.actions[it.action].reads_only and not it.when for it in requests)
    if isinstance(top, Question) and (first.aside or (only_reads and isinstance(top, Asking))):
        after = yield from begin(requests, replace(agenda, frames=()), world)
        return (
            after
            if after.awaiting
            else (yield from repeat(None, replace(after, frames=agenda.frames), world))
        )
    if latest and not isinstance(top, Finished):
        # "Call her" may well follow an unanswered message to Mom.
        agenda = agenda if agenda.running else focused(agenda, latest, Outcome(), world)
    if latest and first.replaces:
        carried = {it.name: it.kind.carry(value) for it, value in latest.filled(world)}
        request = requests[0].given(
            {k: v for k, v in carried.items() if k not in first.values}, world
        )
        when = request.when or latest.when
        requests[0] = replace(request, private=request.private or latest.private, when=when)
        if len(requests) == 1:
            return (yield from instead(requests[0], agenda, world))
    return (yield from begin(requests, replace(agenda, remembered=()), world))


def as_request(command: Start, world: World) -> Request:
    request = Request(
        command.action, {}, command.said, command.words, command.private, command.refers
    )
    request = replace(request, usual=command.usual).given(command.values, world)
    return replace(request, when=command.when)


def change(command: Set, agenda: Agenda, world: World) -> Flow[Agenda]:
    old = agenda.request
    assert old
    if position := world.actions[old.action].takes("position"):  # Another list starts at its top.
        old = replace(old, values={k: v for k, v in old.values.items() if k != position.name})
    new = _cautioned(old.given(command.values, world), world)
    others = {name: it for name, it in old.others.items() if name not in command.values}
    is_reworded = any(old.values.get(name) for name in command.values) and not new.private
    new = replace(new, others=others, private=old.private or command.private, undoing=False)
    new = replace(new, said="" if is_reworded else new.said)
    if not command.also:
        return (yield from instead(new, _sharing(command, agenda, world), world))
    is_waiting = isinstance(agenda.top, Question) and not isinstance(agenda.top, Proposing)
    both = [old, new] if is_waiting else [new]
    return (yield from begin([replace(each, in_plan=False) for each in both], agenda, world))


def answer_with_each(commands: Sequence[Set], agenda: Agenda, world: World) -> Flow[Agenda]:
    """To "Who should I message?", "Ann and Bo" makes two requests."""
    old = agenda.on(Asking).request
    private = old.private or any(each.private for each in commands)
    requests = (replace(old.given(it.values, world), private=private) for it in commands)
    first, *others = (replace(each, others={}) for each in requests)
    return begin([_cautioned(first, world), *others], agenda, world)


def pick(command: Pick, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Asking)
    values = [value for value, _ in question.options]
    return _with_first(
        [values.pop(command.place), *values], question.parameter, question.request, agenda, world
    )


def reopen(command: Reopen, agenda: Agenda, world: World) -> Flow[Agenda]:
    assert agenda.request
    request, name = _in_place(agenda.request, agenda), command.parameter
    parameter, value = world.actions[request.action].parameter(name), request.values.get(name)
    kind, scene, question = parameter.kind, Scene(parameter, request, world), Ask(name)
    if (
        request.others.get(name) and parameter.hears == "person" and not command.same_person
    ):  # "The other Dave."
        return _with_first(request.others[name], name, request, agenda, world)
    if isinstance(kind, AppKind) and request.app:
        question = kind.other_than(request.app.package, scene)
    elif isinstance(kind, PhoneKind) and isinstance(value, Recipient) and command.same_person:
        known = kind.addresses(value.name, scene)
        if value in known and len(known) > 1:
            other = known[(known.index(value) + 1) % len(known)]
            return carry_out(request.given({name: other}, world), agenda, world)
        question = Ask(name, values={"contact": value.name}, problem="utter_no_other_number")
    return ask_for(question, request, agenda, world)


def go_ahead(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
    assert agenda.request
    return (yield from proceed((yield from perform(agenda.request, agenda, world)), world))


def take_up(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Answers what an action offered."""
    offer = agenda.on(Proposing)
    if command is Control.NEXT and offer.no:  # A real choice, such as consent, takes a real yes.
        return (yield from unclear(command, agenda, world))
    request = offer.no if command is Control.DENY else offer.yes
    if request is None:
        yield Utter("utter_okay")
        return agenda.with_top(None)
    return (yield from carry_out(request, agenda.with_top(None), world))


def deny(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A no to one Sam offers the other."""
    top, request = agenda.top, agenda.request
    assert request
    others = dict(request.others)
    if isinstance(top, Asking):
        others = {top.parameter: tuple(value for value, _ in top.options[1:])}
    for name, values in others.items():
        if values and world.actions[request.action].parameter(name).hears == "person":
            return _with_first(values, name, request, agenda, world)
    return decline(command, agenda, world)


def decline(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Drops the request in question. A plan that it belongs to or interrupted can go on."""
    yield Utter("utter_cancelled")
    request, run = agenda.request, agenda.running
    declined = Dropped(replace(request, in_plan=False), "declined") if request else None
    agenda = replace(agenda.with_top(declined), failed=True)
    if not (run and request and request.in_plan):
        return (yield from cue(agenda, world))
    upcoming = run.requests[run.position + 1 : run.position + 2]
    # The rest of a sentence may have hung on what was declined.
    goes_on = run.source != "sentence" or all(world.actions[it.action].confirm for it in upcoming)
    return (yield from advance(agenda, world, at_once=goes_on))


def call_off(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Drops the question, and with it the plan that it belongs to."""
    request = agenda.request
    is_its_own = isinstance(agenda.top, Filling) or (request and request.in_plan)
    return (stop_plan if agenda.running and is_its_own else decline)(command, agenda, world)


def unclear(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    question = agenda.on(Question)
    if question.asked >= SETTINGS.times_asked:
        return (yield from decline(command, agenda, world))
    needs_a_yes = isinstance(question, Confirming | Offering | Proposing)
    yield Utter("utter_yes_or_no" if needs_a_yes else "utter_missed_it")
    return (yield from ask(question, agenda))


def ask_what_was_said(heard: Either, agenda: Agenda, world: World) -> Flow[Agenda]:
    before = None if isinstance(agenda.top, Run) else agenda.top
    return ask(Rehearing(Utter("utter_which_words", heard.options), heard, before), agenda)


def repeat(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield agenda.on(Question).prompt
    return agenda


def give_help(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield Utter("utter_help_in_plan" if agenda.running else "utter_help_in_question")
    return (yield from repeat(command, agenda, world)) if agenda.awaiting else agenda


def take_back(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    finished = agenda.on(Finished)
    request, undo = finished.request, (*(finished.undo or ()), *finished.earlier)
    undo = tuple(it for it in undo if _is_named(it, world)) or undo
    if command is Control.CANCEL and request.in_plan and agenda.running:
        return (yield from stop_plan(command, agenda, world))
    if command is Control.UNDO and finished.corrected:
        return (yield from carry_out(_in_place(finished.corrected, agenda), agenda, world))
    if finished.undo is None and world.actions[request.action].stop:
        return (yield from stop(command, agenda, world))
    if finished.undo is None and (opposite := world.actions[request.action].opposite):
        return (yield from begin([Request(opposite, undoing=True)], agenda, world))
    if finished.undo is None:
        yield Utter("utter_cannot_undo")
    # A second "cancel" must not bring back what the first one removed.
    if not undo or (request.undoing and command is Control.CANCEL):
        yield from [Utter("utter_nothing_to_undo")] * (finished.undo is not None)
        return agenda
    steps = agenda.steps if request.undoing else agenda.steps[: -len(undo)]
    return (yield from begin(undo, replace(agenda, steps=steps), world))


def _is_named(request: Request, world: World) -> bool:
    names = (world.actions[request.action].subject, *request.values.values())
    return any(each in world.reading.about for each in names)


def once_more(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    top = agenda.top
    request = top.done if isinstance(top, Past) else agenda.request
    assert request
    if isinstance(top, Dropped) and top.why == "put_off" and not world.reading.insists:
        yield Utter("utter_say_now")
        return agenda
    if isinstance(top, Finished | Past):
        if command is Control.RETRY and not world.actions[request.action].confirm:
            return (yield from say("utter_nothing_to_retry")(command, agenda, world))
        request = replace(request.given(_relative(request, world), world), in_plan=False)
    return (
        yield from carry_out(
            replace(request, in_plan=request.in_plan and bool(agenda.running)), agenda, world
        )
    )


def give_up(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
    """The phone was not unlocked in time."""
    yield Utter("utter_still_locked")
    request = agenda.on(Dropped).request
    agenda = agenda.with_top(Dropped(request, "failed"))
    return (yield from break_off(agenda) if request.in_plan else proceed(agenda, world))


def stop(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """The ringing, else the plan, else what was last started."""
    silencer, latest = world.with_role("hushes"), agenda.request
    if silencer and (yield IsRinging()):
        return (yield from begin([Request(silencer.name, undoing=True)], agenda, world))
    if agenda.awaiting:
        return (yield from call_off(command, agenda, world))
    if agenda.running:
        return (yield from stop_plan(command, agenda, world))
    if agenda.focus.get(WATCHED) and (watcher := world.with_role("watches")):
        return (yield from begin([Request(watcher.name)], agenda, world))
    stopper = latest and isinstance(agenda.top, Finished) and world.actions[latest.action].stop
    if latest and stopper in world.actions:
        return (
            yield from begin(
                [proposed(str(stopper), latest.arguments(world), world)], agenda, world
            )
        )
    yield Utter("utter_nothing_to_stop")
    return replace(agenda.with_top(None), failed=True)


def stop_plan(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    run = agenda.running
    yield Utter("utter_plan_stopped" if run and run.source != "sentence" else "utter_cancelled")
    # An emptied plan rather than none, so that a "next" now doesn't skip a song.
    stopped = replace(agenda.with_top(None).with_run(requests=()), failed=True)
    if not (run and run.source == "plan" and run.undoing):
        return stopped
    if command is Control.UNDO:
        return (yield from begin(run.undoing, stopped, world))
    yield Utter("utter_plan_stands")
    return stopped.with_top(Finished(run.undoing[0], run.undoing))


def next_step(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    if not agenda.running:
        yield Utter("utter_no_plan")
        return agenda
    is_under_way = agenda.awaiting and agenda.request and agenda.request.in_plan
    if command is not Control.SKIP and not is_under_way:
        return (yield from take_step(agenda, world))
    if command is not Control.SKIP and agenda.on(Question).asked == 1:
        # The step came up by itself, so this may be the "next" that used to start it.
        return (yield from ask(agenda.on(Question), agenda))
    yield Utter("utter_skipped")
    return (yield from advance(agenda.with_top(None), world, at_once=True))


def say(response: str) -> Move:
    def move(command: Any, agenda: Agenda, world: World) -> Flow[Agenda]:
        yield Utter(response)
        return agenda

    return move


def instead(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    top = agenda.top
    if isinstance(top, Finished) and top.undo is None:
        earlier = world.actions[top.request.action]
        yield from [Utter("utter_earlier_stays")] * bool(earlier.takes("dictation"))
    agenda = yield from carry_out(_in_place(request, agenda), agenda, world)
    if isinstance(top, Finished) and isinstance(agenda.top, Finished) and _made_one(top, world):
        return agenda.with_top(replace(agenda.top, corrected=top.request))
    return agenda


def _made_one(finished: Finished, world: World) -> bool:
    action = world.actions[finished.request.action]
    is_an_entry = (action.takes("time") or action.takes("duration")) and not action.takes("which")
    return bool(finished.undo and action.subject and is_an_entry)


def _in_place(request: Request, agenda: Agenda) -> Request:
    """The request as the successor of the latest one."""
    top, latest = agenda.top, agenda.request
    assert latest
    if isinstance(top, Finished):
        return replace(request, in_plan=False, replaces=top.undo or ())
    return replace(
        request, in_plan=latest.in_plan and bool(agenda.running), replaces=latest.replaces
    )


def _with_first(
    values: Sequence[Any], name: str, request: Request, agenda: Agenda, world: World
) -> Flow[Agenda]:
    request = replace(request.given({name: values[0]}, world), others={name: tuple(values[1:])})
    return carry_out(request, agenda, world)


def _sharing(command: Set, agenda: Agenda, world: World) -> Agenda:
    """After "text Ann and Bo", one answer to "What should it say?" serves both."""
    run, latest = agenda.running, agenda.request
    if not (run and latest and run.source == "sentence" and isinstance(agenda.top, Asking)):
        return agenda

    def shared(request: Request) -> Request:
        lacking = {k: v for k, v in command.values.items() if k not in request.values}
        return request.given(lacking, world) if request.words == latest.words else request

    return agenda.with_run(requests=tuple(map(shared, run.requests)))


def _cautioned(request: Request, world: World, is_first: bool = True) -> Request:
    for each in world.reading.unused:
        is_its_own = each.trouble == "misfit" and each.intent == request.action
        if is_its_own or (is_first and each.trouble in ("length", "detail")):
            return replace(
                request, caution=Utter(f"utter_unused_{each.trouble}", {"words": each.words})
            )
    return request


def _relative(request: Request, world: World) -> dict[str, Any]:
    """Done again, "in ten minutes" counts from now."""
    ahead = ((each, getattr(value, "ahead", None)) for each, value in request.filled(world))
    return {each.name: each.kind.load(it.total_seconds()) for each, it in ahead if it}


def repeat_reply(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield from world.last_reply or [Utter("utter_nothing_to_repeat")]
    return agenda


def repeat_lapsed(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A question that is said again is open again."""
    is_lapsed = agenda.on(Dropped).why == "lapsed"
    return (once_more if is_lapsed else repeat_reply)(command, agenda, world)
