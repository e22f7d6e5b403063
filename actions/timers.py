"""Helpr's own record of timers. No Android intent reads a running timer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

from .api.result import Ask


@dataclass(frozen=True)
class Timer:
    seconds: float
    ends: float
    """Epoch seconds."""
    title: str = ""
    paused_at: float | None = None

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


def start_timer(duration: timedelta, title: str, now: datetime) -> Timer:
    return Timer(duration.total_seconds(), now.timestamp() + duration.total_seconds(), title)


def meant_timers(
    timers: Sequence[Timer], duration: timedelta | None, title: str, *, every: bool
) -> list[Timer] | Ask:
    """Of those with that length and title: every one, or the newest if nothing tells them apart."""
    meant = [
        timer
        for timer in timers
        if duration in (None, timer.length) and title.casefold() in timer.title.casefold()
    ]
    meant = [
        timer for timer in meant if title and timer.title.casefold() == title.casefold()
    ] or meant
    if every:
        return meant
    lengths = {it.length: it.title or it.length for it in sorted(meant, key=lambda it: it.seconds)}
    if len(lengths) > 1:
        return Ask("duration", "utter_which_timer", {"lengths": list(lengths.values())}, lengths)
    titles = {timer.title: timer.title for timer in meant}
    if len(titles) > 1 and all(titles):
        return Ask("title", "utter_which_timer", {"lengths": list(titles)}, titles)
    return sorted(meant, key=lambda timer: (not timer.title, timer.ends))[-1:]


def without(timers: Iterable[Timer], gone: Iterable[Timer]) -> list[Timer]:
    """Two timers can be alike in everything, and only one of them go."""
    return list((Counter(timers) - Counter(gone)).elements())
