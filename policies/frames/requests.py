"""One request's way to its action: fill it in, read it back, announce it, run it, learn it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...actions.api.result import Advice, Ask, Outcome
from ...nlu.commands.expectation import only_tells
from ...nlu.english.speaking import deed, either, spoken
from ...nlu.moment import Moment
from ...nlu.tasks import Task
from ...nlu.triggers import Timing
from ..effects import Act, Flow, IsLocked, Message, Remember, Utter
from ..request import Request, Scene, proposed, utter
from ..settings import SETTINGS
from ..world import World
from . import usual_values
from .anchors import with_event_time
from .context import focused, with_made
from .demonstration import noting
from .screens import about_app, is_on_screen, taught_steps
from .stack import (
    Agenda,
    Asking,
    Confirming,
    Dropped,
    Finished,
    Proposing,
    Question,
    Suggesting,
    Waiting,
    Withheld,
)
from .steps import as_step
from .timing import after, ending, is_personal, is_put_off, is_scheduling, putting_off


def pursue(request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Goes as far as it can without the user: to a question, a refusal or the action's end."""
    request = _without_consent(request, world)
    if is_personal(request, agenda.running, world) and (yield IsLocked()):
        yield Utter("utter_due_but_locked")
        return agenda.with_top(Withheld(request, "failed", world.now + SETTINGS.question_lasts))
    # Nobody wants to dictate a message and only then hear that the phone is unplugged.
    advice = world.advise(request.action, {})
    if not (advice and advice.kind == "refuse"):
        request = yield from with_event_time(request, agenda, world)
        request, question = _detailed(request, world)
        if isinstance(question, Suggesting):
            return (yield from ask(question, agenda))
        if question:
            return (yield from ask_for(question, request, agenda, world))
        advice = world.advise(request.action, request.arguments(world))
    if advice and advice.kind == "refuse":
        yield request.utter(str(advice.say), world, advice.values)
        return dropped(request, agenda)
    if read_back := _read_back(request, advice, world):
        yield from filter(None, [request.caution])
        yield from usual_values.unsaid(request, read_back.prompt.response, world)
        return (yield from ask(read_back, agenda))
    yield from usual_values.unsaid(request, _announcement(request, advice)[0], world)
    return (yield from perform(request, agenda, world, advice))


def resolved(request: Request, world: World) -> tuple[Request, Ask | None]:
    """The request with its values looked up, as far as the first question that this raises."""
    for parameter in world.actions[request.action].parameters:
        scene = Scene(parameter, request, world)
        value = parameter.kind.resolve(request.values.get(parameter.name), scene)
        if isinstance(value, Ask) or (value is None and parameter.required):
            return request, value or Ask(parameter.name)
        if value is not None:
            request = replace(request, values={**request.values, parameter.name: value})
    return request, None


def _detailed(request: Request, world: World) -> tuple[Request, Ask | Suggesting | None]:
    """As `resolved`, with the user's usual values in place of questions."""
    request, question = resolved(request, world)
    guess = usual_values.guess(request, question, world)
    if guess is None:
        return replace(request, usual=""), usual_values.unknown_usual(request, question, world)
    if guess.question is None:
        return _detailed(guess.request, world)
    request = replace(request, guessed={**request.guessed, guess.parameter: None})
    return request, Suggesting(
        guess.question, replace(request, usual=""), guess.parameter, agreed=guess.request
    )


def ask_for(question: Ask, request: Request, agenda: Agenda, world: World) -> Flow[Agenda]:
    if question.problem:
        yield utter(question.problem, question.values, world)
        request = replace(request, misses=request.misses + 1)
        if request.misses >= SETTINGS.times_asked:
            return dropped(replace(request, misses=0), agenda)
    if question.on_yes is not None:
        agreed = request.given({question.parameter: question.on_yes}, world)
        prompt = utter(str(question.say), question.values, world)
        return (yield from ask(Confirming(prompt, agreed), agenda))
    kind = world.actions[request.action].parameter(question.parameter).kind
    options = tuple(
        (kind.accept(it), spoken(name, world.now)) for it, name in question.options.items()
    )
    usual = f"utter_ask_{request.action}_{question.parameter}"
    response = {0: usual, 1: "utter_ask_only"}.get(len(options), "utter_ask_which")
    values = {"options": either([name for _, name in options]), **question.values}
    prompt = request.utter(question.say or response, world, values)
    return (yield from ask(Asking(prompt, request, question.parameter, options), agenda))


def ask(question: Question, agenda: Agenda) -> Flow[Agenda]:
    yield question.prompt
    agenda = agenda.with_top(replace(question, asked=question.asked + 1))
    return _noting_choice(agenda.request, agenda) if agenda.request else agenda


