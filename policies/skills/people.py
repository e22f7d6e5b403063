"""Turns a spoken name into someone to call or write to."""

import re
from dataclasses import replace

from ...nlu.english.numbers import spoken_digits
from ...nlu.tokens import EMAIL, plain
from ..agenda import Missing, Request
from ..effects import Utter
from ..world import Addressee, Parameter, World
from .settings import SETTINGS
from .wording import ask_for, ask_which

_SPOKEN_SYMBOLS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-", "hyphen": "-"}
_AMONG_DIGITS = frozenset({"oh", "o", "plus", "double", "triple"})


def find_person(parameter: Parameter, request: Request, world: World) -> Request | Missing:
    spoken = request.arguments[parameter.name]
    if isinstance(spoken, Addressee):
        return request
    if address := dictated_address(parameter, spoken):
        return request.given({parameter.name: Addressee(address, address)})
    matches = world.context.contacts.match(spoken)
    as_said = request.given({parameter.name: Addressee(spoken)})
    if not (matches and matches[0].score == 1) and _needs_no_address(parameter, as_said, world):
        return as_said
    if not matches:
        response = world.contacts_problem or "utter_no_such_contact"
        return ask_for(parameter, request, world, Utter(response, {"contact": spoken}))
    best = [each.key for each in matches if each.score == matches[0].score]
    if len(best) > SETTINGS.max_options:
        crowd = Utter("utter_many_contacts", {"contact": spoken, "count": str(len(best))})
        return ask_for(parameter, request, world, crowd)
    if len(best) > 1:
        return ask_which(parameter, request, {name: name for name in best})
    others = tuple(each.key for each in matches[1 : SETTINGS.max_options])
    return address_person(parameter, replace(request, namesakes=others), best[0], world)


def address_person(
    parameter: Parameter, request: Request, name: str, world: World
) -> Request | Missing:
    """The request with that contact, at the number or address that was asked for."""
    if parameter.kind == "person":
        return request.given({parameter.name: Addressee(name)})
    addresses = world.addresses.get((name, parameter.kind), ())
    if not addresses and parameter.kind == "email":
        return request.given({parameter.name: Addressee(name)})
    if not addresses:
        return ask_for(parameter, request, world, Utter("utter_no_number", {"contact": name}))
    chosen = next((each for each in addresses if each.label == request.label), addresses[0])
    return request.given({parameter.name: chosen})


def person_of(request: Request) -> str:
    """The name of whoever the request is for, once it has been looked up."""
    people = (each for each in request.arguments.values() if isinstance(each, Addressee))
    return next((each.name for each in people), "")


def dictated_address(parameter: Parameter, spoken: str) -> str | None:
    if parameter.kind == "email":
        joined = "".join(_SPOKEN_SYMBOLS.get(word, word) for word in plain(spoken).split())
        return next((each for each in (spoken, joined) if re.fullmatch(EMAIL, each)), None)
    words = set(re.findall(r"[^\W\d]+", plain(spoken))) - _AMONG_DIGITS
    return None if words else spoken_digits(spoken)


def _needs_no_address(parameter: Parameter, as_said: Request, world: World) -> bool:
    """True of a guest who isn't a contact, of email with no address book, and of "the police"."""
    if parameter.kind == "person":
        return not world.context.contacts.match(person_of(as_said))
    if parameter.kind == "email":
        return not world.context.contacts.names
    app = world.skills[as_said.skill].app_parameter
    ranked = world.rank_apps("", as_said.skill, "")
    arguments = {
        parameter.name: vars(Addressee(person_of(as_said))),
        **({app.name: ranked[0].package} if app and ranked else {}),
    }
    caveat = world.caveat(as_said.skill, arguments)
    return caveat is not None and caveat.kind == "go"
