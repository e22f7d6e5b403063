"""Saves an event in the phone's calendar, where that can be done and checked."""

from datetime import datetime

from ..device import Event
from ..intents import Extra, Intent
from .content import query
from .shell import Shell

CALENDARS = "content://com.android.calendar/calendars"
EVENTS = "content://com.android.calendar/events"
REMINDERS = "content://com.android.calendar/reminders"
OWNER_ACCESS = "700"


def milliseconds(time: datetime) -> int:
    return int(time.timestamp()) * 1000


def event_draft(event: Event, package: str) -> Intent:
    extras: dict[str, Extra] = {
        "title": event.title,
        "beginTime": milliseconds(event.start),
        "endTime": milliseconds(event.end),
    }
    if event.place:
        extras["eventLocation"] = event.place
    return Intent("android.intent.action.INSERT", EVENTS, extras=extras, package=package)


def save_event(shell: Shell, event: Event) -> str | None:
    """The id of the saved event, or None if it has to be drafted instead."""
    # A colon ends a binding's value on some versions, and a backslash escapes on others.
    if set(event.title + event.place) & {":", "\\"} or not (calendar := _own_calendar(shell)):
        return None
    start = milliseconds(event.start)
    zone = shell.read("getprop", "persist.sys.timezone").strip()
    _insert(
        shell,
        EVENTS,
        f"calendar_id:i:{calendar}",
        f"title:s:{event.title}",
        f"dtstart:l:{start}",
        f"dtend:l:{milliseconds(event.end)}",
        f"eventTimezone:s:{zone if zone and ':' not in zone else 'UTC'}",
        *([f"eventLocation:s:{event.place}"] if event.place else []),
    )
    rows = query(shell, EVENTS, "_id:dtstart:title", "--where", f"dtstart={start}") or []
    saved = [it["_id"] for it in rows if (it["dtstart"], it["title"]) == (str(start), event.title)]
    return max(filter(str.isdecimal, saved), key=int, default=None)


def delete_event(shell: Shell, event_id: str) -> bool:
    shell.run("content", "delete", "--uri", f"{EVENTS}/{event_id}")
    # A synced event keeps its row, marked as deleted, until the next sync.
    rows = query(shell, EVENTS, "_id:deleted", "--where", f"_id={event_id}")
    return rows is not None and all(row["deleted"] == "1" for row in rows)


def add_alert(shell: Shell, event_id: str) -> bool:
    _insert(shell, REMINDERS, f"event_id:l:{event_id}", "minutes:i:0", "method:i:1")
    return bool(query(shell, REMINDERS, "event_id", "--where", f"event_id={event_id}"))


def _own_calendar(shell: Shell) -> str | None:
    """The primary calendar, or the only one. A guess might be one that other people read."""
    rows = query(shell, CALENDARS, "_id:calendar_access_level:visible:isPrimary") or []
    own = [it for it in rows if (it["calendar_access_level"], it["visible"]) == (OWNER_ACCESS, "1")]
    chosen = [row for row in own if row["isPrimary"] == "1"] or own
    return chosen[0]["_id"] if len(chosen) == 1 else None


def _insert(shell: Shell, uri: str, *bindings: str) -> None:
    options = [word for binding in bindings for word in ("--bind", binding)]
    shell.run("content", "insert", "--uri", uri, *options)
