"""What outlasts a request: the people and places that later ones refer to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...actions.api.parameters import Parameter
from ...actions.api.people import Thread
from ...actions.api.result import Outcome
from ...nlu.commands.expectation import Made
from ...nlu.commands.values.selection import NEW_TITLE
from ...nlu.moment import Moment
from ..request import AppChoice, Request
from ..settings import SETTINGS
from ..world import World
from .stack import Agenda
from .steps import is_public

_OF_THE_OCCASION = ("contact", "place", "time")
"""A plan keeps these itself, so that a request in between can't change them."""


def focused(agenda: Agenda, request: Request, outcome: Outcome, world: World) -> Agenda:
    """After a request. A plan's generic values never enter the focus."""
    mentioned = {
        each.topic: each.kind.carry(value)
        for each, value in request.filled(world)
        if each.topic and each.name not in request.defaults and is_public(each, request)
        if each.hears != "context"
    }
    mentioned |= _whose_entry(request, world)
    listed = tuple(outcome.listed) or agenda.listed
    first = outcome.listed[0] if outcome.listed else {}
    return replace(
        agenda, focus={**agenda.focus, **mentioned, **first, **outcome.produced}, listed=listed
    )


def _whose_entry(request: Request, world: World) -> dict[str, str]:
    """After the call with Ann was moved, "her" is Ann, whoever was written to before."""
    if not world.actions[request.action].takes("which"):
        return {}
    names = " ".join(each for each in request.values.values() if isinstance(each, str))
    people = {key for each in world.context.contacts.find(names) for key in each.keys}
    return {"contact": min(people)} if len(people) == 1 else {}


def with_made(agenda: Agenda, request: Request, outcome: Outcome, world: World) -> Agenda:
    """After a request that made, changed or removed an entry or a list's items."""
    action, spoken = world.actions[request.action], request.spoken(world)
    items, title, person = (action.takes(each) for each in ("items", "text", "person"))
    if items:
        named = [Made(Made.ITEM, each) for each in request.values.get(items.name, ())]
    else:
        name = spoken.get(NEW_TITLE) or spoken.get(title.name if title else "", "")
        name = f"{name} {spoken.get(person.name if person else '', '')}".strip()
        named = [Made(action.subject, name)]
    removes = action.takes("exception_name")
    is_made = not action.reads_only if items else outcome.produced.get("entry")
    if not (removes or is_made) or not (items or action.subject):
        return agenda
    made = (*(each for each in agenda.made if each not in named), *([] if removes else named))
    return replace(agenda, made=made[-SETTINGS.max_made :])


def with_context(request: Request, agenda: Agenda, world: World) -> Request:
    """Fills what the request leaves open from the focus, then from its plan's defaults."""
    action = world.actions[request.action]
    filled = {
        each.name: _carried(each, request, agenda, world) or request.defaults.get(each.name)
        for each in action.parameters
        if each.name not in request.values or each.name in request.refers
    }
    generic = {name: it for name, it in request.defaults.items() if filled.get(name) is not None}
    filled |= _replying(request, agenda, world)
    request = replace(request.given(filled, world), defaults=generic)
    # A pronoun that stands for nothing is asked about: "there" is not the usual place.
    unknown = {name: None for name in request.refers if name not in request.values}
    return replace(request, refers={}, guessed={**request.guessed, **unknown})


def _replying(request: Request, agenda: Agenda, world: World) -> dict[str, AppChoice]:
    """After her message was read out, "tell her yes" goes by the app that it came from."""
    action = world.actions[request.action]
    person, app = action.takes("person"), action.takes("app")
    if not (person and app and action.takes("dictation")) or app.name in request.values:
        return {}
    source = _source(request.refers.get(person.name), agenda)
    thread, contact = source.get("thread"), source.get("contact")
    if not (isinstance(thread, Thread) and contact and person.name in request.refers):
        return {}
    installed = world.context.apps.get(thread.app)
    is_theirs = person.kind.carry(person.kind.accept(contact)).words == thread.sender
    fits = is_theirs and installed and action.name in installed.does
    return {app.name: AppChoice(thread.app, "replying")} if fits else {}


def _source(place: int | None, agenda: Agenda) -> Mapping[str, Any]:
    return agenda.focus if place is None else agenda.listed[place]


def _carried(parameter: Parameter, request: Request, agenda: Agenda, world: World) -> Any:
    """A goal's steps take all of the focus; others what they need, or point at."""
    run, topic, place = agenda.running, parameter.topic, request.refers.get(parameter.name)
    if parameter.hears == "context":
        pointed = next((it for it in request.refers.values() if it is not None), None)
        return _source(pointed, agenda).get(topic)
    if topic == "time" and world.actions[request.action].takes("shift"):
        return None  # What is moved to "the same time" keeps its own.
    source = run.source if run and request.in_plan else ""
    if source == "plan" and topic in _OF_THE_OCCASION:
        return None
    is_needed = (source == "routine" and parameter.required) or (source and topic == "photo")
    if not (source == "plan" or is_needed or parameter.name in request.refers):
        return None
    value = _source(place, agenda).get(topic)
    fits = not parameter.choices or value in parameter.choices
    carried = parameter.kind.accept(value) if value is not None and fits else None
    own = request.values.get(parameter.name)
    if isinstance(own, Moment) and isinstance(carried, Moment):
        return carried.corrected_by(replace(own, doubt=None))  # Only its day was open.
    return carried
