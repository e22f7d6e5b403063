"""The battery and notifications."""

from textwrap import shorten
from typing import NewType

from ..android.inbox import shown_notifications, thread_of
from ..android.notifications import Notification
from ..android.phone import Phone
from ..api.action import action
from ..api.paging import START, FoundKind, Position, page
from ..api.people import AddressBook, NamedApp
from ..api.result import Outcome
from ..device import Device
from .inbox import referents

MOST_CHARACTERS = 200

Source = NewType("Source", str)
"""An app's package, or one notification's key."""


class SourceKind(FoundKind):
    type = Source


@action(reads_only=True)
def battery(device: Device) -> Outcome:
    state = device.controls.battery()
    say = "utter_battery_charging" if state.charging else "utter_battery"
    return Outcome(say=say, values={"level": state.percent})


@action(needs_phone=True, roles=("shows",))
def read_notifications(
    phone: Phone,
    book: AddressBook,
    app: NamedApp | None = None,
    only: Source | None = None,
    position: Position = START,
) -> Outcome:
    only = only or (Source(app) if app else None)
    everything = [it for it in shown_notifications(phone) if only in (None, it.package, it.key)]
    # An employer's messages are not for the room to hear.
    personal = [each for each in everything if each.personal]
    read, offer = page(personal, position, "read_notifications", only=only)
    if not read:
        is_work = len(everything) > len(personal)
        return Outcome(say="utter_only_work_notifications" if is_work else "utter_no_notifications")
    values = {"notifications": " ".join(_spoken(phone, each) for each in read)}
    unread = 0 if offer else len(everything) - len(personal)
    threads = (thread_of(phone, each) for each in read)
    return Outcome(
        say="utter_notifications",
        values=values | ({"more": unread} if unread else {}),
        listed=[referents(it, book) if it else {"contact": None, "thread": None} for it in threads],
        offer=offer,
    )


def _spoken(phone: Phone, notification: Notification) -> str:
    app = phone.app_name(notification.package)
    source = ", ".join(filter(None, (app, notification.title)))
    words = ": ".join(
        filter(None, (source, shorten(notification.text, MOST_CHARACTERS, placeholder="...")))
    )
    return words if words.endswith((".", "!", "?")) else f"{words}."
