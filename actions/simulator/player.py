"""The media session, after MediaSessionRecord.dump and PlaybackState.toString."""

from collections.abc import Iterator

from ..android.shell import Reply
from .handset import Handset, printed
from .state import Player

_BOOTED = 1_000_000_000
"""In epoch seconds."""
_RESTARTS_AFTER = 3
"""Further in than so many seconds, "previous" starts the track again, as in Media3."""


def uptime(phone: Handset) -> Reply:
    return printed(f"{phone.clock().timestamp() - _BOOTED:.2f} 0.00")


def sessions(phone: Handset) -> Iterator[str]:
    if not (player := _player(phone)):
        return
    name, number = ("PLAYING", 3) if phone.state.playing else ("PAUSED", 2)
    shown = f"{name}({number})" if phone.state.android >= 13 else number
    yield f"      package={player.app}"
    yield "      active=true"
    yield (
        f"      state=PlaybackState {{state={shown}, position={round(1000 * player.position)}, "
        f"buffered position=0, speed={float(phone.state.playing)}, "
        f"updated={round(1000 * (player.updated - _BOOTED))}, actions=822, custom actions=[], "
        "active item id=-1, error=null}"
    )
    description = ", ".join(each or "null" for each in (player.title, player.artist, player.album))
    yield f"      metadata: size=3, description={description}"


def press(phone: Handset, key: str) -> None:
    state, now = phone.state, phone.clock().timestamp()
    step = {"next": 1, "previous": -1}.get(key, 0)
    if player := _player(phone):
        position = player.position + state.playing * (now - player.updated)
        moved = position + player.skips * {"fast-forward": 1, "rewind": -1}.get(key, 0)
        player.position, player.updated = 0 if step else max(0, moved), now
        step = 0 if step < 0 and position > _RESTARTS_AFTER else step
    toggled = {"play": True, "pause": False, "play-pause": not state.playing}
    state.playing = toggled.get(key, state.playing)
    state.track = max(1, state.track + step)
    phone.news.append(f"pressed {key}")


def _player(phone: Handset) -> Player | None:
    if (player := phone.state.player) and not player.updated:
        player.updated = phone.clock().timestamp()
    return player
