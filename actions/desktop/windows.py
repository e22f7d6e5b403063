"""Windows, through the Start menu, PowerShell and the media keys. Never run on Windows."""

import json
import os
import re
import sys
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from ..device import DeviceError, MediaKey
from .programs import run
from .system import Program, System

# Windows has one key for both play and pause.
_KEYS = {"play": 0xB3, "pause": 0xB3, "next": 0xB0, "previous": 0xB1}
_SCREENSHOT = """
Add-Type -AssemblyName System.Windows.Forms, System.Drawing
$area = [Windows.Forms.SystemInformation]::VirtualScreen
$image = New-Object Drawing.Bitmap $area.Width, $area.Height
$canvas = [Drawing.Graphics]::FromImage($image)
$canvas.CopyFromScreen($area.Location, [Drawing.Point]::Empty, $area.Size)
$image.Save('{path}')
"""
_START_APPS = """
[Console]::OutputEncoding = New-Object Text.UTF8Encoding
ConvertTo-Json -InputObject @(Get-StartApps)
"""


class Windows(System):
    def programs(self) -> list[Program]:
        programs = _shortcuts()
        with suppress(DeviceError, ValueError):  # PowerShell may be forbidden, or slow just now.
            programs += _store_apps(_store_changed())
        return programs

    def launch(self, program: Program) -> None:
        self.open(str(program.path))

    def open(self, target: str) -> None:
        if sys.platform == "win32":
            try:
                os.startfile(target)
            except OSError:
                raise DeviceError("utter_no_handler") from None

    def play_sound(self, path: Path) -> None:
        if sys.platform == "win32":
            import winsound

            winsound.PlaySound(str(path), winsound.SND_FILENAME)

    def screenshot(self, path: Path) -> None:
        quoted = re.sub("['\u2018-\u201b]", lambda quote: quote[0] * 2, str(path))
        _powershell(_SCREENSHOT.format(path=quoted))

    def press(self, key: MediaKey) -> None:
        if sys.platform == "win32":
            from ctypes import windll

            for flags in (0, 2):  # Down, then up.
                windll.user32.keybd_event(_KEYS[key], 0, flags, 0)

    def is_muted(self) -> bool:
        return bool(_speakers().GetMute())

    def volume(self) -> int:
        return round(100 * float(_speakers().GetMasterVolumeLevelScalar()))

    def set_volume(self, level: int) -> int:
        _speakers().SetMasterVolumeLevelScalar(level / 100, None)
        return self.volume()


def _shortcuts() -> list[Program]:
    menus = (
        Path(os.environ[variable], "Microsoft/Windows/Start Menu/Programs")
        for variable in ("APPDATA", "PROGRAMDATA")
        if variable in os.environ
    )
    return [
        Program(path.stem, path.stem, path)
        for menu in menus
        for path in sorted(menu.rglob("*.lnk"))
        if "uninstall" not in path.stem.casefold()
    ]


@lru_cache(maxsize=1)
def _store_apps(changed: float) -> list[Program]:
    """They have no shortcut. PowerShell is slow to start, so it is asked only after a change."""
    return [
        Program(app["AppID"], app["Name"], Path("shell:AppsFolder", app["AppID"]))
        for app in json.loads(_powershell(_START_APPS).lstrip("\ufeff"))
        if "!" in app["AppID"]  # A Store app's is PACKAGE!APP.
    ]


def _store_changed() -> float:
    """Each Store app gets a folder here when it is installed."""
    try:
        return Path(os.environ["LOCALAPPDATA"], "Packages").stat().st_mtime
    except (KeyError, OSError):
        return 0


def _powershell(script: str) -> str:
    return run("powershell", "-NoProfile", "-NonInteractive", "-Command", script)


def _speakers() -> Any:
    # Each action runs on a new thread, and COM must be set up on each.
    import_module("comtypes").CoInitialize()
    return import_module("pycaw.pycaw").AudioUtilities.GetSpeakers().EndpointVolume
