"""Stretches of the calendar, past ones too: "last month", "the next 3 days", "3 to 5 March"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from ...grammar import Phrase, Span, phrases
from ...period import GRAINS, Period, floor, moved
from .dates import MONTH
from .days import WEEKDAY, weekday_number
from .durations import VAGUE, find_durations
from .holidays import HOLIDAY
from .times import find_moments

_GRAIN = rf"(?P<grain>{'|'.join(GRAINS)}|min|hr)"
_LONG_GRAIN = r"(?P<grain>week|month|quarter|year)"
_COUNT = r"(?P<count>\d{1,4}|(?:a )?(?:couple|few)(?: of)?|an?)"
_BACK = ("last", "past", "previous", "this past")
_WHICH = r"(?P<which>this past|this coming|this|current|last|past|previous|next|coming|upcoming)"
_YEAR = r"(?:19|20)\d\d"
_OF_YEAR = rf"(?: (?:of )?(?P<year>{_YEAR}|(?:this|next|last) year))?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH_NAMES = MONTH.split("|")[12:24]
_CUE = r"in|during|since|from|between|until|till|through|to|and|before|after|by|of|for"
_SEASONS = {
    "spring": ((3, 20), (6, 22)),
    "summer": ((6, 21), (9, 24)),
    "autumn": ((9, 23), (12, 22)),
    "fall": ((9, 23), (12, 22)),
    "winter": ((12, 21), (3, 21)),
}
THIRDS = {"early": 0, "beginning": 0, "start": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}
Found = Iterator[Span[Period]]


def find_periods(text: str, now: datetime) -> list[Span[Period]]:
    """Every reading, the likelier first where two cover the same words."""
    found: list[Span[Period]] = []
    for finder in (_relative, _counted, _calendar, _dates, _named_days, _seasons):
        with suppress(OverflowError, ValueError):  # Past the calendar's ends, or not on it.
            found += finder(text, now)
    return found


def _on(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)


def _direction(which: str) -> int:
    return -1 if which in _BACK else int(which not in ("this", "current", "the", ""))


def _grain(phrase: Phrase) -> str:
    return {"min": "minute", "hr": "hour"}.get(phrase["grain"], phrase["grain"])


def _count(phrase: Phrase) -> int:
    said = phrase["count"]
    return int(said) if said.isdigit() else next((n for k, n in VAGUE.items() if k in said), 1)


def _year(phrase: Phrase, now: datetime) -> int | None:
    said = phrase["year"]
    if said.endswith("year"):
        return now.year + _direction(said.removesuffix(" year"))
    return int(said) if said else None


def ordinal_number(ordinal: str) -> int:
    return int(ordinal.replace("second", "2")[0])


def _month(name: str) -> int:
    return _MONTH_NAMES.index(name[:3]) + 1


def _relative(text: str, now: datetime) -> Found:
    """As in "last month", "the week after next" and "this weekend"."""
    for phrase in phrases(rf"{_WHICH} (?P<grain>hour|week|month|quarter|year)", text):
        grain = phrase["grain"]
        start = moved(floor(now, grain), grain, _direction(phrase["which"]))
        yield phrase.meaning(Period(start, grain))
    for phrase in phrases(rf"(?:the )?{_LONG_GRAIN} (?P<way>after next|before last)", text):
        grain, count = phrase["grain"], 2 if phrase["way"] == "after next" else -2
        yield phrase.meaning(Period(moved(floor(now, grain), grain, count), grain))
    for phrase in phrases(rf"(?<=of )(?:the )?{_LONG_GRAIN}", text):
        if phrase.follows(rf"(?:{'|'.join(THIRDS)}) of"):
            yield phrase.meaning(Period(floor(now, phrase["grain"]), phrase["grain"]))
    for phrase in phrases(rf"(?:(?:{_WHICH}|the) )?weekend", text):
        week = floor(now, "week") - timedelta(weeks=phrase["which"] in _BACK)
        start = week + timedelta(days=4, hours=18)
        yield phrase.meaning(Period(start, "hour", week + timedelta(weeks=1), True))
    for phrase in phrases(r"(?:right |just )?now|at the moment", text):
        yield phrase.meaning(Period(now, "second"))


def _counted(text: str, now: datetime) -> Found:
    """As in "the last 30 days", "two weeks ago" and "within an hour"."""
    for phrase in phrases(rf"{_WHICH} {_COUNT} {_GRAIN}s?", text):
        grain, count = _grain(phrase), _count(phrase)
        first = -count if phrase["which"] in _BACK else 1
        start = moved(floor(now, grain), grain, first)
        yield phrase.meaning(Period(start, grain, moved(start, grain, count), True))
    length = rf"{_COUNT} {_GRAIN}s?"
    for pattern in (rf"{length} (?P<way>ago|back|from now)", rf"(?P<way>in|within) {length}"):
        for phrase in phrases(pattern, text):
            grain, sign = _grain(phrase), -1 if phrase["way"] in ("ago", "back") else 1
            finer = {"month": "day", "year": "month"}.get(grain)
            finer = finer or GRAINS[max(GRAINS.index(grain) - 1, 0)]
            at = floor(moved(now, grain, sign * _count(phrase)), finer)
            within = phrase["way"] == "within"
            yield phrase.meaning(Period(now, "second", at, True) if within else Period(at, finer))
    for span in find_durations(text):
        if ago := re.match(r" +ago\b", text[span.end :], re.IGNORECASE):
            yield Span(Period(now - span.value, "second"), span.start, span.end + ago.end())


def _calendar(text: str, now: datetime) -> Found:
    """Months, quarters and years by name."""
    for phrase in phrases(rf"(?:{_WHICH} )?(?P<month>{MONTH}){_OF_YEAR}", text):
        name, which = phrase["month"], phrase["which"]
        # These are also people and verbs.
        doubtful = len(name) <= 4 or name in ("april", "march")
        alone = phrase.is_last and not phrase.follows(r"\S+")
        cued = phrase.follows(rf"{_CUE}|{'|'.join(THIRDS)}") or phrase.precedes(f"to (?:{MONTH})")
        if not doubtful or alone or cued or phrase["year"] or (which and phrase[0] != "this may"):
            start = floor(now, "year").replace(month=_month(name))
            yield phrase.meaning(_yearly(Period(start, "month"), phrase, now))
    nth = r"(?P<nth>[1-4](?:st|nd|rd|th)|second)"
    for pattern in (rf"(?:the )?{nth} quarter{_OF_YEAR}", rf"q (?P<nth>[1-4]){_OF_YEAR}"):
        for phrase in phrases(pattern, text):
            number = ordinal_number(phrase["nth"])
            start = floor(now, "year").replace(_year(phrase, now) or now.year, 3 * number - 2)
            yield phrase.meaning(Period(start, "quarter"))
    for phrase in phrases(_YEAR, text):
        cued = phrase.follows(rf"in|during|since|until|year|between|from|{_YEAR} (?:and|to)")
        if cued and not phrase.precedes(r"dollars?|euros?|pounds?|miles?"):
            yield phrase.meaning(Period(floor(now, "year").replace(int(phrase[0])), "year"))


def _yearly(period: Period, phrase: Phrase, now: datetime) -> Period:
    """This year's, moved to the year that the phrase means."""
    assert period.start
    which, year = phrase.match.groupdict().get("which") or "", _year(phrase, now)
    if year:
        years = year - period.start.year
    elif which in _BACK:
        years = -(period.stop > now)
    else:
        years = (period.start if which == "next" else period.stop) <= now
    step, cycle = relativedelta(years=int(years)), "" if year or which else "year"
    return replace(
        period, start=period.start + step, end=period.end and period.end + step, cycle=cycle
    )


