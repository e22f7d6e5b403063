"""Days by their names, and parts of days: "tonight", "next Friday", "the week after next"."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from ...grammar import Span, phrases
from ...moment import Doubt, Moment
from ..spotting import mentions, opens

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_ALSO_WORDS = "(?:sat|sun|wed)"
_CUES = ("on", "next", "every", "tue", "thu", "fri", "sat and")
"""What makes a weekday of those. "On" covers "mon" too."""
WEEKDAY = "|".join(
    (
        *(*_WEEKDAYS, "mon", "tues?", "weds", "thurs?", "thu", "fri"),
        *(f"(?<={cue} ){_ALSO_WORDS}" for cue in _CUES),
        rf"{_ALSO_WORDS}(?= (?:at \d|and (?:sun|fri)\b))",
    )
)
_AT_WORK = "(?<!add )" + "".join(
    f"(?<!{it} )" for it in ("night", "day", "late", "early", "work", " a", "my")
)
MOVING = f"change|move|reschedule|push|switch|{_AT_WORK}shift|postpone|bring|bump|delay"
"""Verbs after which "X to Y" is the old time and the new, and no range."""
PART = "morning|afternoon|evening|night"
_TOMORROW = "tomm?orr?ow|tmrw?"
DAY_WORD = rf"today|{_TOMORROW}|tonight|daily|(?:{WEEKDAY}|{PART}|day|weekday|weekend|weeknight)s?"
DAY_SIGN = re.compile(
    r"day|tom+or|tmr|night|tonite|morning|noon|evening|week|1st thing|\bsun|dawn|dusk|while|a bit"
    r"|past$"
    r"|\b(?:mon|tues?|weds?|thu|thurs?|fri|sat)s?\b"
)
_OTHER_DAYS = r"(?:to|yester|holi|birth|week|work|pay|every|some|mid|game|match|school)day"
"""Any other such word after "on" is a weekday that was misheard."""
_FROM_TODAY = {"yesterday": -1, "today": 0}
_WEEKS_AHEAD = {"this": 0, "next": 1, "last": -1}
_UNKNOWN_HOURS = (
    r"(?<=at )(?:sunrise|sunset|sundown|dawn|dusk)|(?<!once )in a (?:little )?(?:while|bit)"
    r"|(?:the )?end of (?:the )?day"
)


def find_days(text: str, today: date) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    if mentions(DAY_SIGN, text):
        yield from _named_days(text, today)
        yield from _weeks(text, today)
        yield from _parts(text, today)


def weekday_number(word: str) -> int:
    return [name[:3] for name in _WEEKDAYS].index(word[:3])


def part_of_day(words: str) -> str | None:
    found = re.search(PART, words)
    return found[0] if found else None


def week_of(day: date) -> tuple[date, date]:
    monday = day - timedelta(days=day.weekday())
    return monday, monday + timedelta(days=6)


def _named_days(text: str, today: date) -> Iterator[Span[Moment]]:
    for phrase in phrases(rf"(?<=on )(?!(?:{WEEKDAY}|{_OTHER_DAYS})\b)[a-z]{{2,6}}day", text):
        if not any(phrases(rf"today|{_TOMORROW}|{WEEKDAY}", text)):
            yield phrase.meaning(Moment(doubt=Doubt("unreadable", phrase.written)))
    for phrase in phrases(r"(yesterday|today)s?", text):
        yield phrase.meaning(Moment(day=today + timedelta(days=_FROM_TODAY[phrase[1]])))
    for phrase in phrases(rf"(?:{_TOMORROW})s?", text):
        yield phrase.meaning(Moment(day=today + timedelta(days=1), named="tomorrow"))
    which = r"(?:(?P<which>this coming|this|coming|next|last|this past) )?"
    for phrase in phrases(rf"{which}(?P<day>{WEEKDAY})s?", text):
        day = _in_week(weekday_number(phrase["day"]), phrase["which"], today)
        yield phrase.meaning(Moment(day=day, named="" if phrase["which"] else "weekday"))
    for phrase in phrases(rf"(?:the )?({WEEKDAY}|weekend) after (?:next|this)(?: 1)?", text):
        weekday = 5 if phrase[1] == "weekend" else weekday_number(phrase[1])
        coming = today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1)
        if not phrase.precedes(f"week|{WEEKDAY}"):
            yield phrase.meaning(Moment(day=coming + timedelta(weeks=1)))


def _weeks(text: str, today: date) -> Iterator[Span[Moment]]:
    for phrase in phrases(r"(this|this coming|the|next|last) weekend", text):
        under_way = today.weekday() == 6 and phrase[1] in ("this", "the")
        day = today if under_way else _in_week(5, phrase[1], today)
        yield phrase.meaning(Moment(day=day, period=(day, week_of(day)[1])))
    vague = r"(?P<vague>(?:later|some ?time|early|late|mid) )?"
    for phrase in phrases(rf"{vague}(?:(?P<which>this|next|last) week|the week after next)", text):
        week = week_of(today + timedelta(weeks=_WEEKS_AHEAD.get(phrase["which"], 2)))
        day = today if phrase["which"] == "this" else week[0]
        if phrase.follows("(?:this|same) time") and phrase["which"]:
            day = today + timedelta(weeks=_WEEKS_AHEAD[phrase["which"]])
        if phrase["vague"]:
            yield phrase.meaning(Moment(doubt=Doubt("unreadable", phrase.written), period=week))
        else:
            yield phrase.meaning(Moment(day=day, period=week))
    for phrase in phrases(r"(?:the )?end of (?:the |this |(next) )?week", text):
        yield phrase.meaning(Moment(day=_in_week(4, phrase[1], today)))


def _parts(text: str, today: date) -> Iterator[Span[Moment]]:
    for phrase in phrases(rf"tonights?|tonite|(?:this|last) (?:{PART})s?", text):
        day = today - timedelta(days=phrase[0].startswith("last"))
        yield phrase.meaning(Moment(day=day, part=part_of_day(phrase[0]) or "night"))
    for phrase in phrases(rf"(?P<lead>in the |at )?(?:{PART})(?P<plural>s)?", text):
        alone = opens(phrase) and phrase.is_last
        listed = phrase.follows("and") and phrase.precedes(r"at \d+")
        after_day = phrase.follows(rf"{DAY_WORD}|\d\S*|no|christmas|easter|halloween|thanksgiving")
        if phrase["lead"] or (not phrase["plural"] and (alone or after_day or listed)):
            yield phrase.meaning(Moment(part=part_of_day(phrase[0])))
    for phrase in phrases(rf"1st thing(?= (?:on )?(?:{DAY_WORD}))", text):
        yield phrase.meaning(Moment(part="morning"))
    for phrase in phrases(_UNKNOWN_HOURS, text):
        yield phrase.meaning(Moment(doubt=Doubt("unreadable", phrase.written, about="time")))


def _in_week(weekday: int, which: str, today: date) -> date:
    """Plain "Friday" is the one to come; "next Friday" is the one in next week."""
    ahead = weekday - today.weekday()
    if which == "next":
        return today + timedelta(days=ahead + 7)
    return today + timedelta(days=ahead % 7 - 7 * which.endswith(("last", "past")))
