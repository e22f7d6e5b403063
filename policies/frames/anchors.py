"""Looks up the event that a request's time counts from, as in "an hour before the dentist"."""

from dataclasses import replace
from datetime import datetime, timedelta

from ...actions.api.result import Outcome
from ...nlu.moment import Anchor, Moment
from ..effects import Act, Flow
from ..request import Request, utter
from ..world import World
from .stack import Agenda

_DAY = timedelta(days=1)


def with_event_time(request: Request, agenda: Agenda, world: World) -> Flow[Request]:
    """The event also names a reminder that has no words. Without one, the time is asked for."""
    found = ((k, it) for k, it in request.values.items() if isinstance(it, Moment) and it.anchor)
    name, moment = next(found, ("", Moment()))
    finder = next((it for it in world.actions.values() if "finds_events" in it.roles), None)
    if not (anchor := moment.anchor):
        return request
    own, event = _apart(replace(moment, anchor=None), anchor)
    entry, outcome = agenda.focus.get("entry") if anchor.words is None else None, None
    told = _as_told(event, anchor, world)
    if finder and (anchor.words is not None or (entry and not told)):
        given = {"title": anchor.words, "time": event, "which": anchor.which, "entry": entry}
        given |= {"by": anchor.shift, "from_end": anchor.from_end}
        lookup = Request(finder.name, {k: it for k, it in given.items() if it})
        outcome = yield Act(finder.name, lookup.arguments(world))
    values = {k: it for k, it in request.values.items() if k != name}
    is_found = isinstance(outcome, Outcome) and "time" in outcome.produced
    if told and not is_found:
        return _titled(replace(request, values=values | {name: told}), anchor.words, world)
    if isinstance(outcome, Outcome) and outcome.say:
        yield utter(outcome.say, outcome.values, world)
    if not (isinstance(outcome, Outcome) and is_found):
        # The answer to "When?" completes whatever else was said.
        rest = own if anchor.shift is None else Moment(moment.day, named=moment.named)
        return replace(request, values=values | ({name: rest} if rest != Moment() else {}))
    values[name] = _counted(own, anchor, outcome)
    return _titled(replace(request, values=values), outcome.produced["title"], world)


def _titled(request: Request, words: str | None, world: World) -> Request:
    action = world.actions[request.action]
    title = action.takes("text") if "reminds" in action.roles else None
    is_open = title and title.name not in request.values
    return request.given({title.name: words or None}, world) if title and is_open else request


def _as_told(event: Moment | None, anchor: Anchor, world: World) -> Moment | None:
    """With the event's hour among the words, it needn't be in the calendar."""
    if not (event and event.clock and anchor.shift) or anchor.from_end or event.doubt:
        return None
    when = event.resolve(world.now) + anchor.shift
    return replace(event, day=when.date(), clock=when.time(), half_known=True, part=None, end=None)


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
    if not anchor.each:
        return moment
    # Unless it is a plain weekly series, the user hears that only the next one is set.
    weekdays = outcome.values["weekdays"]
    return replace(moment, weekdays=weekdays, irregular="" if weekdays else "?")
