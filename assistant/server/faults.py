"""Every refusal, in the shape of Rasa's errors."""

import logging
import traceback
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse

from ...policies.rasa.rasa_json import RASA_VERSION
from ..errors import HelprError

log = logging.getLogger(__name__)

_RASA_REASONS = {401: "NotAuthenticated"}
_ROUTING = {
    404: "There is nothing at this path. GET /openapi.json lists the endpoints.",
    405: "This path takes another method. GET /openapi.json lists the endpoints.",
}


class Refusal(HTTPException):
    """A status, and one line with the cause and the fix."""


def refusal_response(refusal: HTTPException) -> JSONResponse:
    status = refusal.status_code
    own = isinstance(refusal, Refusal)
    body: dict[str, Any] = {
        "version": RASA_VERSION,
        "status": "failure",
        "message": refusal.detail if own else _ROUTING.get(status, refusal.detail),
        "reason": _RASA_REASONS.get(status, HTTPStatus(status).phrase.replace(" ", "")),
        "details": {},
        "help": None,
        "code": status,
    }
    return JSONResponse(body, status, refusal.headers)


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names the first fault that pydantic found, without quoting the input."""
    error = errors[0]
    where = [str(part) for part in error["loc"] if part not in ("query", "path")]
    subject = f"'{'.'.join(where)[:60]}'" if where else "The body"
    if error["type"] == "string_too_long":
        most = error["ctx"]["max_length"]
        return Refusal(413, f"{subject} is over the limit of {most} characters. Shorten it.")
    if error["type"] == "string_too_short":
        return Refusal(400, f"{subject} is empty. Fill it in.")
    return Refusal(400, f"{subject}: {error['msg'].removeprefix('Value error, ')}.")


def report_crash(error: BaseException) -> Refusal:
    """Logs where it happened. The exception's own message could quote the user."""
    frames = "".join(traceback.format_tb(error.__traceback__)[-3:])
    log.error("A request failed with %s:\n%s", type(error).__name__, frames.rstrip())
    return Refusal(500, "Helpr itself failed. Its log says where.")


def handle_faults(app: FastAPI) -> None:
    async def respond(request: Request, error: Exception) -> JSONResponse:
        match error:
            case HTTPException():
                return refusal_response(error)
            case RequestValidationError():
                return refusal_response(invalid(error.errors()))
        return refusal_response(Refusal(400, str(error)))

    for kind in (HTTPException, RequestValidationError, HelprError, ClientDisconnect):
        app.add_exception_handler(kind, respond)
