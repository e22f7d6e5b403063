"""The phone's lesser switches. Most have a command; the rest are pressed on the screen."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ..device import DeviceError
from .activities import start_awake, unlock
from .controls import PhoneControls
from .driver import ScreenDriver
from .output import parse_call_states
from .screen import Node, Screen
from .shell import Argv, Shell

Mode: TypeAlias = Literal[
    "battery saver",
    "dark mode",
    "light mode",
    "auto-rotate",
    "rotation lock",
    "location",
    "mobile data",
    "night light",
    "auto-brightness",
    "vibrate",
    "ringer",
    "flashlight",
    "speakerphone",
]

SILENT, VIBRATE, NORMAL = range(3)
_RINGER_MODES = ("SILENT", "VIBRATE", "NORMAL")
_OPPOSITES = {"light mode": "dark mode", "rotation lock": "auto-rotate"}
_TORCH = re.compile(r"(flashlight|torch)\b.{0,12}", re.I | re.S)
CALL_MUTE = "call mute"
_STATE = r"(,? (is )?(?P<state>on|off))?"
_CALL_BUTTONS = {
    "speakerphone": (re.compile(rf"speaker(phone)?{_STATE}", re.I), "utter_no_speaker_button"),
    CALL_MUTE: (re.compile(rf"(un)?muted?{_STATE}", re.I), "utter_no_mute_button"),
}
_CLEAR_ALL = re.compile(r"clear( all( notifications)?)?\.?", re.I)
_SYSTEM_UI = "com.android.systemui"
_RINGING, _IN_CALL = 1, 2


@dataclass(frozen=True)
class _Stored:
    """Where Android keeps a switch's state. Any value but 0 is on."""

    table: str
    key: str
    unset: str = "0"


_STORED = {
    "battery saver": _Stored("global", "low_power"),
    "auto-rotate": _Stored("system", "accelerometer_rotation"),
    "location": _Stored("secure", "location_mode"),
    "mobile data": _Stored("global", "mobile_data", unset="1"),
    "night light": _Stored("secure", "night_display_activated"),
    "auto-brightness": _Stored("system", "screen_brightness_mode"),
    "flashlight": _Stored("secure", "flashlight_enabled"),
}


