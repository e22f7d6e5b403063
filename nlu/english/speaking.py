"""Turns values into the words that a response reads out."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from .describing import described

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


def spoken(value: Any, now: datetime) -> str:
    match value:
        case datetime():
            return f"{spoken(value.time(), now)} {_day(value.date(), now.date(), prefix='on ')}"
        case date():
            return _day(value, now.date())
        case time():
            minutes = f":{value.minute:02}" if value.minute else ""
            return f"{value.hour % 12 or 12}{minutes} {'AM' if value.hour < 12 else 'PM'}"
        case timedelta():
            return _duration(value)
        case bool():
            return "yes" if value else "no"
        case Mapping():
            return described(value, now.date(), lambda each: spoken(each, now), WEEKDAYS)
        case list() | tuple():
            return listed([spoken(each, now) for each in value])
    return str(value)


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def repeating(weekdays: Sequence[int]) -> str:
    """Completes "every ..."."""
    named = {(0, 1, 2, 3, 4, 5, 6): "day", (0, 1, 2, 3, 4): "weekday"}
    days = tuple(sorted(weekdays))
    return named.get(days) or listed([WEEKDAYS[day] for day in days])


def _day(day: date, today: date, prefix: str = "") -> str:
    ahead = (day - today).days
    if -1 <= ahead <= 1:
        return ("yesterday", "today", "tomorrow")[ahead + 1]
    name = f"{prefix}{WEEKDAYS[day.weekday()]}"
    if 0 < ahead < 7:
        return name
    return f"{name}, {day:%B} {day.day}" + (f", {day.year}" if day.year != today.year else "")


def _duration(length: timedelta) -> str:
    left, parts = round(length.total_seconds()), []
    for unit, seconds in _UNITS.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(f"{count} {unit}{'' if count == 1 else 's'}")
    return listed(parts) or "0 seconds"


def in_turn(steps: Sequence[str]) -> str:
    return ", then ".join(steps)


def either(options: Sequence[str]) -> str:
    return listed(options, "or")


def request_name(action: str, person: str = "") -> str:
    """Stands in for the user's own words, where those may not be kept."""
    return action.replace("_", " ") + (f" to {person}" if person else "")
