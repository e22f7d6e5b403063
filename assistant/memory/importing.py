"""Imports routines, lists and facts so that none takes the place of another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from ...actions.api.profile import Fact
from ...nlu.commands.routines.names import LONGEST_NAME
from ...nlu.habits.noticing import WORDING
from ...nlu.plans.routines import sound_of
from ...nlu.tasks import Task
from ...nlu.triggers import Schedule
from .naming import NameFault
from .records import name_key


@dataclass(frozen=True)
class Imported:
    added: int
    renamed: tuple[tuple[str, str], ...]
    """The name in the file and the new one, of each routine whose name was taken."""


def routines_to_add(given: Sequence[Task], present: Sequence[Task]) -> dict[int, Task]:
    """By place in `given`: the routines that are new, each under a name that is free."""
    placed = _placed(given, present)
    return dict(sorted((place, routine) for place, routine, is_new in placed if is_new))


def names_here(
    given: Sequence[Task], fitted: Sequence[Task], present: Sequence[Task]
) -> dict[str, str]:
    """What each of the file's routines is called here, whether this import adds it or one did."""
    placed = reversed(list(_placed(fitted, present)))
    return {name_key(given[place].description): it.description for place, it, _ in placed}


def with_its_routine(task: Task, names: Mapping[str, str]) -> Task:
    """A wording's one step names the routine that it means."""
    if task.source != WORDING:
        return task
    steps = (replace(it, said=names.get(name_key(it.said), it.said)) for it in task.steps)
    return replace(task, steps=tuple(steps))


def running(schedule: Schedule, routine: Task | None) -> Schedule:
    """The schedule, tied to that routine and under its present name."""
    if routine is None:
        return schedule
    before, found, after = schedule.what.rpartition(schedule.routine)
    what = f"{before}{routine.description}{after}" if found else schedule.what
    return replace(schedule, routine=routine.description, routine_id=routine.id, what=what)


def _placed(given: Sequence[Task], present: Sequence[Task]) -> Iterator[tuple[int, Task, bool]]:
    """Each routine's place in `given`, the routine that it is here, and whether that is new."""
    taken: dict[str, list[Task]] = {}
    for routine in present:
        taken.setdefault(sound_of(name_key(routine.description)), []).append(routine)
    # Backwards, so that of a file's own namesakes the latest keeps the name.
    for place, task in reversed(list(enumerate(given))):
        for name in _names(task.description) if task.source == "routine" else ():
            namesakes = taken.setdefault(sound_of(name_key(name)), [])
            if is_new := not namesakes:
                namesakes.append(replace(task, description=name))
            if same := next((each for each in namesakes if each.steps == task.steps), None):
                yield place, same, is_new
                break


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
