"""Music and video."""

from ..api.action import action
from ..api.result import Outcome
from ..apps import App
from ..device import Device


@action
def play_music(device: Device, app: App, query: str | None = None) -> Outcome:
    if query:
        return _play(device, app, "play_music", query)
    device.open_app(app)
    if device.is_phone:
        device.controls.press("play")
    return Outcome(app=app.package)


@action
def play_video(device: Device, app: App, query: str | None = None) -> Outcome:
    return _play(device, app, "play_video", query)


def _play(device: Device, app: App, action_name: str, query: str | None) -> Outcome:
    """An app that can't be asked to play may still be asked to search."""
    values = {"query": query}
    return device.hand_over(
        app, action_name if app.intents(action_name, values) else "search", values
    )


@action
def pause_media(device: Device) -> None:
    device.controls.press("pause")


@action
def resume_media(device: Device) -> None:
    device.controls.press("play")


@action
def next_track(device: Device) -> None:
    device.controls.press("next")


@action
def previous_track(device: Device) -> None:
    device.controls.press("previous")
