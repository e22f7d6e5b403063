"""The desktop as a device. Its apps take the catalogue's names, so plans and habits carry over."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from ..api.result import Outcome
from ..apps import App
from ..device import (
    Contact,
    Device,
    DeviceError,
    NoHandlerError,
    Surroundings,
    UnfinishedError,
)
from ..intents import Intent
from ..notes import UNTITLED, Note, add_note
from ..records import private_folder
from .alarms import CLOCK, DesktopAlarms, DesktopTimers
from .bell import Bell
from .calendar import DesktopCalendar
from .linux import Linux
from .macos import MacOS
from .programs import run
from .system import Program, System
from .windows import Windows

OWN_PREFIX = "desktop."
"""Catalogue entries for the computer's defaults, and for what Helpr provides itself."""
SCHEMES = ("https:", "http:", "mailto:")
_SYSTEMS: dict[str, type[System]] = {"darwin": MacOS, "win32": Windows}


class Desktop(Device):
    is_phone = False
    alarms: DesktopAlarms
    controls: System

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.controls = _SYSTEMS.get(sys.platform, Linux)()
        self.bell = Bell(surroundings, self.controls.play_sound)
        self.alarms = DesktopAlarms(self, self.bell)
        self.timers = DesktopTimers(self)
        self.calendar = DesktopCalendar(self, self.controls.open)
        self._programs: dict[str, Program] = {}

    @property
    def name(self) -> str:
        return "this computer"

    def is_ringing(self) -> bool:
        return self.bell.ringing

    def shell(self, *argv: str | float) -> str:
        return run(*argv)

    def start(self, intent: Intent) -> None:
        if not intent.data.startswith(SCHEMES):
            raise NoHandlerError("utter_needs_phone")
        self.controls.open(intent.data)

    def open_app(self, app: App) -> None:
        if app.package in self._programs:
            self.controls.launch(self._programs[app.package])
        elif app.web:
            self.start(Intent(data=app.web))
        elif app.kind == "notes":
            self.controls.open(str(self._folder("notes")))
        elif app.package == CLOCK:
            raise UnfinishedError("utter_clock_is_helpr")
        else:
            raise DeviceError("utter_no_handler")

    def list_apps(self) -> list[App]:
        """Installed programs, the computer's defaults, and the sites that stand in for apps."""
        known = list(self.catalogue.apps.values())
        apps = {app.package: app for app in known if app.web or app.package.startswith(OWN_PREFIX)}
        # On a tie the earlier entry wins, so a program called Calendar becomes desktop.calendar.
        by_name = {
            name.casefold(): app for app in reversed(known) for name in (*app.aliases, app.name)
        }
        programs = {}
        for program in self.controls.programs():
            package = "program." + re.sub(r"[^\w.]+", "_", program.id)
            app = by_name.get(program.name.casefold()) or replace(
                self.catalogue.describe(package, program.kind, program.name),
                aliases=tuple(_short_names(program.name)),
            )
            apps[app.package], programs[app.package] = app, program
        self._programs = programs
        return list(apps.values())

    def list_contacts(self) -> tuple[Contact, ...]:
        raise DeviceError("utter_no_contacts_here")

    def take_note(self, text: str, title: str, app: App) -> Outcome:
        if app.package != f"{OWN_PREFIX}notes":
            raise DeviceError("utter_no_link", app=app.name)
        add_note(self.records, Note(_file_name(title) or UNTITLED, text))
        return Outcome(say="utter_note_saved", app=app.package)

    def take_screenshot(self) -> Outcome:
        path = self._folder("screenshots") / f"Screenshot_{self.now:%Y%m%d_%H%M%S}.png"
        self.controls.screenshot(path)
        if not path.exists():
            raise DeviceError("utter_no_screenshot")
        return Outcome(say="utter_screenshot_on_computer", produced={"photo": str(path)})

    def _folder(self, name: str) -> Path:
        return private_folder(self.records.home.absolute() / name)


def _short_names(name: str) -> list[str]:
    """GNOME Terminal is also "terminal"."""
    words = name.casefold().split()
    return words[-1:] if len(words) > 1 else []


def _file_name(title: str) -> str:
    return " ".join(re.findall(r"\w+", title.casefold()))[:60]
