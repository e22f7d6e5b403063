"""Reads "how many days until Christmas" and "what's 30 days from now"."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from ...moment import Moment
from ...tokens import plain
from ..time.durations import find_durations
from ..time.times import find_moments
from .arithmetic import unframed

_UNIT = r"second|minute|hour|(?:work(?:ing)? ?|business |week)?day|sleep|week|month|year"
_HOW_LONG = re.compile(
    rf"\b(?:(?:how many|number of)(?: more)? (?P<unit>{_UNIT})s?|how long|how much (?:time|longer)"
    rf"|^(?P<bare>{_UNIT})s)\b"
    r"(?: (?:is|are|it|there|left|has|have|been|do|i|we|to go|passed|remain|remaining))*"
    r" (?P<way>until|untill|till|til|to|before|since|ago (?:was|is)|between|from|in|of|away is)"
    r" (?P<rest>.+)"
)
_AGE = re.compile(r"(?s)(?=.*\bhow old\b).*\bborn (?:in |on )?(.+?)(?:,? (?:so )?how old\b|$)")
_MOVED = re.compile(r"(?:what(?:'s|s| is) )?(.+?) (plus|\+|minus|after|before|from) (.+)")
_ASKING = re.compile(
    r"(?:what|whats|which|when|day|date|time|of|the|week|will|would|was|is|it|be|exactly|on|fall"
    r"|does|going|to|\s)*"
)


@dataclass(frozen=True)
class Between:
    start: datetime
    end: datetime
    unit: str


@dataclass(frozen=True)
class Counted:
    when: datetime
    has_time: bool


def read_date_sum(text: str, now: datetime, day_first: bool | None) -> Between | Counted | None:
    text = re.sub(r"(?:,? please)?[\s.?!]*$", "", text.lower())
    reader = _Reader(now, day_first)
    with suppress(OverflowError, ValueError):  # Beyond the calendar's first or last year.
        if found := _HOW_LONG.search(text):
            unit = (found["unit"] or found["bare"] or "").replace("sleep", "day")
            unit = "weekday" if unit.endswith("day") and unit != "day" else unit
            return reader.between(found["way"], found["rest"], unit)
        if found := _AGE.match(text):
            return reader.between("since", found[1], "age" if _year(found[1]) else "year")
        return reader.counted(text) or reader.moved(text)
    return None


def _year(words: str) -> int | None:
    found = re.fullmatch(r"(?:the year )?([12]\d) ?(\d\d)", plain(words))
    return int(found[1] + found[2]) if found else None


@dataclass(frozen=True)
class _Reader:
    now: datetime
    day_first: bool | None

    def between(self, way: str, words: str, unit: str) -> Between | None:
        now = self.now
        if way in ("in", "of"):
            return self._within(words, unit)
        if way in ("between", "from"):
            first, *second = re.split(r" (?:and|to|until|till) ", words, maxsplit=1)
            one = self._point(first, _midnight(now) - timedelta.resolution)
            other = self._point(second[0], one.when) if one and second else None
            return Between(one.when, other.when, unit) if one and other else None
        point = self._past(words) if way.startswith(("since", "ago")) else self._point(words, now)
        if point is None:
            return None
        start, end = sorted((now, point.when))
        if not point.has_time and unit not in ("second", "minute", "hour"):
            start, end = _midnight(start), _midnight(end)
        return Between(start, end, unit)

    def counted(self, text: str) -> Counted | None:
        spans = find_moments(text, self.now, self.day_first)
        if len(spans) != 1 or spans[0].value.doubt:
            return None
        moment, rest = spans[0].value, plain(f"{text[: spans[0].start]} {text[spans[0].end :]}")
        is_all = _ASKING.fullmatch(unframed(rest)) and (moment.day or moment.offset)
        return Counted(moment.resolve(self.now), moment.has_time) if is_all else None

    def moved(self, text: str) -> Counted | None:
        """As in "3:40 plus 95 minutes" and "two hours before noon"."""
        if not (found := _MOVED.fullmatch(text)):
            return None
        base, way, length = found.groups()
        base, length = (base, length) if way in ("plus", "+", "minus") else (length, base)
        point, lengths = self._point(base, self.now), find_durations(length)
        if not point or len(lengths) != 1 or plain(length[lengths[0].end :]):
            return None
        step = lengths[0].value * (-1 if way in ("minus", "before") else 1)
        if not point.has_time:
            return Counted(point.when + step, False)
        return Counted((point.when.astimezone(UTC) + step).astimezone(self.now.tzinfo), True)

    def _within(self, words: str, unit: str) -> Between | None:
        """What is left of the year or the month, or all of a month that is named."""
        today = _midnight(self.now)
        if found := re.fullmatch(r"(?:the|this) (year|month)", words):
            last = relativedelta(month=12 if found[1] == "year" else None, day=31)
            return Between(today, today + last, unit)
        if year := _year(words):
            return Between(today.replace(year, 1, 1), today.replace(year + 1, 1, 1), unit)
        moment = self._moment(f"in {words}", self.now)
        if not (moment and moment.doubt and moment.period):
            return None
        start, end = (datetime.combine(day, time(), today.tzinfo) for day in moment.period)
        return Between(start, end + timedelta(days=1), unit)

    def _past(self, words: str) -> Counted | None:
        """The latest such day or time."""
        steps = (timedelta(hours=12), timedelta(days=1), timedelta(weeks=1), timedelta(days=31))
        for back in (timedelta(), *steps, timedelta(days=365), timedelta(days=400)):
            point = self._point(words, self.now - back)
            if point and point.when <= self.now:
                return point
        return None

    def _point(self, words: str, after: datetime) -> Counted | None:
        if year := _year(words):
            return Counted(_midnight(after).replace(year, 1, 1), False)
        if words == "now":
            return Counted(self.now, True)
        is_relative = re.search(r"\b(?:today|tomorrow|yesterday|next|last|this)\b", words)
        after = self.now if is_relative else after
        moments = (self._moment(f"{cue} {words}", after) for cue in ("on", "at"))
        moment = next((each for each in moments if each and not each.doubt), None)
        if moment is None:
            return None
        when = moment.resolve(after)
        return Counted(when if moment.has_time else _midnight(when), moment.has_time)

    def _moment(self, text: str, now: datetime) -> Moment | None:
        """The one that all the words name."""
        spans = find_moments(text, now, self.day_first)
        rest = plain(f"{text[: spans[0].start]} {text[spans[0].end :]}") if spans else "?"
        return spans[0].value if re.fullmatch(r"(?:on|at|in)?(?: the)?", rest) else None


def _midnight(when: datetime) -> datetime:
    return datetime.combine(when.date(), time(), when.tzinfo)
