"""Reads out three things, and offers the rest.

    @action(reads_only=True)
    def show_parcels(device: Device, place: str = "", position: Position = START) -> Outcome:
        read, offer = page(parcels(device, place), position, "show_parcels", place=place)
        return Outcome(say=PARCELS, values={"parcels": read}, offer=offer)

A yes runs the action again from further on. It looks again, so nothing that was read is kept.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NewType, TypeVar

from .kind import Kind
from .result import Call, Offer

Position = NewType("Position", int)
"""How many things have been read out already. The parameter must be called `position`."""
START = Position(0)
AT_ONCE = 3

Item = TypeVar("Item")


class FoundKind(Kind):
    """No words fill it, no other request takes it over, and memory doesn't keep it."""

    hears, stored = "found", False

    def speak(self, value: Any, now: datetime) -> None:
        return None

    def read(self, heard: Any) -> None:
        return None

    def carry(self, value: Any) -> None:
        return None


class PositionKind(FoundKind):
    type, name, hears = Position, "position", "position"


def page(
    items: Sequence[Item], position: int, action: str, /, **arguments: Any
) -> tuple[list[Item], Offer | None]:
    """What to read now and, if more is left, the offer to run `action` with `arguments` again."""
    end = position + AT_ONCE
    again = Call(action, {**arguments, "position": end})
    offer = Offer("utter_want_the_rest", again) if len(items) > end else None
    return list(items[position:end]), offer
