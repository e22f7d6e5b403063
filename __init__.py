"""Helpr: an offline voice assistant that learns how its user gets things done across apps."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .actions import Device, Outcome, action
    from .actions.api.hand_off import HandOff, HandOffError, Query
    from .assistant.assistant import Assistant
    from .assistant.errors import HelprError
    from .assistant.turn import Turn

__all__ = [
    "Assistant",
    "Device",
    "HandOff",
    "HandOffError",
    "HelprError",
    "Outcome",
    "Query",
    "Turn",
    "action",
]

_MODULES = {
    "Assistant": ".assistant.assistant",
    **dict.fromkeys(("HandOff", "HandOffError", "Query"), ".actions.api.hand_off"),
    "HelprError": ".assistant.errors",
    "Turn": ".assistant.turn",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that a plug-in or `helpr --help` loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES.get(name, ".actions"), __name__), name)
