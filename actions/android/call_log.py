"""The calls that were made, taken and missed."""

from dataclasses import dataclass

from ..api.people import AddressBook, Selection
from ..device import DeviceError
from .activities import unlock
from .inbox import earliest, latest_rows, shown_notifications
from .phone import Phone

CALLS = "content://call_log/calls"
TYPES = {"received": 1, "made": 2, "missed": 3, "declined": 5}
_MEANT = {"received": ("received", "missed", "declined"), "all": tuple(TYPES)}


@dataclass(frozen=True)
class PastCall:
    name: str
    """Empty if the number was withheld."""
    number: str
    kind: str
    at: int
    """Epoch milliseconds; 0 if unknown."""


def read_calls(phone: Phone, book: AddressBook, which: Selection, count: int) -> list[PastCall]:
    """Newest first. Many phones refuse the log, but show a missed call as a notification."""
    unlock(phone.adb)
    kinds = {str(TYPES[it]): it for it in _MEANT.get(which.calls, (which.calls,))}
    conditions = [f"type IN ({','.join(kinds)})", f"date>={earliest(which, phone.now)}"]
    rows = latest_rows(phone.adb, CALLS, "date:type:number", conditions, count, phone.now)
    if rows is not None:
        numbers = ("" if row["number"].startswith("-") else row["number"] for row in rows)
        return [
            PastCall(number and book.name_at(number), number, kinds[row["type"]], int(row["date"]))
            for row, number in zip(rows, numbers, strict=True)
        ]
    shown = [
        it for it in shown_notifications(phone) if it.category == "missed_call" and it.personal
    ]
    missed = [_notified(each.title, each.text, each.at, book) for each in shown]
    if not missed or "missed" not in kinds.values():
        raise DeviceError("utter_call_log_denied")
    return sorted(missed, key=lambda each: -each.at)[:count]


def _notified(title: str, text: str, at: int, book: AddressBook) -> PastCall:
    """Diallers differ in which of the two is the caller."""
    for words in (title, text):
        if words in book.cards:
            return PastCall(words, "", "missed", at)
        if words and not words.strip("+0123456789 ()-"):
            return PastCall(book.name_at(words), words, "missed", at)
    return PastCall("", "", "missed", at)
