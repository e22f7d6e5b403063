"""Posts JSON to a hand-off's server, and turns every way that can fail into a `HandOffError`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ...actions.api.hand_off import Fault, HandOffError, Server

MAX_REPLY_CHARACTERS = 4 * 2**20
_FAULTS: dict[int, Fault] = {401: "refused", 403: "refused", 404: "not_found"}
_FAULTS |= dict.fromkeys((502, 503, 504), "down")


def post(server: Server, path: str, content: Mapping[str, Any]) -> Iterator[str]:
    """The reply's lines as they arrive. An error's body is never read: it may quote the token."""
    import ssl

    import httpx2

    headers = {"Authorization": f"Bearer {server.token}"} if server.token else {}
    try:
        secure = server.url.startswith("https")
        verify = ssl.create_default_context(cafile=server.cafile) if secure else False
        # The words go to the named server alone: through no proxy, and after no redirect.
        with (
            httpx2.Client(timeout=server.timeout, verify=verify, trust_env=False) as client,
            client.stream("POST", server.url + path, json=content, headers=headers) as reply,
        ):
            if reply.status_code != 200:
                raise HandOffError(_FAULTS.get(reply.status_code, "wrong"))
            yield from _lines(reply.iter_text())
    except httpx2.ReadTimeout:
        raise HandOffError("slow") from None
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.InvalidURL, OSError):
        raise HandOffError("down") from None
    except httpx2.HTTPError:
        raise HandOffError("wrong") from None


def field_of(text: str, *path: str | int) -> str | None:
    """The string at that place in a JSON text, if there is one."""
    try:
        value = json.loads(text)
        for step in path:
            value = value[step]
    except (ValueError, RecursionError, LookupError, TypeError):
        return None
    return value if isinstance(value, str) else None


def _lines(pieces: Iterator[str]) -> Iterator[str]:
    rest, size = "", 0
    for piece in pieces:
        if (size := size + len(piece)) > MAX_REPLY_CHARACTERS:
            raise HandOffError("wrong")
        *lines, rest = (rest + piece).split("\n")
        yield from lines
    yield rest
