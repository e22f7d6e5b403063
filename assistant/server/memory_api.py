"""See, correct and forget what the profile has learned."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from threading import Lock
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from starlette.responses import Response

from ...actions.builtin.apps import open_app
from ...nlu.parse import InstalledApp
from ...nlu.tasks import Step, Task
from ...policies.frames.steps import wording_of
from ..assistant import Assistant
from ..memory.findings import discard, findings, keep
from ..memory.forgetting import MemoryKeptError, forget_tasks
from ..memory.naming import check_name
from ..memory.records import to_record, to_text
from .bodies import Reply, read_json, takes
from .faults import Refusal
from .limits import LIMITS
from .profile_api import kept_json
from .service import service_of

router = APIRouter(prefix="/api/memory", tags=["Memory"])

_EDITING = Lock()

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
    version: str | None = Field(None, description="As it was listed. Any other is refused.")


class Review(BaseModel):
    apps: tuple[str, ...]
    name: Name | None = Field(description="Makes a routine of the finding; null discards it.")


@router.get("")
def overview(request: Request, matching: str = "") -> Reply:
    """All that is kept; of the tasks, the latest that mention `matching` or used such an app."""
    assistant = service_of(request).assistant
    memory, world = assistant.learning.memory, assistant.world()
    tasks, wanted = memory.tasks(), matching.casefold()
    apps = {it.package for it in world.context.apps.values() if wanted in it.name.casefold()}
    learned = [
        task
        for task in reversed(tasks)
        if task.source in ("request", "plan")
        and (wanted in task.description.casefold() or not apps.isdisjoint(task.apps))
    ]
    return Reply(
        {
            "routines": [_routine_json(it, assistant) for it in tasks if it.source == "routine"],
            "findings": [vars(finding) for finding in findings(memory)],
            "tasks": [_task_json(task) for task in learned[: LIMITS.listed_tasks]],
            "task_count": len(learned),
            **kept_json(assistant),
        }
    )


@router.patch("/routines/{task_id}", openapi_extra=takes(RoutineChange))
async def change_routine(request: Request, task_id: int) -> Reply:
    """Renames a routine; reorders, corrects or removes its steps."""
    service, change = service_of(request), await read_json(request, RoutineChange)

    def work() -> Reply:
        assistant = service.assistant
        with _EDITING:
            before = _routine(assistant, task_id, change.version)
            after = _changed(assistant, before, change)
            _store(assistant, after)

        def undo() -> None:
            with _EDITING:
                _routine(service.assistant, task_id, _version(after))
                _store(service.assistant, before)

        return Reply(_routine_json(after, assistant), headers=service.undos.offer(undo))

    return await service.run(work)


@router.delete("/tasks/{task_id}", status_code=204)
def forget_task(request: Request, task_id: int) -> Response:
    """Forgets a routine or any other task: in the file, the models and stored conversations."""
    service, gone = service_of(request), list[Task]()

    def by_id(tasks: Sequence[Task]) -> list[Task]:
        gone.extend(task for task in tasks if task.id == task_id)
        if not gone:
            raise Refusal(404, "No task has this id. GET /api/memory lists them.")
        return gone

    learning = service.assistant.learning
    try:
        forget_tasks(learning.memory, by_id)
    except MemoryKeptError as error:
        raise Refusal(409, str(error)) from None
    finally:
        learning.settle()
    undo = service.undos.offer(lambda: _restore(service.assistant, gone[0]))
    return Response(status_code=204, headers=undo)


@router.post("/findings", status_code=204, openapi_extra=takes(Review))
async def review_finding(request: Request) -> Response:
    """Names or discards a sequence of apps that `helpr learn` found."""
    service, review = service_of(request), await read_json(request, Review)
    undo = await service.run(lambda: _review(service.assistant, review))
    return Response(status_code=204, headers=undo and service.undos.offer(undo))


@router.post("/undo/{key}", status_code=204)
def undo_change(request: Request, key: str) -> None:
    """Takes back the change whose reply had this key in its `Helpr-Undo` header."""
    service_of(request).undos.take(key)()


def _routine(assistant: Assistant, task_id: int, version: str | None) -> Task:
    routine = next((it for it in assistant.learning.memory.routines() if it.id == task_id), None)
    if routine is None:
        raise Refusal(404, "No routine has this id. GET /api/memory lists them.")
    if version not in (None, _version(routine)):
        raise Refusal(409, "This routine has changed meanwhile, so nothing was done. Look again.")
    return routine


def _changed(assistant: Assistant, routine: Task, change: RoutineChange) -> Task:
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
        check_name(routine, assistant.learning.memory.routines(), assistant.world().name_fault)
    return routine


def _store(assistant: Assistant, routine: Task) -> None:
    assistant.learning.update(routine)
    assistant.learning.settle()


def _restore(assistant: Assistant, task: Task) -> None:
    learning, task = assistant.learning, replace(task, id=None)
    if task.source == "routine":  # Its name may have been given to another since.
        check_name(task, learning.memory.routines(), lambda *_: "")
    if learning.remember(task) is None:
        raise Refusal(409, "The memory file can't be written. The service's log says why.")
    learning.settle()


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


def _review(assistant: Assistant, review: Review) -> Callable[[], object] | None:
    memory = assistant.learning.memory
    finding = next((each for each in findings(memory) if each.apps == review.apps), None)
    if finding is None:
        raise Refusal(404, "No such finding awaits review. GET /api/memory lists them.")
    if review.name:
        keep(memory, finding, review.name, assistant.world().name_fault)
        return None
    refusal = discard(memory, finding)
    return lambda: memory.forget([refusal])


def _version(routine: Task) -> str:
    return hashlib.sha256(to_text(routine).encode()).hexdigest()[:16]


def _routine_json(routine: Task, assistant: Assistant) -> dict[str, Any]:
    wording = map(assistant.words, wording_of(routine.steps, assistant.world()))
    return _task_json(routine) | {"version": _version(routine), "wording": list(wording)}


def _task_json(task: Task) -> dict[str, Any]:
    return {"id": task.id, **to_record(task)}
