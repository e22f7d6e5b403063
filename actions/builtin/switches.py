"""Wi-Fi, Bluetooth and the other switches. Each says the state that it read back."""

from ..android.phone import Phone
from ..api.action import action
from ..api.result import Advice, Call, Outcome
from ..device import Setting, UnreachableError


def _cuts_connection(phone: Phone, setting: Setting, on: bool) -> bool:
    return phone.wireless and (setting, on) in (("wifi", False), ("airplane", True))


def _advise_switch(phone: Phone, setting: Setting, on: bool) -> Advice:
    if _cuts_connection(phone, setting, on):
        return Advice("confirm", f"utter_warn_{setting}")
    return Advice("go", f"utter_switching_{setting}", {"state": _state(on)})


@action(
    needs_phone=True,
    subject="setting",
    opposite="switch_off",
    advise=lambda phone, setting: _advise_switch(phone, setting, on=True),
)
def switch_on(phone: Phone, setting: Setting) -> Outcome:
    return _switch(phone, setting, on=True)


@action(
    needs_phone=True,
    subject="setting",
    opposite="switch_on",
    advise=lambda phone, setting: _advise_switch(phone, setting, on=False),
)
def switch_off(phone: Phone, setting: Setting) -> Outcome:
    return _switch(phone, setting, on=False)


@action(needs_phone=True, reads_only=True)
def switch_status(phone: Phone, setting: Setting) -> Outcome:
    return Outcome(say=f"utter_{setting}_{_state(phone.controls.is_on(setting))}")


def _switch(phone: Phone, setting: Setting, on: bool) -> Outcome:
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
