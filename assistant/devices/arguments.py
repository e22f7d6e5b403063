"""Turns the dialog's plain values into the types that an action's function declares."""

import inspect
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from ...actions.api.action import Action
from ...actions.api.parameters import EmailRecipient, Recipient
from ...actions.api.result import Advice
from ...actions.apps import App
from ...actions.device import Device

_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "phone": lambda value: Recipient(**value),
    "email": lambda value: EmailRecipient(**value),
    "duration": lambda value: value if isinstance(value, timedelta) else timedelta(seconds=value),
    "weekdays": tuple,
    "integer": int,
    "number": float,
}


def convert(
    action: Action, arguments: Mapping[str, Any], device: Device, apps: tuple[App, ...]
) -> dict[str, Any]:
    def app(package: str) -> App:
        installed = (app for app in apps if app.package == package)
        return next(installed, None) or device.catalogue.describe(package)

    def time(value: datetime | str) -> datetime:
        moment = datetime.fromisoformat(value) if isinstance(value, str) else value
        return moment if moment.tzinfo else moment.replace(tzinfo=device.now.tzinfo)

    converters: dict[str, Callable[[Any], Any]] = {**_CONVERTERS, "app": app, "time": time}
    converted = {
        parameter.name: converters.get(parameter.kind, lambda value: value)(value)
        for parameter in action.parameters
        if (value := arguments.get(parameter.name)) is not None
    }
    return converted | ({action.device_parameter: device} if action.device_parameter else {})


def ask_adviser(action: Action, converted: Mapping[str, Any]) -> Advice | None:
    """The adviser gets the arguments that it names, and waits until it can have them all."""
    if not action.advise:
        return None
    wanted = inspect.signature(action.advise).parameters
    if any(each.default is each.empty and name not in converted for name, each in wanted.items()):
        return None
    return action.advise(**{name: converted[name] for name in wanted if name in converted})
