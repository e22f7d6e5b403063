"""The simulated phone's texts, calls and chat notifications, and its contacts' other details."""

from collections.abc import Callable, Iterator, Mapping

from .handset import Handset
from .state import Notification, PastCall, Person

Row = Mapping[str, object]

_CALL_TYPES = {"received": 1, "made": 2, "missed": 3, "declined": 5}


def take_call(phone: Handset, answered: bool) -> None:
    state, number = phone.state, phone.state.incoming or ""
    state.incoming = None
    if answered:
        phone.connect(number or "withheld")
    state.calls.append(PastCall(number, "received" if answered else "declined"))
    phone.news.append(f"{'answered' if answered else 'declined'} a call")


def call_state(phone: Handset) -> Iterator[str]:
    state = phone.state
    is_up = state.call or state.held
    yield f"  mCallState={1 if state.incoming is not None else 2 if is_up else 0}"
    yield f"  mCallIncomingNumber={state.incoming or ''}"


def notification_records(phone: Handset, redact: bool) -> Iterator[str]:
    """After NotificationRecord.dump."""
    for number, each in enumerate(phone.state.notifications):
        user = f"UserHandle{{{10 if each.work else 0}}}"
        category = f": Notification(category={each.category})" if each.category else ""
        names = f"pkg={each.app} user={user} id={number}"
        yield f"    NotificationRecord(0x{number:08x}: {names}{category})"
        yield f"      flags={'0x2' if each.ongoing else '0x10'}"
        at = 0 if each.minutes_ago is None else _millis(phone, each.minutes_ago)
        yield f"      when={at}"
        yield "      extras={"
        texts = {"title": f"{each.group}: {each.title}" if each.group else each.title}
        texts |= {"text": each.text} | ({"conversationTitle": each.group} if each.group else {})
        for key, text in texts.items():
            shown = f"[length={len(text)}]" if redact else f"({text})"
            yield f"        android.{key}=String {shown}"
        if each.group or each.earlier:
            yield from _messaging_style(each, at, redact)
        yield "      }"


def _messaging_style(chat: Notification, at: int, redact: bool) -> Iterator[str]:
    texts = [*chat.earlier, chat.text]
    yield f"        android.messages=Parcelable[] ({len(texts)})"
    for place, text in enumerate(() if redact else texts):
        fields = f"sender_person=android.app.Person@1, sender={chat.title}, text={text}, time={at}"
        yield f"          [{place}] Bundle[{{extras=Bundle[{{}}], {fields}}}]"
    yield f"        android.isGroupConversation=Boolean ({str(bool(chat.group)).lower()})"


def _millis(phone: Handset, minutes_ago: float) -> int:
    return int((phone.clock().timestamp() - minutes_ago * 60) * 1000)


def _permit(phone: Handset, fault: str, permission: str) -> None:
    if fault in phone.state.faults:
        raise PermissionError(f"Permission Denial: requires android.permission.{permission}")


def _texts(phone: Handset) -> Iterator[Row]:
    _permit(phone, "sms_denied", "READ_SMS")
    for key, each in enumerate(phone.state.texts, 1):
        date = _millis(phone, each.minutes_ago)
        yield {
            "_id": key,
            "address": each.number,
            "date": date,
            "read": int(each.read),
            "body": each.text,
        }


def _calls(phone: Handset) -> Iterator[Row]:
    _permit(phone, "call_log_denied", "READ_CALL_LOG")
    for key, each in enumerate(phone.state.calls, 1):
        date = _millis(phone, each.minutes_ago)
        yield {"_id": key, "number": each.number, "date": date, "type": _CALL_TYPES[each.kind]}


def _details(phone: Handset) -> Iterator[Row]:
    _permit(phone, "contacts_denied", "READ_CONTACTS")
    for person in phone.state.contacts:
        rows = [
            ("postal-address_v2", {"home": 1, "work": 2}.get(label, 3), address)
            for label, address in person.addresses.items()
        ]
        for item, code, data in rows + [("contact_event", 3, person.birthday)] * bool(
            person.birthday
        ):
            mimetype = f"vnd.android.cursor.item/{item}"
            yield {"mimetype": mimetype, "data1": data, "data2": code, "display_name": person.name}


def _raw_contacts(phone: Handset) -> Iterator[Row]:
    _permit(phone, "contacts_denied", "READ_CONTACTS")
    return ({"_id": key, "sync1": mark} for key, (mark, _) in enumerate(phone.raw_contacts, 1))


def change_contacts(phone: Handset, verb: str, path: str, values: Row) -> None:
    _permit(phone, "contacts_denied", "WRITE_CONTACTS")
    state = phone.state
    match verb, path.split("/"):
        case "insert", ["raw_contacts"]:
            phone.raw_contacts.append((str(values.get("sync1")), Person("")))
        case "insert", ["data"]:
            person = phone.raw_contacts[int(str(values["raw_contact_id"])) - 1][1]
            if str(values["mimetype"]).endswith("/name"):
                person.name = str(values["data1"])
                state.contacts = [*state.contacts, person]
                phone.news.append(f"added {person.name} to the contacts")
            else:
                person.numbers["mobile"] = str(values["data1"])
        case "delete", ["raw_contacts", key]:
            person = phone.raw_contacts[int(key) - 1][1]
            state.contacts = [it for it in state.contacts if it is not person]
        case _:
            raise LookupError(f"Unknown URL {path}")


PEOPLE_TABLES: dict[str, Callable[[Handset], Iterator[Row]]] = {
    "content://sms/inbox": _texts,
    "content://call_log/calls": _calls,
    "content://com.android.contacts/data": _details,
    "content://com.android.contacts/raw_contacts": _raw_contacts,
}
