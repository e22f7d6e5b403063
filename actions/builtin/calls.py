"""Calling, answering and hanging up."""

import re
from contextlib import suppress

from ..android.activities import intent_arguments, start_activity, unlock
from ..android.numbers import dialable, split_number
from ..android.output import parse_call_states, parse_live_calls
from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import Recipient
from ..api.particulars import CallManner, Ending
from ..api.people import AddressBook
from ..api.result import Advice, Ask, Outcome
from ..api.screens import Consent
from ..apps import App
from ..device import DeviceError, UnreachableError
from ..intents import Intent

IDLE, RINGING, IN_CALL = 0, 1, 2
_SERVICE_CODE = re.compile(r"[*#][\d*#+]*#")
_HELD = re.compile(r"\[(?:Call id=)?TC@\d+, (?:state=)?ON_HOLD\b")
EMERGENCY_NUMBERS = {"000", "110", "111", "112", "118", "119", "911", "999"}
UNIVERSAL_EMERGENCY_NUMBER = "112"
"""Mobile networks everywhere put it through to the local service."""
_EMERGENCY_WORDS = re.compile(
    r"(for )?(an? |the )?(ambulance|paramedics|police|cops|fire (brigade|department|service)"
    r"|emergency( services?| number)?)"
)


def number_values(contact: Recipient, *, dialling: bool = False) -> dict[str, str]:
    """For links. `digits` is the international form, and empty without a country code."""
    number, later = split_number(contact.address)
    international = re.fullmatch(r"(?:\+|00)(\d{7,})", number)
    digits = international[1] if international else ""
    return {"number": number + later if dialling else number, "digits": digits}


def check_reachable(action_name: str, contact: Recipient, app: App) -> Advice | None:
    """Refuses before the read-back when the app has no link that could reach the number."""
    values = {"app": app.name, "contact": contact.name}
    if not app.links.get(action_name):
        return Advice("refuse", "utter_no_link", values)
    if not app.intents(action_name, number_values(contact) | {"message": "any"}):
        return Advice("refuse", "utter_needs_country_code", values)
    return None


def _emergency_number(contact: Recipient) -> str | None:
    if contact.address:
        number = dialable(contact.address)
        return number if number in EMERGENCY_NUMBERS else None
    return UNIVERSAL_EMERGENCY_NUMBER if _EMERGENCY_WORDS.fullmatch(contact.name.lower()) else None


def _advise_call(
    contact: Recipient, app: App | None = None, manner: CallManner | None = None
) -> Advice | None:
    if _emergency_number(contact):
        return Advice("go", "utter_opening_dialler")
    if not (app and contact.address):
        return None
    say = "utter_confirm_voice_only" if manner and manner.video else "utter_confirm_dial"
    dialling = Advice("confirm", say) if app.kind == "dialer" else None
    return check_reachable("call", contact, app) or dialling


@action(confirm=True, needs_phone=True, advise=_advise_call, undo="hang_up", timeout=30)
def call(phone: Phone, contact: Recipient, app: App, manner: CallManner | None = None) -> Outcome:
    manner = manner or CallManner()
    if emergency := _emergency_number(contact):
        return _open_dialler(phone, emergency)
    # Read first, as a phone that is gone already has surely not dialled.
    if RINGING in (states := _call_states(phone)):
        return Outcome("failed", "utter_ringing_first")
    earlier = _live_calls(phone) if states - {IDLE} else None

    def started() -> bool:
        """The line's state says nothing about this call while another one is up."""
        return (
            IN_CALL in _call_states(phone)
            if earlier is None
            else bool(_live_calls(phone) - earlier)
        )

    values = number_values(contact, dialling=True)
    try:
        if not phone.follow(app, "call", values):
            raise DeviceError("utter_no_link", app=app.name)
        if app.kind != "dialer":
            say = "utter_press_call_and_speaker" if manner.speaker else "utter_press_call"
            say = "utter_press_video_call" if manner.video else say
            return Outcome("drafted", say, {"app": app.name}, app.package)
        if _SERVICE_CODE.fullmatch(values["number"]):
            return Outcome("drafted", "utter_code_dialled", app=app.package)
        if phone.adb.wait_for(started, tries=8):
            return Outcome(say=_how_it_stands(phone, manner, bool(earlier)), app=app.package)
    except UnreachableError:
        pass
    return Outcome("failed", "utter_call_uncertain", app=app.package)


