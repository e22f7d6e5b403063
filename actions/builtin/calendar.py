"""Adding reminders, events and notes, and taking a change to the calendar back."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import wraps
from typing import Any

from ..api.action import action
from ..api.entries import DAY, AllDay, CalendarName, Entry, Lead, Repeat
from ..api.parameters import Dictation, PersonName
from ..api.result import Advice, Ask, Call, Outcome
from ..apps import App
from ..device import Device
from ..events import (
    CALENDAR_SECONDS,
    EVENT_LENGTH,
    REMINDER_LENGTH,
    Change,
    Event,
    first_occurrence,
)
from .screens import SCREEN_SECONDS


def _advise_reminder(
    device: Device, title: str, time: datetime, repeat: Repeat | None = None
) -> Advice | None:
    if repeat:
        when = _reminder("", time, repeat).described(series=True)
        return Advice("go", "utter_adding_reminder", {"when": when, "title": title})
    return Advice("refuse", "utter_time_passed", {"time": time}) if time < device.now else None


@action(
    advise=_advise_reminder,
    undo="cancel_reminder",
    subject="reminder",
    roles=("reminds",),
    timeout=CALENDAR_SECONDS,
)
def set_reminder(
    device: Device,
    title: str,
    time: datetime,
    app: App,
    calendar: str | None = None,
    repeat: Repeat | None = None,
    into: CalendarName | None = None,
) -> Outcome | Ask:
    return _add(device, replace(_reminder(title, time, repeat), calendar=into or ""), app, calendar)


def _event(
    title: str,
    time: datetime,
    duration: timedelta | None = None,
    place: str | None = None,
    contact: PersonName | None = None,
    repeat: Repeat | None = None,
    all_day: AllDay | None = None,
    warning: Lead | None = None,
) -> Event:
    name = (contact or "").casefold().removeprefix("the ").removeprefix("my ").split()
    if name and name[0] not in title.casefold().split():
        title = f"{title} with {contact}"
    start, length = (
        first_occurrence(repeat or "", time.replace(microsecond=0)),
        duration or EVENT_LENGTH,
    )
    if all_day:
        start, length = start.replace(hour=0, minute=0, second=0), DAY * max(length.days, 1)
    event = Event(title, start, start + length, place or "", all_day=bool(all_day))
    return replace(event, rule=repeat or "", warning=warning)


@wraps(_event, assigned=())
def _advise_event(**given: Any) -> Advice | None:
    event = _event(**given)
    place = None if event.place in event.title else event.place
    length = None if event.all_day else given.get("duration")
    values = {
        "event": event.described(series=True) | {"length": length},
        "place": place,
        "warning": event.warning,
    }
    return (
        Advice("go", "utter_adding_event", values)
        if event.all_day or event.rule or event.place or event.warning or length
        else None
    )


@action(
    advise=_advise_event,
    undo="cancel_event",
    subject="event",
    roles=("adds_events",),
    timeout=CALENDAR_SECONDS,
)
def add_event(
    device: Device,
    title: str,
    time: datetime,
    app: App,
    *,
    duration: timedelta | None = None,
    place: str | None = None,
    contact: PersonName | None = None,
    calendar: str | None = None,
    repeat: Repeat | None = None,
    all_day: AllDay | None = None,
    warning: Lead | None = None,
    into: CalendarName | None = None,
) -> Outcome | Ask:
    event = _event(title, time, duration, place, contact, repeat, all_day, warning)
    return _add(device, replace(event, calendar=into or ""), app, calendar)


@action(timeout=CALENDAR_SECONDS)
def remove_event(device: Device, change: Entry | None = None) -> Outcome:
    """Takes back the event or reminder that Helpr has just added."""
    return _reverse(device, change) or Outcome("drafted", "utter_event_stays")


@action(timeout=10 * CALENDAR_SECONDS)
def restore_event(device: Device, change: Entry | None = None) -> Outcome:
    """Takes back a change or a deletion."""
    return _reverse(device, change) or Outcome("failed", "utter_cannot_undo")


def _reminder(title: str, time: datetime, repeat: str | None) -> Event:
    start = first_occurrence(repeat or "", time.replace(microsecond=0))
    return Event(title, start, start + REMINDER_LENGTH, alert=True, rule=repeat or "")


def _add(device: Device, event: Event, app: App, calendar: str | None) -> Outcome | Ask:
    outcome, reversal = device.calendar.add(event, app, calendar)
    if isinstance(outcome, Ask):
        return outcome
    change = reversal and device.calendar.keep(Change(reversal, (), [event.described(series=True)]))
    return replace(
        outcome, produced={"entry": event.key}, undo=[Call("remove_event", {"change": change})]
    )


def _reverse(device: Device, key: str | None) -> Outcome | None:
    if (reversed_ := device.calendar.reverse(key or "")) is None:
        return None
    again, change = reversed_
    return Outcome(
        say="utter_event_restored" if change.before else "utter_event_taken_back",
        values={"events": change.before or change.after},
        undo=[Call("restore_event" if change.after else "remove_event", {"change": again})],
    )


@action(timeout=SCREEN_SECONDS)
def take_note(device: Device, message: Dictation, app: App, title: str | None = None) -> Outcome:
    return device.take_note(message, title or "", app)
