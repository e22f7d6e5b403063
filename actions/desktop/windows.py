"""Windows, through the Start menu, PowerShell and the media keys. Never run on Windows."""

import os
import re
import sys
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


class Windows(System):
    def programs(self) -> list[Program]:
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
        run("powershell", "-NoProfile", "-Command", _SCREENSHOT.format(path=quoted))

    def press(self, key: MediaKey) -> None:
        if sys.platform == "win32":
            from ctypes import windll

            for flags in (0, 2):  # Down, then up.
                windll.user32.keybd_event(_KEYS[key], 0, flags, 0)

    def volume(self) -> int:
        return round(100 * float(_speakers().GetMasterVolumeLevelScalar()))

    def set_volume(self, level: int) -> int:
        _speakers().SetMasterVolumeLevelScalar(level / 100, None)
        return self.volume()


def _speakers() -> Any:
    # Each action runs on a new thread, and COM must be set up on each.
    import_module("comtypes").CoInitialize()
    return import_module("pycaw.pycaw").AudioUtilities.GetSpeakers().EndpointVolume
