"""The words for dice, for a range of numbers, and for how a call is made."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ..grammar import Span, phrases

Cue: TypeAlias = Span[tuple[str, Any]]

_WHOLE = r"(?:minus |negative )?\d{1,12}"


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
    speaker = r"(?:on|using|with|over) (?:the )?(?:loud ?)?speaker(?: ?phone)?"
    yield from (each.meaning(("speaker", True)) for each in phrases(speaker, text))
    yield from (each.meaning(("video", True)) for each in phrases("video|facetime", text))


def _signed(words: str) -> int:
    sign, _, digits = words.rpartition(" ")
    return -int(digits) if sign else int(digits)
