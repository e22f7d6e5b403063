"""Texts, chat messages and email."""

from dataclasses import replace

from ..android.chats import open_chat
from ..android.phone import Phone
from ..android.sending import MessageDraft
from ..api.action import action
from ..api.parameters import Dictation, EmailRecipient, Recipient
from ..api.people import CHAT, GROUP
from ..api.result import Advice, Call, Outcome
from ..apps import App
from ..device import Device, DeviceError
from .calls import check_reachable, number_values

SEND_SECONDS = 60
"""Reading a phone's screen takes seconds, and a send reads it several times."""


def hands_over() -> Advice:
    """For an action that only finds out whom to reach. The one that it names is read back."""
    return Advice("go")


def sending(
    contact: Recipient | str | None, message: str | None, app: str | None, by_email: bool
) -> Outcome:
    arguments = {"contact": contact, "message": message, "app": app}
    return Outcome(then=Call("send_email" if by_email else "send_message", arguments))


def _advise_message(contact: Recipient, app: App) -> Advice | None:
    return check_reachable("send_message", contact, app) if contact.address else None


@action(
    confirm=True, needs_phone=True, advise=_advise_message, roles=("invites",), timeout=SEND_SECONDS
)
def send_message(phone: Phone, contact: Recipient, message: Dictation, app: App) -> Outcome:
    if contact.label in (GROUP, CHAT) and not contact.address:
        return _send_by_title(phone, contact, message, app)
    if not phone.follow(app, "send_message", number_values(contact) | {"message": message}):
        raise DeviceError("utter_no_link", app=app.name)
    draft = MessageDraft(phone.screen, app, contact, message)
    carried = any("message" in link.placeholders for link in app.links["send_message"])
    return draft.send() if carried else _type_and_send(draft)


def _send_by_title(phone: Phone, chat: Recipient, message: str, app: App) -> Outcome:
    if (title := open_chat(phone, app, chat.name)) is None:
        raise DeviceError("utter_no_such_chat", contact=chat.name, app=app.name)
    return _type_and_send(MessageDraft(phone.screen, app, replace(chat, name=title), message))


def _type_and_send(draft: MessageDraft) -> Outcome:
    if draft.type_in():
        return draft.send()
    return Outcome("drafted", "utter_type_by_hand", {"app": draft.app.name}, draft.app.package)


@action(confirm=True, timeout=SEND_SECONDS)
def send_email(
    device: Device,
    contact: EmailRecipient,
    message: Dictation,
    app: App,
    subject: Dictation | None = None,
) -> Outcome:
    values = {"address": contact.address, "subject": subject, "message": message}
    if not device.follow(app, "send_email", values):
        raise DeviceError("utter_no_link", app=app.name)
    if isinstance(device, Phone) and contact.address:
        return MessageDraft(device.screen, app, contact, message).send()
    say = "utter_draft_left" if contact.address else "utter_draft_unaddressed"
    return Outcome("drafted", say, {"app": app.name, "contact": contact.name}, app.package)
