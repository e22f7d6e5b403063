"""See, correct and forget what the profile has learned."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from ...actions.builtin.apps import open_app
from ...nlu.parse import InstalledApp
from ...nlu.tasks import Step, Task
from ..assistant import Assistant
from ..memory.findings import discard, findings, keep
from ..memory.forgetting import MemoryKeptError, forget_tasks
from ..memory.naming import check_name
from ..memory.records import to_record
from .bodies import Reply, read_json, takes
from .faults import Refusal
from .limits import LIMITS
from .service import service_of

router = APIRouter(prefix="/api/memory", tags=["Memory"])

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS.name_characters)
]


class StepChange(BaseModel):
    model_config = ConfigDict(extra="forbid")
    index: int = Field(ge=0, description="The step's place in the routine now, from 0.")
    app: str | None = Field(None, description="The package to use from now on.")


class RoutineChange(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: Name | None = None
    steps: list[StepChange] | None = Field(
        None, min_length=1, description="The steps to keep, in their new order."
    )


class Review(BaseModel):
    apps: tuple[str, ...]
    name: Name | None = Field(description="Makes a routine of the finding; null discards it.")


@router.get("")
def overview(request: Request, matching: str = "") -> Reply:
    """The routines, what `helpr learn` found, and the latest tasks that mention `matching`."""
    memory = service_of(request).assistant.learning.memory
    tasks = memory.tasks()
    learned = [
        task
        for task in reversed(tasks)
        if task.source in ("request", "plan") and matching.casefold() in task.description.casefold()
    ]
    return Reply(
        {
            "routines": [_task_json(task) for task in tasks if task.source == "routine"],
            "findings": [vars(finding) for finding in findings(memory)],
            "tasks": [_task_json(task) for task in learned[: LIMITS.listed_tasks]],
            "task_count": len(learned),
        }
    )


@router.patch("/routines/{task_id}", openapi_extra=takes(RoutineChange))
async def change_routine(request: Request, task_id: int) -> Reply:
    """Renames a routine; reorders, corrects or removes its steps."""
    service, change = service_of(request), await read_json(request, RoutineChange)
    return Reply(_task_json(await service.run(lambda: _change(service.assistant, task_id, change))))


@router.delete("/tasks/{task_id}", status_code=204)
def forget_task(request: Request, task_id: int) -> None:
    """Forgets a routine or any other task: in the file, the models and stored conversations."""

    def by_id(tasks: Sequence[Task]) -> list[Task]:
        if chosen := [task for task in tasks if task.id == task_id]:
            return chosen
        raise Refusal(404, "No task has this id. GET /api/memory lists them.")

    learning = service_of(request).assistant.learning
    try:
        forget_tasks(learning.memory, by_id)
    except MemoryKeptError as error:
        raise Refusal(409, str(error)) from None
    finally:
        learning.settle()


@router.post("/findings", status_code=204, openapi_extra=takes(Review))
async def review_finding(request: Request) -> None:
    """Names or discards a sequence of apps that `helpr learn` found."""
    service, review = service_of(request), await read_json(request, Review)
    await service.run(lambda: _review(service.assistant, review))


def _change(assistant: Assistant, task_id: int, change: RoutineChange) -> Task:
    learning = assistant.learning
    routine = next((each for each in learning.memory.routines() if each.id == task_id), None)
    if routine is None:
        raise Refusal(404, "No routine has this id. GET /api/memory lists them.")
    if change.steps:
        places = [step.index for step in change.steps]
        if max(places) >= len(routine.steps) or len(set(places)) < len(places):
            last = len(routine.steps) - 1
            raise Refusal(400, f"'steps': give each index at most once, from 0 to {last}.")
        apps = assistant.context().apps
        steps = (_with_app(routine.steps[each.index], each.app, apps) for each in change.steps)
        routine = replace(routine, steps=tuple(steps))
    if change.name and change.name != routine.description:
        routine = replace(routine, description=change.name)
        check_name(routine, learning.memory.routines(), assistant.world().name_fault)
    learning.update(routine)
    learning.settle()
    return routine


def _with_app(step: Step, package: str | None, apps: Mapping[str, InstalledApp]) -> Step:
    if package is None or package == step.app:
        return step
    if package not in apps:
        raise Refusal(400, "'app': that package is not installed. GET /api/device lists the apps.")
    if step.action not in (open_app.name, "", *apps[package].does):
        doing = step.action.replace("_", " ")
        raise Refusal(400, f"{apps[package].name} can't {doing}. Choose another app.")
    # The old words may name the old app, and would teach that they mean the new one.
    return replace(step, app=package, said="", instead_of="")


def _review(assistant: Assistant, review: Review) -> None:
    memory = assistant.learning.memory
    finding = next((each for each in findings(memory) if each.apps == review.apps), None)
    if finding is None:
        raise Refusal(404, "No such finding awaits review. GET /api/memory lists them.")
    if review.name:
        keep(memory, finding, review.name, assistant.world().name_fault)
    else:
        discard(memory, finding)


def _task_json(task: Task) -> dict[str, Any]:
    return {"id": task.id, **to_record(task)}
