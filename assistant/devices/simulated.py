"""Builds the simulated phone from the `phone:` of a YAML file."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from ...actions.apps import Catalogue
from ...actions.simulator.phone import SimulatedPhone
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
    return replace(state, **{key: getattr(described, key) for key in given or ()})
