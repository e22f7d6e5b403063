"""Where Helpr keeps things."""

import os
from pathlib import Path

import platformdirs

BUILT_IN = Path(__file__).resolve().parent.parent
"""The built-in assistant's project: its config.yml, domain.yml and data/."""


def home_folder() -> Path:
    """The user's profile: what they taught Helpr, which cannot be rebuilt."""
    return _folder("HELPR_HOME", platformdirs.user_data_path("helpr", appauthor=False))


def cache_folder() -> Path:
    """Whatever can be downloaded or trained again."""
    return _folder("HELPR_CACHE", platformdirs.user_cache_path("helpr", appauthor=False))


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
