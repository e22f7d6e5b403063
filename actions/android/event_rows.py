"""One row of the provider's events. Each change is read back, and returns what takes it back."""

from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from ..device import DeviceError
from ..events import Reversal
from .content import query, querying, write
from .shell import Shell

PROVIDER = "content://com.android.calendar"
EVENTS, REMINDERS, ATTENDEES = (f"{PROVIDER}/{it}" for it in ("events", "reminders", "attendees"))

Values: TypeAlias = dict[str, str | int | None]

_TIMING = ("dtstart", "dtend", "duration", "rrule", "exdate", "allDay", "eventTimezone")
"""The provider works out the occurrences again only from an update that has all of these."""
_NUMBERS = (
    *("calendar_id", "dtstart", "dtend", "allDay", "availability", "accessLevel"),
    *("minutes", "method", "attendeeRelationship", "attendeeType", "attendeeStatus"),
)
_COLUMNS = (
    "deleted:calendar_id:dtstart:dtend:allDay:availability:accessLevel:duration:eventTimezone"
    ":rrule:exdate:eventLocation:title:description"
)
_BELONGINGS = {
    REMINDERS: "minutes:method",
    ATTENDEES: "attendeeRelationship:attendeeType:attendeeStatus:attendeeEmail:attendeeName",
}


@dataclass
class EventRow:
    shell: Shell = field(repr=False)
    id: str

    @classmethod
    def insert(cls, shell: Shell, values: Values) -> "EventRow":
        given = {name: value for name, value in values.items() if value is not None}
        check = (EVENTS, "_id:title", "--where", f"dtstart={values['dtstart']} AND deleted=0")
        write(shell, "insert", EVENTS, given, querying(*check))
        rows = query(shell, *check) or []
        # Newer versions drop a backslash, unless a colon has made us escape the value.
        title = str(values["title"] or "").replace("\\", "")
        saved = [it["_id"] for it in rows if it["title"].replace("\\", "") == title]
        if not (newest := max(filter(str.isdecimal, saved), key=int, default=None)):
            raise DeviceError("utter_calendar_unchanged")
        return cls(shell, newest)

    def read(self) -> Values:
        rows = self._rows(EVENTS, _COLUMNS, "_id")
        if not rows or rows[0].pop("deleted") == "1":
            raise DeviceError("utter_event_gone")
        return rows[0]

    def update(self, values: Values) -> Reversal:
        before = self.read()
        changed = {name: it for name, it in values.items() if it != before[name]}
        write(
            self.shell,
            "update",
            f"{EVENTS}/{self.id}",
            {it: before[it] for it in _TIMING} | changed,
            querying(EVENTS, _COLUMNS, "--where", f"_id={self.id}"),
        )
        if changed and self.read() == before:
            raise DeviceError("utter_calendar_unchanged")
        return partial(self.update, {name: before[name] for name in changed})

    def delete(self) -> Reversal:
        values, belongings = self.read(), self._belongings()
        deletion = ("content", "delete", "--uri", f"{EVENTS}/{self.id}")
        # A synced event keeps its row, marked as deleted, until the next sync.
        check = (EVENTS, "_id:deleted", "--where", f"_id={self.id}")
        self.shell.ahead(deletion, querying(*check))
        self.shell.run(*deletion)
        rows = query(self.shell, *check)
        if rows is None or any(row["deleted"] != "1" for row in rows):
            raise DeviceError("utter_calendar_unchanged")
        return partial(self._recreate, values, belongings)

    def copy(self, changes: Values) -> Reversal:
        return EventRow(self.shell, "")._recreate(self.read() | changes, self._belongings())

    def add_alert(self, values: Values) -> bool:
        check = querying(REMINDERS, _BELONGINGS[REMINDERS], "--where", f"event_id={self.id}")
        write(self.shell, "insert", REMINDERS, {"event_id": int(self.id), **values}, check)
        return bool(self._rows(REMINDERS, _BELONGINGS[REMINDERS], "event_id"))

    def _recreate(self, values: Values, belongings: list[tuple[str, Values]]) -> Reversal:
        self.id = EventRow.insert(self.shell, values).id
        for uri, row in belongings:
            write(self.shell, "insert", uri, {"event_id": int(self.id), **row})
        return self.delete

    def _belongings(self) -> list[tuple[str, Values]]:
        tables = _BELONGINGS.items()
        return [(uri, row) for uri, names in tables for row in self._rows(uri, names, "event_id")]

    def _rows(self, uri: str, columns: str, key: str) -> list[Values]:
        rows = query(self.shell, uri, columns, "--where", f"{key}={self.id}")
        if rows is None:
            raise DeviceError("utter_calendar_unreadable")
        return [{name: _typed(name, text) for name, text in row.items()} for row in rows]


def _typed(name: str, text: str) -> str | int | None:
    is_number = name in _NUMBERS and text.removeprefix("-").isdecimal()
    return int(text) if is_number else text or None
