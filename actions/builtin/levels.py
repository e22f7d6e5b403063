"""Volume and brightness. Each says the level that it read back."""

from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import Level, Step
from ..api.questions import Dial
from ..api.result import Advice, Call, Outcome
from ..device import Device

STEP = 15
UNMUTED = 40
"""The volume to return to when it wasn't Helpr that muted it."""


def _advise_level(level: Level) -> Advice | None:
    return None if 0 <= level <= 100 else Advice("refuse", "utter_level_range")


@action(advise=_advise_level, subject="volume")
def set_volume(device: Device, level: Level) -> Outcome:
    return _volume(device, device.controls.volume(), level)


@action(subject="volume")
def volume_up(device: Device, by: Step | None = None) -> Outcome:
    before = device.controls.volume()
    return _volume(device, before, before + abs(by or STEP))


@action(subject="volume")
def volume_down(device: Device, by: Step | None = None) -> Outcome:
    before = device.controls.volume()
    return _volume(device, before, before - abs(by or STEP))


@action(subject="volume", opposite="unmute")
def mute(device: Device) -> Outcome:
    if before := device.controls.volume():
        with device.records.edit() as records:
            records["unmuted_volume"] = before
    outcome = _volume(device, before, 0)
    return outcome if outcome.status == "failed" else Outcome(undo=outcome.undo)


@action(subject="volume", opposite="mute")
def unmute(device: Device) -> Outcome:
    before = device.controls.volume()
    return _volume(device, before, before or device.records.read().get("unmuted_volume", UNMUTED))


@action(advise=_advise_level, subject="brightness")
def set_brightness(device: Device, level: Level) -> Outcome:
    return _brightness(device, _lit(device), level)


@action(subject="brightness")
def brightness_up(device: Device, by: Step | None = None) -> Outcome:
    before = _lit(device)
    return _brightness(device, before, before + abs(by or STEP))


@action(subject="brightness")
def brightness_down(device: Device, by: Step | None = None) -> Outcome:
    before = _lit(device)
    return _brightness(device, before, before - abs(by or STEP))


@action(reads_only=True)
def level_status(device: Device, dial: Dial | None = None) -> Outcome:
    if dial == "brightness":
        is_adaptive = isinstance(device, Phone) and device.controls.is_adaptive()
        say = "utter_brightness_adapts" if is_adaptive else "utter_dial_is"
        return Outcome(say=say, values={"dial": dial, "level": device.controls.brightness()})
    if dial in ("ringer", "alarm") and isinstance(device, Phone):
        values = {"dial": f"{dial} volume", "level": device.controls.volume(dial)}
        return Outcome(say="utter_dial_is", values=values)
    level = device.controls.volume()
    say = "utter_is_muted" if not level or device.controls.is_muted() else "utter_dial_is"
    return Outcome(say=say, values={"dial": "volume", "level": level})


def _volume(device: Device, before: int, level: int) -> Outcome:
    level = min(max(level, 0), 100)
    return _reached("volume", before, level, device.controls.set_volume(level))


def _lit(device: Device) -> int:
    if isinstance(device, Phone):
        device.controls.read_display_ahead()
    return device.controls.brightness()


def _brightness(device: Device, before: int, level: int) -> Outcome:
    level = min(max(level, 0), 100)
    was_adaptive = isinstance(device, Phone) and device.controls.is_adaptive()
    say = "utter_level_is_fixed" if was_adaptive else "utter_level_is"
    return _reached("brightness", before, level, device.controls.set_brightness(level), say)


def _reached(
    what: str, before: int, wanted: int, level: int, say: str = "utter_level_is"
) -> Outcome:
    if level != wanted:
        return Outcome("failed", f"utter_{what}_stuck", {"level": level})
    undo = [Call(f"set_{what}", {"level": before})]
    return Outcome(
        say=say, values={"level": level}, undo=undo, as_announced=say == "utter_level_is"
    )
