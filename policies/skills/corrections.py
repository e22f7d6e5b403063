"""Changes to a request or plan: "no, I said Alice", "make it 7:30", "use Telegram instead"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ...nlu.cues import address_label
from ...nlu.moment import Moment
from ...nlu.numbers import find_numbers
from ...nlu.parse import Parse
from ..agenda import Agenda, Offer, Request
from ..effects import Flow, Utter
from ..world import Addressee, Parameter, Skill, World
from .apps import with_app
from .arguments import read_arguments, unclaimed_text
from .goals import offer
from .plans import OPEN_APP, carry_out, cue
from .requests import ask

_PLACE_HOLDERS = frozenset({"contact", "app", "message", "query", "place", "title", "site"})
"""Out of context the tagger can't tell these apart, as in "no, I said Paris"."""


def amended(request: Request, parse: Parse, world: World) -> Request | None:
    """The request with what the utterance changes, or None if it changes nothing."""
    skill = world.skills[request.skill]
    changes = _known_names(skill, parse, world) | read_arguments(skill, parse, world)
    label = address_label(unclaimed_text(skill, parse))
    for parameter in skill.parameters:
        old, new = request.arguments.get(parameter.name), changes.get(parameter.name)
        if isinstance(old, Moment) and isinstance(new, Moment):
            changes[parameter.name] = old.corrected_by(new)
        elif isinstance(old, Addressee) and new is None and label and old.label:
            changes[parameter.name] = old.name
        elif isinstance(old, timedelta) and not changes:
            changes |= _same_unit(parameter, old, parse)
    changes = changes or _free_text(skill, request, parse)
    if not changes:
        return None
    defaults = {name: value for name, value in request.defaults.items() if name not in changes}
    return replace(request.given(changes), label=label or request.label, defaults=defaults)


def correct(agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    """A correction that answers no question: of a step to come, or of what just ran."""
    run = agenda.running
    package = named_app(parse, world)
    if run and package:
        to_come = [(each.app.package if each.app else "", each.skill) for each in run.requests]
        index = _step_for(package, to_come, run.position, world)
        if index is not None:
            requests = list(run.requests)
            requests[index] = with_app(requests[index], package)
            yield Utter("utter_plan_changed", {"app": world.app_name(package)})
            return (
                yield from cue(replace(agenda, run=replace(run, requests=tuple(requests))), world)
            )
    request = agenda.last and amended(agenda.last, parse, world)
    if request:
        again = replace(request, in_plan=False, replaces=agenda.last)
        return (yield from carry_out(again, agenda, world))
    if package and parse.intent.name == "use_app" and OPEN_APP in world.skills:
        return (
            yield from carry_out(with_app(Request(OPEN_APP, parse.text), package), agenda, world)
        )
    yield Utter("utter_nothing_to_correct")
    return agenda


def change_offer(question: Offer, agenda: Agenda, parse: Parse, world: World) -> Flow[Agenda]:
    plan, package = question.plans[0], named_app(parse, world)
    if package is None:
        # The later mention of a person or a day comes first, so it is the one that is read.
        shift = len(parse.text) + 2
        moved = (
            replace(e, start=e.start + shift, end=e.end + shift) for e in question.goal.entities
        )
        text = f"{parse.text}. {question.goal.text}"
        goal = replace(question.goal, text=text, entities=(*parse.entities, *moved))
        return (yield from offer(question.plans, goal, agenda, world))
    index = _step_for(package, [(step.app, step.action) for step in plan.steps], 0, world)
    if index is None:
        yield Utter("utter_app_fits_no_step", {"app": world.app_name(package)})
        return (yield from ask(question, agenda))
    steps = list(plan.steps)
    steps[index] = replace(steps[index], app=package, instead_of=steps[index].app)
    plans = (replace(plan, steps=tuple(steps)), *question.plans[1:])
    return (yield from offer(plans, question.goal, agenda, world))


def named_app(parse: Parse, world: World) -> str | None:
    names = world.context.app_names
    tagged = [names.match(str(each.value)) for each in parse.entities if each.entity == "app"]
    packages = [matches[0].key for matches in tagged if matches]
    packages += [mention.keys[0] for mention in names.find(parse.text) if mention.whole]
    return packages[0] if packages else None


def _step_for(
    package: str, steps: Sequence[tuple[str, str]], start: int, world: World
) -> int | None:
    """The step, given as app and skill, that the app could take over; one of its own kind first."""
    apps = world.context.apps
    fitting = [
        (app not in apps or apps[app].kind != apps[package].kind, index)
        for index, (app, skill) in enumerate(steps)
        if index >= start
        and app
        and (skill in apps[package].does or (app in apps and apps[app].kind == apps[package].kind))
    ]
    return min(fitting)[1] if fitting else None


def _known_names(skill: Skill, parse: Parse, world: World) -> dict[str, Any]:
    """Contacts and apps that the tagger passed over, as it may in a fragment."""
    text = unclaimed_text(skill, parse)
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
