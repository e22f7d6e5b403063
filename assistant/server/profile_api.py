"""See and remove the user's lists, facts and schedules."""

import math
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import Response

from ...nlu.english.time.triggers import timing_of
from ..assistant import Assistant
from .bodies import read_json, takes
from .faults import Refusal
from .service import service_of

router = APIRouter(prefix="/api/memory", tags=["Memory"])

Undo = Callable[[], object]
_GONE = "That is no longer there. GET /api/memory lists what is."


class Unwanted(BaseModel):
    """By its words rather than its place, so that a stale page can't remove another."""

    model_config = ConfigDict(extra="forbid")
    list: str | None = Field(None, description="A list's name. Without `item`, all of it goes.")
    item: str | None = None
    fact: str | None = Field(None, description="Its sentence.")
    schedule: int | None = Field(None, description="Its id.")


def kept_json(assistant: Assistant) -> dict[str, Any]:
    kept, now = assistant.profile.read(), assistant.clock()
    schedules = sorted(
        assistant.watcher.store.all(),
        key=lambda each: due.timestamp() if (due := each.due(now)) else math.inf,
    )
    return {
        "lists": kept.lists,
        "facts": [each.sentence for each in kept.facts],
        "schedules": [
            {"id": it.id, "what": it.what, "when": timing_of(it, now)} for it in schedules
        ],
    }


@router.post("/remove", status_code=204, openapi_extra=takes(Unwanted))
async def remove(request: Request) -> Response:
    """Removes one list, item, fact or schedule."""
    service, unwanted = service_of(request), await read_json(request, Unwanted)
    undo = await service.run(lambda: _remove(service.assistant, unwanted))
    return Response(status_code=204, headers=service.undos.offer(undo))


def _remove(assistant: Assistant, unwanted: Unwanted) -> Undo:
    match unwanted:
        case Unwanted(list=str(name), fact=None, schedule=None):
            return _remove_from_list(assistant, name, unwanted.item)
        case Unwanted(list=None, item=None, fact=str(sentence), schedule=None):
            return _remove_fact(assistant, sentence)
        case Unwanted(list=None, item=None, fact=None, schedule=int(key)):
            if gone := assistant.watcher.store.remove(lambda each: each.id == key):
                return lambda: assistant.watcher.store.add(gone)
            raise Refusal(404, _GONE)
    raise Refusal(400, "Give one of 'list', 'fact' and 'schedule'.")


def _remove_from_list(assistant: Assistant, name: str, item: str | None) -> Undo:
    with assistant.profile.edit() as kept:
        before = kept.lists.get(name)
        if before is None or item not in (None, *before):
            raise Refusal(404, _GONE)
        if item is None:
            del kept.lists[name]
        else:
            kept.lists[name] = [each for each in before if each != item]

    def undo() -> None:
        with assistant.profile.edit() as kept:
            kept.merge_list(name, before if item is None else [item])
            places = {each: place for place, each in enumerate(before)}
            kept.lists.get(name, []).sort(key=lambda each: places.get(each, len(places)))

    return undo


def _remove_fact(assistant: Assistant, sentence: str) -> Undo:
    with assistant.profile.edit() as kept:
        fact = next((each for each in kept.facts if each.sentence == sentence), None)
        if fact is None:
            raise Refusal(404, _GONE)
        kept.facts.remove(fact)

    def undo() -> None:
        with assistant.profile.edit() as kept:
            if newer := next((each for each in kept.facts if each.displaces(fact)), None):
                raise Refusal(409, f"You have since said otherwise: {newer.sentence}.")
            kept.facts.append(fact)

    return undo
