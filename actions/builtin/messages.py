"""Texts, chat messages and email."""

from ..android.phone import Phone
from ..android.sending import Draft
from ..api.action import action
from ..api.parameters import Dictation, EmailRecipient, Recipient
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
    return Outcome(instead=Call("send_email" if by_email else "send_message", arguments))


def _advise_message(contact: Recipient, app: App) -> Advice | None:
    return check_reachable("send_message", contact, app) if contact.address else None


@action(confirm=True, needs_phone=True, advise=_advise_message, timeout=SEND_SECONDS)
def send_message(phone: Phone, contact: Recipient, message: Dictation, app: App) -> Outcome:
    if not phone.follow(app, "send_message", number_values(contact) | {"message": message}):
        raise DeviceError("utter_no_link", app=app.name)
    draft = Draft(phone.adb, app, contact, message)
    carried = any("message" in link.placeholders for link in app.links["send_message"])
    if carried or draft.type_in():
        return draft.send()
    return Outcome("drafted", "utter_type_by_hand", {"app": app.name}, app.package)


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
        return Draft(device.adb, app, contact, message).send()
    say = "utter_draft_left" if contact.address else "utter_draft_unaddressed"
    return Outcome("drafted", say, {"app": app.name, "contact": contact.name}, app.package)
