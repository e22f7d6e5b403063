"""What a shell line would take on a real phone. These are estimates: none has been measured."""

from ..android.shell import Reply
from .sh import run_line

ROUND_TRIP_SECONDS = 0.05
_PLAIN_SECONDS = 0.05
"""With its round trip, a plain call takes a tenth of a second."""
_SECONDS = {("content",): 0.95, ("uiautomator", "dump"): 1.95, ("am", "start"): 0.95, ("echo",): 0}
"""A launch takes from 0.3 to 2 seconds."""


def estimated_seconds(line: str) -> float:
    """On a phone that is awake and unlocked."""
    spent = [ROUND_TRIP_SECONDS]

    def execute(argv: list[str]) -> Reply:
        known = (it for start, it in _SECONDS.items() if tuple(argv[: len(start)]) == start)
        spent.append(next(known, _PLAIN_SECONDS))
        return Reply(b"mWakefulness=Awake\n")

    run_line(line, execute)
    return sum(spent)
