"""Linux, through the freedesktop.org standards: desktop entries, xdg-open, MPRIS and portals."""

import configparser
import os
import re
import time
from pathlib import Path

import platformdirs

from ..device import DeviceError, MediaKey, Track
from .mpris import PLAYER, PLAYER_PATH, move, read_track
from .portal import portal_screenshot
from .programs import installed, launch, run
from .system import Program, System

_KINDS = {
    "WebBrowser": "browser",
    "Email": "email",
    "InstantMessaging": "messaging",
    "Calculator": "calculator",
    "FileManager": "files",
    "Music": "music",
    "Player": "video",
    "Maps": "maps",
    "Office": "documents",
}
_SCREENSHOT_OPTIONS = {
    "gnome-screenshot": ("-f",),
    "spectacle": ("-b", "-n", "-o"),
    "grim": (),
    "scrot": ("-o",),
}
_SEEK_SECONDS = 0.2
"""A player answers at once, and moves a moment later."""
_SINK = "@DEFAULT_SINK@"
_PIPEWIRE_SINK = "@DEFAULT_AUDIO_SINK@"
_MIXERS = ("pactl", "wpctl")
"""pactl serves PulseAudio and PipeWire alike, but Ubuntu 24.04 comes with only wpctl."""


class Linux(System):
    def programs(self) -> list[Program]:
        shared = platformdirs.site_data_dir(multipath=True).split(":")
        entries: dict[str, Path] = {}
        for folder in (platformdirs.user_data_dir(), *shared):
            for path in sorted(Path(folder, "applications").rglob("*.desktop")):
                entries.setdefault(path.stem, path)  # The user's own entry hides the system's.
        return [program for path in entries.values() if (program := _read_entry(path))]

    def launch(self, program: Program) -> None:
        if installed("gio", "gtk-launch") == "gio":
            launch("gio", "launch", str(program.path))
        else:
            launch("gtk-launch", program.path.stem)

    def open(self, target: str) -> None:
        launch("xdg-open", target)

    def play_sound(self, path: Path) -> None:
        run(installed("paplay", "pw-play", "aplay"), str(path))

    def screenshot(self, path: Path) -> None:
        programs = list(_SCREENSHOT_OPTIONS)
        if os.environ.get("WAYLAND_DISPLAY"):
            if portal_screenshot(path):
                return
            programs.remove("scrot")  # It would see only a black screen.
        program = installed(*programs)
        run(program, *_SCREENSHOT_OPTIONS[program], str(path))

    def press(self, key: MediaKey) -> None:
        if not (player := _player()):
            raise DeviceError("utter_no_player")
        _dbus(player, PLAYER_PATH, f"{PLAYER}.Player.{key.title()}")

    def track(self) -> Track | None:
        player = _player()
        return read_track(player) if player else None

    def seek(self, track: Track, position: float) -> Track | None:
        if player := _player():
            move(player, position - (track.position or 0))
            time.sleep(_SEEK_SECONDS)
        return self.track()

    def is_muted(self) -> bool:
        if installed(*_MIXERS) == "pactl":
            return "yes" in run("env", "LC_ALL=C", "pactl", "get-sink-mute", _SINK)
        return "MUTED" in run("wpctl", "get-volume", _PIPEWIRE_SINK)

    def volume(self) -> int:
        if installed(*_MIXERS) == "pactl":
            return _percent(run("pactl", "get-sink-volume", _SINK))
        output = run("wpctl", "get-volume", _PIPEWIRE_SINK)
        if found := re.search(r"Volume: (\d+)[.,](\d\d)", output):
            return int(found[1] + found[2])
        raise DeviceError("utter_unreadable")

    def set_volume(self, level: int) -> int:
        if (mixer := installed(*_MIXERS)) == "pactl":
            volume, mute, sink = "set-sink-volume", "set-sink-mute", _SINK
        else:
            volume, mute, sink = "set-volume", "set-mute", _PIPEWIRE_SINK
        run(mixer, volume, sink, f"{level}%")
        if level:
            run(mixer, mute, sink, 0)
        return self.volume()

    def brightness(self) -> int:
        return _percent(run("brightnessctl", "--machine-readable", "--class=backlight", "info"))

    def set_brightness(self, level: int) -> int:
        run("brightnessctl", "--class=backlight", "--min-value", "set", f"{level}%")
        return self.brightness()


def _read_entry(path: Path) -> Program | None:
    parser = configparser.ConfigParser(interpolation=None, strict=False, delimiters="=")
    try:
        parser.read(path, encoding="utf-8-sig")
        entry = parser["Desktop Entry"]
    except (configparser.Error, KeyError, UnicodeError):
        return None
    hidden = "true" in (entry.get("NoDisplay"), entry.get("Hidden"))
    if hidden or entry.get("Type") != "Application" or not entry.get("Name"):
        return None
    categories = entry.get("Categories", "").split(";")
    kind = next((kind for category, kind in _KINDS.items() if category in categories), "")
    return Program(path.stem, entry["Name"], path, kind)


def _dbus(destination: str, *call: str) -> str:
    return run("dbus-send", "--session", "--print-reply", f"--dest={destination}", *call)


def _player() -> str | None:
    """One that is playing, if any is."""
    try:
        names = _dbus("org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
    except DeviceError:
        return None
    players = re.findall(rf'"({re.escape(PLAYER)}\.[^"]+)"', names)
    return next(filter(_is_playing, players), players[0]) if players else None


def _is_playing(player: str) -> bool:
    question = (
        "org.freedesktop.DBus.Properties.Get",
        f"string:{PLAYER}.Player",
        "string:PlaybackStatus",
    )
    return '"Playing"' in _dbus(player, PLAYER_PATH, *question)


def _percent(output: str) -> int:
    if found := re.search(r"(\d+) ?%", output):
        return int(found[1])
    raise DeviceError("utter_unreadable")
