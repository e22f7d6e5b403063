"""Moving, renaming and deleting events and reminders. Only the one meant, and never for good."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from ..api.action import action
from ..api.entries import ALL, DAY, Aspect, Entry, Period, Sought, Which, picked
from ..api.parameters import Shift
from ..api.result import Ask, Call, Outcome
from ..device import Device
from ..events import (
    CALENDAR_SECONDS,
    DAY_CODES,
    EVENT_LENGTH,
    SURE_LIKENESS,
    Calendar,
    Change,
    Event,
    Reversal,
    Wanted,
    all_or_none,
    first_occurrence,
    first_of_each,
    likeness,
    window_of,
)

MOST_AT_ONCE = 20
MOST_OPTIONS = 4
_CHANGE_SECONDS = 10 * CALENDAR_SECONDS
"""Each event takes five calls to the provider."""
_SERIES = " series"
"""Ends the key that stands for every occurrence."""
_NEARBY = timedelta(hours=3)


@dataclass(frozen=True)
class Edit:
    time: Period | None = None
    by: timedelta | None = None
    duration: timedelta | None = None
    longer: timedelta | None = None
    title: str | None = None
    place: str | None = None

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
) -> Outcome | Ask:
    return _alter(device, Wanted(title, contact, time, which, entry), None, agreed)


@action(subject="reminder", timeout=_CHANGE_SECONDS)
def cancel_reminder(
    device: Device,
    title: Sought | None = None,
    time: Period | None = None,
    which: Which | None = None,
    entry: Entry | None = None,
) -> Outcome | Ask:
    return _alter(device, Wanted(title, None, time, which, entry, reminders=True), None)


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
        device, wanted, Edit(time, by, title=new_title), about=about if about == "name" else None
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
    calendar, events = device.calendar, _meant(device, wanted, "old" if edit else "time")
    if isinstance(events, Outcome | Ask):
        return events
    if locked := next((each for each in events if each.read_only), None):
        return Outcome("failed", "utter_event_read_only", {"event": locked.described()})
    if edit == Edit():
        parameter = {"name": "new_title", "place": "place"}.get(about or "", "time")
        return Ask(
            parameter,
            f"utter_ask_new_{parameter.removeprefix('new_')}",
            {"event": events[0].described()},
        )
    series = _is_for_the_series(events[0], wanted, edit) if any(it.rule for it in events) else False
    if isinstance(series, Ask):
        return series
    events = first_of_each(events) if series else events
    days = wanted.period if series else None
    parts = [_part_meant(each, days) for each in events]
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
        values = {"events": [each.described(series=series) for each in shared]}
        return Ask("agreed", "utter_event_has_guests", values, {keys: named[0]})
    steps = [
        step
        for old, new in zip(events, results, strict=True)
        for step in _steps(calendar, old, new, _spared(old, days), series=series)
    ]
    changed = [each for each in results if each]
    renamed = [it.described(series=series or it.rule != events[0].rule) for it in changed]
    change = calendar.keep(Change(all_or_none(steps), named, renamed))
    undo = [Call("restore_event", {"change": change})]
    if edit is None:
        say = "utter_reminders_deleted" if wanted.reminders else "utter_events_deleted"
        return Outcome(say=say, values={"events": named}, produced={"entry": None}, undo=undo)
    details = {
        "events": renamed,
        "place": edit.place,
        "length": changed[0].length if edit.duration or edit.longer else None,
    }
    say = "utter_occurrence_changed" if events[0].rule and not series else "utter_event_changed"
    produced = {"entry": changed[0].key if len(changed) == 1 else None}
    return Outcome(say=say, values=details, produced=produced, undo=undo)


def _meant(device: Device, wanted: Wanted, day_parameter: str) -> list[Event] | Outcome | Ask:
    now, period, key = device.now, wanted.period, (wanted.entry or "").removesuffix(_SERIES)
    if key and not wanted.is_specific and (event := device.calendar.find(key, now)):
        return [event]
    is_dated, is_all = bool(period and period.days), wanted.which == ALL
    if is_all and not (wanted.words or is_dated or wanted.reminders):
        return Ask(day_parameter, "utter_ask_which_day")  # Never the whole calendar.
    if period and not (
        is_dated or wanted.words or wanted.reminders or period.is_a_point or period.weekdays
    ):
        wanted = wanted.on(now)
    if wanted.which not in (None, ALL, "next") and not (
        is_dated or wanted.words or wanted.reminders
    ):
        wanted = wanted.on(now)

    def distinct(events: list[Event]) -> list[Event]:
        return events if is_dated else first_of_each(events)

    def is_wanted(event: Event) -> bool:
        # Holidays and birthdays are no reason not to clear a day.
        is_later = wanted.which != "next" or event.start >= now
        return wanted.fits(event) and is_later and (bool(wanted.words) or not event.read_only)

    most = {ALL: MOST_AT_ONCE, "next": 0}.get(wanted.which or "", MOST_OPTIONS)
    found, _ = device.calendar.search(
        window_of(wanted.period, now),
        wanted.words,
        is_wanted,
        lambda it: len(distinct(it)) > (MOST_AT_ONCE if _is_one_series(it, wanted) else most),
        brief=wanted.reminders,
    )
    if chosen := [each for each in found if each.key == key and not is_all]:
        return chosen
    if wanted.words and not (wanted.reminders or is_all):
        found = [it for it in found if not it.alert] or found  # Not the reminder of it.
    events = picked(distinct(found), wanted.which)
    if not events:
        say = "utter_no_reminders" if wanted.reminders else "utter_no_events"
        return Outcome(
            "failed",
            say if device.is_phone or wanted.reminders else "utter_no_events_here",
            wanted.described(),
        )
    is_sure = likeness(wanted.words, events[0].title) >= SURE_LIKENESS
    if (is_all or _is_one_series(events, wanted)) and len(events) > MOST_AT_ONCE:
        return Outcome("failed", "utter_too_many_events", {"most": MOST_AT_ONCE})
    # "Cancel standup next week" is about each of its days.
    if is_sure and (is_all or len(events) == 1 or _is_one_series(events, wanted)):
        return events
    if len(events) > MOST_OPTIONS and not (wanted.words and is_dated):
        return (
            Ask(day_parameter, "utter_ask_which_day")
            if wanted.words
            else Ask("title", "utter_ask_its_name")
        )
    options = {it.key: it.described(series=not is_dated) for it in events[:MOST_OPTIONS]}
    return Ask("entry", "utter_do_you_mean" if len(options) == 1 else None, options=options)


def _is_one_series(events: Sequence[Event], wanted: Wanted) -> bool:
    is_named_and_dated = wanted.words and wanted.period and wanted.period.days
    return bool(is_named_and_dated) and not wanted.which and len(first_of_each(events)) == 1


def _spared(event: Event, period: Period | None) -> Event | None:
    """What "on Tuesdays" leaves of a series that has other days too."""
    days = set(event.weekdays) - set(period.weekdays) if period and period.weekdays else ()
    return event.on_days(days) if days else None


def _part_meant(event: Event, period: Period | None) -> Event:
    is_a_part = period and _spared(event, period)
    return event.on_days({*event.weekdays} & {*period.weekdays}) if period and is_a_part else event


def _steps(
    calendar: Calendar, old: Event, new: Event | None, rest: Event | None, *, series: bool
) -> list[Callable[[], Reversal]]:
    if rest is None:
        return [partial(calendar.put, old, new, series=series)]
    apart = [partial(calendar.copy, old, new)] if new else []
    return [*apart, partial(calendar.put, old, rest, series=True)]


def _is_for_the_series(event: Event, wanted: Wanted, edit: Edit | None) -> bool | Ask:
    period, entry = wanted.period, wanted.entry or ""
    if entry.endswith(_SERIES) or (edit and edit.time and edit.time.rule):
        return True
    if (period and period.days) or wanted.which not in (None, ALL):
        return False
    if wanted.which == ALL or (period and period.weekdays) or (edit and not edit.moves):
        return True
    if edit and edit.time and edit.time.days and not wanted.reminders:
        return False
    if wanted.reminders or entry == event.key:
        return wanted.reminders
    options = {event.key: event.described(), event.key + _SERIES: event.described(series=True)}
    return Ask("entry", "utter_one_or_all", {"event": event.described()}, options)


def _moved(start: datetime, time: Period) -> datetime:
    if time.days:
        first, last = time.days
        # "To next week" keeps the day of the week.
        same = first + DAY * ((start.weekday() - first.weekday()) % 7)
        start = datetime.combine(same if same <= last else first, start.timetz())
    if time.said == "day" and not time.part:
        return time.near(start)
    said = start.replace(hour=time.time.hour, minute=time.time.minute, second=0)
    other = said.replace(hour=(said.hour + 12) % 24)
    # Moved "to eight", the seven o'clock dinner stays in the evening.
    return other if time.said == "either_half" and abs(other - start) <= _NEARBY else said
