"""Puts into plain words why pydantic refused a value from a user's file."""

import re
from collections import Counter
from typing import TYPE_CHECKING, Any

from ..errors import did_you_mean

if TYPE_CHECKING:
    from pydantic import TypeAdapter, ValidationError


def main_fault(invalid: "ValidationError") -> Any:
    faults = invalid.errors()
    # Of a union's classes, which the path names, the one with the fewest faults was meant.
    tried = Counter(it["loc"][:-1] for it in faults if _is_in_a_union(it["loc"]))
    # A misspelt key also leaves the real one missing; the spelling is the cause.
    return min(faults, key=lambda each: (tried[each["loc"][:-1]], each["type"] == "missing"))


def _is_in_a_union(path: tuple[int | str, ...]) -> bool:
    return len(path) > 1 and str(path[-2])[:1].isupper()


def explain(fault: Any, key: str, adapter: "TypeAdapter[Any]") -> str:
    if fault["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        hint = did_you_mean(key, _keys(adapter.core_schema)) or " Remove it."
        return f"unknown key {key!r}.{hint}"
    if fault["type"] == "missing":
        return f"'{key}' is missing. Add it."
    given, wanted = fault["input"], re.findall(r"[\w.']+", fault["msg"])
    if (
        fault["type"] == "literal_error"
        and isinstance(given, str)
        and given.isdigit()
        and given in wanted
    ):
        return f"{key}: write {given} without quotes."
    expected = re.sub(r" or an instance of \w+|^Value error, ", "", fault["msg"])
    return f"{key}: {expected}."


def innermost_key(place: tuple[str | int, ...]) -> str | None:
    return next((part for part in reversed(place) if isinstance(part, str)), None)


def _keys(schema: Any) -> set[str]:
    """Every field name in a pydantic schema."""
    if isinstance(schema, dict):
        own = {schema["name"]} if schema.get("type") == "dataclass-field" else set()
        return own | _keys(list(schema.values()))
    return set().union(*map(_keys, schema)) if isinstance(schema, list) else set()
