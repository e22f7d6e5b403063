"""Rasa 3.6's endpoints, so that an existing client needs only the token."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, ValidationError
from starlette.responses import Response

from ...nlu.parse import Parse
from ...nlu.tokens import tokenize
from ...policies.effects import Message
from ...policies.rasa.domain import LISTEN, Domain
from ...policies.rasa.events import ActionExecuted, SessionStarted
from ...policies.rasa.rasa_json import RASA_VERSION, Json, parse_to_json, tracker_to_json
from ..errors import did_you_mean
from ..turn import Turn
from .bodies import DEFAULT_SENDER, Reply, Sender, Text, read_json, takes, to_json
from .conversations import ServedConversation
from .faults import Refusal, invalid
from .service import service_of

router = APIRouter(tags=["Rasa"])

Events = Literal["ALL", "APPLIED", "AFTER_RESTART", "NONE"]


class UserMessage(BaseModel):
    sender: Sender | None = None
    message: Text


class Utterance(BaseModel):
    text: Text


class Trigger(BaseModel):
    name: str = Field(max_length=255)
    entities: dict[str, Any] | None = None


@router.post("/webhooks/rest/webhook", openapi_extra=takes(UserMessage))
async def webhook(request: Request) -> Response:
    """One turn. With `?stream=true`, each message is a line of its own."""
    service, body = service_of(request), await read_json(request, UserMessage)
    sender = body.sender or DEFAULT_SENDER
    turn = await service.converse(sender, lambda talk: talk.turn(body.message))
    service.metrics.record(turn)
    messages = _rest_messages(sender, turn.messages)
    if request.query_params.get("stream", "").lower() == "true":
        lines = "".join(f"{to_json(message)}\n" for message in messages)
        return Response(lines, media_type="text/event-stream")
    return Reply(messages)


@router.get("/webhooks/rest/")
@router.get("/webhooks/rest", include_in_schema=False)
async def channel_health() -> Reply:
    return Reply({"status": "ok"})


@router.post("/model/parse", openapi_extra=takes(Utterance))
async def parse(request: Request) -> Reply:
    """What the text means. Nothing is run, and no conversation hears it."""
    service, body = service_of(request), await read_json(request, Utterance)
    assistant = service.assistant
    domain = assistant.project.domain
    return Reply(await service.run(lambda: _parse_json(assistant.parse(body.text), domain)))


@router.get("/conversations/{sender:path}/tracker")
async def tracker(
    request: Request, sender: Sender, include_events: Events = "AFTER_RESTART"
) -> Reply:
    """The conversation's slots and latest events. Looking stores nothing."""
    service = service_of(request)
    return Reply(await service.converse(sender, lambda talk: _tracker_json(talk, include_events)))


@router.post("/conversations/{sender:path}/trigger_intent", openapi_extra=takes(Trigger))
async def trigger_intent(
    request: Request, sender: Sender, include_events: Events = "AFTER_RESTART"
) -> Reply:
    """One turn, as if the user had said the intent."""
    service = service_of(request)
    text = _stated(await read_json(request, Trigger), service.assistant.trained.pipeline.intents)

    def trigger(talk: ServedConversation) -> tuple[Turn, Json]:
        return talk.turn(text), _tracker_json(talk, include_events)

    turn, shown = await service.converse(sender, trigger)
    service.metrics.record(turn)
    return Reply({"tracker": shown, "messages": _rest_messages(sender, turn.messages)})


@router.get("/status")
async def status(request: Request) -> Reply:
    service = service_of(request)
    return Reply(
        {
            "model_file": service.assistant.project.folder.resolve().name,
            "model_id": service.model.id,
            "num_active_training_jobs": int(service.training),
        }
    )


@router.get("/version")
async def version() -> Reply:
    """The version of Rasa's API that is spoken here."""
    return Reply({"version": RASA_VERSION, "minimum_compatible_version": RASA_VERSION})


def _stated(trigger: Trigger, intents: frozenset[str]) -> str:
    if trigger.name not in intents:
        hint = did_you_mean(trigger.name, intents) or " Add it to the domain."
        raise Refusal(404, f"The intent '{trigger.name}' does not exist.{hint}")
    entities = json.dumps(trigger.entities, ensure_ascii=False) if trigger.entities else ""
    try:
        return Utterance(text=f"/{trigger.name}{entities}").text
    except ValidationError as error:
        raise invalid([{**error.errors()[0], "loc": ["entities"]}]) from None


def _rest_messages(sender: str, messages: Sequence[Message]) -> list[Json]:
    return [{"recipient_id": sender, **part} for each in messages for part in _parts(each)]


def _parts(message: Message) -> Iterator[Json]:
    if message.buttons:
        yield {"text": message.text, "buttons": message.buttons}
    elif message.text:
        yield from ({"text": paragraph} for paragraph in message.text.strip().split("\n\n"))
    if message.custom:
        yield {"custom": message.custom}
    if message.image:
        yield {"image": message.image}


def _parse_json(parse: Parse, domain: Domain) -> Json:
    data = parse_to_json(parse)
    if selector := data.get("response_selector"):
        response = selector[data["intent"]["name"]]["response"]
        variations = domain.responses.get(response["utter_action"], ())
        response["responses"] = [{"text": each.text} for each in variations]
    return {**data, "text_tokens": [[token.start, token.end] for token in tokenize(parse.text)]}


def _tracker_json(talk: ServedConversation, include_events: Events) -> Json:
    shown = talk.shown_tracker()
    if is_new := not shown.events:
        opened = shown.after(SessionStarted(), ActionExecuted(LISTEN))
        shown = replace(opened, heard_at=talk.assistant.clock())
    data = tracker_to_json(shown)
    latest = {"intent": {}, "entities": [], "text": None} if is_new else data["latest_message"]
    events = [{"metadata": {}, **event} for event in data["events"]]
    return {
        **data,
        "latest_message": {**latest, "message_id": None, "metadata": {}},
        "events": None if include_events == "NONE" else events,
    }
