"""Completes the dialog's arguments with the device, its apps, and what else Helpr supplies."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from ...actions.api.action import Action
from ...actions.api.result import Advice
from ...actions.apps import App
from ...actions.device import Device


def convert(
    action: Action,
    arguments: Mapping[str, Any],
    device: Device,
    apps: tuple[App, ...],
    supplies: Sequence[object],
) -> dict[str, Any]:
    def app(package: str) -> App:
        installed = (app for app in apps if app.package == package)
        return next(installed, None) or device.catalogue.describe(package)

    converted = {
        parameter.name: app(value) if parameter.type is App else value
        for parameter in action.parameters
        if (value := arguments.get(parameter.name)) is not None
    }
    for name, wanted in action.supplied.items():
        converted[name] = next((each for each in supplies if isinstance(each, wanted)), None)
    return converted | ({action.device_parameter: device} if action.device_parameter else {})


def ask_adviser(action: Action, converted: Mapping[str, Any]) -> Advice | None:
    """The adviser gets the arguments that it names, and waits until it can have them all."""
    if not action.advise:
        return None
    wanted = inspect.signature(action.advise).parameters
    if any(each.default is each.empty and name not in converted for name, each in wanted.items()):
        return None
    return action.advise(**{name: converted[name] for name in wanted if name in converted})
