"""A named action with arguments to an outcome, on a device. The names here are the plug-in API."""

from .api.action import action
from .api.kind import Kind
from .api.parameters import (
    ClockTime,
    Dictation,
    EmailRecipient,
    Level,
    PersonName,
    Photo,
    Recipient,
    Shift,
    Step,
    Weekdays,
)
from .api.result import Advice, Ask, Call, Offer, Outcome
from .apps import App
from .device import Device, DeviceError
from .intents import Intent

__all__ = [
    "Advice",
    "App",
    "Ask",
    "Call",
    "ClockTime",
    "Device",
    "DeviceError",
    "Dictation",
    "EmailRecipient",
    "Intent",
    "Kind",
    "Level",
    "Offer",
    "Outcome",
    "PersonName",
    "Photo",
    "Recipient",
    "Shift",
    "Step",
    "Weekdays",
    "action",
]