def perform(
    request: Request, agenda: Agenda, world: World, advice: Advice | None = None
) -> Flow[Agenda]:
    if is_put_off(request):
        then = yield from putting_off(request, agenda, world)
        return then if isinstance(then, Agenda) else (yield from pursue(then, agenda, world))
    response, values = _announcement(request, advice)
    yield request.utter(response, world, values)
    # Setting a level again overwrites the last one, so that needs no undoing.
    kept = tuple(each for each in request.replaces or () if _overwrites(request, each, world))
    undone = []
    for each in (it for it in request.replaces or () if it not in kept):
        undone.append((each, (yield from _act(each, world))))
    # While the earlier one stands, its correction would only be a second one.
    stuck = next(
        (it for _, it in undone if isinstance(it, Outcome) and it.status == "failed"), None
    )
    undone = [] if stuck else undone
    outcome = stuck or (yield from _act(request, world))
    if isinstance(outcome, Ask):
        return (yield from ask_for(outcome, replace(request, replaces=kept or None), agenda, world))
    in_routine = request.in_plan and agenda.running and agenda.running.source == "routine"
    yield from [] if in_routine and outcome.as_announced else _speech(outcome, world)
    yield from _replacement(undone, outcome, world)
    if outcome.locked:
        yield Utter("utter_waiting_for_unlock")
        waiting = Waiting(request, "failed", world.now + SETTINGS.yes_lasts)
        return replace(agenda.with_top(waiting), failed=True)
    if outcome.status == "failed":
        return dropped(request, agenda)
    if call := outcome.then:
        heir = proposed(call.action, call.arguments, world)
        heir = replace(heir, words=request.words, in_plan=request.in_plan, private=True)
        if call.at:
            heir = replace(heir, when=Timing(Moment(call.at.date(), call.at.time(), True)))
        return _offering(outcome, (yield from pursue(heir, agenda, world)), world)
    undo = kept or _undoing(request, outcome, world)
    finished = Finished(replace(request, replaces=None), undo, outcome=outcome)
    if is_scheduling(request, world):
        return agenda.with_top((yield from after(finished, agenda, world)))
    agenda = _offering(outcome, agenda.with_top(finished), world)
    agenda = noting(request, agenda, (yield from _learn(request, outcome, agenda, world)), world)
    return (yield from with_its_end(agenda, world))


def with_its_end(agenda: Agenda, world: World) -> Flow[Agenda]:
    """After a request "for an hour" has run, schedules the way back."""
    finished = agenda.top
    if not (isinstance(finished, Finished) and any(end := ending(finished, world))):
        return agenda
    scheduling, superseding = end
    restoring = superseding and (yield from _act(superseding, world))
    undo = list(finished.undo or ())
    is_for_good = not (finished.request.when and finished.request.when.end)
    if is_for_good and isinstance(restoring, Outcome) and restoring.undo:
        yield utter("utter_end_dropped", restoring.values, world)
    if scheduling:
        agenda = yield from pursue(scheduling, agenda, world)
        if not isinstance(agenda.top, Finished):
            return agenda
        undo[:0] = agenda.top.undo or ()
    if superseding and isinstance(restoring, Outcome):
        undo += _undoing(superseding, restoring, world) or ()
    return agenda.with_top(replace(finished, undo=tuple(undo)))


def _announcement(request: Request, advice: Advice | None) -> tuple[str, Mapping[str, Any]]:
    said = (advice.say, advice.values) if advice and advice.say else None
    return said or (f"utter_announce_{request.action}", {})


def _offering(outcome: Outcome, agenda: Agenda, world: World) -> Agenda:
    offer, top = outcome.offer, agenda.top
    if not (offer and isinstance(top, Finished)):
        return agenda
    yes, no = (
        proposed(it.action, it.arguments, world) if it else None for it in (offer.yes, offer.no)
    )
    assert yes
    asked = top.request if top.undo == () else None
    question = Proposing(utter(offer.say, offer.values, world), yes, no, asked)
    return agenda.with_top(replace(top, offer=question))


def dropped(request: Request, agenda: Agenda) -> Agenda:
    return replace(agenda.with_top(Dropped(request, "failed")), failed=True)


def _without_consent(request: Request, world: World) -> Request:
    """A yes leads straight to `perform`. On any other way there, the action must ask anew."""
    given = world.actions[request.action].takes("consent")
    values = {name: it for name, it in request.values.items() if not given or name != given.name}
    return replace(request, values=values)


def _read_back(request: Request, advice: Advice | None, world: World) -> Confirming | None:
    action, clean = world.actions[request.action], replace(request, caution=None)
    if is_put_off(request):  # It is read back when its time comes.
        return _despite_caution(request, world)
    if once := _just_once(clean, world):
        return Confirming(once.utter("utter_offer_once", world), once)
    if advice and advice.kind == "offer":
        other, _ = resolved(proposed(str(advice.action), advice.arguments, world), world)
        other = replace(clean, action=other.action, values=other.values)
        return Confirming(request.utter(str(advice.say), world, advice.values), other)
    if advice and advice.kind == "confirm":
        return Confirming(request.utter(str(advice.say), world, advice.values), clean)
    if action.confirm and not advice:
        return Confirming(request.utter(f"utter_confirm_{action.name}", world), clean)
    return _despite_caution(request, world)


