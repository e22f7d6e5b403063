"""Looks up the event that a request's time counts from, as in "an hour before the dentist"."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...actions.api.entries import picked
from ...actions.api.result import Outcome
from ...nlu.moment import Anchor, Moment
from ..effects import Act, Flow
from ..request import Request, utter
from ..world import World
from .stack import Agenda

_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)


def with_event_time(request: Request, agenda: Agenda, world: World) -> Flow[Request]:
    """The event also names a reminder that has no words. Without one, the time is asked for."""
    found = ((k, it) for k, it in request.values.items() if isinstance(it, Moment) and it.anchor)
    name, moment = next(found, ("", Moment()))
    finder = next((it for it in world.actions.values() if "finds_events" in it.roles), None)
    if not (anchor := moment.anchor):
        return request
    own, event = _apart(replace(moment, anchor=None), anchor)
    entry, outcome = _pointed_at(anchor, agenda), None
    told = _as_told(own, event, anchor, world)
    if finder and (anchor.words is not None or (entry and not told)):
        given: dict[str, object] = {"title": anchor.words, "time": event, "entry": entry}
        given |= {} if entry else {"which": anchor.which}
        given |= {"by": anchor.shift, "from_end": anchor.from_end}
        lookup = Request(finder.name, {k: it for k, it in given.items() if it})
        outcome = yield Act(finder.name, lookup.arguments(world))
    values = {k: it for k, it in request.values.items() if k != name}
    is_found = isinstance(outcome, Outcome) and "time" in outcome.produced
    if told and not is_found:
        return _titled(replace(request, values=values | {name: told}), anchor.said, world)
    if isinstance(outcome, Outcome) and outcome.say:
        yield utter(outcome.say, outcome.values, world)
    if not (isinstance(outcome, Outcome) and is_found):
        # The answer to "When?" completes whatever else was said.
        rest = own if anchor.shift is None else Moment(moment.day, named=moment.named)
        values |= {name: rest} if rest != Moment() else {}
        return _titled(replace(request, values=values), anchor.said, world)
    values[name] = _counted(own, anchor, outcome)
    return _titled(replace(request, values=values), outcome.produced["title"], world)


def _pointed_at(anchor: Anchor, agenda: Agenda) -> str | None:
    if anchor.words is not None:
        return None
    listed = picked(agenda.listed, anchor.which) if anchor.which else [agenda.focus]
    return next((each.get("entry") for each in listed), None)


def _titled(request: Request, words: str, world: World) -> Request:
    action = world.actions[request.action]
    title = action.takes("text") if "reminds" in action.roles else None
    is_open = title and title.name not in request.values
    return request.given({title.name: words or None}, world) if title and is_open else request


def _as_told(own: Moment, event: Moment | None, anchor: Anchor, world: World) -> Moment | None:
    """With the event's hour or day among the words, it needn't be in the calendar."""
    if not (event and anchor.shift) or anchor.from_end or event.doubt:
        return None
    when = event.resolve(world.now) + anchor.shift
    if not anchor.shift % _DAY:
        return replace(own, day=when.date()) if event.day else None
    exact = replace(event, day=when.date(), clock=when.time(), half_known=True, part=None, end=None)
    return exact if event.clock else None


def _apart(moment: Moment, anchor: Anchor) -> tuple[Moment, Moment | None]:
    """What the other words say of the request's own time, and what of the event's."""
    if anchor.shift is None:
        return moment, None
    is_whole_days = not anchor.shift % _DAY and not anchor.from_end
    own = Moment(clock=moment.clock, half_known=moment.half_known, part=moment.part)
    own = own if is_whole_days else Moment()
    event = replace(moment, clock=None, half_known=False, part=None) if is_whole_days else moment
    event = anchor.at.corrected_by(event) if anchor.at else event
    return own, None if event == Moment() else event


def _counted(own: Moment, anchor: Anchor, outcome: Outcome) -> Moment:
    when: datetime = outcome.produced["time"]
    if own.has_day or own.weekdays or own.irregular or own.offset is not None:
        return own
    is_exact = not own.has_time and anchor.shift is not None and not outcome.values["all_day"]
    moment = Moment(when.date(), when.time(), True) if is_exact else replace(own, day=when.date())
    if own.has_time and not (anchor.shift or anchor.from_end or outcome.values["all_day"]):
        moment = _ahead_of(moment, when)
    if not anchor.each:
        return moment
    # Unless it is a plain weekly series, the user hears that only the next one is set.
    weekdays = outcome.values["weekdays"] if anchor.words else ()
    return replace(moment, weekdays=weekdays, irregular="" if weekdays else "?")


def _ahead_of(moment: Moment, start: datetime) -> Moment:
    """On an event's own day, "at seven" and "in the morning" come before it."""
    if moment.clock is None:
        is_late = moment.likeliest_hour >= start.hour > 0
        return Moment(moment.day, (start - _HOUR).time(), True) if is_late else moment
    evening = moment.clock.replace(hour=moment.clock.hour % 12 + 12)
    if moment.half_known or moment.part:
        return moment
    clock = evening if evening <= start.time() else evening.replace(hour=evening.hour - 12)
    return replace(moment, clock=clock, half_known=True)
