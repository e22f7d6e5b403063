"""Music and video."""

from datetime import timedelta

from ..android.finishing import start_first_video
from ..android.output import parse_playing
from ..android.phone import Phone
from ..api.action import action
from ..api.questions import Seek, TrackDetail
from ..api.result import Call, Outcome
from ..apps import App
from ..device import Device
from ..intents import VIEW
from .screens import SCREEN_SECONDS

START_TRIES = 8
NEAR_SECONDS = 3
"""So close to where it should be, a track is there."""


@action(subject="music", stop="pause_media")
def play_music(device: Device, app: App, query: str | None = None) -> Outcome:
    if query:
        return _play(device, app, "play_music", query)
    device.open_app(app)
    if device.is_phone:
        device.controls.press("play")
    return Outcome(app=app.package)


@action(stop="pause_media", roles=("looks_up",), timeout=SCREEN_SECONDS)
def play_video(device: Device, app: App, query: str | None = None) -> Outcome:
    return _play(device, app, "play_video", query)


def _play(device: Device, app: App, action_name: str, query: str | None) -> Outcome:
    """An app that can't be asked to play may still be asked to search."""
    values = {"query": query}
    link = action_name if app.intents(action_name, values) else "search"
    before = _track(device, app) if query else None
    outcome = device.hand_over(app, link, values)
    if not query or outcome.status != "done":
        return outcome

    def started() -> bool:
        track = _track(device, app)
        return track is not None and (track != before or query.casefold() in track.casefold())

    if isinstance(device, Phone):
        asked_to_play = any(intent.action != VIEW for intent in app.intents(link, values))
        tries = START_TRIES if asked_to_play else 2
        if device.adb.wait_for(started, tries):
            return outcome
        picks = action_name == "play_video" and start_first_video(device.screen, app)
        if picks and device.adb.wait_for(started, START_TRIES):
            return outcome
    return Outcome("drafted", "utter_pick_a_result", {"app": app.name}, app.package)


def _track(device: Device, app: App) -> str | None:
    """What the app is playing. On a computer its links are only search pages."""
    if not isinstance(device, Phone):
        return None
    return parse_playing(device.adb.read("dumpsys", "media_session")).get(app.package)


@action(subject="music", undo="resume_media")
def pause_media(device: Device) -> None:
    device.controls.press("pause")


@action(subject="music", stop="pause_media", roles=("resumes",))
def resume_media(device: Device) -> None:
    device.controls.press("play")


@action(subject="music", undo="previous_track", stop="pause_media", roles=("skips", "adds_up"))
def next_track(device: Device) -> None:
    device.controls.press("next")


@action(subject="music", undo="next_track", stop="pause_media", roles=("reacts", "adds_up"))
def previous_track(device: Device) -> None:
    device.controls.press("previous")


@action(reads_only=True, subject="music", stop="pause_media", roles=("reacts",))
def now_playing(device: Device, detail: TrackDetail | None = None) -> Outcome:
    if not (track := device.controls.track()):
        return Outcome(say="utter_nothing_playing")
    if not track.title:
        app = device.app_name(track.app) if isinstance(device, Phone) else None
        return Outcome(say="utter_track_unnamed", values={"app": app})
    values = {"title": track.title, "artist": track.artist, "album": track.album}
    if detail == "position" and track.position is not None:
        left = _length(track.length - track.position) if track.length else None
        times = {"position": _length(track.position), "left": left}
        return Outcome(say="utter_track_position", values=values | times)
    if detail:
        say = f"utter_track_{detail}" if values.get(detail) else "utter_track_lacks_it"
        return Outcome(say=say, values=values)
    return Outcome(say="utter_track_is" if track.playing else "utter_track_paused", values=values)


@action(subject="music", stop="pause_media", timeout=40)
def seek_media(device: Device, seek: Seek) -> Outcome:
    """Says where the track is afterwards, since a phone's keys move in the app's own steps."""
    if not (track := device.controls.track()):
        return Outcome("failed", "utter_no_player")
    if track.position is None or (seek.how == "share" and not track.length):
        return Outcome("failed", "utter_cannot_place_track")
    start, scale = track.position * (seek.how == "by"), track.length if seek.how == "share" else 1
    wanted = max(0, start + seek.amount * (scale or 1))
    if track.length and wanted > track.length:
        return Outcome("failed", "utter_track_shorter", {"length": _length(track.length)})
    is_there = abs(wanted - track.position) <= NEAR_SECONDS
    after = track if is_there else device.controls.seek(track, wanted)
    if not after or after.title != track.title or after.position is None:
        return Outcome(say="utter_past_the_end")
    if not is_there and abs(after.position - track.position) <= NEAR_SECONDS / 2:
        return Outcome("failed", "utter_player_cannot_seek")
    undo = [Call("seek_media", {"seek": Seek("to", track.position)})]
    if after.position <= NEAR_SECONDS:
        return Outcome(say="utter_from_the_start", undo=undo)
    say = "utter_now_at" if abs(after.position - wanted) <= NEAR_SECONDS else "utter_nearest_at"
    return Outcome(say=say, values={"position": _length(after.position)}, undo=undo)


def _length(seconds: float) -> timedelta:
    return timedelta(seconds=round(seconds))
