"""Maps, routes and rides."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from ..android.listings import listed_places
from ..android.phone import Phone
from ..api.action import action
from ..api.parameters import Shortlist
from ..api.particulars import Way
from ..api.questions import Journey, Spell
from ..api.result import Ask, Outcome
from ..apps import App
from ..device import Device, DeviceError
from ..events import SURE_LIKENESS, likeness
from .screens import SCREEN_SECONDS

_HERE = ("here", "my location", "current location", "where I am")
_SOON = timedelta(minutes=1)

_ENGAGEMENT = re.compile(r"(?i)\b(?:next )?(?:appointment|meeting|interview|lesson|event)$")
_OCCASION = re.compile(
    r"(?i)\b(?:class|lecture|practice|party|game|match|session|conference|wedding|funeral)$"
)
_TRADE = re.compile(r"(?i)(?:dentist|doctor|vet|optician|physio|hairdresser|barber)(?:'?s)?")


@action(roles=("looks_up", "finds_places"), timeout=SCREEN_SECONDS)
def find_place(device: Device, place: str, app: App, shortlist: Shortlist | None = None) -> Outcome:
    """Reading the screen takes seconds, so that is done only where a plan needs the results."""
    outcome = device.hand_over(app, "find_place", {"place": place})
    names = _results(device, app) if shortlist and outcome.status == "done" else []
    return replace(outcome, browse=True, listed=[{"place": name} for name in names])


def _results(device: Device, app: App) -> list[str]:
    if isinstance(device, Phone):
        with suppress(DeviceError):  # The search stands, and the user can name the place.
            screen = device.screen.wait_for(lambda it: listed_places(it.of(app.package)))
            return listed_places(screen.of(app.package))
    return []


@action(opposite="stop_navigation")
def navigate(device: Device, place: str, app: App, way: Way | None = None) -> Outcome:
    venue = _venue(device, place)
    values = {"place": venue or place}
    if way is None:
        outcome = device.hand_over(app, "navigate", values)
        is_plain = outcome.say or not venue
        return outcome if is_plain else replace(outcome, say="utter_venue", values=values)
    mode = way.mode or "driving"
    wishes = {"mode": mode, "initial": mode[0] * (mode != "transit"), "avoid": way.avoid}
    link = "navigate_avoiding" if way.avoid else "navigate_by"
    if way.stop and device.follow(app, "navigate_via", {**values, "mode": mode, "stop": way.stop}):
        say = "utter_route_stops_only" if way.avoid else "utter_route_stops"
        return Outcome(say=say, values={"stop": way.stop.split("|")}, app=app.package)
    if not way.stop and device.follow(app, link, values | wishes):
        say = "utter_route_avoids" if way.avoid else "utter_route_mode"
        return Outcome(say=say, values={"mode": mode}, app=app.package)
    outcome = device.hand_over(app, "navigate", values)
    say = outcome.say or "utter_route_only_place"
    return replace(outcome, say=say, values={**values, "app": app.name})


def _venue(device: Device, words: str) -> str:
    """Where "the dentist appointment" is, by the calendar."""
    is_a_trade = _TRADE.fullmatch(words)
    if not (_ENGAGEMENT.search(words) or _OCCASION.search(words) or is_a_trade):
        return ""
    window = device.now, device.now + timedelta(weeks=1)
    with suppress(DeviceError):
        name = _ENGAGEMENT.sub("", words).strip()
        found, _ = device.calendar.search(window, name, lambda it: bool(it.place), bool)
        found = [it for it in found if likeness(name, it.title) >= SURE_LIKENESS]
        plain = (it for it in found if _TRADE.fullmatch(_ENGAGEMENT.sub("", it.title).strip()))
        return next((it.place for it in (plain if is_a_trade else found)), "")
    return ""


@action
def order_ride(device: Device, app: App, place: str | None = None) -> Outcome:
    """Never books: that costs money, so the last tap is the user's."""
    device.hand_over(app, "order_ride", {"place": place})
    return Outcome("drafted", "utter_book_by_hand", {"app": app.name}, app.package)


@action(roles=("looks_up",))
def show_route(
    device: Device,
    app: App,
    place: str | None = None,
    origin: str | None = None,
    time: Spell | None = None,
    journey: Journey | None = None,
) -> Outcome | Ask:
    """Shows the way with its length and its traffic, and starts no navigation."""
    journey = journey or Journey()
    place, origin = (place, origin) if place or not journey.traffic else (origin, None)
    if not place and not journey.traffic:
        return Ask("place")
    values = {"place": place, "origin": None if origin in _HERE else origin, "mode": journey.mode}
    if not device.follow(app, "show_route" if place else "show_traffic", values):
        device.open_app(app)
        return Outcome("drafted", "utter_only_opened", {"app": app.name}, app.package)
    taken = {name for link in app.links.get("show_route", ()) for name in link.placeholders}
    say = "utter_route_shown" if place else "utter_traffic_shown"
    if any(value and name not in taken for name, value in values.items()):
        say = "utter_route_only_place"
    elif time and not (time.time <= device.now < (time.until or time.time + _SOON)):
        say += "_for_now"  # No link takes a time.
    return Outcome(say=say, values={**values, "app": app.name}, app=app.package)
