"""A conversation's latest traces, in RAM and only while a client follows it."""

import time
from collections import deque
from typing import Any

from .limits import LIMITS

Trace = dict[str, Any]


class RecentTurns:
    def __init__(self) -> None:
        self.number = 0
        """Of the latest turn. It only rises, across restarts too."""
        self.is_kept = False
        self._looked_at = -LIMITS.follower_seconds
        self._traces: deque[Trace] = deque(maxlen=LIMITS.recent_turns)

    @property
    def is_followed(self) -> bool:
        """Someone would see a turn that Helpr began."""
        return time.monotonic() - self._looked_at < LIMITS.follower_seconds

    def count(self) -> None:
        self.number = max(self.number + 1, time.time_ns() // 1_000_000)

    def keep(self, trace: Trace) -> None:
        """In place of an earlier trace of the same turn."""
        if self._traces and self._traces[-1]["number"] == trace["number"]:
            self._traces.pop()
        self._traces.append(trace)

    def after(self, number: int) -> list[Trace]:
        self.is_kept, self._looked_at = True, time.monotonic()
        return [each for each in self._traces.copy() if each["number"] > number]

    def with_id(self, turn_id: str) -> Trace | None:
        self.is_kept = True
        return next((each for each in self._traces if each.get("id") == turn_id), None)

    def clear(self) -> None:
        self._traces.clear()
