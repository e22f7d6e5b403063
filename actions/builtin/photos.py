"""Taking pictures and sharing them."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..android.activities import handlers
from ..android.content import newest_picture, picture_after
from ..android.phone import Phone
from ..android.sharing import Share
from ..api.action import action
from ..api.parameters import PersonName, Photo
from ..api.result import Outcome
from ..apps import App
from ..device import Device, DeviceError
from ..intents import Intent
from .messages import SEND_SECONDS

CAMERA_FOLDER = "DCIM/Camera"
SHUTTER_KEY = 27
FOCUS_SECONDS = 1.0
CAMERA_SECONDS = 25
MISSED = "missed_photo"
"""In the records: when a photo last failed, and the id of the newest picture then."""
AWAITED_SECONDS = 600
_CHATS = ("sms", "messaging")


@action(needs_phone=True, timeout=CAMERA_SECONDS, share="share_photo", roles=("adds_up",))
def take_photo(phone: Phone, app: App) -> Outcome:
    return _shoot(phone, app, "take_photo")


@action(needs_phone=True, timeout=CAMERA_SECONDS, share="share_photo", roles=("adds_up",))
def take_selfie(phone: Phone, app: App) -> Outcome:
    return _shoot(phone, app, "take_selfie")


@action(timeout=CAMERA_SECONDS, share="share_screenshot", roles=("adds_up",))
def take_screenshot(device: Device) -> Outcome:
    return device.take_screenshot()


@action(confirm=True, needs_phone=True, timeout=SEND_SECONDS, share="share_photo")
def share_photo(
    phone: Phone, app: App, contact: PersonName | None = None, photo: Photo | None = None
) -> Outcome:
    picture = photo or _newest(phone, CAMERA_FOLDER)
    missed = phone.records.read().get(MISSED)
    number = picture.rpartition("/")[2]
    if not (missed and number.isdecimal() and int(number) <= missed["newest"]):
        return _share(phone, app, contact, "share_photo", picture)
    if phone.now.timestamp() - missed["at"] < AWAITED_SECONDS:
        raise DeviceError("utter_photo_not_taken")
    # Nobody agreed to this picture, so the last tap stays the user's.
    return replace(_share(phone, app, None, "share_photo", picture), say="utter_older_photo")


@action(confirm=True, needs_phone=True, timeout=SEND_SECONDS, share="share_screenshot")
def share_screenshot(
    phone: Phone, app: App, contact: PersonName | None = None, photo: Photo | None = None
) -> Outcome:
    return _share(phone, app, contact, "share_screenshot", photo or _newest(phone, "screenshot"))


@action(needs_phone=True, roles=("reacts",), share="share_photo")
def show_photo(phone: Phone, photo: Photo | None = None) -> Outcome:
    newest = None if photo else newest_picture(phone.adb, CAMERA_FOLDER, phone.now)
    picture = newest.uri if newest else photo or ""
    if not picture.startswith("content://"):
        return Outcome("failed", "utter_no_photo_to_show")
    package = _start_in(phone, "gallery", Intent(type="image/*", stream=picture))
    return Outcome(say="utter_photo_shown", app=package, produced={"photo": picture}, browse=True)


@action(needs_phone=True, timeout=CAMERA_SECONDS, stop="stop_video", undo="stop_video")
def record_video(phone: Phone) -> Outcome:
    if _is_filming(phone):  # The shutter would end it.
        return Outcome(say="utter_filming", undo=[])
    package = _start_in(phone, "camera", Intent("android.media.action.VIDEO_CAMERA"))
    phone.adb.transport.pause(FOCUS_SECONDS)
    phone.adb.run("input", "keyevent", SHUTTER_KEY)
    if phone.adb.wait_for(partial(_is_filming, phone), tries=6):
        return Outcome(say="utter_filming", app=package, browse=True)
    return Outcome("drafted", "utter_press_record", app=package)


@action(needs_phone=True, roles=("reacts",))
def stop_video(phone: Phone) -> Outcome:
    if not _is_filming(phone):
        return Outcome("failed", "utter_not_filming")
    phone.press(SHUTTER_KEY)
    if phone.adb.wait_for(lambda: not _is_filming(phone), tries=6):
        return Outcome(say="utter_filmed")
    return Outcome("failed", "utter_still_filming")


def _is_filming(phone: Phone) -> bool:
    """The video is listed only once it ends, but the camera holds the microphone meanwhile."""
    front = phone.foreground()
    if not front or front not in handlers(phone.adb, Intent("android.media.action.VIDEO_CAMERA")):
        return False
    return "(running)" in phone.adb.read("cmd", "appops", "get", front, "RECORD_AUDIO")


def _start_in(phone: Phone, kind: str, intent: Intent) -> str | None:
    """In an app of that kind, so that Android doesn't ask which. Returns its package."""
    takers = handlers(phone.adb, intent)
    package = next((it for it in takers if phone.catalogue.describe(it).kind == kind), None)
    phone.start(replace(intent, package=package))
    return package


def _shoot(phone: Phone, app: App, action_name: str) -> Outcome:
    before = newest_picture(phone.adb, CAMERA_FOLDER, phone.now)
    picture = None
    try:
        if not phone.follow(app, action_name, {}):
            phone.open_app(app)
        phone.adb.transport.pause(FOCUS_SECONDS)
        phone.adb.run("input", "keyevent", SHUTTER_KEY)
        picture = phone.adb.wait_for(partial(picture_after, phone.adb, CAMERA_FOLDER, before), 6)
    finally:
        with suppress(OSError), phone.records.edit() as records:
            records.pop(MISSED, None)
            if before and not picture:
                records[MISSED] = {"at": phone.now.timestamp(), "newest": before.id}
    if picture:
        return Outcome(say="utter_got_it", app=app.package, produced={"photo": picture.uri})
    return Outcome("drafted", "utter_press_shutter", app=app.package, produced={"photo": None})


def _newest(phone: Phone, path_holds: str) -> str:
    if picture := newest_picture(phone.adb, path_holds, phone.now):
        return picture.uri
    raise DeviceError("utter_no_picture")


def _share(phone: Phone, app: App, contact: str | None, action_name: str, photo: str) -> Outcome:
    """Only an email's link can name who a share is for. A chat app has a picker."""
    if not photo.startswith("content://"):
        raise DeviceError("utter_picture_not_on_phone")
    address = _only_email(phone, contact) if app.kind == "email" else ""
    if not phone.follow(_addressed(app, action_name, address), action_name, {"photo": photo}):
        raise DeviceError("utter_no_link", app=app.name)
    if contact and address:
        return Share(phone.screen, app, contact).send_to(address)
    if contact and app.kind in _CHATS and (picked := Share(phone.screen, app, contact).pick()):
        return picked
    values = {"app": app.name} | ({"contact": contact} if contact else {})
    return Outcome("drafted", "utter_pick_recipient", values, app.package)


def _only_email(phone: Phone, name: str | None) -> str:
    """The read-back gave only the name, so a choice of addresses is left to the user."""
    people = (it for it in phone.list_contacts() if it.name == name) if name else ()
    addresses = {email.address for it in people for email in it.emails}
    return addresses.pop() if len(addresses) == 1 else ""


def _addressed(app: App, action_name: str, address: str) -> App:
    extra = {"android.intent.extra.EMAIL": (address,)} if address else {}
    links = (replace(it, extras={**it.extras, **extra}) for it in app.links.get(action_name, ()))
    return replace(app, links={action_name: tuple(links)})
