"""Who, where and when: asked for once, and written into each step of a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from ...actions.api.parameters import Parameter, Recipient
from ...actions.api.result import Ask, Outcome
from ...nlu.commands.reading import Details, Named
from ...nlu.english.plans import narrowed, when_written
from ...nlu.english.references import located
from ...nlu.english.speaking import either, listed, spoken
from ...nlu.english.time.times import suited
from ...nlu.moment import Moment
from ..effects import Utter
from ..kinds.places import verbatim
from ..request import Request, Scene, utter
from ..settings import SETTINGS
from ..world import World
from .stack import Occasion, Run

RESPONSE = "utter_"
"""A step's argument that starts so is worded by that response of the domain."""
_TIME = Parameter("time", datetime)


@dataclass(frozen=True)
class Lack:
    """A detail that the step which is due can't do without."""

    topic: str
    prompt: Utter
    options: tuple[tuple[Details, str], ...] = ()
    problem: Utter | None = None
    unclear: Named | None = None
    """The guest whom the answer takes the place of."""


def has_role(request: Request, role: str, world: World) -> bool:
    return role in world.actions[request.action].roles


def addresses(request: Request, world: World) -> bool:
    """Whether the step is for each of the guests in turn."""
    action = world.actions[request.action]
    person = action.takes("person")
    return bool(
        action.confirm and person and person.name not in {*request.values, *request.defaults}
    )


def with_details(run: Run, details: Details, world: World) -> Run:
    old = run.occasion
    if old.title and details.title not in ("", old.title):
        # Its day stands, but dinner's hour is not lunch's.
        day = old.time and old.time.day and Moment(day=old.time.day, named=old.time.named)
        old = replace(old, title=details.title, usual=None, time=day or None)
    is_journey = bool(old.usual and old.usual.all_day)
    has_a_search = any(has_role(it, "finds_places", world) for it in run.requests)
    is_a_place = has_a_search and not is_journey
    place = details.place or (details.destination if is_a_place else "")
    area = details.area or ("" if is_a_place else details.destination)
    time = old.time.corrected_by(details.time) if old.time and details.time else details.time
    new = replace(
        old,
        guests=_guests(old, details, world),
        unreached=(*old.unreached, *filter(None, [details.unreached])),
        about=details.about or old.about,
        place=place or old.place,
        page=0 if place and not details.is_read else old.page,
        is_read=details.is_read if place else old.is_read,
        area=area or old.area,
        sought=details.sought or (details.cuisine if old.usual else "") or old.sought,
        time=time or old.time,
        length=details.length or old.length,
        waived=(*old.waived, *filter(None, [details.waived])),
    )
    return replace(run, occasion=new)


def _guests(old: Occasion, details: Details, world: World) -> tuple[Named, ...]:
    def names(person: Named) -> set[str]:
        return {it.key for it in world.context.contacts.match(person.words)} or {person.words}

    kept = old.guests if details.adds or not details.guests else ()
    kept = tuple(it for it in kept if not any(names(it) & names(out) for out in details.uninvited))
    return (*kept, *(it for it in details.guests if names(it) not in map(names, kept)))


def with_results(run: Run, done: Request, outcome: Outcome, world: World) -> Run:
    """With what a step was told or found out, for the steps after it."""
    told = {
        each.topic: each.kind.carry(value)
        for each, value in done.filled(world)
        if each.name not in done.defaults and not has_role(done, "looks_up", world)
    }
    time, person, place = (
        {**told, **outcome.produced}.get(it) for it in ("time", "contact", "place")
    )
    old = run.occasion
    new = replace(
        old,
        time=old.time or (_TIME.kind.accept(time) if not old.title else None),
        guests=old.guests or ((Named(person),) if isinstance(person, str) else ()),
        place=old.place or (place if isinstance(place, str) else ""),
    )
    if has_role(done, "finds_places", world):
        new = replace(new, results=tuple(it["place"] for it in outcome.listed if "place" in it))
    return replace(run, occasion=new)


