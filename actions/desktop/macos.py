"""macOS, through `open` and AppleScript. Never run on a Mac."""

from pathlib import Path

from ..device import DeviceError, MediaKey
from .programs import run
from .system import Program, System

_FOLDERS = ("/Applications", "/System/Applications", "~/Applications")
_PLAYERS = ("Spotify", "Music")
_VERBS = {"play": "play", "pause": "pause", "next": "next track", "previous": "previous track"}


class MacOS(System):
    def programs(self) -> list[Program]:
        return [
            Program(path.stem, path.stem, path)
            for folder in _FOLDERS
            for pattern in ("*.app", "Utilities/*.app")
            for path in sorted(Path(folder).expanduser().glob(pattern))
        ]

    def launch(self, program: Program) -> None:
        run("open", "-a", str(program.path))

    def open(self, target: str) -> None:
        run("open", target)

    def play_sound(self, path: Path) -> None:
        run("afplay", str(path))

    def screenshot(self, path: Path) -> None:
        run("screencapture", "-x", str(path))

    def press(self, key: MediaKey) -> None:
        running = (
            name for name in _PLAYERS if _script(f'application "{name}" is running') == "true"
        )
        if not (player := next(running, None)):
            raise DeviceError("utter_no_player")
        _script(f'tell application "{player}" to {_VERBS[key]}')

    def volume(self) -> int:
        level = _script("output volume of (get volume settings)")
        if not level.isdecimal():
            raise DeviceError("utter_unreadable")
        return int(level)

    def set_volume(self, level: int) -> int:
        _script(f"set volume output volume {level}")
        reached = self.volume()
        return level if abs(reached - level) <= 1 else reached


def _script(source: str) -> str:
    return run("osascript", "-e", source).strip()
