"""Reads request bodies within their limits, and writes replies that are always valid JSON."""

import json
from typing import Annotated, Any, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, Field, ValidationError
from starlette.responses import JSONResponse

from ...nlu.pipeline import MAX_CHARACTERS
from ..conversation import checked
from .faults import Refusal, invalid
from .limits import LIMITS

Body = TypeVar("Body", bound=BaseModel)

DEFAULT_SENDER = "default"


def shallow(text: str) -> str:
    brackets = text.count("[") + text.count("{")
    if checked(text).startswith("/") and brackets > LIMITS.stated_brackets:
        raise ValueError(f"Entities should have at most {LIMITS.stated_brackets} lists and objects")
    return text


Text = Annotated[str, Field(max_length=MAX_CHARACTERS), AfterValidator(shallow)]
Sender = Annotated[
    str, Field(min_length=1, max_length=LIMITS.sender_characters, coerce_numbers_to_str=True)
]


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    if int(request.headers.get("content-length", 0)) <= limit:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    raise Refusal(413, f"The body is over the limit of {limit:,} bytes. Send less.")


async def read_json(request: Request, shape: type[Body]) -> Body:
    """Whatever the Content-Type says, as in Rasa, so that a bare `curl -d` works."""
    try:
        return shape.model_validate_json(await read_bytes(request, LIMITS.json_bytes))
    except ValidationError as error:
        raise invalid(error.errors()) from None


def takes(shape: type[BaseModel]) -> dict[str, Any]:
    """The OpenAPI description of a body that `read_json` reads."""
    schema = json.dumps(shape.model_json_schema())
    for name, part in json.loads(schema).get("$defs", {}).items():
        schema = schema.replace(json.dumps({"$ref": f"#/$defs/{name}"}), json.dumps(part))
    content = {"application/json": {"schema": json.loads(schema)}}
    return {"requestBody": {"required": True, "content": content}}


def to_json(content: Any) -> str:
    """A slot can hold anything. NaN, which JSON lacks, becomes null."""
    try:
        return json.dumps(content, allow_nan=False, separators=(",", ":"), default=str)
    except ValueError:
        return to_json(json.loads(json.dumps(content, default=str), parse_constant=lambda _: None))


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        return to_json(content).encode()
