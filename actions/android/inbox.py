"""The messages that have come in: those in notifications, and the SMS inbox."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from ..api.people import AddressBook, Selection, Someone, Thread, address_key
from ..device import DeviceError
from .activities import unlock
from .content import query
from .notifications import Line, Notification, parse_notifications
from .phone import Phone
from .shell import Shell

INBOX = "content://sms/inbox"
MOST = 30
"""How many of the latest messages or calls are reached."""
_DAYS_BACK = (1, 30, 365, 36_500)
_CHATS = ("sms", "messaging", "email")


@dataclass(frozen=True)
class Received:
    thread: Thread
    text: str
    at: int
    """Epoch milliseconds; 0 if unknown."""
    is_new: bool = True


@dataclass(frozen=True)
class Inbox:
    messages: list[Received]
    """Newest first."""
    lacks_texts: bool = False
    """The phone would not open its SMS inbox."""


def shown_notifications(phone: Phone, *, aloud: bool = True) -> list[Notification]:
    if aloud:
        unlock(phone.adb)  # Or anyone in the room could hear a locked phone's messages.
    output = phone.adb.read("dumpsys", "notification", "--noredact")
    if "Notification" not in output:
        raise DeviceError("utter_unreadable")
    return parse_notifications(output)


def thread_of(phone: Phone, notification: Notification, sender: str = "") -> Thread | None:
    """None unless it is a message."""
    kind = phone.catalogue.describe(notification.package).kind
    is_message = notification.category in ("msg", "email") or (
        kind in _CHATS and not notification.category
    )
    if not (is_message and notification.title):
        return None
    # Android puts marks of writing direction around names and numbers.
    sender = re.sub("[\u200e\u200f\u202a-\u202e\u2066-\u2069]", "", sender or notification.title)
    sender = sender.removeprefix(f"{notification.group}: ")
    is_address = re.fullmatch(r"\+?[\d ()-]{5,}|\S+@\S+", sender)
    is_email = kind == "email" or notification.category == "email"
    address = sender if is_address else ""
    return Thread(sender, notification.package, address, notification.group, is_email)


def read_inbox(
    phone: Phone,
    book: AddressBook,
    who: Someone | None,
    app: str | None,
    which: Selection,
    *,
    aloud: bool = True,
) -> Inbox:
    """The new ones; or if there are none, or the latest are asked for, those read before too."""
    since = earliest(which, phone.now)

    def is_wanted(each: Received) -> bool:
        thread = each.thread
        return (
            app in (None, thread.app)
            and which.medium in ("", "email" if thread.is_email else "chat")
            and (not each.at or each.at >= since)
            and (not who or any(map(who.is_called, (thread.sender, thread.group, thread.address))))
        )

    notified = list(filter(is_wanted, _notified(phone, aloud)))
    if which.medium == "email" or (app and phone.catalogue.describe(app).kind != "sms"):
        return Inbox(_newest_first(notified))
    conditions = [f"date>={since}", *_from(who, book)]
    wants_read = not which.only_new and bool(which.count or which.place == 0 or since)
    texts = [] if wants_read else _texts(phone, book, [*conditions, "read=0"], MOST)
    if wants_read or (who and texts == [] and not notified and not which.only_new):
        texts = _texts(phone, book, conditions, which.count or (MOST if since else 1))
    kept = list(filter(is_wanted, texts or ()))
    known = {(each.thread.sender, each.text) for each in kept}
    # A text is in the inbox and in its notification, but only the inbox has its number.
    others = (
        each
        for each in notified
        if (book.name_at(each.thread.sender), each.text) not in known
        or phone.catalogue.describe(each.thread.app).kind != "sms"
    )
    return Inbox(_newest_first([*others, *kept]), lacks_texts=texts is None)


def earliest(which: Selection, now: datetime) -> int:
    """In epoch milliseconds."""
    if which.since:
        return int((now.timestamp() - which.since.total_seconds()) * 1000)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    return 0 if which.days_ago is None else int(midnight - which.days_ago * 86_400) * 1000


def latest_rows(
    shell: Shell, uri: str, columns: str, conditions: Sequence[str], count: int, now: datetime
) -> list[dict[str, str]] | None:
    """The newest that fit, or None if the provider refuses.

    Since Android 11 some providers take no limit. Those are asked further and further back, until
    there are enough.
    """

    def asked(order: str, *more: str) -> list[dict[str, str]] | None:
        where = " AND ".join((*conditions, *more))
        return query(shell, uri, f"_id:{columns}", "--where", where, "--sort", order)

    rows = asked(f"date DESC LIMIT {count}")
    for days in _DAYS_BACK if rows is None else ():
        rows = asked("date DESC", f"date>={max(0, int(now.timestamp()) - days * 86_400) * 1000}")
        if rows is None or len(rows) >= count:
            break
    return rows and [it for it in rows if (it["_id"] + it["date"]).isdecimal()][:count]


def _newest_first(messages: list[Received]) -> list[Received]:
    return sorted(messages, key=lambda each: -each.at if each.at else -float("inf"))[:MOST]


def _notified(phone: Phone, aloud: bool) -> Iterator[Received]:
    # An employer's messages are not for the room to hear.
    for each in (it for it in shown_notifications(phone, aloud=aloud) if it.personal):
        for line in reversed(each.lines or (Line("", each.text, each.at),)):
            if thread := thread_of(phone, each, line.sender if each.group else ""):
                yield Received(thread, line.text, line.at or each.at)


def _from(who: Someone | None, book: AddressBook) -> list[str]:
    """Only digits and letters reach the query."""
    if who is None:
        return []
    cards = (book.cards[name] for name in who.names if name in book.cards)
    numbers = (
        [who.address] if who.address else [it.address for each in cards for it in each.numbers]
    )
    keys = [address_key(it.partition(",")[0]) for it in numbers] or [who.name]
    # A number may be stored with spaces or dashes, so anything may stand between its digits.
    patterns = ("%".join(re.findall(r"[^\W_]", key)) for key in keys)
    return ["(" + " OR ".join(f"address LIKE '%{each}%'" for each in patterns) + ")"]


def _texts(
    phone: Phone, book: AddressBook, conditions: list[str], count: int
) -> list[Received] | None:
    rows = latest_rows(phone.adb, INBOX, "date:read:address", conditions, count, phone.now)
    if not rows:
        return None if rows is None else []
    # Asked for apart, since a text can look like another row, with any sender.
    where = f"_id IN ({','.join(row['_id'] for row in rows)})"
    bodies: defaultdict[str, list[str]] = defaultdict(list)
    for row in query(phone.adb, INBOX, "_id:body", "--where", where) or ():
        bodies[row["_id"]].append(row["body"])
    return [
        Received(
            Thread(book.name_at(row["address"]), book.sms_app, row["address"]),
            " ".join(bodies[row["_id"]][0].split()) if len(bodies[row["_id"]]) == 1 else "",
            int(row["date"]),
            row["read"] == "0",
        )
        for row in rows
    ]
