"""Times counted from now ("in ten minutes") or from a day ("two days before Christmas")."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from ...grammar import Phrase, Span, phrases
from ...moment import Doubt, Moment, last_of_month
from ..openings import without_preamble
from ..spotting import mentions, next_word, stands_free
from .days import PART, WEEKDAY, part_of_day, week_of, weekday_number
from .durations import VAGUE, find_durations

_CALENDAR_UNIT = re.compile(r"day|week|night|month|year|morning|evening|afternoon")
_STEPS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "fortnight": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_HALVES = {"month": relativedelta(days=15), "year": relativedelta(months=6)}
_STEP = (
    rf"(?:(\d{{1,3}})|(?:a )?(couple|few)(?: of)?|(half) an?|an?)( and a half)?"
    rf" ({'|'.join(_STEPS)})s?( and a half)?"
)
_COUNT = rf"(?P<count>{_STEP}(?: (?:and )?{_STEP}){{0,2}})"
_OPENING = r"(?:in|after|within)(?: about| like| exactly| around| roughly| just| another)?"
_UNCOUNTED = (
    r"in (?:[\d.]+|several|some) (?:months|years)|in (?:several|some) (?:days|weeks)"
    r"|the (?:next|following) (?:day|morning)|the day (?:after|before)$|the month after next"
)
_PUTTING = ("put", "pencil", "book", "stick", "pop", "squeeze")
_HOW_MANY = r"how many \w+(?: are)?(?: there)?"
_FURTHEST = 200
"""In years."""


def find_offsets(text: str, today: date) -> Iterator[Span[Moment]]:
    """Those from now. Whole days leave the time of day open."""
    if mentions(_CALENDAR_UNIT, text):
        yield from _days_from_today(text, today)
    if not (durations := find_durations(text)):
        return
    openings = {
        next_word(text, each.end): each
        for each in phrases(_OPENING, text)
        if not (each.follows(_HOW_MANY) or _is_the_verbs(each))
    }
    closings = {each.start: each for each in phrases("from now|later|ago|time", text)}
    for length in durations:
        opening, closing = openings.get(length.start), closings.get(next_word(text, length.end))
        if opening or (closing and closing[0] != "time"):
            offset = -length.value if closing and closing[0] == "ago" else length.value
            yield Span(Moment(offset=offset), (opening or length).start, (closing or length).end)


def counted_from(days: Sequence[Span[Moment]], text: str) -> Iterator[Span[Moment]]:
    """Days that are reckoned from one of these: "a week on Friday", "the Monday after Easter"."""
    if not mentions(_CALENDAR_UNIT, text):
        return
    anchors = {each.start: each for each in days if each.value.has_day}
    lead = rf"(?:{_COUNT}|(?:the )?(?P<one>day|week|{PART})|(?:the )?(?P<weekday>{WEEKDAY}))"
    for phrase in phrases(rf"{lead} (?P<way>from|after|before|prior to|ahead of|on)", text):
        if (anchor := anchors.get(next_word(text, phrase.end))) and _counts_from(
            phrase, anchor.value
        ):
            moment = _reckoned(anchor.value, phrase, text[phrase.start : anchor.end])
            yield Span(moment, phrase.start, anchor.end)
    # As the British say: "a week tomorrow", "Friday week".
    for phrase in phrases(rf"{_COUNT}(?= (?:today|tomorrow|{WEEKDAY})\b)", text):
        anchor = anchors.get(next_word(text, phrase.end))
        if anchor and anchor.value.day and _is_weeks(phrase) and not phrase.follows("for"):
            yield Span(Moment(day=anchor.value.day + _length(phrase)), phrase.start, anchor.end)
    ends = {
        next_word(text, each.end): each
        for each in days
        if each.value.named in ("weekday", "tomorrow")
    }
    for phrase in phrases("week|fortnight", text):
        if (anchor := ends.get(phrase.start)) and anchor.value.day and stands_free(phrase):
            yield Span(Moment(day=anchor.value.day + _STEPS[phrase[0]]), anchor.start, phrase.end)


def _days_from_today(text: str, today: date) -> Iterator[Span[Moment]]:
    pattern = rf"(?P<opening>{_OPENING} )?{_COUNT}(?: (?P<closing>from now|later|ago|time))?"
    for phrase in phrases(pattern, text):
        if not phrase["opening"] and phrase["closing"] in ("", "time"):
            continue
        if _is_the_verbs(phrase):
            continue
        length = _length(phrase)
        in_hours = "half" in phrase[0] and "day" in phrase[0]
        if in_hours or length.years > _FURTHEST or phrase.follows(_HOW_MANY):
            continue
        day = today - length if phrase["closing"] == "ago" else today + length
        # "In two weeks, on Friday" and "in three months, on the 5th" pick a day close by.
        month = (day.replace(day=1), last_of_month(day))
        period = () if "day" in phrase[0] else month if "month" in phrase[0] else week_of(day)
        yield phrase.meaning(Moment(day=day, period=period))
    for phrase in phrases(rf"(in )?([2-9]) ({WEEKDAY})s( from now| time)?", text):
        if phrase[1] or phrase[4]:
            ahead = (weekday_number(phrase[3]) - today.weekday() - 1) % 7 + 1
            yield phrase.meaning(Moment(day=today + timedelta(ahead, weeks=int(phrase[2]) - 1)))
    for phrase in phrases(_UNCOUNTED, text):
        yield phrase.meaning(Moment(doubt=Doubt("unreadable", phrase.written)))


def _is_the_verbs(opening: Phrase) -> bool:
    """As the "in" of "put in a day shift" is."""
    before = opening.match.string[: opening.match.start()]
    return opening[0].startswith("in") and without_preamble(before) in _PUTTING


def _counts_from(phrase: Phrase, anchor: Moment) -> bool:
    if _length(phrase).years > _FURTHEST:
        return False
    if phrase["way"] == "on":
        return _is_weeks(phrase) and anchor.named == "weekday"
    if phrase["one"] and phrase.follows("every|each|this|next|last|all"):
        return False
    return bool(phrase["count"]) or phrase["way"] != "from"


def _is_weeks(phrase: Phrase) -> bool:
    weeks = re.search(r"(?:week|fortnight)s?$", phrase["count"])
    return (
        bool(weeks)
        and "year" not in phrase["count"]
        and not phrase.follows("once|twice|times|days|in|every")
    )


def _reckoned(anchor: Moment, phrase: Phrase, said: str) -> Moment:
    sign = 1 if phrase["way"] in ("from", "after", "on") else -1

    def moved(day: date) -> date:
        if phrase["weekday"]:
            away = (sign * (weekday_number(phrase["weekday"]) - day.weekday()) - 1) % 7 + 1
            return day + timedelta(days=sign * away)
        step = _length(phrase) if phrase["count"] else _STEPS.get(phrase["one"], _STEPS["day"])
        return day + step * sign

    if anchor.day:
        return Moment(day=moved(anchor.day), part=part_of_day(phrase["one"]) or anchor.part)
    assert anchor.doubt, "An anchor has a day or a doubt."
    readings = tuple(map(moved, anchor.doubt.readings))
    return Moment(doubt=replace(anchor.doubt, said=said, readings=readings))


def _length(phrase: Phrase) -> relativedelta:
    total = relativedelta()
    for step in re.finditer(rf"(?<!\S){_STEP}(?!\S)", phrase["count"]):
        number, vague, only_half, half, unit, half_after = step.groups("")
        total += _STEPS[unit] * (0 if only_half else int(number or VAGUE.get(vague, 1)))
        if only_half or half or half_after:
            total += _HALVES.get(unit, relativedelta(days=(_STEPS[unit].days + 1) // 2))
    return total
