"""Numbers, sums of money and dictated digits."""

import re
from dataclasses import dataclass

from ..grammar import NUMBER, Phrase, Span, longest, phrases

_SIZES = {"dozen": 12, "k": 10**3, "grand": 10**3}
_AMOUNT = (
    rf"(?P<number>{NUMBER})(?P<half> (?:and a )?half)?(?: (?P<size>{'|'.join(_SIZES)}))?"
    r"|(?P<dozen>(?:half )?a dozen)"
)
_CURRENCIES = {
    **dict.fromkeys(("$", "dollar", "dollars", "buck", "bucks", "usd"), "$"),
    **dict.fromkeys(("€", "euro", "euros", "eur"), "EUR"),
    **dict.fromkeys(("£", "pound", "pounds", "quid", "gbp"), "£"),
    **dict.fromkeys(("cent", "cents"), "cent"),
}
DENOMINATORS = {
    name: denominator
    for denominator, names in {
        2: "half halves",
        3: "3rd thirds",
        4: "quarter quarters 4th fourths",
        5: "5th fifths",
        6: "6th sixths",
        7: "7th sevenths",
        8: "8th eighths",
        9: "9th ninths",
        10: "10th tenths",
    }.items()
    for name in names.split()
}
FRACTION = rf"(?:(?:an?|[1-9]) (?:{'|'.join(DENOMINATORS)})|half|quarter)"
"""As in "half", "a third" and "three quarters". It has no groups."""
_REPEATS = {"double": 2, "triple": 3}
_MIN_DIGITS, _MAX_DIGITS = 3, 15


@dataclass(frozen=True)
class Money:
    amount: float
    unit: str


def find_numbers(text: str) -> tuple[Span[float], ...]:
    """Whole values are ints."""
    return longest(_signed(phrase, text) for phrase in phrases(_AMOUNT, text))


def fraction(words: str) -> float:
    """The value of words that fit `FRACTION`, and 0 for none."""
    if not words:
        return 0.0
    count, _, name = words.rpartition(" ")
    return (int(count) if count.isdigit() else 1) / DENOMINATORS[name]


def find_ordinals(text: str) -> tuple[Span[int], ...]:
    return tuple(each.meaning(int(each[1])) for each in phrases(r"(\d+)(?:st|nd|rd|th)", text))


def find_money(text: str) -> tuple[Span[Money], ...]:
    units = "|".join(map(re.escape, _CURRENCIES))
    cents = r"(?: (?:and )?(?P<cents>\d\d?) cents?)?"
    patterns = (
        rf"(?P<unit>[$€£]) (?:{_AMOUNT}){cents}",
        rf"(?:{_AMOUNT}) (?P<unit>{units}){cents}",
    )
    return longest(
        each.meaning(Money(_sum(each), _CURRENCIES[each["unit"]]))
        for pattern in patterns
        for each in phrases(pattern, text)
    )


def find_digits(text: str) -> tuple[Span[str], ...]:
    """Runs of digits as they are dictated: "plus one, two oh two, triple five..."."""
    digit = r"(?:(?:double|triple) )?(?:\d[\d.]*|oh|o)"
    run = rf"(?:plus )?{digit}(?: {digit}){{0,{_MAX_DIGITS}}}"
    runs = longest(each.meaning(_dialled(each[0])) for each in phrases(run, text))
    return tuple(run for run in runs if _MIN_DIGITS <= len(run.value.lstrip("+")) <= _MAX_DIGITS)


def spoken_digits(text: str) -> str | None:
    """The phone number in the text, if it has one."""
    return max((run.value for run in find_digits(text)), key=len, default=None)


def _dialled(words: str) -> str:
    digits, times = "", 1
    for word in words.split():
        if word not in _REPEATS:
            said = {"plus": "+", "oh": "0", "o": "0"}.get(word, word.replace(".", ""))
            digits += said[0] * times + said[1:]
        times = _REPEATS.get(word, 1)
    return digits


def _signed(phrase: Phrase, text: str) -> Span[float]:
    sign = re.search(r"(?:^|\s)(-|minus |negative )$", text[: phrase.start][-10:], re.IGNORECASE)
    if sign:
        return Span(-_amount(phrase), phrase.start - len(sign[1]), phrase.end)
    return phrase.meaning(_amount(phrase))


def _sum(phrase: Phrase) -> float:
    return _amount(phrase) + int(phrase["cents"]) / 100 if phrase["cents"] else _amount(phrase)


def _amount(phrase: Phrase) -> float:
    if phrase["dozen"]:
        return 6 if phrase["dozen"].startswith("half") else 12
    value = (float(phrase["number"]) + 0.5 * bool(phrase["half"])) * _SIZES.get(phrase["size"], 1)
    return int(value) if value.is_integer() else value
