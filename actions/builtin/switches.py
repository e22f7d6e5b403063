"""Wi-Fi, Bluetooth and the other switches. Each says the state that it read back."""

from typing import Literal, TypeAlias, TypeGuard, get_args

from ..android.modes import SILENT, Mode
from ..android.phone import Phone
from ..api.action import action
from ..api.result import Advice, Call, Outcome
from ..device import Setting, UnreachableError
from .screens import SCREEN_SECONDS

Switch: TypeAlias = Literal[Setting, Mode]
_WORDED = (*get_args(Setting), "flashlight", "ringer", "vibrate")
"""These have responses of their own. The rest are called by their names."""


def _is_main(setting: Switch) -> TypeGuard[Setting]:
    return setting in get_args(Setting)


def _cuts_connection(phone: Phone, setting: Switch, on: bool) -> bool:
    return phone.wireless and (setting, on) in (("wifi", False), ("airplane", True))


def _advise_switch(phone: Phone, setting: Switch, on: bool) -> Advice:
    if _cuts_connection(phone, setting, on):
        return Advice("confirm", f"utter_warn_{setting}")
    say = f"utter_switching_{setting}" if setting in _WORDED else "utter_switching_mode"
    return Advice("go", say, {"state": _state(on), "mode": setting})


@action(
    needs_phone=True,
    subject="setting",
    opposite="switch_off",
    timeout=SCREEN_SECONDS,
    advise=lambda phone, setting: _advise_switch(phone, setting, on=True),
)
def switch_on(phone: Phone, setting: Switch) -> Outcome:
    return _switch(phone, setting, on=True)


@action(
    needs_phone=True,
    subject="setting",
    opposite="switch_on",
    timeout=SCREEN_SECONDS,
    advise=lambda phone, setting: _advise_switch(phone, setting, on=False),
)
def switch_off(phone: Phone, setting: Switch) -> Outcome:
    return _switch(phone, setting, on=False)


@action(needs_phone=True, reads_only=True)
def switch_status(phone: Phone, setting: Switch) -> Outcome:
    on = phone.controls.is_on(setting) if _is_main(setting) else phone.modes.is_on(setting)
    if setting in _WORDED:
        return Outcome(say=f"utter_{setting}_{_state(on)}")
    return Outcome(say="utter_mode_is", values={"mode": setting, "state": _state(on)})


@action(needs_phone=True, roles=("reacts",))
def silence_ringer(phone: Phone) -> Outcome:
    """Takes back a change from silent, which is neither ringing nor vibrating."""
    if phone.modes.set_ringer(SILENT):
        return Outcome(say="utter_ringer_silent")
    return Outcome("failed", "utter_switch_stuck")


def _switch_mode(phone: Phone, mode: str, on: bool) -> Outcome:
    was_on = phone.modes.is_on(mode)
    was_silent = mode in ("vibrate", "ringer") and phone.modes.ringer() == SILENT
    if phone.modes.switch(mode, on) != on:
        is_powered = mode == "battery saver" and on and phone.controls.battery().charging
        return Outcome("failed", "utter_saver_charging" if is_powered else "utter_switch_stuck")
    back = Call(f"switch_{_state(was_on)}", {"setting": mode})
    undo = [Call("silence_ringer") if was_silent else back] * (was_on != on)
    return Outcome(say="utter_switched", values={"state": _state(on)}, undo=undo, as_announced=True)


def _switch(phone: Phone, setting: Switch, on: bool) -> Outcome:
    if not _is_main(setting):
        return _switch_mode(phone, setting, on)
    cuts = _cuts_connection(phone, setting, on)
    was_on = phone.controls.is_on(setting)  # A phone that is gone must not pass for success.
    try:
        reached = phone.controls.switch(setting, on)
    except UnreachableError:
        if cuts:
            return Outcome(say="utter_connection_cut")
        raise
    if reached != on:
        return Outcome("failed", "utter_switch_stuck")
    say = "utter_switched_dnd_on" if setting == "dnd" and on else "utter_switched"
    undo = [Call(f"switch_{_state(was_on)}", {"setting": setting})] if was_on != on else []
    return Outcome(say=say, values={"state": _state(on)}, undo=undo, as_announced=True)


def _state(on: bool) -> str:
    return "on" if on else "off"
