"""The WebSocket that takes microphone audio. docs/api.md has the protocol."""

from typing import Annotated

from fastapi import APIRouter, Query, WebSocket
from starlette.status import WS_1013_TRY_AGAIN_LATER

from ..speech import SAMPLE_RATE
from .bodies import DEFAULT_SENDER, Sender
from .limits import LIMITS
from .service import service_of

router = APIRouter(prefix="/api")


@router.websocket("/stream")
async def stream(
    socket: WebSocket,
    sender: Sender = DEFAULT_SENDER,
    rate: Annotated[int, Query(ge=8_000, le=192_000)] = SAMPLE_RATE,
    wake: bool = False,
) -> None:
    from .stream import AudioSession  # Speech costs nothing until audio arrives.

    service = service_of(socket)
    with service.conversations.seat(sender) as seat:
        await socket.accept()
        if service.streams >= LIMITS.streams:
            reason = f"{LIMITS.streams} streams are open already. Close one."
            await socket.close(WS_1013_TRY_AGAIN_LATER, reason)
            return
        service.streams += 1
        seat.streams += 1
        try:
            await AudioSession(socket, service, seat.conversation, rate).run(open_mic=not wake)
        finally:
            service.streams -= 1
            seat.streams -= 1
