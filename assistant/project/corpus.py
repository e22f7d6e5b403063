"""Reads the `tasks:` of a project's data files: the goals that it can plan for on day one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...nlu.plans.corpus import StarterTask
from ...nlu.tasks import Step, Task
from ...nlu.tokens import plain
from .yaml_file import YamlFile

MAX_STEPS = 20


@dataclass(frozen=True)
class _StepEntry:
    app: str = ""
    action: str = ""
    said: str = ""
    arguments: dict[str, bool | int | float | str] = field(default_factory=dict)


@dataclass(frozen=True)
class _GoalEntry:
    goal: str
    steps: tuple[_StepEntry, ...]
    examples: tuple[str, ...] = ()


def read_tasks(files: Sequence[YamlFile]) -> tuple[Task, ...]:
    """A task for each wording of each goal. A goal given again takes the later steps."""
    goals: dict[str, _GoalEntry] = {}
    for entry in (entry for file in files for entry in _entries(file)):
        key = plain(entry.goal)
        earlier = goals[key].examples if key in goals else ()
        goals[key] = replace(entry, examples=earlier + entry.examples)
    return tuple(task for entry in goals.values() for task in _tasks(entry))


def _entries(file: YamlFile) -> list[_GoalEntry]:
    entries = file.read_as(list[_GoalEntry], "tasks") if file.data["tasks"] else []
    for at, entry in enumerate(entries):
        _check(entry, file, at)
    return entries


def _tasks(entry: _GoalEntry) -> Iterator[Task]:
    goal, steps = entry.goal.strip(), tuple(Step(**vars(step)) for step in entry.steps)
    for wording in dict.fromkeys([goal, *map(str.strip, entry.examples)]):
        yield StarterTask(wording, steps, goal=goal)


def _check(entry: _GoalEntry, file: YamlFile, at: int) -> None:
    if not entry.goal.strip():
        raise file.error(("tasks", at, "goal"), "the goal is empty. Write it like 'plan a dinner'.")
    if not 0 < len(entry.steps) <= MAX_STEPS:
        problem = f"'{entry.goal}' has {len(entry.steps)} steps. Give it 1 to {MAX_STEPS}."
        raise file.error(("tasks", at, "steps"), problem)
    for number, step in enumerate(entry.steps):
        if not (step.app or step.action):
            problem = "this step does nothing. Give it an app, an action or both."
            raise file.error(("tasks", at, "steps", number), problem)
    for number, example in enumerate(entry.examples):
        if not example.strip():
            raise file.error(("tasks", at, "examples", number), "this example is empty. Remove it.")
