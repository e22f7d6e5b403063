"""What the phone is connected to: a charger, a Wi-Fi network, Bluetooth devices."""

import re

from ..device import DeviceError
from .shell import Shell

_ADDRESS = r"(?:[\dA-FX]{2}:){4}([\dA-F]{2}:[\dA-F]{2})"
"""Newer versions hide all but the end."""


def is_plugged(shell: Shell) -> bool:
    """Also when the battery is full, or is being spared, and so isn't charging."""
    sources = re.findall(r"^\s*\w+ powered: (\w+)", shell.read("dumpsys", "battery"), re.MULTILINE)
    if not sources:
        raise DeviceError("utter_unreadable")
    return "true" in sources


def joined_networks(shell: Shell) -> list[str]:
    status = shell.read("cmd", "wifi", "status")
    if "Wifi is " in status:
        return re.findall(r'^Wifi is connected to "(.*)"$', status, re.MULTILINE)
    dump = shell.read("dumpsys", "wifi")  # Before Android 11. It is far longer.
    if "Wi-Fi is " not in dump:
        raise DeviceError("utter_unreadable")
    joined = r'^mWifiInfo SSID: "?(.*?)"?, BSSID: .*Supplicant state: COMPLETED'
    return re.findall(joined, dump, re.MULTILINE)[:1]


def saved_networks(shell: Shell) -> list[str]:
    """The one in use first. Before Android 11, only that one."""
    listed = shell.read("cmd", "wifi", "list-networks")
    saved = re.findall(r"^\d+ +(.*?) +\S+ *$", listed, re.MULTILINE)
    return list(dict.fromkeys([*joined_networks(shell), *saved]))


def paired_devices(shell: Shell) -> dict[str, bool]:
    dump = shell.read("dumpsys", "bluetooth_manager")
    if "Bluetooth Status" not in dump:
        raise DeviceError("utter_unreadable")
    return parse_paired(dump)


def parse_paired(dump: str) -> dict[str, bool]:
    """Whether each is connected. Older versions tell only which one has the calls or the sound."""
    active = re.findall(rf"^\s*mActiveDevice: {_ADDRESS}", dump, re.MULTILINE)
    section = re.search(r"^ *Bonded devices:.*\n((?: {4}.*\n?)*)", dump, re.MULTILINE)
    lines = re.findall(rf"^ +{_ADDRESS}(.*)\] +(\S.*?) *$", section[1] if section else "", re.M)
    return {
        name: address in active or bool(re.search(r"ACL BR/EDR:(?:Y|. LE:Y)", details))
        for address, details, name in lines
    }