class PhoneModes:
    def __init__(self, shell: Shell, screen: ScreenDriver, controls: PhoneControls) -> None:
        self._shell, self._screen, self._controls = shell, screen, controls

    def is_on(self, mode: str) -> bool:
        if mode in _OPPOSITES:
            return not self.is_on(_OPPOSITES[mode])
        if mode in ("vibrate", "ringer"):
            return self.ringer() == (VIBRATE if mode == "vibrate" else NORMAL)
        if mode == "dark mode":
            return "Night mode: yes" in self._shell.first_accepted(("cmd", "uimode", "night")).text
        if mode in _CALL_BUTTONS:
            return _is_lit(self._call_button(mode), mode)
        return self._number(_STORED[mode]) != 0

    def switch(self, mode: str, on: bool) -> bool:
        """Returns whether it is on afterwards."""
        if mode in _OPPOSITES:
            return not self.switch(_OPPOSITES[mode], not on)
        if mode in ("vibrate", "ringer"):
            if self.is_on(mode) != on:
                self.set_ringer(VIBRATE if on == (mode == "vibrate") else NORMAL)
        elif mode == "flashlight":
            if self.is_on(mode) != on:
                self._press_in_shade("expand-settings", _TORCH, "left", "utter_no_flashlight_tile")
        elif mode in _CALL_BUTTONS:
            if _is_lit(button := self._call_button(mode), mode) != on:
                self._screen.tap(button.centre)
        else:
            self._shell.first_accepted(*_commands(mode, on))
        return on if self._shell.wait_for(lambda: self.is_on(mode) == on, tries=4) else not on

    def ringer(self) -> int:
        return self._number(_Stored("global", "mode_ringer", unset=str(NORMAL)))

    def set_ringer(self, mode: int) -> bool:
        """Older versions have no command, but the ring volume's lowest step is vibrate."""
        self._shell.run("cmd", "audio", "set-ringer-mode", _RINGER_MODES[mode])
        if self._shell.wait_for(lambda: self.ringer() == mode, tries=2):
            return True
        if mode != SILENT:
            self._controls.set_ringing(mode == NORMAL)
        return self._shell.wait_for(lambda: self.ringer() == mode, tries=3)

    def is_in_call(self) -> bool:
        return _IN_CALL in self._call_states()

    def is_ringing(self) -> bool:
        return _RINGING in self._call_states()

    def clear_notifications(self) -> None:
        self._press_in_shade("expand-notifications", _CLEAR_ALL, "down", "utter_no_clear_button")

    def _press_in_shade(self, panel: str, label: re.Pattern[str], onward: str, lack: str) -> None:
        def find(screen: Screen) -> Node | None:
            return _labelled(screen.of(_SYSTEM_UI), label)

        unlock(self._shell)
        self._shell.first_accepted(("cmd", "statusbar", panel))
        try:
            screen = self._screen.wait_for(find)
            # Only the shade may be swiped, never an app that is still in front.
            further = self._screen.pages(screen, onward) if screen.of(_SYSTEM_UI).nodes else ()
            if not (button := find(screen) or next(filter(None, map(find, further)), None)):
                raise DeviceError(lack)
            self._screen.tap(button.centre)
        finally:
            self._shell.run("cmd", "statusbar", "collapse")

    def _call_button(self, mode: str) -> Node:
        label, lack = _CALL_BUTTONS[mode]

        def find(screen: Screen) -> Node | None:
            """Only a button that shows its state, since a press must be checked."""
            found = ((it, _match(it, label)) for it in screen.nodes if it.area)
            return next(
                (it for it, said in found if said and (it.checkable or said["state"])), None
            )

        if not self.is_in_call():
            raise DeviceError("utter_speaker_needs_call")
        # Another app may have a Mute of its own, so that is only looked for on the call's screen.
        if mode != CALL_MUTE and (button := find(self._screen.look())):
            return button
        start_awake(self._shell, "-a", "android.intent.action.CALL_BUTTON")
        if button := find(self._screen.wait_for(find)):
            return button
        raise DeviceError(lack)

    def _call_states(self) -> set[int]:
        return parse_call_states(self._shell.read("dumpsys", "telephony.registry"))

    def _number(self, stored: _Stored) -> int:
        value = self._shell.read("settings", "get", stored.table, stored.key).strip()
        if not (value := stored.unset if value == "null" else value).isdecimal():
            raise DeviceError("utter_unreadable")
        return int(value)


def _commands(mode: str, on: bool) -> list[Argv]:
    """The forms to try, the newest first."""
    if mode == "dark mode":
        return [("cmd", "uimode", "night", "yes" if on else "no")]
    if mode == "battery saver":
        return [("cmd", "power", "set-mode", int(on))]
    if mode == "mobile data":
        return [("svc", "data", "enable" if on else "disable")]
    put = ("settings", "put", _STORED[mode].table, _STORED[mode].key)
    if mode == "location":
        return [("cmd", "location", "set-location-enabled", str(on).lower()), (*put, 3 * on)]
    return [(*put, int(on))]


def _labelled(screen: Screen, label: re.Pattern[str]) -> Node | None:
    return next((it for it in screen.nodes if it.area and _match(it, label)), None)


def _match(node: Node, label: re.Pattern[str]) -> re.Match[str] | None:
    return label.fullmatch(node.description) or label.fullmatch(node.text)


def _is_lit(button: Node, mode: str) -> bool:
    said = _match(button, _CALL_BUTTONS[mode][0])
    return button.checked or bool(said and (said["state"] or "").lower() == "on")
