"""Loads a user's own class, named in config.yml by its import path."""

import pkgutil
import sys
from pathlib import Path
from typing import Any


def import_from_project(path: str, folder: Path) -> Any:
    """`module.Class`, where the module is installed or lies in the project's folder."""
    place = str(folder.resolve())
    if place not in sys.path:
        sys.path.append(place)
    return pkgutil.resolve_name(path)
