"""Which services the user has agreed to. The choices are in the profile's services.json."""

import os
from pathlib import Path

from ..api.questions import Service, ServiceChoice
from ..api.result import Call, Offer, Outcome
from ..records import Records

NAMES: dict[Service, str] = {"open_meteo": "Open-Meteo", "wikipedia": "Wikipedia"}


def choices(home: Path) -> Records:
    return Records(home, "services")


def variable(service: Service) -> str:
    return f"HELPR_{service.upper()}"


def own_server(service: Service) -> str:
    """The address that the environment gives in place of the public one; or "off"."""
    return os.environ.get(variable(service), "").strip().rstrip("/")


def is_off(service: Service) -> bool:
    return own_server(service).casefold() == "off"


def is_allowed(service: Service, home: Path) -> bool:
    return not is_off(service) and choices(home).read().get(service) is True


def without(service: Service, home: Path, resume: Call) -> Outcome:
    """Says why the service isn't used. If it was never chosen, asks, and a yes runs `resume`."""
    values = {"service": NAMES[service]}
    if is_off(service) or service in choices(home).read():
        return Outcome(say="utter_service_not_allowed", values=values)
    yes, no = (
        Call("choose_service", {"choice": each})
        for each in (
            ServiceChoice(service, True, True, resume),
            ServiceChoice(service, False, True),
        )
    )
    return Outcome(offer=Offer(f"utter_ask_consent_{service}", yes, no))
