"""macOS, through `open` and AppleScript. Never run on a Mac."""

from pathlib import Path

from ..device import DeviceError, MediaKey, Track
from .programs import run
from .system import Program, System

_FOLDERS = ("/Applications", "/System/Applications", "~/Applications")
_PLAYERS = ("Spotify", "Music")
_FIELDS = (
    "player position",
    *(f"{each} of current track" for each in ("name", "artist", "album", "duration")),
)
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
        if not (player := _player()):
            raise DeviceError("utter_no_player")
        _script(f'tell application "{player}" to {_VERBS[key]}')

    def track(self) -> Track | None:
        player = _player()
        state = player and _script(f'tell application "{player}" to player state as text')
        if state not in ("playing", "paused"):
            return None
        fields = " & linefeed & ".join(f"({each} as text)" for each in _FIELDS)
        try:
            position, title, artist, album, length = _script(
                f'tell application "{player}" to {fields}'
            ).split("\n")
            at, lasts = (float(each.replace(",", ".")) for each in (position, length))
        except ValueError:
            raise DeviceError("utter_player_silent") from None
        # Spotify counts its lengths in milliseconds.
        lasts /= 1000 if player == "Spotify" else 1
        return Track(title, artist, album, state == "playing", at, lasts)

    def seek(self, track: Track, position: float) -> Track | None:
        _script(f'tell application "{_player()}" to set player position to {round(position)}')
        return self.track()

    def is_muted(self) -> bool:
        return _script("output muted of (get volume settings)") == "true"

    def volume(self) -> int:
        level = _script("output volume of (get volume settings)")
        if not level.isdecimal():
            raise DeviceError("utter_unreadable")
        return int(level)

    def set_volume(self, level: int) -> int:
        _script(f"set volume output volume {level}")
        reached = self.volume()
        return level if abs(reached - level) <= 1 else reached


def _player() -> str | None:
    running = (it for it in _PLAYERS if _script(f'application "{it}" is running') == "true")
    return next(running, None)


def _script(source: str) -> str:
    return run("osascript", "-e", source).strip()
