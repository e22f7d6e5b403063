"""Lets a routine or a plan of the user's be asked for in other words, but never in a command's."""

from dataclasses import replace

from ...english import announcing
from ...parse import START_TASK, UNSUPPORTED, Parse
from ...plans.corpus import goal_of
from ...tasks import Plan
from ..expectation import Expectation
from ..plans.goals import read_goal
from ..reader import SETTINGS, Reader
from ..reading import Control, Reading, Start, named

_SMALL_TALK = ("greet", "goodbye")


def with_own_task(
    reading: Reading, whole: Parse, expectation: Expectation, reader: Reader
) -> Reading:
    """`reading` is what the words mean to anyone. The user's own task is only ever offered."""
    own = next(filter(_is_own, whole.plans[:1]), None)
    if own is None:
        return reading
    if announcing.only_mentions(whole.text) or (own.routine and _asks_for_more(own, whole, reader)):
        others = tuple(each for each in reading.parse.plans if not each.routine)
        return replace(reading, parse=replace(reading.parse, plans=others))
    if reading.unused or not _gives_way(reading, own, expectation, reader):
        return reading
    return read_goal(named(whole, START_TASK), expectation, reader) or reading


def _is_own(plan: Plan) -> bool:
    return bool(plan.routine or not all(map(goal_of, plan.support)))


def _asks_for_more(routine: Plan, whole: Parse, reader: Reader) -> bool:
    """It names a time, or a person whom the routine knows nothing of."""
    known = " ".join(f"{step.said} {step.arguments}" for step in routine.steps)
    people = reader.context.contacts.find(whole.text)
    is_for_another = any(not any(name in known for name in each.keys) for each in people)
    times = (each.value for each in reader.moments(whole.text))
    return is_for_another or any(each.has_clock or each.offset for each in times)


def _gives_way(reading: Reading, own: Plan, expectation: Expectation, reader: Reader) -> bool:
    parse, intent = reading.parse, reading.parse.intent.name
    sets_out, is_sure = announcing.sets_out(parse.text), own.confidence >= SETTINGS.sure_plan
    match reading.commands:
        case _ if expectation.awaits:
            return False
        case () if intent.startswith(UNSUPPORTED):
            return sets_out or (is_sure and not reader.is_instruction(parse.text))
        case () if parse.is_unknown:
            return sets_out or own.confidence >= SETTINGS.likely_own_task
        case ():
            return intent in _SMALL_TALK and is_sure
        case (Start(action=action),) if "opens" in reader.actions[action].roles:
            return is_sure and not reader.named_app(parse)
        case (Start(action=action),):
            # "I'm on my way home" may get directions, but a routine that has them does more.
            is_a_step = any(step.action == action for step in own.steps)
            is_a_guess = parse.intent.confidence < SETTINGS.sure_whole
            return sets_out and (is_a_step or is_a_guess) and not reader.actions[action].confirm
        case (Control.STOP,):
            return sets_out and not expectation.ringing  # "I'm up."
    return False
