"""Turns values into the words that a response reads out."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from .describing import described

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_COUNTED = {"alarm", "timer", "event", "reminder", "message", "email", "note", "photo", "app"}
_COUNTED |= {"place", "route", "contact", "fact", "list", "video", "screenshot", "call"}
_DEEDS = {
    "enable_alarm": "turn an alarm on",
    "stop_ringing": "stop the ringing",
    "timer_status": "check a timer",
    "show_alarms": "hear your alarms",
    "show_reminders": "hear your reminders",
    "show_calendar": "hear your calendar",
    "show_list": "hear a list",
    "add_to_list": "add to a list",
    "remove_from_list": "take something off a list",
    "remember_fact": "have me remember that",
    "recall_fact": "hear what you told me",
    "next_track": "skip the track",
    "previous_track": "go back a track",
    "pause_media": "pause the player",
    "resume_media": "resume playing",
    "seek_media": "move within the track",
    "now_playing": "hear what's playing",
    "missed_calls": "hear who called",
    "answer_question": "look that up",
    "weather": "hear the weather",
    "battery": "check the battery",
    "tell_time": "hear the time",
    "tell_date": "hear the date",
    "switch_status": "check a setting",
    "level_status": "check the level",
    **{
        f"{it}_{way}": f"turn the {it} {way}"
        for it in ("volume", "brightness")
        for way in ("up", "down")
    },
}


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


def deed(action: str) -> str:
    """Completes "Do you want to...?": "cancel an alarm" for cancel_alarm."""
    verb, _, thing = action.partition("_")
    if action in _DEEDS or thing not in _COUNTED:
        return _DEEDS.get(action, action.replace("_", " "))
    return f"{verb} {'an' if thing[0] in 'aeiou' else 'a'} {thing}"


def key_words_of_deed(action: str) -> set[str]:
    return set(deed(action).split()) - {"a", "an", "the", "to", "your"}


def request_name(action: str, person: str = "") -> str:
    """Stands in for the user's own words, where those may not be kept."""
    return action.replace("_", " ") + (f" to {person}" if person else "")
