"""Dates on the calendar: "the 3rd of March", "the second Tuesday of May", "next month"."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from ...grammar import Phrase, Span, phrases
from ...moment import Doubt, Moment, Naming, last_of_month
from ..spotting import mentions, opens, stands_free
from .days import MOVING, WEEKDAY, weekday_number
from .durations import UNIT

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
MONTH = "|".join((*_MONTHS, *(month[:3] for month in _MONTHS), "sept"))
_SEASON = "spring|summer|autumn|fall|winter"
_FROM_NOW = {"this": 0, "the": 0, "next": 1, "last": -1}
_MONTH_SIGN = re.compile(rf"\b(?:{MONTH}|month|year|{_SEASON}|20\d\d)\b")
_DIGIT = re.compile(r"\d|second")
DATE_SIGN = re.compile(f"{_MONTH_SIGN.pattern}|{_DIGIT.pattern}")

_ORDINAL = r"\d\d?(?:st|nd|rd|th)"
_DAY = rf"(?P<day>[23]0 second|30 2nd|{_ORDINAL}|\d\d?)"
YEAR = r"(?: (?:of |in )?(?P<year>(?:19|20)\d\d|20 [2-9]\d(?! [ap]m)|(?:this|next|last) year))?"
_NO_YEAR = r"(?P<year>)"
_ON_WEEKDAY = rf"(?:(?:this |next )?(?P<weekday>{WEEKDAY}) )?"
_SOME_MONTH = rf"(?P<month>(?:(?:this|next) )?(?:{MONTH})|(?:this|the|next|last) month)"
_MORE_DAYS = rf"(?: (?:and |or )?(?:the )?{_ORDINAL}){{1,6}}"
_DAY_CUE = r"on|for|by|until|till|from|before|after|is|due|starting|[ap]m|oclock|me|today|tomorrow"
_MOVED = r"moved|changed|pushed(?: back)?|rescheduled|postponed|put back|brought forward"
_MOVED_TO = rf"(?:(?:{MOVING}|{_MOVED})(?: \S+){{1,6}}|{_ORDINAL}|through|{_MOVED}) to"


def find_dates(text: str, today: date) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    if mentions(_MONTH_SIGN, text):
        yield from _days_of_months(text, today)
        yield from _places_in_months(text, today)
        yield from _periods(text, today)
    if mentions(_DIGIT, text):
        yield from _numbered_days(text, today)


def _days_of_months(text: str, today: date) -> Iterator[Span[Moment]]:
    for year in (YEAR, _NO_YEAR):
        patterns = (
            rf"{_ON_WEEKDAY}(?:the )?{_DAY}(?: day)? (?:of |in )?{_SOME_MONTH}{year}",
            rf"{_ON_WEEKDAY}{_SOME_MONTH} (?:the )?{_DAY}{year}",
        )
        for phrase in (each for pattern in patterns for each in phrases(pattern, text)):
            if _is_day_of_month(phrase, text):
                yield phrase.meaning(_dated(phrase, _months(phrase, today), today, "date"))
    # Listed days share one month: "the 12th and 14th of May", "May 12th and 14th".
    for phrase in phrases(rf"(?:the )?{_DAY}(?={_MORE_DAYS} (?:of )?{_SOME_MONTH}{YEAR}\b)", text):
        if not phrase["day"].isdigit():
            yield phrase.meaning(_dated(phrase, _months(phrase, today), today, "date"))
    later_days = {each.end: each for each in phrases(_DAY, text) if stands_free(each)}
    for phrase in phrases(
        rf"{_SOME_MONTH} (?:the )?(?:{_ORDINAL}|\d\d?){_MORE_DAYS}{_NO_YEAR}", text
    ):
        for day in filter(None, map(later_days.get, range(phrase.start, phrase.end + 1))):
            yield day.meaning(_dated(day, _months(phrase, today), today, "date"))


def _is_day_of_month(phrase: Phrase, text: str) -> bool:
    if re.search(r"\d:\d", text[max(phrase.start - 2, 0) : phrase.end + 2]):
        return False  # Its number belongs to a time.
    if not phrase["day"].isdigit():
        return True
    counted = phrase.precedes(f"[ap]m|oclock|{UNIT}") and phrase[0].endswith(phrase["day"])
    verb = phrase[0].endswith("may") and phrase.precedes("be|i|not|have|work")
    hour = phrase.follows("at") and phrase[0].startswith(phrase["day"])
    too_large = int(phrase["day"]) > 31 and not (
        phrase[0].endswith(phrase["day"]) and stands_free(phrase)
    )
    return not (counted or too_large or verb or hour or "month" in phrase[0] or " in " in phrase[0])


def _places_in_months(text: str, today: date) -> Iterator[Span[Moment]]:
    nth = r"(?P<nth>[1-5](?:st|nd|rd|th)|second|last|final)"
    place = rf"(?:{nth} (?P<kind>{WEEKDAY}|day|weekend)|(?P<edge>end|start|beginning))"
    for phrase in phrases(rf"(?:the )?{place} (?:of|in) (?:{_SOME_MONTH}|month){YEAR}", text):
        months = _months(phrase, today)
        if phrase["month"] in ("the month", "") and not phrase["year"]:
            months = _coming_months(today)
        days = [_place_in(month, phrase) for month in months]
        fits = [day for day in days[:2] if day and (len(days) == 1 or day >= today)]
        exists = fits and (days[0] or phrase["month"] == "the month")
        yield phrase.meaning(Moment(day=fits[0]) if exists else impossible(phrase, months[0]))
    for phrase in phrases(r"(?:the )?end of (?:(the|this|next) )?year", text):
        yield phrase.meaning(Moment(day=date(today.year + (phrase[1] == "next"), 12, 31)))


def _place_in(month: date, phrase: Phrase) -> date | None:
    days = [month.replace(day=day + 1) for day in range(last_of_month(month).day)]
    if phrase["kind"] not in ("", "day"):
        weekday = 5 if phrase["kind"] == "weekend" else weekday_number(phrase["kind"])
        days = [day for day in days if day.weekday() == weekday]
    if phrase["nth"] in ("last", "final") or phrase["edge"] == "end":
        return days[-1]
    count = _number(phrase["nth"] or "1")
    return days[count - 1] if count <= len(days) else None


def _periods(text: str, today: date) -> Iterator[Span[Moment]]:
    """A month, a season or a year, with no day in it."""
    week = rf"(?:the )?(?:{_ORDINAL}|second|last) week (?:of|in)"
    for phrase in phrases(
        rf"(?:(?:early|mid|late|the middle of|{week}) )?{_SOME_MONTH}{YEAR}", text
    ):
        if _is_a_month(phrase):
            month = _months(phrase, today)[0]
            yield phrase.meaning(unreadable(phrase, month, last_of_month(month)))
    for phrase in phrases(r"(?P<year>(?:this|next) year|(?<=in )20\d\d)", text):
        if (year := year_said(phrase, today) or 0) >= today.year and stands_free(phrase):
            yield phrase.meaning(unreadable(phrase, date(year, 1, 1), date(year, 12, 31)))
    for phrase in phrases(rf"(?:this|next|in the) (?:{_SEASON})", text):
        if stands_free(phrase):
            yield phrase.meaning(unreadable(phrase))


def _is_a_month(phrase: Phrase) -> bool:
    """April, May and June are people too, and "may" and "march" are verbs."""
    if phrase["month"].endswith("month"):
        return phrase[0] != "the month"
    if phrase["month"] not in _MONTHS and " " not in phrase[0] and phrase["month"] != "sept":
        return phrase.follows("in") and stands_free(phrase)
    cued = phrase.follows(
        rf"during|through|month of|until|till|by|(?:it|that|reminder|alarm) for|{_MOVED_TO}"
    )
    cued = cued or (phrase.follows("for|or") and phrase[0] not in ("april", "may", "june"))
    if phrase[0] == "this may" and not phrase.is_last and not phrase.precedes("at|to|on"):
        return False
    answer = opens(phrase) and (phrase.is_last or phrase.precedes("please|1|at|not"))
    return answer or phrase.follows("in") or ((cued or " " in phrase[0]) and stands_free(phrase))


def _numbered_days(text: str, today: date) -> Iterator[Span[Moment]]:
    """A day with no month: "on the first", "on twenty first", "Friday the 13th"."""
    for phrase in phrases(rf"{_ON_WEEKDAY}(?P<the>the )?{_DAY}(?: of the month)?", text):
        ordinal = not phrase["day"].isdigit()
        if phrase["the"] and ordinal:
            listed = phrase.follows(rf"{_ORDINAL}(?: and| or)?")
            cued = (
                phrase["weekday"]
                or opens(phrase)
                or listed
                or phrase.follows(f"{_DAY_CUE}|{_MOVED_TO}")
            )
            cued = cued or phrase.precedes(r"at \d+")
        else:
            cued = (ordinal or phrase["the"]) and phrase.follows("(?<!turn )(?<!put )on")
            cued = cued or (ordinal and (phrase["weekday"] or phrase.precedes(r"at \d+")))
        street = phrase.precedes(r"and (?!the|\d|at|remind|set|then)\w+") and not phrase["the"]
        if (
            cued
            and (phrase["weekday"] or stands_free(phrase) or phrase.precedes("same time|all day"))
            and not street
            and phrase["day"] + phrase["the"] != "1the "
        ):
            yield phrase.meaning(_dated(phrase, _coming_months(today), today, "number"))
    for phrase in phrases(rf"(?<=on )(?:the )?(?:[2-5](?:nd|rd|th)|1st) (?:{WEEKDAY})", text):
        yield phrase.meaning(unreadable(phrase))


def _dated(phrase: Phrase, months: list[date], today: date, named: Naming) -> Moment:
    """The phrase's day in the first of these months that has it, and has it still to come."""
    days = existing((month.year, month.month, _number(phrase["day"])) for month in months)
    days = [day for day in days if len(months) == 1 or day >= today]
    if not days:
        return impossible(phrase, months[0] if named == "date" else None)
    moment = Moment(day=days[0], named=named if len(months) > 1 else "")
    if not (said := phrase.match.groupdict().get("weekday")):
        return moment
    weekday = weekday_number(said)
    if fitting := [
        day for day in days[: 2 if named == "number" else 1] if day.weekday() == weekday
    ]:
        return replace(moment, day=fitting[0])
    # The weekday and the number disagree, and either may be the slip.
    nearest = days[0] + timedelta(days=(weekday - days[0].weekday() + 3) % 7 - 3)
    return one_of([days[0], nearest + timedelta(weeks=nearest < today)], phrase)


