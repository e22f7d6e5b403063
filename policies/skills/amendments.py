"""Reads a change to a request: "no, I said Alice", "make it 7:30", "email it instead"."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from ...nlu.english.cues import Phrase, address_label, refers_to
from ...nlu.english.numbers import find_numbers
from ...nlu.moment import Moment
from ...nlu.parse import Parse
from ..agenda import Missing, Request
from ..world import Addressee, Parameter, Skill, World
from .apps import ask_for_another, named_app
from .arguments import read_arguments, read_request, unclaimed_text
from .certainty import is_sure
from .dictation import reworded
from .people import person_of
from .wording import ask_for

CORRECTIONS = ("correct", "use_app")

_PLACE_HOLDERS = frozenset({"contact", "app", "message", "query", "place", "title", "site"})
"""Out of context the tagger can't tell these apart, as in "no, I said Paris"."""


def amended(request: Request, parse: Parse, world: World) -> Request | None:
    """The request with what the utterance changes, or None if it changes nothing."""
    if changed := restated(request, parse, world):
        return changed
    skill = world.skills[request.skill]
    changes = _known_names(skill, parse, world) | read_arguments(skill, parse, world)
    label = address_label(unclaimed_text(skill, parse, world))
    for parameter in skill.parameters:
        old, new = request.arguments.get(parameter.name), changes.get(parameter.name)
        if isinstance(old, Moment) and isinstance(new, Moment):
            changes[parameter.name] = old.corrected_by(new)
        elif isinstance(old, timedelta) and not changes:
            changes |= _same_unit(parameter, old, parse)
    changes = changes or _free_text(skill, request, parse)
    if not changes:
        return None
    defaults = {name: value for name, value in request.defaults.items() if name not in changes}
    return replace(request.given(changes), label=label or request.label, defaults=defaults)


def restated(request: Request, parse: Parse, world: World) -> Request | None:
    """A change that the words show by their form, whatever their intent seems to be."""
    return (
        reworded(request, parse.text, world)
        or _other_address(request, parse, world)
        or _redirected(request, parse, world)
    )


def reopened(request: Request, parse: Parse, world: World) -> Missing | None:
    """The question after "wrong person" or "change the message", which give no new value."""
    skill = world.skills[request.skill]
    if skill.app_parameter and request.app and Phrase.OTHER_APP.fits(parse.text):
        return ask_for_another(skill.app_parameter, request, world, request.app.package)
    doubts = {
        Phrase.OTHER_PERSON: skill.person_parameter,
        Phrase.OTHER_WORDS: skill.dictation_parameter,
    }
    wanted = next((each for phrase, each in doubts.items() if phrase.fits(parse.text)), None)
    return ask_for(wanted, request, world) if wanted else None


def _redirected(request: Request, parse: Parse, world: World) -> Request | None:
    """The same person and words by another way: "email it instead", "call her instead"."""
    new = _other_way(world.skills[request.skill], parse, world)
    if not (new and new.person_parameter and person_of(request)):
        return None
    kept = {each.name: request.arguments.get(each.name) for each in new.parameters}
    kept[new.person_parameter.name] = person_of(request)
    asked = read_request(new, parse, world)
    arguments = {name: value for name, value in kept.items() if value} | dict(asked.arguments)
    return replace(asked, arguments=arguments, in_plan=request.in_plan)


def _other_way(old: Skill, parse: Parse, world: World) -> Skill | None:
    if parse.intent.name in CORRECTIONS or not is_sure(parse):
        app = world.context.apps.get(named_app(parse, world) or "")
        able = app.does if app and old.takes_dictation and old.name not in app.does else ()
        sending = (it for it in world.skills.values() if it.confirm and it.takes_dictation)
        return next((each for each in sending if each.name in able), None)
    new = world.skills.get(parse.intent.name)
    if not (new and new.confirm and new != old and Phrase.INSTEAD.fits(parse.text)):
        return None
    # "Send it on Telegram instead" sounds like sharing a photo.
    return new if new.takes_dictation or not refers_to("photo", parse.text) else None


def _other_address(request: Request, parse: Parse, world: World) -> Request | None:
    """The same person at "her work number", even when a contact is called Work."""
    wanted = world.skills[request.skill].person_parameter
    old = request.arguments.get(wanted.name) if wanted else None
    if not (wanted and isinstance(old, Addressee) and old.label):
        return None
    known = world.addresses.get((old.name, wanted.kind), ())
    if old in known and Phrase.OTHER_NUMBER.fits(parse.text):
        return request.given({wanted.name: known[(known.index(old) + 1) % len(known)]})
    label = address_label(parse.text)
    if label and Phrase.ADDRESSING.fits(parse.text):
        return replace(request.given({wanted.name: old.name}), label=label)
    return None


def _known_names(skill: Skill, parse: Parse, world: World) -> dict[str, Any]:
    """Contacts and apps that the tagger passed over, as it may in a fragment."""
    text = unclaimed_text(skill, parse, world)
    found = {}
    for parameter in skill.parameters:
        if parameter.is_person or parameter.kind == "app":
            names = world.context.contacts if parameter.is_person else world.context.app_names
            mentions = [each for each in names.find(text) if each.whole or parameter.is_person]
            if mentions:
                found[parameter.name] = text[mentions[0].start : mentions[0].end]
    return found


def _same_unit(parameter: Parameter, old: timedelta, parse: Parse) -> dict[str, timedelta]:
    """After a timer for ten minutes, "make it fifteen" means minutes."""
    numbers = find_numbers(parse.text)
    unit = next(each for each in (3600, 60, 1) if round(old.total_seconds()) % each == 0)
    sensible = numbers and 0 < numbers[0].value < 10_000
    return {parameter.name: timedelta(seconds=numbers[0].value * unit)} if sensible else {}


def _free_text(skill: Skill, request: Request, parse: Parse) -> dict[str, Any]:
    """Words tagged as another skill's parameter go to this one's main open parameter."""
    words = [each.value for each in parse.entities if each.entity in _PLACE_HOLDERS]
    open_ended = [
        each.name
        for each in skill.parameters
        if (each.is_person or each.kind == "text") and each.name in request.arguments
    ]
    fits = words and open_ended and parse.intent.name == "correct"
    return {open_ended[0]: str(words[0])} if fits else {}
