"""What works on a connected phone. The findings hold counts, never names, numbers or messages."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from ...actions.android.activities import handlers
from ...actions.android.content import IMAGES, newest_picture
from ...actions.android.notifications import parse_notifications
from ...actions.android.output import parse_call_states
from ...actions.android.phone import Phone
from ...actions.android.screen import read_screen
from ...actions.device import DeviceError, Setting
from ..errors import HelprError
from .findings import Finding, check, in_words

SETTINGS = "com.android.settings"
_SAMPLES = {"number": "+12025550100", "digits": "12025550100", "address": "a@example.com"}


def check_phone(phone: Phone) -> Iterator[Finding]:
    """Only reads."""
    yield (identity := check("Phone", partial(_identity, phone)))
    if identity.verdict == "ok":
        yield check("Apps", partial(_apps, phone))
        yield check("Contacts", lambda: f"{len(phone.list_contacts())} readable")


def self_test(phone: Phone) -> Iterator[Finding]:
    """Opens Settings and returns home. It sends, calls, saves and switches nothing."""
    controls = phone.controls
    yield check("Battery", lambda: f"{controls.battery().percent}%")
    yield check("Volume", lambda: f"{controls.volume()}%")
    yield check("Brightness", lambda: f"{controls.brightness()}%")
    yield check("Switches", partial(_switches, phone))
    yield check("Call state", partial(_call_state, phone))
    yield check("Gallery", lambda: "readable" if newest_picture(phone.adb, "") else "no pictures")
    yield from _links(phone)
    yield (opened := check("Open an app", partial(_open_settings, phone)))
    if opened.verdict == "ok":
        yield check("Read screen", partial(_screen, phone), "Messages will be left as drafts.")
        yield check("Screenshot", lambda: f"{len(phone.screen_png())} bytes, not kept")
        yield check("Notifications", partial(_notifications, phone))
        yield check("Press a key", partial(_go_home, phone))


def _identity(phone: Phone) -> str:
    keys = ("ro.product.manufacturer", "ro.product.model", "ro.build.version.release")
    maker, model, version = (phone.shell("getprop", key).strip() for key in keys)
    return f"{maker} {model}, Android {version}, over {'Wi-Fi' if phone.wireless else 'USB'}"


def _apps(phone: Phone) -> str:
    if not (apps := phone.list_apps()):
        raise HelprError("The phone lists none. Unlock it once after it starts.")
    return f"{len(apps)} found, {sum(bool(app.kind) for app in apps)} of a known kind"


def _switches(phone: Phone) -> str:
    states = {name: phone.controls.is_on(name) for name in get_args(Setting)}
    return ", ".join(f"{name} {'on' if on else 'off'}" for name, on in states.items())


def _call_state(phone: Phone) -> str:
    if not parse_call_states(phone.adb.read("dumpsys", "telephony.registry")):
        raise HelprError("Not readable, so calls can't be checked.")
    return "readable"


def _links(phone: Phone) -> Iterator[Finding]:
    """Asks who would take each of the catalogue's links, without opening any."""
    try:
        taken: list[str] = []
        untaken: list[str] = []
        for app in phone.list_apps():
            for action, links in app.links.items():
                values = {name: "test" for link in links for name in link.placeholders}
                intents = app.intents(action, values | _SAMPLES | {"photo": f"{IMAGES}/1"})
                if intents:
                    works = any(handlers(phone.adb, intent) for intent in intents)
                    (taken if works else untaken).append(f"{app.name}: {action}")
    except DeviceError as error:
        yield Finding("Links", "problem", in_words(error))
    else:
        detail = f"{len(taken)} of {len(taken) + len(untaken)} are taken by their app"
        steps = tuple(f"Correct the catalogue's link for {each}" for each in untaken)
        yield Finding("Links", "note" if untaken else "ok", detail, steps)


def _open_settings(phone: Phone) -> str:
    phone.open_app(phone.catalogue.describe(SETTINGS))
    if not phone.adb.wait_for(lambda: phone.foreground() == SETTINGS, tries=3):
        raise HelprError("Settings started, but is not in front.")
    return "Settings came to the front"


def _screen(phone: Phone) -> str:
    if not (nodes := read_screen(phone.adb).nodes):
        raise HelprError("uiautomator gave no screen.")
    return f"{len(nodes)} elements"


def _notifications(phone: Phone) -> str:
    return f"{len(parse_notifications(phone.adb.read('dumpsys', 'notification')))} listed"


def _go_home(phone: Phone) -> str:
    phone.press("KEYCODE_HOME")
    return "Home"
