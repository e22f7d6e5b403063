"""The days that people name in place of a date."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import FR, MO, SU, TH, relativedelta

from ...grammar import Span, phrases
from ...moment import Moment
from ..spotting import mentions, opens, stands_free
from .dates import YEAR, coming_years, one_of, unreadable, year_said

_ON_THE_CALENDAR = {
    "new years eve": relativedelta(month=12, day=31),
    "new years(?: day)?": relativedelta(month=1, day=1),
    "(?:mlk|martin luther king(?: jr| junior)?) day": relativedelta(month=1, weekday=MO(3)),
    "groundhog day": relativedelta(month=2, day=2),
    "valentines(?: day)?": relativedelta(month=2, day=14),
    "presidents day": relativedelta(month=2, weekday=MO(3)),
    "(?:st|saint) (?:patricks|paddys|pattys) day": relativedelta(month=3, day=17),
    "april fools(?: day)?": relativedelta(month=4, day=1),
    "may day": relativedelta(month=5, day=1),
    "mothers day": relativedelta(month=5, weekday=SU(2)),
    "memorial day": relativedelta(month=5, day=31, weekday=MO(-1)),
    "juneteenth": relativedelta(month=6, day=19),
    "fathers day": relativedelta(month=6, weekday=SU(3)),
    "canada day": relativedelta(month=7, day=1),
    "australia day": relativedelta(month=1, day=26),
    "independence day": relativedelta(month=7, day=4),
    "labor day": relativedelta(month=9, weekday=MO(1)),
    "columbus day": relativedelta(month=10, weekday=MO(2)),
    "halloween": relativedelta(month=10, day=31),
    "bonfire night|guy fawkes night": relativedelta(month=11, day=5),
    "(?:veterans|remembrance) day": relativedelta(month=11, day=11),
    "thanksgiving(?: day)?": relativedelta(month=11, weekday=TH(4)),
    "black friday": relativedelta(month=11, day=23, weekday=FR(1)),
    "(?:christmas|xmas) eve": relativedelta(month=12, day=24),
    "(?:christmas|xmas)(?: day)?": relativedelta(month=12, day=25),
    "boxing day": relativedelta(month=12, day=26),
}
"""From the 1st of January. Where countries differ, these are the days of the United States."""
_FROM_EASTER = {
    "shrove tuesday|pancake day|mardi gras": -47,
    "ash wednesday": -46,
    "mothering sunday": -21,
    "palm sunday": -7,
    "good friday": -2,
    "easter monday": 1,
    "easter(?: sunday| day)?": 0,
}
HOLIDAY = "|".join((*_ON_THE_CALENDAR, *_FROM_EASTER))
_UNKNOWN_DAYS = (
    r"(?:my|his|her|our|their|(?:my )?[a-z]+s) (?:birthday|anniversary)|pay ?day"
    r"|(?:the )?(?:bank |public )holidays?|the holidays?|holidays|labour day"
    r"|diwali|eid|ramadan|c?hanukk?ah|passover"
    r"|yom kippur|rosh hashanah?|(?:chinese|lunar) new year"
)
"""Days that depend on the person, the country or the moon. They are asked about."""
HOLIDAY_SIGN = re.compile(rf"\b(?:{HOLIDAY}|{_UNKNOWN_DAYS})")


def find_holidays(text: str, today: date, day_first: bool | None) -> Iterator[Span[Moment]]:
    if not mentions(HOLIDAY_SIGN, text):
        return
    cue = r"on|for|by|until|till|before|after|from|is|whens|this|next|to|me|at"
    for phrase in phrases(rf"(?:this |next )?(?P<name>{HOLIDAY}){YEAR}", text):
        plainly = re.search(" (?:day|eve)$", phrase["name"]) and not phrase.follows("happy")
        cued = opens(phrase) or phrase.follows(cue) or phrase[0].startswith(("this", "next"))
        if (plainly or cued) and (stands_free(phrase) or phrase.precedes("falls?|on")):
            year = year_said(phrase, today)
            by_year = [_dates(phrase["name"], each, day_first) for each in coming_years(today)]
            days = [
                next(day for day in each if day >= today) for each in zip(*by_year, strict=True)
            ]
            days = _dates(phrase["name"], year, day_first) if year else days
            yield phrase.meaning(one_of(sorted(days), phrase))
    for phrase in phrases(_UNKNOWN_DAYS, text):
        if phrase.follows("on|until|before|after|except(?: for)?|not") and stands_free(phrase):
            yield phrase.meaning(unreadable(phrase))


def _dates(name: str, year: int, day_first: bool | None) -> list[date]:
    """The day, or each that it may be. The name fits `HOLIDAY`."""
    for words, days in _FROM_EASTER.items():
        if re.fullmatch(words, name):
            return [easter(year) + timedelta(days=days)]
    rule = next(rule for words, rule in _ON_THE_CALENDAR.items() if re.fullmatch(words, name))
    # Of those who write the day first, the British and Irish keep it in Lent.
    elsewhere = day_first and name == "mothers day"
    others = _dates("mothering sunday", year, day_first) if elsewhere else []
    return [date(year, 1, 1) + rule, *others]