def _months(phrase: Phrase, today: date) -> list[date]:
    """The first days of the months that the phrase may mean, soonest first."""
    which, _, name = (phrase["month"] or "the month").rpartition(" ")
    if name == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + _FROM_NOW[which], 12)
        return _coming_months(today) if which == "the" else [date(year, month + 1, 1)]
    month = [each[:3] for each in _MONTHS].index(name[:3]) + 1
    if said := year_said(phrase, today):
        return [date(said, month, 1)]
    over = month < today.month + (which == "next")
    return [date(year + over, month, 1) for year in coming_years(today)]


def _coming_months(today: date) -> list[date]:
    counts = (divmod(today.year * 12 + today.month - 1 + ahead, 12) for ahead in range(4))
    return [date(year, month + 1, 1) for year, month in counts]


def coming_years(today: date) -> range:
    """Enough of them to hold a 29th of February."""
    return range(today.year, today.year + 9)


def year_said(phrase: Phrase, today: date) -> int | None:
    if phrase["year"].endswith("year"):
        return today.year + _FROM_NOW[phrase["year"].split()[0]]
    return int(phrase["year"].replace(" ", "")) if phrase["year"] else None


def _number(words: str) -> int:
    """The tokenizer leaves "twenty second" as a length of time where it can't tell."""
    return int(re.sub(r"\D", "", words) or 0) + 2 * words.endswith("second")


def existing(dates: Iterable[tuple[int, int, int]]) -> list[date]:
    days = []
    for each in dates:
        with suppress(ValueError):
            days.append(date(*each))
    return days


def one_of(days: list[date], phrase: Phrase, named: Naming = "") -> Moment:
    if len(days) == 1:
        return Moment(day=days[0], named=named)
    return Moment(doubt=Doubt("ambiguous", phrase.written, tuple(days)))


def impossible(phrase: Phrase, month: date | None = None) -> Moment:
    period = (month, last_of_month(month)) if month else ()
    return Moment(doubt=Doubt("impossible", phrase.written), period=period)


def unreadable(phrase: Phrase, *period: date) -> Moment:
    return Moment(doubt=Doubt("unreadable", phrase.written), period=period)
