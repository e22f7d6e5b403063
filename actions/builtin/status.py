"""The battery and notifications."""

from textwrap import shorten

from ..android.activities import unlock
from ..android.notifications import Notification, parse_notifications
from ..android.phone import Phone
from ..api.action import action
from ..api.result import Outcome
from ..device import Device, DeviceError

MOST_READ = 5
MOST_CHARACTERS = 200


@action(reads_only=True)
def battery(device: Device) -> Outcome:
    state = device.controls.battery()
    say = "utter_battery_charging" if state.charging else "utter_battery"
    return Outcome(say=say, values={"level": state.percent})


@action(needs_phone=True, roles=("shows",))
def read_notifications(phone: Phone) -> Outcome:
    unlock(phone.adb)  # Or anyone in the room could hear a locked phone's messages.
    output = phone.adb.read("dumpsys", "notification", "--noredact")
    if "Notification" not in output:
        raise DeviceError("utter_unreadable")
    everything = parse_notifications(output)
    # An employer's messages are not for the room to hear.
    read = [each for each in everything if each.personal][:MOST_READ]
    if not read:
        return Outcome(
            say="utter_only_work_notifications" if everything else "utter_no_notifications"
        )
    values = {"notifications": " ".join(_spoken(phone, each) for each in read)}
    more = {"more": len(everything) - len(read)} if len(everything) > len(read) else {}
    listed = [{"contact": each.title or None, "app": each.package} for each in read]
    return Outcome(say="utter_notifications", values=values | more, listed=listed)


def _spoken(phone: Phone, notification: Notification) -> str:
    app = phone.app_name(notification.package)
    source = ", ".join(filter(None, (app, notification.title)))
    words = ": ".join(
        filter(None, (source, shorten(notification.text, MOST_CHARACTERS, placeholder="...")))
    )
    return words if words.endswith((".", "!", "?")) else f"{words}."
