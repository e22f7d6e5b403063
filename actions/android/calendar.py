"""Saves an event in the phone's calendar, where that can be done and checked."""

from collections import Counter
from contextlib import suppress
from datetime import datetime

from ..api.result import Ask
from ..device import Event
from ..intents import Extra, Intent
from ..records import Records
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


def can_save(event: Event) -> bool:
    """A colon ends a binding's value on some versions, and a backslash escapes on others."""
    return not set(event.title + event.place) & {":", "\\"}


def choose_calendar(shell: Shell, records: Records, wanted: str | None) -> str | Ask | None:
    """The id of the calendar to save in. A guess might be one that other people read."""
    own, primary = own_calendars(shell)
    usual = own.get(records.read().get("calendar", ""))
    if not wanted and (usual or len(primary) < 2):
        return usual or next((own[name] for name in primary), None)
    if not own:
        return None
    said = (wanted or "").casefold()
    matching = [name for name in own if said and said in name.casefold()]
    matching = [name for name in matching if name.casefold() == said] or matching
    if len(matching) != 1:
        return Ask("calendar", "utter_which_calendar", options={name: name for name in primary})
    if not usual and len(primary) > 1:
        with suppress(OSError), records.edit() as stored:
            stored["calendar"] = matching[0]
    return own[matching[0]]


def save_event(shell: Shell, event: Event, calendar: str) -> str | None:
    """The id of the saved event, or None if it has to be drafted instead."""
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


def own_calendars(shell: Shell) -> tuple[dict[str, str], list[str]]:
    """Their ids by name, and the names of the primary ones: each account has one."""
    columns = "_id:calendar_access_level:visible:isPrimary:account_name:calendar_displayName"
    rows = query(shell, CALENDARS, columns) or []
    own = [it for it in rows if (it["calendar_access_level"], it["visible"]) == (OWNER_ACCESS, "1")]
    uses = Counter(row["calendar_displayName"] for row in own)
    named = {}
    for row in own:
        name = row["calendar_displayName"]
        named[name if name and uses[name] == 1 else f"{name} {row['account_name']}".strip()] = row
    primary = [name for name, row in named.items() if row["isPrimary"] == "1"]
    return {name: row["_id"] for name, row in named.items()}, primary or list(named)


def _insert(shell: Shell, uri: str, *bindings: str) -> None:
    options = [word for binding in bindings for word in ("--bind", binding)]
    shell.run("content", "insert", "--uri", uri, *options)
