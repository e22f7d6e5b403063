"""A task as JSON, the same in the memory file and in an export."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from ...nlu.tasks import Step, Task
from ..errors import HelprError
from ..project.json_lines import read_json_lines

SOURCES = ("request", "plan", "routine", "usage")
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


def to_record(task: Task) -> dict[str, Any]:
    """Without the id, which means something only in one file, and without empty fields."""
    steps = [{key: value for key, value in vars(step).items() if value} for step in task.steps]
    record = {"description": task.description, "source": task.source, "steps": steps}
    optional = {"history": list(task.history), "at": task.at and task.at.isoformat()}
    return record | {key: value for key, value in optional.items() if value}


def to_text(task: Task) -> str:
    """Equal tasks give equal text."""
    text = json.dumps(to_record(task), ensure_ascii=False, sort_keys=True)
    # Undecodable bytes from a terminal arrive as lone surrogates, which SQLite refuses.
    return text.encode(errors="replace").decode()


def from_text(text: str, task_id: int) -> Task:
    """Raises one of UNREADABLE if the text is no task."""
    record = json.loads(text)
    task = Task(
        record["description"],
        tuple(Step(**step) for step in record["steps"]),
        record["source"],
        tuple(record.get("history", ())),
        datetime.fromisoformat(record["at"]) if "at" in record else None,
        task_id,
    )
    # By hand, since pydantic would double the time that a large memory takes to load.
    texts = [task.description, task.source, *task.history]
    for step in task.steps:
        texts += (step.app, step.action, step.said, step.instead_of, *step.arguments.keys())
    if set(map(type, texts)) != {str}:
        raise TypeError("a field is not text")
    return task


def name_key(name: str) -> str:
    """Routines whose names differ only in case or spacing are the same routine."""
    return " ".join(name.casefold().encode(errors="replace").decode().split())


def read_export(path: Path) -> tuple[Task, ...]:
    """Every task of an exported file, or the first fault in it."""
    tasks = []
    for line, task in read_json_lines(path, Task, other_keys="forbid"):
        if fault := _fault(task):
            raise HelprError(f"{path}:{line}: {fault}")
        tasks.append(task)
    return tuple(tasks)


def _fault(task: Task) -> str | None:
    if task.source not in SOURCES:
        return f"'source' is missing or unknown. Use one of: {', '.join(SOURCES)}."
    # The first release could save, and so export, a routine with no steps.
    lacks_steps = not task.steps and task.source != "routine"
    if lacks_steps or not all(step.app or step.action for step in task.steps):
        return "a task needs steps, each with an 'app' or an 'action'. Add them."
    if task.source == "routine" and not task.description.strip():
        return "a routine's 'description' is its name. Fill it in."
    if task.at and not (task.at.tzinfo and 1970 <= task.at.year < 3000):
        return "'at' needs a likely date and a UTC offset. Write it as 2026-05-03T19:18:20+02:00."
    return None
