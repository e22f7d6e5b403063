"""Dates in figures: "25/03", "2/15", "3.4.2027", "2027-03-04"."""

import re
from collections.abc import Iterator
from datetime import date

from ...grammar import Phrase, Span, phrases
from ...moment import Moment
from ..levels import LEVEL_WORD
from ..spotting import mentions, opens, stands_free
from .dates import coming_years, existing, impossible, one_of
from .days import WEEKDAY
from .durations import UNIT

_JOINED_FIGURES = re.compile(r"\d[/.-]\d|slash")
_TIME = r"at \d+|at noon|\d\d? \d\d|\d\d? [ap]m|(?:from )?\d\d? to \d\d?"
_IN_FIGURES = re.compile(r"(\d{1,4})([/.-]| slash )(\d\d?)(?:\2(\d{4}|\d\d?))?")
_MEASURE = rf"{UNIT}|of|an?|percent|speed|cups?|inch(?:es)?|miles?|pounds?|[ap]m|{LEVEL_WORD}"
_NO_DATES = re.compile(rf"\b(?:{LEVEL_WORD}|turn it|calculate|plus|minus|times|divided|version)\b")


def find_numeric_dates(text: str, today: date, day_first: bool | None) -> Iterator[Span[Moment]]:
    if not _JOINED_FIGURES.search(text):
        return
    joint = "(?:[ .]| slash )"
    for pattern in (rf"\d{{1,4}}{joint}\d\d?{joint}\d{{1,4}}", rf"\d\d?{joint}\d\d?"):
        for phrase in phrases(pattern, text):
            match = _IN_FIGURES.fullmatch(phrase[0] if "slash" in phrase[0] else phrase.written)
            around = (
                text[max(phrase.start - 2, 0) : phrase.start],
                text[phrase.end : phrase.end + 2],
            )
            whole = not re.match(r"\d[/.:-]", around[0]) and not re.match(r"[/.:-]\d", around[1])
            if match and whole and _is_date(phrase, match, text):
                yield phrase.meaning(_from_figures(phrase, match, today, day_first))


def _is_date(phrase: Phrase, match: re.Match[str], text: str) -> bool:
    """Figures may also be a fraction, a score, a time or a phone number."""
    first, joint, second, last = match.groups("")
    if len(first) == 3 or (len(first) == 4 and not first.startswith(("19", "20"))):
        return False
    if len(first) == 4 or len(last) == 4:
        return len(first) + len(last) < 8
    if phrase.precedes(_MEASURE) or phrase.written in ("24/7", "50/50"):
        return False
    if joint in ".-":
        return phrase.follows("on|on the") and stands_free(phrase)
    if last or phrase.follows(rf"on|on the|until|till|due|{WEEKDAY}") or phrase.precedes(_TIME):
        return True
    cued = opens(phrase) or phrase.follows(r"for|by|from|to|me|before|after|starting|[ap]m|and")
    # Nobody means "3/14" as a fraction or a score.
    small, large = sorted((int(first), int(second)))
    cued = cued or (0 < small <= 12 and 10 < large <= 31 and not phrase.follows("whats|what is"))
    return cued and stands_free(phrase) and not mentions(_NO_DATES, text)


def _from_figures(phrase: Phrase, match: re.Match[str], today: date, order: bool | None) -> Moment:
    first, second, last = int(match[1]), int(match[3]), int(match[4] or 0)
    if len(match[1]) == 4:
        years, orders = [first], {False: (second, last)}
    else:
        years = [last + 2000 * (last < 100)] if match[4] else list(coming_years(today))
        orders = {True: (second, first), False: (first, second)}
    readings = {}
    for day_first, (month, day) in orders.items():
        days = existing((year, month, day) for year in years if 1900 <= year < 2200)
        if upcoming := [each for each in days if len(years) == 1 or each >= today]:
            readings[day_first] = upcoming[0]
    if not readings:
        return impossible(phrase)
    days = [readings[order]] if order in readings else sorted(set(readings.values()))
    return one_of(days, phrase, "date" if len(years) > 1 else "")