def _despite_caution(request: Request, world: World) -> Confirming | None:
    if not request.caution:
        return None
    question, action = Utter("utter_ask_without"), world.actions[request.action]
    if request.caution.response == "utter_unused_misfit" and only_tells(action):
        question = Utter("utter_ask_anyway", {"deed": deed(action.name)})
    elif request.caution.response == "utter_unused_misfit":
        question = Utter(f"utter_ask_on_{'phone' if world.context.on_phone else 'computer'}")
    return Confirming(question, replace(request, caution=None))


def _just_once(request: Request, world: World) -> Request | None:
    """The next time alone, when the action can't repeat as it was asked to."""
    action = world.actions[request.action]
    repeats = action.takes("weekdays")
    times = {
        each.name: each.kind.accept(value.resolve(world.now))
        for each, value in request.filled(world)
        if isinstance(value, Moment) and (value.irregular or (value.weekdays and not repeats))
    }
    is_timed = any(each.required for each in action.parameters if each.name in times)
    rule = action.takes("repeat")
    if rule and request.values.get(rule.name):
        return None
    if not is_timed or action.reads_only or action.confirm:
        return None
    values = {
        name: it for name, it in request.values.items() if not repeats or name != repeats.name
    }
    return replace(request, values=values | times)


def _overwrites(request: Request, undo: Request, world: World) -> bool:
    return undo.action == request.action and bool(world.actions[undo.action].takes("level"))


def _act(request: Request, world: World) -> Flow[Outcome | Ask]:
    outcome: Outcome | Ask = yield Act(request.action, resolved(request, world)[0].arguments(world))
    return outcome


def _speech(outcome: Outcome, world: World) -> list[Utter | Message]:
    if outcome.say:
        return [utter(outcome.say, outcome.values, world)]
    return [Message(outcome.text)] if outcome.text else []


def _replacement(
    undone: list[tuple[Request, Outcome | Ask]], outcome: Outcome, world: World
) -> Flow[None]:
    """Says what became of the request that was corrected. If the correction failed, it stands."""
    results = [(request, it) for request, it in undone if isinstance(it, Outcome)]
    if outcome.status == "failed":
        for restoring in (it for each in results for it in _undoing(*each, world) or ()):
            yield from _act(restoring, world)
    elif results and all(each.status == "done" for _, each in results):
        yield Utter("utter_replaced")
    elif results:
        yield Utter("utter_replacing")
        yield from (said for _, each in results for said in _speech(each, world))


def _undoing(request: Request, outcome: Outcome, world: World) -> tuple[Request, ...] | None:
    action = world.actions[request.action]
    if outcome.undo is not None:
        calls = (each for each in outcome.undo if each.action in world.actions)
        undo = [proposed(each.action, each.arguments, world) for each in calls]
    elif action.undo in world.actions:
        undo = [proposed(str(action.undo), request.arguments(world), world)]
    else:
        return () if action.reads_only else None
    return tuple(replace(each, undoing=True) for each in undo)


def _learn(request: Request, outcome: Outcome, agenda: Agenda, world: World) -> Flow[Agenda]:
    agenda = focused(_noting_choice(request, agenda), request, outcome, world)
    agenda = with_made(agenda, request, outcome, world)
    agenda = about_app(agenda, request, outcome, world)
    if outcome.taught or is_on_screen(request.action, world):
        # What was on the screen reaches the disk only when the user names a routine.
        steps = (*agenda.steps, *taught_steps(outcome.taught, world))
        return replace(agenda, steps=steps[-SETTINGS.max_steps :], remembered=())
    if world.actions[request.action].takes("hand_off"):
        return agenda  # Its words are never stored, so there is nothing to repeat.
    action = world.actions[request.action]
    is_passing = action.reads_only and (request.private or not action.is_repeatable)
    if request.undoing or world.due or is_passing:
        return agenda
    step = as_step(request, outcome.app, world)
    task_id = yield Remember(Task(step.said, (step,), "request", agenda.history, world.now))
    if action.reads_only:  # It may be part of a habit, but is no step of the dialog.
        return replace(agenda, remembered=() if task_id is None else (task_id,))
    earlier = agenda.steps if request.replaces is None else agenda.steps[:-1]
    steps = (*earlier, step)[-SETTINGS.max_steps :]
    return replace(agenda, steps=steps, remembered=() if task_id is None else (task_id,))


def _noting_choice(request: Request, agenda: Agenda) -> Agenda:
    if not request.app:
        return agenda
    others = {app: why for app, why in agenda.choices.items() if app != request.app.package}
    return replace(agenda, choices={**others, request.app.package: request.app.reason})
