"""Reads and writes JSON Lines: one JSON value on each line of a UTF-8 file."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, TypeVar

from ..errors import HelprError
from ..size_limits import read_up_to
from .shape_faults import explain, innermost_key, main_fault

T = TypeVar("T")

MAX_MEGABYTES = 256
MAX_LINE = 100_000
_NO_OBJECT = "not a JSON object. Put one whole object on each line."


def read_json_lines(
    path: Path,
    shape: type[T],
    other_keys: Literal["ignore", "forbid"] = "ignore",
    by_key: Mapping[str, type[T]] | None = None,
) -> Iterator[tuple[int, T]]:
    """Each line that isn't blank, as the dataclass `shape`, with its line number.

    A line that has one of the keys in `by_key` has that shape instead.
    """
    from pydantic import TypeAdapter, ValidationError

    usual = TypeAdapter(shape)
    others = {key: TypeAdapter(each) for key, each in (by_key or {}).items()}
    for number, line in enumerate(re.split(r"\r\n?|\n", _text(path)), 1):
        if len(line) > MAX_LINE:
            raise HelprError(
                f"{path}:{number}: longer than {MAX_LINE:,} characters. "
                "Put one JSON object on each line."
            )
        if line.strip():
            adapter = next((it for key, it in others.items() if _has_key(line, key)), usual)
            try:
                yield number, adapter.validate_json(line, extra=other_keys)
            except ValidationError as invalid:
                fault = main_fault(invalid)
                key = innermost_key(fault["loc"])
                problem = explain(fault, key, adapter) if key else _NO_OBJECT
                raise HelprError(f"{path}:{number}: {problem}") from None


def json_lines(values: Iterable[object]) -> str:
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)


def _has_key(line: str, key: str) -> bool:
    try:
        return f'"{key}"' in line and key in json.loads(line)
    except (ValueError, RecursionError):
        return False


def _text(path: Path) -> str:
    content = read_up_to(path, MAX_MEGABYTES)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise HelprError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None
