"""Finds the alarms that a request means, by their time, their days or their label."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import TypeVar

from .alarms import Alarm, Listing, alarm_at, wall_clock
from .api.entries import ALL, DAY, Period, picked
from .api.result import Ask, Outcome
from .device import Device, LockedError
from .events import SURE_LIKENESS, likeness
from .timers import Timer

_WAKING_HOURS = range(4, 12)

Ring = TypeVar("Ring", Alarm, Timer)


def meant_alarms(
    device: Device,
    listing: Listing,
    time: Period | None,
    title: str | None,
    choice: tuple[str | None, str | None],
) -> list[Alarm] | Outcome | Ask:
    now, (which, entry) = device.now, choice
    titled = with_title(listing.alarms, title)
    # "My wake-up alarm" may well have no label.
    fitting = ringing_in(titled or [each for each in listing.alarms if not each.title], time, now)
    if chosen := [
        each for each in fitting if each.key in (entry or "").split("|") and which != ALL
    ]:
        return chosen
    fitting = picked(fitting, which)
    if not fitting and listing.gap and time and time.is_a_point:
        return [on_trust(time, now)]
    if not fitting and listing.gap == "locked":
        raise LockedError("utter_phone_locked")
    if not fitting and listing.gap:
        return Ask("time", "utter_alarm_at_what_time")
    if not fitting:
        return Outcome(
            "failed", "utter_no_alarms", {"when": time and as_asked(time, now), "title": title}
        )
    if titled and (which == ALL or len(fitting) == 1):
        return fitting
    options = {each.key: each.described(now) for each in fitting}
    return Ask("entry", "utter_do_you_mean" if len(options) == 1 else None, options=options)


def with_title(rings: Sequence[Ring], title: str | None) -> list[Ring]:
    return [each for each in rings if likeness(title or "", each.title) >= SURE_LIKENESS]


def ringing_in(alarms: Sequence[Alarm], time: Period | None, now: datetime) -> list[Alarm]:
    if time is None:
        return list(alarms)
    fitting = [
        alarm
        for alarm in alarms
        if (alarm.days or not time.weekdays) and any(map(time.holds, _rings(alarm, time, now)))
    ]
    return [each for each in fitting if time.weekdays and each.days == time.weekdays] or fitting


def is_for_single_rings(
    alarm: Alarm, time: Period | None, about: str | None, now: datetime
) -> bool:
    """Whether a request leaves the rest of a repeating alarm alone: "off for tomorrow"."""
    if not alarm.days or about in ("once", "lasting"):
        return bool(alarm.days) and about == "once"
    # "My Saturday alarm" is the name of one that rings on no other day.
    is_a_day = time and time.days and time.days[0] == time.days[-1] > now.date() + DAY
    return bool(time and time.days) and not (is_a_day and len(alarm.days) == 1)


def rings_in(alarm: Alarm, time: Period | None, now: datetime) -> list[datetime]:
    """Those on the period's days; or, with no days, the next one."""
    if not (time and (bounds := time.bounds())):
        return [alarm.unskipped(now).time(now)]
    rings, ring = [], alarm.next_after(max(now, bounds[0] - timedelta(seconds=1)))
    while (at := ring.time(now)) < bounds[1]:
        is_meant = at.weekday() in (time.weekdays or range(7)) and ring.at not in alarm.skips
        rings += [at] * is_meant
        ring = ring.next_after(at)
    return rings


def _rings(alarm: Alarm, time: Period, now: datetime) -> Iterator[datetime]:
    """A week of them, from the period's start."""
    bounds = time.bounds()
    since = max(alarm.time(now), bounds[0] if bounds and alarm.days else now) - timedelta(seconds=1)
    for _ in alarm.days or [None]:
        since = (alarm.next_after(since) if alarm.days else alarm).time(now)
        if wall_clock(since) not in alarm.skips or not (alarm.on and time.days):
            yield since


def on_trust(time: Period, now: datetime) -> Alarm:
    hour = time.time.hour
    is_morning = time.said == "either_half" and hour % 12 in _WAKING_HOURS
    clock = time.time.time().replace(hour=hour % 12 if is_morning else hour)
    return alarm_at(clock, time.weekdays, "", now)


def as_asked(time: Period, now: datetime) -> dict[str, object]:
    return time.described() | ({"time": on_trust(time, now).clock} if time.is_a_point else {})
