"""What the user can do to a plan under way: answer its questions, change it, take it back."""

from dataclasses import replace

from ...nlu.commands.expectation import PlanState
from ...nlu.commands.reading import Control, Details, Reading, Revision
from ...nlu.english.speaking import in_turn
from ...nlu.tasks import Step
from ..effects import Flow, Utter
from ..settings import SETTINGS
from ..world import World
from . import moves
from .context import with_context
from .occasions import addresses, filled, lack, with_own_words
from .requests import ask, pursue
from .revisions import objections, revised
from .runs import cue, step_name, take_step
from .stack import Agenda, Filling, Finished, Offering, Question, Run


def plan_state(agenda: Agenda, world: World) -> PlanState | None:
    """What understanding needs to know of the plan that is the subject, if one is."""
    top, request = agenda.top, agenda.request
    run = top.run if isinstance(top, Offering) else agenda.running
    if not run and (sent := _just_sent(agenda)):
        return PlanState((), options=sent.occasion.results or (), page_size=SETTINGS.places_at_once)
    is_aside = isinstance(top, Question) and not isinstance(top, Offering | Filling)
    if not run or run.source == "sentence" or (is_aside and not (request and request.in_plan)):
        return None
    lacking = lack(run, world) if run.has_begun and not is_aside else None
    message = request and is_aside and world.actions[request.action].takes("dictation")
    is_about_places = not lacking or lacking.topic == "place"
    return PlanState(
        tuple(Step(it.app.package if it.app else "", it.action, it.said) for it in run.remaining),
        guests=len(run.occasion.guests),
        lacks=lacking.topic if lacking else "",
        options=tuple(it for _, it in lacking.options) if lacking else run.occasion.results or (),
        page=run.occasion.page if is_about_places else 0,
        page_size=SETTINGS.places_at_once,
        is_worded=bool(request and message and message.name in request.defaults),
    )


def _just_sent(agenda: Agenda) -> Run | None:
    """The plan that has just ended with its invitations."""
    run, top = agenda.find(Run), agenda.top
    if not (run and run.is_over and run.occasion.title and run.occasion.guests):
        return None
    return run if isinstance(top, Finished) and top.request.in_plan and top.undo is None else None


def reopened(reading: Reading, agenda: Agenda) -> Agenda:
    """Another time or place, even then, is for the event as well as for the guests."""
    run = _just_sent(agenda)
    if not (run and any(isinstance(it, Revision) for it in reading.commands)):
        return agenda
    again = replace(run, position=len(run.requests) - 1, guest=0, done=run.done[:-1])
    return replace(agenda, frames=(again,))


def revise(command: Revision, agenda: Agenda, world: World) -> Flow[Agenda]:
    old, question = agenda.running, agenda.find(Question)
    assert old
    if any(it.asks_for == "time" for it in command.details):
        yield Utter("utter_take_your_time")
        return agenda
    if question and agenda.request:
        old = with_own_words(old, agenda.request, world)
    yield from objections(old, command, world)
    run = revised(old, command, world)
    is_same_step = run.remaining[:1] == old.remaining[:1]
    is_news = (run.occasion.place, run.occasion.time) != (old.occasion.place, old.occasion.time)
    # Whoever has been told is offered the new time or place too.
    run = replace(run, guest=old.guest if is_same_step and not is_news else 0)
    yield from _acknowledging(command, old, run, world)
    if run.is_over:
        return (yield from moves.stop_plan(Control.STOP, agenda, world))
    agenda = agenda.with_run(**vars(run))
    if run.occasion.place != old.occasion.place:
        agenda = replace(agenda, focus={**agenda.focus, "place": run.occasion.place})
    if question and is_same_step and run.occasion == old.occasion:
        return (yield from ask(replace(question, asked=0), agenda))
    agenda, lacking = agenda.with_top(None), lack(run, world)
    if not (lacking and lacking.topic == "time"):  # Else the answer will mend it.
        agenda = yield from _mending(old, agenda, world)
    if agenda.awaiting:
        return agenda
    is_told = is_news and addresses(run.remaining[0], world)
    goes_on = question or is_told or (command.details and lack(old, world))
    return (yield from take_step(agenda, world) if goes_on else cue(agenda, world))


def _acknowledging(command: Revision, old: Run, run: Run, world: World) -> list[Utter]:
    apps = [it.app.package for it in run.remaining if it.app]
    said = [
        Utter("utter_plan_changed", {"app": world.app_name(it)})
        for it in command.apps
        if it in apps
    ]
    if run.remaining and command.order is not None:
        steps = in_turn([step_name(it, world) for it in run.remaining])
        said.append(Utter("utter_steps_changed", {"steps": steps}))
    if run.occasion.title != old.occasion.title:
        said.append(Utter("utter_plan_retitled", {"title": run.occasion.title}))
    is_spent = run.occasion.page >= len(run.occasion.results or ())
    if is_spent and any(it.asks_for == "more" for it in command.details):
        said.append(Utter("utter_no_more_places"))
    if any(it.asks_for == "best" for it in command.details):
        said.append(Utter("utter_cannot_compare_places"))
    return said


def _mending(old: Run, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Takes again, in place of what they did, the steps that were given a detail now changed."""
    for place, step in enumerate(old.requests[: old.position]):
        run = agenda.running
        assert run
        again = filled(run, step, world)
        if not step.replaces or again == filled(old, step, world):
            continue
        again = replace(with_context(again, agenda, world), in_plan=False, replaces=step.replaces)
        agenda = yield from pursue(again, agenda, world)
        if not isinstance(agenda.top, Finished):
            break
        step = replace(step, replaces=agenda.top.undo)
        agenda = agenda.with_run(requests=(*run.requests[:place], step, *run.requests[place + 1 :]))
    return agenda


def pass_over(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """Goes on without the detail. A "next" may be the one that used to start the step."""
    question = agenda.on(Filling)
    if command is Control.NEXT and question.topic != "place" and question.asked == 1:
        return (yield from ask(question, agenda))
    yield from [Utter("utter_skipped")] * (command is Control.SKIP)
    return (yield from revise(Revision((Details(waived=question.topic),)), agenda, world))


def move_on(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A "skip" is for the plan's last question, even if that has lapsed."""
    run = agenda.running
    lacking = run and run.has_begun and not agenda.awaiting and lack(run, world)
    if lacking and command is Control.SKIP:
        return pass_over(command, agenda.with_top(Filling(lacking.prompt, lacking.topic)), world)
    return moves.next_step(command, agenda, world)


def call_off(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    aside = agenda.on(Filling).aside
    if aside and aside.undo and not aside.request.undoing:
        return moves.take_back(command, agenda.with_top(aside), world)
    return moves.stop_plan(command, agenda, world)


def say_yes_or_no(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    """A yes takes the only place that was read out, and a no turns them all down."""
    run = agenda.running
    assert run
    shown = (run.occasion.results or ())[run.occasion.page :]
    if command is not Control.CONFIRM:
        if agenda.on(Filling).topic == "place" and shown:
            return revise(Revision((Details(asks_for="another"),)), agenda, world)
        return pass_over(command, agenda, world)
    if agenda.on(Filling).topic == "place" and len(shown) == 1:
        return revise(Revision((Details(pick=run.occasion.page),)), agenda, world)
    return moves.unclear(command, agenda, world)
