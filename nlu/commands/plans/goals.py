"""Reads an utterance as a goal, with its details and any changes to the usual steps."""

from collections.abc import Sequence
from dataclasses import replace

from ...english import cues, plans, references
from ...parse import OUT_OF_SCOPE, START_TASK, Parse
from ...plans.clarification import describe
from ...plans.corpus import goal_of
from ...tasks import Plan, Step
from ...tokens import tokenize
from ..expectation import Expectation, PlanState
from ..reader import SETTINGS, Reader, is_complete
from ..reading import Control, Goal, Reading, Revision, named
from ..values.arguments import read_arguments
from .details import read_details
from .revisions import Reviser


def read_goal(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Also reads what wasn't understood, since a past task may be close to it."""
    is_a_chore = parse.is_unknown and not expectation.awaits and cues.is_a_chore(parse.text)
    is_goal = parse.intent.name == START_TASK
    if not (is_goal or parse.is_unknown) or not tokenize(parse.text):
        return None
    if plans.is_no_goal(parse.text, is_goal):
        return Reading(named(parse, OUT_OF_SCOPE)) if is_goal else None
    floor = 0 if is_goal else SETTINGS.sure_plan
    likely = tuple(_with_skipped(it, reader) for it in parse.plans if it.confidence >= floor)
    if not (likely or is_goal or is_a_chore):
        return None
    names = tuple(next(iter(describe(plan, parse)), "") for plan in likely)
    mentioned = _mentioned(parse, names[0] if names else "", reader)
    goal = Goal(likely, names, (mentioned,), cues.before_telling(parse.text))
    return Reading(named(parse, START_TASK), (goal,))


def read_goal_with_changes(
    whole: Parse, expectation: Expectation, reader: Reader
) -> Reading | None:
    """As in "plan a dinner with Alex, but skip the calendar" and "...and get me a ride"."""
    parts = list(plans.parts(whole.text))
    if len(parts) < 2 or expectation.awaits == "value":
        return None
    opening = reader.parse(whole.text[: parts[0].end])
    if opening.intent.name != START_TASK and not (
        opening.is_unknown and whole.intent.name == START_TASK
    ):
        return None
    if reader.sure_action(whole) and references.pronouns("thing", parts[-1].words):
        return None  # In "I have an exam on Friday, put that in my calendar", it is no goal.
    if parts[2:] and all(_is_a_whole_request(it.words, reader) for it in parts[1:]):
        return None  # Whoever gives the steps wants no others.
    for part in parts[1:]:
        head = reader.with_plans(
            reader.parse(
                whole.text[: part.start].removesuffix(" ").removesuffix(part.joint).strip(" ,")
            )
        )
        reading = read_goal(head, expectation, reader)
        goal = reading.commands[0] if reading and reading.commands else None
        if not (isinstance(goal, Goal) and goal.plans) or goal.plans[0].routine:
            continue
        guests = sum(len(it.guests) for it in goal.revisions[0].details)
        reviser = Reviser(PlanState(goal.plans[0].steps, guests=guests), "plan", reader)
        is_about_it = reviser.read(f"{part.joint} {whole.text[part.start :]}".strip())
        change = replace(reviser.revision, accepts=False)
        has_a_change = (
            change.order is not None
            or change.apps
            or change.absent
            or any(it.invites for it in change.details)
        )
        if is_about_it and has_a_change:
            goal = replace(
                goal,
                revisions=(
                    Revision(order=change.order),
                    *goal.revisions,
                    replace(change, order=None),
                ),
            )
            return Reading(named(whole, START_TASK), (goal,), tuple(reviser.unused))
    return None


def _is_a_whole_request(words: str, reader: Reader) -> bool:
    parse = reader.parse(words)
    action = reader.sure_action(parse)
    values = action and not action.confirm and read_arguments(action, parse, reader).first
    return bool(action and values and is_complete(action, values))


def read_going_on(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """In a plan, "continue" is not about the music."""
    action = reader.sure_action(parse)
    is_free = expectation.in_plan and expectation.awaits in ("", "detail")
    if (
        is_free
        and action
        and "resumes" in action.roles
        and not reader.names_subject(action, parse.text)
    ):
        return Reading(named(parse, Control.NEXT.value), (Control.NEXT,))
    return None


def _with_skipped(plan: Plan, reader: Reader) -> Plan:
    """A step leaves the user's plan only when they have done without it twice running."""
    stock = [it for it in plan.support if goal_of(it)][:1]
    own = sorted((it for it in plan.support if it.source == "plan"), key=lambda it: it.id or 0)
    steps, earlier = list(plan.steps), [*stock, *own][-3:-1] if own else []
    for place, step in enumerate(earlier[-1].steps if earlier else ()):
        is_usual = all(_like(step, task.steps) for task in earlier)
        if is_usual and not _like(step, [*steps, *own[-1].steps]):
            lent = _like(step, stock[0].steps if stock else ()) or step
            able = [it.package for it in reader.context.apps.values() if step.action in it.does]
            apps = [step.app] if step.app in able or not step.app else able[:1]
            steps[place:place] = [replace(lent, app=it) for it in apps]
    return replace(plan, steps=tuple(steps))


def _like(step: Step, others: Sequence[Step]) -> Step | None:
    return next((it for it in others if it.action == step.action), None)


def _mentioned(parse: Parse, goal: str, reader: Reader) -> Revision:
    details, _ = read_details(parse, reader)
    # "A day at the beach" says which goal it is, and not which beach.
    if plans.step_words(details.place or details.destination) in goal.split():
        details = replace(details, place="", destination="")
    text = parse.text
    means = (it for it in reader.context.app_names.find(text) if it.whole)
    apps = tuple(it.keys[0] for it in means if plans.link_before(text, it.start) == "means")
    details = replace(details, cuisine=plans.cuisine(text), invites=plans.invites(text))
    return Revision((details,), apps=apps)
