"""Serves the console's files. They hold nothing of the user's, so they need no token."""

from pathlib import Path

from fastapi import APIRouter, Request
from starlette.requests import HTTPConnection
from starlette.responses import FileResponse, PlainTextResponse, Response

from ...policies.rasa.rasa_json import RASA_VERSION
from .faults import Refusal

_PREFIX = "/console/"
# Spelt out, since Windows' registry often gives scripts a type that browsers refuse.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {path.name: path for path in Path(__file__).with_name("console").iterdir()}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

router = APIRouter(include_in_schema=False)


def is_public(connection: HTTPConnection) -> bool:
    path = connection.scope["path"]
    wanted = path.startswith(_PREFIX) or (path == "/" and _is_browser(connection))
    return wanted and connection.scope.get("method") == "GET"


@router.get("/")
async def front_page(request: Request) -> Response:
    if _is_browser(request):
        return await console_file("index.html")
    return PlainTextResponse(f"Hello from Rasa: {RASA_VERSION}", headers={"Vary": "Accept"})


@router.get(_PREFIX + "{name}")
async def console_file(name: str) -> Response:
    path = _FILES.get(name)
    if path is None or path.suffix not in _TYPES:
        raise Refusal(404, "The console has no such file. Open the link that helpr serve printed.")
    return FileResponse(path, media_type=_TYPES[path.suffix], headers=_HEADERS)


def _is_browser(connection: HTTPConnection) -> bool:
    """Programs get Rasa's greeting at the same path, which they use as a health check."""
    return "text/html" in connection.headers.get("accept", "")
