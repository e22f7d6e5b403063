"""Lets a request in only with a known Host, an allowed Origin and the token."""

import re
import secrets
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from .faults import Refusal, refusal_response, report_crash
from .pages import is_public

LOOPBACK = frozenset({"127.0.0.1", "localhost", "[::1]"})
_WEBHOOKS = re.compile(r"/webhooks/(?:rest|callback)(?:/|/webhook)?")


@dataclass(frozen=True)
class Access:
    token: str
    origins: frozenset[str] = frozenset()
    """Pages that may call the service, besides its own console."""
    hosts: frozenset[str] = frozenset()
    """Names that it may be called by, besides the loopback ones."""
    webhook_token: str | None = None
    """Opens only the channels' webhooks, so a public chat widget can hold it."""

    def refusal(self, connection: HTTPConnection) -> Refusal | None:
        host = connection.headers.get("host", "").lower()
        # A page can point its own name at 127.0.0.1, and would then pass as the same origin.
        if (name := re.sub(r":\d+$", "", host)) not in LOOPBACK and name not in self.hosts:
            return Refusal(403, "This Host is not allowed. Use localhost, or --allow-host.")
        origin = connection.headers.get("origin")
        if origin not in (None, f"http://{host}", f"https://{host}", *self.origins):
            return Refusal(403, "This Origin is not allowed. Admit it with --allow-origin.")
        if self._has_token(connection) or is_public(connection):
            return None
        message = "The token is missing or wrong. Send it as a bearer header, or as ?token=."
        return Refusal(401, message, {"WWW-Authenticate": "Bearer"})

    def _has_token(self, connection: HTTPConnection) -> bool:
        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        given = [connection.query_params.get("token", "")]
        given += [bearer.strip()] if scheme.lower() == "bearer" else []
        valid = [self.token]
        if self.webhook_token and _WEBHOOKS.fullmatch(connection.scope["path"]):
            valid.append(self.webhook_token)
        return any(secrets.compare_digest(a.encode(), b.encode()) for a in given for b in valid)


@dataclass(frozen=True)
class Gate:
    """ASGI middleware, for HTTP and WebSocket alike."""

    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif refusal := self.access.refusal(HTTPConnection(scope)):
            await refusal_response(refusal)(scope, receive, send)
        else:
            try:
                await self.app(scope, receive, send)
            except Exception as error:
                crash = report_crash(error)
                if scope["type"] == "http":
                    await refusal_response(crash)(scope, receive, send)
