"""Offers, once each, to make a routine of a habit, and to run a punctual routine by itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import time
from itertools import pairwise
from typing import ClassVar, Literal

from ...nlu.commands.reading import AnswerOffer, Control, Reading
from ...nlu.english.habits import how_often, names_for, part_of_day
from ...nlu.english.speaking import repeating
from ...nlu.habits.likeness import fits
from ...nlu.habits.mining import Habit
from ...nlu.habits.noticing import DECLINED, OFFERED
from ...nlu.habits.rhythm import Rhythm, rhythm_of
from ...nlu.habits.wording import phrases, topics
from ...nlu.moment import Moment
from ...nlu.plans.jobs import only_opens
from ...nlu.plans.routines import namesake
from ...nlu.tasks import Step, Task
from ...nlu.triggers import Every, Schedule
from ..effects import Flow, FollowUsage, Remember, Utter
from ..request import utter
from ..world import World
from .definitions import keep
from .demonstration import standing
from .drafts import RoutineDraft, RoutineInView
from .requests import ask
from .schedules import create
from .stack import Agenda, Finished, Frame, Question, Run
from .steps import messages_of, without_wording, wording_of


@dataclass(frozen=True)
class Aside(Question):
    """A question that may be ignored. Any other words find the dialog as it was before it."""

    after: Frame | None
    offers: ClassVar[Literal["routine", "time"]] = "routine"


@dataclass(frozen=True)
class OfferingRoutine(Aside):
    habit: Habit
    name: str
    others: tuple[Habit, ...] = ()
    """For a user who asked what Helpr has noticed: those to offer next."""


@dataclass(frozen=True)
class OfferingTime(Aside):
    routine: Task
    rhythm: Rhythm
    offers = "time"


def unless_answered(reading: Reading, agenda: Agenda) -> Agenda:
    top, first = agenda.top, reading.commands[0] if reading.commands else None
    is_left = not isinstance(first, AnswerOffer) and first is not Control.REPEAT
    return agenda.with_top(top.after) if isinstance(top, Aside) and is_left else agenda


def notice(before: Agenda, agenda: Agenda, world: World) -> Flow[Agenda]:
    """At the end of a turn in which something was done, and nothing is left open."""
    top, shown = agenda.top, standing(agenda)
    has_done = shown and not any(shown[-1] is each for each in before.shown)
    if not (world.habits and has_done and isinstance(top, Finished)) or agenda.running:
        return agenda
    run = agenda.find(Run)
    if world.event or agenda.failed or (run and run.source == "plan"):
        return agenda
    if run and run.source == "routine":
        routine = namesake(run.description, world.routines)
        rhythm = world.habits.unoffered_rhythm(routine, world.now) if routine else None
        return (yield from _offer_time(routine, rhythm, agenda, world))
    done = [each.step or each.worded for each in shown]
    found = world.habits.completed(done, world.now, world.routines)
    if world.actions[top.request.action].confirm:  # A call is no time to change the subject.
        found = (it for it in found if any(fits(done[-1], step) for step in it.steps))
    return (yield from _offer(_repeatable(found, world)[:1], agenda, world))


def learn(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    if world.habits:
        yield Utter("utter_reading_usage")
        if isinstance(found := (yield FollowUsage(True)), Utter):
            yield utter(found.response, found.values, world)
            return replace(agenda, failed=True)
        yield Utter("utter_following_usage")
        world = replace(world, habits=found)
    return (yield from list_habits(command, agenda, world))


def stop_learning(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    yield (yield FollowUsage(False)) or Utter("utter_left_usage")
    return agenda


def list_habits(command: Control, agenda: Agenda, world: World) -> Flow[Agenda]:
    if not world.habits:
        yield Utter("utter_not_noticing")
        return agenda
    if not (found := _repeatable(world.habits.waiting(world.routines), world)):
        yield utter("utter_no_habits", {"days": world.habits.settings.days}, world)
    return (yield from _offer(found, agenda.with_top(None), world))


def answer(command: AnswerOffer, agenda: Agenda, world: World) -> Flow[Agenda]:
    offer, closed = agenda.on(OfferingRoutine), agenda.with_top(None)
    match command.says:
        case "yes":
            name = offer.name if command.name is None else command.name
            return (yield from _accept(replace(offer, name=name), closed, world))
        case "no":
            is_kept = yield Remember(Task("", offer.habit.steps, DECLINED, at=world.now))
            yield Utter("utter_offer_declined" if is_kept else "utter_memory_failed")
            return (yield from _offer(offer.others, closed, world))
        case "later":
            yield Utter("utter_offer_put_off")
            return closed
    yield Utter("utter_offer_changed")
    return agenda


def answer_time(command: AnswerOffer, agenda: Agenda, world: World) -> Flow[Agenda]:
    offer = agenda.on(OfferingTime)
    if command.says == "yes_but":
        yield Utter("utter_time_unclear")
        return (yield from ask(offer, agenda))
    if command.says != "yes":
        yield Utter("utter_time_declined", {"routine": offer.routine.description})
        return agenda.with_top(None)
    when, usual = command.when or Moment(), offer.rhythm
    every = Every.on_days(when.weekdays or usual.weekdays, _clock(when, usual.around), world.now)
    schedule = Schedule(every, routine=offer.routine.description)
    return (yield from create(schedule, agenda.with_top(None), world))


def _clock(said: Moment, usual: time) -> time:
    """For a morning habit, "half past seven" is in the morning."""
    if said.clock is None:
        return usual
    if said.half_known or said.part:
        return said.clock.replace(hour=said.likeliest_hour)
    hours = (said.clock.hour % 12, said.clock.hour % 12 + 12)
    return said.clock.replace(hour=min(hours, key=lambda it: abs((it - usual.hour + 12) % 24 - 12)))


def _accept(offer: OfferingRoutine, agenda: Agenda, world: World) -> Flow[Agenda]:
    steps = offer.habit.steps
    worded = tuple(_with_todays_words(step, agenda, world) for step in steps)
    draft = RoutineDraft(offer.name, steps, worded=worded if messages_of(worded, world) else ())
    agenda = yield from keep(draft, agenda, world)
    if not (isinstance(agenda.top, RoutineInView) and (routine := agenda.top.change.after)):
        return agenda
    if offer.others:
        world = replace(world, routines=(*world.routines, routine))
        return (yield from _offer(offer.others, agenda, world))
    return (yield from _offer_time(routine, rhythm_of(offer.habit.times), agenda, world))


def _offer(habits: Sequence[Habit], agenda: Agenda, world: World) -> Flow[Agenda]:
    """It is noted before it is made, since one that couldn't be noted would be made every day."""
    if not habits:
        return agenda
    habit, rhythm = habits[0], rhythm_of(habits[0].times)
    if (yield Remember(Task("", habit.steps, OFFERED, at=world.now))) is None:
        return agenda
    assert world.habits
    said = habit if world.habits.settings.rake else replace(habit, instances=())
    name = _name(said, rhythm, world)
    values = {"days": how_often(rhythm.weekdays), "routine": name}
    usual = {"time": rhythm.around if rhythm.is_punctual else None}
    prompt = utter("utter_offer_routine", {**values, **usual}, world)
    prompt = replace(prompt, values={**prompt.values, "steps": _deeds(said, world)})
    return (
        yield from ask(OfferingRoutine(prompt, agenda.top, habit, name, tuple(habits[1:])), agenda)
    )


