"""Taking pictures and sharing them."""

from ..android.content import Picture, newest_picture
from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import PersonName, Photo
from ..api.result import Outcome
from ..apps import App
from ..device import Device, DeviceError

CAMERA_FOLDER = "DCIM/Camera"
SHUTTER_KEY = 27
FOCUS_SECONDS = 1.0
CAMERA_SECONDS = 25


@action(needs_phone=True, timeout=CAMERA_SECONDS)
def take_photo(phone: Phone, app: App) -> Outcome:
    return _shoot(phone, app, "take_photo")


@action(needs_phone=True, timeout=CAMERA_SECONDS)
def take_selfie(phone: Phone, app: App) -> Outcome:
    return _shoot(phone, app, "take_selfie")


@action(timeout=CAMERA_SECONDS)
def take_screenshot(device: Device) -> Outcome:
    return device.take_screenshot()


@action(confirm=True, needs_phone=True)
def share_photo(
    phone: Phone, app: App, contact: PersonName | None = None, photo: Photo | None = None
) -> Outcome:
    return _share(phone, app, contact, "share_photo", photo or _newest(phone, CAMERA_FOLDER))


@action(confirm=True, needs_phone=True, timeout=CAMERA_SECONDS)
def share_screenshot(
    phone: Phone, app: App, contact: PersonName | None = None, photo: Photo | None = None
) -> Outcome:
    return _share(phone, app, contact, "share_screenshot", photo or _newest(phone, "screenshot"))


def _shoot(phone: Phone, app: App, action_name: str) -> Outcome:
    if not phone.follow(app, action_name, {}):
        phone.open_app(app)
    before = newest_picture(phone.adb, CAMERA_FOLDER)

    def taken() -> Picture | None:
        newest = newest_picture(phone.adb, CAMERA_FOLDER)
        return None if newest == before else newest

    phone.adb.transport.pause(FOCUS_SECONDS)
    phone.adb.run("input", "keyevent", SHUTTER_KEY)
    if picture := phone.adb.wait_for(taken, tries=6):
        return Outcome(say="utter_got_it", app=app.package, produced={"photo": picture.uri})
    return Outcome("drafted", "utter_press_shutter", app=app.package)


def _newest(phone: Phone, path_holds: str) -> str:
    if picture := newest_picture(phone.adb, path_holds):
        return picture.uri
    raise DeviceError("utter_no_picture")


def _share(phone: Phone, app: App, contact: str | None, action_name: str, photo: str) -> Outcome:
    """Android can't name the recipient of a share, so it always ends in the app's own picker."""
    if not photo.startswith("content://"):
        raise DeviceError("utter_picture_not_on_phone")
    if not phone.follow(app, action_name, {"photo": photo}):
        raise DeviceError("utter_no_link", app=app.name)
    values = {"app": app.name} | ({"contact": contact} if contact else {})
    return Outcome("drafted", "utter_pick_recipient", values, app.package)
