"""The phone as a device. It knows only shell lines, so it drives real and simulated ones alike."""

import math
from contextlib import suppress

from ..api.result import Outcome
from ..apps import App
from ..device import Contact, Device, DeviceError, Surroundings
from ..intents import Intent
from ..records import write_private
from .activities import (
    BEHIND_THE_LOCK,
    LAUNCHER,
    QUERY,
    handlers,
    intent_arguments,
    is_locked,
    start_awake,
    start_unlocked,
    unlock,
)
from .alarms import PhoneAlarms
from .calendar import PhoneCalendar
from .content import picture_after, read_contacts
from .controls import PhoneControls
from .driver import ScreenDriver
from .finishing import save_note
from .labels import Labels
from .modes import PhoneModes
from .output import parse_components, parse_foreground, parse_packages
from .shell import Shell, Transport
from .timers import PhoneTimers

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
MEDIA_SCAN = "android.intent.action.MEDIA_SCANNER_SCAN_FILE"
FIRST_LABEL_SECONDS = 1.5
LABEL_SECONDS = 30.0
"""For reading apps' names. The first request waits for the first list, and nothing for the rest."""


class Phone(Device):
    is_phone = True
    alarms: PhoneAlarms
    controls: PhoneControls

    def __init__(self, transport: Transport, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.adb = Shell(transport)
        self.screen = ScreenDriver(self.adb, surroundings.likeness)
        self.controls = PhoneControls(self.adb)
        self.modes = PhoneModes(self.adb, self.screen, self.controls)
        self.alarms = PhoneAlarms(self, self.adb)
        self.timers = PhoneTimers(self, self.adb, self.alarms)
        self.calendar = PhoneCalendar(self, self.adb)
        self.contacts_changed = False
        """Set by an action, so that the session reads them again at once."""
        self._components: dict[str, str] = {}
        self._kinds: dict[str, str] = {}
        self._labels = Labels(self.adb, self.records)

    @property
    def name(self) -> str:
        return self.adb.transport.name

    @property
    def wireless(self) -> bool:
        return self.adb.transport.wireless

    def is_locked(self) -> bool:
        with suppress(DeviceError):
            return is_locked(self.adb)
        return False  # The next action names the fault.

    def is_ringing(self) -> bool:
        with suppress(DeviceError):
            return bool(self.alarms.ringing())
        return False

    def shell(self, *argv: str | float) -> str:
        reply = self.adb.run(*argv)
        if reply.refused:
            raise DeviceError("utter_phone_refused")
        if reply.code != 0:
            raise DeviceError("utter_command_failed", program=str(argv[0]))
        return reply.text

    def start(self, intent: Intent) -> None:
        start = start_awake if intent.action in BEHIND_THE_LOCK else start_unlocked
        start(self.adb, *intent_arguments(intent))

    def open_app(self, app: App, *, afresh: bool = False) -> None:
        """`afresh` closes the screens above its first, where it would otherwise resume."""
        # By component: a package alone can fail, and `monkey` would unlock the rotation.
        component = self._components.get(app.package) or self._launchers().get(app.package)
        target = ("-n", component) if component else ("-p", app.package)
        start_unlocked(self.adb, *LAUNCHER, *["--activity-clear-top"] * afresh, *target)

    def press(self, key: str | int) -> None:
        self.shell("input", "keyevent", key)

    def foreground(self) -> str | None:
        return parse_foreground(self.adb.read("dumpsys", "activity", "activities"))

    def list_apps(self) -> list[App]:
        launchers = self._launchers()
        _ = self.controls.version  # Read now, so that no request waits for it.
        packages = list(launchers) or self._catalogued_packages()
        seconds = LABEL_SECONDS if self._components else FIRST_LABEL_SECONDS
        labels = self._labels.read(self._unlisted(launchers), seconds)
        if launchers != self._components:
            self._kinds = self._discover_kinds(packages)
            self._components = launchers
        apps = [
            self.catalogue.describe(it, self._kinds.get(it, ""), labels.get(it, ""))
            for it in packages
        ]
        clocks = (app for app in self.catalogue.arrange(apps, {}) if app.kind == "clock")
        self.alarms.package = next((app.package for app in clocks), None)
        return apps

    def read_labels(self) -> dict[str, str]:
        """Of each app that the catalogue lacks, however long that takes. Empty if unreadable."""
        unlisted = self._unlisted(self._launchers())
        return dict.fromkeys(unlisted, "") | self._labels.read(unlisted, math.inf)

    def app_name(self, package: str) -> str:
        label = self._labels.read({package: ""}, seconds=0).get(package, "")
        return self.catalogue.describe(package, name=label).name

    def list_contacts(self) -> tuple[Contact, ...]:
        return read_contacts(self.adb)

    def take_note(self, text: str, title: str, app: App) -> Outcome:
        if not self.follow(app, "take_note", {"message": text, "title": title}):
            raise DeviceError("utter_no_link", app=app.name)
        if save_note(self.screen, app, text):
            return Outcome("done", "utter_note_saved_in_app", {"app": app.name}, app.package)
        return Outcome("drafted", "utter_save_by_hand", {"app": app.name}, app.package)

    def screen_png(self) -> bytes:
        """screencap exits 0 when it fails, so the signature is the only check."""
        output = self.adb.run("screencap", "-p", binary=True).stdout
        if PNG_SIGNATURE not in output:
            raise DeviceError("utter_no_screenshot")
        return output[output.index(PNG_SIGNATURE) :]  # A foldable prints a warning first.

    def take_screenshot(self) -> Outcome:
        """Into the phone's gallery, where apps can be given it; failing that, onto the computer."""
        unlock(self.adb)
        name = f"Screenshot_{self.now:%Y%m%d_%H%M%S}.png"
        path = f"/sdcard/Pictures/{name}"
        capture, scan = (
            ("screencap", "-p", path),
            ("am", "broadcast", "-a", MEDIA_SCAN, "-d", f"file://{path}"),
        )
        self.adb.ahead(capture, scan)
        if self.adb.run(*capture).code == 0:
            self.adb.run(*scan)
            if picture := self.adb.wait_for(lambda: picture_after(self.adb, name, None), tries=4):
                return Outcome(say="utter_got_it", produced={"photo": picture.uri})
        copy = self.records.home / "screenshots" / name
        write_private(copy, self.screen_png())
        return Outcome(say="utter_screenshot_on_computer", produced={"photo": str(copy)})

    def _launchers(self) -> dict[str, str]:
        return parse_components(self.adb.read(*QUERY, *LAUNCHER))

    def _unlisted(self, launchers: dict[str, str]) -> dict[str, str]:
        return {it: launchers[it] for it in launchers if it not in self.catalogue.apps}

    def _catalogued_packages(self) -> list[str]:
        """The full list is mostly system parts, so only the apps that we know are kept."""
        installed = parse_packages(self.adb.read("pm", "list", "packages", "--user", 0))
        return [package for package in installed if package in self.catalogue.apps]

    def _discover_kinds(self, packages: list[str]) -> dict[str, str]:
        """Asks the phone for its camera, SMS app and so on, where the catalogue knows none."""
        present = {self.catalogue.describe(package).kind for package in packages}
        kinds: dict[str, str] = {}
        for kind in self.catalogue.kinds.values():
            if kind.probe and kind.name not in present:
                for package in handlers(self.adb, kind.probe):
                    kinds.setdefault(package, kind.name)
        return kinds
