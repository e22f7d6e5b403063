"""Sums, units, counting days and spelling, all worked out on this computer."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache
from itertools import pairwise
from typing import Any

from dateutil.relativedelta import relativedelta

from ..api import problems
from ..api.action import action
from ..api.problems import Expression, Problem, Result, Unit
from ..api.result import Call, Outcome
from ..arithmetic import evaluate, in_words
from ..device import Device
from .time_and_date import clock_face, full_date

MOST_LETTERS = 60
_MIXED = {
    *pairwise(("mile", "yard", "foot", "inch")),
    *pairwise(("stone", "pound", "ounce")),
    *pairwise(("week", "day", "hour", "minute", "second")),
    *pairwise(("cup", "tablespoon", "teaspoon")),
}
"""Units that share one measure, as feet and inches do. Any other two each get all of it."""


@action(reads_only=True)
def calculate(device: Device, problem: Problem, result: Result | None = None) -> Outcome:
    """`result` is the answer before this one."""
    last = result.digits if result else None
    match problem:
        case problems.Sum():
            number = evaluate(problem.expression, last)
            said, unit = in_words(number, currency=problem.currency), problem.unit
            said += f" {unit.one if number == 1 else unit.many}" if unit else ""
            kept = unit if unit and unit.name else None
            return _answer(f"utter_sum_{problem.form}", {"number": said}, number, kept)
        case problems.Tip():
            return _tip(problem, last)
        case problems.Conversion() if converted := _converted(problem, result):
            return converted
        case problems.Interval():
            return _interval(problem)
        case problems.Reckoned(when=when, has_time=True):
            day = when.date() if abs(when - device.now) > timedelta(hours=12) else None
            return Outcome(
                say="utter_reckoned_time", values={"clock": clock_face(when), "day": day}
            )
        case problems.Reckoned(when=when):
            return Outcome(say="utter_date_is", values={"date": full_date(when)})
        case problems.Spelling():
            return _spelt(problem)
    return Outcome(say="utter_cannot_calculate", then=Call("search", {"query": problem.said}))


def _answer(say: str, values: dict[str, Any], number: Decimal, unit: Unit | None = None) -> Outcome:
    return Outcome(say=say, values=values, produced={"result": Result(str(number), unit)})


def _tip(problem: problems.Tip, last: str | None) -> Outcome:
    tip: Expression = ("multiply", problem.bill, ("percent", problem.percent))
    sums = {"tip": tip, "total": ("add", problem.bill, tip)}
    if problem.people != 1:
        sums["each"] = ("divide", sums["total"], str(problem.people))
    values = {
        name: in_words(evaluate(each, last), 2, problem.currency) for name, each in sums.items()
    }
    total = evaluate(sums["total"], last)
    return _answer("utter_tip", {**values, "percent": problem.percent}, total)


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry()
    registry.define("international_acre = 4840 * yard ** 2")  # Its own is the old survey acre.
    return registry


def _converted(problem: problems.Conversion, result: Result | None) -> Outcome | None:
    """None for units that measure different things, such as cups and grams."""
    from pint import PintError

    quantity, (first, *others) = _registry().Quantity, problem.into
    given, total = [], 0.0
    try:
        for expression, named in problem.amounts:
            size = evaluate(expression, result.digits if result else None)
            if not (unit := named or (result.unit if result else None)):
                return None
            given += [_measure(size, unit, 4)] if named else []
            total += quantity(float(size), unit.name).m_as(first.name)
        is_mixed = total > 0 and tuple(each.name for each in problem.into) in _MIXED
        whole = float(_tidy(total)) // 1 if is_mixed else total
        rest = quantity(total - whole if is_mixed else total, first.name)
        parts = [(_tidy(whole), first), *((_tidy(rest.m_as(it.name)), it) for it in others)]
    except PintError:
        return None
    measures = [_measure(*each) for each in parts if each[0] or not is_mixed]
    values = {"given": " ".join(given), "measure": measures}
    return _answer("utter_converted", values, _tidy(total), first)


def _tidy(number: float) -> Decimal:
    """Without the last digits of binary arithmetic, by which 32 Fahrenheit is not quite zero."""
    return Decimal(f"{number if abs(number) > 1e-12 else 0:.12g}")


def _measure(size: Decimal, unit: Unit, places: int = 2) -> str:
    return f"{in_words(size, places)} {unit.one if size == 1 else unit.many}"


def _interval(problem: problems.Interval) -> Outcome:
    start, end = sorted((problem.start, problem.end))
    unit, apart = problem.unit, relativedelta(end, start)
    length, days = end.astimezone(UTC) - start.astimezone(UTC), (end.date() - start.date()).days
    if unit == "age":
        values = {"younger": max(apart.years - 1, 0), "older": apart.years}
        return Outcome(say="utter_age_by_year", values=values)
    if not unit and start.time() != end.time():
        return Outcome(
            say="utter_interval", values={"length": length - length % timedelta(minutes=1)}
        )
    minutes = round(length.total_seconds() / 60)
    counts = {
        "second": {"second": round(length.total_seconds())},
        "minute": {"minute": minutes},
        "hour": {"hour": minutes // 60, "minute": minutes % 60},
        "weekday": {"weekday": _weekdays(start, days)},
        "week": {"week": days // 7, "day": days % 7},
        "month": {"month": 12 * apart.years + apart.months, "day": apart.days},
        "year": {"year": apart.years, "month": apart.months},
    }.get(unit, {"day": days})
    parts = [
        _measure(Decimal(count), Unit(name, name, f"{name}s")) for name, count in counts.items()
    ]
    said = [part for part, count in zip(parts, counts.values(), strict=True) if count] or parts[:1]
    named = {"name": problem.name, "date": full_date(end)} if problem.name else {}
    return _answer(
        "utter_interval", {"length": said, **named}, Decimal(next(iter(counts.values())))
    )


def _weekdays(start: datetime, days: int) -> int:
    """After the first day, and up to the last. Holidays differ by country, and so are counted."""
    weeks, rest = divmod(days, 7)
    return 5 * weeks + sum((start.weekday() + each) % 7 < 5 for each in range(1, rest + 1))


def _spelt(problem: problems.Spelling) -> Outcome:
    word, counted = problem.word, problem.counted
    if len(word) > MOST_LETTERS:
        return Outcome("failed", "utter_too_long_to_spell", {"most": MOST_LETTERS})
    spellings = [[it.upper() for it in each if it.isalnum()] for each in word.split()]
    if counted is None:
        letters = ". Then ".join(", ".join(each) for each in spellings)
        return Outcome(say="utter_spelt", values={"word": word, "letters": letters})
    count = sum(counted.upper() in ("", it) for each in spellings for it in each)
    return _answer("utter_sum_number", {"number": count}, Decimal(count))
