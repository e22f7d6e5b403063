"""Reading messages out, and replying in the app that they came from."""

from dataclasses import replace
from datetime import datetime, timedelta
from textwrap import shorten

from ..android.inbox import MOST, Received, read_inbox, shown_notifications, thread_of
from ..android.phone import Phone
from ..api.action import action
from ..api.paging import START, Position, page
from ..api.parameters import Dictation, EmailRecipient, Recipient
from ..api.people import (
    CHAT,
    GROUP,
    AddressBook,
    Bookmark,
    Card,
    NamedApp,
    Selection,
    Someone,
    Thread,
    address_key,
)
from ..api.result import Call, Outcome
from .contacts import grouped
from .messages import hands_over, sending

MOST_CHARACTERS = 400
READ_SECONDS = 30
"""Each query starts a program on the phone, and an old message takes several."""
ANY = Selection()


@action(needs_phone=True, roles=("shows", "reads_on"), timeout=READ_SECONDS)
def read_messages(
    phone: Phone,
    book: AddressBook,
    contact: Someone | None = None,
    app: NamedApp | None = None,
    which: Selection = ANY,
    position: Position = START,
    bookmark: Bookmark | None = None,
) -> Outcome:
    place = which.place
    if bookmark and not position and (which.step or (place and not contact and not app)):
        steps = {"next": bookmark.end, "previous": bookmark.start - 1, "same": bookmark.start}
        place = steps.get(which.step, place)
        contact, which = bookmark.contact, bookmark.which
        app = NamedApp(bookmark.app) if bookmark.app else None
        if which.place is not None and place is not None:
            which = replace(which, place=None, count=place + 2)
    elif which.step:
        place = 0
    inbox = read_inbox(phone, book, contact, app, which)
    messages = inbox.messages[: which.count or None]
    name, app_name = contact.name if contact else None, app and phone.app_name(app)
    if not messages and (source := _posted(phone, app, contact)):
        return Outcome(then=Call("read_notifications", {"only": source}))
    if not messages:
        say = "utter_no_emails" if which.medium == "email" else "utter_no_messages"
        say = "utter_no_messages_shown" if inbox.lacks_texts else say
        return Outcome(say=say, values={"contact": name, "app": app_name}, undo=())
    again = {"contact": contact, "app": app, "which": replace(which, step="", place=None)}
    start = position if place is None else place
    read, offer = page(messages, start, "read_messages", **again)
    if place is not None:
        read = read[:1] if place >= 0 else []
        offer = None
    if not read:
        return Outcome(say="utter_no_more_messages", undo=())
    new = sum(each.is_new for each in messages)
    count = (f"at least {MOST}" if new == MOST else new) if new > 1 and not start else None
    say = "utter_messages" if new or start or not contact else "utter_old_messages"
    spoken = " ".join(_spoken(phone, each, name) for each in read)
    return Outcome(
        say=say,
        values={"messages": spoken, "count": None if place is not None else count, "contact": name},
        listed=[referents(each.thread, book) for each in read],
        produced={"bookmark": Bookmark(contact, app, which, start, start + len(read))},
        offer=offer,
        undo=(),
    )


@action(confirm=True, needs_phone=True, advise=hands_over, timeout=READ_SECONDS, roles=("reacts",))
def reply(
    phone: Phone,
    book: AddressBook,
    contact: Someone | None = None,
    message: Dictation | None = None,
    app: NamedApp | None = None,
    thread: Thread | None = None,
) -> Outcome:
    """To the message that was read out, or else to the latest."""
    if not thread or (contact and not any(map(contact.is_called, (thread.sender, thread.group)))):
        latest = read_inbox(phone, book, contact, app, Selection(count=1)).messages
        thread = latest[0].thread if latest else None
    is_mail_app = bool(app) and phone.catalogue.describe(app or "").kind == "email"
    if thread is None:
        if contact is None:
            return Outcome("failed", "utter_nothing_to_reply_to")
        return sending(contact, message, app, is_mail_app)
    if (recipient := _chat(thread, book, phone)) is None:
        values = {"contact": thread.sender, "app": _app_name(phone, thread)}
        return Outcome("failed", "utter_cannot_reply_to_stranger", values)
    if app and is_mail_app != thread.is_email:
        return sending(thread.sender, message, app, is_mail_app)
    return sending(recipient, message, app or thread.app or None, thread.is_email)


def referents(thread: Thread, book: AddressBook) -> dict[str, object]:
    """A stranger's name is nobody, or "her" might be a contact who is called much the same."""
    known = thread.sender if thread.sender in book.cards and thread.is_email else None
    return {"contact": known or _recipient(thread, book), "thread": thread}


def when(at: int, now: datetime) -> str:
    """Such as "10 minutes ago". Empty for a time that isn't known."""
    ago = timedelta(seconds=now.timestamp() - at / 1000)
    units = {"year": timedelta(365), "month": timedelta(30), "day": timedelta(1)}
    units |= {"hour": timedelta(hours=1), "minute": timedelta(minutes=1)}
    for unit, length in units.items() if at else ():
        if (count := ago // length) > 0:
            return f"{count} {unit}{'s' * (count > 1)} ago"
    return "just now" if at else ""


def _posted(phone: Phone, app: str | None, sender: Someone | None) -> str | None:
    """The package of a shop or a school, whose news is a notification and no message."""
    if bool(app) == bool(sender) or (sender and sender.names):
        return None
    for each in shown_notifications(phone):
        names = (each.title, phone.app_name(each.package))
        is_theirs = any(map(sender.is_called, names)) if sender else each.package == app
        if is_theirs and each.personal and thread_of(phone, each) is None:
            return each.package
    return None


def _chat(thread: Thread, book: AddressBook, phone: Phone) -> Recipient | str | None:
    """Where a reply goes: to the group that it was written in, and else to the sender."""
    if thread.group:
        return Recipient(thread.group, "", GROUP)
    has_a_list = phone.catalogue.describe(thread.app).kind == "messaging"
    return _recipient(thread, book) or (Recipient(thread.sender, "", CHAT) if has_a_list else None)


def _recipient(thread: Thread, book: AddressBook) -> Recipient | str | None:
    if "@" in thread.address:
        return EmailRecipient(book.name_at(thread.address), thread.address)
    if any(map(str.isdecimal, thread.address)) and not any(map(str.isalpha, thread.address)):
        name, key = book.name_at(thread.address), address_key(thread.address)
        # The address book has its country code, which a text may lack.
        own = (it.address for it in book.cards.get(name, Card()).numbers)
        return Recipient(name, next((it for it in own if address_key(it) == key), thread.address))
    return thread.sender if thread.sender in book.cards else None


def _app_name(phone: Phone, thread: Thread) -> str:
    return phone.app_name(thread.app) if thread.app else "SMS"


def _spoken(phone: Phone, message: Received, asked_about: str | None) -> str:
    thread = message.thread
    sender = "" if thread.sender == asked_about else grouped(thread.sender)
    source = " ".join(
        filter(
            None, (sender, thread.group and f"in {thread.group}", f"on {_app_name(phone, thread)}")
        )
    )
    source = ", ".join(filter(None, (source, when(message.at, phone.now))))
    if not message.text:
        return f"{source[0].upper()}{source[1:]}, something that I can't read."
    text = shorten(message.text, MOST_CHARACTERS, placeholder="...")
    return f'{source[0].upper()}{source[1:]}: "{text}"' + "." * (text[-1:] not in ".!?")
