"""What is on, when and where, whether there is time, and which reminders are set."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations, groupby
from typing import Any

from ..android.calendar import milliseconds
from ..api.action import action
from ..api.entries import ALL, DAY, NEXT, Aspect, CalendarName, Entry, Period, Sought, Which, picked
from ..api.paging import AT_ONCE, START, Position, page
from ..api.parameters import Shift
from ..api.result import Outcome
from ..apps import App
from ..device import Device, DeviceError, UnreachableError
from ..event_search import Wanted, in_named_calendar
from ..events import CALENDAR_SECONDS, Event, first_of_each, window_of

_WAKING_HOURS = (8, 20)
_SHORTEST_GAP = timedelta(minutes=15)
_WHOLE = ("count", "gaps", "clashes", "past")
"""These need all of their period, where a list needs only its next three."""


@action(subject="event", roles=("shows",), timeout=CALENDAR_SECONDS)
def show_calendar(
    device: Device,
    app: App,
    title: Sought | None = None,
    contact: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    about: Aspect | None = None,
    position: Position = START,
    calendar: CalendarName | None = None,
) -> Outcome:
    device.keep_private()
    try:
        if app.kind == "calendar":
            wanted = Wanted(title, contact, time, which, entry)
            # To hear too much does no harm, so a name that fits no calendar reads them all.
            narrowed = in_named_calendar(device, wanted, calendar)
            wanted = narrowed if isinstance(narrowed, Wanted) else wanted
            return _answer(device, wanted, about, position)
    except UnreachableError:
        raise
    except DeviceError:
        pass  # The app can still show what its provider won't tell.
    day = time.time if time else device.now
    if not device.follow(app, "show_calendar", {"milliseconds": milliseconds(day)}):
        device.open_app(app)
    return Outcome("drafted", "utter_calendar_opened", {"app": app.name}, app.package, undo=())


@action(subject="reminder", roles=("shows",), timeout=CALENDAR_SECONDS)
def show_reminders(
    device: Device,
    title: Sought | None = None,
    contact: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    about: Aspect | None = None,
    position: Position = START,
) -> Outcome:
    device.keep_private()
    wanted = Wanted(title, contact, time, which, entry, reminders=True)
    return _answer(device, wanted, about if about in ("count", "past", "wait") else None, position)


@action(roles=("finds_events",), reads_only=True, timeout=CALENDAR_SECONDS)
def find_event(
    device: Device,
    title: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    by: Shift | None = None,
    from_end: bool = False,
) -> Outcome:
    """The time that lies so far from an event: from the first one for which that is to come."""
    device.keep_private()
    now, wanted, shift = device.now, Wanted(title, None, time), by or timedelta()

    def counted(event: Event) -> datetime:
        return (event.end if from_end else event.start) + shift

    def coming(events: list[Event]) -> list[Event]:
        days = groupby(events, key=lambda it: it.start.date())
        meant = (
            events if which in (None, NEXT) else [e for _, it in days for e in picked([*it], which)]
        )
        return [it for it in meant if counted(it) > now]

    def is_wanted(event: Event) -> bool:
        return wanted.fits(event) and (bool(title) or not event.all_day)

    # The day's first meeting may be over already.
    first, last = window_of(time, now)
    window = (first.replace(hour=0, minute=0, second=0), last)
    if entry:
        found = list(filter(None, [device.calendar.find(entry, now)]))
    else:
        found, _ = device.calendar.search(
            window, wanted.words, is_wanted, lambda it: bool(coming(it))
        )
        found = [it for it in found if not it.alert] or found
    event = next(iter(coming(found) or picked([it for it in found if it.end > now], which)), None)
    if event is None:
        return Outcome() if entry else _nothing(device, wanted, None)
    days = (counted(event).date() - event.start.date()).days
    weekdays = () if re.search("INTERVAL|UNTIL|COUNT", event.rule) else event.weekdays
    values = {
        "event": event.described(),
        "all_day": event.all_day,
        "weekdays": tuple(sorted((it + days) % 7 for it in weekdays)),
    }
    produced = {"time": counted(event), "title": event.title}
    return Outcome(say=None if entry else "utter_event_is", values=values, produced=produced)


def _answer(device: Device, wanted: Wanted, about: str | None, position: int) -> Outcome:
    now, period = device.now, wanted.period
    if about in ("after", "before"):
        return _beside(device, wanted, about)
    if (
        wanted.entry
        and not wanted.is_specific
        and (event := device.calendar.find(wanted.entry, now))
    ):
        return _one(event, about, now)
    if about == "end" and period and period.said == "day" and not (wanted.words or wanted.which):
        wanted = replace(wanted, which="-1")  # The day ends with its last event.
    is_of_a_day = about in ("gaps", "clashes", "free") or wanted.which not in (None, ALL, NEXT)
    is_of_a_day |= about == "count" and not wanted.reminders
    is_undated = not (period and (period.days or period.weekdays)) and about != "past"
    if is_undated and not wanted.words and (is_of_a_day or (period and not wanted.reminders)):
        wanted = wanted.on(now)
        period = wanted.period
    is_single = wanted.which not in (None, ALL) or about in ("place", "length", "end", "wait")
    needed = 1 if is_single else position + AT_ONCE + 1
    is_bounded = about in _WHOLE or wanted.which not in (None, ALL, NEXT)
    once = not (period and period.days)

    def distinct(events: list[Event]) -> list[Event]:
        return first_of_each(events) if once and about != "past" else events

    def is_wanted(event: Event) -> bool:
        is_later = (
            wanted.which != NEXT or (event.start >= now and not event.all_day) or bool(wanted.words)
        )
        return is_later and wanted.fits(event, under_way=True)

    window = window_of(period, now, past=about == "past")
    found, is_all = device.calendar.search(
        window,
        wanted.words,
        is_wanted,
        lambda it: not is_bounded and len(distinct(_proper(it, wanted))) >= needed,
        brief=wanted.reminders,
    )
    events = distinct(_proper(found, wanted) or found)
    when = period.described() if period else None
    if about == "gaps" and period:
        return _gaps(events, period, window, position)
    if about == "clashes":
        return _clashes(events, when)
    which = "-1" if about == "past" and once else wanted.which
    events = picked(events, which)
    if not events:
        return _reminders_instead(device, wanted, about) or _nothing(device, wanted, about)
    if len(events) == 1 and (is_single or wanted.words):
        return _one(events[0], about, now)
    if is_single and about:
        return _one(events[0], about, now)
    return _list(events, wanted, about, position, is_all=is_all)


def _proper(events: list[Event], wanted: Wanted) -> list[Event]:
    """Whoever asks for the dentist means the appointment, and not the reminder of it."""
    return [it for it in events if not (it.alert and wanted.words and not wanted.reminders)]


def _beside(device: Device, wanted: Wanted, side: str) -> Outcome:
    """What comes just after or before the one that was named or read out, on its day."""
    now, calendar = device.now, device.calendar
    named = None if wanted.is_specific else calendar.find(wanted.entry or "", now)
    if named is None:
        window = window_of(wanted.period, now)
        found, _ = calendar.search(window, wanted.words, partial(wanted.fits, under_way=True), bool)
        named = next(iter(found), None)
    if named is None:
        return _nothing(device, wanted, None)
    midnight = named.start.replace(hour=0, minute=0, second=0)
    day, _ = calendar.search((midnight, midnight + DAY), "", Wanted().fits, lambda _: False)
    later = [it for it in day if it.start > named.start]
    earlier = [it for it in reversed(day) if it.start < named.start and not it.all_day]
    if events := later if side == "after" else earlier:
        return _one(events[0], None, now)
    return Outcome(say=f"utter_nothing_{side}", values={"event": named.described()}, undo=())


def _reminders_instead(device: Device, wanted: Wanted, about: str | None) -> Outcome | None:
    """With a reminder due, "you have nothing today" would mislead."""
    is_open = about in (None, "past") and not (wanted.reminders or wanted.words or wanted.which)
    if not (wanted.period and is_open):
        return None
    due = _answer(device, replace(wanted, reminders=True), about, 0)
    return None if due.say == "utter_no_reminders" else due


def _nothing(device: Device, wanted: Wanted, about: str | None) -> Outcome:
    values = wanted.described()
    if wanted.reminders:
        return Outcome(say="utter_no_reminders", values=values, undo=(), produced={"entry": None})
    say = "utter_free_then" if about == "free" and not wanted.words else "utter_no_events"
    say = say if device.is_phone else "utter_no_events_here"
    return Outcome(say=say, values=values, undo=(), produced={"entry": None})


def _one(event: Event, about: str | None, now: datetime) -> Outcome:
    details: dict[str, tuple[str, dict[str, Any]]] = {
        "place": (
            "utter_event_place" if event.place else "utter_event_has_no_place",
            {"place": event.place},
        ),
        "length": ("utter_event_length", {"length": event.length}),
        "end": ("utter_event_ends", {"end": event.end.time()}),
        "past": ("utter_event_was", {}),
    }
    if event.start > now:
        wait = timedelta(minutes=round((event.start.timestamp() - now.timestamp()) / 60))
        details["wait"] = "utter_event_wait", {"wait": wait if wait < 2 * DAY else DAY * wait.days}
    usual = "utter_reminder_is" if event.alert else "utter_event_is"
    say, values = details.get(about or "", (usual, {}))
    return Outcome(
        say=say, values={"event": event.described(), **values}, listed=[event.mention], undo=()
    )


def _list(
    events: Sequence[Event], wanted: Wanted, about: str | None, position: int, *, is_all: bool
) -> Outcome:
    period, noun = wanted.period, "reminders" if wanted.reminders else "events"
    name = "show_reminders" if wanted.reminders else "show_calendar"
    given = {"title": wanted.title, "contact": wanted.contact, "time": period, "about": about}
    given |= {"calendar": wanted.calendar_name} if wanted.calendar else {}
    read, offer = page(events, position, name, **given)
    days = period.days if period else ()
    items = [it.described(with_day=len(set(days)) != 1, series=not days) for it in read]
    values: dict[str, Any] = {noun: items, "when": period.described() if period else None}
    if position:
        say, values = "utter_then_there_is", {"items": items}
    elif len(events) > AT_ONCE or (about == "count" and len(events) > 1):
        say, values = (
            f"utter_many_{noun}",
            values | {"count": len(events)} if is_all else {noun: items},
        )
    else:
        # Each item has its own hour, and its own day unless they share one.
        say, values["when"] = f"utter_{noun}_are", {"days": days} if len(set(days)) == 1 else None
    produced = {"entry": None, "place": None} if len(read) > 1 else {}
    return Outcome(
        say=say,
        values=values,
        listed=[it.mention for it in read],
        produced=produced,
        offer=offer,
        undo=(),
    )


def _clashes(events: Sequence[Event], when: dict[str, Any] | None) -> Outcome:
    timed = (each for each in events if not each.all_day)
    pairs = (pair for pair in combinations(timed, 2) if pair[1].start < pair[0].end)
    if (pair := next(pairs, None)) is None:
        return Outcome(say="utter_no_clash", values={"when": when}, undo=())
    values = {"events": [each.described() for each in pair]}
    listed = [each.mention for each in pair]
    return Outcome(
        say="utter_clash", values=values, listed=listed, produced={"entry": None}, undo=()
    )


def _gaps(
    events: Sequence[Event], period: Period, window: tuple[datetime, datetime], position: int
) -> Outcome:
    timed = [each for each in events if not each.all_day]
    if not timed:
        return Outcome(say="utter_free_then", values={"when": period.described()}, undo=())
    gaps = [
        {
            "time": start.time(),
            "end": end.time(),
            "days": (start.date(),) * 2 * (len(set(period.days)) > 1),
        }
        for start, end in _free_stretches(timed, period, window)
    ]
    say = "utter_free_between" if gaps else "utter_no_gap"
    read, offer = page(gaps, position, "show_calendar", time=period, about="gaps")
    return Outcome(say=say, values={"gaps": read, "when": period.described()}, offer=offer, undo=())


def _free_stretches(
    events: Sequence[Event], period: Period, window: tuple[datetime, datetime]
) -> Iterator[tuple[datetime, datetime]]:
    for ahead in range((window[1].date() - window[0].date()).days):
        day = window[0] + DAY * ahead
        opens, closes = period.hours_on(day.date())
        first, last = (
            day.replace(hour=it, minute=0, second=0, microsecond=0) for it in _WAKING_HOURS
        )
        start, closes = max(opens, first, window[0]), closes if period.part else min(closes, last)
        for begins, ends in [*((it.start, it.end) for it in events), (closes, closes)]:
            if min(begins, closes) - start >= _SHORTEST_GAP:
                yield start, min(begins, closes)
            start = max(start, ends)
