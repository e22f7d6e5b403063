"""The simulated phone: shell lines in, Android's answers out. In-process, it is a transport."""

import threading
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from ..android.shell import Reply
from ..apps import Catalogue
from ..device import UnreachableError
from .activities import activity_manager
from .apk import unzip
from .clock import keep_time
from .display import inject, labelled, screencap, touch, uiautomator, window_manager
from .dumps import dumpsys, getprop
from .events import EventStream
from .handset import Handset, complaint, not_found, printed
from .packages import package_manager
from .player import uptime
from .providers import content
from .sh import run_line
from .state import PhoneState
from .switches import old_media, service_command, settings, svc

MOST_NEWS = 100
_CONNECTION_FAULTS = {
    "unplugged": "utter_no_phone",
    "unauthorized": "utter_phone_unauthorized",
    "offline": "utter_phone_offline",
    "hung": "utter_adb_hung",
}


def _cat(phone: Handset, paths: list[str]) -> Reply:
    if paths == ["/proc/uptime"]:
        return uptime(phone)
    if missing := [path for path in paths if path not in phone.files]:
        return complaint(f"cat: {missing[0]}: No such file or directory", 1)
    return Reply(b"".join(phone.files[path] for path in paths))


def _remove(phone: Handset, paths: list[str]) -> Reply:
    for path in paths:
        phone.files.pop(path, None)
    return Reply()


_PROGRAMS: dict[str, Callable[[Handset, list[str]], Reply]] = {
    "am": activity_manager,
    "cat": _cat,
    "cmd": service_command,
    "content": content,
    "dumpsys": dumpsys,
    "echo": lambda _, words: printed(" ".join(words)),
    "getprop": getprop,
    "input": inject,
    "media": old_media,
    "pm": package_manager,
    "rm": _remove,
    "screencap": screencap,
    "settings": settings,
    "svc": svc,
    "uiautomator": uiautomator,
    "unzip": unzip,
    "wm": window_manager,
}


class SimulatedPhone:
    def __init__(
        self, state: PhoneState, catalogue: Catalogue, clock: Callable[[], datetime]
    ) -> None:
        self._handset = Handset(state, catalogue, clock)
        self._busy = threading.RLock()
        keep_time(self._handset)

    @property
    def state(self) -> PhoneState:
        """Live: change it to lock the phone, unplug it or give it a fault."""
        with self._busy:
            keep_time(self._handset)
        return self._handset.state

    @state.setter
    def state(self, state: PhoneState) -> None:
        with self._busy:
            self._handset.state = state
            keep_time(self._handset)

    @property
    def name(self) -> str:
        return self.state.model

    @property
    def wireless(self) -> bool:
        return self.state.connection == "wifi"

    @property
    def connection_fault(self) -> str | None:
        if self.wireless and not self.state.wifi:
            return "offline"
        return next((fault for fault in self.state.faults if fault in _CONNECTION_FAULTS), None)

    def run(self, line: str, *, binary: bool = False) -> Reply:
        self._check_connection()
        reply = self.interpret(line)
        self._check_connection()
        return reply

    def stream(self, line: str) -> EventStream:
        self._check_connection()
        return EventStream(self._handset, line)

    def touch(self, label: str) -> bool:
        """The user's own finger, on whatever has that label. False if nothing has."""
        with self._busy:
            return touch(self._handset, label)

    def labels(self) -> list[dict[str, Any]]:
        """What the screen shows, and where."""
        with self._busy:
            nodes = labelled(self._handset)
        return [{"label": it.label, "point": it.centre} for it in nodes if it.area]

    def pause(self, seconds: float) -> None:
        """Nothing here takes time."""

    def interpret(self, line: str) -> Reply:
        with self._busy:
            del self._handset.news[:-MOST_NEWS]
            keep_time(self._handset)
            reply = run_line(line, self._execute)
            keep_time(self._handset)
            return reply

    def as_json(self) -> dict[str, Any]:
        with self._busy:
            return asdict(self.state)

    def take_news(self) -> list[str]:
        """What it has done since the last call, such as "took a photo". Never a message's text."""
        with self._busy:
            news, self._handset.news = self._handset.news, []
        return news

    def _execute(self, argv: list[str]) -> Reply:
        program = _PROGRAMS.get(argv[0])
        return program(self._handset, argv[1:]) if program else not_found(argv[0])

    def _check_connection(self) -> None:
        if fault := self.connection_fault:
            raise UnreachableError(_CONNECTION_FAULTS[fault])
