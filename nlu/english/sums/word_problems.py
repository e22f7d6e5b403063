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
    return _rate(words) or _cost(words, has_money) or _scaled(words)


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
        rf"((?:double|triple|twice|halve|(?:an? )?(?:{PART})(?: of)?|{FIGURE} times)) ({AMOUNT})"
        r"(?: of an?| an?)? ([a-z]+?)s?( of [a-z]+(?: [a-z]+)?)?",
        words,
    )
    tree = found and read_tree(f"{found[1]} lparen {found[2]} rparen")
    tree = tree or (found and read_tree(f"{found[1]} of lparen {found[2]} rparen"))
    if not (found and tree and (unit := unit_named(found[3]))):
        return None
    return tree, unit
