"""Answers a goal with "Would you like to...?", and turns the plan accepted into requests."""

from collections.abc import Sequence
from dataclasses import replace

from ...nlu.parse import Parse
from ...nlu.plans.clarification import describe
from ...nlu.tasks import Plan, Step
from ..agenda import Agenda, AppChoice, Offer, Request, Run
from ..effects import Flow, Utter
from ..speaking import utter
from ..world import Skill, World
from .apps import can_do
from .arguments import read_arguments
from .dictation import without_dictation
from .focus import GOAL
from .plans import OPEN_APP, step_name, take_step
from .recall import kept_arguments
from .requests import ask
from .settings import SETTINGS

START_TASK = "start_task"
_HABITS = ("corrected", "habit")


def offer_goal(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """Also answers what wasn't understood, since a past task may be close to it."""
    floor = 0 if parse.intent.name == START_TASK else SETTINGS.sure_plan
    plans = [each for each in parse.plans if each.confidence >= floor]
    if not plans:
        wanted = parse.intent.name in (START_TASK, "out_of_scope")
        yield Utter("utter_unknown_goal" if wanted else "utter_default")
        return agenda
    return (yield from offer(plans, parse, agenda, world))


def offer(plans: Sequence[Plan], goal: Parse, agenda: Agenda, world: World) -> Flow[Agenda]:
    plan = plans[0]
    if not plan.routine:
        plan = replace(plan, steps=tuple(step for step in plan.steps if _is_possible(step, world)))
    requests = _requests(plan, goal, world)
    apps = [each.app.package if each.app else "" for each in requests]
    steps = tuple(replace(step, app=app) for step, app in zip(plan.steps, apps, strict=True))
    plan = replace(plan, steps=steps)
    names = list(dict.fromkeys(step_name(each, world) for each in requests if each.app))
    values = {"goal": next(iter(describe(plan, goal)), None), "apps": ", then ".join(names)}
    choices = {each.app.package: each.app.reason for each in requests if each.app}
    question = Offer(utter("utter_offer_plan", values, world.now), goal, (plan, *plans[1:]))
    return (yield from ask(question, replace(agenda, choices={**agenda.choices, **choices})))


def accept(question: Offer, agenda: Agenda, world: World) -> Flow[Agenda]:
    plan, goal = question.plans[0], question.goal
    run = Run(
        without_dictation(goal), _requests(plan, goal, world), "routine" if plan.routine else "plan"
    )
    mentioned = {} if plan.routine else read_arguments(GOAL, goal, world)
    photo = {"photo": agenda.focus["photo"]} if "photo" in agenda.focus else {}
    agenda = replace(agenda, question=None, run=run, last=None, focus=photo | mentioned)
    return (yield from take_step(agenda, world))


def _is_possible(step: Step, world: World) -> bool:
    """False for a step such as airplane mode, on a laptop."""
    if step.app or step.action not in world.skills:
        return bool(step.app)
    obstacle = world.caveat(step.action, {})
    return obstacle is None or obstacle.kind != "refuse"


def _requests(plan: Plan, goal: Parse, world: World) -> tuple[Request, ...]:
    return tuple(_request(step, plan, goal, world) for step in plan.steps)


def _request(step: Step, plan: Plan, goal: Parse, world: World) -> Request:
    skill = world.skills.get(step.action) or world.skills[OPEN_APP]
    kept = kept_arguments(step, skill.parameters)
    request = Request(skill.name, step.said, in_plan=True)
    if plan.routine:
        app = AppChoice(step.app, "routine") if step.app else None
        return replace(request, arguments=kept, app=app)
    if not step.app:
        return replace(request, defaults=kept)
    if step.instead_of:
        return replace(request, defaults=kept, app=AppChoice(step.app, "chosen", step.instead_of))
    taught = _taught_app(step, skill, goal, world)
    return replace(request, defaults=kept, app=taught or AppChoice(step.app, "plan"))


def _taught_app(step: Step, skill: Skill, goal: Parse, world: World) -> AppChoice | None:
    """What the user has taught outranks what the neighbours used.

    The app that they send someone photos with is also the one to write to them with.
    """
    people = world.context.contacts.match(read_arguments(GOAL, goal, world).get("contact", ""))
    served = world.context.apps[step.app].does if step.app in world.context.apps else ()
    akin = sorted(it for it in served if it in world.skills and world.skills[it].person_parameter)
    for name in dict.fromkeys([skill.name, *(akin if skill.person_parameter else ())]):
        for best in world.rank_apps(step.said, name, people[0].key if people else "")[:1]:
            if best.reason in _HABITS and can_do(best.package, skill.name, world):
                return AppChoice(best.package, best.reason)
    return None
