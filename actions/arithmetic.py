"""Works out an expression in decimals of a fixed size, so that no sum can take long."""

import decimal
import math
import operator
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal

from .api.problems import Expression
from .device import DeviceError

LARGEST_POWER = 100
"""Of ten. Anything larger is refused."""
_WORKING = decimal.Context(
    prec=60,
    Emax=LARGEST_POWER,
    Emin=-LARGEST_POWER,
    traps=[decimal.Overflow, decimal.Underflow, decimal.DivisionByZero, decimal.InvalidOperation],
)
_TRUSTED = decimal.Context(prec=40)
"""Fewer digits than are worked with, so that a third times three is one."""
_WRITTEN_OUT = range(-6, 21)
_PLACES = 4


def _root(number: Decimal, degree: Decimal) -> Decimal:
    is_odd = degree % 2 == 1
    return -(abs(number) ** (1 / degree)) if number < 0 and is_odd else number ** (1 / degree)


def _factorial(number: Decimal) -> Decimal:
    if number < 0 or number != number.to_integral_value():
        raise decimal.InvalidOperation
    if number > LARGEST_POWER:
        raise decimal.Overflow
    return Decimal(math.factorial(int(number)))


def _divide(number: Decimal, by: Decimal) -> Decimal:
    if not by:
        raise ZeroDivisionError
    return number / by


_OPERATIONS: dict[str, Callable[..., Decimal]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": _divide,
    "remainder": lambda number, by: number - by * math.floor(_divide(number, by)),
    "power": operator.pow,
    "root": _root,
    "factorial": _factorial,
    "absolute": abs,
    "log": Decimal.log10,
    "sum": lambda *terms: sum(terms, Decimal()),
    "percent": lambda number: number / 100,
    "round": lambda number, places: number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP),
    "pi": lambda: Decimal("3.14159265358979323846264338327950288419716939937510"),
}


def evaluate(expression: Expression, last: str | None = None) -> Decimal:
    """`last` is the result that "that" stands for."""

    def value(part: Expression) -> Decimal:
        if isinstance(part, str):
            return +Decimal(part)
        name, *operands = part
        if name == "too_long":
            raise DeviceError("utter_sum_too_long")
        if name == "last":
            if last is None:
                raise DeviceError("utter_no_last_result")
            return Decimal(last)
        if not (result := +_OPERATIONS[name](*map(value, operands))).is_finite():
            raise decimal.InvalidOperation
        return result

    try:
        with decimal.localcontext(_WORKING):
            return _TRUSTED.normalize(value(expression))
    except (decimal.Overflow, decimal.Underflow):
        raise DeviceError("utter_sum_too_large") from None
    except ZeroDivisionError:
        raise DeviceError("utter_divided_by_zero") from None
    except decimal.InvalidOperation:
        raise DeviceError("utter_sum_undefined") from None


def in_words(number: Decimal, places: int = _PLACES, currency: str = "") -> str:
    """Short enough to hear, with "about" if digits were dropped."""
    size, power = number.copy_abs(), number.adjusted() if number else 0
    if power not in _WRITTEN_OUT:
        shown = decimal.Context(prec=_PLACES).normalize(size)
        digits = f"{shown.scaleb(-shown.adjusted()):f} times 10 to the power of {shown.adjusted()}"
    else:
        places = 2 if currency else max(places, places - power - 1)
        shown = size.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, _TRUSTED)
        has_cents = currency and shown != shown.to_integral_value()
        digits = f"{shown if has_cents else _TRUSTED.normalize(shown):,f}"
    return f"{'about ' * (shown != size)}{'minus ' * (number < 0)}{currency}{digits}"
