"""Puts an event, an alarm, a timer or a period into words, from whichever fields it has."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, time, timedelta
from typing import Any

from .time.days import week_of
from .time.recurrence import in_words, weekly


def described(
    fields: Mapping[str, Any], today: date, say: Callable[[Any], str], weekdays: Sequence[str]
) -> str:
    """As in "yoga at 7 PM on Friday". `say` puts one value into words."""
    title, start, end = (fields.get(name) for name in ("title", "time", "end"))
    words = [title and say(title), "all day" * bool(fields.get("all_day"))]
    if end is not None and time() in (start, end):
        words.append(f"after {say(start)}" if end == time() else f"before {say(end)}")
    elif end is not None:
        words.append(f"from {say(start)} to {say(end)}")
    elif start is not None:
        words.append(f"{'' if fields.get('bare') and not title else 'at '}{say(start)}")
    days, part = fields.get("days") or (), fields.get("part") or ""
    rule = fields.get("rule") or _rule(fields.get("weekdays") or ())
    first = days[0] if days else fields.get("first")
    is_plain = not days and first and (first - today).days <= (1 if "DAILY" in rule else 6)
    starts = f", starting {say(first)}" if first and fields.get("rule") and not is_plain else ""
    starts += f", until {say(fields['until'])}" if fields.get("until") else ""
    words.append(_days(() if starts else days, part, today, say))
    words.append(f"every {in_words(rule, weekdays)}{starts}" if rule else "")
    words.append(f"for {say(fields['length'])}" if fields.get("length") else "")
    if (left := fields.get("left")) is not None:
        words.append(f"{'paused ' * bool(fields.get('paused'))}with {say(left)} left")
    return " ".join(filter(None, words))


def _rule(days: Sequence[int]) -> str:
    return weekly(days) if days else ""


def _days(days: Sequence[date], part: str, today: date, say: Callable[[Any], str]) -> str:
    if days and days[0] == days[-1]:
        name = say(days[0])
        if part and days[0] == today:
            return "tonight" if part == "night" else f"this {part}"
        return f"{'on ' * (abs((days[0] - today).days) > 1)}{name} {part}".strip()
    hours = f"{'at' if part == 'night' else 'in the'} {part}" if part else ""
    return f"{_stretch(days[0], days[-1], today, say) if days else ''} {hours}".strip()


def _stretch(first: date, last: date, today: date, say: Callable[[Any], str]) -> str:
    for name, weeks in (("this", 0), ("next", 1), ("last", -1)):
        monday, sunday = week_of(today + timedelta(weeks=weeks))
        if last == sunday and first == sunday - timedelta(days=1):
            return f"{name} weekend"
        if last == sunday and first in (monday, max(monday, today)):
            return f"{name} week"
    if first.day == 1 == (last + timedelta(days=1)).day and first.month == last.month:
        return f"in {first:%B}"
    return f"from {say(first)} to {say(last)}"
