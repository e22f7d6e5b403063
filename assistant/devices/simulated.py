"""Builds the simulated phone from the `phone:` of a YAML file."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ...actions.apps import Catalogue
from ...actions.simulator.phone import SimulatedPhone
from ...actions.simulator.recordings import recorded_apps, shown_dump
from ...actions.simulator.state import PhoneState
from ..errors import did_you_mean
from ..project.catalogue import PACKAGE
from ..project.yaml_file import YamlFile


def load_simulated_phone(
    files: list[YamlFile], catalogue: Catalogue, clock: Callable[[], datetime]
) -> SimulatedPhone:
    """Each file replaces the keys that it gives."""
    state = PhoneState()
    for file in files:
        state = describe_phone(state, file, "phone")
    return SimulatedPhone(state, catalogue, clock)


def describe_phone(state: PhoneState, file: YamlFile, *where: str | int) -> PhoneState:
    """The phone, changed by the keys at `where` in the file."""
    given = file.data
    for part in where:
        if isinstance(part, str) and (not isinstance(given, dict) or part not in given):
            found = did_you_mean(next(iter(given), ""), [part]) if isinstance(given, dict) else ""
            raise file.error(
                (), f"'{part}:' is missing.{found or ' Put the description under it.'}"
            )
        given = given[part]
    described = file.read_as(PhoneState, *where)
    for place, package in enumerate(described.apps):
        if not PACKAGE.fullmatch(package):
            problem = f"'{package}' is no package name. Write it like com.whatsapp."
            raise file.error((*where, "apps", place), problem)
    state = replace(state, **{key: getattr(described, key) for key in given or ()})
    return _with_screens(state, described, file, where)


def _with_screens(
    state: PhoneState, described: PhoneState, file: YamlFile, where: tuple[str | int, ...]
) -> PhoneState:
    """Finds the files from the YAML file's own folder, and installs the apps that they show."""

    def read(name: str, packages: Callable[[str], Iterable[str]], *key: str | int) -> str:
        path = str((file.path.parent / Path(name).expanduser()).resolve())
        try:
            state.apps = list(dict.fromkeys([*state.apps, *packages(path)]))
        except OSError as error:
            problem = f"{path}: {error.strerror}. Give its path from this file's folder."
            raise file.error((*where, *key), problem) from None
        except ValueError as error:
            raise file.error((*where, *key), str(error)) from None
        return path

    if described.recordings:
        names = enumerate(described.recordings)
        state.recordings = [read(it, recorded_apps, "recordings", at) for at, it in names]
    if described.screen:
        state.screen = read(described.screen, lambda it: [shown_dump(it).package], "screen")
        state.foreground = shown_dump(state.screen).package
    return state
