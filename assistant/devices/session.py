"""The device in use, with its apps and contacts kept at hand so that no reply waits for them."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ...actions.android.address_book import read_address_book
from ...actions.android.phone import Phone
from ...actions.api.action import Action
from ...actions.api.people import AddressBook
from ...actions.api.profile import Profile, Supplied
from ...actions.api.result import Advice, Outcome
from ...actions.apps import App
from ...actions.desktop.computer import OWN_PREFIX, Desktop
from ...actions.device import Contact, Device, DeviceError, UnreachableError
from ...actions.simulator.phone import SimulatedPhone
from ...policies import kinds  # noqa: F401  Importing them makes them known.
from .arguments import ask_adviser, convert
from .running import Performed, report_crash, run_bounded

REFRESH_SECONDS = 60.0
RETRY_SECONDS = 2.0


@dataclass(frozen=True)
class Snapshot:
    apps: tuple[App, ...] = ()
    """In order of preference."""
    contacts: tuple[Contact, ...] = ()
    contacts_problem: str | None = None
    """The response that says why there are no contacts."""
    book: AddressBook = field(default_factory=AddressBook)


class DeviceSession:
    """`find` gives the device to use now. The desktop's alarms ring whichever that is."""

    def __init__(
        self,
        find: Callable[[], Device],
        *,
        desktop: Desktop | None = None,
        simulator: SimulatedPhone | None = None,
    ) -> None:
        self.simulator = simulator
        self.profile: Profile | None = None
        """For the actions that ask for it."""
        self.watcher: Supplied | None = None
        """Likewise. It keeps the schedules."""
        self._desktop = desktop
        self._find = find
        self._device: Device | None = None
        self._installed: list[App] = []
        self._snapshot = Snapshot()
        self._fault: str | None = None
        self._publishing = threading.Lock()
        self._screen = threading.Lock()
        self._loaded = threading.Event()
        self._closed = threading.Event()
        # The first load runs while the models load.
        threading.Thread(target=self._keep_fresh, name="device", daemon=True).start()

    @property
    def device(self) -> Device:
        self._loaded.wait()
        assert self._device
        return self._device

    @property
    def ringing(self) -> bool:
        """A timer or alarm is ringing on this computer."""
        return bool(self._desktop and self._desktop.bell.ringing)

    def snapshot(self) -> Snapshot:
        """The same object until something changes."""
        self._loaded.wait()
        return self._snapshot

    def advise(self, action: Action, arguments: Mapping[str, Any]) -> Advice | None:
        """Does no I/O. With arguments still missing, it checks only what it can."""
        if refusal := self._obstacle(action, arguments):
            return refusal
        try:
            return ask_adviser(action, self._converted(action, arguments, self.device))
        except Exception as error:
            crash = report_crash(action, error)
            return Advice("refuse", crash.say, crash.values)

    def perform(self, action: Action, arguments: Mapping[str, Any]) -> Performed:
        """Bounded in time, and never raises."""

        def work() -> object:
            # Asked again, as time has passed: an alarm's minute may have gone by since.
            advice = self.advise(action, arguments)
            if advice and advice.kind == "refuse":
                return Outcome("failed", advice.say, advice.values)
            if advice and advice.kind == "offer":
                return Outcome("failed", "utter_no_longer_possible")
            silencing = self.ringing and "silences" in action.roles
            device = self._desktop if self._desktop and silencing else self.device
            result = action(**self._converted(action, arguments, device))
            if isinstance(device, Phone) and device.contacts_changed:
                device.contacts_changed = False
                self.refresh()
            self._publish()
            return result

        return run_bounded(action, work, self._screen)

    def refresh(self) -> None:
        """Reads the device again. What was known stays, if it can't be read just now."""
        device = self._find()
        if device is not self._device:
            self._device, self._installed, self._snapshot = device, [], Snapshot()
        contacts, book = self._snapshot.contacts, self._snapshot.book
        try:
            self._installed = device.list_apps()
            contacts, problem, self._fault = device.list_contacts(), None, None
            if isinstance(device, Phone):
                book = read_address_book(device.adb, contacts, self._installed)
        except DeviceError as error:
            problem = None if contacts else error.say
            self._fault = error.say if isinstance(error, UnreachableError) else None
        self._publish(contacts=contacts, contacts_problem=problem, book=book)

    def close(self) -> None:
        self._closed.set()
        if self._desktop:
            self._desktop.bell.close()

    def _converted(
        self, action: Action, arguments: Mapping[str, Any], device: Device
    ) -> dict[str, Any]:
        known = self._snapshot
        return convert(
            action, arguments, device, known.apps, (self.profile, known.book, self.watcher)
        )

    def _keep_fresh(self) -> None:
        try:
            self.refresh()
        finally:
            self._loaded.set()
        waited = 0.0
        while not self._closed.wait(RETRY_SECONDS):
            waited += RETRY_SECONDS
            if self._fault or waited >= REFRESH_SECONDS or self._find() is not self._device:
                self.refresh()
                waited = 0.0

    def _publish(self, **changes: Any) -> None:
        assert self._device
        taught = self._device.records.read().get("names", {})
        with self._publishing:
            apps = self._device.catalogue.arrange(self._installed, taught)
            fresh = replace(self._snapshot, apps=apps, **changes)
            if fresh != self._snapshot:
                self._snapshot = fresh

    def _obstacle(self, action: Action, arguments: Mapping[str, Any]) -> Advice | None:
        device = self.device
        if action.needs_phone and not device.is_phone:
            return Advice("refuse", "utter_needs_phone")
        if not action.takes("app"):
            return None
        if self._fault and not self._installed:
            return Advice("refuse", self._fault)
        named = any(arguments.get(each.name) for each in action.parameters if each.hears == "app")
        if named or any(action.name in app.links for app in self._snapshot.apps):
            return None
        able = (app for app in device.catalogue.apps.values() if action.name in app.links)
        example = next((app for app in able if not app.package.startswith(OWN_PREFIX)), None)
        return Advice("refuse", "utter_no_app_for_it", {"app": example.name}) if example else None
