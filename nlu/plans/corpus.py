"""The tasks that a project ships, and their form in a trained model."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..tasks import Step, Task


@dataclass(frozen=True)
class StarterTask(Task):
    """Written for everybody, so its words and arguments hold nothing private."""

    goal: str = ""
    """The verb phrase that names it and the other wordings of the same task."""


def goal_of(task: Task) -> str:
    return task.goal if isinstance(task, StarterTask) else ""


def pack_tasks(tasks: Sequence[Task]) -> dict[str, Any]:
    """Plain JSON, in which the wordings of a goal share one copy of its steps."""
    sequences: dict[str, tuple[int, list[dict[str, Any]]]] = {}
    rows = []
    for task in tasks:
        key = repr(task.steps)
        if key not in sequences:
            sequences[key] = len(sequences), [asdict(step) for step in task.steps]
        rows.append([task.description, goal_of(task), sequences[key][0]])
    return {"steps": [steps for _, steps in sequences.values()], "tasks": rows}


def unpack_tasks(packed: dict[str, Any]) -> tuple[Task, ...]:
    sequences = [tuple(Step(**step) for step in steps) for steps in packed["steps"]]
    return tuple(StarterTask(text, sequences[at], goal=goal) for text, goal, at in packed["tasks"])
