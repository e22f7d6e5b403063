"""The words for dice, a range of numbers, the manner of a call or a journey, and sounds."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from ..grammar import Span, phrases

Cue: TypeAlias = Span[tuple[str, Any]]

_MODES = {
    "walking": r"^walk|walking(?= directions| route|$| not)|on foot"
    r"|(?<=to |ll |ts | i )walk(?= to)",
    "bicycling": r"^(?:bike|cycle)|(?:biking|cycling|bike)(?= directions| route)|cycling$"
    r"|(?:by|on (?:my|a|the)) (?:bike|bicycle)",
    "transit": r"(?:by|taking the|on the) (?:bus|train|subway|tube|metro|tram)(?! st)"
    r"|(?:(?:by|on|using) )?public trans\w+|(?:transit|bus)(?= directions)",
}
_AVOIDED = {"t": r"toll(?: roads?|s)?", "h": r"(?:high|motor|free)ways?", "f": r"ferr(?:y|ies)"}
_STOPPING = (
    r"(?:with|[Aa]dd|make) a stop|via|by way of|swing(?= by)"
    r"|(?<!bus )(?<!tram )(?<!truck )(?<!rest )(?<!the )"
    r"(?:stop(?:ping)?|^Stop)(?= (?:off )?(?:at|by))"
)
_NO_STOP = (
    r"waze|(?:google |apple )?maps|bus|train|subway|tube|metro|tram|public|transit|bike|bicycle|car"
    r"|foot|once|(?:\w+ )?(?:route|way|roads)|(?:high|motor|free)way"
)
_STOP = re.compile(
    rf"(?:(?:,? (?:but|and)|,) |(?<!\bto) |^)(?:{_STOPPING})(?: off)?+(?: at| by| in| for)?+ "
    rf"(?>the |an? |)(?!(?i:{_NO_STOP})\b)(\S[^,]{{0,80}}?)"
    r"(?: (?:on|along) the way(?: there)?| first| please){0,3}(?=,| (?:and |but )?avoid|[.!?]?$)"
)
_WHOLE = r"(?:minus |negative )?\d{1,12}"
_SOUNDS = {
    "microphone": r"mic|mike|microphone|myself|(?:un ?)?mute me",
    "call": r"(?:the|this|that|my) (?:phone |incoming )?call",
    "media": r"music|media|videos?|songs?|podcasts?|playback|radio|movie|film|games?",
    "phone": r"(?:cell|smart|tele)?phones?|cell|mobile|device|ringer|ringtone|ringing|calls"
    r"|silent|everything|all|total|totally|completely|notifications?",
}


def dice_cues(text: str) -> Iterator[Cue]:
    for each in phrases(r"(?:(\d+) ?)?d ?(\d+)s?", text):
        yield each.meaning(("sides", int(each[2])))
        yield each.meaning(("count", int(each[1] or 1)))
    for each in phrases(r"(\d+) (?:sided|sides|faces)", text):
        yield each.meaning(("sides", int(each[1])))
    for each in phrases(r"(\d+|pair|couple|both)(?: of)?(?: \d+ sided| more)? (?:dice|die)", text):
        yield each.meaning(("count", int(each[1]) if each[1].isdecimal() else 2))


def range_cues(text: str) -> Iterator[Cue]:
    for each in phrases(
        rf"(?:between |from )?({_WHOLE}) (?:and |to |through )?(?:a )?({_WHOLE})", text
    ):
        low, high = sorted(map(_signed, (each[1], each[2])))
        yield from (each.meaning(("low", low)), each.meaning(("high", high)))
    for each in phrases(r"(up to|out of|under|below|less than) (?:a )?(\d{1,12})", text):
        yield each.meaning(("high", int(each[2]) - (each[1] not in ("up to", "out of"))))


def manner_cues(text: str) -> Iterator[Cue]:
    by = r"(?:on|onto|in|using|use|with|over|via|through|by) (?:the |my )?"
    speaker = rf"(?:{by})?(?:(?:loud ?)?speaker(?: ?phone)?|hands ?free)(?: mode)?"
    speaker = rf"(?<!no )(?<!without )(?<!without the )(?<!not on )(?<!not ){speaker}(?! off)"
    yield from (each.meaning(("speaker", True)) for each in phrases(speaker, text))
    yield from (each.meaning(("video", True)) for each in phrases("video|facetime", text))


def way_cues(text: str) -> Iterator[Cue]:
    for mode, pattern in _MODES.items():
        yield from (each.meaning(("mode", mode)) for each in phrases(pattern, text))
    roads = rf"(?:(?:the|any|all) )?(?:{'|'.join(_AVOIDED.values())})"
    shun = r"(?:avoid(?:ing)?|no|without|(?:stay|keep)(?:ing)? off|skip(?:ping)?)"
    for each in phrases(rf"(?:but |and )?{shun} {roads}(?: (?:and |or )?{roads})*", text):
        avoided = (letter for letter, road in _AVOIDED.items() if re.search(road, each[0]))
        yield each.meaning(("avoid", "".join(avoided)))
    if stop := _STOP.search(text):
        yield Span(("stop", stop[1]), stop.start(), stop.end())


def ending_cues(text: str) -> Iterator[Cue]:
    refusing = r"decline|reject|refuse|ignore|dismiss|deny|voice ?mail|incoming|waiting|caller"
    return (each.meaning(("declines", True)) for each in phrases(refusing, text))


def sound_cues(text: str) -> Iterator[Cue]:
    """The first one counts, so "the music on my phone" is only the music."""
    for source, words in _SOUNDS.items():
        yield from (each.meaning(("source", source)) for each in phrases(words, text))


def stream_cues(text: str) -> Iterator[Cue]:
    ringer = r"ringer|ring ?tone|(?:ring|ringing|notifications?)(?= volume)"
    for name, words in (("ringer", ringer), ("alarm", "alarms?")):
        yield from (each.meaning(("name", name)) for each in phrases(words, text))


def _signed(words: str) -> int:
    sign, _, digits = words.rpartition(" ")
    return -int(digits) if sign else int(digits)
