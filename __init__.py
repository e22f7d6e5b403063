"""Helpr: an offline voice assistant that learns how its user gets things done across apps."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .actions import Device, Outcome, action
    from .assistant.assistant import Assistant
    from .assistant.errors import HelprError
    from .assistant.turn import Turn

__all__ = ["Assistant", "Device", "HelprError", "Outcome", "Turn", "action"]

_MODULES = {
    "Assistant": ".assistant.assistant",
    "HelprError": ".assistant.errors",
    "Turn": ".assistant.turn",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that a plug-in or `helpr --help` loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES.get(name, ".actions"), __name__), name)
