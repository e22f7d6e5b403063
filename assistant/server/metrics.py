"""Counts turns, and keeps the timings of the latest ones."""

import time
from collections import defaultdict, deque
from typing import Any

import numpy as np

from ..turn import Turn

RECENT_TURNS = 1_000


class Metrics:
    """Use it from the event loop only."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._turns = self._failed_actions = 0
        self._ms: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=RECENT_TURNS))

    def record(self, turn: Turn) -> None:
        self._turns += 1
        self._failed_actions += sum(action.status == "failed" for action in turn.actions)
        for stage, spent in {**turn.ms, "total": sum(turn.ms.values())}.items():
            self._ms[stage].append(spent)

    def as_json(self) -> dict[str, Any]:
        return {
            "uptime_seconds": round(time.monotonic() - self._started),
            "turns": self._turns,
            "failed_actions": self._failed_actions,
            "ms": {
                stage: {f"p{rank}": np.percentile(times, rank).round(2) for rank in (50, 95, 99)}
                for stage, times in self._ms.items()
            },
        }
