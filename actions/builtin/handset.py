"""The phone itself: its lock, text size, open apps and notifications, and finding it."""

from collections.abc import Callable

from ..android.activities import QUERY, unlock
from ..android.notifications import parse_navigating, parse_notifications
from ..android.output import parse_components
from ..android.phone import Phone
from ..api.action import action
from ..api.people import NamedApp
from ..api.result import Call, Outcome
from ..device import DeviceError
from ..intents import Intent
from .screens import SCREEN_SECONDS

FONT_SCALES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.8, 2.0)
"""The steps of Android's own slider, which ends at 1.3 before version 14."""
_FONT = ("system", "font_scale")
_HOME = ("-a", "android.intent.action.MAIN", "-c", "android.intent.category.HOME")
_NOTIFICATIONS = ("dumpsys", "notification", "--noredact")


@action(needs_phone=True, subject="text", roles=("adds_up",))
def text_bigger(phone: Phone) -> Outcome:
    steps = FONT_SCALES if phone.controls.version >= 14 else FONT_SCALES[:4]
    return _resize(phone, lambda now: min((it for it in steps if it > now), default=now))


@action(needs_phone=True, subject="text", roles=("adds_up",))
def text_smaller(phone: Phone) -> Outcome:
    return _resize(phone, lambda now: max((it for it in FONT_SCALES if it < now), default=now))


@action(needs_phone=True, subject="text")
def text_normal(phone: Phone) -> Outcome:
    return _resize(phone, lambda _: 1.0)


@action(needs_phone=True, roles=("reacts",))
def restore_text_size(phone: Phone, scale: float) -> Outcome:
    return _resize(phone, lambda _: scale)


def _resize(phone: Phone, step: Callable[[float], float]) -> Outcome:
    before = _font_scale(phone)
    values = {"level": round(100 * (wanted := step(before)))}
    if wanted == before:
        return Outcome(say="utter_text_size_stays", values=values, undo=[])
    phone.shell("settings", "put", *_FONT, wanted)
    if _font_scale(phone) != wanted:
        return Outcome("failed", "utter_switch_stuck")
    undo = [Call("restore_text_size", {"scale": before})]
    return Outcome(say="utter_text_size", values=values, undo=undo)


def _font_scale(phone: Phone) -> float:
    value = phone.shell("settings", "get", *_FONT).strip()
    try:
        return 1.0 if value == "null" else round(float(value), 2)
    except ValueError:
        raise DeviceError("utter_unreadable") from None


@action(needs_phone=True)
def lock_screen(phone: Phone) -> Outcome:
    # Unlike the power key, this one never wakes a phone that sleeps.
    phone.press("KEYCODE_SLEEP")
    if phone.adb.wait_for(lambda: "mWakefulness=Awake" not in phone.shell("dumpsys", "power"), 4):
        return Outcome(say="utter_locked" if phone.is_locked() else "utter_screen_off")
    return Outcome("failed", "utter_screen_stays_on")


@action(needs_phone=True, roles=("reacts",))
def close_app(phone: Phone, app: NamedApp | None = None) -> Outcome:
    front = phone.foreground()
    package = app or front
    if not package or package in _launchers(phone):
        return Outcome("failed", "utter_no_app_open")
    if package == front:
        unlock(phone.adb)
        phone.press("KEYCODE_HOME")
    # A force-stop would also cancel the app's alarms, and hold back its messages.
    stopped = phone.controls.version >= 13
    phone.shell("am", "stop-app" if stopped else "kill", package)
    values = {"app": phone.app_name(package)}
    if not phone.adb.wait_for(lambda: phone.foreground() != package, tries=4):
        return Outcome("failed", "utter_app_stays_open", values)
    undo = [Call("open_app", {"app": package})] * (package == front)
    say = "utter_closed" if stopped else "utter_put_away"
    return Outcome(say=say, values=values, produced={"app": None}, undo=undo)


@action(needs_phone=True, roles=("reacts",))
def show_recent_apps(phone: Phone) -> Outcome:
    unlock(phone.adb)
    drawers = {*_launchers(phone), "com.android.systemui"}
    phone.press("KEYCODE_APP_SWITCH")
    if phone.adb.wait_for(lambda: phone.foreground() in drawers, tries=4):
        return Outcome(say="utter_recent_apps", browse=True)
    return Outcome("failed", "utter_no_recent_apps")


def _launchers(phone: Phone) -> set[str]:
    # Settings has a stand-in home screen, for while the phone starts.
    return set(parse_components(phone.adb.read(*QUERY, *_HOME))) - {"com.android.settings"}


@action(needs_phone=True, roles=("reacts",))
def stop_navigation(phone: Phone) -> Outcome:
    """No intent ends a route, so the app that gives it is stopped."""

    def guides() -> list[str]:
        packages = [*parse_navigating(phone.adb.read(*_NOTIFICATIONS)), phone.foreground() or ""]
        return [it for it in packages if it and phone.catalogue.describe(it).kind == "maps"]

    if not (found := guides()):
        return Outcome(say="utter_not_navigating", undo=[])
    phone.shell("am", "force-stop", found[0])
    values = {"app": phone.app_name(found[0])}
    if phone.adb.wait_for(lambda: found[0] not in guides(), tries=4):
        return Outcome(say="utter_navigation_stopped", values=values)
    return Outcome("failed", "utter_app_stays_open", values)


@action(needs_phone=True, stop="stop_ringing", undo="stop_ringing", roles=("reacts",))
def ring_phone(phone: Phone) -> Outcome:
    """A timer sounds behind the lock, on vibrate and through do not disturb."""
    extra = "android.intent.extra.alarm."
    extras = {f"{extra}LENGTH": 1, f"{extra}SKIP_UI": True}
    phone.start(
        Intent("android.intent.action.SET_TIMER", extras=extras, package=phone.alarms.package)
    )
    rings = phone.adb.wait_for(phone.is_ringing, tries=8)
    return Outcome(say="utter_phone_rings" if rings else "utter_phone_should_ring")


@action(needs_phone=True, confirm=True, timeout=SCREEN_SECONDS, roles=("reacts",))
def clear_notifications(phone: Phone) -> Outcome:
    def count() -> int:
        return len(parse_notifications(phone.adb.read(*_NOTIFICATIONS)))

    if not count():
        return Outcome(say="utter_no_notifications")
    phone.modes.clear_notifications()
    if phone.adb.wait_for(lambda: not count(), tries=4):
        return Outcome(say="utter_notifications_cleared")
    return Outcome("failed", "utter_notifications_stay")
