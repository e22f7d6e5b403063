"""The contacts with their street addresses and birthdays, and whose each number is."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import uuid4

from ..api.parameters import Recipient
from ..api.people import AddressBook, Card, address_key
from ..apps import App
from ..device import Contact
from .content import EMAIL_LABELS, query, write
from .shell import Shell

DATA = "content://com.android.contacts/data"
RAW_CONTACTS = "content://com.android.contacts/raw_contacts"
NAME = "vnd.android.cursor.item/name"
NUMBER = "vnd.android.cursor.item/phone_v2"
POSTAL = "vnd.android.cursor.item/postal-address_v2"
EVENT = "vnd.android.cursor.item/contact_event"
BIRTHDAY = "3"


def read_address_book(
    shell: Shell, contacts: Sequence[Contact], apps: Sequence[App]
) -> AddressBook:
    where = f"mimetype='{POSTAL}' OR (mimetype='{EVENT}' AND data2={BIRTHDAY})"
    rows = query(shell, DATA, "mimetype:data2:data1:display_name", "--where", where) or ()
    fields: defaultdict[str, defaultdict[str, list[Recipient]]]
    fields, birthdays, owners = defaultdict(lambda: defaultdict(list)), {}, {}
    for contact in contacts:
        for kind, addresses in (("numbers", contact.numbers), ("emails", contact.emails)):
            for each in addresses:
                fields[contact.name][kind].append(Recipient(contact.name, each.address, each.label))
                owners[address_key(each.address.partition(",")[0])] = contact.name
    for row in (each for each in rows if each["data1"]):
        name = " ".join(row["display_name"].split())
        if row["mimetype"] == EVENT:
            birthdays[name] = row["data1"]
        else:
            label = EMAIL_LABELS.get(row["data2"], "other")  # The two have the same codes.
            fields[name]["places"].append(
                Recipient(name, ", ".join(row["data1"].splitlines()), label)
            )
    cards = {
        name: Card(
            tuple(held["numbers"]),
            tuple(held["emails"]),
            tuple(held["places"]),
            birthday=birthdays.get(name, ""),
        )
        for name, held in fields.items()
    }
    return AddressBook(cards, owners, next((it.package for it in apps if it.kind == "sms"), ""))


def insert_contact(shell: Shell, name: str, number: str) -> int | None:
    """Its raw id. An insert prints none, so the row is found again by a mark."""
    mark = uuid4().hex
    write(shell, "insert", RAW_CONTACTS, {"sync1": mark})
    if not (rows := query(shell, RAW_CONTACTS, "_id", "--where", f"sync1='{mark}'")):
        return None
    key = int(rows[0]["_id"])
    write(shell, "insert", DATA, {"raw_contact_id": key, "mimetype": NAME, "data1": name})
    mobile: dict[str, str | int] = {"mimetype": NUMBER, "data1": number, "data2": 2}
    write(shell, "insert", DATA, {"raw_contact_id": key, **mobile})
    return key


def delete_contact(shell: Shell, key: int) -> None:
    shell.run("content", "delete", "--uri", f"{RAW_CONTACTS}/{key}")
