"""Reminders, events and notes."""

from datetime import datetime, timedelta

from ..android.calendar import milliseconds
from ..api.action import action
from ..api.parameters import Dictation, PersonName
from ..api.result import Advice, Ask, Call, Outcome
from ..apps import App
from ..device import Device, Event

EVENT_LENGTH = timedelta(hours=1)
REMINDER_LENGTH = timedelta(minutes=15)
CALENDAR_SECONDS = 20


def _refuse_the_past(device: Device, time: datetime) -> Advice | None:
    return Advice("refuse", "utter_time_passed", {"time": time}) if time < device.now else None


@action(advise=_refuse_the_past, undo="remove_event", subject="reminder", timeout=CALENDAR_SECONDS)
def set_reminder(
    device: Device, title: str, time: datetime, app: App, calendar: str | None = None
) -> Outcome | Ask:
    event = Event(title, time, time + REMINDER_LENGTH, alert=True)
    return device.add_event(event, app, calendar=calendar)


@action(undo="remove_event", timeout=CALENDAR_SECONDS)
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
) -> Outcome | Ask:
    if contact and contact.split()[0].casefold() not in title.casefold().split():
        title = f"{title} with {contact}"
    event = Event(title, time, time + (duration or EVENT_LENGTH), place or "")
    return device.add_event(event, app, calendar=calendar)


@action
def remove_event(device: Device, time: datetime) -> Outcome:
    """Takes back the event or reminder that Helpr has just added for that time."""
    event = device.remove_event(time)
    if event is None:
        return Outcome("drafted", "utter_event_stays")
    named = {"title": event.title, "time": event.start}
    details = {"duration": event.end - event.start, "place": event.place or None}
    again = Call("set_reminder", named) if event.alert else Call("add_event", named | details)
    return Outcome(say="utter_event_removed", values=named, undo=[again])


@action(roles=("shows",))
def show_calendar(device: Device, app: App, time: datetime | None = None) -> Outcome:
    if not device.follow(app, "show_calendar", {"milliseconds": milliseconds(time or device.now)}):
        device.open_app(app)
    return Outcome(app=app.package)


@action
def take_note(device: Device, message: Dictation, app: App, title: str | None = None) -> Outcome:
    return device.take_note(message, title or "", app)