def with_own_words(run: Run, request: Request, world: World) -> Run:
    """The user's rewording of the step that is due holds for the other guests too."""
    step, message = run.remaining[0], world.actions[request.action].takes("dictation")
    if message and request.action == step.action and message.name not in request.defaults:
        step = step.given({message.name: request.values.get(message.name)}, world)
    if request.app and request.action == step.action and not run.occasion.guests[run.guest + 1 :]:
        step = step.with_app(request.app, world)
    return run.with_step(step)


def lack(run: Run, world: World) -> Lack | None:
    """What to ask before the step that is due."""
    if run.source != "plan" or run.is_over:
        return None
    asks = (_lacking_area, _lacking_place, _lacking_time, _lacking_guests)
    lacks = filter(None, (ask(run, world) for ask in asks))
    return next((it for it in lacks if it.topic not in run.occasion.waived), None)


def _lacking_area(run: Run, world: World) -> Lack | None:
    occasion, (due, *later) = run.occasion, run.remaining
    is_journey = occasion.usual and occasion.usual.all_day
    is_needed = _searches(due, world) and any(has_role(it, "adds_events", world) for it in later)
    is_lacking = is_journey and is_needed and not (occasion.area or occasion.place)
    return Lack("area", Utter("utter_plan_area")) if is_lacking else None


def _lacking_place(run: Run, world: World) -> Lack | None:
    occasion = run.occasion
    searches = [it for it in run.requests[: run.position] if has_role(it, "finds_places", world)]
    is_wanted = any(wants_place(it, world) for it in run.remaining)
    if occasion.place or occasion.results is None or not (searches and is_wanted):
        return None
    options = tuple((Details(place=it, is_read=True), it) for it in occasion.results)
    shown = occasion.results[occasion.page : occasion.page + SETTINGS.places_at_once]
    if not (shown and searches[-1].app):
        return Lack("place", Utter("utter_plan_place"), options)
    values = {"app": world.app_name(searches[-1].app.package), "options": listed(shown)}
    response = "utter_plan_which_place" if shown[1:] else "utter_plan_this_place"
    return Lack("place", Utter(response, values), options)


def _lacking_time(run: Run, world: World) -> Lack | None:
    due, *later = run.remaining
    looks_ahead = has_role(due, "looks_up", world) and world.actions[due.action].takes("time")
    if not any(_needs_time(it, world) for it in (later if looks_ahead else [due])):
        return None
    time, usual = _time(run.occasion, world), run.occasion.usual
    question = _TIME.kind.resolve(time, Scene(_TIME, due, world))
    if time and time.period and not (time.all_day or time.doubt):
        return Lack("time", Utter("utter_plan_day"))  # "This week" is not today.
    if time and not isinstance(question, Ask):
        return None
    question = question or Ask("time")
    day = (
        time
        and not time.doubt
        and time.day
        and when_written(time.resolve(world.now), world.now, False)
    )
    response = "utter_plan_days" if usual and usual.all_day else "utter_plan_time"
    options = {Details(time=it): name for it, name in question.options.items()}
    return _lack("time", question, utter(response, {"day": day or None}, world), options, world)


def _lacking_guests(run: Run, world: World) -> Lack | None:
    due, occasion = run.remaining[0], run.occasion
    is_needed = addresses(due, world) or has_role(due, "adds_events", world)
    telling = next((it for it in run.remaining if addresses(it, world)), None)
    asker = telling or due
    person = world.actions[asker.action].takes("person")
    if not (is_needed and person):
        return None
    if not occasion.guests:
        is_invitation = telling and _mentions(telling, "title", world)
        prompt = Utter("utter_plan_guests" if is_invitation else "utter_plan_contact")
        return Lack("contact", prompt) if telling and person.required else None
    for guest in (it for it in occasion.guests if it.words not in occasion.unreached):
        question = person.kind.resolve(guest, Scene(person, asker, world))
        if isinstance(question, Ask):
            options = {Details(guests=(it,)): name for it, name in question.options.items()}
            found = _lack("contact", question, Utter("utter_plan_other_contact"), options, world)
            return replace(found, unclear=guest)
    return None


