"""The half of the day that an activity suggests: dinner at 7 is in the evening."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time
from functools import lru_cache

from ...moment import Moment
from ..spotting import mentions

_EVENING = dict.fromkeys(range(5, 12), "evening")
_MORNING = dict.fromkeys(range(4, 12), "morning")
_AFTERNOON = dict.fromkeys((12, 0, *range(1, 7)), "afternoon")
_WORKING_HOURS = _AFTERNOON | dict.fromkeys(range(8, 12), "morning")

_AN_EVENT = r"^event(?: \S+)* "
"""An alarm or a reminder "for the club" may well ring that morning."""

_PARTS: Mapping[str, Mapping[int, str]] = {
    r"(?<!the )(?<!this )morning": _MORNING,
    r"(?<!the )(?<!this )afternoon": _AFTERNOON,
    r"(?<!the )(?<!this )evening": _EVENING,
    r"wake|waking|get (?:me )?up|breakfast|brunch|school run|drop off|sunrise": _MORNING,
    r"dinner|supper|drinks?(?! (?:some |more |my )?water)|cocktails|happy hour|pub|party|bbq"
    r"|barbecue|(?:hav(?:e|ing)|invite|inviting)(?: \S+){1,4} (?:over|round)|coming (?:over|round)"
    r"|movies?|film|cinema|theat(?:er|re)|concert|gig|karaoke|\w+ night|night out|bed|bedtime"
    r"|sleepover|fireworks": _EVENING,
    rf"{_AN_EVENT}(?:club|choir|rehearsal|quiz|trivia|poker|bowling|(?<!due )date|show|recital|pta"
    r"|scouts|table|reservation)|way home|after work": dict.fromkeys(range(5, 9), "evening"),
    r"tea|nap|pick ?up from school|school pick ?up": dict.fromkeys(range(1, 8), "afternoon"),
    r"lunch|meeting|stand ?up|interview|appointment|dentist|doctors?|check ?up|vet|haircut|bank"
    r"|post office|school|lecture|coffee|conference|presentation|exam": _WORKING_HOURS,
}
"""Activities, and the part of the day for each hour that they settle. The first that fits wins."""
_ACTIVITIES = [(re.compile(rf"\b(?:{words})\b"), parts) for words, parts in _PARTS.items()]
_PREPARING = re.compile(r"\b(?:pack|prep|prepare|study|revise|iron|make (?!an? |it ))")
"""Tomorrow's lunch may well be packed tonight."""
_ERRAND = re.compile(r"^(?:reminder|event|remind me)\b")
_DAYTIME, _NOT_AT_NIGHT = range(6, 22), dict.fromkeys(range(1, 6), "afternoon")
"""Said at five in the afternoon, "at three" is tomorrow's, and not the coming night's."""
_NOT_BEFORE_DAWN = dict.fromkeys(range(3, 6), "afternoon")
"""Late in the evening, "at one" may well be that night's."""
_BLOCKS = {"morning": (9, 12), "afternoon": (13, 17), "evening": (18, 22)}
_ALARM = re.compile(r"\balarms?\b")


def suited(moment: Moment, activity: str, now: datetime) -> Moment:
    """When is dinner? "At 8" is in the evening, as it would be had both been said together."""
    if moment.clock is None or moment.half_known or moment.part:
        return moment
    tables = list(_tables(activity))
    if mentions(_ALARM, activity) and (moment.weekdays or moment.day not in (None, now.date())):
        # On school days, an alarm is for getting up.
        tables = sorted(
            [*tables, _MORNING], key=lambda it: bool(moment.weekdays) and it is _WORKING_HOURS
        )
    if moment.zone:
        tables.append(_WORKING_HOURS)
    if mentions(_ERRAND, activity) and now.hour >= _DAYTIME.start:
        tables.append(_NOT_AT_NIGHT if now.hour in _DAYTIME else _NOT_BEFORE_DAWN)
    part = next((parts[moment.clock.hour] for parts in tables if moment.clock.hour in parts), None)
    settled = replace(moment, part=part)
    # "Today's meeting at 9", said at noon, can only be in the evening.
    return settled if moment.day != now.date() or settled.resolve(now) > now else moment


def whole_part(moment: Moment) -> Moment:
    """The hours that are blocked out with "Friday afternoon"."""
    hours = _BLOCKS.get(moment.part or "") if moment.clock is None else None
    return (
        replace(moment, clock=time(hours[0]), end=time(hours[1]), half_known=True)
        if hours
        else moment
    )


@lru_cache(maxsize=16)
def _tables(activity: str) -> tuple[Mapping[int, str], ...]:
    tables = (parts for words, parts in _ACTIVITIES if mentions(words, activity))
    ahead_of_it = mentions(_PREPARING, activity)
    return tuple(each for each in tables if not (ahead_of_it and each is _WORKING_HOURS))
