"""A sum, a conversion, a count of days or a word to spell."""

from datetime import datetime
from typing import Any

from ...actions.api import problems
from ...actions.api.kind import Kind
from ...actions.api.problems import Problem, Result, Unit
from ...nlu.english.spelling import read_spelling
from ...nlu.english.spotting import fluent
from ...nlu.english.sums.arithmetic import (
    MOST_WORDS,
    TOO_LONG,
    read_arithmetic,
    spelt_out,
    without_asides,
)
from ...nlu.english.sums.date_sums import Between, read_date_sum
from ...nlu.english.sums.units import UnitName, read_conversion
from ...nlu.parse import Context
from ..request import Scene


class ProblemKind(Kind):
    """The words are kept until they are resolved, since a date depends on today's."""

    type, name, hears, stored = Problem, "problem", "sentence", False

    def resolve(self, value: str | Problem | None, scene: Scene) -> Problem | None:
        return read_problem(value, scene.world.context) if isinstance(value, str) else value

    def speak(self, value: Any, now: datetime) -> None:
        return None


class ResultKind(Kind):
    type, name, hears, topic, stored = Result, "result", "result", "result", False

    def read(self, heard: Any) -> None:
        return None


def read_problem(said: str, context: Context) -> Problem:
    """A bare `Problem` is one that couldn't be read."""
    readings = (_read(said, each, context) for each in (said, *without_asides(said)) if each)
    return next((it for it in readings if type(it) is not Problem), Problem(said))


def _read(said: str, wording: str, context: Context) -> Problem:
    text = " ".join(fluent(wording).split())
    if len(text) > 8 * MOST_WORDS:
        return problems.Sum(said, TOO_LONG)
    if spelling := read_spelling(text):
        return problems.Spelling(said, *spelling)
    words = spelt_out(text)
    if units := read_conversion(words):
        amounts = tuple((size, _unit(unit) if unit else None) for size, unit in units.amounts)
        return problems.Conversion(said, amounts, tuple(map(_unit, units.into)))
    if ":" not in text and (it := read_arithmetic(words)):
        if it.tip:
            return problems.Tip(said, it.tree, it.tip, it.people, it.currency)
        return problems.Sum(
            said, it.tree, it.form, it.currency, _unit(it.unit) if it.unit else None
        )
    dated = read_date_sum(text, context.now, context.day_first)
    if isinstance(dated, Between):
        return problems.Interval(said, dated.start, dated.end, dated.unit)
    return problems.Reckoned(said, dated.when, dated.has_time) if dated else Problem(said)


def _unit(name: UnitName) -> Unit:
    return Unit(name.key, name.one, name.many)
