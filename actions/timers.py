"""Helpr's own record of timers. No Android intent reads a running timer."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any


@dataclass(frozen=True)
class Timer:
    seconds: float
    ends: float
    """Epoch seconds."""
    title: str = ""
    paused_at: float | None = None

    def left(self, now: datetime) -> timedelta:
        return timedelta(seconds=round(self.ends - (self.paused_at or now.timestamp())))


def read_timers(records: Mapping[str, Any]) -> list[Timer]:
    return [Timer(**fields) for fields in records.get("timers", ())]


def store_timers(records: dict[str, Any], timers: Iterable[Timer]) -> None:
    records["timers"] = [asdict(timer) for timer in timers]


def unfinished_timers(records: Mapping[str, Any], now: datetime) -> list[Timer]:
    """Soonest first."""
    unfinished = (timer for timer in read_timers(records) if timer.left(now) > timedelta())
    return sorted(unfinished, key=lambda timer: timer.left(now))


def start_timer(duration: timedelta, title: str, now: datetime) -> Timer:
    return Timer(duration.total_seconds(), now.timestamp() + duration.total_seconds(), title)
