"""Screenshots through the desktop portal, the only way that GNOME on Wayland allows."""

import shutil
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from ..device import DeviceError
from ..journal import record_command
from .programs import ANSWER_SECONDS

CONSENT_SECONDS = 15
"""The first time, the desktop asks the user. This stays within the action's own time limit."""

_PORTAL = "org.freedesktop.portal"
_PATH = "/org/freedesktop/portal/desktop"


def portal_screenshot(path: Path) -> bool:
    """False if this desktop has no such portal."""
    from jeepney import DBusErrorResponse
    from jeepney.io.blocking import open_dbus_connection

    record_command(f"{_PORTAL}.Screenshot")
    try:
        with open_dbus_connection() as connection:
            refused, results = _request(connection)
    except (DBusErrorResponse, OSError, KeyError):  # KeyError: the session has no bus.
        return False
    if refused or "uri" not in results:
        raise DeviceError("utter_screenshot_not_allowed")
    _, uri = results["uri"]
    try:
        shutil.move(unquote(urlsplit(uri).path), path)  # The desktop saved it in Pictures.
    except OSError:
        raise DeviceError("utter_no_screenshot") from None
    return True


def _request(connection: Any) -> Any:
    """The answer is a signal to the connection that asked, which `dbus-send` wouldn't wait for."""
    from jeepney import DBusAddress, MatchRule, message_bus, new_method_call
    from jeepney.wrappers import unwrap_msg

    portal = DBusAddress(_PATH, f"{_PORTAL}.Desktop", f"{_PORTAL}.Screenshot")
    call = new_method_call(portal, "Screenshot", "sa{sv}", ("", {"interactive": ("b", False)}))
    sender = connection.unique_name.lstrip(":").replace(".", "_")
    answer = MatchRule(
        type="signal",
        interface=f"{_PORTAL}.Request",
        member="Response",
        path_namespace=f"{_PATH}/request/{sender}",
    )
    with connection.filter(answer) as answers:
        for message in (message_bus.AddMatch(answer), call):
            unwrap_msg(connection.send_and_get_reply(message, timeout=ANSWER_SECONDS))
        try:
            return connection.recv_until_filtered(answers, timeout=CONSENT_SECONDS).body
        except TimeoutError:
            raise DeviceError("utter_screenshot_not_allowed") from None
