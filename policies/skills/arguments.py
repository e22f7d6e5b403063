"""Reads a skill's arguments out of a parse."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...nlu.english.cues import address_label
from ...nlu.english.durations import find_durations
from ...nlu.english.numbers import find_numbers
from ...nlu.english.times import combined, find_moments
from ...nlu.moment import Moment
from ...nlu.parse import Entity, Parse
from ...nlu.tokens import plain
from ..agenda import Request
from ..world import Parameter, Skill, World
from .dictation import blanked, with_whole_message, without_dictation

_LIST_JOINT = re.compile(r",?\s*(?:and|&)?\s*(?:the |my )?", re.IGNORECASE)
_BOOLEANS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def read_request(skill: Skill, parse: Parse, world: World) -> Request:
    said = without_dictation(with_whole_message(skill, parse, world))
    return Request(skill.name, said, read_arguments(skill, parse, world), label=address_label(said))


def read_requests(skill: Skill, parse: Parse, world: World) -> tuple[Request, ...]:
    """One request, or one for each item of a list, as in "turn off Wi-Fi and Bluetooth"."""
    request, parse = read_request(skill, parse, world), with_whole_message(skill, parse, world)
    for parameter in skill.parameters:
        is_lone_app = parameter.kind == "app" and len(skill.parameters) == 1
        if parameter.is_person or parameter.kind == "choice" or is_lone_app:
            items = _listed(_entities(parameter, parse), parse.text)
            if len(items) > 1:
                return tuple(request.given({parameter.name: each.value}) for each in items)
    return (request,)


def read_arguments(skill: Skill, parse: Parse, world: World) -> dict[str, Any]:
    """Names are left as they were spoken, and a time as a `Moment`."""
    rest, parse = unclaimed_text(skill, parse, world), with_whole_message(skill, parse, world)
    found = _quantities(skill, rest, world)
    for parameter in skill.parameters:
        values = [read_value(parameter, each.value, world) for each in _entities(parameter, parse)]
        if parameter.kind == "choice":
            values.append(read_value(parameter, rest, world))
        value = next((each for each in values if each is not None), None)
        if value is not None:
            found[parameter.name] = value
    return found


def read_value(parameter: Parameter, said: Any, world: World) -> Any:
    """What the words, or an entity's value, mean for this parameter; None if nothing."""
    text = str(said).strip()
    if parameter.is_quantity:
        return _quantities(Skill("", (parameter,)), text, world).get(parameter.name)
    if parameter.kind == "boolean":
        return _BOOLEANS.get(plain(text))
    if parameter.kind == "choice":
        words = f" {plain(text)} "
        named = [each for each in parameter.choices if f" {plain(each)} " in words]
        return max(named, key=len, default=None)
    return text or None


def unclaimed_text(skill: Skill, parse: Parse, world: World) -> str:
    """The utterance with its names and free text blanked: no time is read out of a message."""
    parse = with_whole_message(skill, parse, world)
    worded = (it for it in skill.parameters if it.is_free_text or it.is_person or it.kind == "app")
    return blanked(parse.text, (each for it in worded for each in _entities(it, parse)))


def is_complete(skill: Skill, parse: Parse, world: World) -> bool:
    """Whether the words give all that the skill would otherwise ask for."""
    arguments = read_arguments(skill, parse, world)
    return all(
        each.name in arguments for each in skill.parameters if each.required and each.kind != "app"
    )


def _entities(parameter: Parameter, parse: Parse) -> list[Entity]:
    names = {parameter.name, "contact"} if parameter.is_person else {parameter.name}
    # The grammar's own entities are in Duckling's shape; `_quantities` reads the words instead.
    return [
        each
        for each in parse.entities
        if each.entity in names and each.extractor != "QuantityExtractor"
    ]


def _listed(entities: Sequence[Entity], text: str) -> list[Entity]:
    items = list(entities[:1])
    for each in entities[1:]:
        between = text[items[-1].end : each.start]
        if between.strip() and _LIST_JOINT.fullmatch(between.lstrip()):
            items.append(each)
    return items


def _quantities(skill: Skill, text: str, world: World) -> dict[str, Any]:
    """Times, then durations, then numbers, each from the words that the one before left."""
    kinds = {each.kind for each in skill.parameters}
    moments = find_moments(text, world.now) if kinds & {"time", "weekdays"} else ()
    moment = combined(span.value for span in moments)
    durations = [span for span in find_durations(text) if not _within(span, moments)]
    taken = [*moments, *(durations if "duration" in kinds else ())]
    numbers = iter([span.value for span in find_numbers(text) if not _within(span, taken)])
    lengths = iter([span.value for span in durations])
    values = {each.name: _next(each, moment, lengths, numbers) for each in skill.parameters}
    return {name: value for name, value in values.items() if value is not None}


def _next(
    parameter: Parameter, moment: Moment | None, lengths: Iterator[Any], numbers: Iterator[float]
) -> Any:
    match parameter.kind:
        case "time":
            return moment
        case "weekdays":
            return (moment and moment.weekdays) or None
        case "duration":
            return next(lengths, moment and moment.length)
        case "number":
            return next(numbers, None)
        case "integer":
            return next((int(each) for each in numbers if each == int(each)), None)
    return None


def _within(span: Any, others: Sequence[Any]) -> bool:
    return any(span.start < other.end and other.start < span.end for other in others)
