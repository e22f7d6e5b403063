"""Android's content providers: contacts and pictures."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from ..device import Address, Contact, DeviceError, UnreachableError
from .numbers import split_number
from .output import parse_rows
from .shell import Argv, Shell

PHONES = "content://com.android.contacts/data/phones"
EMAILS = "content://com.android.contacts/data/emails"
IMAGES = "content://media/external/images/media"

NUMBER_LABELS = {"2": "mobile", "1": "home", "3": "work", "17": "work mobile", "12": "main"}
EMAIL_LABELS = {"1": "home", "2": "work"}
_DAYS_BACK = (1, 30, 365, 36_500)

Book: TypeAlias = dict[str, Address]
"""One person's numbers and email addresses, each under its plain form."""


@dataclass(frozen=True)
class Picture:
    id: int
    path: str

    @property
    def uri(self) -> str:
        return f"{IMAGES}/{self.id}"


def querying(uri: str, projection: str, *options: str) -> Argv:
    return ("content", "query", "--uri", uri, "--projection", projection, *options)


def query(shell: Shell, uri: str, projection: str, *options: str) -> list[dict[str, str]] | None:
    """None when the provider failed, which `content` reports with exit status 0."""
    output = shell.read(*querying(uri, projection, *options))
    rows = parse_rows(output, projection.split(":"))
    return rows if rows or output.startswith("No result found") else None


def write(
    shell: Shell, verb: str, uri: str, values: Mapping[str, str | int | None], check: Argv = ()
) -> None:
    """Inserts or updates. Android says nothing of the result, so `check` is sent along."""

    def attempt(escape: bool) -> str:
        bindings = (_binding(name, value, escape) for name, value in values.items())
        options = [word for binding in bindings for word in ("--bind", binding)]
        shell.ahead(("content", verb, "--uri", uri, *options), *filter(None, [check]))
        return shell.read("content", verb, "--uri", uri, *options)

    # Older versions take a value as it stands, and newer ones refuse a colon that isn't escaped.
    if "Binding not well formed" in attempt(escape=False):
        attempt(escape=True)


def _binding(name: str, value: str | int | None, escape: bool) -> str:
    if value is None:
        return f"{name}:n:"
    if isinstance(value, int):
        return f"{name}:l:{value}"
    return f"{name}:s:" + (re.sub(r"[\\:]", r"\\\g<0>", value) if escape else value)


def read_contacts(shell: Shell) -> tuple[Contact, ...]:
    # data2 is the label and data4 the number with its country code; not every phone gives them.
    phones = query(shell, PHONES, "contact_id:data2:data4:data1:display_name")
    if phones is None:
        phones = query(shell, PHONES, "contact_id:data1:display_name")
    if phones is None:
        raise DeviceError("utter_contacts_unreadable")
    emails: list[dict[str, str]] = []
    with suppress(UnreachableError):
        emails = query(shell, EMAILS, "contact_id:data2:data1:display_name") or []
    people: defaultdict[str, defaultdict[str, Book]] = defaultdict(lambda: defaultdict(dict))
    for row in phones:
        number, later = split_number(row["data1"])
        if number := row.get("data4") or number:
            label = NUMBER_LABELS.get(row.get("data2", "2"), "other")
            book = people[_name(row)][row["contact_id"]]
            book.setdefault(number + later, Address(number + later, label))
    for row in emails:
        if "@" in (address := row["data1"].strip()):
            label = EMAIL_LABELS.get(row["data2"], "other")
            book = people[_name(row)][row["contact_id"]]
            book.setdefault(address.casefold(), Address(address, label))
    return tuple(
        _contact(name, book)
        for name in sorted(people.keys() - {""})
        for book in _joined(people[name].values())
    )


def _joined(namesakes: Iterable[Book]) -> list[Book]:
    """An account may list a person again. Namesakes are one only if they share an address."""
    people: list[Book] = []
    for book in namesakes:
        joined: Book = {}
        for same in (*(other for other in people if other.keys() & book.keys()), book):
            joined |= {key: address for key, address in same.items() if key not in joined}
        people = [*(other for other in people if not other.keys() & book.keys()), joined]
    return people


def _contact(name: str, book: Book) -> Contact:
    numbers = tuple(address for key, address in book.items() if "@" not in key)
    return Contact(name, numbers, tuple(address for key, address in book.items() if "@" in key))


def _name(row: dict[str, str]) -> str:
    return " ".join(row["display_name"].split())


def newest_picture(shell: Shell, path_holds: str, now: datetime) -> Picture | None:
    """A query can't be limited, so it looks back a day at first, and further only if it must."""
    for days in _DAYS_BACK:
        since = max(0, int(now.timestamp()) - days * 86_400)
        if picture := _newest(shell, path_holds, f"date_added>={since}"):
            return picture
    return None


def picture_after(shell: Shell, path_holds: str, earlier: Picture | None) -> Picture | None:
    return _newest(shell, path_holds, f"_id>{earlier.id if earlier else 0}")


def _newest(shell: Shell, path_holds: str, condition: str) -> Picture | None:
    """`path_holds` is ours, never the user's."""
    where = f"{condition} AND _data LIKE '%{path_holds}%'"
    rows = query(shell, IMAGES, "_id:date_added:_data", "--where", where) or ()
    # Dates are whole seconds, so the id settles a tie.
    newest = max(
        (row for row in rows if row["_id"].isdecimal()),
        key=lambda it: (it["date_added"].zfill(12), int(it["_id"])),
        default=None,
    )
    return Picture(int(newest["_id"]), newest["_data"]) if newest else None
