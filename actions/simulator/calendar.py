"""The calendar's tables, after AOSP's CalendarProvider2."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import count, takewhile
from typing import Any

from dateutil.rrule import rrulestr

from .handset import Handset
from .state import Event

PROVIDER = "content://com.android.calendar/"
_OWNER, _READER = 700, 200
_FIELDS = {
    "title": "title",
    "eventLocation": "place",
    "description": "description",
    "rrule": "rule",
    "exdate": "skips",
    "eventTimezone": "zone",
}

Row = Mapping[str, object]


def calendar_rows(phone: Handset, path: str) -> Iterator[Row]:
    events = _numbered(phone)
    match path.split("/"):
        case ["calendars"]:
            # CalendarProvider2 calls a calendar primary when its account owns it.
            own = {"calendar_access_level": _OWNER, "visible": 1, "isPrimary": 1}
            for key, name in _calendars(phone).items():
                yield {"_id": key, "account_name": name, "calendar_displayName": name, **own}
        case ["events"]:
            yield from ({"_id": it.id, "deleted": 0, **_columns(phone, it)} for it in events)
        case ["instances", "when", first, last]:
            for event in events:
                for begin in _begins(phone, event, int(first), int(last)):
                    end = begin + event.end - event.start
                    yield {
                        "event_id": event.id,
                        "begin": begin,
                        "end": end,
                        **_columns(phone, event),
                    }
        case ["reminders"]:
            for event in events:
                minutes = [0] * event.alert + event.warnings
                yield from ({"event_id": event.id, "minutes": it, "method": 1} for it in minutes)
        case ["attendees"]:
            invited = {
                "attendeeRelationship": 1,
                "attendeeType": 1,
                "attendeeStatus": 3,
                "attendeeName": None,
            }
            for event in events:
                yield from (
                    {"event_id": event.id, "attendeeEmail": it, **invited} for it in event.guests
                )
        case _:
            raise LookupError(f"Unknown URL {PROVIDER}{path}")


def change_calendar(phone: Handset, verb: str, path: str, values: Mapping[str, Any]) -> None:
    events = {event.id: event for event in _numbered(phone)}
    match verb, path.split("/"):
        case "insert", ["reminders"]:
            event = events[values["event_id"]]
            event.alert |= not values["minutes"]
            event.warnings += filter(None, [values["minutes"]])
        case "insert", ["attendees"]:
            events[values["event_id"]].guests.append(values["attendeeEmail"])
        case "insert", ["events"]:
            calendar = _calendars(phone)[values["calendar_id"]]
            event = Event("", 0, 0, id=1 + max(events, default=0), calendar=calendar)
            _fill(event, values)
            phone.state.events.append(event)
            phone.news.append(f"saved the event {event.title}")
        case "update", ["events", key]:
            event = events[int(key)]
            _fill(event, {**_columns(phone, event), **values})
            phone.news.append(f"changed the event {event.title}")
        case "delete", ["events", key]:
            phone.state.events.remove(events[int(key)])
            phone.news.append(f"deleted the event {events[int(key)].title}")
        case _:
            raise LookupError(f"Unknown URL {PROVIDER}{path}")


def _numbered(phone: Handset) -> list[Event]:
    """Those that a file describes have no id yet."""
    events = phone.state.events
    numbers = count(1 + max((event.id for event in events), default=0))
    for event in events:
        event.id = event.id or next(numbers)
    return events


def _calendars(phone: Handset) -> dict[int, str]:
    accounts = [] if "no_calendar_account" in phone.state.faults else phone.state.calendars
    return dict(enumerate(accounts, 1))


def _columns(phone: Handset, event: Event) -> dict[str, object]:
    accounts = phone.state.calendars
    return {
        **{column: getattr(event, name) or None for column, name in _FIELDS.items()},
        "eventTimezone": event.zone or "UTC",
        "calendar_id": accounts.index(event.calendar) + 1 if event.calendar in accounts else 1,
        "calendar_access_level": _READER if event.read_only else _OWNER,
        "dtstart": event.start,
        "dtend": None if event.rule else event.end,
        "duration": f"P{(event.end - event.start) // 1000}S" if event.rule else None,
        "allDay": int(event.all_day),
        "selfAttendeeStatus": 2 * event.declined,
        "visible": 1,
        "eventStatus": 1,
        "availability": 0,
        "accessLevel": 0,
    }


def _fill(event: Event, values: Mapping[str, Any]) -> None:
    start, end, duration = values["dtstart"], values.get("dtend"), values.get("duration")
    if not values.get("eventTimezone"):
        raise ValueError("Event values must include an eventTimezone")
    if (end is None) == (duration is None):
        raise ValueError("Cannot have both DTEND and DURATION in an event, nor neither")
    if duration:
        end = start + int(duration[1:-1]) * (86_400_000 if duration.endswith("D") else 1000)
    if values.get("allDay") and (start % 86_400_000 or values["eventTimezone"] != "UTC"):
        raise ValueError("allDay is true but the time is not midnight UTC")
    event.start, event.end, event.all_day = start, int(end or 0), bool(values.get("allDay"))
    for column, name in _FIELDS.items():
        setattr(event, name, values.get(column) or "")


def _begins(phone: Handset, event: Event, first: int, last: int) -> Iterator[int]:
    """Those that touch the range, its ends included."""
    begins: Iterator[int] = iter([event.start])
    if event.rule:
        start = datetime.fromtimestamp(
            event.start / 1000, UTC if event.all_day else phone.clock().tzinfo
        )
        skips = re.findall(r"\d{8}T\d{6}Z", event.skips)
        kept = (
            it
            for it in rrulestr(event.rule, dtstart=start)
            if f"{it.astimezone(UTC):%Y%m%dT%H%M%SZ}" not in skips
        )
        begins = (int(each.timestamp()) * 1000 for each in kept)
    return (
        it
        for it in takewhile(lambda it: it <= last, begins)
        if it + event.end - event.start >= first
    )
