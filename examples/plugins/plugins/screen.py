"""Uses the phone's shell."""

from datetime import timedelta

from helpr import action
from helpr.actions import Device


@action(
    examples=[
        "let the screen sleep after 5 minutes",
        "keep the screen on for half an hour",
        "change the screen timeout",
    ],
    needs_phone=True,
)
def screen_timeout(device: Device, duration: timedelta) -> str:
    milliseconds = round(duration.total_seconds() * 1000)
    device.shell("settings", "put", "system", "screen_off_timeout", milliseconds)
    return "The screen timeout is set."
