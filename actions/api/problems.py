"""What `calculate` is asked, once the words have been read."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeAlias

Expression: TypeAlias = str | tuple[Any, ...]
"""A number in digits, or an operation's name and its operands: ("add", "2", ("root", "9", "2"))."""


@dataclass(frozen=True)
class Problem:
    """As it stands, one that could not be read."""

    said: str


@dataclass(frozen=True)
class Sum(Problem):
    expression: Expression
    form: Literal["number", "percent", "each"] = "number"
    currency: str = ""
    """Its sign, if the sum is about money."""
    unit: "Unit | None" = None
    """What the answer counts. A rate such as "miles per gallon" has no name."""


@dataclass(frozen=True)
class Tip(Problem):
    bill: Expression
    percent: str
    people: int = 1
    currency: str = ""


@dataclass(frozen=True)
class Unit:
    name: str
    """As pint knows it."""
    one: str
    many: str


@dataclass(frozen=True)
class Conversion(Problem):
    amounts: tuple[tuple[Expression, Unit | None], ...]
    """Several are added up, as in "5 foot 9". Without a unit, it is that of the last result."""
    into: tuple[Unit, ...]


@dataclass(frozen=True)
class Interval(Problem):
    start: datetime
    end: datetime
    unit: str = ""
    """second, minute, hour, day, week, month or year; "age" if only the years are known."""
    name: str = ""
    """The user's own day that it ends on, such as a birthday."""


@dataclass(frozen=True)
class Reckoned(Problem):
    """A day or a time that is counted from another."""

    when: datetime
    has_time: bool = False


@dataclass(frozen=True)
class Spelling(Problem):
    word: str
    counted: str | None = None
    """The letter to count in it; empty for all of them."""


@dataclass(frozen=True)
class Result:
    """The last answer, which "that" stands for."""

    digits: str
    unit: Unit | None = None
