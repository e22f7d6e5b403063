"""Reads an utterance as a routine's name."""

from dataclasses import replace

from ..english import screens
from ..parse import Parse
from ..plans.clarification import describe
from ..tasks import Plan
from .expectation import Expectation
from .goals import START_TASK
from .reader import Reader
from .reading import Goal, Reading, Teach, named
from .taught import stored_mark, taught_task


def read_routine(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """A routine's name outranks what its words usually mean, unless they answer a question."""
    is_named = parse.plans and parse.plans[0].routine and parse.plans[0].confidence == 1
    if expectation.was_shown and (name := screens.routine_name(parse.text)):
        teach = Teach(name, taken=reader.vocabulary.control(name) is not None)
        return Reading(named(parse, "remember_routine"), (teach,))
    if expectation.awaits == "value":
        return None
    if not is_named:
        if not (task := taught_task(parse, expectation, reader)):
            return None
        parse = replace(parse, plans=(Plan(task.steps, 1, routine=task),))
    plan = parse.plans[0]
    name = plan.routine.description if plan.routine else ""
    # "Change the theme to dark" completes the question as it stands.
    is_a_deed = any(map(stored_mark, plan.steps)) and reader.is_instruction(name)
    wording = name[0].lower() + name[1:] if is_a_deed else next(iter(describe(plan, parse)), "")
    goal = Goal((plan,), (wording,))
    return Reading(named(parse, START_TASK), (goal,))
