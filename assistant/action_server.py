"""Runs Rasa custom actions on an action server, such as `rasa-sdk`'s."""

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
        import json
        from http.client import HTTPException
        from urllib import error, request

        body = json.dumps(call.request, default=str).encode()
        # Conversations go straight to the named server, never through a proxy.
        opener = request.build_opener(request.ProxyHandler({}))
        try:
            post = request.Request(self.url, body, {"Content-Type": "application/json"})
            with opener.open(post, timeout=self.timeout) as response:
                reply = json.loads(response.read(MAX_REPLY_BYTES))
        except error.HTTPError as refusal:
            refusal.close()
            if refusal.code == 404:
                return "the action server doesn't have it. Check its name and the endpoint's path."
            return f"the action server answered {refusal.code}. Check its log."
        except TimeoutError:
            return self._too_slow
        except (OSError, HTTPException):
            return "the action server can't be reached. Start it with `python -m rasa_sdk`."
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            return "no JSON object of up to 4 MB came back. Check the URL in endpoints.yml."
        return reply
