"""Stretches of time that only a question or a clear-out names: "the next three days"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from ...grammar import Span, longest, phrases
from ...moment import Moment, last_of_month
from ...tokens import plain
from ..spotting import next_word, words_between
from .days import WEEKDAY, week_of, weekday_number
from .durations import find_durations

_DAY = timedelta(days=1)
_ANOTHER_DAY = rf"tomorrow|{WEEKDAY}"
_OPEN_END = r"after|later than|starting(?: from| on)?|as of|from(?=(?: \S+){1,3} on(?:wards?)?$)"
_OPEN_END += r"|before|earlier than|until|till|by"
_NOW = r"(?:right )?now|at the moment"


def with_periods(
    spans: Sequence[Span[Moment]], text: str, now: datetime
) -> tuple[Span[Moment], ...]:
    """The moments, with those that are one end of a stretch grown into it."""
    today = now.date()
    stretches = [*_ahead(text, now), *_remainders(text, today), *day_ranges(spans, text)]
    stretches += runs_of_weekdays(spans, text, today)
    return longest([*stretches, *_open_ended(spans, text, today), *spans])


def day_ranges(spans: Sequence[Span[Moment]], text: str) -> Iterator[Span[Moment]]:
    """As in "from June 3rd to the 7th"."""
    for first, last in pairwise(spans):
        link = words_between(text, first.end, last.start)
        is_between = link == "and" and plain(text[: first.start]).endswith("between")
        start, end = first.value.day, first.value.corrected_by(last.value).day
        is_linked = is_between or link in ("to", "until", "till", "through")
        if is_linked and start and end and not (first.value.has_time or last.value.has_time):
            end += timedelta(weeks=end < start and last.value.named == "weekday")
            if (first.value.named, last.value.named) == ("number", "date"):  # "9th to June 11th"
                start = end + relativedelta(months=-(start.day > end.day), day=start.day)
            # "The 4th to the 9th" leaves the month to what was said before.
            days = replace(
                _days(start, end),
                named="number" if first.value.named == "number" == last.value.named else "",
            )
            yield from [Span(days, first.start, last.end)] * (start < end)


def runs_of_weekdays(
    spans: Sequence[Span[Moment]], text: str, today: date
) -> Iterator[Span[Moment]]:
    """Asked about, "Monday to Wednesday" is three days and no repeat."""
    for span in () if re.search(r"alarm|every", plain(text)) else spans:
        run = re.fullmatch(
            rf"({WEEKDAY}) (?:to|through|till) \w+", plain(text[span.start : span.end])
        )
        if run and span.value.weekdays:
            first = today + _DAY * ((weekday_number(run[1]) - today.weekday()) % 7)
            yield replace(span, value=_days(first, first + _DAY * (len(span.value.weekdays) - 1)))


def hour_ranges(
    spans: Sequence[Span[Moment]], text: str, now: datetime
) -> Iterator[Span[tuple[Moment, timedelta]]]:
    """The start and the length of "from Friday at 6 pm to Sunday at 2"."""
    for first, last in pairwise(spans):
        is_linked = words_between(text, first.end, last.start) in ("to", "until", "till", "through")
        is_plain = all(
            it.value.clock and not (it.value.end or it.value.doubt) for it in (first, last)
        )
        if is_linked and is_plain:
            start, end = first.value.resolve(now), last.value
            length = end.resolve(now if end.day else start) - start
            length += timedelta(weeks=length < timedelta() and end.named == "weekday")
            yield from [Span((first.value, length), first.start, last.end)] * (length > timedelta())


def _days(first: date, last: date) -> Moment:
    return Moment(day=first, period=(first, last))


def _ahead(text: str, now: datetime) -> Iterator[Span[Moment]]:
    today, lengths = now.date(), {each.start: each for each in find_durations(text)}
    for phrase in phrases(r"(?:in |within )?the (?:next|coming)", text):
        if length := lengths.get(next_word(text, phrase.end)):
            end = now + length.value
            hours = Moment(today, time(now.hour, now.minute), True, end=time(end.hour, end.minute))
            moment = hours if length.value < _DAY else _days(today, end.date())
            yield Span(moment, phrase.start, length.end)
    for phrase in phrases(
        r"(?:in |within )?(?:the (?:next|coming) (?:hour|week)|(?:the|my) week ahead)", text
    ):
        end = now + timedelta(hours=1)
        hour = Moment(today, time(now.hour, now.minute), True, end=time(end.hour, end.minute))
        yield phrase.meaning(_days(today, today + 7 * _DAY) if "week" in phrase[0] else hour)
    for phrase in phrases(rf"(?:(?<=free )|(?<=busy )|(?<=have )|(?<=on ))(?:{_NOW})$", text):
        yield phrase.meaning(Moment(today, time(now.hour, now.minute), True))


def _remainders(text: str, today: date) -> Iterator[Span[Moment]]:
    ends = {"day": today, "week": week_of(today)[1], "month": last_of_month(today)}
    rest = r"(?:the )?(?:rest|remainder) of (?:the |this |my )?|by the end of (?:the )?"
    for phrase in phrases(rf"(?:{rest}|(?:the|my) )(?:to)?(day|week|month)s?", text):
        # In "how's my day on Friday", it is that day, and not today.
        is_another = phrase[0] in ("my day", "the day") and any(phrases(_ANOTHER_DAY, text))
        if not (is_another or phrase.precedes("after|before|of")):
            yield phrase.meaning(_days(today, ends[phrase[1]]))
    for phrase in phrases(r"later(?: on)?(?: today)?$", text):
        if not re.search(r"\b(?:move|push|make|hours?|minutes?)\b", plain(text)):
            yield phrase.meaning(Moment(day=today))
    for phrase in phrases(r"(?:(?<=my )|(?<=the )|(?<=both ))(morning|afternoon|evening)", text):
        yield phrase.meaning(Moment(part=phrase[1]))
    for phrase in phrases(r"(this|next) (week|month)s", text):
        day = ends[phrase[2]] + _DAY if phrase[1] == "next" else today
        last = week_of(day)[1] if phrase[2] == "week" else last_of_month(day)
        yield phrase.meaning(_days(day, last))


def _open_ended(spans: Sequence[Span[Moment]], text: str, today: date) -> Iterator[Span[Moment]]:
    cues = {next_word(text, each.end): each for each in phrases(_OPEN_END, text)}
    for span in spans:
        moment, cue = span.value, cues.get(span.start)
        if not cue or moment.doubt or cue.follows(r"how (?:long|much time|many \w+)(?: \S+){0,3}"):
            continue
        is_from = cue[0].startswith(("starting", "as of", "from"))
        is_after = is_from or cue[0] in ("after", "later than")
        if is_from and moment.clock is not None:
            continue
        if moment.clock is not None:
            clock = moment.clock.replace(hour=moment.likeliest_hour)
            start, end = (clock, time()) if is_after else (time(), clock)
            hours = replace(moment, clock=start, end=end, half_known=True, part=None)
            yield Span(hours, cue.start, span.end)
        elif moment.day:
            last = moment.day - _DAY * (cue[0] in ("before", "earlier than"))
            first = moment.day if is_from else (moment.period or (moment.day,))[-1] + _DAY
            days = (first, first + 365 * _DAY) if is_after else (today, last)
            yield Span(_days(*days), cue.start, span.end)
