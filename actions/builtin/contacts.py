"""A contact's number, email, address or birthday, and saving a new contact."""

import re
from calendar import month_name
from contextlib import suppress

from ..android.address_book import delete_contact, insert_contact
from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import Recipient
from ..api.particulars import Digits
from ..api.people import AddressBook, Card, Detail, Someone, address_key
from ..api.result import Ask, Call, Outcome
from ..device import Device, DeviceError
from ..event_search import Wanted
from ..events import CALENDAR_SECONDS, likeness, window_of


@action(reads_only=True, needs_phone=True, roles=("reacts",), timeout=CALENDAR_SECONDS)
def show_contact(
    device: Device, book: AddressBook, contact: Someone, detail: Detail | None = None
) -> Outcome | Ask:
    device.keep_private()
    if len(contact.names) > 1:
        return Ask("contact", options={name: name for name in contact.names[:4]})
    name = contact.names[0] if contact.names else book.name_at(contact.address) or contact.name
    card = book.cards.get(name) or Card()
    values: dict[str, object] = {"contact": name, "detail": detail}
    if told := [said for about, said in contact.told if about == (detail or "number")]:
        return Outcome(say="utter_told_detail", values={"facts": told}, produced={"contact": name})
    if detail == "birthday" and not card.birthday and (asking := _in_calendar(device, name)):
        return Outcome(then=asking)
    if card == Card():
        return Outcome("failed", "utter_no_such_contact", values)
    if detail == "birthday":
        found, produced = _birthday(card.birthday), {}
    else:
        kinds = {"number": card.numbers, "email": card.emails, "address": card.places}
        detail = detail or Detail(next(kind for kind, held in kinds.items() if held))
        held = [it for it in kinds[detail] if contact.label in ("", it.label)]
        found = [_spoken(each, len(held) > 1) for each in held]
        produced = {"place": held[0].address} if held and detail == "address" else {}
    values |= {"detail": " ".join(filter(None, (contact.label, detail))), "found": found}
    say = "utter_contact_detail" if found else "utter_no_contact_detail"
    return Outcome(say=say, values=values, produced={"contact": name, **produced})


@action(needs_phone=True, roles=("reacts",), timeout=CALENDAR_SECONDS)
def add_contact(phone: Phone, title: str, digits: Digits) -> Outcome:
    phone.keep_private()
    name = title.title() if title.islower() else title
    values = {"contact": name, "number": _dictated(digits)}
    if _is_saved(phone, name, digits):
        return Outcome(say="utter_contact_exists", values=values, undo=[])
    if (key := insert_contact(phone.adb, name, digits)) is None:
        return Outcome("failed", "utter_contact_not_saved")
    if not _is_saved(phone, name, digits):
        delete_contact(phone.adb, key)
        return Outcome("failed", "utter_contact_not_saved")
    phone.contacts_changed = True
    undo = [Call("remove_contact", {"key": key, "title": name, "digits": digits})]
    produced = {"contact": Recipient(name, digits)}
    return Outcome(say="utter_contact_saved", values=values, produced=produced, undo=undo)


@action(needs_phone=True, roles=("reacts",), timeout=CALENDAR_SECONDS)
def remove_contact(phone: Phone, key: int, title: str, digits: Digits) -> Outcome:
    """Only takes back `add_contact`."""
    delete_contact(phone.adb, key)
    phone.contacts_changed = True
    if _is_saved(phone, title, digits):
        return Outcome("failed", "utter_contact_stays", {"contact": title})
    return Outcome(say="utter_contact_removed", values={"contact": title})


def _is_saved(phone: Phone, name: str, digits: str) -> bool:
    namesakes = (it for it in phone.list_contacts() if it.name.casefold() == name.casefold())
    return any(
        address_key(at.address) == address_key(digits) for it in namesakes for at in it.numbers
    )


def _dictated(digits: str) -> str:
    """In short groups, so that a voice reads it digit by digit."""
    return grouped(digits) if "+" in digits else re.sub(r"(\d{3})(?=\d{3})", r"\1 ", digits)


def _in_calendar(device: Device, name: str) -> Call | None:
    """The request for a birthday that was entered as an event."""
    wanted = Wanted(f"{name.partition(' ')[0]} birthday")
    with suppress(DeviceError):
        found, _ = device.calendar.search(
            window_of(None, device.now), wanted.words, wanted.fits, bool
        )
        if found and likeness(wanted.words, found[0].title) == 1:
            return Call("show_calendar", {"title": wanted.words})
    return None


def _spoken(each: Recipient, labelled: bool) -> str:
    address = grouped(each.address)
    return f"{address} ({each.label})" if labelled and each.label else address


def grouped(address: str) -> str:
    """A voice reads +12025550101 as twelve billion and something."""
    if not re.fullmatch(r"\+\d{7,15}", address):
        return address
    import phonenumbers

    try:
        number = phonenumbers.parse(address)
    except phonenumbers.NumberParseException:
        return address
    written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    return written.replace("-", " ")


def _birthday(written: str) -> list[str]:
    found = re.match(r"(?:\d{4}|-)-(0[1-9]|1[0-2])-(\d\d)", written)
    return [f"{month_name[int(found[1])]} {int(found[2])}"] if found else [written] * bool(written)
