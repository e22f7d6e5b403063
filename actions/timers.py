"""Helpr's own record of timers. No Android intent reads a running timer."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any


@dataclass(frozen=True)
class Timer:
    seconds: float
    ends: float
    """Epoch seconds."""
    title: str = ""
    paused_at: float | None = None
    id: str = ""

    @property
    def key(self) -> str:
        """It stays the same when the timer is changed."""
        return self.id or f"timer {self.ends}"

    def with_left(self, left: timedelta, now: datetime, *, paused: bool) -> "Timer":
        start = now.timestamp()
        ends, paused_at = start + left.total_seconds(), start if paused else None
        return replace(self, ends=ends, paused_at=paused_at, id=self.key)

    @property
    def length(self) -> timedelta:
        return timedelta(seconds=self.seconds)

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


def last_ended(records: Mapping[str, Any], now: datetime) -> datetime | None:
    """`rang_at` outlasts the timer's own record."""
    ends = [it.ends for it in read_timers(records) if it.left(now) <= timedelta()]
    latest = max(ends, default=records.get("rang_at"))
    return datetime.fromtimestamp(latest, now.tzinfo) if latest else None


def start_timer(duration: timedelta, title: str, now: datetime) -> Timer:
    seconds = duration.total_seconds()
    return Timer(seconds, now.timestamp() + seconds, title, id=f"timer {uuid.uuid4().hex}")


def swap_timer(records: dict[str, Any], old: Timer | None, new: Timer | None) -> None:
    timers = read_timers(records)
    # Two released timers can be alike in everything, and only one of them go.
    if same := next((each for each in timers if old and each.key == old.key), None):
        timers.remove(same)
    store_timers(records, [*timers, *filter(None, [new])])