def _dates(text: str, now: datetime) -> Found:
    """Runs of days in one month: "3 to 5 March" and "March 3-5"."""
    link = r"(?P<link> to| and| until| till| through)?"
    days = rf"(?:the )?(?P<first>{_DAY}){link} (?:the )?(?P<last>{_DAY})"
    month = rf"(?P<month>{MONTH})"
    for pattern in (rf"{days} (?:of )?{month}", rf"{month} {days}(?! [ap]m| {MONTH}\b)"):
        for phrase in phrases(rf"(?:(?P<lead>between|from) )?{pattern}{_OF_YEAR}", text):
            first, last = (int(re.sub(r"\D", "", phrase[each])) for each in ("first", "last"))
            linked = phrase["link"] or re.search(r"[-\u2013]", phrase.written)
            if linked and first < last and (phrase["link"] != " and" or phrase["lead"]):
                start = floor(now, "year").replace(month=_month(phrase["month"]), day=first)
                end = start.replace(day=last) + timedelta(days=1)
                yield phrase.meaning(_yearly(Period(start, "day", end, True), phrase, now))


def _named_days(text: str, now: datetime) -> Found:
    """Weekdays and holidays, without the cues that the assistant's own grammar waits for."""
    today = floor(now, "day")
    for phrase in phrases(rf"(?:(?P<which>this|last|past|previous) )?(?P<day>{WEEKDAY})", text):
        ahead, back = weekday_number(phrase["day"]) - now.weekday(), phrase["which"] in _BACK
        days = ahead % 7 - 7 if back else (ahead - 1) % 7 + 1
        yield phrase.meaning(Period(today + timedelta(days), "day", cycle="" if back else "week"))
    for phrase in phrases(rf"(?:{_WHICH} )?(?P<name>{HOLIDAY}){_OF_YEAR}", text):
        year, back = _year(phrase, now), phrase["which"] in _BACK
        since = today.replace(year, 1, 1) if year else today - relativedelta(years=int(back))
        for span in find_moments(f"on {phrase['name']}", since, False):
            if span.value.day and not phrase.follows("happy|merry"):
                cycle = "" if year or back else "year"
                yield phrase.meaning(Period(_on(span.value.day, now), "day", cycle=cycle))


def _seasons(text: str, now: datetime) -> Found:
    for phrase in phrases(rf"(?:{_WHICH} )?(?P<name>{'|'.join(_SEASONS)}){_OF_YEAR}", text):
        if phrase["name"] != "fall" or phrase["which"] or phrase.follows("the|in"):
            start, end = (_on(date(now.year, *day), now) for day in _SEASONS[phrase["name"]])
            if end < start:
                under_way = now < end and phrase["which"] != "next"
                start = start - relativedelta(years=int(under_way))
                end = end + relativedelta(years=int(not under_way))
            yield phrase.meaning(_yearly(Period(start, "day", end, True), phrase, now))
