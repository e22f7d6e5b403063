"""Puts the endpoints behind the gate, and runs them on a socket."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import uvicorn
from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from ..assistant import Assistant
from . import (
    device_api,
    memory_api,
    pages,
    profile_api,
    rasa_api,
    status_api,
    stream_api,
    turns_api,
)
from .conversations import ServedConversation
from .faults import handle_faults
from .gate import Access, Gate
from .limits import LIMITS
from .service import Service

SHUTDOWN_SECONDS = 5
TALK_SENDER = "talk"


def create_app(assistant: Assistant, access: Access) -> FastAPI:
    service = Service(assistant)
    app = FastAPI(
        title="Helpr",
        description="Every call needs the token, as a bearer header or as `?token=`.",
        lifespan=lambda _: service.running(),
        # Their pages load scripts from the network.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.service = service
    talking, knowing = (rasa_api, turns_api, stream_api), (memory_api, profile_api, device_api)
    for part in (*talking, *knowing, status_api, pages):
        app.include_router(part.router)
    handle_faults(app)
    app.add_middleware(Gate, access)
    if access.origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=sorted(access.origins),
            allow_methods=["*"],
            allow_headers=["*"],
            allow_credentials=True,
        )
    return app


def create_server(assistant: Assistant, access: Access) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(assistant, access),
        # At its default level, uvicorn logs URLs, and a URL can hold the token.
        access_log=False,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        ws_max_size=LIMITS.stream_message_bytes,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


@contextmanager
def console_beside(assistant: Assistant) -> Iterator[tuple[ServedConversation, str]]:
    """Serves on a thread, for this computer only. Gives a conversation, and the link to it."""
    token = secrets.token_urlsafe(24)
    server = create_server(assistant, Access(token))
    assert isinstance(server.config.app, FastAPI)
    conversations = server.config.app.state.service.conversations
    with listen("127.0.0.1", 0) as listener, conversations.seat(TALK_SENDER) as seat:
        seat.streams, seat.conversation.recent.is_kept = 1, True
        seat.conversation.catch_up()
        port = listener.getsockname()[1]
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield seat.conversation, f"http://127.0.0.1:{port}/?token={token}&sender={TALK_SENDER}"
        finally:
            server.should_exit = True
            thread.join()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit it. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
