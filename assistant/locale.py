"""Which way round the user writes dates, by the computer's own settings."""

import os
import plistlib
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

_VARIABLES = ("LC_ALL", "LC_TIME", "LANG")
_SYSTEM_FILES = (Path("/etc/locale.conf"), Path("/etc/default/locale"))
_BOTH_ORDERS = {"CA"}
"""Countries where people write either, whatever the official format is."""


@cache
def day_first() -> bool | None:
    """Whether 3/4 is the 3rd of April. None if the computer doesn't say, as in the C locale."""
    name = _chosen(os.environ)
    if sys.platform == "win32" and not name:
        return _order_of_pattern(_windows_pattern())
    if sys.platform == "darwin" and not _chosen({**os.environ, "LANG": ""}):
        # Terminals make LANG up from the language, and lose the region.
        name = macos_locale(Path.home() / "Library/Preferences/.GlobalPreferences.plist") or name
    return order_of_locale(name or linux_locale(_SYSTEM_FILES))


def order_of_locale(name: str) -> bool | None:
    """For a name such as "en_GB.UTF-8". The locale need not be installed."""
    match = re.match(r"([a-z]{2,3})(?:[_-][A-Z][a-z]{3})?(?:[_-]([A-Z]{2}))?(?:$|[.@])", name)
    if not match:
        return None
    language, country = match.groups()
    if region := re.search(r"rg=([a-z]{2})", name):
        country = region[1].upper()
    if country in _BOTH_ORDERS or (language == "en" and not country):
        return None
    from babel import Locale, UnknownLocaleError

    # "und" stands for the country's main language.
    for known in (f"{language}_{country}", f"und_{country}") if country else (language,):
        with suppress(UnknownLocaleError, ValueError):
            locale = Locale.parse(known)
            if country in (None, locale.territory):
                return _order_of_pattern(locale.date_formats["short"].pattern)
    return None


def linux_locale(files: Iterable[Path]) -> str:
    """The system's setting, for a service that is started without one."""
    for file in files:
        with suppress(OSError, UnicodeError):
            lines = re.findall(r"^(\w+)=[\"']?([^\"'\s]*)", file.read_text("utf-8"), re.MULTILINE)
            if name := _chosen(dict(lines)):
                return name
    return ""


def macos_locale(preferences: Path) -> str:
    try:
        return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
    except (OSError, ValueError):
        return ""


def _windows_pattern() -> str:
    if sys.platform == "win32":
        import winreg

        path = r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return str(winreg.QueryValueEx(key, "sShortDate")[0])
    return ""


def _chosen(settings: Mapping[str, str]) -> str:
    return next(filter(None, map(settings.get, _VARIABLES)), "")


def _order_of_pattern(pattern: str) -> bool | None:
    """For a format such as "dd/MM/y"."""
    return pattern.index("d") < pattern.index("M") if "d" in pattern and "M" in pattern else None
