"""Runs Rasa custom actions on an action server, such as `rasa-sdk`'s."""

import json
import logging
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from threading import Thread
from typing import Any

from ..policies.effects import CallServer

log = logging.getLogger(__name__)

MAX_REPLY_BYTES = 4 * 2**20


@dataclass(frozen=True)
class ActionServer:
    url: str | None
    timeout: float = 10.0
    """Seconds for the whole call, however slowly the reply trickles in."""

    def __call__(self, call: CallServer) -> Mapping[str, Any] | None:
        """The server's reply, or None after a notice that says what went wrong."""
        outcome: Future[Mapping[str, Any] | str] = Future()
        Thread(target=lambda: outcome.set_result(self._ask(call)), daemon=True).start()
        try:
            reply = outcome.result(self.timeout)
        except TimeoutError:
            reply = self._too_slow
        if isinstance(reply, str):
            log.warning("%s failed: %s", call.action, reply)
            return None
        return reply

    @property
    def _too_slow(self) -> str:
        return f"the action server took over {self.timeout:g} s. Check its log."

    def _ask(self, call: CallServer) -> Mapping[str, Any] | str:
        """The reply, or the cause and fix of a failure. Neither shows the URL's token."""
        if self.url is None:
            return "it is a custom action. Name its server as action_endpoint in endpoints.yml."
        from http.client import HTTPException

        try:
            status, body = _post(self.url, call.request, self.timeout)
        except TimeoutError:
            return self._too_slow
        except (OSError, HTTPException, ValueError):
            return "the action server can't be reached. Start it with `python -m rasa_sdk`."
        return _understood(status, body, call.action)


def _post(url: str, content: Mapping[str, Any], timeout: float) -> tuple[int, bytes]:
    from urllib import error, request

    body = json.dumps(content, default=str).encode()
    post = request.Request(url, body, {"Content-Type": "application/json"})
    try:
        # Conversations go straight to the named server, never through a proxy.
        response = request.build_opener(request.ProxyHandler({})).open(post, timeout=timeout)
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
    if status >= 300:
        return f"the action server answered {status}. Check its log."
    if not isinstance(reply, dict):
        return "no JSON object of up to 4 MB came back. Check the URL in endpoints.yml."
    return reply
