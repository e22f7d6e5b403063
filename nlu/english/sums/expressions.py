"""Reads numbers and the words between them, such as "two plus three squared", into a tree."""

import re
from typing import Any

from ..numbers import DENOMINATORS

Tree = str | tuple[Any, ...]
"""A number in digits, or an operation's name and its operands."""

LAST: Tree = ("last",)

_INFIX = {
    "plus": ("add", 1),
    "minus": ("subtract", 1),
    "times": ("multiply", 2),
    "over": ("divide", 2),
    "mod": ("remainder", 2),
    "of": ("multiply", 3),
    "power": ("power", 5),
    "fraction": ("divide", 6),
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6}
_SCALES |= {"billion": 10**9, "trillion": 10**12}
_POSTFIX: dict[str, tuple[str, ...]] = {
    "squared": ("power", "2"),
    "cubed": ("power", "3"),
    "doubled": ("multiply", "2"),
    "halved": ("divide", "2"),
    "factorial": ("factorial",),
    "percent": ("percent",),
    **{name: ("multiply", str(size)) for name, size in _SCALES.items()},
}
_PREFIX: dict[str, tuple[str, ...]] = {
    "minus": ("multiply", "-1"),
    "root": ("root", "2"),
    "cube root": ("root", "3"),
    "cubed root": ("root", "3"),
    "square": ("power", "2"),
    "cube": ("power", "3"),
    "double": ("multiply", "2"),
    "twice": ("multiply", "2"),
    "triple": ("multiply", "3"),
    "halve": ("divide", "2"),
    "factorial": ("factorial",),
    "absolute": ("absolute",),
    "log": ("log",),
}
_NAMED: dict[str, Tree] = {"that": LAST, "it": LAST, "pi": ("pi",), "a": "1"}
FIGURE = r"\d+(?:\.\d+)?"
PART = "|".join(DENOMINATORS)


def read_tree(words: str) -> Tree | None:
    parser = _Parser(words.removesuffix(" as a decimal"))
    try:
        tree = parser.expression()
    except ValueError:
        return None
    return None if parser.rest else tree


class _Parser:
    """Multiplication binds more tightly than addition, as it does on paper."""

    def __init__(self, words: str) -> None:
        self.rest = f"{words} ".lstrip()

    def expression(self, floor: int = 0) -> Tree:
        left = self._operand()
        while (word := self.rest.partition(" ")[0]) in _INFIX and _INFIX[word][1] > floor:
            name, binding = _INFIX[word]
            self._take(word)
            right = self.expression(binding - (name == "power"))
            is_share = binding == 1 and right[0] == "percent" and left[0] != "percent"
            # "80 plus 10 percent" is 88.
            left = ("multiply", left, (name, "1", right)) if is_share else (name, left, right)
        return left

    def _operand(self) -> Tree:
        self._take("the")
        names = "|".join(sorted(_PREFIX, key=len, reverse=True))
        if prefix := self._take(rf"(?:({names})|(\d+)(?:th|rd) root)(?: of)?"):
            name, *more = _PREFIX[prefix[1]] if prefix[1] else ("root", prefix[2])
            return (name, self.expression(4), *more)
        tree = self._atom()
        while postfix := self._take("|".join(_POSTFIX)):
            name, *more = _POSTFIX[postfix[0].strip()]
            tree = (name, tree, *more)
        return tree

    def _atom(self) -> Tree:
        if self._take("lparen"):
            tree = self.expression()
            if not self._take("rparen"):
                raise ValueError(self.rest)
            return tree
        if part := self._part():
            is_of = re.match(r"\d|that|it\b", self.rest)  # As in "half 90".
            return ("multiply", part, self.expression(3)) if is_of else part
        if number := self._take(FIGURE):
            whole = number[0].strip()
            if re.match(rf"and (?:(?:an?|\d) (?:{PART})|\d fraction \d+) ", self.rest):
                self._take("and")
                return ("add", whole, self._part() or self.expression(5))
            return whole
        if word := self._take("that|it|pi|a(?= dozen| trillion)"):
            return _NAMED[word[0].strip()]
        raise ValueError(self.rest)

    def _part(self) -> Tree | None:
        found = self._take(rf"(?:(?:an?|(\d+)) )?({PART})(?! root)")
        return ("divide", found[1] or "1", str(DENOMINATORS[found[2]])) if found else None

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(rf"(?:{pattern}) ", self.rest)
        self.rest = self.rest[found.end() :] if found else self.rest
        return found
