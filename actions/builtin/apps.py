"""Opening apps and sites, and searching."""

import re
from dataclasses import replace
from urllib.parse import quote

from ..android.activities import unlock
from ..android.phone import Phone
from ..api.action import action
from ..api.result import Advice, Outcome
from ..apps import App
from ..device import Device
from ..intents import Intent
from .screens import SCREEN_SECONDS, search_on_screen

_SITE = re.compile(r"(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?")


@action(roles=("opens",))
def open_app(device: Device, app: App) -> Outcome:
    device.open_app(app)
    return Outcome(app=app.package, browse=True)


@action(roles=("reacts",))
def name_app(device: Device, app: App, title: str) -> Outcome:
    with device.records.edit() as records:
        records.setdefault("names", {})[" ".join(title.casefold().split())] = app.package
    return Outcome(say="utter_app_named", values={"app": app.name, "title": title})


@action(needs_phone=True)
def go_home(phone: Phone) -> Outcome:
    unlock(phone.adb)
    phone.press("KEYCODE_HOME")
    return Outcome(produced={"app": None})


@action(needs_phone=True, roles=("reacts", "adds_up"))
def go_back(phone: Phone) -> None:
    unlock(phone.adb)
    phone.press("KEYCODE_BACK")


def _address(site: str) -> str | None:
    """A web address from "example dot com slash news". Any other scheme is not a site."""
    written = site.strip().rstrip(".")
    for word, mark in {"dot": ".", "slash": "/", "dash": "-"}.items():
        written = re.sub(rf"\s+{word}\s+", mark, written, flags=re.IGNORECASE)
    found = _SITE.fullmatch(written.replace(" ", ""))
    if not found:
        return None
    address = quote(found[0], safe="%/:?#[]@!$&'()*+,;=")
    return address if found[1] else f"https://{address}"


def _search_unless_address(site: str) -> Advice | None:
    if _address(site):
        return None
    return Advice("offer", "utter_offer_search", {"site": site}, "search", {"query": site})


@action(advise=_search_unless_address)
def open_site(device: Device, site: str) -> None:
    device.start(Intent(data=_address(site) or ""))


@action(roles=("looks_up",), timeout=SCREEN_SECONDS)
def search(device: Device, query: str, app: App) -> Outcome:
    if isinstance(device, Phone) and "search" not in app.links:
        return replace(search_on_screen(device, app.package, query), browse=True)
    return replace(device.hand_over(app, "search", {"query": query}), browse=True)
