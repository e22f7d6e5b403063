"""From no adb at all to a phone that answers, one step at a time."""

import shlex
import sys
from collections.abc import Iterator

from ...actions.android.adb import Attached, adb_program, attached_phones, listed_phones, run_adb
from ...actions.device import UnreachableError
from .findings import Finding, Verdict

_INSTALL = {
    "darwin": "Install it: brew install android-platform-tools",
    "win32": "Install it: winget install Google.PlatformTools",
}
_FIRST_CONNECTION = (
    "On the phone, open Settings > About phone and tap Build number seven times.",
    "Open Settings > System > Developer options and turn on USB debugging.",
    "Plug the phone in with a cable that carries data, and unlock it.",
    'Tick "Always allow from this computer", press Allow, and run `helpr doctor` again.',
)
_FIXES = {
    "unauthorized": (
        'Unlock the phone, tick "Always allow from this computer" and press Allow.',
        "If it doesn't ask: Developer options > Revoke USB debugging authorisations, then replug.",
    ),
    "no permissions": (
        "Install the udev rules: sudo apt install android-sdk-platform-tools-common",
        "Join their group (sudo usermod -aG plugdev $USER), log in again and replug the phone.",
    ),
}
_NEWER_ADB = (
    "For Wi-Fi, unpack Google's from https://developer.android.com/tools/releases/platform-tools",
    "Put its folder first on the PATH, or name its adb in HELPR_ADB.",
)
_RECONNECT = ("Replug the phone, or over Wi-Fi run `adb connect` again.", "Run `adb kill-server`.")


def check_connection(choice: str) -> Iterator[Finding]:
    """`choice` is auto or a serial. Only when a serial is named is a missing phone a problem."""
    missing: Verdict = "note" if choice == "auto" else "problem"
    if not adb_program():
        step = _INSTALL.get(sys.platform, "Install it: sudo apt install adb")
        yield Finding(
            "adb", missing, "Not installed, so Helpr acts on this computer only.", (step,)
        )
        return
    try:
        version = " ".join(run_adb("version").text.splitlines()[1:2])
        phones = attached_phones() if choice == "auto" else _with_serial(choice)
        needs_newer = not phones and " pair " not in run_adb("help").text
    except UnreachableError:
        yield Finding("adb", "problem", "It doesn't answer.", ("Run `adb kill-server`.",))
        return
    yield Finding("adb", "ok", version or "installed")
    if needs_newer:
        yield Finding("Wi-Fi pairing", "note", "This adb has no `pair`. A cable works.", _NEWER_ADB)
    if not phones:
        yield Finding("Phone", missing, "None found. To connect one:", _FIRST_CONNECTION)
    elif len(phones) > 1:
        options = tuple(
            f"--device {shlex.quote(it.serial)}  ({it.model or it.state})" for it in phones
        )
        yield Finding("Phone", "problem", "Several are attached. Choose one with:", options)
    elif not phones[0].ready:
        state = phones[0].state
        yield Finding(
            "Phone", "problem", f"adb lists it as {state}.", _FIXES.get(state, _RECONNECT)
        )


def _with_serial(serial: str) -> list[Attached]:
    return [each for each in listed_phones() if each.serial == serial]
