"""One bounded request to an outside service. Whatever comes back is only ever data."""

import json
import re
import time
import unicodedata
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Thread
from typing import Any

from ..api.questions import Service
from ..device import DeviceError
from .consent import NAMES, own_server

ANSWER_SECONDS = 4.0
MOST_BYTES = 1_000_000
_MISSHAPEN = (
    *(ValueError, LookupError, TypeError, AttributeError),
    *(ArithmeticError, OSError, RecursionError),
)
_HEADERS = {
    # Wikimedia refuses clients that don't name themselves.
    "User-Agent": "Helpr/0.1 (an offline voice assistant; one request for each spoken question)",
    "Accept": "application/json",
    # So that the limit on size is a limit on memory.
    "Accept-Encoding": "identity",
}


class ServiceError(DeviceError):
    """The device can still search instead."""

    def __init__(self, service: Service, trouble: str) -> None:
        super().__init__(f"utter_service_{trouble}", service=NAMES[service])


def fetch(service: Service, host: str, path: str, query: Mapping[str, Any]) -> Any:
    """The reply's JSON. No redirect is followed, since the user agreed to this service alone."""
    reply: Future[tuple[int, bytes] | None] = Future()
    own = own_server(service)
    url = f"{own or host}{path}"
    # On a thread of its own, since no timeout of a socket covers looking up its name.
    Thread(target=lambda: reply.set_result(_get(url, query, not own)), daemon=True).start()
    try:
        answer = reply.result(ANSWER_SECONDS)
    except TimeoutError:
        answer = None
    if answer is None:
        raise ServiceError(service, "unreachable")
    status, body = answer
    if status in (429, 503):
        raise ServiceError(service, "busy")
    if status != 200 or len(body) > MOST_BYTES:
        raise ServiceError(service, "garbled")
    with reading(service):
        return json.loads(body)


@contextmanager
def reading(service: Service) -> Iterator[None]:
    """A reply of the wrong shape is the service's fault, and no crash."""
    try:
        yield
    except _MISSHAPEN:
        raise ServiceError(service, "garbled") from None


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    kept = (" " if unicodedata.category(each).startswith("C") else each for each in text)
    return re.sub(r"\s+", " ", "".join(kept)).strip()


def _get(url: str, query: Mapping[str, Any], may_use_proxy: bool) -> tuple[int, bytes] | None:
    import httpx2

    deadline, body = time.monotonic() + ANSWER_SECONDS, b""
    options: dict[str, Any] = {"timeout": ANSWER_SECONDS, "trust_env": may_use_proxy}
    try:
        with httpx2.stream("GET", url, params=query, headers=_HEADERS, **options) as response:
            for chunk in response.iter_raw():
                body += chunk
                if time.monotonic() > deadline:
                    return None
                if len(body) > MOST_BYTES:
                    break
            return response.status_code, body
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, ImportError):
        return None
