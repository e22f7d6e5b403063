"""An entry of `pipeline:` or `policies:` in config.yml, which may name a user's own class."""

import pkgutil
import sys
from pathlib import Path
from typing import Any

from .item import Item


def class_name(entry: Item) -> str:
    """Rasa's own classes go by their short name, even when given by import path."""
    name = entry["name"].text()
    return name.rpartition(".")[2] if name.startswith("rasa.") else name


def class_settings(entry: Item) -> dict[str, Any]:
    return {key: item.value for key, item in entry.entries().items() if key != "name"}


def import_class(entry: Item, folder: Path) -> Any:
    """`module.Class`, where the module is installed or lies in the project's folder."""
    name, place = class_name(entry), str(folder.resolve())
    if place not in sys.path:
        sys.path.append(place)
    try:
        return pkgutil.resolve_name(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "rasa":
            raise entry.error(
                f"{name} is built on Rasa's classes. Port it, or remove it."
            ) from None
        raise entry.error(f"{name} can't be loaded: {error}. Check its import path.") from None
