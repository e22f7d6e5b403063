"""Imports routines, lists and facts so that none takes the place of another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...actions.api.profile import Fact
from ...nlu.commands.routines.names import LONGEST_NAME
from ...nlu.plans.routines import sound_of
from ...nlu.tasks import Task
from .naming import NameFault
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
        taken.setdefault(sound_of(name_key(routine.description)), []).append(routine)
    new = {}
    # Backwards, so that of a file's own namesakes the latest keeps the name.
    for place, task in reversed(list(enumerate(given))):
        if task.source != "routine":
            continue
        for name in _names(task.description):
            namesakes = taken.setdefault(sound_of(name_key(name)), [])
            if not namesakes:
                new[place] = replace(task, description=name)
                namesakes.append(task)
            if any(each.steps == task.steps for each in namesakes):
                break
    return dict(sorted(new.items()))


def under_a_fit_name(task: Task, present: Sequence[Task], fault_of: NameFault) -> Task:
    """A routine that is named like a command is kept all the same, as "imported stop"."""
    is_here = any((it.description, it.steps) == (task.description, task.steps) for it in present)
    if task.source != "routine" or is_here or not fault_of(task.description, task.steps):
        return task
    name = f"imported {task.description}"[:LONGEST_NAME]
    return replace(task, description="imported" if fault_of(name, task.steps) else name)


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
