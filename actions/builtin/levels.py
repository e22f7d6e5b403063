"""Volume and brightness. Each says the level that it read back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..android.modes import CALL_MUTE, NORMAL, SILENT, VIBRATE
from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import Level, Step
from ..api.particulars import Sound, Stream
from ..api.questions import Dial
from ..api.result import Advice, Call, Outcome
from ..device import Device, DeviceError
from .screens import SCREEN_SECONDS

STEP = 15
UNMUTED = 40
"""The volume to return to when it wasn't Helpr that muted it."""
_RINGER_IS = {SILENT: "utter_wont_ring", VIBRATE: "utter_only_vibrates", NORMAL: "utter_ringer_on"}


def _advise_level(level: Level) -> Advice | None:
    return None if 0 <= level <= 100 else Advice("refuse", "utter_level_range")


@action(advise=_advise_level, subject="volume")
def set_volume(device: Device, level: Level, stream: Stream | None = None) -> Outcome:
    return _turned(device, stream, lambda before: level)


@action(subject="volume", roles=("adds_up",))
def volume_up(device: Device, by: Step | None = None, stream: Stream | None = None) -> Outcome:
    return _turned(device, stream, lambda before: before + abs(by or STEP))


@action(subject="volume", roles=("adds_up",))
def volume_down(device: Device, by: Step | None = None, stream: Stream | None = None) -> Outcome:
    return _turned(device, stream, lambda before: before - abs(by or STEP))


def _turned(device: Device, stream: Stream | None, wanted: Callable[[int], int]) -> Outcome:
    """A computer has only the one volume."""
    if not (stream and isinstance(device, Phone)):
        before = device.controls.volume()
        return _volume(device, before, wanted(before))
    before = device.controls.volume(stream.name)
    level = device.controls.set_volume(min(max(wanted(before), 0), 100), stream.name)
    undo = [Call("set_volume", {"level": before, "stream": stream})]
    values = {"dial": f"{stream.name} volume", "level": level}
    return Outcome(say="utter_dial_is", values=values, undo=undo)


@action(subject="volume", opposite="unmute", timeout=SCREEN_SECONDS)
def mute(device: Device, sound: Sound | None = None) -> Outcome:
    source = _source(device, sound)
    if source == "microphone":
        return _microphone(device, muted=True)
    if before := device.controls.volume():
        with device.records.edit() as records:
            records["unmuted_volume"] = before
    outcome = _volume(device, before, 0)
    if outcome.status == "failed":
        return outcome
    if isinstance(device, Phone) and source == "phone":
        return _with_ringer(device, SILENT, outcome)
    # Someone who says only "mute" in a call must not think that they can't be heard.
    is_heard = isinstance(device, Phone) and not source and device.modes.is_in_call()
    return Outcome(say="utter_still_heard" if is_heard else None, undo=outcome.undo)


@action(subject="volume", opposite="mute", timeout=SCREEN_SECONDS)
def unmute(device: Device, sound: Sound | None = None) -> Outcome:
    source = _source(device, sound)
    if source == "microphone" or (not sound and isinstance(device, Phone) and _is_unheard(device)):
        return _microphone(device, muted=False)
    before, kept = device.controls.volume(), device.records.read()
    outcome = _volume(device, before, before or kept.get("unmuted_volume", UNMUTED))
    if isinstance(device, Phone) and source == "phone" and outcome.status != "failed":
        return _with_ringer(device, NORMAL, outcome)
    return outcome


@action(needs_phone=True, subject="ringer", roles=("reacts",))
def restore_ringer(phone: Phone, mode: Level) -> Outcome:
    if (reached := _set_ringer(phone, mode)) != mode:
        return Outcome("failed", "utter_ringer_stuck")
    return Outcome(say=_RINGER_IS[reached])


def _source(device: Device, sound: Sound | None) -> str:
    """After "silence my phone", a bare "unmute" is about the ringer too."""
    if sound is None:
        return "phone" if device.records.read().get("ringer_silenced") else ""
    if sound.source == "call":
        return "phone" if isinstance(device, Phone) and device.modes.is_ringing() else "microphone"
    return sound.source


def _with_ringer(phone: Phone, mode: int, volume: Outcome) -> Outcome:
    before = phone.modes.ringer()
    reached = _set_ringer(phone, mode)
    undo = [*(volume.undo or ()), Call("restore_ringer", {"mode": before})]
    if (reached == NORMAL) != (mode == NORMAL):
        return Outcome(say="utter_only_media_changed", undo=volume.undo)
    if mode == NORMAL:
        say = volume.say if before == NORMAL else "utter_sound_and_ringer_on"
        return replace(volume, say=say, undo=undo, as_announced=before == NORMAL)
    say = "utter_still_heard" if phone.modes.is_in_call() else _RINGER_IS[reached]
    return Outcome(say=say, undo=undo, as_announced=say == _RINGER_IS[SILENT])


def _set_ringer(phone: Phone, mode: int) -> int:
    """Returns the mode that it is in afterwards. Before Android 15, adb gets as far as vibrate."""
    if not phone.modes.set_ringer(mode) and mode == SILENT:
        phone.modes.set_ringer(VIBRATE)
    reached = phone.modes.ringer()
    with phone.records.edit() as records:
        records["ringer_silenced"] = reached != NORMAL
    return reached


def _is_unheard(phone: Phone) -> bool:
    with suppress(DeviceError):
        return phone.modes.is_in_call() and phone.modes.is_on(CALL_MUTE)
    return False


def _microphone(device: Device, *, muted: bool) -> Outcome:
    if not (isinstance(device, Phone) and device.modes.is_in_call()):
        return Outcome("failed", "utter_no_call_to_mute")
    was_muted = device.modes.is_on(CALL_MUTE)
    if device.modes.switch(CALL_MUTE, muted) != muted:
        return Outcome("failed", "utter_no_mute_button")
    back = Call("unmute" if muted else "mute", {"sound": Sound("microphone")})
    say = "utter_microphone_off" if muted else "utter_microphone_on"
    return Outcome(say=say, undo=[back] * (was_muted != muted))


@action(advise=_advise_level, subject="brightness")
def set_brightness(device: Device, level: Level) -> Outcome:
    return _brightness(device, _lit(device), level)


@action(subject="brightness", roles=("adds_up",))
def brightness_up(device: Device, by: Step | None = None) -> Outcome:
    before = _lit(device)
    return _brightness(device, before, before + abs(by or STEP))


@action(subject="brightness", roles=("adds_up",))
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