def _offer_time(
    routine: Task | None, rhythm: Rhythm | None, agenda: Agenda, world: World
) -> Flow[Agenda]:
    if not (routine and rhythm and rhythm.is_regular) or all(map(only_opens, routine.steps)):
        return agenda
    is_scheduled = any(it.routine_among(world.routines) == routine for it in world.schedules)
    if is_scheduled or not world.with_role("schedules"):
        return agenda
    steps = tuple(without_wording(each, world) for each in routine.steps)
    if (yield Remember(Task(routine.description, steps, OFFERED, at=world.now))) is None:
        return agenda
    values = {"routine": routine.description, "days": repeating(rhythm.weekdays)}
    prompt = utter("utter_offer_time", values | {"time": rhythm.around}, world)
    return (yield from ask(OfferingTime(prompt, agenda.top, routine, rhythm), agenda))


def _deeds(habit: Habit, world: World) -> tuple[Utter, ...]:
    """Each step in the user's own words, where they say it all. Apps in a row share one "open"."""
    own, steps = phrases(habit, world.is_verb), habit.steps
    for place, pair in enumerate(pairwise(steps), 1):
        if all(map(only_opens, pair)):
            own[place] = world.app_name(steps[place].app)
    return tuple(
        Utter("utter_step_any", {"said": words}) if words else stock
        for words, stock in zip(own, wording_of(steps, world), strict=True)
    )


def _name(habit: Habit, rhythm: Rhythm, world: World) -> str:
    """The best that is neither a command nor another routine's."""
    apps = [world.app_name(step.app) for step in habit.steps if only_opens(step)]
    names = names_for(topics(habit), part_of_day(rhythm.around), apps)
    free = (it for it in names if not namesake(it, world.routines))
    return next((it for it in free if not world.name_fault(it, habit.steps)), names[-1])


def _repeatable(habits: Iterable[Habit], world: World) -> list[Habit]:
    """With only the steps that a routine can repeat here, if two are left."""
    opener, found = world.with_role("opens"), []
    for habit in habits:
        steps = (
            replace(it, action=it.action or (opener.name if opener else "")) for it in habit.steps
        )
        kept = [
            (step, instances)
            for step, instances in zip(steps, habit.instances, strict=True)
            if step.action in world.actions and world.actions[step.action].is_repeatable
            if not step.app or step.app in world.context.apps
        ]
        if len(kept) > 1:
            steps_kept, instances = zip(*kept, strict=True)
            found.append(replace(habit, steps=steps_kept, instances=instances))
    return found


def _with_todays_words(step: Step, agenda: Agenda, world: World) -> Step:
    """Only the dialog still has a message's words, and they are kept only on a further yes."""
    worded = (it.worded for it in reversed(standing(agenda)) if fits(it.worded, step))
    today = next((it for it in worded if messages_of([it], world)), None)
    if not (today and world.actions[step.action].takes("dictation")):
        return step
    return replace(step, arguments={**today.arguments, **step.arguments})
