"""Media, volume, brightness and switches. The commands are silent, so each change is read back."""

from functools import cached_property

from ..device import Battery, DeviceError, MediaKey, Setting
from .output import parse_battery, parse_brightest, parse_brightness, parse_volume
from .shell import Reply, Shell

_MUSIC_STREAM = ("volume", "--stream", 3)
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

    def press(self, key: MediaKey) -> None:
        self._media("dispatch", key)

    def volume(self) -> int:
        level, highest = self._volume_steps()
        return round(100 * level / highest)

    def set_volume(self, level: int) -> int:
        highest = self._volume_steps()[1]
        steps = max(1, round(level * highest / 100)) if level else 0
        self._media(*_MUSIC_STREAM, "--set", steps)
        reached = self._volume_steps()[0]
        return level if reached == steps else round(100 * reached / highest)

    def brightness(self) -> int:
        display = self._shell.read("dumpsys", "display")
        if (fraction := parse_brightness(display)) is None:
            fraction = self._number("system", "screen_brightness") / parse_brightest(display)
        return min(100, round(100 * fraction))

    def is_adaptive(self) -> bool:
        """The phone sets the brightness itself. `set_brightness` turns that off."""
        mode = self._shell.read("settings", "get", "system", "screen_brightness_mode")
        return mode.strip() == "1"

    def set_brightness(self, level: int) -> int:
        # A brightness of 0 turns some screens off altogether.
        steps = max(1, round(level * parse_brightest(self._shell.read("dumpsys", "display")) / 100))
        self._shell.first_accepted(("settings", "put", "system", "screen_brightness_mode", 0))
        self._shell.first_accepted(
            ("cmd", "display", "set-brightness", max(level, 1) / 100),
            ("settings", "put", "system", "screen_brightness", steps),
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
        self._shell.first_accepted(*forms[setting][:: 1 if self._version >= 13 else -1])
        return on if self._shell.wait_for(lambda: self.is_on(setting) == on, tries=6) else not on

    def battery(self) -> Battery:
        if battery := parse_battery(self._shell.read("dumpsys", "battery")):
            return battery
        raise DeviceError("utter_unreadable")

    @cached_property
    def _version(self) -> int:
        """Only decides which form of a command is tried first."""
        major = self._shell.read("getprop", "ro.build.version.release").strip().partition(".")[0]
        return int(major) if major.isdecimal() else 15

    def _media(self, *arguments: str | int) -> Reply:
        forms = [("cmd", "media_session", *arguments), ("media", *arguments)]
        return self._shell.first_accepted(*forms[:: 1 if self._version >= 11 else -1])

    def _volume_steps(self) -> tuple[int, int]:
        if steps := parse_volume(self._media(*_MUSIC_STREAM, "--get").text):
            return steps
        raise DeviceError("utter_unreadable")

    def _number(self, table: str, key: str) -> int:
        value = self._shell.read("settings", "get", table, key).strip()
        if not value.isdecimal():
            raise DeviceError("utter_unreadable")
        return int(value)
