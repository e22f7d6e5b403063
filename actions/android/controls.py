"""Media, volume, brightness and switches. The commands are silent, so each change is read back."""

import re
from functools import cached_property

from ..device import Battery, DeviceError, MediaKey, Setting, Track
from .output import parse_battery, parse_brightest, parse_brightness, parse_volume
from .player import parse_track
from .shell import POLL_SECONDS, Argv, Reply, Shell

_STREAMS = {"ringer": 2, "volume": 3, "alarm": 4}
_DISPLAY = ("dumpsys", "display")
_MODE = ("system", "screen_brightness_mode")
_AUDIBLE = 0.7
MOST_PRESSES = 40
_MOVED = 3
"""Seconds. A smaller change is only the track playing on."""
_STATES: dict[Setting, tuple[str, set[str]]] = {
    # A radio that airplane mode switched off reads 3 (Wi-Fi) or 2 (Bluetooth).
    "wifi": ("wifi_on", {"1", "2"}),
    "bluetooth": ("bluetooth_on", {"1"}),
    "airplane": ("airplane_mode_on", {"1"}),
    "dnd": ("zen_mode", {"1", "2", "3"}),
}


class PhoneControls:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        # As they were last read, which every change of a level does first.
        self._loudest: dict[str, float] = {}
        self._brightest = 0.0

    def press(self, key: MediaKey) -> None:
        self._media("dispatch", key)

    def track(self) -> Track | None:
        sessions = self._shell.read("dumpsys", "media_session")
        uptime = re.match(r"\d+\.\d+", self._shell.read("cat", "/proc/uptime"))
        return parse_track(sessions, float(uptime[0]) if uptime else None)

    def seek(self, track: Track, position: float) -> Track | None:
        """The shell has only keys, and how far one moves is the app's choice, so it is measured."""
        assert track.position is not None
        if position == 0 and track.position > _MOVED:
            # Most players start the track again, but some go to the one before.
            after = self._pressed("previous", track)
            return self._pressed("next", after) if after and after.title != track.title else after
        key = "fast-forward" if position > track.position else "rewind"
        after = self._pressed(key, track)
        if not _is_along(track, after) or not after or after.position is None:
            return after
        left = (position - after.position) / (after.position - track.position)
        if (presses := min(round(left), MOST_PRESSES)) < 1:
            return after
        for _ in range(presses):
            self._media("dispatch", key)
        self._shell.transport.pause(POLL_SECONDS)
        return self.track()

    def is_muted(self) -> bool:
        """A muted stream reads as level 0."""
        return False

    def volume(self, stream: str = "volume") -> int:
        level, highest = self._volume_steps(stream)
        self._loudest[stream] = highest
        return round(100 * level / highest)

    def set_volume(self, level: int, stream: str = "volume") -> int:
        highest = self._loudest.get(stream) or self._volume_steps(stream)[1]
        steps = max(1, round(level * highest / 100)) if level else 0
        which = ("volume", "--stream", _STREAMS[stream])
        change, check = (*which, "--set", steps), (*which, "--get")
        self._shell.ahead(self._media_forms(*change)[0], self._media_forms(*check)[0])
        self._media(*change)
        reached = self._volume_steps(stream)[0]
        return level if reached == steps else round(100 * reached / highest)

    def set_ringing(self, audible: bool) -> None:
        """By the ring volume, which reads as 0 on vibrate, so it comes back well up the scale."""
        steps = round(self._volume_steps("ringer")[1] * _AUDIBLE) if audible else 0
        self._media("volume", "--stream", _STREAMS["ringer"], "--set", steps)

    def brightness(self) -> int:
        display = self._shell.read(*_DISPLAY)
        self._brightest = parse_brightest(display)
        if (fraction := parse_brightness(display)) is None:
            fraction = self._number("system", "screen_brightness") / self._brightest
        return min(100, round(100 * fraction))

    def read_display_ahead(self) -> None:
        """For `brightness` and then `is_adaptive`."""
        self._shell.ahead(_DISPLAY, ("settings", "get", *_MODE))

    def is_adaptive(self) -> bool:
        """The phone sets the brightness itself. `set_brightness` turns that off."""
        mode = self._shell.read("settings", "get", *_MODE)
        return mode.strip() == "1"

    def set_brightness(self, level: int) -> int:
        # A brightness of 0 turns some screens off altogether.
        brightest = self._brightest or parse_brightest(self._shell.read(*_DISPLAY))
        steps = max(1, round(level * brightest / 100))
        fix = ("settings", "put", *_MODE, 0)
        change = ("cmd", "display", "set-brightness", max(level, 1) / 100)
        self._shell.ahead(fix, change, _DISPLAY)
        self._shell.first_accepted(fix)
        self._shell.first_accepted(
            change, ("settings", "put", "system", "screen_brightness", steps)
        )
        reached = self._shell.wait_for(lambda: abs(self.brightness() - level) <= 1, tries=3)
        return level if reached else self.brightness()

    def is_on(self, setting: Setting) -> bool:
        key, on_values = _STATES[setting]
        return str(self._number("global", key)) in on_values

    def switch(self, setting: Setting, on: bool) -> bool:
        """Returns whether it is on afterwards."""
        verb = "enable" if on else "disable"
        forms: dict[Setting, list[tuple[str, ...]]] = {
            "wifi": [("svc", "wifi", verb)],
            "bluetooth": [("cmd", "bluetooth_manager", verb), ("svc", "bluetooth", verb)],
            "airplane": [("cmd", "connectivity", "airplane-mode", verb)],
            # "on" would be total silence, alarms included.
            "dnd": [("cmd", "notification", "set_dnd", "priority" if on else "off")],
        }
        changes = forms[setting][:: 1 if self.version >= 13 else -1]
        self._shell.ahead(changes[0], ("settings", "get", "global", _STATES[setting][0]))
        self._shell.first_accepted(*changes)
        return on if self._shell.wait_for(lambda: self.is_on(setting) == on, tries=6) else not on

    def battery(self) -> Battery:
        if battery := parse_battery(self._shell.read("dumpsys", "battery")):
            return battery
        raise DeviceError("utter_unreadable")

    @cached_property
    def version(self) -> int:
        """Only decides which form of a command is tried first."""
        major = self._shell.read("getprop", "ro.build.version.release").strip().partition(".")[0]
        return int(major) if major.isdecimal() else 15

    def _media(self, *arguments: str | int) -> Reply:
        return self._shell.first_accepted(*self._media_forms(*arguments))

    def _media_forms(self, *arguments: str | int) -> list[Argv]:
        forms: list[Argv] = [("cmd", "media_session", *arguments), ("media", *arguments)]
        return forms[:: 1 if self.version >= 11 else -1]

    def _pressed(self, key: str, before: Track) -> Track | None:
        self._media("dispatch", key)

        def has_changed() -> bool:
            after = self.track()
            return not after or after.title != before.title or _is_along(before, after)

        self._shell.wait_for(has_changed, tries=3)
        return self.track()

    def _volume_steps(self, stream: str = "volume") -> tuple[int, int]:
        if steps := parse_volume(self._media("volume", "--stream", _STREAMS[stream], "--get").text):
            return steps
        raise DeviceError("utter_unreadable")

    def _number(self, table: str, key: str) -> int:
        value = self._shell.read("settings", "get", table, key).strip()
        if not value.isdecimal():
            raise DeviceError("utter_unreadable")
        return int(value)


def _is_along(before: Track, after: Track | None) -> bool:
    """It is somewhere else in the same track."""
    if not after or after.title != before.title or None in (before.position, after.position):
        return False
    return abs((after.position or 0) - (before.position or 0)) >= _MOVED
