"""Calls the servers that a project names: its action server, and its callback channel."""

import json
import logging
from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from threading import Thread
from typing import Any

from ..policies.effects import CallServer
from .project.endpoints import Endpoint

log = logging.getLogger(__name__)

MAX_REPLY_BYTES = 4 * 2**20


@dataclass(frozen=True)
class ActionServer:
    """Runs Rasa custom actions, on a server such as `rasa-sdk`'s."""

    endpoint: Endpoint | None

    def __call__(self, call: CallServer) -> Mapping[str, Any] | None:
        """The server's reply, or None after a notice that says what went wrong."""
        reply = self._ask(call)
        if isinstance(reply, str):
            log.warning("%s failed: %s", call.action, reply)
            return None
        return reply

    def _ask(self, call: CallServer) -> Mapping[str, Any] | str:
        """The reply, or the cause and fix of a failure. Neither shows the URL's token."""
        if self.endpoint is None:
            return "it is a custom action. Name its server as action_endpoint in endpoints.yml."
        try:
            status, body = _post(self.endpoint, call.request)
        except TimeoutError:
            return (
                f"the action server took over {self.endpoint.timeout:g} s. "
                "Check its log, or raise the endpoint's timeout."
            )
        except ConnectionError:
            return "the action server can't be reached. Start it with `python -m rasa_sdk`."
        return _understood(status, body, call.action)


def call_back(endpoint: Endpoint, messages: Iterable[Mapping[str, Any]]) -> None:
    """Posts them one by one, as Rasa's callback channel does. A failure drops the rest."""
    for message in messages:
        try:
            status, _ = _post(endpoint, message)
        except (TimeoutError, ConnectionError):
            status = None
        if status is None or status >= 300:
            cause = f"answered {status}" if status else "didn't answer"
            log.warning("The callback channel %s. Check its url in credentials.yml.", cause)
            return


def _post(endpoint: Endpoint, content: Mapping[str, Any]) -> tuple[int, bytes]:
    """Raises TimeoutError or ConnectionError."""
    from http.client import HTTPException

    outcome: Future[tuple[int, bytes]] = Future()

    def exchange() -> None:
        try:
            outcome.set_result(_exchange(endpoint, content))
        except (OSError, HTTPException, ValueError) as error:
            outcome.set_exception(error if isinstance(error, TimeoutError) else ConnectionError())

    Thread(target=exchange, daemon=True).start()
    return outcome.result(endpoint.timeout)


def _exchange(endpoint: Endpoint, content: Mapping[str, Any]) -> tuple[int, bytes]:
    import ssl
    from urllib import error, request

    body = json.dumps(content, default=str).encode()
    post = request.Request(endpoint.url, body, {"Content-Type": "application/json"})
    for name, value in endpoint.headers.items():
        post.add_unredirected_header(name, value)  # A redirect must not learn a password.
    # Conversations go straight to the named server, never through a proxy.
    handlers: list[request.BaseHandler] = [request.ProxyHandler({})]
    if endpoint.cafile:
        handlers.append(
            request.HTTPSHandler(context=ssl.create_default_context(cafile=endpoint.cafile))
        )
    try:
        response = request.build_opener(*handlers).open(post, timeout=endpoint.timeout)
    except error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read(MAX_REPLY_BYTES)


def _understood(status: int, body: bytes, action: str) -> Mapping[str, Any] | str:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        reply = None
    if status == 400 and isinstance(reply, dict) and "action_name" in reply:
        # How rasa-sdk passes on an ActionExecutionRejection.
        return {"events": [{"event": "action_execution_rejected", "name": action}]}
    if status == 404:
        return "the action server doesn't have it. Check its name and the endpoint's path."
    if status in (401, 403):
        return f"the action server answered {status}. Check its credentials in endpoints.yml."
    if status >= 300:
        return f"the action server answered {status}. Check its log."
    if not isinstance(reply, dict):
        return "no JSON object of up to 4 MB came back. Check the URL in endpoints.yml."
    return reply
