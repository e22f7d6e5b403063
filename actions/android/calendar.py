"""The phone's calendars, through Android's calendar provider."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ..api.result import Ask, Outcome
from ..apps import App
from ..device import Device, DeviceError, UnreachableError
from ..events import (
    REMINDER_LENGTH,
    Calendar,
    Event,
    Reversal,
    all_or_none,
    calendars_called,
    first_by,
)
from ..intents import Extra, Intent
from ..records import Records
from .content import query, querying
from .event_rows import ATTENDEES, EVENTS, PROVIDER, REMINDERS, EventRow, Values
from .shell import Shell

CALENDARS = f"{PROVIDER}/calendars"
INSTANCES = f"{PROVIDER}/instances/when"
OWNER_ACCESS = "700"
_WRITE_ACCESS = 500
_COLUMNS = "event_id:begin:end:allDay:calendar_id:calendar_access_level:rrule:eventLocation:title"
_CALENDAR_COLUMNS = "_id:calendar_access_level:visible:isPrimary:account_name:calendar_displayName"
_ZONE = ("getprop", "persist.sys.timezone")
_ATTENDED = "visible=1 AND IFNULL(selfAttendeeStatus,0)!=2 AND IFNULL(eventStatus,0)!=2"
"""Neither hidden, declined nor called off."""


class PhoneCalendar(Calendar):
    def __init__(self, phone: Device, shell: Shell) -> None:
        super().__init__()
        self._phone = phone
        self._shell = shell

    def between(
        self, start: datetime, end: datetime, terms: Sequence[str] = (), *, brief: bool = False
    ) -> list[Event]:
        # The provider counts an all-day event from midnight UTC.
        offset = start.utcoffset() or timedelta()
        first, last = min(start, start + offset), max(end, end + offset)
        uri = f"{INSTANCES}/{milliseconds(first)}/{milliseconds(last)}"
        titles = " OR ".join(f"title LIKE '%{term}%'" for term in terms)
        short = f" AND [end]-[begin]<={REMINDER_LENGTH.seconds * 1000}" * brief
        where = f"{_ATTENDED} AND ({titles or 1}){short}"
        rows = query(self._shell, uri, _COLUMNS, "--where", where)
        if rows is None:
            raise DeviceError("utter_calendar_unreadable")
        numbers = ("event_id", "begin", "end", "calendar_access_level")
        sound = (row for row in rows if all(row[name].isdecimal() for name in numbers))
        events = [_event(row, start.tzinfo) for row in sound]
        return self._with_alerts(
            [it for it in events if it.start < end and (it.end > start or it.start >= start)]
        )

    def add(
        self, event: Event, app: App, calendar: str | None
    ) -> tuple[Outcome | Ask, Reversal | None]:
        values, direct = {"app": app.name}, app.kind == "calendar"
        if direct:
            self._shell.ahead(querying(CALENDARS, _CALENDAR_COLUMNS), _ZONE)
        chosen = (
            choose_calendar(self._shell, self._phone.records, calendar, event.calendar)
            if direct
            else None
        )
        if isinstance(chosen, Ask):
            return chosen, None
        row = chosen and self._save(event, int(chosen))
        if not row:
            self._phone.start(event_draft(event, app.package))
            return Outcome("drafted", "utter_save_by_hand", values, app.package), None
        ahead = (event.warning or timedelta()) // timedelta(minutes=1)
        if (event.alert or event.warning) and not row.add_alert({"minutes": ahead, "method": 1}):
            return Outcome("drafted", "utter_saved_without_alert", values, app.package), row.delete
        return Outcome(say="utter_saved", app=app.package), row.delete

    def put(self, old: Event, new: Event | None, *, series: bool) -> Reversal:
        row = EventRow(self._shell, old.id)
        stored = row.read()
        if (stored["title"] or "") != old.title:  # A title can imitate another event's row.
            raise DeviceError("utter_calendar_unchanged")
        if old.rule and not series:
            # An exception row would hide the whole series while that isn't synced.
            left_out = ",".join(map(str, filter(None, [stored["exdate"], _stamp(_stored(old))])))
            skip = partial(row.update, {"exdate": left_out})
            if new is None:
                return skip()
            return all_or_none([partial(self.copy, old, replace(new, rule="")), skip])
        if new is None:
            return row.delete()
        values = self._values(new, str(stored["eventTimezone"]) if not old.all_day else "")
        if old.rule and old.keeps_its_start(new):
            values |= _series_moved(stored, _stored(new) - _stored(old), new.rule, old.start.tzinfo)
        return row.update(values)

    def copy(self, old: Event, new: Event) -> Reversal:
        return EventRow(self._shell, old.id).copy(self._values(new) | {"exdate": None})

    def names(self) -> dict[str, str]:
        return own_calendars(self._shell)[0]

    def with_guests(self, events: Sequence[Event]) -> list[Event]:
        where = f"event_id IN ({_ids(events)}) AND IFNULL(attendeeRelationship,0)!=2"
        shared = {
            it["event_id"]
            for it in query(self._shell, ATTENDEES, "event_id", "--where", where) or ()
        }
        return [each for each in events if each.id in shared]

    def _save(self, event: Event, calendar: int) -> EventRow | None:
        given = {"calendar_id": calendar, **self._values(event)}
        try:
            return EventRow.insert(self._shell, given)
        except UnreachableError:
            raise
        except DeviceError:
            return None

    def _values(self, event: Event, zone: str = "") -> Values:
        start = _stored(event)
        if event.all_day:
            zone, length, end = "UTC", f"P{event.length.days}D", start + event.length
        else:
            zone = zone or self._shell.read(*_ZONE).strip() or "UTC"
            length, end = f"P{int(event.length.total_seconds())}S", event.end
        return {
            "title": event.title,
            "eventLocation": event.place or None,
            "dtstart": milliseconds(start),
            # The provider wants a length of a series, and an end of any other.
            "dtend": None if event.rule else milliseconds(end),
            "duration": length if event.rule else None,
            "rrule": event.rule or None,
            "allDay": int(event.all_day),
            "eventTimezone": zone,
        }

    def _with_alerts(self, events: list[Event]) -> list[Event]:
        """A reminder is a short event with an alert at its start."""
        short = [each for each in events if each.length <= REMINDER_LENGTH]
        where = f"minutes=0 AND event_id IN ({_ids(short)})"
        rows = query(self._shell, REMINDERS, "event_id", "--where", where) if short else ()
        alerted = {row["event_id"] for row in rows or ()}
        return [replace(each, alert=each.id in alerted) for each in events]


def milliseconds(time: datetime) -> int:
    return int(time.timestamp()) * 1000


def _ids(events: Sequence[Event]) -> str:
    return ",".join(dict.fromkeys(each.id for each in events))


def _stored(event: Event) -> datetime:
    return event.start.replace(tzinfo=UTC) if event.all_day else event.start


def _stamp(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _event(row: dict[str, str], zone: tzinfo | None) -> Event:
    all_day = row["allDay"] == "1"
    start, end = (
        datetime.fromtimestamp(int(row[name]) // 1000, UTC if all_day else zone).replace(
            tzinfo=zone
        )
        for name in ("begin", "end")
    )
    read_only = int(row["calendar_access_level"]) < _WRITE_ACCESS
    return Event(
        row["title"],
        start,
        end,
        row["eventLocation"],
        all_day=all_day,
        rule=row["rrule"],
        id=row["event_id"],
        read_only=read_only,
        calendar=row["calendar_id"],
    )


def _series_moved(stored: Values, by: timedelta, rule: str, zone: tzinfo | None) -> Values:
    """Its first day and the days that it skips move with it, by the wall clock."""
    with suppress(ZoneInfoNotFoundError, ValueError):
        zone = ZoneInfo(str(stored["eventTimezone"]))

    def moved(found: re.Match[str]) -> str:
        time = datetime.strptime(found[1], "%Y%m%dT%H%M%S").replace(tzinfo=UTC)
        return _stamp(time.astimezone(zone) + by) if found[2] else _stamp(time + by)[:-1]

    first = datetime.fromtimestamp(int(stored["dtstart"] or 0) // 1000, zone)
    skipped = re.sub(r"(\d{8}T\d{6})(Z?)", moved, str(stored["exdate"] or ""))
    return {"dtstart": milliseconds(first_by(rule, first + by)), "exdate": skipped or None}


def event_draft(event: Event, package: str) -> Intent:
    extras: dict[str, Extra] = {
        "title": event.title,
        "beginTime": milliseconds(event.start),
        "endTime": milliseconds(event.end),
    }
    optional: dict[str, Extra] = {
        "eventLocation": event.place,
        "allDay": event.all_day,
        "rrule": event.rule,
    }
    extras |= {name: value for name, value in optional.items() if value}
    return Intent("android.intent.action.INSERT", EVENTS, extras=extras, package=package)


def choose_calendar(
    shell: Shell, records: Records, answer: str | None, named: str = ""
) -> str | Ask | None:
    """The id of the calendar to save in. A guess might be one that other people read.

    One that the request `named` is for that event alone, and doesn't become the usual one.
    """
    own, primary = own_calendars(shell)
    usual = own.get(records.read().get("calendar", ""))
    wanted = answer or (named if len(own) > 1 else "")
    if not wanted and (usual or len(primary) < 2):
        return usual or next((own[name] for name in primary), None)
    if not own:
        return None
    if len(matching := calendars_called(wanted, own)) != 1:
        options = {name: name for name in (own if named else primary)}
        return Ask("calendar", "utter_which_calendar", options=options)
    if not (usual or named) and len(primary) > 1:
        with suppress(OSError), records.edit() as stored:
            stored["calendar"] = matching[0]
    return own[matching[0]]


def own_calendars(shell: Shell) -> tuple[dict[str, str], list[str]]:
    """Their ids by name, and the names of the primary ones: each account has one."""
    rows = query(shell, CALENDARS, _CALENDAR_COLUMNS) or []
    own = [it for it in rows if (it["calendar_access_level"], it["visible"]) == (OWNER_ACCESS, "1")]
    uses = Counter(row["calendar_displayName"] for row in own)
    named = {}
    for row in own:
        name = row["calendar_displayName"]
        named[name if name and uses[name] == 1 else f"{name} {row['account_name']}".strip()] = row
    primary = [name for name, row in named.items() if row["isPrimary"] == "1"]
    return {name: row["_id"] for name, row in named.items()}, primary or list(named)
