"""Music and video."""

from ..android.finishing import start_first_video
from ..android.output import parse_playing
from ..android.phone import Phone
from ..api.action import action
from ..api.result import Outcome
from ..apps import App
from ..device import Device
from ..intents import VIEW
from .screens import SCREEN_SECONDS

START_TRIES = 8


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


@action(subject="music", undo="previous_track", stop="pause_media", roles=("skips",))
def next_track(device: Device) -> None:
    device.controls.press("next")


@action(subject="music", undo="next_track", stop="pause_media")
def previous_track(device: Device) -> None:
    device.controls.press("previous")
