"""Sums of money, distances, volumes, weights and temperatures, with Duckling's names for units."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ..grammar import Span, longest
from .numbers import find_money, find_numbers

_CODES = "AED AUD BGN BRL CAD CHF CNY CZK EGP EUR GBP HKD IDR ILS INR JPY KRW KWD MYR NOK NZD"
_MORE_CODES = "PKR PLN QAR RON RUB SAR SEK SGD THB UAH USD VND ZAR"
UNITS: Mapping[str, Mapping[str, str]] = {
    "amount-of-money": {
        **{code: code for code in f"{_CODES} {_MORE_CODES}".split()},
        "USD": r"usd|us ?\$",
        "$": r"\$|dollars?|bucks?",
        "EUR": r"€|euros?|eur",
        "£": r"£|pounds?|quid",
        "cent": r"cents?|pence|penn(?:y|ies)|¢",
        "INR": r"₹|rupees?|rs\.?|inr",
        "JPY": r"¥|yen|jpy",
        "CNY": r"yuan|renminbi|rmb|cny",
        "KRW": r"₩|krw",
        "RUB": r"₽|ro?ubles?|rub",
        "AED": r"dirhams?|aed",
        "MYR": r"ringgits?|myr",
        "ILS": r"₪|shekels?|ils",
        "TRY": r"₺|liras?",
        "UAH": r"₴|hryvnias?|uah",
        "riyal": r"riyals?",
        "rial": r"rials?",
        "dinar": r"dinars?",
    },
    "distance": {
        "kilometre": r"kms?|kilomet(?:er|re)s?",
        "centimetre": r"cm|centimet(?:er|re)s?",
        "millimetre": r"mm|millimet(?:er|re)s?",
        "metre": r"met(?:er|re)s?",
        "mile": r"mi|miles?",
        "yard": r"yds?|yards?",
        "foot": r"ft|foot|feet",
        "inch": r"inch(?:es)?",
    },
    "volume": {
        "millilitre": r"ml|millilit(?:er|re)s?",
        "hectolitre": r"hectolit(?:er|re)s?",
        "litre": r"l|lit(?:er|re)s?",
        "gallon": r"gal|gallons?",
    },
    "quantity": {
        "cup": r"cups?",
        "kilogram": r"kgs?|kilos?|kilograms?",
        "milligram": r"mg|milligrams?",
        "gram": r"g|grams?",
        "pound": r"lbs?|pounds?",
        "ounce": r"oz|ounces?",
    },
    "temperature": {
        "celsius": r"(?:degrees? |° ?)?(?:c|celsius|centigrade)",
        "fahrenheit": r"(?:degrees? |° ?)?(?:f|fahrenheit)",
        "degree": r"degrees?|°",
    },
}
_IN_GRAMS = {"kilogram": 1000, "milligram": 0.001}
_SIZES = {"lakh": 10**5, "crore": 10**7}
_AT_MOST = r"under|below|(?:less|lower|no more|not more) than|at most|up to"
_AT_LEAST = r"over|above|(?:more|greater|no less) than|at least"
_BOUND = re.compile(rf"\b(?:(?P<most>{_AT_MOST})|{_AT_LEAST}) $", re.IGNORECASE)
_LEAD = re.compile(r"\b(between|from) $", re.IGNORECASE)
_NEAR = 24
"""Characters in which a unit or a bound is looked for."""


@dataclass(frozen=True)
class Measure:
    unit: str
    value: float | None = None
    """None for a range, which has one bound or both."""
    least: float | None = None
    most: float | None = None
    product: str = ""


def find_measures(text: str, dimension: str) -> tuple[Span[Measure], ...]:
    numbers = find_numbers(text)
    ones = (Span(1.0, *each.span()) for each in re.finditer(r"(?i)\ban?(?= )", text))
    found = [each for number in (*numbers, *ones) for each in _measured(number, text, dimension)]
    if dimension == "amount-of-money":
        sums = find_money(text)
        found += [Span(Measure(it.value.unit, it.value.amount), it.start, it.end) for it in sums]
        found += [each for whole in found for each in _with_cents(whole, numbers, text)]
    plain = longest(found)
    return longest([*_ranges(plain, numbers, text), *_bounded(plain, text), *plain])


def _measured(number: Span[float], text: str, dimension: str) -> Iterator[Span[Measure]]:
    before, after = text[: number.start][-_NEAR:], text[number.end :][: 2 * _NEAR]
    value, end = number.value, number.end
    if size := re.match(rf"(?i) ({'|'.join(_SIZES)})s?\b", after):
        value, after, end = value * _SIZES[size[1].lower()], after[size.end() :], end + size.end()
    is_article = text[number.start : number.end].lower() in ("a", "an")
    for unit, words in UNITS[dimension].items():
        if said := re.match(rf"(?i)[ -]?(?:{words})(?![a-z])(?P<of> of (?P<what>\w+))?", after):
            measure = Measure(unit, value)
            stop = said.start("of") if said["of"] else said.end()
            if dimension == "quantity":
                measure, stop = _quantity(measure, said["what"] or ""), said.end()
            if not is_article or (stop > 4 and dimension != "temperature"):
                yield Span(measure, number.start, end + stop)
        is_money = dimension == "amount-of-money" and not is_article
        said = re.search(rf"(?i)(?<![a-z])(?:{words}) ?$", before) if is_money else None
        if said and len(said[0].strip()) <= 3:  # A sign or a code, which may come first.
            yield Span(Measure(unit, value), number.start - len(said[0]), end)


def _with_cents(
    whole: Span[Measure], numbers: tuple[Span[float], ...], text: str
) -> Iterator[Span[Measure]]:
    """As in "ten dollars fifty", unless the number counts something else."""
    measure = whole.value
    for cents in numbers:
        follows = text[whole.end : cents.start] == " " and text[whole.end - 1].isalpha()
        ends = follows and re.match(r"(?i)[.?!]?$| (?:to|for|from|please)\b", text[cents.end :])
        if ends and measure.value and measure.unit != "cent" and cents.value in range(1, 100):
            yield Span(
                replace(measure, value=measure.value + cents.value / 100), whole.start, cents.end
            )


def _quantity(measure: Measure, product: str) -> Measure:
    if measure.unit in _IN_GRAMS and measure.value:
        measure = Measure("gram", measure.value * _IN_GRAMS[measure.unit])
    return replace(measure, product=product)


def _bounded(measures: tuple[Span[Measure], ...], text: str) -> Iterator[Span[Measure]]:
    for span in measures:
        if bound := _BOUND.search(text[: span.start][-_NEAR:]):
            value, open_ = span.value.value, replace(span.value, value=None)
            measure = replace(open_, most=value) if bound["most"] else replace(open_, least=value)
            yield Span(measure, span.start - len(bound[0]), span.end)


def _ranges(
    measures: tuple[Span[Measure], ...], numbers: tuple[Span[float], ...], text: str
) -> Iterator[Span[Measure]]:
    lows = {each.end: each for each in numbers}
    lows |= {it.end: Span(it.value.value or 0, it.start, it.end) for it in measures}
    for span in measures:
        link = re.search(r"(?i)(?: (to|and) | ?[-\u2013] ?)$", text[: span.start][-_NEAR:])
        if link and (low := lows.get(span.start - len(link[0]))):
            lead = _LEAD.search(text[: low.start][-_NEAR:])
            if (lead or link[1] != "and") and low.value < (span.value.value or 0):
                measure = replace(span.value, value=None, least=low.value, most=span.value.value)
                yield Span(measure, low.start - (len(lead[0]) if lead else 0), span.end)
