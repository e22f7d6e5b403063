"""Times of day: "quarter to eight", "seven oh five", "7.30", "730", "from 2 to 3"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import time

from ..grammar import Phrase, Span, phrases
from ..moment import Moment
from .days import DAY_WORD
from .durations import UNIT

_HOUR = r"[01]?\d|2[0-4]"
_CLOCK = (
    rf"(?:(?:12 )?(noon|midday|midnight)"
    rf"|(?:(?:oh |0 )?({_HOUR})(?:[ .]([0-5]\d)(?: 00)?| (?:oh|o|0) (\d)|([0-5]\d))?)"
    r"( oclock| o clock)?(?: ([ap])m)?)"
)
_MINUTES = r"(?:(?:a )?(?P<quarter>quarter)|(?P<half>half)|(?P<count>[1-5]?\d)(?P<unit> min\w*)?)"
_OFF_THE_HOUR = rf"{_MINUTES} (?P<way>past|after|to|till|til|before|of) (?P<clock>{_CLOCK})"
_RANGE = (
    rf"(?P<opening>from |between )?(?P<first>{_CLOCK})"
    rf" (?:(?P<link>to|till|til|until|through|and) )?(?P<last>{_CLOCK})"
)

_COUNTED = (
    rf"{UNIT}|percent|dollars?|euros?|pounds?|people|persons?|guests?|times|degrees|months?|years?"
    r"|and a (?:half|quarter)|half|\d+|(?:\w+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard)"
)
_SURE_CUE = r"at|around|until|till|til|alarm|make (?:it|that)|(?:at|for) about|said|meant"
_WEAK_CUE = rf"for|by|before|after|about|no|actually|say|(?:it|that|alarm|time) to|{DAY_WORD}"
_NO_CUE = r"(?:table|room|tickets?|seats?|timer|volume|look|search|recipe) (?:for|at|by)"
_AFTER_TIME = rf"to|on|and|please|instead|then|sharp|called|named|for|with|so|{DAY_WORD}"
_PLAIN_SIGN = rf"(?:in the|at|this|every|on) (?:{DAY_WORD})|alarm|today|tomorrow|tonight"


def find_clock_times(text: str) -> Iterator[Span[Moment]]:
    """Every reading, the likelier first where two cover the same words."""
    for phrase in phrases(_RANGE, text):
        if _is_range(phrase):
            yield phrase.meaning(_range(_read(phrase["first"]), _read(phrase["last"])))
    for phrase in phrases(_OFF_THE_HOUR, text):
        if _is_off_the_hour(phrase):
            yield phrase.meaning(_shifted(_read(phrase["clock"]), _minutes(phrase)))
    for phrase in phrases(rf"half (?P<clock>{_CLOCK})", text):
        if not phrase.follows(r"and a|\d+") and _is_time(phrase):
            yield phrase.meaning(_shifted(_read(phrase["clock"]), 30))
    for phrase in phrases(_CLOCK, text):
        if _is_time(phrase):
            yield phrase.meaning(_read(phrase[0]))


def _read(words: str) -> Moment:
    match = re.fullmatch(_CLOCK, words)
    assert match, "The words were matched by this pattern."
    name, digits, spaced, after_oh, joined, _, half = match.groups("")
    if name == "midnight":
        return Moment(clock=time(0), half_known=True, part="night")
    if name:
        return Moment(clock=time(12), half_known=True)
    hour, minute = int(digits), int(spaced or after_oh or joined or 0)
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    known = bool(half) or hour > 12 or words.startswith(("0", "oh"))
    return Moment(clock=time(hour % 24, minute), half_known=known)


def _is_time(phrase: Phrase) -> bool:
    """Whether a number is a time here, judging by its form and the words around it."""
    if re.search(r"[ap]m|clock|noon|mid", phrase[0]):
        return True
    if phrase.precedes(_COUNTED) or phrase.follows(rf"[$€£]|\d+|{_NO_CUE}"):
        return False
    if ":" in phrase.written or phrase.follows(_SURE_CUE) or phrase.precedes(_PLAIN_SIGN):
        return True
    has_minutes = " " in phrase[0]
    cued = phrase.match.start() == 0 or phrase.follows(_WEAK_CUE) or has_minutes
    return cued and (phrase.is_last or phrase.precedes(_AFTER_TIME))


def _is_range(phrase: Phrase) -> bool:
    if phrase.precedes(_COUNTED) or (phrase["link"] == "and") != (phrase["opening"] == "between "):
        return False
    if not phrase["link"]:
        # Only a dash links them, and "7-30" is one time.
        dashed = re.search(r"[\dm.] ?[-\u2013] ?\d", phrase.written, re.IGNORECASE)
        marked = phrase["opening"] or re.search(r"[ap]m|:", phrase[0] + phrase.written)
        return bool(dashed and marked and not re.fullmatch(_CLOCK, phrase[0]))
    if phrase["opening"]:
        return not phrase.follows(r"(?:change|move|reschedule|push|switch)(?: \S+){0,4}")
    if phrase["first"] in ("5", "10", "20") and phrase["link"] != "until":
        # "Ten to eight" is 7:50, while "10 to 11" is an hour.
        hours = _range(_read(phrase["first"]), _read(phrase["last"])).length
        if phrase.follows("at|for") or (hours and hours.seconds > 3 * 3600):
            return False
    return bool(re.search(r"[ap]m|noon|:", phrase[0] + phrase.written)) or phrase.follows(
        f"at|{DAY_WORD}"
    )


def _is_off_the_hour(phrase: Phrase) -> bool:
    if phrase.precedes(_COUNTED) or (phrase["way"] == "of" and not phrase["quarter"]):
        return False
    if phrase["way"] == "past" or phrase["quarter"] or phrase["unit"]:
        return True
    return phrase["count"] in ("5", "10", "20", "25") and not phrase.follows("from")


def _minutes(phrase: Phrase) -> int:
    minutes = 15 if phrase["quarter"] else 30 if phrase["half"] else int(phrase["count"])
    return minutes if phrase["way"] in ("past", "after") else -minutes


def _shifted(moment: Moment, minutes: int) -> Moment:
    assert moment.clock is not None
    hour, minute = divmod(moment.clock.hour * 60 + moment.clock.minute + minutes, 60)
    return replace(moment, clock=time(hour % 24, minute))


def _range(first: Moment, last: Moment) -> Moment:
    """An end without am or pm takes the one that makes the range shortest."""
    assert first.clock is not None and last.clock is not None
    if first.half_known == last.half_known:
        return replace(first, end=last.clock)
    length = Moment(clock=first.clock, end=last.clock).length
    minutes = length.seconds // 60 if length else 0
    if first.half_known:
        return replace(first, end=_shifted(first, minutes).clock)
    return replace(_shifted(last, -minutes), end=last.clock)
