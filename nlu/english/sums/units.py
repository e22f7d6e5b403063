"""Reads "five miles in kilometres" and "how many cups in a quart"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ...grammar import compiled
from .expressions import LAST, Tree, read_tree


@dataclass(frozen=True)
class UnitName:
    key: str
    """As pint knows it."""
    one: str
    many: str


def _table(rows: str) -> dict[str, UnitName]:
    """A row is "key: singular[/plural], other spellings". Each may take an s."""
    names: dict[str, UnitName] = {}
    for row in re.split(r"\s*[;\n]\s*", rows.strip()):
        key, _, spellings = row.rpartition(": ")
        first, *others = spellings.split(", ")
        one, _, many = first.partition("/")
        unit = UnitName(key or one.replace(" ", "_"), one, many or f"{one}s")
        said = (one, unit.many, *others, *(f"{each}s" for each in others))
        names |= {each.lower(): unit for each in said}
    return names


def _any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_LENGTHS = """
    nanometer, nm; micrometer, micron; millimeter, mm; centimeter, cm; decimeter; meter, m
    kilometer, km, k; inch/inches; foot/feet, ft; yard, yd; mile, mi; nautical mile; furlong
    fathom; light year, lightyear
"""
_UNITS = _table(
    _LENGTHS
    + """
    microgram, mcg; milligram, mg; gram, g, gramme; kilogram, kg, kilo; metric ton, tonne
    ounce; pound, lb; stone/stone, stones; ton: US ton, ton; carat
    microliter; milliliter, ml, mil, cc; centiliter, cl; deciliter, dl; liter, l; teaspoon, tsp
    tablespoon, tbsp; cup; fluid_ounce: fluid ounce, fl ounce; pint: US pint, pint
    quart: US quart, quart; gallon: US gallon, gallon, gal; imperial pint; imperial quart
    imperial gallon; imperial fluid ounce; international_acre: acre; hectare
    degC: degree Celsius/degrees Celsius, celsius, centigrade, c, degrees c, degrees centigrade
    degF: degree Fahrenheit/degrees Fahrenheit, fahrenheit, f, degrees f
    kelvin/kelvin, degrees kelvin; degree; radian
    millisecond; second, sec; minute, min; hour, hr; day; week; fortnight; month
    common_year: year; decade; century/centuries
    mph: mile per hour/miles per hour, mph; knot
    kph: kilometer per hour/kilometers per hour, kph, kmh, km h, km per hour
    meter/second: meter per second/meters per second
    foot/second: foot per second/feet per second
    bit; byte; kilobyte, kb; megabyte, mb, meg; gigabyte, gb, gig; terabyte, tb; megabit; gigabit
    joule; kilojoule, kj; kilocalorie: calorie, kcal, kilocalorie; kilowatt hour, kwh
    watt; kilowatt, kw; horsepower/horsepower, hp
    pascal; kilopascal, kpa; bar/bar, bars; millibar; atmosphere; psi: PSI/PSI
    """
)
_POWERS = {"square": 2, "cubic": 3}
_UNIT = rf"(?:{'|'.join(_POWERS)}) (?:{_any_of(_table(_LENGTHS))})|{_any_of(_UNITS)}"
_UNIT_WORDS = frozenset(each.rpartition(" ")[2] for each in _UNITS)
_UNITS |= {
    f"{word} {said}": UnitName(f"{it.key}**{power}", f"{word} {it.one}", f"{word} {it.many}")
    for said, it in _table(_LENGTHS).items()
    for word, power in _POWERS.items()
}
_SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "hour": "minute"}
_LIQUID = re.compile(r"liter|spoon|cup|pint|quart|gallon")
_SPELLINGS = {
    r"(met|lit)re": r"\1er",
    r"\b(?:uk|british) (?=pint|quart|gallon|fluid)": "imperial ",
    r"\bsq\b": "square",
    r"(?<![\d.] )(?<![\d.])([1-9]) ([1-9]\d)(?= (?:degrees|fahrenheit|celsius|gram))": r"\1\2",
    r"(?<=s) an hour\b": " per hour",
    r"\b(?:the )?(?:convert|conversion|change|turn|equivalent)(?: of| between| from)? ": "",
    r"^how (?:(?:do|can|would) (?:i|you) |to |(?!much|many)[a-z]+ is )": "",
}
_INTO = rf"(?P<into>(?:{_UNIT})(?: (?:and )?(?:{_UNIT}))?)"
_A_UNIT = rf"(?<!\S)({_UNIT})(?!\S)"
_LINK = r"(?:(?:are|is|there|in|to|into|make|makes|up|equals?|go|per|would|be|does|do|fit) )+"
_QUESTIONS = (
    rf"(?:how many|(?:amount|number) of) {_INTO} {_LINK}(?P<amount>.+?)(?: have| weigh| hold)?",
    rf"(?P<amount>.+?) (?:(?:{_LINK}|thats )?how many|(?:whats|what is|how much is) that in"
    rf"|is (?:what|how much) in|in|to|into|as|and) {_INTO}(?: is that)?",
    rf"{_INTO} (?:in|per) (?P<amount>(?:an?|[\d.]+) .+)",
)


@dataclass(frozen=True)
class UnitQuestion:
    amounts: tuple[tuple[Tree, UnitName | None], ...]
    into: tuple[UnitName, ...]


def unit_named(word: str) -> UnitName | None:
    return _UNITS.get(word) or _UNITS.get(f"{word}s")


def read_conversion(words: str) -> UnitQuestion | None:
    """`words` have been spelt out."""
    for pattern, usual in _SPELLINGS.items():
        words = re.sub(pattern, usual, words)
    if _UNIT_WORDS.isdisjoint(words.split()):
        return None  # The patterns take a tenth of a second to compile.
    for found in filter(None, (compiled(each).fullmatch(words) for each in _QUESTIONS)):
        into = [_UNITS[each] for each in compiled(_A_UNIT).findall(found["into"])]
        if found["amount"] in ("that", "it"):
            return UnitQuestion(((LAST, None),), tuple(into))
        if amounts := _amounts(found["amount"], into[0]):
            return UnitQuestion(
                tuple((size, _beside(unit, into[0])) for size, unit in amounts),
                tuple(_beside(unit, amounts[0][1]) for unit in into),
            )
    return None


def _amounts(words: str, into: UnitName) -> list[tuple[Tree, UnitName]]:
    """Empty unless all the words are amounts."""
    if into.key.startswith("deg") and read_tree(words):
        words += " degrees"
    *pairs, rest = compiled(_A_UNIT).split(words)
    amounts: list[tuple[Tree | None, UnitName]] = []
    for count, unit in zip(pairs[::2], pairs[1::2], strict=True):
        count = re.sub(r"^and |(?:^| )(?:of )?an?$|^a (?=\d+$)", "", count.strip())
        amounts.append((read_tree(count or "1"), _UNITS[unit]))
    if amounts and rest.strip() == "and a half":
        amounts[-1] = (("add", amounts[-1][0], "0.5"), amounts[-1][1])
    elif amounts and rest.strip().isdecimal() and amounts[-1][1].key in _SMALLER:
        amounts.append((rest.strip(), _UNITS[_SMALLER[amounts[-1][1].key]]))
    elif rest.strip() and not re.fullmatch(r" of [a-z]+", rest):
        return []
    read = [(size, unit) for size, unit in amounts if size]
    return read if len(read) == len(amounts) else []


def _beside(unit: UnitName, other: UnitName) -> UnitName:
    """Beside cups an ounce is a fluid one, and beside Celsius a degree is Fahrenheit's."""
    if unit.key == "ounce" and _LIQUID.search(other.key):
        return _UNITS["fluid ounce"]
    if unit.key == "degree" and other.key != "radian":
        return _UNITS["fahrenheit" if other.key == "degC" else "celsius"]
    return unit
