"""Where Helpr keeps things."""

import logging
import os
import stat
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

log = logging.getLogger(__name__)

BUILT_IN = Path(__file__).resolve().parent.parent
"""The built-in assistant's project: its config.yml, domain.yml and data/."""

_IN_A_PROFILE = (
    *("memory.sqlite", "phone.json", "desktop.json", "simulated-phone.json"),
    *("conversations", "notes", "events", "screenshots"),
)
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def home_folder() -> Path:
    """The user's profile: what they taught Helpr, which cannot be rebuilt."""
    home = _folder("HELPR_HOME", platformdirs.user_data_path("helpr", appauthor=False))
    make_private(home)
    return home


def make_private(home: Path) -> None:
    """Shuts other users out of a profile that was made or restored by hand, and says so."""
    if os.name != "posix" or not os.path.isdir(home):  # noqa: PTH112 - It never raises.
        return
    loose = [path for path in (home, *(home / name for name in _IN_A_PROFILE)) if _is_loose(path)]
    for path in loose:
        if not _is_shared(path):
            with suppress(OSError):
                path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)
    if still_loose := next(filter(_is_loose, loose), None):
        _warn_once(still_loose)
    elif loose:
        log.info("Other users had access to the profile in %s. Now only you have.", home)


def cache_folder() -> Path:
    """Whatever can be downloaded or trained again."""
    return _folder("HELPR_CACHE", platformdirs.user_cache_path("helpr", appauthor=False))


def _is_loose(path: Path) -> bool:
    try:
        return bool(path.stat().st_mode & _OTHERS)
    except OSError:
        return False


def _is_shared(path: Path) -> bool:
    """Such as /tmp or the user's whole home, which other programs need as they are."""
    status, own_home = path.stat(), Path(os.path.expanduser("~")).resolve()  # noqa: PTH111
    is_foreign = status.st_uid != os.getuid() or bool(status.st_mode & stat.S_ISVTX)
    return is_foreign or own_home.is_relative_to(path.resolve())


@cache
def _warn_once(path: Path) -> None:
    log.warning("Other users have access to %s. Set HELPR_HOME to a folder of its own.", path)


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
