"""Rasa 3.6's endpoints, so that an existing client needs only the token."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

import yaml
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, RootModel, ValidationError
from starlette.responses import PlainTextResponse, Response

from ...nlu.parse import Entity, Parse
from ...nlu.tokens import tokenize
from ...policies.rasa.custom_actions import is_known
from ...policies.rasa.domain import LISTEN, TWO_STAGE_FALLBACK, Domain
from ...policies.rasa.events import (
    EXTERNAL,
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    Event,
    Origin,
    SessionStarted,
)
from ...policies.rasa.rasa_json import (
    RASA_VERSION,
    Json,
    entities_from_json,
    event_from_json,
    parse_to_json,
    stated,
    tracker_to_json,
)
from ..errors import did_you_mean
from ..turn import Turn
from .bodies import DEFAULT_SENDER, Reply, Sender, Text, read_json, takes, to_json
from .channels import CALLBACK, COLLECTOR, REST, deliver, rest_messages
from .conversations import ServedConversation
from .faults import Refusal, invalid
from .limits import LIMITS
from .service import service_of

router = APIRouter(tags=["Rasa"])

Events = Literal["ALL", "APPLIED", "AFTER_RESTART", "NONE"]


class UserMessage(BaseModel):
    sender: Sender | None = None
    message: Text
    metadata: Any = None
    input_channel: Sender | None = None

    def origin(self, channel: str, output: str) -> Origin:
        metadata = self.metadata if isinstance(self.metadata, Mapping) else {}
        if len(to_json(metadata)) > LIMITS.metadata_bytes:
            raise Refusal(413, f"'metadata' is over {LIMITS.metadata_bytes:,} bytes. Send less.")
        own = {key: value for key, value in metadata.items() if key != EXTERNAL}
        return Origin(self.input_channel or channel, own, output)


class Utterance(BaseModel):
    text: Text


class Trigger(BaseModel):
    name: str = Field(max_length=255)
    entities: Any = None
    """Their values by name, or a list as in a parse."""


class Posted(RootModel[list[dict[str, Any]] | dict[str, Any]]):
    """One of Rasa's events, or a list of them."""


@router.post("/webhooks/rest/webhook", openapi_extra=takes(UserMessage))
async def webhook(request: Request) -> Response:
    """One turn. With `?stream=true`, each message is a line of its own."""
    service, body = service_of(request), await read_json(request, UserMessage)
    sender, origin = body.sender or DEFAULT_SENDER, body.origin(REST, COLLECTOR)
    turn = await service.converse(sender, lambda talk: talk.turn(body.message, origin))
    service.metrics.record(turn)
    messages = rest_messages(sender, turn.messages)
    if request.query_params.get("stream", "").lower() == "true":
        lines = "".join(f"{to_json(message)}\n" for message in messages)
        return Response(lines, media_type="text/event-stream")
    return Reply(messages)


@router.post("/webhooks/callback/webhook", openapi_extra=takes(UserMessage))
async def callback_webhook(request: Request) -> Response:
    """One turn, whose messages are posted to the URL in credentials.yml."""
    service, body = service_of(request), await read_json(request, UserMessage)
    if not service.assistant.project.callback:
        raise Refusal(404, "There is no callback channel. Give it a url in credentials.yml.")
    origin = body.origin(CALLBACK, CALLBACK)

    def answer(talk: ServedConversation) -> Turn:
        turn = talk.turn(body.message, origin)
        deliver(talk, turn.messages)
        return turn

    service.metrics.record(await service.converse(body.sender or DEFAULT_SENDER, answer))
    return PlainTextResponse("success")


@router.get("/webhooks/callback/", include_in_schema=False)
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


@router.post("/conversations/{sender:path}/tracker/events", openapi_extra=takes(Posted))
async def append_events(
    request: Request,
    sender: Sender,
    include_events: Events = "AFTER_RESTART",
    output_channel: str = "",
    execute_side_effects: bool = False,
) -> Reply:
    """Adds events, such as a person's reply or `resume`. No action is predicted."""
    service = service_of(request)
    events = _events(await read_json(request, Posted), service.assistant.project.domain)

    def append(talk: ServedConversation) -> Json:
        talk.append(events)
        if execute_side_effects and _output(talk, output_channel) == CALLBACK:
            deliver(talk, [each.message for each in events if isinstance(each, BotUttered)])
        return _tracker_json(talk, include_events)

    return Reply(await service.converse(sender, append))


