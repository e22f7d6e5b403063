"""What works on a connected phone. The findings hold counts, never names, numbers or messages."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from ...actions.android.activities import handlers
from ...actions.android.calendar import CALENDARS, own_calendars
from ...actions.android.clock_screens import listed_alarms
from ...actions.android.content import IMAGES, newest_picture, query
from ...actions.android.phone import Phone
from ...actions.android.screen import read_screen
from ...actions.android.usage import COMMANDS, parse_events
from ...actions.device import DeviceError, Setting
from ..errors import HelprError
from .findings import Finding, check, in_words

SETTINGS = "com.android.settings"
_SAMPLES = {"number": "+12025550100", "digits": "12025550100", "address": "a@example.com"}
_DUMPS = {
    "Lock": ("window policy", "showing=", "an app may open unseen behind the lock"),
    "Call state": ("telephony.registry", "mCallState=", "calls can't be checked"),
    "Call list": ("telecom", "mCalls:", "a second call can't be checked"),
    "Playback": ("media_session", "MEDIA SESSION", "music can't be checked"),
    "Notifications": ("notification", "Notification Manager", "a ringing alarm goes unseen"),
}
"""What to ask `dumpsys` for, a sign that it answered, and what is lost if it doesn't."""


def check_phone(phone: Phone) -> Iterator[Finding]:
    """Only reads."""
    yield (identity := check("Phone", partial(_identity, phone)))
    if identity.verdict == "ok":
        yield check("Apps", partial(_apps, phone))
        yield check("Contacts", lambda: f"{len(phone.list_contacts())} readable")


def check_names(phone: Phone) -> Finding:
    """Reads every app's name now, which otherwise happens a few at a time."""
    try:
        labels = phone.read_labels()
    except DeviceError as error:
        return Finding("App names", "problem", in_words(error))
    if unnamed := sum(not label for label in labels.values()):
        step = 'They go by their packages. To teach a name, say "call the X app Y".'
        return Finding("App names", "note", f"{unnamed} couldn't be read", (step,))
    return Finding("App names", "ok", f"{len(labels)} read, beyond the catalogue's")


def self_test(phone: Phone) -> Iterator[Finding]:
    """Opens Settings and the alarms, and returns home. It sends, calls and changes nothing."""
    yield from _reads(phone)
    yield from _links(phone)
    yield check("Set volume", partial(_set_volume, phone))
    yield check("Set a setting", partial(_put_setting, phone))
    yield (opened := check("Open an app", partial(_open_settings, phone)))
    if opened.verdict == "ok":
        yield check("Read screen", partial(_screen, phone), "Messages will be left as drafts.")
        yield check("Screenshot", lambda: f"{len(phone.screen_png())} bytes, not kept")
        yield check("Show alarms", partial(_show_alarms, phone))
        yield check("Press a key", partial(_go_home, phone))


def _reads(phone: Phone) -> Iterator[Finding]:
    controls = phone.controls
    yield check("Battery", lambda: f"{controls.battery().percent}%")
    yield check("Volume", lambda: f"{controls.volume()}%")
    yield check("Brightness", lambda: f"{controls.brightness()}%")
    yield check("Switches", partial(_switches, phone))
    for subject, (arguments, sign, loss) in _DUMPS.items():
        yield check(subject, partial(_dump, phone, arguments, sign, loss))
    yield check("Gallery", partial(_gallery, phone))
    yield check("Calendars", partial(_calendars, phone))
    yield check("App history", partial(_history, phone))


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


def _dump(phone: Phone, arguments: str, sign: str, loss: str) -> str:
    if sign not in phone.adb.read("dumpsys", *arguments.split()):
        raise HelprError(f"Not readable, so {loss}.")
    return "readable"


def _gallery(phone: Phone) -> str:
    if query(phone.adb, IMAGES, "_id", "--where", "_id<0") is None:
        raise HelprError("Not readable, so photos can't be checked or shared.")
    return "readable" if newest_picture(phone.adb, "", phone.now) else "no pictures"


def _calendars(phone: Phone) -> str:
    if query(phone.adb, CALENDARS, "_id") is None:
        raise HelprError("Not readable, so events will be left as drafts.")
    return f"{len(own_calendars(phone.adb)[0])} of your own"


def _history(phone: Phone) -> str:
    events = parse_events(phone.adb.read(*COMMANDS[-1]))
    return "readable" if any(event.shows_app for event in events) else "no app used today"


def _set_volume(phone: Phone) -> str:
    level = phone.controls.volume()
    if phone.controls.set_volume(level) != level:
        raise HelprError(f"It moved when it was set to the {level}% that it had.")
    return "accepted, at the level that it had"


def _put_setting(phone: Phone) -> str:
    key = ("system", "screen_brightness_mode")
    if (mode := phone.shell("settings", "get", *key).strip()) not in ("0", "1"):
        return "not tried, as there is no value to put back"
    phone.shell("settings", "put", *key, mode)
    return "accepted, with the value that it had"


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


def _show_alarms(phone: Phone) -> str:
    phone.alarms.ask("SHOW_ALARMS")
    return f"{len(list(listed_alarms(read_screen(phone.adb))))} read from the screen"


def _go_home(phone: Phone) -> str:
    phone.press("KEYCODE_HOME")
    return "Home"
