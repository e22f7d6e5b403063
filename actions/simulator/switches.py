"""Media, volume, brightness, radios and `settings`, with the commands of each Android version."""

from ..android.shell import Reply
from .handset import Handset, complaint, not_found, option, printed, thrown, unknown_command
from .links import saved_networks, wifi_status
from .modes import mode_command, store
from .packages import package_manager
from .player import press

_VOLUME_STEPS = 20
_STREAMS = {"2": "ring_volume", "4": "alarm_volume"}
_KEYS = ("play", "pause", "play-pause", "next", "previous", "fast-forward", "rewind")
_NAMES = {
    "wifi": "Wi-Fi",
    "bluetooth": "Bluetooth",
    "airplane": "airplane mode",
    "dnd": "do not disturb",
}
_GLOBAL = {
    "wifi_on": "wifi",
    "bluetooth_on": "bluetooth",
    "airplane_mode_on": "airplane",
    "zen_mode": "dnd",
}


def service_command(phone: Handset, arguments: list[str]) -> Reply:
    android = phone.state.android
    if reply := mode_command(phone, arguments):
        return reply
    match arguments:
        case ["package", *rest]:
            return package_manager(phone, rest)
        case ["media_session", *rest] if android >= 11:
            return _media(phone, rest)
        case ["bluetooth_manager", ("enable" | "disable") as verb] if android >= 13:
            return _switch(phone, "bluetooth", verb == "enable")
        case ["wifi", "status"] if android >= 11:
            return printed(*wifi_status(phone.state))
        case ["wifi", "list-networks"] if android >= 11:
            return printed(*saved_networks(phone.state))
        case ["connectivity", "airplane-mode", ("enable" | "disable") as verb]:
            return _switch(phone, "airplane", verb == "enable")
        case ["notification", "set_dnd", mode] if android >= 11:
            phone.state.alarms_silenced = mode in ("on", "none")
            return _switch(phone, "dnd", mode not in ("off", "all"))
        case ["display", "set-brightness", level] if android >= 11:
            if not level.replace(".", "", 1).isdecimal() or float(level) > 1:
                return complaint("Error: brightness should be a number between 0 and 1", 1)
            return _set_level(phone, "brightness", round(100 * float(level)))
        case [
            "media_session" | "bluetooth_manager" | "display" | "notification" | "wifi",
            word,
            *_,
        ]:
            return unknown_command(word)
    return complaint(f"cmd: Can't find service: {''.join(arguments[:1])}", 20)


def svc(phone: Handset, arguments: list[str]) -> Reply:
    match arguments:
        case ["wifi", ("enable" | "disable") as verb]:
            return _switch(phone, "wifi", verb == "enable")
        case ["data", ("enable" | "disable") as verb]:
            return store(phone, "global/mobile_data", str(int(verb == "enable")))
        case ["bluetooth", ("enable" | "disable") as verb] if phone.state.android <= 12:
            return _switch(phone, "bluetooth", verb == "enable")
    return complaint("Available commands:\n    help     Show information about the subcommands", 0)


def old_media(phone: Handset, arguments: list[str]) -> Reply:
    return _media(phone, arguments) if phone.state.android <= 10 else not_found("media")


def settings(phone: Handset, arguments: list[str]) -> Reply:
    state = phone.state
    match arguments:
        case ["get", "global", key] if key in _GLOBAL:
            return printed(str(int(getattr(state, _GLOBAL[key]))))
        case ["get", "system", "screen_brightness"]:
            return printed(str(round(state.brightness * state.brightest / 100)))
        case ["get", table, key]:
            return printed(state.settings.get(f"{table}/{key}", "null"))
        case ["put", *_] if "settings_denied" in state.faults:
            return thrown("put", "SecurityException: Permission denial: writing to settings")
        case ["put", "system", "screen_brightness", steps] if steps.isdecimal():
            return _set_level(phone, "brightness", round(100 * int(steps) / state.brightest))
        case ["put", table, key, value]:
            state.settings[f"{table}/{key}"] = value
            phone.news.append(f"set {key} to {value}")
            return Reply()
    return unknown_command(" ".join(arguments[:1]))


def _switch(phone: Handset, setting: str, on: bool) -> Reply:
    state = phone.state
    if "stuck_switches" in state.faults:
        return Reply()
    setattr(state, setting, on)
    state.wifi &= not (setting == "airplane" and on)
    phone.news.append(f"turned {_NAMES[setting]} {'on' if on else 'off'}")
    return Reply()


def _set_level(phone: Handset, what: str, percent: int) -> Reply:
    if "stuck_switches" not in phone.state.faults:
        setattr(phone.state, what, percent)
        phone.news.append(f"set the {what} to {percent}%")
    return Reply()


def _media(phone: Handset, arguments: list[str]) -> Reply:
    stream = _STREAMS.get(option(arguments, "--stream") or "", "volume")
    steps = round(getattr(phone.state, stream) * _VOLUME_STEPS / 100)
    match arguments:
        case ["dispatch", key] if key in _KEYS:
            press(phone, key)
            return Reply()
        case ["volume", *rest] if "--get" in rest:
            return printed(
                "[V] will get volume", f"[V] volume is {steps} in range [0..{_VOLUME_STEPS}]"
            )
        case ["volume", *rest]:
            adjusted = steps + {"raise": 1, "lower": -1}.get(option(rest, "--adj") or "", 0)
            wanted = option(rest, "--set") or str(min(max(adjusted, 0), _VOLUME_STEPS))
            if not wanted.isdecimal() or int(wanted) > _VOLUME_STEPS:
                return printed(f"Error: invalid volume {wanted} for stream 3")
            if stream == "ring_volume":  # AudioService.onSetStreamVolume
                store(phone, "global/mode_ringer", "2" if int(wanted) else "1")
            return _set_level(phone, stream, 100 * int(wanted) // _VOLUME_STEPS)
    return unknown_command(" ".join(arguments[:1]))
