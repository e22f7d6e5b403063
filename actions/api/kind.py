"""`Kind`: one class for each type of argument, which reads, resolves, speaks and stores it."""

from datetime import datetime
from typing import Any, ClassVar

KINDS: dict[Any, "Kind"] = {}
"""By the type that a parameter is annotated with. Defining a subclass adds to it."""


class Kind:
    """As it stands, a kind for plain words. Override what differs; none of it may do I/O."""

    type: ClassVar[Any]
    """The annotation that selects it."""
    name: ClassVar[str] = "text"
    """Completes `utter_ask_any_`, the question for a parameter that has none of its own."""
    hears: ClassVar[str] = "text"
    """What understanding listens for; docs/actions.md lists them."""
    topic: ClassVar[str] = ""
    """Under this name a value carries over to later requests."""
    stored: ClassVar[bool] = True
    """Whether the user's memory may keep it."""

    def __init_subclass__(cls) -> None:
        if "type" in vars(cls):
            KINDS[cls.type] = cls()

    def read(self, heard: Any) -> Any:
        """The value for what was heard, or None if that won't do."""
        return heard

    def revise(self, earlier: Any, value: Any) -> Any:
        """The value, given in place of an earlier one or of None."""
        return value

    def resolve(self, value: Any, scene: Any) -> Any:
        """The value looked up and ready to use, or an `Ask`. None may come in, and go out."""
        return value

    def argument(self, value: Any, now: datetime) -> Any:
        """What the action's function receives."""
        return value

    def accept(self, argument: Any) -> Any:
        """The reverse, for a value that an action proposes."""
        return argument

    def speak(self, value: Any, now: datetime) -> Any:
        """Text, or a number, date, time or length, which are put into words for it."""
        return value

    def carry(self, value: Any) -> Any:
        """What another request may take over, or None."""
        return value

    def store(self, value: Any, now: datetime) -> Any:
        """As JSON, for a routine to repeat; or None."""
        return value

    def load(self, stored: Any) -> Any:
        """May raise TypeError or ValueError for what no longer fits."""
        return str(stored)
