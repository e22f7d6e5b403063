"""Times as Duckling gives them: periods and moments, and the intervals that they bound."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from ...grammar import Phrase, Span, longest, phrases
from ...moment import Moment
from ...period import GRAINS, Period, floor, steps
from ..spotting import words_between
from .periods import THIRDS, Found, find_periods, ordinal_number
from .times import find_moments

_THIRD_STARTS = {"week": (0, 2, 4), "month": (0, 10, 20), "year": (0, 4, 8)}
"""Days into a week or a month, and months into a year."""
_UNTIL = ("to", "until", "till", "through", "thru", "up to")
_OPENING = r"since|after|from|before|until|till|through|up to|by|between"
_PARTS = {"morning": (0, 12), "afternoon": (12, 19), "evening": (18, 24), "night": (18, 24)}


def find_times(text: str, now: datetime, day_first: bool | None) -> tuple[Span[Period], ...]:
    """Left to right."""
    now = now.replace(microsecond=0)
    found = find_periods(text, now)
    own = longest([*_thirds(longest(found), text), *found])
    moments = [
        Span(period, span.start, span.end)
        for span in find_moments(text, now, day_first)
        if (period := _from_moment(span.value, text[span.start : span.end], now))
    ]
    points = longest([*own, *moments])
    points = longest([*points, *_parts_of_days(points, text)])
    # The assistant's grammar takes "Monday to Friday" whole, as days to repeat on.
    return longest(
        [*_ranges(own, text), *_ranges(points, text), *_open_ended(points, text, now), *points]
    )


def _from_moment(moment: Moment, said: str, now: datetime) -> Period | None:
    """None for words that name no single time, so that a form asks again."""
    if moment.doubt or not (moment.has_time or moment.day or moment.weekdays):
        return None
    start = moment.resolve(now)
    cycles = {"weekday": "week", "number": "month", "date": "year"}
    cycle = cycles.get(moment.named, "" if moment.day or moment.offset else "day")
    if moment.offset is not None:
        return Period(start, "second")
    if moment.clock is None:
        day = floor(start, "day")
        if moment.part:
            today = floor(now, "day")
            if not (moment.day or moment.weekdays):
                day = today + timedelta(days=_part_of(today, moment.part, cycle).stop <= now)
            return _part_of(day, moment.part, cycle)
        is_week = moment.period and (moment.period[-1] - moment.period[0]).days == 6
        return Period(floor(day, "week"), "week") if is_week else Period(day, "day", cycle=cycle)
    grain = "minute" if start.minute or moment.zone or re.search(r"\d:\d", said) else "hour"
    if not moment.length:
        return Period(start, grain, cycle=cycle)
    grain = "minute" if (start + moment.length).minute else grain
    end = start + moment.length + steps(grain)
    # One that is under way is meant, rather than tomorrow's.
    step = timedelta(hours=24 if moment.half_known or moment.part else 12)
    earlier = step * (not moment.day and end - step > now)
    return Period(start - earlier, grain, end - earlier, True)


def _parts_of_days(points: Sequence[Span[Period]], text: str) -> Found:
    for span in points:
        day = span.value
        said = re.compile(rf"(?i) ({'|'.join(_PARTS)})\b").match(text, span.end)
        if said and day.start and day.grain == "day" and not day.is_interval:
            yield Span(_part_of(day.start, said[1].lower(), day.cycle), span.start, said.end())


def _part_of(day: datetime, part: str, cycle: str) -> Period:
    begins, ends = (day + timedelta(hours=hour) for hour in _PARTS[part])
    return Period(begins, "hour", ends, True, cycle)


def _thirds(points: Sequence[Span[Period]], text: str) -> Found:
    """As in "early March", "the end of next year" and "the first week of May"."""
    lead = rf"(?:the )?(?P<third>{'|'.join(THIRDS)})(?: of)?"
    for phrase, span in _led(lead, points, text):
        whole, third = span.value, THIRDS[phrase["third"]]
        if whole.start and (starts := _THIRD_STARTS.get(whole.grain)) and not whole.is_interval:
            grain = "month" if whole.grain == "year" else "day"
            edges = [*(whole.start + steps(grain, each) for each in starts), whole.stop]
            part = Period(edges[third], grain, edges[third + 1], True, whole.cycle)
            yield Span(part, phrase.start, span.end)
    for phrase, span in _led(
        r"(?:the )?([1-4](?:st|nd|rd|th)|second|last) week (?:of|in)", points, text
    ):
        if span.value.start and span.value.grain == "month":
            # The first is the one whose Monday is in the month, and the last is the last whole one.
            week = floor(span.value.start + timedelta(days=6), "week")
            last = floor(span.value.stop, "week") - timedelta(weeks=1)
            start = (
                last
                if phrase[1] == "last"
                else week + timedelta(weeks=ordinal_number(phrase[1]) - 1)
            )
            yield Span(Period(start, "week"), phrase.start, span.end)


def _led(
    lead: str, points: Sequence[Span[Period]], text: str
) -> Iterator[tuple[Phrase, Span[Period]]]:
    """Each point that such words open, or stand just before."""
    starts = {span.start: span for span in points}
    for phrase in phrases(lead, text) if points else ():
        gap = re.compile(r"[\s-]*(?:the )?", re.IGNORECASE).match(text, phrase.end)
        places = range(phrase.start, gap.end() + 1) if gap else ()
        if span := next((starts[at] for at in places if at in starts), None):
            yield phrase, span


def _ranges(points: Sequence[Span[Period]], text: str) -> Found:
    leads = {span.start: phrase for phrase, span in _led("from|between", points, text)}
    for first, last in pairwise(points):
        lead, link = leads.get(first.start), words_between(text, first.end, last.start)
        dashed = text[first.end : last.start].strip() in ("-", "\u2013")
        linked = link in _UNTIL or dashed or (link == "and" and lead and lead[0] == "between")
        if linked and last.value.start:
            opening, closing = first.value.back_to(last.value.start), last.value
            grain = min(opening.grain, closing.grain, key=GRAINS.index)
            if opening.start and opening.start < closing.stop:
                start = lead.start if lead else first.start
                yield Span(Period(opening.start, grain, closing.stop, True), start, last.end)


def _open_ended(points: Sequence[Span[Period]], text: str, now: datetime) -> Found:
    for phrase, span in _led(_OPENING, points, text):
        point, word = span.value, phrase[0]
        if word == "between" or (point.is_interval and word == "from"):
            continue
        if word == "by":
            period = Period(now, "second", point.end or point.start, True)
        elif word in ("since", "after", "from"):
            point = point.back_to(now) if word == "since" else point
            period = Period(point.start, point.grain, None, True)
        else:
            period = Period(None, point.grain, point.start, True)
        yield Span(period, phrase.start, span.end)
