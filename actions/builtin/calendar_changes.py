"""Moving, renaming and deleting events and reminders. Only the one meant, and never for good."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from ..alarm_search import ringing_in, with_title
from ..alarms import read_alarms
from ..api.action import action
from ..api.entries import (
    ALL,
    DAY,
    Aspect,
    CalendarName,
    Entry,
    Kept,
    Period,
    Sought,
    Spared,
    Which,
)
from ..api.parameters import Shift
from ..api.result import Ask, Call, Offer, Outcome
from ..device import Device
from ..event_search import NO_EVENTS, SERIES, Wanted, in_named_calendar, meant_events, parted
from ..events import (
    CALENDAR_SECONDS,
    DAY_CODES,
    EVENT_LENGTH,
    Calendar,
    Change,
    Event,
    Reversal,
    all_or_none,
    first_occurrence,
    first_of_each,
    search_terms,
    window_of,
)

_CHANGE_SECONDS = 10 * CALENDAR_SECONDS
"""Each event takes five calls to the provider."""
_NEARBY = timedelta(hours=3)


@dataclass(frozen=True)
class Edit:
    time: Period | None = None
    by: timedelta | None = None
    duration: timedelta | None = None
    longer: timedelta | None = None
    title: str | None = None
    place: str | None = None
    until: Period | None = None

    @property
    def moves(self) -> bool:
        return bool(self.time or self.by)

    def applied(self, event: Event, *, series: bool) -> Event:
        start, time = event.start, self.time
        all_day = (
            time.all_day or (event.all_day and time.said == "day" and not time.part)
            if time
            else event.all_day
        )
        length = event.length if all_day == event.all_day else DAY if all_day else EVENT_LENGTH
        length = (self.duration or (time and time.length) or length) + (self.longer or timedelta())
        start = (_moved(start, time) if time else start) + (self.by or timedelta())
        length = (_moved(event.end, self.until) - start) % DAY if self.until else length
        rule = (time and time.rule) or event.rule
        if series and rule == event.rule and start.weekday() != event.start.weekday():
            rule = re.sub(r"BYDAY=[A-Z]{2}(?=;|$)", f"BYDAY={DAY_CODES[start.weekday()]}", rule)
        if rule != event.rule:
            start = first_occurrence(rule, start)
        if all_day:
            start, length = start.replace(hour=0, minute=0, second=0), DAY * max(length.days, 1)
        return replace(
            event,
            title=self.title or event.title,
            place=self.place or event.place,
            start=start,
            end=start + length,
            all_day=all_day,
            rule=rule,
        )


@action(subject="event", timeout=_CHANGE_SECONDS)
def cancel_event(
    device: Device,
    title: Sought | None = None,
    contact: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    agreed: Entry | None = None,
    calendar: CalendarName | None = None,
    spare: Spared | None = None,
    keep: Kept | None = None,
    about: Aspect | None = None,
) -> Outcome | Ask:
    wanted = Wanted(title, contact, time, which, entry, spare=spare, keep=keep)
    narrowed = in_named_calendar(device, wanted, calendar)
    if isinstance(narrowed, Outcome):
        return narrowed
    result = _alter(device, narrowed, None, agreed, about)
    is_missing = isinstance(result, Outcome) and result.say in NO_EVENTS and not (which or contact)
    return (is_missing and _on_the_clock(device, title, time)) or result


def _on_the_clock(device: Device, title: str | None, time: Period | None) -> Outcome | None:
    """By "the pasta one" or "the 6:30 one", a timer or an alarm may be meant."""
    if not (title or (time and time.is_a_point)):
        return None
    own = (it for it in read_alarms(device.records.read()) if not it.reminder)
    alarms = ringing_in(with_title(list(own), title), time, device.now)
    timers = [] if time else with_title(device.timers.running(), title)
    if len(timers) == 1:
        return Outcome(then=Call("cancel_timer", {"entry": timers[0].key}))
    if len(alarms) == 1:
        call, values = (
            Call("cancel_alarm", {"entry": alarms[0].key}),
            alarms[0].described(device.now),
        )
        offer = Offer("utter_offer_cancel_alarm", call, values={"alarm": values})
        return Outcome(say="utter_no_such_event", offer=offer, undo=())
    return None


@action(subject="reminder", timeout=_CHANGE_SECONDS)
def cancel_reminder(
    device: Device,
    title: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    spare: Spared | None = None,
    keep: Kept | None = None,
    about: Aspect | None = None,
) -> Outcome | Ask:
    wanted = Wanted(title, None, time, which, entry, reminders=True, spare=spare, keep=keep)
    return _alter(device, wanted, None, about=about)


@action(subject="event", timeout=_CHANGE_SECONDS)
def change_event(
    device: Device,
    title: Sought | None = None,
    contact: Sought | None = None,
    old: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    time: Period | None = None,
    by: Shift | None = None,
    duration: timedelta | None = None,
    longer: Shift | None = None,
    new_title: str | None = None,
    place: str | None = None,
    about: Aspect | None = None,
    agreed: Entry | None = None,
) -> Outcome | Ask:
    edit = Edit(time, by, duration, longer, new_title, place)
    if about == "ending" and (time or old):
        edit, old = replace(edit, time=None, until=time or old), old if time else None
    return _alter(device, Wanted(title, contact, old, which, entry), edit, agreed, about)


@action(subject="reminder", timeout=_CHANGE_SECONDS)
def change_reminder(
    device: Device,
    title: Sought | None = None,
    old: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
    time: Period | None = None,
    by: Shift | None = None,
    new_title: str | None = None,
    about: Aspect | None = None,
) -> Outcome | Ask:
    wanted = Wanted(title, None, old, which, entry, reminders=True)
    return _alter(
        device, wanted, Edit(time, by, title=new_title), about=None if about == "place" else about
    )


def _alter(
    device: Device,
    wanted: Wanted,
    edit: Edit | None,
    agreed: str | None = None,
    about: str | None = None,
) -> Outcome | Ask:
    """Without an edit, it deletes."""
    device.keep_private()
    calendar, events = device.calendar, meant_events(device, wanted, "old" if edit else "time")
    if isinstance(events, Outcome | Ask):
        return events
    if edit and (narrowed := _on_its_own_days(device, events[0], wanted, edit, about)):
        return _alter(device, *narrowed, agreed, about)
    if locked := next((each for each in events if each.read_only), None):
        return Outcome("failed", "utter_event_read_only", {"event": locked.described()})
    if edit == Edit():
        parameter = {"name": "new_title", "place": "place"}.get(about or "", "time")
        return Ask(
            parameter,
            f"utter_ask_new_{parameter.removeprefix('new_')}",
            {"event": events[0].described()},
        )
    series = (
        about != "once"
        and any(it.rule for it in events)
        and _is_for_the_series(events[0], wanted, edit)
    )
    if isinstance(series, Ask):
        return series
    events = first_of_each(events) if series else events
    split = [parted(each, wanted.period if series else None) for each in events]
    parts = [part for part, _ in split]
    named = [each.described(series=series) for each in parts]
    results = [edit.applied(each, series=series) if edit else None for each in parts]
    for old, new in zip(events, results, strict=True):
        if new and (
            new.end <= new.start < old.end or (new.start != old.start and new.end < device.now)
        ):
            return Outcome("failed", "utter_time_passed", {"time": new.start})
    if results == parts:
        return Outcome(say="utter_event_unchanged", values={"event": named}, undo=())
    keys = ",".join(each.key for each in events)
    if agreed != keys and not wanted.reminders and (shared := calendar.with_guests(events)):
        told = {"events": [each.described(series=series) for each in shared]}
        return Ask("agreed", "utter_event_has_guests", told, {keys: named[0]})
    steps = [
        step
        for old, new, (_, rest) in zip(events, results, split, strict=True)
        for step in _steps(calendar, old, new, rest, series=series)
    ]
    changed = [each for each in results if each]
    renamed = [it.described(series=series or it.rule != events[0].rule) for it in changed]
    change = calendar.keep(Change(all_or_none(steps), named, renamed))
    undo = [Call("restore_event", {"change": change})]
    if edit is None:
        say = "utter_reminders_deleted" if wanted.reminders else "utter_events_deleted"
        is_cut = series and wanted.period and wanted.period.is_open_ended
        gone = [each | {"first": None, "days": ()} for each in named] if is_cut else named
        values = {"events": gone, "day": events[0].start.date() if is_cut else None}
        return Outcome(say=say, values=values, produced={"entry": None}, undo=undo)
    details = {
        "events": renamed,
        "place": edit.place,
        "length": changed[0].length if edit.duration or edit.longer or edit.until else None,
    }
    say = "utter_occurrence_changed" if events[0].rule and not series else "utter_event_changed"
    produced = {"entry": changed[0].key if len(changed) == 1 else None}
    return Outcome(say=say, values=details, produced=produced, undo=undo)


def _on_its_own_days(
    device: Device, event: Event, wanted: Wanted, edit: Edit, about: str | None
) -> tuple[Wanted, Edit] | None:
    """In "move standup to ten tomorrow", tomorrow says which standup, since there is one then."""
    time = edit.time
    if wanted.period or not (event.rule and time and time.days and time.said != "day"):
        return None
    days = (time.days[0], time.days[0] + 365 * DAY) if about == "lasting" else time.days
    period = Period(time.time, "day", days)
    then = device.calendar.between(*window_of(period, device.now), search_terms(event.title))
    if (wanted.entry and not wanted.words) or time.rule or all(it.id != event.id for it in then):
        return None
    return replace(wanted, period=period, which=None), replace(edit, time=replace(time, days=()))


def _steps(
    calendar: Calendar, old: Event, new: Event | None, rest: Event | None, *, series: bool
) -> list[Callable[[], Reversal]]:
    if rest is None or (rest.pattern == old.pattern and _is_the_first(calendar, old)):
        return [partial(calendar.put, old, new, series=series)]
    apart = [partial(calendar.copy, old, new)] if new else []
    return [*apart, partial(calendar.put, old, rest, series=True)]


def _is_the_first(calendar: Calendar, event: Event) -> bool:
    """A series that is ended before its first day would still have that one."""
    year = calendar.between(event.start - 366 * DAY, event.start, search_terms(event.title))
    return all(each.id != event.id for each in year)


def _is_for_the_series(event: Event, wanted: Wanted, edit: Edit | None) -> bool | Ask:
    period, entry = wanted.period, wanted.entry or ""
    if entry.endswith(SERIES) or (edit and edit.time and edit.time.rule):
        return True
    if period and period.is_open_ended:
        return True
    if (period and period.days) or wanted.which not in (None, ALL):
        return False
    if wanted.which == ALL or (period and period.weekdays) or (edit and not edit.moves):
        return True
    if edit and edit.time and edit.time.days and not wanted.reminders:
        return False
    if wanted.reminders or entry == event.key:
        return wanted.reminders
    options = {event.key: event.described(), event.key + SERIES: event.described(series=True)}
    return Ask("entry", "utter_one_or_all", {"event": event.described()}, options)


def _moved(start: datetime, time: Period) -> datetime:
    if time.days:
        first, last = time.days
        in_its_week = start.date() + DAY * (first.weekday() - start.weekday())
        is_nearer = abs(in_its_week - start.date()) < start.date() - first
        if time.by_weekday and is_nearer and in_its_week - first == 7 * DAY:
            first = last = in_its_week
        # "To next week" keeps the day of the week.
        same = first + DAY * ((start.weekday() - first.weekday()) % 7)
        start = datetime.combine(same if same <= last else first, start.timetz())
    if time.said == "day" and not time.part:
        return time.near(start)
    said = start.replace(hour=time.time.hour, minute=time.time.minute, second=0)
    other = said.replace(hour=(said.hour + 12) % 24)
    # Moved "to eight", the seven o'clock dinner stays in the evening.
    return other if time.said == "either_half" and abs(other - start) <= _NEARBY else said
