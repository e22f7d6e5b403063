"""Nested dataclasses to the flat arrays and JSON that a trained component is saved as, and back."""

from dataclasses import fields, is_dataclass
from typing import Any

from ..component import State


def flattened(model: Any, path: str) -> dict[str, Any]:
    if not is_dataclass(model):
        return {path: model}
    parts = (flattened(getattr(model, each.name), f"{path}.{each.name}") for each in fields(model))
    return {key: value for part in parts for key, value in part.items()}


def rebuilt(shape: Any, state: State, path: str) -> Any:
    if path in state:
        return state[path]
    return shape(*(rebuilt(each.type, state, f"{path}.{each.name}") for each in fields(shape)))
