"""Lengths of time: "an hour and a half", "a minute and 45", "1h30"."""

import re
from datetime import timedelta

from ..grammar import NUMBER, Phrase, Span, longest, phrases

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 7 * 86_400}
UNIT = r"seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?|(?<=\d )[smh]"
_FRACTION = r"(?:a |1 )?(?:half|quarter)|3 quarters?"
_VAGUE = {"couple": 2, "few": 3}

_PART = (
    rf"(?:({NUMBER})(?: (?:and )?({_FRACTION}))?|({_FRACTION})(?: of)?(?: an?)?"
    rf"|(?:a )?(couple|few)(?: of)?|an?|another)(?: more| extra)? ({UNIT})"
    rf"(?: and ({_FRACTION})(?! (?:of )?(?:an? )?(?:{UNIT})\b))?"
)
# A bare number after a unit counts in the next smaller one, unless it counts something else.
_REST = r"(?: (?:and )?(?P<rest>[0-5]?\d)(?=$| (?:timer|please|for|from|to|called|on|and|long)\b))?"
_DURATION = rf"{_PART}(?: (?:and )?{_PART}){{0,3}}{_REST}"
_LONGEST = timedelta(days=100 * 365)


def find_durations(text: str) -> tuple[Span[timedelta], ...]:
    lengths = ((phrase, _seconds(phrase)) for phrase in phrases(_DURATION, text))
    return longest(
        phrase.meaning(timedelta(seconds=round(seconds, 3)))
        for phrase, seconds in lengths
        if seconds <= _LONGEST.total_seconds() and not _is_something_else(phrase)
    )


def _seconds(phrase: Phrase) -> float:
    total, unit = 0.0, 0
    for part in re.finditer(rf"(?<!\S){_PART}(?!\S)", phrase[0]):
        number, fraction, lone_fraction, vague, name, extra = part.groups("")
        count = float(number) if number else _fraction(lone_fraction) or _VAGUE.get(vague, 1)
        unit = _SECONDS[name[0]]
        total += (count + _fraction(fraction) + _fraction(extra)) * unit
    smaller = max((each for each in _SECONDS.values() if each < unit), default=0)
    return total + int(phrase["rest"] or 0) * smaller


def _fraction(words: str) -> float:
    if "half" in words:
        return 0.5
    return 0.75 if words.startswith("3") else 0.25 if words else 0.0


def _is_something_else(phrase: Phrase) -> bool:
    """As in "a second timer", "ten minutes past six" and "twice a day"."""
    return (
        (phrase[0] in ("a second", "another second") and not phrase.is_last)
        or (phrase.precedes(r"(?:past|to) (?:\d\d?|noon|midnight)") and "minute" in phrase[0])
        or phrase.follows("once|twice|times")
    )
