"""`content`: contacts, pictures and the calendar. As on a phone, failures exit 0."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from itertools import pairwise

from ..android.content import EMAIL_LABELS, EMAILS, IMAGES, NUMBER_LABELS, PHONES
from ..android.shell import Reply
from .calendar import PROVIDER, calendar_rows, change_calendar
from .handset import Handset, complaint, option, printed
from .people import PEOPLE_TABLES, change_contacts

Row = Mapping[str, object]

_BOUND: dict[str, Callable[[str], object]] = {"s": str, "i": int, "l": int, "n": lambda _: None}
_CONTACTS = "content://com.android.contacts/"
_FIRST_PICTURE = 1000
_SECONDS_BETWEEN_PICTURES = 3600


def content(phone: Handset, arguments: list[str]) -> Reply:
    uri = option(arguments, "--uri") or ""
    try:
        if arguments[:1] == ["query"]:
            return _query(phone, uri, arguments)
        if arguments[:1] in (["insert"], ["update"], ["delete"]):
            return _change(phone, uri, arguments)
    except (LookupError, ValueError, PermissionError) as error:
        kind = "Security" if isinstance(error, PermissionError) else "IllegalArgument"
        authority = uri.removeprefix("content://").partition("/")[0]
        return complaint(
            f"Error while accessing provider:{authority}\njava.lang.{kind}Exception: {error}", 0
        )
    return _usage("Unsupported operation")


def _usage(problem: str) -> Reply:
    return printed("usage: adb shell content [subcommand] [options]", f"[ERROR] {problem}")


def _query(phone: Handset, uri: str, arguments: list[str]) -> Reply:
    rows = list(_rows(phone, uri))
    if where := option(arguments, "--where"):
        rows = _selected(rows, where)
    if order := option(arguments, "--sort"):
        limit = re.search(r"LIMIT (\d+)", order.upper())
        # SmsProvider hands the order to SQLite as it is; the others check its grammar.
        if limit and phone.state.android >= 11 and not uri.startswith("content://sms"):
            raise ValueError("Invalid token LIMIT")
        rows.sort(key=lambda row: str(row[order.split()[0]]), reverse="DESC" in order)
        rows = rows[: int(limit[1])] if limit else rows
    projection = option(arguments, "--projection")
    lines = [
        f"Row: {number} "
        + ", ".join(
            f"{key}={'NULL' if row[key] is None else row[key]}"
            for key in (projection.split(":") if projection else row)
        )
        for number, row in enumerate(rows)
    ]
    return printed(*lines or ["No result found."])


def _selected(rows: list[Row], where: str) -> list[Row]:
    """A provider hands the clause to SQLite."""
    if not rows:
        return rows
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(f"CREATE TABLE t ({', '.join(rows[0])})")
            marks = ", ".join("?" * len(rows[0]))
            database.executemany(f"INSERT INTO t VALUES ({marks})", ([*it.values()] for it in rows))
            found = database.execute(f"SELECT rowid FROM t WHERE {where}").fetchall()
        except sqlite3.Error as error:
            raise ValueError(error) from None
    return [rows[number - 1] for (number,) in found]


def _rows(phone: Handset, uri: str) -> Iterator[Row]:
    state = phone.state
    if uri in (PHONES, EMAILS):
        yield from _contact_rows(phone, uri)
    elif uri in PEOPLE_TABLES:
        yield from PEOPLE_TABLES[uri](phone)
    elif uri == IMAGES:
        now, last = int(phone.clock().timestamp()), len(state.pictures) - 1
        for number, path in enumerate(state.pictures):
            yield {
                "_id": _FIRST_PICTURE + number,
                "date_added": now - (last - number) * _SECONDS_BETWEEN_PICTURES,
                "mime_type": "image/png" if path.endswith(".png") else "image/jpeg",
                "_data": f"/storage/emulated/0/{path}",
            }
    elif uri.startswith(PROVIDER):
        if "calendar_denied" in state.faults:
            raise PermissionError("Permission Denial: requires android.permission.READ_CALENDAR")
        yield from calendar_rows(phone, uri.removeprefix(PROVIDER))
    else:
        raise LookupError(f"Unknown URL {uri}")


def _contact_rows(phone: Handset, uri: str) -> Iterator[Row]:
    if "contacts_denied" in phone.state.faults:
        raise PermissionError("Permission Denial: requires android.permission.READ_CONTACTS")
    types = {
        label: code for code, label in (NUMBER_LABELS if uri == PHONES else EMAIL_LABELS).items()
    }
    for number, person in enumerate(phone.state.contacts, 1):
        for label, address in (person.numbers if uri == PHONES else person.emails).items():
            yield {
                "contact_id": number,
                "data1": address,
                "data2": types.get(label, 0),
                "data4": _normalized(address),
                "display_name": person.name,
            }


def _normalized(number: str) -> str:
    """E.164, which has no room for an extension or a pause."""
    found = re.fullmatch(r"(\+[\d ()-]+)(?:(?:[,;x]|ext).*)?", number)
    return re.sub(r"[^\d+]", "", found[1]) if found else "NULL"


def _change(phone: Handset, uri: str, arguments: list[str]) -> Reply:
    words = (word for flag, word in pairwise(arguments) if flag == "--bind")
    bindings = list(map(_split_binding, words))
    if any(len(binding) != 3 for binding in bindings):
        return _usage("Binding not well formed")
    values = {key: _BOUND[kind](value) for key, kind, value in bindings}
    if uri.startswith(_CONTACTS):
        change_contacts(phone, arguments[0], uri.removeprefix(_CONTACTS), values)
    else:
        change_calendar(phone, arguments[0], uri.removeprefix(PROVIDER), values)
    return Reply()


def _split_binding(word: str) -> list[str]:
    """At each colon that no backslash escapes."""
    parts = [""]
    for escaped, plain in re.findall(r"\\(.)|(.)", word, re.DOTALL):
        if plain == ":":
            parts.append("")
        else:
            parts[-1] += escaped or plain
    return parts