@router.put("/conversations/{sender:path}/tracker/events", openapi_extra=takes(Posted))
async def replace_events(
    request: Request, sender: Sender, include_events: Events = "AFTER_RESTART"
) -> Reply:
    """Makes these events the whole conversation."""
    service = service_of(request)
    events = _events(await read_json(request, Posted), service.assistant.project.domain)

    def put(talk: ServedConversation) -> Json:
        talk.append(events, afresh=True)
        return _tracker_json(talk, include_events)

    return Reply(await service.converse(sender, put))


@router.post("/conversations/{sender:path}/trigger_intent", openapi_extra=takes(Trigger))
async def trigger_intent(
    request: Request,
    sender: Sender,
    include_events: Events = "AFTER_RESTART",
    output_channel: str = "",
) -> Reply:
    """One turn, as if the user had said the intent."""
    service, body = service_of(request), await read_json(request, Trigger)
    entities = _triggered(body, service.assistant.trained.pipeline.intents)

    def trigger(talk: ServedConversation) -> tuple[Turn, Json]:
        output = _output(talk, output_channel)
        turn = talk.trigger(body.name, entities, output)
        if output == CALLBACK:
            deliver(talk, turn.messages)
        return turn, _tracker_json(talk, include_events)

    turn, shown = await service.converse(sender, trigger)
    service.metrics.record(turn)
    return Reply({"tracker": shown, "messages": rest_messages(sender, turn.messages)})


@router.get("/domain")
async def domain(request: Request) -> Response:
    """As JSON, or as YAML for `Accept: application/x-yaml`."""
    source = service_of(request).assistant.project.domain.source
    if request.headers.get("accept", "").endswith(("yml", "yaml")):
        text = yaml.safe_dump(source, allow_unicode=True, sort_keys=False)
        return Response(text, media_type="application/x-yaml")
    return Reply(source)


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


def _triggered(trigger: Trigger, intents: frozenset[str]) -> tuple[Entity, ...]:
    if trigger.name not in intents:
        hint = did_you_mean(trigger.name, intents) or " Add it to the domain."
        raise Refusal(404, f"The intent '{trigger.name}' does not exist.{hint}")
    try:
        entities = entities_from_json(trigger.entities)
        Utterance(text=stated(trigger.name, entities))
    except ValidationError as error:
        raise invalid([{**error.errors()[0], "loc": ["entities"]}]) from None
    except (AttributeError, TypeError):
        raise Refusal(400, "'entities': give their values by name, as an object.") from None
    return entities


def _events(posted: Posted, domain: Domain) -> list[Event]:
    given = posted.root if isinstance(posted.root, list) else [posted.root]
    try:
        events = [it for it in map(event_from_json, given) if is_known(it, "A client", domain)]
    except ValueError as error:
        raise Refusal(400, f"{error}. Send Rasa's events.") from None
    loops = {each.name for each in events if isinstance(each, ActiveLoop) and each.name}
    if unknown := loops - {*domain.forms, TWO_STAGE_FALLBACK}:
        raise Refusal(400, f"There is no form {min(unknown)!r:.60}. Add it to the domain.")
    if not events:
        raise Refusal(400, "The body has no event that the domain knows. Send at least one.")
    return events


def _output(talk: ServedConversation, asked: str) -> str:
    talk.catch_up()
    channel = talk.tracker.origin.channel if asked == "latest" else asked
    return CALLBACK if channel == CALLBACK and talk.assistant.project.callback else COLLECTOR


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
    unheard: Json = {"intent": {}, "entities": [], "text": None, "message_id": None, "metadata": {}}
    events = [{"metadata": {}, **event} for event in data["events"]]
    return {
        **data,
        "latest_message": unheard if is_new else data["latest_message"],
        "events": None if include_events == "NONE" else events,
    }
