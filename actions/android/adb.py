"""The adb client: which phones are attached, and a transport to one of them."""

import os
import re
import shutil
import subprocess
import threading
import time
from dataclasses import dataclass

from ..device import UnreachableError
from .shell import Reply

ANSWER_SECONDS = 5.0
SLOW_ANSWER_SECONDS = {
    "am start": 10.0,
    "content ": 10.0,
    "dumpsys usagestats": 10.0,
    "unzip": 10.0,
    "uiautomator": 15.0,  # It takes seconds to start, then waits ten for a still screen.
}

_LISTED = re.compile(
    r"(?P<serial>\S.*?)\s+(?P<state>device|offline|unauthorized|no permissions|authorizing"
    r"|connecting|recovery|sideload|bootloader|rescue)(?:\s+(?P<details>.*))?"
)
_STATE_FAULTS = {
    "unauthorized": "utter_phone_unauthorized",
    "authorizing": "utter_phone_unauthorized",
    "permissions": "utter_phone_no_permission",
    "more than one": "utter_several_phones",
    "not found": "utter_no_phone",
    "no devices": "utter_no_phone",
    "daemon": "utter_adb_hung",
}


@dataclass(frozen=True)
class Attached:
    serial: str
    state: str
    model: str = ""

    @property
    def ready(self) -> bool:
        return self.state == "device"


def is_wireless(serial: str) -> bool:
    return bool(re.search(r":\d+$|\._adb(-tls-connect)?\._tcp", serial))


def parse_devices(output: str) -> list[Attached]:
    """Reads `adb devices -l`, where serials may hold spaces and a state may be two words."""
    attached = []
    for line in output.splitlines():
        if not line.startswith(("*", "List of")) and (found := _LISTED.fullmatch(line.strip())):
            model = re.search(r"\bmodel:(\S+)", found["details"] or "")
            name = model[1].replace("_", " ") if model else ""
            attached.append(Attached(found["serial"], found["state"], name))
    return attached


def _fault_named_in(words: str) -> UnreachableError:
    """The spoken cause for a state or an error message of adb's."""
    faults = (say for sign, say in _STATE_FAULTS.items() if sign in words)
    return UnreachableError(next(faults, "utter_phone_offline"))


def adb_program() -> str | None:
    return shutil.which(os.environ.get("HELPR_ADB") or "adb")


def run_adb(*arguments: str, seconds: float | None = None) -> Reply:
    program = adb_program()
    if not program:
        raise UnreachableError("utter_no_adb")
    timeout = seconds or ANSWER_SECONDS
    try:
        # With stdin open, adb would swallow what the user types next.
        done = subprocess.run(
            [program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise UnreachableError("utter_adb_hung") from None
    except OSError:
        raise UnreachableError("utter_no_adb") from None
    return Reply(done.stdout, done.stderr, done.returncode)


def listed_phones() -> list[Attached]:
    return parse_devices(run_adb("devices", "-l").text)


def attached_phones() -> list[Attached]:
    """Each phone once, by cable if it is also on Wi-Fi. Unready ones only when none is ready."""
    listed = listed_phones()
    ready = sorted((each for each in listed if each.ready), key=lambda it: is_wireless(it.serial))
    if len(ready) < 2:
        return ready or listed
    phones: dict[str, Attached] = {}
    for phone in ready:
        phones.setdefault(_hardware_serial(phone.serial) or phone.serial, phone)
    return list(phones.values())


def _hardware_serial(serial: str) -> str:
    return run_adb("-s", serial, "shell", "getprop ro.serialno").stdout.decode().strip()


class AdbStream:
    """What it prints stays in RAM."""

    def __init__(self, *arguments: str) -> None:
        try:
            self._process = subprocess.Popen(
                [adb_program() or "adb", *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError:
            raise UnreachableError("utter_no_adb") from None
        self._printed: list[bytes] = []
        self._reader = threading.Thread(target=self._read, name="adb stream", daemon=True)
        self._reader.start()

    def close(self) -> str:
        self._process.terminate()
        self._reader.join(ANSWER_SECONDS)
        return b"".join(self._printed).decode(errors="replace")

    def _read(self) -> None:
        self._printed.append(self._process.communicate()[0])


class AdbTransport:
    """Reaches the phone with the given serial, or else the one phone that is attached.

    After a fault it looks for the phone afresh at the next command, since Wi-Fi serials change.
    It never sends a command twice.
    """

    def __init__(self, serial: str | None = None) -> None:
        self._wanted = serial
        self._serial = serial
        self.name = serial or "your phone"
        self.wireless = is_wireless(serial or "")

    def run(self, line: str, *, binary: bool = False) -> Reply:
        slow = (limit for start, limit in SLOW_ANSWER_SECONDS.items() if start in line)
        try:
            serial = self._serial or self._find()
            service = "exec-out" if binary else "shell"
            reply = run_adb("-s", serial, service, line, seconds=sum(slow) or None)
            _check_connection(reply)
        except UnreachableError:
            self._serial = self._wanted
            raise
        return reply

    def stream(self, line: str) -> AdbStream:
        return AdbStream("-s", self._serial or self._find(), "shell", line)

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def _find(self) -> str:
        phones = attached_phones()
        if len(phones) != 1:
            raise UnreachableError("utter_several_phones" if phones else "utter_no_phone")
        [phone] = phones
        if not phone.ready:
            raise _fault_named_in(phone.state)
        self._serial = phone.serial
        self.name = phone.model or phone.serial
        self.wireless = is_wireless(phone.serial)
        return phone.serial


def _check_connection(reply: Reply) -> None:
    """Tells adb's own errors from those of the command on the phone."""
    if reply.code == 0 or reply.stdout:
        return
    if own := re.search(r"^(?:adb|error): .*", reply.text, re.MULTILINE):
        raise _fault_named_in(own[0])
    if reply.code == 255 and not reply.stderr:  # The connection dropped mid-command.
        raise UnreachableError("utter_phone_offline")
