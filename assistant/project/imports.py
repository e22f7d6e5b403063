"""An entry of `pipeline:` or `policies:` in config.yml, which may name a user's own class."""

import sys
import traceback
from collections.abc import Callable, Collection, Sequence
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from ..errors import did_you_mean
from .item import Item


def class_name(entry: Item) -> str:
    """Rasa's own classes go by their short name, even when given by import path."""
    name = entry["name"].text()
    return name.rpartition(".")[2] if name.startswith("rasa.") else name


def class_settings(entry: Item) -> dict[str, Any]:
    return {key: item.value for key, item in entry.entries().items() if key != "name"}


def ignored_settings(entries: Sequence[Item], kept: Callable[[str], Collection[str]]) -> str:
    """A sentence to append that names them, or nothing. `kept` gives a class's other settings."""
    ignored: dict[str, None] = {}
    for entry in entries:
        name = class_name(entry)
        for key in class_settings(entry):
            if key not in kept(name):
                ignored[key] = None
                hint = did_you_mean(key, kept(name))
                entry[key].differs(f"'{key}' of {name} has no effect.{hint}")
    return f" These settings have no effect: {', '.join(ignored)}." if ignored else ""


def import_class(entry: Item, folder: Path) -> Any:
    """`module.Class`, where the module is installed or lies in the project's folder."""
    name, place = class_name(entry), str(folder.resolve())
    if place not in sys.path:
        sys.path.append(place)
    module, _, attribute = name.rpartition(":" if ":" in name else ".")
    try:
        # `pkgutil.resolve_name` would hide a failure inside the module.
        return attrgetter(attribute)(import_module(module))
    except Exception as error:
        raise entry.error(f"{name} {_cause(error)}") from None


def _cause(error: Exception) -> str:
    missing = error.name or "" if isinstance(error, ModuleNotFoundError) else None
    if missing == "rasa":
        return "is built on Rasa's classes. Port it, or remove it."
    inside = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.name == "<module>" and not frame.filename.startswith("<")
    ]
    if isinstance(error, SyntaxError):
        return f"can't be loaded: {error.filename}:{error.lineno}: {error.msg}. Mend that line."
    if not inside:
        return f"can't be loaded: {error}. Check its import path."
    fix = f"Install {missing}." if missing else "Mend that line."
    place = f"{inside[0].filename}:{inside[0].lineno}"
    return f"can't be loaded: {place}: {type(error).__name__}: {error}. {fix}"
