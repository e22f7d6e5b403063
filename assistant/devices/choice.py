"""What `--device` means."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ...actions.android.adb import AdbTransport, attached_phones
from ...actions.android.phone import Phone
from ...actions.desktop.computer import Desktop
from ...actions.device import Device, Surroundings, UnreachableError
from ...actions.records import Records
from ...nlu.labels.matcher import LabelMatcher
from ..folders import BUILT_IN
from ..project import Project
from ..project.catalogue import load_catalogue
from ..project.yaml_file import YamlFile, read_yaml
from ..training.pipelines import load_encoder
from .session import DeviceSession
from .simulated import load_simulated_phone

log = logging.getLogger(__name__)


def is_simulated(choice: str) -> bool:
    return choice.partition(":")[0] == "sim"


def open_devices(
    choice: str, project: Project, home: Path, clock: Callable[[], datetime]
) -> DeviceSession:
    """`choice` is auto, desktop, sim, sim:FILE or a phone's serial."""
    catalogue = load_catalogue(_files(project, "apps"))

    def surroundings(device: str) -> Surroundings:
        return Surroundings(catalogue, Records(home, device), clock, LabelMatcher(load_encoder))

    if is_simulated(choice):
        files = _files(project, "phone")
        if path := choice.partition(":")[2]:
            files.append(read_yaml(Path(path).expanduser()))
        simulator = load_simulated_phone(files, catalogue, clock)
        simulated = Phone(simulator, surroundings("simulated-phone"))
        log.info("Using a simulated phone: nothing real is called, sent or changed.")
        return DeviceSession(lambda: simulated, simulator=simulator)
    desktop = Desktop(surroundings("desktop"))
    if choice == "auto":
        automatic = _Automatic(desktop, Phone(AdbTransport(), surroundings("phone")))
        return DeviceSession(automatic.find, desktop=desktop)
    device = desktop if choice == "desktop" else Phone(AdbTransport(choice), surroundings("phone"))
    return DeviceSession(lambda: device, desktop=desktop)


def _files(project: Project, key: str) -> list[YamlFile]:
    """Even a project that doesn't extend the built-in one needs its apps and its phone."""
    built_in = [] if project.extends_built_in else [read_yaml(BUILT_IN / "data" / f"{key}.yml")]
    return [*built_in, *project.files_with(key)]


@dataclass
class _Automatic:
    """The desktop until a phone is attached, and from then on the phone.

    It never goes back, so a request meant for an unplugged phone doesn't run on the computer.
    """

    desktop: Desktop
    phone: Phone
    chosen: Device | None = None

    def find(self) -> Device:
        if self.chosen is self.phone:
            return self.phone
        reason = "No phone is attached"
        try:
            phones = attached_phones()
        except UnreachableError as error:
            phones = []
            if error.say != "utter_no_adb":
                reason = "adb isn't responding (adb kill-server restarts it)"
        names = ", ".join(f"{each.model or each.state} ({each.serial})" for each in phones)
        if len(phones) > 1:
            log.warning("Several phones are attached: %s. Choose with --device SERIAL.", names)
        elif phones:
            log.info("Using the phone: %s.", names)
        elif not self.chosen:
            log.info("%s, so Helpr acts on this desktop.", reason)
        self.chosen = self.phone if phones else self.desktop
        return self.chosen
