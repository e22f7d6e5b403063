"""Levels of volume or brightness: "to 40", "by ten percent", "7 out of 10", "halfway"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..grammar import NUMBER, Phrase, Span, longest, phrases
from .numbers import FRACTION, fraction
from .spotting import fluent, mentions, opens
from .time.durations import UNIT, VAGUE

LEVEL_WORD = r"volume|brightness|sound|ringer|screen|display|level|speaker|backlight"
_NOTCH = 15
_AS_CAN_BE = r"as (?:possible|you can|it (?:goes|gets|(?:can|will) go))"
_EXTREMES = {
    r"full(?: blast| power)?|max(?:imum|ed)?|highest|loudest|brightest|all the way up"
    rf"|up all the way|right up|as (?:loud|bright|high) {_AS_CAN_BE}": 100,
    r"min(?:imum)?|lowest|quietest|dimmest|darkest|all the way down|down all the way"
    rf"|right down|as (?:quiet|dim|dark|low) {_AS_CAN_BE}": 0,
    r"half ?way|medium|middle|mid": 50,
}
_AMOUNT_WORD = re.compile(
    r"\d|half|quarter|full|max|\bmin|est\b|the way|right|\bas |medium|mid"
    r"|notch|step|click|bar|level|tick"
)
_ABOUT_LEVELS = re.compile(
    rf"\b(?:{LEVEL_WORD}|loud|quiet|bright|dim|dark|soft|music|turn(?! (?:\S+ )?o(?:n|ff))"
    r"|crank|max it|raise|lower"
    r"|increase|decrease|reduce|(?:set|put|make|bring|bump|change|take|drop) (?:it|that))"
)
_PERCENT = r"(?: (?P<percent>percent|per cent))?"
_ROUGHLY = r"(?: (?:about|around|like|roughly|maybe|just|another|the|its|level))*"
_TARGET = rf"(?:to|on|(?:^|(?:{LEVEL_WORD}|it|that|music|be) )at){_ROUGHLY}"
_STEP = rf"(?:by|up|down|plus|another|louder|quieter|brighter|dimmer){_ROUGHLY}"
_CUE = rf"{_TARGET}|{_STEP}|(?:{LEVEL_WORD}|it|that|music|no|actually|mean|be){_ROUGHLY}"
_STEPPING = (
    r"(?:raise|lower|increase|decrease|reduce|boost|drop|dim|brighten|add|up|down)(?: \S+){0,3}"
)
_COMPARED = r"louder|quieter|softer|brighter|dimmer|darker|higher|lower|more|less|up|down"
_OTHER_AMOUNT = rf"{UNIT}|[ap]m|oclock|past|months?|years?|times|\d+|(?:of )?an? (?:{UNIT})"


@dataclass(frozen=True)
class Level:
    percent: float
    relative: bool = False
    """It is a step, as in "by 10 percent" and "up 20". The request says in which direction."""


def find_levels(text: str) -> tuple[Span[Level], ...]:
    if not mentions(_AMOUNT_WORD, text) or is_a_share_of_now(text):
        return ()
    text = fluent(text)
    on_topic = mentions(_ABOUT_LEVELS, text)
    return longest(
        phrase.meaning(level)
        for phrase, level in (*_figures(text), *_named(text))
        if "percent" in phrase[0] or _is_level(phrase, on_topic)
    )


def is_a_share_of_now(text: str) -> bool:
    """True of "half of what it is", which is no level."""
    now = r"(?:of )?(?:what|its current|the current)|of that|as (?:loud|bright|much)"
    return any(phrases(rf"(?:half|quarter|3rd|twice|double) (?:{now})|halve|double the", text))


def _figures(text: str) -> Iterator[tuple[Phrase, Level]]:
    for phrase in phrases(
        rf"from {NUMBER}(?: percent)?(?: up| down)? to ({NUMBER}){_PERCENT}", text
    ):
        yield phrase, Level(_whole(float(phrase[1])))
    for phrase in phrases(rf"({NUMBER})( out of| of| over)? ({NUMBER})", text):
        if (phrase[2] or "/" in phrase.written) and 0 < float(phrase[3]) >= float(phrase[1]):
            yield phrase, _level(phrase, 100 * float(phrase[1]) / float(phrase[3]))
    steps = r"(?:notch(?:es)?|steps?|clicks?|bars?|levels?|ticks?)"
    for phrase in phrases(rf"(?:(\d\d?)|(?:a )?(couple|few)(?: of)?|a|another) {steps}", text):
        count = int(phrase[1]) if phrase[1] else VAGUE.get(phrase[2], 1)
        yield phrase, Level(count * _NOTCH, relative=not phrase.follows(_TARGET))
    for phrase in phrases(rf"(?P<minus>minus |negative )?(?P<number>{NUMBER}){_PERCENT}", text):
        dashed = text[max(phrase.start - 2, 0) : phrase.start].lstrip(" ") == "-"
        sign = -1 if phrase["minus"] or dashed else 1
        phrase = replace(phrase, start=phrase.start - dashed)
        yield phrase, _level(phrase, sign * float(phrase["number"]))


def _named(text: str) -> Iterator[tuple[Phrase, Level]]:
    for words, percent in _EXTREMES.items():
        for phrase in phrases(words, text):
            yield phrase, Level(percent)
    for phrase in phrases(rf"({FRACTION})(?: of the way)?", text):
        yield phrase, _level(phrase, round(100 * fraction(phrase[1])))


def _level(phrase: Phrase, percent: float) -> Level:
    stepped = phrase.follows(_STEP) or phrase.follows(_STEPPING) or phrase.precedes(_COMPARED)
    return Level(_whole(percent), relative=stepped and not phrase.follows(_TARGET))


def _whole(percent: float) -> float:
    return int(percent) if percent == int(percent) else round(percent, 1)


def _is_level(phrase: Phrase, on_topic: bool) -> bool:
    """Without "percent", it takes a sentence about levels, or one that says nothing else."""
    if phrase.precedes(_OTHER_AMOUNT) or phrase.follows(r"\d+") or ":" in phrase.written:
        return False
    before = phrase.match.string[: phrase.match.start()] if phrase.match.start() < 40 else "."
    leads = opens(phrase) or re.fullmatch(
        rf"(?:no |actually |go )?(?:up |down )?(?:{_CUE}) ", before
    )
    if leads and (phrase.is_last or phrase.precedes(f"please|thanks|then|instead|{_COMPARED}")):
        return phrase[0] != "1" or not phrase.precedes("more")
    cued = phrase.follows(_CUE) or phrase.precedes(f"{LEVEL_WORD}|it out|out|{_COMPARED}")
    says_how = phrase[0].startswith(("all ", "up ", "down ", "as ", "from "))
    return on_topic and (cued or says_how) and not (phrase[0] == "1" and phrase.precedes("more"))
