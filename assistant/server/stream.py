"""Runs `helpr talk`'s session between a WebSocket's two directions."""

import asyncio
import json
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import soxr
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..errors import HelprError
from ..speech import SAMPLE_RATE
from ..talk import events as ev
from ..talk.parts import Parts
from ..talk.session import Session
from ..talk.settings import read_timing
from .bodies import to_json
from .conversations import ServedConversation
from .service import Service
from .trace import trace

PCM = np.dtype("<i2")
FULL_SCALE = 2**15
BATCH_SECONDS = 0.5
"""The most audio heard in one go, so that a client that sends faster keeps its pauses."""
BACKLOG_SECONDS = 30
"""Unheard audio past this stops being read, which makes the client wait."""
POLL_SECONDS = 0.1
"""With no audio coming, how often to look whether an action has finished."""


class AudioSession:
    def __init__(
        self, socket: WebSocket, service: Service, conversation: ServedConversation, rate: int
    ) -> None:
        self._socket, self._service, self._conversation = socket, service, conversation
        self._bytes_per_second = rate * PCM.itemsize
        self._resampler = None if rate == SAMPLE_RATE else soxr.ResampleStream(rate, SAMPLE_RATE, 1)
        self._unheard = bytearray()
        self._arrived = asyncio.Event()
        self._woken = False
        self._events: list[ev.Event] = []

    async def run(self, *, open_mic: bool) -> None:
        with suppress(WebSocketDisconnect):
            try:
                session = await self._service.run(partial(self._open, open_mic=open_mic))
            except HelprError as error:
                await self._send("notice", text=str(error))
                await self._socket.close(status.WS_1011_INTERNAL_ERROR, "Speech is unavailable.")
                return
            reading = asyncio.create_task(self._read())
            try:
                await self._send("ready")
                while not reading.done():
                    await self._advance(session)
                if fault := reading.result():
                    await self._socket.close(status.WS_1003_UNSUPPORTED_DATA, fault)
            finally:
                reading.cancel()
                await self._service.run(session.close)

    def _open(self, *, open_mic: bool) -> Session:
        assistant = self._service.assistant
        parts = Parts.of(assistant, self._service.voice(), self._conversation)
        self._conversation.catch_up()  # A restored question needs no wake phrase either.
        timing = read_timing(assistant.project)
        return Session(parts, timing, self._events.append, open_mic=open_mic)

    async def _read(self) -> str | None:
        """Ends when the client leaves, or with what it got wrong."""
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if message.get("bytes") is not None:
                self._unheard += message["bytes"]
            elif _is_wake(message["text"]):
                self._woken = True
            else:
                return 'Send 16-bit PCM as binary messages, or the text {"type": "wake"}.'
            self._arrived.set()
            while len(self._unheard) > BACKLOG_SECONDS * self._bytes_per_second:
                await asyncio.sleep(POLL_SECONDS)
        return None

    async def _advance(self, session: Session) -> None:
        if len(self._unheard) < PCM.itemsize:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), POLL_SECONDS)
        size = min(len(self._unheard), int(BATCH_SECONDS * self._bytes_per_second))
        size -= size % PCM.itemsize
        audio, woken, self._woken = bytes(self._unheard[:size]), self._woken, False
        del self._unheard[:size]
        await self._service.run(partial(self._feed, session, audio, woken=woken))
        for event in self._events:
            await self._tell(event)
        self._events.clear()

    def _feed(self, session: Session, audio: bytes, *, woken: bool) -> None:
        if woken:
            session.wake()
        samples = (np.frombuffer(audio, PCM) / FULL_SCALE).astype(np.float32)
        session.feed(self._resampler.resample_chunk(samples) if self._resampler else samples)

    async def _tell(self, event: ev.Event) -> None:
        match event:
            case ev.State():
                await self._send("state", state=event.value)
            case ev.Partial(text) | ev.Heard(text) | ev.Notice(text):
                await self._send(type(event).__name__.lower(), text=text)
            case ev.Speech(text, samples):
                await self._send("speech", text=text, rate=SAMPLE_RATE)
                pcm = (samples.clip(-1, 1) * (FULL_SCALE - 1)).astype(PCM)
                await self._socket.send_bytes(pcm.tobytes())
            case ev.StopSpeech():
                await self._send("stop")
            case ev.Finished(turn):
                self._service.metrics.record(turn)
                await self._send("turn", turn=trace(turn, self._conversation))

    async def _send(self, kind: str, **fields: Any) -> None:
        await self._socket.send_text(to_json({"type": kind, **fields}))


def _is_wake(text: str) -> bool:
    try:
        return bool(json.loads(text) == {"type": "wake"})
    except (ValueError, RecursionError):
        return False
