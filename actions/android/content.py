"""Android's content providers: contacts and pictures."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from ..device import Address, Contact, DeviceError, UnreachableError
from .output import parse_rows
from .shell import Shell

PHONES = "content://com.android.contacts/data/phones"
EMAILS = "content://com.android.contacts/data/emails"
IMAGES = "content://media/external/images/media"

NUMBER_LABELS = {"2": "mobile", "1": "home", "3": "work", "17": "work mobile", "12": "main"}
EMAIL_LABELS = {"1": "home", "2": "work"}


@dataclass(frozen=True)
class Picture:
    id: int
    path: str

    @property
    def uri(self) -> str:
        return f"{IMAGES}/{self.id}"


def query(shell: Shell, uri: str, projection: str, *options: str) -> list[dict[str, str]] | None:
    """None when the provider failed, which `content` reports with exit status 0."""
    output = shell.read("content", "query", "--uri", uri, "--projection", projection, *options)
    rows = parse_rows(output, projection.split(":"))
    return rows if rows or output.startswith("No result found") else None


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
    numbers, addresses = _by_name(), _by_name()
    for row in phones:
        if number := dialable(row.get("data4") or row["data1"]):
            label = NUMBER_LABELS.get(row.get("data2", "2"), "other")
            numbers[_name(row)].setdefault(number, Address(number, label))
    for row in emails:
        if "@" in (address := row["data1"].strip()):
            label = EMAIL_LABELS.get(row["data2"], "other")
            addresses[_name(row)].setdefault(address.casefold(), Address(address, label))
    return tuple(
        Contact(name, tuple(numbers[name].values()), tuple(addresses[name].values()))
        for name in sorted({*numbers, *addresses} - {""})
    )


def dialable(number: str) -> str:
    """Without the spaces, brackets and dashes that people write."""
    return re.sub(r"[^0-9+*#,;]", "", number.replace("(0)", ""))


def _by_name() -> defaultdict[str, dict[str, Address]]:
    """Each account, WhatsApp's included, lists a person again, so rows merge by name."""
    return defaultdict(dict)


def _name(row: dict[str, str]) -> str:
    return " ".join(row["display_name"].split())


def newest_picture(shell: Shell, path_holds: str) -> Picture | None:
    rows = query(shell, IMAGES, "_id:date_added:mime_type:_data", "--sort", "date_added DESC")
    matching = [
        row
        for row in rows or ()
        if row["_id"].isdecimal() and path_holds.casefold() in row["_data"].casefold()
    ]
    # Dates are whole seconds, so the id settles a tie.
    newest = max(
        matching, key=lambda it: (it["date_added"].zfill(12), int(it["_id"])), default=None
    )
    return Picture(int(newest["_id"]), newest["_data"]) if newest else None
