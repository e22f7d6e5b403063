"""The built-in simulated phone, and a way to run single actions on a device without a dialog."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from helpr.actions import builtin
from helpr.actions.android.phone import Phone
from helpr.actions.api.parameters import ClockTime, Weekdays
from helpr.actions.device import Surroundings
from helpr.actions.records import Records
from helpr.actions.simulator.phone import SimulatedPhone
from helpr.actions.simulator.state import PhoneState
from helpr.assistant.devices.session import DeviceSession
from helpr.assistant.folders import BUILT_IN
from helpr.assistant.project.catalogue import load_catalogue
from helpr.assistant.project.yaml_file import read_yaml

NOW = datetime(2026, 3, 4, 11, 50, tzinfo=ZoneInfo("America/New_York"))
"""A Wednesday."""

MESSAGES = "com.google.android.apps.messaging"
WHATSAPP = "com.whatsapp"
DIALER = "com.google.android.dialer"
CAMERA = "com.google.android.GoogleCamera"
CALENDAR = "com.google.android.calendar"
MAPS = "com.google.android.apps.maps"
SPOTIFY = "com.spotify.music"
ALEX = {"name": "Alex Chen", "address": "+12025550101", "label": "mobile"}


@cache
def catalogue():
    return load_catalogue([read_yaml(BUILT_IN / "data" / "apps.yml")])


@cache
def _built_in_state():
    return read_yaml(BUILT_IN / "data" / "phone.yml").read_as(PhoneState, "phone")


def simulated_phone(also=(), clock=lambda: datetime.now().astimezone(), **changes):
    """`also` are more apps to install."""
    state = replace(deepcopy(_built_in_state()), **changes)
    state.apps += also
    return SimulatedPhone(state, catalogue(), clock)


def surroundings(home, clock=lambda: NOW):
    return Surroundings(catalogue(), Records(home, "device"), clock)


def phone_session(transport, home, clock=lambda: NOW):
    phone = Phone(transport, surroundings(home, clock))
    return DeviceSession(lambda: phone)


def built_in(name):
    return next(getattr(module, name) for module in builtin.MODULES if hasattr(module, name))


def typed(name, arguments):
    """Tests may write a person as a dict, a length in seconds, and days as a list."""
    makers = {ClockTime: ClockTime, Weekdays: tuple, timedelta: lambda it: timedelta(seconds=it)}
    values = dict(arguments)
    for each in built_in(name).parameters:
        value = arguments.get(each.name)
        if isinstance(value, dict):
            values[each.name] = each.type(**value)
        elif each.type in makers and isinstance(value, datetime | list | int | float):
            values[each.name] = makers[each.type](value)
    return values


def perform(session, name, /, **arguments):
    return session.perform(built_in(name), typed(name, arguments))
