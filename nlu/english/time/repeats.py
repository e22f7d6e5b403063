"""Repeats: "every weekday", "Monday to Thursday", "except Fridays", "every other day"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...grammar import Phrase, Span, phrases
from ...moment import Doubt, Moment
from ..spotting import mentions
from .dates import MONTH
from .days import MOVING, PART, WEEKDAY, part_of_day, weekday_number
from .holidays import HOLIDAY

REPEAT_SIGN = re.compile(
    r"every|each|day|week|(?:dai|hour|night|month|year|quarter|annual)ly|annual|once|twice|times"
    r"|\b(?:mon|tues?|weds?|thu|thurs?|fri|sat)\b"
)
WEEKLY = re.compile(r"weekly|(?:every|each|once a) week", re.IGNORECASE)
"""An irregular repeat only until a weekday goes with it."""
EXCEPT = (
    r"(?:(?:but|and|just|though) )?(?:except(?:ing)?|apart from|other than|aside from|besides"
    r"|excluding|not including|not|never|skip(?:ping)?|without|minus|leave out|but)"
    r"(?: for)?(?: on)?(?: the)?"
)
_EXCEPT_AS_WRITTEN = re.compile(rf"\b(?:{EXCEPT.replace(' ', '[ ,]+')})[ ,]+$", re.IGNORECASE)

_GROUPS = {
    **dict.fromkeys(("weekday", "workday", "workingday", "businessday", "schoolday"), range(5)),
    "weeknight": range(5),
    "weekend": range(5, 7),
}
_LISTED = rf"(?:{WEEKDAY}|(?:week|work|working|business|school) ?day|weekend|weeknight)s?"
_THROUGH = "to |through |thru |till "
_REPEAT = (
    rf"(?P<every>every |each )?(?P<days>{_LISTED}(?: (?:and (?:on )?|{_THROUGH})?{_LISTED}){{0,6}})"
    rf"(?: (?:{PART})s)?"
)
_DAILY = (
    rf"(?:every|each) (?:single )?(?:day(?: of the week)?|{PART})|everyday|daily|nightly"
    r"|7 days a week|once a day|all days"
)
_PERIOD = r"(?:second|minute|min|hour|day|night|morning|week|weekend|fortnight|month|quarter|year)"
_NTH = r"(?:\d+(?:st|nd|rd|th)|second|last)"
_IRREGULAR_SIGN = re.compile(r"every|each|once|twice|times|alternate|ly\b|weekday|all days|month")
_IRREGULAR = (
    rf"(?:every|each) (?:other|alternate|{_NTH}|\d+(?:\.\d+)?|few|couple(?: of)?|half(?: an)?)"
    rf" (?:{_PERIOD}s?|{_LISTED})(?: (?:of|in) (?:the|each|every) month)?",
    r"(?:every|each) (?:minute|hour|week|fortnight|month|quarter|year)(?: and a half)?",
    rf"(?:once|twice|\d+ times) (?:an?|per|every|each) {_PERIOD}|twice daily",
    rf"(?:on )?alternate (?:days|weeks|{_LISTED})",
    rf"(?:the )?(?:{_NTH}(?: day| {_LISTED})?|end|start) (?:of|in) (?:each|every) month",
    rf"(?:the )?{_NTH} (?:{WEEKDAY})s? (?:of|in) the month",
    rf"every (?:\d+(?:st|nd|rd|th)(?: of the month)?|{MONTH}|{HOLIDAY})",
    rf"(?:{_DAILY}|(?:every )?weekdays?) (?:this|next) (?:week|month)",
    r"(?:bi ?)?(?:hourly|weekly|fortnightly|monthly|quarterly|yearly|annually)",
)


def find_repeats(text: str) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    if not mentions(REPEAT_SIGN, text):
        return
    for phrase in phrases(_DAILY, text):
        if not _is_a_name(phrase):
            yield phrase.meaning(Moment(weekdays=tuple(range(7)), part=part_of_day(phrase[0])))
    for phrase in phrases("during the week", text):
        yield phrase.meaning(Moment(weekdays=tuple(_GROUPS["weekday"])))
    for phrase in phrases(_REPEAT, text):
        if _repeats(phrase):
            days = tuple(sorted(_listed(phrase)))
            yield phrase.meaning(Moment(weekdays=days, part=part_of_day(phrase[0])))
    for phrase in phrases("|".join(_IRREGULAR), text) if mentions(_IRREGULAR_SIGN, text) else ():
        if not _is_a_name(phrase):
            yield phrase.meaning(Moment(irregular=phrase.written))


def exception_before(text: str, start: int, end: int) -> re.Match[str] | None:
    """Words such as "apart from", if this stretch of the text ends in them."""
    return _EXCEPT_AS_WRITTEN.search(text, max(start, end - 40), end)


def without(repeat: Moment, left_out: Moment, said: str) -> Moment:
    """The repeat less some weekdays. Single dates can't be left out of one."""
    days = left_out.weekdays
    if left_out.day and left_out.named == "weekday":
        days = (left_out.day.weekday(),)
    elif left_out.day and left_out.period and left_out.day.weekday() >= 5 and "the " in said:
        days = tuple(_GROUPS["weekend"])
    if not days:
        return replace(repeat, irregular=said)
    if kept := tuple(day for day in repeat.weekdays if day not in days):
        return replace(repeat, weekdays=kept)
    return replace(repeat, doubt=Doubt("impossible", said))


def _is_a_name(phrase: Phrase) -> bool:
    """As in "the monthly report" and "my daily mix"."""
    named = phrase.follows("the|my|our|your|his|her|their|play|discover|open")
    return named and " " not in phrase[0] and not phrase.precedes("alarms?|reminders?")


def _repeats(phrase: Phrase) -> bool:
    several = len(re.findall(_LISTED, phrase["days"])) > 1 or " and " in phrase["days"]
    moved = phrase.follows(rf"(?:{MOVING})(?: (?!to )\S+){{0,5}}")
    if re.fullmatch(r"\w+[^s] to \w+[^s]", phrase[0]) and moved:
        return False  # The old day and the new.
    plural = phrase[0].endswith(("days", "ends", "ings", "noons", "nights"))
    possessive = re.search("['\u2019]", phrase.written)
    is_a_kind = phrase[0] == "weekend" and phrase.follows("an?") and phrase.precedes("alarm")
    is_a_kind = is_a_kind or phrase[0] == "weekday"
    return bool(phrase["every"] or several or (plural and not possessive) or is_a_kind)


def _listed(phrase: Phrase) -> set[int]:
    words = phrase["days"]
    if re.fullmatch(r"(?:\w+ )?\w+ ?[-\u2013] ?\w+", phrase.written) and words.count(" ") == 1:
        words = words.replace(" ", " to ") if words.replace(" ", "")[:4] != "week" else words
    days: list[int] = []
    for through, name in re.findall(rf"({_THROUGH})?\b({_LISTED}|sat|sun|wed)\b", words):
        if group := _GROUPS.get(name.replace(" ", "").removesuffix("s")):
            days += group
        elif through and days:
            count = (weekday_number(name) - days[-1]) % 7 + 1
            days += [(days[-1] + ahead) % 7 for ahead in range(count)]
        else:
            days.append(weekday_number(name))
    return set(days)
