"""Days and parts of days: "tonight", "next Friday", "the 3rd of March", "every weekday"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from ..grammar import Phrase, Span, phrases
from ..moment import Moment

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_WEEKDAY = "|".join((*_WEEKDAYS, "mon", "tues?", "weds", "thurs?", "thu", "fri"))
_MONTH = "|".join((*_MONTHS, *(month[:3] for month in _MONTHS), "sept"))
_PART = "morning|afternoon|evening|night"
DAY_WORD = rf"today|tomorrow|tonight|daily|(?:{_WEEKDAY}|{_PART}|day|weekday|weekend)s?"

_FROM_TODAY = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "new years eve": (12, 31),
    "new years day": (1, 1),
    "valentines day": (2, 14),
}
_GROUPS = {"weekday": range(5), "workday": range(5), "weekend": range(5, 7)}

_NTH = r"(?P<day>[0-3]?\d)(?P<nth>st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>(?:19|20)\d\d|20 [2-9]\d(?! [ap]m)))?"
_ON_WEEKDAY = rf"(?:(?:{_WEEKDAY}) )?"
_DATES = (
    rf"{_ON_WEEKDAY}(?:the )?{_NTH} (?:of )?(?P<month>{_MONTH}){_YEAR}",
    rf"{_ON_WEEKDAY}(?P<month>{_MONTH}) (?:the )?{_NTH}{_YEAR}",
)
_LISTED = rf"(?:{_WEEKDAY}|week ?day|work ?day|weekend)s?"
_REPEAT = (
    rf"(?P<every>every |each )?(?P<days>{_LISTED}(?: (?:and |to |through |thru )?{_LISTED}){{0,6}})"
    rf"(?: (?:{_PART})s)?"
)
_DAILY = rf"(?:(?:every|each) (?:single )?(?:day|{_PART})|everyday|daily)"


def find_days(text: str, today: date) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    yield from _repeats(text)
    for phrase, day in (*_named_days(text, today), *_dates(text, today)):
        yield phrase.meaning(Moment(day=day))
    for phrase in phrases(rf"tonight|(?:this|last) (?:{_PART})", text):
        day = today - timedelta(days=phrase[0].startswith("last"))
        yield phrase.meaning(Moment(day=day, part=_part(phrase[0])))
    for phrase in phrases(rf"(?P<lead>in the |at )?(?:{_PART})", text):
        if phrase["lead"] or phrase.follows(rf"{DAY_WORD}|\d\S*|no") or phrase[0] == text.lower():
            yield phrase.meaning(Moment(part=_part(phrase[0])))


def is_weekday(words: str) -> bool:
    return re.fullmatch(_WEEKDAY, words) is not None


def _part(words: str) -> str | None:
    found = re.search(_PART, words)
    return found[0] if found else None


def _weekday(word: str) -> int:
    return [name[:3] for name in _WEEKDAYS].index(word[:3])


def _repeats(text: str) -> Iterator[Span[Moment]]:
    for phrase in phrases(rf"{_DAILY}(?: (?:except|but)(?: on| for)? (?P<but>{_LISTED}))?", text):
        days = set(range(7)) - _listed(phrase["but"])
        yield phrase.meaning(Moment(weekdays=tuple(sorted(days)), part=_part(phrase[0])))
    for phrase in phrases(_REPEAT, text):
        several = len(re.findall(_LISTED, phrase["days"])) > 1
        plural = phrase[0].endswith(("days", "ends", "ings", "noons", "nights"))
        possessive = re.search("['\u2019]", phrase.written)
        if phrase["every"] or several or (plural and not possessive) or phrase[0] == "weekday":
            days = _listed(phrase["days"])
            yield phrase.meaning(Moment(weekdays=tuple(sorted(days)), part=_part(phrase[0])))


def _listed(words: str) -> set[int]:
    days: list[int] = []
    for through, name in re.findall(rf"(to |through |thru )?({_LISTED})", words):
        if group := _GROUPS.get(name.replace(" ", "").removesuffix("s")):
            days += group
        elif through and days:
            days += [(days[-1] + n) % 7 for n in range((_weekday(name) - days[-1]) % 7 + 1)]
        else:
            days.append(_weekday(name))
    return set(days)


def _named_days(text: str, today: date) -> Iterator[tuple[Phrase, date]]:
    for phrase in phrases(rf"(?:the (?=day))?({'|'.join(_FROM_TODAY)})s?", text):
        yield phrase, today + timedelta(days=_FROM_TODAY[phrase[1]])
    which = r"(?:(?P<which>next week(?: on)?|this coming|this|coming|next|last) )?"
    for phrase in phrases(rf"{which}(?P<day>{_WEEKDAY})s?(?P<week> (?:of )?next week)?", text):
        yield phrase, _in_week(_weekday(phrase["day"]), phrase["which"] + phrase["week"], today)
    for phrase in phrases(r"(this|the|next|last) weekend", text):
        under_way = today.weekday() == 6 and phrase[1] in ("this", "the")
        yield phrase, today if under_way else _in_week(5, phrase[1], today)
    for phrase in phrases(r"(next|last) week", text):
        yield phrase, today + timedelta(days=(7 if phrase[1] == "next" else -7) - today.weekday())


def _in_week(weekday: int, which: str, today: date) -> date:
    """Plain "Friday" is the one to come; "next Friday" is the one in next week."""
    ahead = weekday - today.weekday()
    if "next" in which:
        return today + timedelta(days=ahead + 7)
    return today + timedelta(days=ahead % 7 - 7 * (which == "last"))


def _dates(text: str, today: date) -> Iterator[tuple[Phrase, date]]:
    for phrase, years, months, day in _date_parts(text, today):
        possible = []
        for year in years or range(today.year, today.year + 9):
            for month in months:
                with suppress(ValueError):
                    possible.append(date(year, month, day))
        if upcoming := [each for each in possible if years or each >= today]:
            yield phrase, upcoming[0]


def _date_parts(text: str, today: date) -> Iterator[tuple[Phrase, list[int], list[int], int]]:
    """The years (none if unsaid) and months that each date may lie in, and its day."""
    for phrase in (each for pattern in _DATES for each in phrases(pattern, text)):
        if not phrase.precedes("[ap]m|oclock") and not phrase.follows("at"):
            month = [name[:3] for name in _MONTHS].index(phrase["month"][:3]) + 1
            years = [int(phrase["year"].replace(" ", ""))] if phrase["year"] else []
            yield phrase, years, [month], int(phrase["day"])
    for phrase in phrases(r"((?:19|20)\d\d) (\d\d) (\d\d)", text):
        yield phrase, [int(phrase[1])], [int(phrase[2])], int(phrase[3])
    for phrase in phrases("|".join(_HOLIDAYS), text):
        month, day = _HOLIDAYS[phrase[0]]
        yield phrase, [], [month], day
    nth = rf"{_ON_WEEKDAY}the ([0-3]?\d)(?:st|nd|rd|th)(?: of (this|next|the) month)?"
    for phrase in phrases(nth, text):
        if phrase[2] == "next":
            year, month = divmod(today.year * 12 + today.month, 12)
            yield phrase, [year], [month + 1], int(phrase[1])
        elif phrase[2] or phrase.is_last or phrase.precedes("at|to|from|in|for|with|please"):
            yield phrase, [], list(range(1, 13)), int(phrase[1])