def _lack(
    topic: str, question: Ask, usual: Utter, options: Mapping[Details, Any], world: World
) -> Lack:
    """A kind's own question, as one about the whole plan."""
    named = tuple((it, spoken(name, world.now)) for it, name in options.items())
    which = Utter("utter_ask_which", {"options": either([name for _, name in named])})
    prompt = utter(question.say, question.values, world) if question.say else None
    problem = utter(question.problem, question.values, world) if question.problem else None
    return Lack(topic, prompt or (which if named else usual), named, problem)


def wants_place(request: Request, world: World) -> bool:
    takes_one = any(it.topic == "place" for it in world.actions[request.action].parameters)
    is_open = "place" not in {*request.values, *request.defaults}
    is_needed = takes_one and is_open and not has_role(request, "looks_up", world)
    return is_needed or _mentions(request, "place", world)


def wants_time(request: Request, world: World) -> bool:
    return bool(world.actions[request.action].takes("time")) or _mentions(request, "when", world)


def _needs_time(request: Request, world: World) -> bool:
    return (
        has_role(request, "adds_events", world)
        or bool(_ahead(request))
        or _mentions(request, "when", world)
    )


def _ahead(request: Request) -> timedelta | None:
    """How long before the occasion the step's time is."""
    offsets = (it.offset for it in request.defaults.values() if isinstance(it, Moment))
    return next((-it for it in offsets if it and it < timedelta()), None)


def _responses(request: Request) -> dict[str, str]:
    return {
        k: v for k, v in request.defaults.items() if isinstance(v, str) and v.startswith(RESPONSE)
    }


def _mentions(request: Request, detail: str, world: World) -> bool:
    """Whether the step's wording has a place for the detail."""
    marks = {"title": "-", detail: "\0"}
    return any("\0" in world.words(Utter(it, marks)) for it in _responses(request).values())


def _searches(request: Request, world: World) -> bool:
    wanted = world.actions[request.action].takes("text")
    return has_role(request, "looks_up", world) and bool(wanted and wanted.required)


def _time(occasion: Occasion, world: World) -> Moment | None:
    """The usual hour completes a day, but is nothing by itself."""
    if not occasion.time:
        return None
    time = occasion.usual.corrected_by(occasion.time) if occasion.usual else occasion.time
    return suited(time, occasion.title, world.now)


def obstacle(run: Run, name: str, world: World) -> Utter | None:
    """Why the step that is due, which is called `name`, can't be taken; if it can't."""
    left_out = Utter("utter_left_out", {"step": name})
    due, occasion = run.remaining[0], run.occasion
    time, ahead = _time(occasion, world), _ahead(due)
    has_a_time = time and not time.doubt and (time.has_time or time.all_day)
    person = world.actions[due.action].takes("person")
    guest = occasion.guests[run.guest : run.guest + 1]
    is_reached = guest and guest[0].words not in occasion.unreached
    if addresses(due, world) and person and person.required and not is_reached:
        return Utter("utter_not_telling", {"contact": guest[0].words}) if guest else left_out
    if (ahead or has_role(due, "adds_events", world)) and not has_a_time:
        return left_out
    is_past = ahead and time and time.resolve(world.now) - ahead <= world.now
    return Utter("utter_too_soon_for_step") if is_past else None


