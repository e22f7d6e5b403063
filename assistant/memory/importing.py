"""Imports routines, lists and facts so that none takes the place of another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...actions.api.profile import Fact
from ...nlu.plans.routines import spoken_key
from ...nlu.tasks import Task
from .records import name_key


@dataclass(frozen=True)
class Imported:
    added: int
    renamed: tuple[tuple[str, str], ...]
    """The name in the file and the new one, of each routine whose name was taken."""


def routines_to_add(given: Sequence[Task], present: Sequence[Task]) -> dict[int, Task]:
    """By place in `given`: the routines that are new, each under a name that is free."""
    taken: dict[str, list[Task]] = {}
    for routine in present:
        taken.setdefault(_spoken(routine.description), []).append(routine)
    new = {}
    # Backwards, so that of a file's own namesakes the latest keeps the name.
    for place, task in reversed(list(enumerate(given))):
        if task.source != "routine":
            continue
        for name in _names(task.description):
            namesakes = taken.setdefault(_spoken(name), [])
            if not namesakes:
                new[place] = replace(task, description=name)
                namesakes.append(task)
            if any(each.steps == task.steps for each in namesakes):
                break
    return dict(sorted(new.items()))


def add_facts(given: Sequence[Fact], present: list[Fact]) -> tuple[int, list[Fact]]:
    """Returns how many were new, and those left out because the user has said otherwise."""
    before, contradicted = len(present), []
    for fact in given:
        rivals = [each for each in present if fact.displaces(each)]
        if not rivals:
            present.append(fact)
        elif all(each.value != fact.value for each in rivals):
            contradicted.append(fact)
    return len(present) - before, contradicted


def _names(name: str) -> Iterator[str]:
    yield name
    yield f"{name} imported"
    yield from (f"{name} imported {number}" for number in count(2))


def _spoken(name: str) -> str:
    """Two names that sound the same would hide one another, however they are stored."""
    return spoken_key(name_key(name)) or name_key(name)
