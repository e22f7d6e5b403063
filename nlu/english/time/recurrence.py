"""Repeats as iCalendar's rules, which calendars keep, and those rules in words again."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time

from ...moment import Moment
from ...tokens import plain
from ...triggers import DAY_CODES
from .days import WEEKDAY, weekday_number
from .times import find_moments

_UNITS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
_STEPS = {
    **{unit: (frequency, 1) for frequency, unit in _UNITS.items()},
    **dict.fromkeys(("morning", "night"), ("DAILY", 1)),
    "fortnight": ("WEEKLY", 2),
    "quarter": ("MONTHLY", 3),
    "annual": ("YEARLY", 1),
}
_COUNT = r"(?P<count>other|alternate|second|\d+)(?:st|nd|rd|th)?"
_EVERY = re.compile(
    rf"(?:(?:every|each|once an?|once per|once every|on) )?(?:{_COUNT} |(?P<bi>bi ?))?"
    rf"(?:(?P<unit>{'|'.join(_STEPS)})(?:s|ly)?|(?P<weekday>{WEEKDAY})s?)"
)
_OF_THE_MONTH = re.compile(
    rf"(?:the |every |each )?(?P<place>\d+(?=st|nd|rd|th)|second|last|end|start)(?:st|nd|rd|th)?"
    rf"(?: day| (?P<weekday>{WEEKDAY}))?(?P<month> (?:of|in) (?:the|each|every) month)?"
)
_NUMBERS = {"other": 2, "alternate": 2, "second": 2, "last": -1, "end": -1, "start": 1}
_UNTIL = re.compile(r"(?:until|till|through|ending) .*|(?<= )(?:this|next) (?:week|month)$")


def rule_of(moment: Moment, now: datetime) -> str:
    """Empty if it doesn't repeat, or does so in a way that no calendar app shows."""
    words, weekdays = plain(moment.irregular), moment.weekdays
    if not words:
        return weekly(weekdays) if weekdays else ""
    if ending := _UNTIL.search(words):
        return _ending(words[: ending.start()], weekdays, ending[0], now)
    monthly = _OF_THE_MONTH.fullmatch(words)
    if monthly and (monthly["month"] or not (monthly["weekday"] or words.endswith("day"))):
        place = _number(monthly["place"])
        if monthly["weekday"]:
            code = DAY_CODES[weekday_number(monthly["weekday"])]
            return f"FREQ=MONTHLY;BYDAY={place}{code}" if 0 != place <= 5 else ""
        return f"FREQ=MONTHLY;BYMONTHDAY={place}" if 0 != place <= 31 else ""
    if not (every := _EVERY.fullmatch(words)):
        return ""
    frequency, step = _STEPS[every["unit"] or "week"]
    step *= _number(every["count"] or "1") * (2 if every["bi"] else 1)
    days = [weekday_number(every["weekday"])] if every["weekday"] else weekdays
    on = f";BYDAY={_codes(days)}" if days and frequency == "WEEKLY" else ""
    return f"FREQ={frequency}{f';INTERVAL={step}' * (step > 1)}{on}" if 0 < step < 1000 else ""


def is_one_week_only(words: str) -> bool:
    """True of "Wednesday and Friday", and not of "Wednesdays and Fridays" or "Monday to Friday"."""
    repeats = r"\b(?:every|each|daily|nightly|repeat\w*|recurring)\b|week"
    repeats += rf"|(?:{WEEKDAY}) (?:to|through|thru|till) (?:{WEEKDAY})"
    return " and " in plain(words) and not re.search(rf"{repeats}|days\b", plain(words))


def in_words(rule: str, names: Sequence[str]) -> str:
    """Completes "every ...". `names` are those of the weekdays."""
    parts = dict(each.partition("=")[::2] for each in rule.split(";"))
    unit, step = _UNITS.get(parts.get("FREQ", ""), "so often"), parts.get("INTERVAL", "1")
    codes = parts.get("BYDAY", "").split(",")
    if unit == "week" and step in ("1", "2") and set(codes) <= set(DAY_CODES):
        days = sorted(map(DAY_CODES.index, codes))
        *first, last = ["weekday"] if days == [0, 1, 2, 3, 4] else [names[day] for day in days]
        unit = f"{', '.join(first)} and {last}" if first else last
    return {"1": unit, "2": f"other {unit}"}.get(step, f"{step} {unit}s")


def weekly(weekdays: Sequence[int]) -> str:
    return "FREQ=DAILY" if len(weekdays) == 7 else f"FREQ=WEEKLY;BYDAY={_codes(weekdays)}"


def _codes(weekdays: Sequence[int]) -> str:
    return ",".join(DAY_CODES[day] for day in weekdays)


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _ending(repeat: str, weekdays: Sequence[int], end: str, now: datetime) -> str:
    weekdays = weekdays or next((it.value.weekdays for it in find_moments(repeat, now)), ())
    ends = [each.value for each in find_moments(end, now)]
    last: date | None = next((it.period[-1] if it.period else it.day for it in ends), None)
    if not (weekdays and last) or last < now.date():
        return ""
    until = datetime.combine(last, time(23, 59, 59), now.tzinfo).astimezone(UTC)
    return f"{weekly(weekdays)};UNTIL={until:%Y%m%dT%H%M%SZ}"
