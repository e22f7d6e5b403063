"""Tasks, lists and facts as JSON, in the memory file and in an export."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from ...actions.api.profile import Fact, FactKind, Lists
from ...nlu.habits.noticing import DECLINED, OFFERED, WORDING
from ...nlu.tasks import Step, Task
from ...nlu.triggers import Schedule
from ..errors import HelprError
from ..project.json_lines import read_json_lines
from ..triggers.records import portable, schedule_fault, schedule_record

SOURCES = ("request", "plan", "routine", "usage", OFFERED, DECLINED, WORDING)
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
    _need_texts(*texts)
    return task


def name_key(name: str) -> str:
    """Routines whose names differ only in case or spacing are the same routine."""
    return " ".join(name.casefold().encode(errors="replace").decode().split())


def fact_record(fact: Fact) -> dict[str, Any]:
    fields = {key: value for key, value in vars(fact).items() if value and key != "sentence"}
    return {"fact": fact.sentence, **fields}


def fact_from_text(text: str) -> Fact:
    """Raises one of UNREADABLE if the text is no fact."""
    fact = Fact(**json.loads(text))
    _need_texts(fact.sentence, fact.kind, fact.subject, fact.value)
    return fact


def list_from_text(text: str) -> tuple[str, list[str]]:
    record = json.loads(text)
    _need_texts(record["list"], *record["items"])
    return record["list"], list(record["items"])


def _need_texts(*texts: object) -> None:
    if set(map(type, texts)) != {str}:
        raise TypeError("a field is not text")


@dataclass(frozen=True)
class _FactLine:
    fact: str
    kind: FactKind = "note"
    subject: str = ""
    value: str = ""
    shared: bool = False


@dataclass(frozen=True)
class _ItemLine:
    """One line for each item, so that no list is too long for a line."""

    list: str
    item: str = ""


@dataclass(frozen=True)
class _ScheduleLine:
    schedule: Schedule


@dataclass(frozen=True)
class Export:
    tasks: list[Task] = field(default_factory=list)
    lists: Lists = field(default_factory=dict)
    facts: list[Fact] = field(default_factory=list)
    schedules: list[Schedule] = field(default_factory=list)

    def records(self) -> Iterator[dict[str, Any]]:
        yield from map(to_record, self.tasks)
        for name, items in self.lists.items():
            yield from [{"list": name, "item": each} for each in items] or [{"list": name}]
        yield from map(fact_record, self.facts)
        yield from ({"schedule": schedule_record(portable(it))} for it in self.schedules)


def read_export(path: Path) -> Export:
    """All that an exported file holds, or the first fault in it."""
    export, shapes = Export(), {"fact": _FactLine, "list": _ItemLine, "schedule": _ScheduleLine}
    for line, each in read_json_lines(path, Task, other_keys="forbid", by_key=shapes):
        if fault := _fault(each):
            raise HelprError(f"{path}:{line}: {fault}")
        match each:
            case _FactLine():
                export.facts.append(Fact(*vars(each).values()))
            case _ScheduleLine(schedule):
                export.schedules.append(portable(schedule))
            case _ItemLine(name, item):
                export.lists.setdefault(name, []).extend([item] if item.strip() else [])
            case _:
                export.tasks.append(each)
    return export


def _fault(line: Task | _FactLine | _ItemLine | _ScheduleLine) -> str | None:
    if isinstance(line, _ScheduleLine):
        return schedule_fault(line.schedule)
    if isinstance(line, _ItemLine):
        return None if line.list.strip() else "'list' is the list's name. Fill it in."
    if isinstance(line, _FactLine):
        is_whole = line.fact.strip() and (line.kind == "note" or (line.subject and line.value))
        return None if is_whole else "a fact needs its words, and a 'subject' and a 'value'."
    return _task_fault(line)


def _task_fault(task: Task) -> str | None:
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
