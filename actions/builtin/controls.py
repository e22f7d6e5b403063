"""Volume, brightness and switches. Each says the state that it read back."""

from ..android.phone import Phone
from ..api.action import action
from ..api.result import Advice, Outcome
from ..device import Device, Setting, UnreachableError

STEP = 15
UNMUTED = 40
"""The volume to return to when it wasn't Helpr that muted it."""


def _advise_level(level: int) -> Advice | None:
    return None if 0 <= level <= 100 else Advice("refuse", "utter_level_range")


def _level(what: str, wanted: int, reached: int) -> Outcome:
    if reached == wanted:
        return Outcome(say="utter_level_is", values={"level": reached})
    return Outcome("failed", f"utter_{what}_stuck", {"level": reached})


@action(advise=_advise_level)
def set_volume(device: Device, level: int) -> Outcome:
    return _level("volume", level, device.controls.set_volume(level))


@action
def volume_up(device: Device) -> Outcome:
    level = min(100, device.controls.volume() + STEP)
    return _level("volume", level, device.controls.set_volume(level))


@action
def volume_down(device: Device) -> Outcome:
    level = max(0, device.controls.volume() - STEP)
    return _level("volume", level, device.controls.set_volume(level))


@action
def mute(device: Device) -> Outcome:
    if before := device.controls.volume():
        with device.records.edit() as records:
            records["unmuted_volume"] = before
    reached = device.controls.set_volume(0)
    return _level("volume", 0, reached) if reached else Outcome()


@action
def unmute(device: Device) -> Outcome:
    level = device.controls.volume() or device.records.read().get("unmuted_volume", UNMUTED)
    return _level("volume", level, device.controls.set_volume(level))


@action(advise=_advise_level)
def set_brightness(device: Device, level: int) -> Outcome:
    return _level("brightness", level, device.controls.set_brightness(level))


@action
def brightness_up(device: Device) -> Outcome:
    level = min(100, device.controls.brightness() + STEP)
    return _level("brightness", level, device.controls.set_brightness(level))


@action
def brightness_down(device: Device) -> Outcome:
    level = max(0, device.controls.brightness() - STEP)
    return _level("brightness", level, device.controls.set_brightness(level))


def _cuts_connection(phone: Phone, setting: Setting, on: bool) -> bool:
    return phone.wireless and (setting, on) in (("wifi", False), ("airplane", True))


def _advise_switch(phone: Phone, setting: Setting, on: bool) -> Advice:
    if _cuts_connection(phone, setting, on):
        return Advice("confirm", f"utter_warn_{setting}")
    return Advice("go", f"utter_switching_{setting}", {"state": _state(on)})


@action(needs_phone=True, advise=lambda phone, setting: _advise_switch(phone, setting, on=True))
def switch_on(phone: Phone, setting: Setting) -> Outcome:
    return _switch(phone, setting, on=True)


@action(needs_phone=True, advise=lambda phone, setting: _advise_switch(phone, setting, on=False))
def switch_off(phone: Phone, setting: Setting) -> Outcome:
    return _switch(phone, setting, on=False)


@action(needs_phone=True, reads_only=True)
def switch_status(phone: Phone, setting: Setting) -> Outcome:
    return Outcome(say=f"utter_{setting}_{_state(phone.controls.is_on(setting))}")


def _switch(phone: Phone, setting: Setting, on: bool) -> Outcome:
    cuts = _cuts_connection(phone, setting, on)
    if cuts:
        phone.controls.is_on(setting)  # A phone that is gone already must not pass for success.
    try:
        reached = phone.controls.switch(setting, on)
    except UnreachableError:
        if cuts:
            return Outcome(say="utter_connection_cut")
        raise
    if reached != on:
        return Outcome("failed", "utter_switch_stuck")
    say = "utter_switched_dnd_on" if setting == "dnd" and on else "utter_switched"
    return Outcome(say=say, values={"state": _state(on)})


def _state(on: bool) -> str:
    return "on" if on else "off"
