"""A named action with arguments to an outcome, on a device. The names here are the plug-in API."""

from .apps import App
from .device import Device, DeviceError
from .intents import Intent
from .outcome import Advice, Outcome
from .parameters import Dictation, EmailRecipient, PersonName, Photo, Recipient, Weekdays
from .plugin import action

__all__ = [
    "Advice",
    "App",
    "Device",
    "DeviceError",
    "Dictation",
    "EmailRecipient",
    "Intent",
    "Outcome",
    "PersonName",
    "Photo",
    "Recipient",
    "Weekdays",
    "action",
]
