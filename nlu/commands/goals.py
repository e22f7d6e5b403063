"""Reads an utterance as a goal, or as a change to a plan."""

from dataclasses import dataclass
from typing import Any

from ..english import cues
from ..parse import Parse
from ..plans.clarification import describe
from ..tokens import tokenize
from .arguments import mentioned
from .expectation import Expectation
from .reader import SETTINGS, Reader, is_sure
from .reading import CHANGES, Control, DropApp, Goal, Reading, Set, UseApp, named

START_TASK = "start_task"


@dataclass(frozen=True)
class _Detail:
    name: str
    hears: str
    required: bool = False
    choices: tuple[str, ...] = ()

    def read(self, heard: Any) -> Any:
        return heard


_DETAILS = (_Detail("contact", "person"), _Detail("place", "text"), _Detail("time", "time"))
"""What a goal such as "dinner with Alex on Friday" may mention."""


def read_goal(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Also reads what wasn't understood, since a past task may be close to it."""
    is_a_chore = parse.is_unknown and not expectation.awaits and cues.is_a_chore(parse.text)
    is_goal = parse.intent.name == START_TASK
    if not (is_goal or parse.is_unknown) or not tokenize(parse.text):
        return None
    floor = 0 if is_goal else SETTINGS.sure_plan
    places = [at for at, plan in enumerate(parse.plans) if plan.confidence >= floor]
    if not (places or is_goal or is_a_chore):
        return None
    goal = Goal(
        tuple(parse.plans[at] for at in places),
        tuple(_description(parse, at) for at in places),
        mentioned(_DETAILS, parse, reader),
        cues.before_telling(parse.text),
    )
    return Reading(named(parse, START_TASK), (goal,))


def read_plan_change(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    intent, is_offered = parse.intent.name, expectation.awaits == "plan"
    if not is_offered and not (expectation.in_plan and not expectation.awaits):
        return None
    package = reader.named_app(parse)
    if package and intent in CHANGES:
        return Reading(parse, (UseApp(package),))
    action = reader.sure_action(parse)
    if not is_offered:
        goes_on = (
            action and "resumes" in action.roles and not reader.names_subject(action, parse.text)
        )
        return Reading(named(parse, Control.NEXT.value), (Control.NEXT,)) if goes_on else None
    if package and (intent in (Control.SKIP.value, Control.LEAVE.value) or cues.skips(parse.text)):
        return Reading(parse, (DropApp(package),))
    if intent in CHANGES or not is_sure(parse):
        details = mentioned(_DETAILS, parse, reader)
        return Reading(parse, (Set(details),)) if details else None
    return None


def _description(parse: Parse, place: int) -> str:
    return next(iter(describe(parse.plans[place], parse)), "")
