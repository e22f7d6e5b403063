"""When two steps are the same thing done again, in whatever words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..plans.jobs import only_opens
from ..plans.normalisation import lemma, lemmas
from ..tasks import Step
from ..tokens import tokenize

SETTING = "setting"
"""The one argument that says what a step is: Wi-Fi on is no variation of Bluetooth on."""


def kind_of(step: Step) -> str:
    """What a step does, whatever its details."""
    return step.app if only_opens(step) else f"{step.action} {step.arguments.get(SETTING, '')}"


def details(step: Step) -> dict[str, Any]:
    """A mapping or a "which" holds how a question was put, which the wording changes."""
    return {
        name: value
        for name, value in step.arguments.items()
        if name not in (SETTING, "which") and not isinstance(value, Mapping)
    }


def fits(step: Step, other: Step) -> bool:
    """They are of one kind, and no detail that both have differs."""
    mine, theirs = details(step), details(other)
    shared = mine.keys() & theirs.keys()
    return kind_of(step) == kind_of(other) and all(agree(mine[it], theirs[it]) for it in shared)


def is_same(step: Step, other: Step) -> bool:
    """Unlike `fits`, false of "play music" and "play jazz"."""
    mine, theirs = details(step).keys(), details(other).keys()
    return bool(mine & theirs or mine == theirs) and fits(step, other)


def fills_in(step: Step, earlier: Step) -> bool:
    """True of "no, jazz" after "play music", and of the same again in another app."""
    return fits(step, earlier) and details(earlier).keys() <= details(step).keys()


def agree(value: Any, other: Any) -> bool:
    """True of "jazz" and "some jazz music"."""
    if value == other or not (isinstance(value, str) and isinstance(other, str)):
        return bool(value == other)
    mine, theirs = _words(value), _words(other)
    return bool(mine and theirs) and (mine <= theirs or theirs <= mine)


def missing(steps: Sequence[Step], among: Sequence[Step]) -> list[Step]:
    """Those of `steps` that nothing in `among` fits. Each of these stands for one at most."""
    left, lacking = list(among), []
    for step in sorted(steps, key=lambda each: not details(each)):
        if found := next((each for each in left if fits(step, each)), None):
            left.remove(found)
        else:
            lacking.append(step)
    return lacking


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    if not any(map(str.isalpha, text)):  # 07:00 is no part of 07:30.
        return frozenset([text])
    numbers = (lemma(token.word) for token in tokenize(text) if token.kind != "word")
    return frozenset([*lemmas(text), *numbers])
