"""A Linux player's track and position, through MPRIS."""

from typing import Any

from ..device import DeviceError, Track

PLAYER = "org.mpris.MediaPlayer2"
PLAYER_PATH = "/org/mpris/MediaPlayer2"
ANSWER_SECONDS = 3
_MICROSECONDS = 1_000_000


def read_track(player: str) -> Track | None:
    (properties,) = _call(player, "org.freedesktop.DBus.Properties", "GetAll", f"{PLAYER}.Player")
    state = {name: value for name, (_, value) in properties.items()}
    details = {name: value for name, (_, value) in state.get("Metadata", {}).items()}
    if state.get("PlaybackStatus") not in ("Playing", "Paused"):
        return None
    artists = details.get("xesam:artist", ())
    position, length = state.get("Position"), details.get("mpris:length")
    return Track(
        details.get("xesam:title", ""),
        artists if isinstance(artists, str) else ", ".join(artists),
        details.get("xesam:album", ""),
        state["PlaybackStatus"] == "Playing",
        None if position is None else position / _MICROSECONDS,
        length / _MICROSECONDS if length else None,
    )


def move(player: str, seconds: float) -> None:
    """A player that can't seek ignores it."""
    _call(player, f"{PLAYER}.Player", "Seek", round(seconds * _MICROSECONDS))


def _call(player: str, interface: str, method: str, argument: str | int) -> Any:
    from jeepney import DBusAddress, DBusErrorResponse, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    address, signature = (
        DBusAddress(PLAYER_PATH, player, interface),
        "sx"[isinstance(argument, int)],
    )
    try:
        with open_dbus_connection() as bus:
            call = new_method_call(address, method, signature, (argument,))
            return unwrap_msg(bus.send_and_get_reply(call, timeout=ANSWER_SECONDS))
    except (OSError, KeyError, DBusErrorResponse):
        raise DeviceError("utter_player_silent") from None
