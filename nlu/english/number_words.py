"""Reads a number that is spelt out: "two hundred and five", "one point five", "twenty first"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass


def _counted(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + index * step for index, word in enumerate(words.split())}


_CARDINALS = {
    **_counted("zero one two three four five six seven eight nine ten eleven twelve", 0),
    **_counted("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
    **_counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    "fourty": 40,
}
_ORDINALS = {
    **_counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh", 1),
    **_counted("twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth", 12),
    "nineteenth": 19,
    "twentieth": 20,
    "thirtieth": 30,
}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_FIGURE = re.compile(r"[0-9]{1,3}(\.[0-9]{1,2})?")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"


@dataclass(frozen=True)
class NumberWords:
    digits: str
    length: int
    """How many words it takes."""
    ordinal: bool = False


def read_number_words(words: Sequence[str], at: int) -> NumberWords | None:
    """The longest number that starts at `words[at]`. "Seven thirty" is two numbers."""
    word = words[at]
    if (scale := _SCALES.get(_word(words, at + 1))) and _FIGURE.fullmatch(word):
        return NumberWords(str(round(float(word) * scale)), 2)
    if word not in _CARDINALS and word not in _SCALES and word not in _ORDINALS and word != "a":
        return None
    value, end = _whole(words, at)
    if (ordinal := _ordinal_ending(words, at, end, value)) is not None:
        return NumberWords(str(value + ordinal), end + 1 - at, ordinal=True)
    if end == at:
        return None
    decimals = ""
    if _word(words, end) == "point":
        while (digit := _digit(_word(words, end + 1 + len(decimals)))) is not None:
            decimals += str(digit)
    if decimals:
        figure, end = f"{value}.{decimals}", end + 1 + len(decimals)
        if scale := _SCALES.get(_word(words, end)):
            return NumberWords(str(round(float(figure) * scale)), end + 1 - at)
        return NumberWords(figure, end - at)
    return NumberWords(str(value), end - at)


def _whole(words: Sequence[str], at: int, below: int = 10**12) -> tuple[int, int]:
    """The value and the end of a whole number under `below`; the end is `at` if there is none."""
    value, end = _tens(words, at)
    if end == at and below > 10**9:
        end = at + (_word(words, at) == "a")
        if _word(words, end) not in _SCALES:
            return 0, at
        value = 1
    used = 1
    while value and used < (scale := _SCALES.get(_word(words, end), 0)) < below:
        start = end + 1 + (_word(words, end + 1) == "and")
        rest, rest_end = _whole(words, start, scale)
        # In "two hundred and three hundred", the three starts another number, and in
        # "eight hundred five five five" the fives are dictated digits.
        after = _word(words, rest_end)
        if not rest or _SCALES.get(after) == scale or (rest < 10 and _digit(after) is not None):
            rest, rest_end = 0, end + 1
        value, end, used = value * scale + rest, rest_end, scale
    return value, end


def _tens(words: Sequence[str], at: int) -> tuple[int, int]:
    value = _CARDINALS.get(_word(words, at))
    if value is None:
        return 0, at
    unit = _CARDINALS.get(_word(words, at + 1), 0)
    return (value + unit, at + 2) if value >= 20 and 0 < unit < 10 else (value, at + 1)


def _ordinal_ending(words: Sequence[str], start: int, end: int, value: int) -> int | None:
    """What an ordinal word at `end` adds to the number before it."""
    ending = _ORDINALS.get(_word(words, end))
    if ending is None or (end > start and not (value >= 20 and value % 10 == 0 and ending < 10)):
        return None
    if ending != 2:
        return ending
    # "A thirty second timer" is a length of time; "the twenty second" is a date.
    before, after = _word(words, start - 1) if start else "", _word(words, end + 1)
    if after in ("timer", "countdown") or value not in (0, 20):
        return None
    months = _MONTHS.split()
    dated = before == "the" or before[:3] in months or after == "of" or after[:3] in months
    return ending if dated else None


def _digit(word: str) -> int | None:
    value = 0 if word == "oh" else _CARDINALS.get(word)
    return value if value is not None and value < 10 else None


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""
