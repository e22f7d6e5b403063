"""Sums whose numbers count things: a rate, a price for several, a recipe that is doubled."""

import re

from .expressions import FIGURE, PART, Tree, read_tree
from .units import UnitName, unit_named

Worked = tuple[Tree, UnitName | None]
"""The sum, and what its answer counts."""

AMOUNT = rf"(?:(?:an?|\d) (?:{PART})\b|{FIGURE}(?: and (?:an?|\d) (?:{PART})\b)?|half\b)"
_DID = r"(?:(?:drove|did|went|ran|got|paid|spent|worked|bought|made|earned) )?"
_ASKS = (
    r"(?:(?:so|whats?|how|much|many|is|does|do|should|will|that|it|i|we|my|the|in|come|to|work|out"
    r"|miles|kilometers) )*"
)


def read_word_problem(words: str, has_money: bool) -> Worked | None:
    """`words` have been spelt out, and have lost their currency."""
    return _rate(words) or _cost(words, has_money) or _area(words) or _scaled(words)


def _area(words: str) -> Worked | None:
    """As in "three metres by two and a half"."""
    length = r"(?: (met(?:er|re)|centimet(?:er|re)|yard|inch|feet|foot)(?:s|es)?)?"
    side = rf"({AMOUNT}){length}"
    found = re.fullmatch(rf"(?:area (?:of|is) )?{side} by {side}(?: in square{length})?", words)
    named = (it.replace("tre", "ter") for it in found.group(2, 4, 5) if it) if found else ()
    units = set(map(unit_named, named))
    if not found or len(units) != 1 or not (unit := units.pop()):
        return None
    tree = ("multiply", read_tree(found[1]), read_tree(found[3]))
    return tree, UnitName("", f"square {unit.one}", f"square {unit.many}")


def _rate(words: str) -> Worked | None:
    """As in "90 miles in 2 hours, what's that per hour"."""
    words = re.sub(r"^how many [a-z]+ (per [a-z]+) is (.+)", r"\2 \1", words)
    found = re.fullmatch(
        rf"{_DID}(?P<x>{AMOUNT})(?: (?P<what>[a-z]+))? (?:on|in|for|over|with|using)"
        rf" (?P<y>{AMOUNT}) (?P<per>[a-z]+)(?: of [a-z]+)? {_ASKS}"
        r"(?:(?:per|an?) (?P<one>[a-z]+)|each|apiece|mpg|mph|mileage)(?: is (?:that|it))?",
        words,
    )
    if not found or not found["per"].startswith((found["one"] or "")[:-1]):
        return None
    tree = ("divide", read_tree(found["x"]), read_tree(found["y"]))
    unit = f"{found['what'] or ''} per {found['one'] or found['per'].removesuffix('s')}".strip()
    return tree, UnitName("", unit, unit)


def _cost(words: str, has_money: bool) -> Worked | None:
    """As in "four tickets at twelve fifty each, what do I owe"."""
    priced = (
        rf"(?:[a-z]+ ){{0,3}}(?:is|are|costs?) ({FIGURE}(?: \d\d)? (?:(?:per|an?) [a-z]+|each))"
    )
    words = re.sub(rf"^{priced} {_ASKS}(?:are |for )?({AMOUNT} [a-z]+)$", r"\2 at \1", words)
    rate_first = rf"(?:make|earn|charge|at)? ?({FIGURE}(?: \d\d)? (?:per|an?) [a-z]+) {_ASKS}"
    words = re.sub(rf"^{rate_first}(?:for|times) ({AMOUNT} [a-z]+)$", r"\2 at \1", words)
    found = re.fullmatch(
        rf"{_DID}(?P<x>{AMOUNT}) (?P<what>[a-z]+)(?: of [a-z]+)? (?:at|times) (?P<y>{FIGURE})"
        r"(?: (?P<cents>\d\d))?(?: (?:per|an?) (?P<one>[a-z]+)| each| apiece)?"
        rf"(?: {_ASKS}(?:owe|pay|earn|make|charge|cost|total)"
        r"(?: (?:the|my) [a-z]+| her| him| them)?| how much is that)?",
        words,
    )
    if not found or not found["what"].startswith((found["one"] or "")[:-1]):
        return None
    is_priced = has_money or re.search(
        r"\b(?:per|an?|each|apiece|owe|pay|earn|charge|cost)\b", words
    )
    price = f"{found['y']}.{found['cents']}" if found["cents"] else found["y"]
    tree = ("multiply", read_tree(found["x"]), price)
    return (tree, None) if is_priced else None


def _scaled(words: str) -> Worked | None:
    """As in "half of three quarters of a cup of sugar"."""
    words = re.sub(rf"^(.+) times ({FIGURE})$", r"\2 times \1", words)
    found = re.fullmatch(
        rf"((?:double|triple|twice|halve|(?:an? |\d )?(?:{PART})(?: of)?|{FIGURE} times))"
        rf" ({AMOUNT})(?: of an?| an?)? ([a-z]+?)s?( of [a-z]+(?: [a-z]+)?)?",
        words,
    )
    tree = found and read_tree(f"{found[1]} lparen {found[2]} rparen")
    tree = tree or (found and read_tree(f"{found[1]} of lparen {found[2]} rparen"))
    if not (found and tree and (unit := unit_named(found[3]))):
        return None
    return tree, unit
