"""Repeats as iCalendar's rules, which calendars keep, and those rules in words again."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice

from ...moment import Moment, last_of_month
from ...tokens import plain
from ...triggers import DAY_CODES
from .dates import MONTH
from .days import WEEKDAY, week_of, weekday_number
from .endings import ENDING, count_of, rest_of, span_of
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
    rf"(?: day| (?P<weekday>{WEEKDAY})s?)?(?P<month> (?:of|in) (?:the|each|every) month)?"
)
_NUMBERS = {"other": 2, "alternate": 2, "second": 2, "last": -1, "end": -1, "start": 1}
_PLACES = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "-1": "last"}


def rule_of(moment: Moment, now: datetime) -> str:
    """Empty if it doesn't repeat, or does so in a way that no calendar app shows."""
    words, weekdays = plain(moment.irregular), moment.weekdays
    if not (ending := ENDING.search(words)):
        return _pattern(words, weekdays)
    repeat = words[: ending.start()].strip()
    named = next((it.value for it in find_moments(repeat, now)), Moment())
    rule = _pattern("" if named.weekdays else repeat, weekdays or named.weekdays)
    last = rule and _last_day(ending[0], rule, moment.resolve(now), now)
    if not last or last < now.date():
        return ""
    # Never a COUNT, which would start again whenever the first day is moved on.
    until = datetime.combine(last, time(23, 59, 59), now.tzinfo).astimezone(UTC)
    return f"{rule};UNTIL={until:%Y%m%dT%H%M%SZ}"


def _pattern(words: str, weekdays: Sequence[int]) -> str:
    if not words:
        return weekly(weekdays) if weekdays else ""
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
    """True of "Tuesday and Friday" and "Tuesday to Friday"; not of "Fridays" or a whole week."""
    words = re.sub(r"['\u2019]s\b", "", words)
    repeats = r"\b(?:every|each|daily|nightly|repeat\w*|recurring)\b|days\b"
    repeats += r"|(?<!this )(?<!next )week"
    run = re.search(rf"({WEEKDAY}) (?:to|through|thru|till) ({WEEKDAY})", plain(words))
    is_brief = run and (weekday_number(run[2]) - weekday_number(run[1])) % 7 < 4
    is_listed = is_brief if run else " and " in plain(words)
    return bool(is_listed) and not re.search(repeats, plain(words))


def in_words(rule: str, names: Sequence[str]) -> str:
    """Completes "every ...". `names` are those of the weekdays."""
    parts = dict(each.partition("=")[::2] for each in rule.split(";"))
    unit, step = _UNITS.get(parts.get("FREQ", ""), "so often"), parts.get("INTERVAL", "1")
    codes = parts.get("BYDAY", "").split(",")
    if unit == "week" and step in ("1", "2") and set(codes) <= set(DAY_CODES):
        days = sorted(map(DAY_CODES.index, codes))
        *first, last = ["weekday"] if days == [0, 1, 2, 3, 4] else [names[day] for day in days]
        unit = f"{', '.join(first)} and {last}" if first else last
    if unit == "month" and step == "1" and (place := _PLACES.get(codes[0][:-2])):
        return f"{place} {names[DAY_CODES.index(codes[0][-2:])]} of the month"
    return {"1": unit, "2": f"other {unit}"}.get(step, f"{step} {unit}s")


def weekly(weekdays: Sequence[int]) -> str:
    return "FREQ=DAILY" if len(weekdays) == 7 else f"FREQ=WEEKLY;BYDAY={_codes(weekdays)}"


def _codes(weekdays: Sequence[int]) -> str:
    return ",".join(DAY_CODES[day] for day in weekdays)


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _last_day(ending: str, rule: str, start: datetime, now: datetime) -> date | None:
    from dateutil.rrule import rrulestr

    today = now.date()
    first = rrulestr(re.sub(r";INTERVAL=\d+", "", rule), dtstart=start)[0]
    if length := span_of(ending):
        return (first + length).date() - timedelta(days=1)
    if count := count_of(ending):
        return max(islice(rrulestr(rule, dtstart=first), count)).date()
    if unit := rest_of(ending):
        ends = {"week": week_of(today)[1], "month": last_of_month(today)}
        return ends.get(unit, date(today.year, 12, 31))
    # To the grammar, a month is a date only after "in".
    month = re.search(rf"\b(?:{MONTH})(?: 2\d\d\d)?$", ending)
    words = f"in {month[0]}" if month and not re.search(r"\d", ending[: month.start()]) else ending
    ends_on = (each.value for each in find_moments(words, now))
    return next((it.period[-1] if it.period else it.day for it in ends_on), None)