def _how_it_stands(phone: Phone, manner: CallManner, is_second: bool) -> str | None:
    """What to say of the speaker and of an earlier call. This one is up, whatever they do."""
    is_holding = is_on_speaker = False
    with suppress(DeviceError):
        is_holding = is_second and _has_a_held_call(phone)
        is_on_speaker = manner.speaker and phone.modes.switch("speakerphone", on=True)
    if manner.speaker and not is_on_speaker:
        return "utter_no_speaker_button"
    if is_holding:
        return "utter_on_speaker_other_held" if is_on_speaker else "utter_other_call_held"
    return "utter_on_speaker" if is_on_speaker else None


def _open_dialler(phone: Phone, number: str) -> Outcome:
    """Android lets no app place an emergency call. Nothing is checked first, not even the lock."""
    start_activity(
        phone.adb, *intent_arguments(Intent("android.intent.action.DIAL", f"tel:{number}"))
    )
    say = "utter_emergency_locked"
    with suppress(DeviceError):
        unlock(phone.adb)
        say = "utter_emergency"
    return Outcome("drafted", say, {"number": " ".join(number)})


@action(needs_phone=True, roles=("reacts",))
def hang_up(
    phone: Phone, book: AddressBook, ending: Ending | None = None, consent: Consent | None = None
) -> Outcome | Ask:
    # With no call, the key would put the screen to sleep.
    if (states := _call_states(phone)) == {IDLE}:
        return Outcome("failed", "utter_no_call")
    declines, live = bool(ending and ending.declines), _live_calls(phone)
    caller = ringing_number(phone) if RINGING in states else None
    if caller is None:
        # The caller may have just given up, and the key would then end the other call.
        return Outcome("failed", "utter_not_ringing") if declines else _end_call(phone, live)
    name = book.name_at(caller)
    # The key always takes the ringing call first.
    if live and not declines and consent != (both := Consent(" ".join([caller, *sorted(live)]))):
        return Ask("consent", "utter_end_both_calls", {"contact": name}, on_yes=both)
    phone.press("KEYCODE_ENDCALL")
    if not phone.adb.wait_for(lambda: RINGING not in _call_states(phone), tries=5):
        return Outcome("failed", "utter_call_still_ringing")
    if live and not declines:
        return _end_call(phone, live)
    # For "and text her that I'll ring back".
    produced = {"contact": Recipient(name, caller) if caller else None}
    return Outcome(say="utter_declined_second" if live else "utter_declined", produced=produced)


def _end_call(phone: Phone, live: set[str]) -> Outcome:
    def has_ended() -> bool:
        is_idle = _call_states(phone) <= {IDLE}
        return is_idle or bool(live and not live & _live_calls(phone) and _has_a_held_call(phone))

    phone.press("KEYCODE_ENDCALL")
    if phone.adb.wait_for(has_ended, tries=5):
        return Outcome(say="utter_other_call_held" if _has_a_held_call(phone) else None)
    # Some phones go back to the held call by themselves.
    is_back = live and (now := _live_calls(phone)) and not live & now
    return (
        Outcome(say="utter_back_on_call") if is_back else Outcome("failed", "utter_still_in_call")
    )


@action(needs_phone=True, undo="hang_up", roles=("reacts",), timeout=30)
def answer_call(phone: Phone, book: AddressBook, manner: CallManner | None = None) -> Outcome:
    # With no call ringing, the key would open the call log, or dial what the dialler shows.
    if (number := ringing_number(phone)) is None:
        return Outcome("failed", "utter_not_ringing")
    phone.press("KEYCODE_CALL")
    if not phone.adb.wait_for(lambda: _call_states(phone) - {IDLE} == {IN_CALL}, tries=5):
        return Outcome("failed", "utter_call_still_ringing")
    name = book.name_at(number)
    say = _how_it_stands(phone, manner or CallManner(), is_second=True) or "utter_answered"
    return Outcome(say=say, values={"answered": name if name != number else None})


def ringing_number(phone: Phone) -> str | None:
    """Empty if it is withheld, and None if no call is ringing."""
    output = phone.adb.read("dumpsys", "telephony.registry")
    found = re.search(r"mCallIncomingNumber=([+\d][\d ()-]*)", output)
    return (found[1] if found else "") if RINGING in parse_call_states(output) else None


def _call_states(phone: Phone) -> set[int]:
    return parse_call_states(phone.adb.read("dumpsys", "telephony.registry"))


def _live_calls(phone: Phone) -> set[str]:
    return parse_live_calls(phone.adb.read("dumpsys", "telecom"))


def _has_a_held_call(phone: Phone) -> bool:
    return bool(_HELD.search(phone.adb.read("dumpsys", "telecom")))
