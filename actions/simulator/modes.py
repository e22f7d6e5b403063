"""The lesser switches' services, the notification shade and the screen of a call."""

from collections.abc import Iterator

from ..android.shell import Reply
from .handset import Handset, printed
from .layouts import View

_RINGER_MODES = ("SILENT", "VIBRATE", "NORMAL")
_TORCH = "secure/flashlight_enabled"


def mode_command(phone: Handset, arguments: list[str]) -> Reply | None:
    """None for a command that is not one of these."""
    state = phone.state
    match arguments:
        case ["power", "set-mode", ("0" | "1") as mode]:
            # PowerManagerService ignores it, without a word, while the phone has power.
            return Reply() if state.charging else store(phone, "global/low_power", mode)
        case ["uimode", "night", *wanted]:
            if wanted:
                store(phone, "secure/ui_night_mode", "2" if wanted == ["yes"] else "1")
            is_dark = state.settings.get("secure/ui_night_mode") == "2"
            return printed(f"Night mode: {'yes' if is_dark else 'no'}")
        case ["location", "set-location-enabled", on] if state.android >= 11:
            return store(phone, "secure/location_mode", "3" if on == "true" else "0")
        case ["audio", "set-ringer-mode", mode] if state.android >= 15 and mode in _RINGER_MODES:
            return store(phone, "global/mode_ringer", str(_RINGER_MODES.index(mode)))
        case ["statusbar", ("expand-settings" | "expand-notifications" | "collapse") as verb]:
            phone.shade = verb.partition("-")[2]
            return Reply()
        case ["appops", "get", package, "RECORD_AUDIO"]:
            runs = state.filming and package == state.foreground
            return printed(f"RECORD_AUDIO: allow; time=+2s14ms ago{' (running)' * runs}")
    return None


def store(phone: Handset, name: str, value: str) -> Reply:
    if "stuck_switches" not in phone.state.faults:
        phone.state.settings[name] = value
        phone.news.append(f"set {name.partition('/')[2]} to {value}")
    return Reply()


def shade_views(phone: Handset) -> Iterator[View]:
    state = phone.state

    def clear() -> None:
        state.notifications = [each for each in state.notifications if each.ongoing]
        phone.news.append("cleared the notifications")

    def flip() -> None:
        store(phone, _TORCH, "0" if is_lit else "1")

    is_lit = state.settings.get(_TORCH) == "1"
    if phone.shade == "settings":
        name = "Linterna" if "translated" in state.faults else "Flashlight"
        yield View("Switch", (40, 500, 530, 700), "On" if is_lit else "Off", name, "", is_lit, flip)
    elif any(not each.ongoing for each in state.notifications):
        about = "Clear all notifications."
        yield View("Button", (760, 1900, 1040, 2030), "Clear all", about, on_tap=clear)


def call_views(phone: Handset) -> Iterator[View]:
    state = phone.state

    def flip() -> None:
        state.speaker = not state.speaker
        phone.news.append(f"turned the speaker {'on' if state.speaker else 'off'}")

    def mute() -> None:
        state.call_muted = not state.call_muted
        phone.news.append(f"{'muted' if state.call_muted else 'unmuted'} the call")

    yield View("TextView", (100, 300, 980, 450), phone.person_at(state.call or ""))
    yield View("Switch", (700, 1500, 980, 1750), "", "Speaker", "", state.speaker, flip)
    yield View("Switch", (100, 1500, 380, 1750), "", "Mute", "", state.call_muted, mute)
