"""Reads and writes JSON Lines: one JSON value on each line of a UTF-8 file."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

from .errors import HelprError

T = TypeVar("T")

MAX_BYTES = 256 * 2**20
MAX_LINE = 100_000


def read_json_lines(
    path: Path, shape: type[T], other_keys: Literal["ignore", "forbid"] = "ignore"
) -> Iterator[tuple[int, T]]:
    """Each line that isn't blank, as the dataclass `shape`, with its line number."""
    from pydantic import TypeAdapter, ValidationError

    adapter = TypeAdapter(shape)
    for number, line in enumerate(_text(path).split("\n"), 1):
        if len(line) > MAX_LINE:
            raise HelprError(
                f"{path}:{number}: longer than {MAX_LINE:,} characters. "
                "Put one JSON object on each line."
            )
        if line.strip():
            try:
                yield number, adapter.validate_json(line, extra=other_keys)
            except ValidationError as invalid:
                raise HelprError(f"{path}:{number}: {_explained(invalid.errors())}") from None


def json_lines(values: Iterable[object]) -> str:
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise HelprError(f"{path}: larger than {MAX_BYTES // 2**20} MB. Split it.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise HelprError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None


def _explained(faults: list[Any]) -> str:
    # A misspelt key also leaves the real one missing; the spelling is the cause.
    fault = min(faults, key=lambda each: each["type"] == "missing")
    key = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), None)
    if key is None:
        return "not a JSON object. Put one whole object on each line."
    if fault["type"] == "missing":
        return f"'{key}' is missing. Add it."
    if fault["type"] == "unexpected_keyword_argument":
        return f"unknown key {key!r}. Correct or remove it."
    return f"{key}: {fault['msg']}."
