"""A named action with arguments to an outcome, on a device. The names here are the plug-in API."""

from .api.action import action
from .api.parameters import Dictation, EmailRecipient, PersonName, Photo, Recipient, Weekdays
from .api.result import Advice, Ask, Call, Outcome
from .apps import App
from .device import Device, DeviceError
from .intents import Intent

__all__ = [
    "Advice",
    "App",
    "Ask",
    "Call",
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
