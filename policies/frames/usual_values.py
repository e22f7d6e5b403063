"""Fills in what a request leaves open from what the user usually asks: which Dave, which time.

It serves any parameter whose kind is stored, and reads nothing but the remembered requests, so
whatever is forgotten is gone from here too. A value is used where the evidence is good and a
mistake is cheap, and is otherwise suggested. Either way it is said.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from ...actions.api.action import Action
from ...actions.api.parameters import Parameter, Recipient
from ...actions.api.result import Ask
from ...nlu.commands.reading import Named
from ...nlu.english.speaking import WEEKDAYS
from ...nlu.english.usual import essence
from ...nlu.moment import Moment
from ...nlu.tasks import Task
from ..effects import Utter
from ..evidence import Use, Usual, is_weekend, likeness, usual
from ..kinds.people import namesakes
from ..request import Request, utter
from ..settings import SETTINGS
from ..world import World
from .steps import stored_values

_NAMING = ("text", "person", "choice")
"""Such a value says which sort of request it is: the pasta timer is not the laundry timer."""


@dataclass(frozen=True)
class Guess:
    request: Request
    """With the value in it."""
    parameter: str
    question: Utter | None
    """What to ask first, unless it may be used at once."""


def guess(request: Request, question: Ask | None, world: World) -> Guess | None:
    """For the question that the request has raised; else for what it leaves vague."""
    action = world.actions[request.action]
    if request.undoing or action.takes("entry"):  # That picks among what is on the phone now.
        return None
    open_ones = [action.parameter(question.parameter)] if question else _vague(request, world)
    for each in open_ones:
        if not each.kind.stored or each.name in request.guessed:
            continue
        if question and (people := namesakes(request.values.get(each.name), question, world)):
            return _which_person(each, people, request, world)
        is_open = not (question and (question.problem or question.options or question.say))
        if is_open and (found := _usual_value(each, request, world)):
            return found
    return None


def unknown_usual(request: Request, question: Ask | None, world: World) -> Ask | None:
    """The question for "play my usual", when there is none."""
    action = world.actions[request.action]
    if request.usual != "asked" or any(request.guessed.values()):
        return question
    if question:
        is_plain = not (question.problem or question.options or question.say)
        is_kept = action.parameter(question.parameter).kind.stored
        problem = "utter_no_usual" if is_kept else "utter_usual_not_kept"
        return replace(question, problem=problem) if is_plain else question
    subject = _subject(action)
    is_missing = subject and subject.name not in request.values
    return Ask(subject.name, problem="utter_no_usual") if subject and is_missing else None


def unsaid(request: Request, response: str, world: World) -> Iterator[Utter]:
    """The guessed values that this announcement or read-back has no place for."""
    values = request.spoken(world)
    for name in (it for it, why in request.guessed.items() if why and it in values):
        if not world.says(response, name):
            yield Utter("utter_using_usual", {"value": values[name]})


def usual_person(people: Sequence[Named], action: str, world: World) -> Usual | None:
    """Whoever of these was reached most, by any action but above all by this one."""
    by_name = {each.words: each for each in people}
    uses = [
        Use(by_name[value.words], value.words, *_situation(task, None, None, action, world))
        for each in world.actions.values()
        if (person := each.takes("person"))
        for task, value in _past(each, person, world)
        if isinstance(value, Named) and value.words in by_name
    ]
    found = usual(sorted(uses, key=lambda each: each.at))
    return found if found and found.is_clear else None


def sharing(topic: str, world: World) -> list[Action]:
    """The actions that go to a place have it in common. One that looks a place up does not."""
    going = (it for it in world.actions.values() if not (it.roles or it.undo or it.confirm))
    return [it for it in going if topic and it.takes("app") and main_parameter(it, topic)]


def main_parameter(action: Action, topic: str = "") -> Parameter | None:
    """The one that "my usual" is about."""
    required = (it for it in action.parameters if it.required and it.kind.stored)
    main = next(required, _subject(action))
    return main if main and topic in ("", main.topic) else None


def _vague(request: Request, world: World) -> Iterator[Parameter]:
    """What would pass as it is, but may stand for something usual."""
    action = world.actions[request.action]
    for each in action.parameters:
        value = request.values.get(each.name)
        if isinstance(value, Moment):
            is_vague = each.required and value.clock is None and value.offset is None
        elif value is None:  # Only in the user's own words: a routine's step is whole as it is.
            is_subject = each is _subject(action) and (request.usual or not action.roles)
            is_vague = bool(request.words and (is_subject or request.usual == "asked"))
        else:  # "My noise" may be the brown noise, but "my office" is not the post office.
            is_part = request.usual == "asked" or (request.usual and each is _subject(action))
            is_vague = bool(is_part) and each.hears == "text"
        if is_vague:
            yield each


def _subject(action: Action) -> Parameter | None:
    """What to play or where to ride to: the optional words of an action that hands over."""
    needs = [each.hears for each in action.parameters if each.required]
    is_simple = needs == ["app"] and not action.confirm and "shows" not in action.roles
    return action.takes("text") if is_simple else None


def _which_person(
    parameter: Parameter, people: Sequence[Named], request: Request, world: World
) -> Guess | None:
    if not (found := usual_person(people, request.action, world)):
        return None
    others = tuple(each for each in people if each != found.latest.value)
    request = replace(request, others={**request.others, parameter.name: others})
    is_cheap = _is_cheap(world.actions[request.action])
    return _guess(found, parameter, request, world, None if is_cheap else "utter_suggest_person")


def _usual_value(parameter: Parameter, request: Request, world: World) -> Guess | None:
    action, given = world.actions[request.action], request.values.get(parameter.name)
    required = (it for it in action.parameters if it.required and it.hears != "app")
    lacks_more = any(it is not parameter and it.name not in request.values for it in required)
    if lacks_more and request.usual != "asked":
        return None  # "Remind me" is no request for yesterday's reminder.
    uses = list(_uses(action, parameter, request, world))
    if request.usual == "asked" and all(each.value is None for each in uses):
        akin = sharing(parameter.topic, world) if action in sharing(parameter.topic, world) else []
        uses = [it for other in akin for it in _uses(other, parameter, request, world) if it.value]
        uses.sort(key=lambda each: each.at)
    # A working day's alarm is no evidence for the weekend's.
    same_days = [it for it in uses if "days" in it.shares] if parameter.hears == "time" else uses
    found = usual(same_days or uses)
    if found is None or found.latest.value is None:
        return None
    if not found.because and len({it.key for it in uses}) > len({it.key for it in same_days}) > 0:
        found = replace(found, because=("days",))
    if same_days and _is_sure(found, parameter, request, world):
        return _guess(found, parameter, request, world, None)
    would_ask = parameter.required and (given is None or parameter.hears == "time")
    if found.is_clear and (would_ask or request.usual):
        return _guess(found, parameter, request, world, "utter_suggest_usual")
    is_wanted = request.usual == "asked" and (would_ask or parameter is _subject(action))
    return _guess(found, parameter, request, world, "utter_suggest_last") if is_wanted else None


def _is_sure(found: Usual, parameter: Parameter, request: Request, world: World) -> bool:
    if request.usual == "asked":
        return found.is_clear
    is_specific = bool(request.usual or _names(parameter, request, world))
    fits = is_specific or found.goes_with("days", "hour")
    is_enough = found.is_a_habit or (found.is_clear and is_specific and found.share == 1)
    return is_enough and fits and _is_cheap(world.actions[request.action])


def _is_cheap(action: Action) -> bool:
    """A wrong value is read back first, can be undone, or only puts an app on the screen."""
    return bool(action.confirm or action.undo or action.takes("app") or "looks_up" in action.roles)


def _uses(action: Action, parameter: Parameter, request: Request, world: World) -> Iterator[Use]:
    """Of the past requests that agree with all that this one says."""
    given = request.values.get(parameter.name)
    names = _names(parameter, request, world)
    for task, value in _past(action, parameter, world):
        values = stored_values(task.steps[0], action.parameters)
        if any(_key(values.get(name)) != key for name, key in names.items()):
            continue
        completed = value if given is None else _completed(given, value)
        if completed is not None or (given is None and not parameter.required):
            yield Use(
                completed, _key(value), *_situation(task, value, completed, request.action, world)
            )


def _names(parameter: Parameter, request: Request, world: World) -> dict[str, Hashable]:
    said = ((it, value) for it, value in request.filled(world) if it is not parameter)
    return {it.name: _key(it.kind.carry(v)) for it, v in said if it.hears in _NAMING}


def _past(action: Action, parameter: Parameter, world: World) -> Iterator[tuple[Task, Any]]:
    for task in world.requests.get(action.name, ())[-SETTINGS.usual_window :]:
        if task.at and world.now - task.at <= SETTINGS.usual_lasts:
            yield task, stored_values(task.steps[0], (parameter,)).get(parameter.name)


def _completed(given: Any, value: Any) -> Any:
    """The past value, if it fits the part that was said: "tomorrow morning", "my noise"."""
    if isinstance(given, Moment) and isinstance(value, Moment) and value.clock:
        as_said = Moment(clock=value.clock, part=given.part)
        fits = given.part is None or as_said.likeliest_hour == value.clock.hour
        return replace(given, clock=value.clock, half_known=True) if fits else None
    is_part = isinstance(given, str) and isinstance(value, str) and essence(given) < essence(value)
    return value if is_part else None


def _situation(
    task: Task, then: Any, value: Any, action: str, world: World
) -> tuple[datetime, Any]:
    """When the past request was made, and what it shares with this one."""
    assert task.at
    due = _due(then, task.at), _due(value, world.now)
    return task.at, likeness((task.at, world.now), due, task.steps[0].action == action)


def _due(value: Any, now: datetime) -> datetime:
    return value.resolve(now) if isinstance(value, Moment) else now


def _key(value: Any) -> Hashable:
    if isinstance(value, Named | Recipient):
        value = value.words if isinstance(value, Named) else value.name
    return essence(value) if isinstance(value, str) else repr(value)


def _guess(
    found: Usual, parameter: Parameter, request: Request, world: World, response: str | None
) -> Guess:
    value = found.latest.value
    spoken = parameter.kind.speak(value, world.now)
    request = request.given({parameter.name: value}, world)
    guessed = {**request.guessed, parameter.name: _why(found, spoken, world)}
    question = utter(response, {"value": spoken}, world) if response else None
    return Guess(replace(request, guessed=guessed), parameter.name, question)


def _why(found: Usual, spoken: Any, world: World) -> Utter:
    value, day = found.latest.value, _due(found.latest.value, world.now)
    facets = ("weekday", "hour", "days", "action")
    reason: str = next((it for it in facets if it in found.because), "always")
    if reason == "days":
        reason = "weekend" if is_weekend(day) else "weekdays"
    if not found.is_clear:
        reason = "lately"
    said = (value.clock or value.offset) if isinstance(value, Moment) else spoken
    values = {"value": said, "weekday": WEEKDAYS[day.weekday()]}
    return utter(f"utter_why_usual_{reason}", values, world)
