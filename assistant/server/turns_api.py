"""Helpr's own turns, from text or a recording, each with its full trace; and speech from text."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from ..speech import SAMPLE_RATE
from ..turn import Turn
from .bodies import DEFAULT_SENDER, Reply, Sender, Text, read_bytes, read_json, takes
from .conversations import ServedConversation
from .faults import Refusal
from .limits import LIMITS
from .service import Service, service_of
from .trace import trace

router = APIRouter(prefix="/api", tags=["Turns"])

_AUDIO = {"audio/*": {"schema": {"type": "string", "format": "binary"}}}


class TypedTurn(BaseModel):
    sender: Sender = DEFAULT_SENDER
    text: Text
    question: str | None = Field(
        None, max_length=64, description="From the trace that it answers. No other is answered."
    )
    id: str | None = Field(
        None, max_length=64, description="Sent again with the same id, the turn isn't run again."
    )
    intent: str | None = Field(
        None, max_length=64, description="If the text means anything else, nothing is done."
    )


class Spoken(BaseModel):
    text: str = Field(max_length=LIMITS.spoken_characters)


@dataclass(frozen=True)
class Upload:
    """A recording that never touches the disk."""

    content: bytes

    def open(self, mode: Literal["rb"]) -> IO[bytes]:
        return io.BytesIO(self.content)

    def __str__(self) -> str:
        return "The body"


@router.post("/turn", openapi_extra=takes(TypedTurn))
async def typed_turn(request: Request) -> Reply:
    """One turn from text."""
    body = await read_json(request, TypedTurn)

    def take(talk: ServedConversation) -> Turn:
        if body.question not in (None, talk.question):
            raise Refusal(409, "That question is no longer open, so nothing was done.")
        draft = talk.draft(body.text)
        if body.intent not in (None, draft.parse.intent.name):
            raise Refusal(422, "I took that to mean something else, so I did nothing. Reword it.")
        return talk.commit(draft).whole()

    return await _traced(service_of(request), body.sender, take, body.id)


@router.get("/turns")
async def recent_turns(request: Request, sender: Sender = DEFAULT_SENDER, after: int = 0) -> Reply:
    """The turns whose `number` is above `after`, those that Helpr began too; and the open question.

    They are kept from the first call on. Call it every second or so.
    """
    with service_of(request).conversations.seat(sender) as seat:
        talk = seat.conversation
        return Reply({"turns": talk.traces_after(after), "question": talk.question})


@router.post("/turn/audio", openapi_extra={"requestBody": {"required": True, "content": _AUDIO}})
async def recorded_turn(request: Request, sender: Sender = DEFAULT_SENDER) -> Reply:
    """One turn from a WAV, FLAC, Ogg, Opus or MP3 file, which is the whole body."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise Refusal(415, "Send the file itself as the body, as `curl --data-binary` does.")
    upload = Upload(await read_bytes(request, LIMITS.audio_bytes))
    return await _traced(service_of(request), sender, lambda talk: talk.hear(upload))


@router.delete("/conversations/{sender:path}", status_code=204)
async def forget_conversation(request: Request, sender: Sender) -> None:
    """Deletes the conversation. What it taught stays in the memory."""
    await service_of(request).converse(sender, ServedConversation.forget)


@router.post("/speech", openapi_extra=takes(Spoken), response_class=Response)
async def speech(request: Request) -> Response:
    """The text in Helpr's voice, as a WAV file."""
    service, body = service_of(request), await read_json(request, Spoken)
    return Response(await service.run(lambda: _wav(service, body.text)), media_type="audio/wav")


async def _traced(
    service: Service,
    sender: str,
    take: Callable[[ServedConversation], Turn],
    turn_id: str | None = None,
) -> Reply:
    def work(talk: ServedConversation) -> tuple[Turn | None, dict[str, Any]]:
        if turn_id and (earlier := talk.recent.with_id(turn_id)):
            return None, earlier
        turn = take(talk)
        traced = trace(turn, talk) | ({"id": turn_id} if turn_id else {})
        if talk.recent.is_kept and traced["decision"]:
            talk.recent.keep(traced)
        return turn, traced

    turn, traced = await service.converse(sender, work)
    if turn:
        service.metrics.record(turn)
    return Reply(traced)


def _wav(service: Service, text: str) -> bytes:
    import soundfile

    file = io.BytesIO()
    soundfile.write(file, service.voice().synthesise(text), SAMPLE_RATE, format="WAV")
    return file.getvalue()