def filled(run: Run, step: Request, world: World) -> Request:
    """The step with what the plan knows. What the user gave the step itself stands."""
    occasion, action = run.occasion, world.actions[step.action]
    known = {each.name: _value(each, step, run, world) for each in action.parameters}
    values = {k: v for k, v in known.items() if k not in step.values}
    defaults = {**step.defaults, **_wording(step, run, world)}
    for each in action.parameters:
        if each.hears == "time":
            defaults.pop(each.name, None)
        elif (
            each is action.takes("text") and _searches(step, world) and each.name not in step.values
        ):
            sought = occasion.sought if has_role(step, "finds_places", world) else ""
            query, area = narrowed(defaults.get(each.name, ""), sought), occasion.area
            defaults[each.name] = located(query, area) if query and area else query or area
    # Words from a screen are never stored, and neither is a message.
    is_private = (
        step.private
        or (occasion.is_read and wants_place(step, world))
        or bool(action.takes("dictation"))
    )
    defaults = {name: it for name, it in defaults.items() if it}
    return replace(step, defaults=defaults, private=is_private, replaces=None).given(values, world)


def _value(parameter: Parameter, step: Request, run: Run, world: World) -> Any:
    occasion, is_event = run.occasion, has_role(step, "adds_events", world)
    if parameter.hears == "time":
        return _step_time(parameter, step, occasion, world)
    if parameter.hears == "duration":
        return occasion.length if is_event or not occasion.title else None
    if parameter.hears == "person" and addresses(step, world):
        return next(iter(occasion.guests[run.guest :]), None)
    if parameter.hears == "person" and is_event and occasion.guests:
        people = (
            parameter.kind.resolve(it, Scene(parameter, step, world)) for it in occasion.guests
        )
        pairs = zip(people, occasion.guests, strict=True)
        names = [it.name if isinstance(it, Recipient) else said.words for it, said in pairs]
        return Recipient(listed(names), "")
    if parameter.topic == "shortlist":
        return any(wants_place(it, world) for it in run.remaining) or None
    if parameter.topic != "place" or _searches(step, world):
        return None
    if has_role(step, "looks_up", world):
        return occasion.area or None
    place = verbatim(occasion.place) if occasion.is_read else occasion.place
    is_near = is_event or parameter.name in step.defaults
    return place or (None if is_near else occasion.area or None)


def _step_time(parameter: Parameter, step: Request, occasion: Occasion, world: World) -> Any:
    time, default = _time(occasion, world), step.defaults.get(parameter.name)
    if time and (ahead := _ahead(step)):
        return parameter.kind.accept(time.resolve(world.now) - ahead)
    if has_role(step, "adds_events", world) or not parameter.required:
        return time
    if occasion.title or not time:
        # An alarm is never set on a stock hour alone, but "in an hour" is safe.
        return default if default and default.offset else None
    if time.clock or time.offset or time.doubt:
        return time
    if default and default.clock:
        return default.corrected_by(time)
    # "Tonight" is when the user goes to bed, and not when the alarm should ring.
    return default and (
        time
        if time.has_time
        else default
        if time.day == world.now.date()
        else replace(time, part="morning")
    )


def when_it_is(occasion: Occasion, world: World) -> str:
    time = _time(occasion, world)
    if not time or time.doubt or not (time.has_time or time.day):
        return ""
    return when_written(time.resolve(world.now), world.now, time.has_time)


def _wording(step: Request, run: Run, world: World) -> dict[str, str]:
    occasion, action = run.occasion, world.actions[step.action]
    values = {"title": occasion.title, "place": occasion.place, "area": occasion.area}
    values |= {"about": occasion.about, "when": when_it_is(occasion, world)}
    if occasion.about and occasion.title:
        values["title"] = world.words(utter("utter_title_for", values, world))
    is_journey = occasion.usual and occasion.usual.all_day
    if is_journey:
        values |= {"title": world.words(utter("utter_journey_title", values, world)), "place": ""}
    responses, title = _responses(step), action.takes("text")
    if title and occasion.title and has_role(step, "adds_events", world):
        responses.setdefault(title.name, "utter_event_title")
    return {name: world.words(utter(it, values, world)) for name, it in responses.items()}
