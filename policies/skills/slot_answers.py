"""Reads the answer to a question about one parameter, which may be just a name or any words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ...nlu.english.durations import find_durations
from ...nlu.english.numbers import find_numbers, find_ordinals
from ...nlu.english.times import find_moments
from ...nlu.moment import Moment
from ...nlu.names import NameIndex
from ...nlu.parse import Parse
from ...nlu.tokens import plain, tokenize
from ..agenda import Agenda, Missing, Request
from ..world import World
from .amendments import CORRECTIONS, amended
from .apps import with_app
from .arguments import read_arguments, read_value
from .certainty import is_sure
from .dictation import dictated
from .people import address_person, dictated_address
from .settings import SETTINGS

_TOWARD = re.compile(r"^(?:to|for|about) (?=\S)", re.IGNORECASE)
_LEADING = frozenset(
    plain("a an the my to for at on in by with about around use just um uh maybe").split()
)
"""What may stand before a bare value."""
_PLACES = {"former": 0, "second": 1, "last": -1, "latter": -1, "other": -1}
_OTHER_REQUESTS = ("start_task", "remember_routine", "forget_routine", "list_routines")
_NOT_A_VALUE = ("affirm", "deny", "unsure", "negated", "thanks", "greet", "goodbye", "next_step")


def answered(question: Missing, agenda: Agenda, parse: Parse, world: World) -> Request | None:
    """The request with the answer filled in, or None if the utterance is no answer."""
    request, parameter = question.request, question.parameter
    if not tokenize(parse.text):
        return None
    if parameter.kind == "dictation":
        return _dictated(question, agenda, parse, world)
    if parameter.is_person and dictated_address(parameter, parse.text):
        return request.given({parameter.name: parse.text})
    is_place = _place_in_list(question, parse) is not None and len(tokenize(parse.text)) <= 3
    if not is_place and _is_another_request(question, parse, world):
        return None
    found = read_arguments(world.skills[request.skill], parse, world)
    says_more = parse.intent.name == request.skill and len(found) > 1
    if question.options and not says_more and (picked := _pick(question, parse, world)):
        if parameter.kind == "app":
            return with_app(request, picked)
        others = tuple(each for each in question.options if each != picked)
        return offered_first(request, (picked, *others), world)
    corrects = parse.intent.name in CORRECTIONS and (found or parameter.kind != "text")
    if (parameter.name in found or corrects) and (changed := amended(request, parse, world)):
        return changed
    value = _bare_value(question, parse, world)
    return None if value is None else request.given({parameter.name: value})


def offered_first(request: Request, names: Sequence[str], world: World) -> Request:
    """The request for the first of these contacts, with the rest to offer after a no."""
    parameter = world.skills[request.skill].person_parameter
    assert parameter
    request = replace(request, namesakes=tuple(names[1:])).given({parameter.name: names[0]})
    addressed = address_person(parameter, request, names[0], world)
    return addressed if isinstance(addressed, Request) else request


def _dictated(question: Missing, agenda: Agenda, parse: Parse, world: World) -> Request | None:
    """Any words are the message, even "call me later". It is read back before it goes."""
    skill = world.skills.get(parse.intent.name)
    if is_sure(parse) and agenda.running and skill and skill.reads_only:
        return None
    is_brief = len(tokenize(parse.text)) <= SETTINGS.short_words + 1
    corrects = is_sure(parse) and is_brief and parse.intent.name in CORRECTIONS
    changed = amended(question.request, parse, world) if corrects else None
    return changed or question.request.given({question.parameter.name: dictated(parse.text)})


def is_just_a_name(text: str, names: NameIndex) -> bool:
    matches = names.match(text)
    return bool(matches) and matches[0].score >= SETTINGS.sure_name


def _is_another_request(question: Missing, parse: Parse, world: World) -> bool:
    """True of "open Spotify" after "Who should I call?", but not of "Alex" or "tomorrow"."""
    intent, parameter = parse.intent.name, question.parameter
    if intent not in (*world.skills, *_OTHER_REQUESTS) or intent == question.request.skill:
        return False
    if not is_sure(parse):
        return False
    words = [each.word for each in tokenize(parse.text)]
    if parameter.name == "title":  # A reminder may well be to call someone.
        return intent in world.skills and world.skills[intent].reads_only and len(words) > 2
    if parameter.kind == "text" and len(words) == 1:
        return False
    values: list[Any] = [
        *parse.entities,
        *find_moments(parse.text, world.now),
        *find_durations(parse.text),
        *find_numbers(parse.text),
        *world.context.contacts.find(parse.text),
        *world.context.app_names.find(parse.text),
    ]
    opening = next((each for each in tokenize(parse.text) if each.word not in _LEADING), None)
    return opening is not None and not any(
        each.start <= opening.start < each.end for each in values
    )


def _pick(question: Missing, parse: Parse, world: World) -> str | None:
    options, words = question.options, plain(parse.text).split()
    if len(options) == 1 and parse.intent.name == "affirm":
        return options[0]
    names = NameIndex({each: [world.app_name(each)] for each in options})
    fitting = [each.keys for each in names.find(parse.text) if len(each.keys) == 1]
    matches = names.match(parse.text)
    if len(matches) == 1 or (len(matches) > 1 and matches[0].score > matches[1].score):
        fitting.append((matches[0].key,))
    if fitting and words[0] == "not":
        return next((each for each in options if each != fitting[0][0]), None)
    if fitting:
        return fitting[0][0]
    return _place_in_list(question, parse)


def _place_in_list(question: Missing, parse: Parse) -> str | None:
    """The option meant by "the first one"."""
    options, words = question.options, plain(parse.text).split()
    places = [each.value - 1 for each in find_ordinals(parse.text)]
    places += [_PLACES[word] for word in words if word in _PLACES]
    return next((options[place] for place in places if -1 <= place < len(options)), None)


def _bare_value(question: Missing, parse: Parse, world: World) -> Any:
    parameter, intent = question.parameter, parse.intent.name
    if parameter.kind == "boolean":
        return {"affirm": True, "deny": False}.get(intent, read_value(parameter, parse.text, world))
    if parameter.is_quantity or parameter.kind == "choice":
        return _quantity(question, parse, world)
    if intent in _NOT_A_VALUE and is_sure(parse):
        is_name = parameter.is_person and world.context.contacts.find(parse.text)
        if not is_name:
            return None
    words = _TOWARD.sub("", parse.text).strip(" .!?")
    if parameter.kind == "text":
        return None if plain(words) == plain(question.request.said) else words
    names = world.context.contacts if parameter.is_person else world.context.app_names
    if (mentions := names.find(words)) and not names.match(words):
        return words[mentions[0].start : mentions[0].end]
    return words if len(tokenize(words)) <= SETTINGS.short_words else None


def _quantity(question: Missing, parse: Parse, world: World) -> Any:
    """A bare number takes its unit from the question: "seven" o'clock, "ten" minutes."""
    parameter = question.parameter
    units = {"time": "at {}", "duration": "{} minutes"}
    value = read_value(parameter, parse.text, world)
    if value is None and parameter.kind in units:
        value = read_value(parameter, units[parameter.kind].format(plain(parse.text)), world)
    earlier = question.request.arguments.get(parameter.name)
    if isinstance(earlier, Moment) and isinstance(value, Moment):
        return earlier.corrected_by(value)
    return None if value == timedelta() else value
