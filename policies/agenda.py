"""What the assistant is in the middle of: a request, an offer or a plan."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Agenda:
    failed: bool = False
    """The last action failed or was called off, so its rule must stop."""

    @property
    def awaiting(self) -> str | None:
        """What the last reply asked for: "confirmation", a parameter's name, or nothing."""
        return None
