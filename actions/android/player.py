"""What the phone is playing, from `dumpsys media_session`."""

import re

from ..device import Track

_PLAYING, _PAUSED, _BUFFERING = 3, 2, 6
_STATE = re.compile(r"PlaybackState \{state=(?:[A-Z_]+\()?(\d+)\)?, position=(-?\d+)(.*)")


def parse_track(output: str, uptime: float | None) -> Track | None:
    """That of the first session that plays, or else is paused. `uptime` is in seconds."""
    tracks = []
    for session in re.split(r"^\s*package=", output, flags=re.MULTILINE)[1:]:
        state = _STATE.search(session)
        if state and int(state[1]) in (_PLAYING, _PAUSED, _BUFFERING):
            title, artist, album = _description(session)
            app, playing = session.partition("\n")[0].strip(), int(state[1]) != _PAUSED
            tracks.append(Track(title, artist, album, playing, _position(state, uptime), None, app))
    return max(tracks, key=lambda each: each.playing, default=None)


def _description(session: str) -> list[str]:
    """Android joins the three with commas, so any more commas are taken to be the title's."""
    found = re.search(r"^\s*metadata:.*?description=(.*)", session, re.MULTILINE)
    parts = found[1].strip().rsplit(", ", 2) if found else []
    return ["" if each == "null" else each for each in [*parts, "", "", ""][:3]]


def _position(state: re.Match[str], uptime: float | None) -> float | None:
    """A player reports where it was at some moment, and has played on since."""
    seconds, since = int(state[2]) / 1000, re.search(r"speed=([\d.]+), updated=(\d+)", state[3])
    if seconds < 0:
        return None
    if int(state[1]) != _PLAYING:
        return seconds
    if since is None or uptime is None:
        return None
    return seconds + float(since[1]) * max(0, uptime - int(since[2]) / 1000)
