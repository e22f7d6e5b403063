"""Maps, routes and rides."""

from dataclasses import replace
from datetime import timedelta

from ..api.action import action
from ..api.questions import Journey, Spell
from ..api.result import Ask, Outcome
from ..apps import App
from ..device import Device

_HERE = ("here", "my location", "current location", "where I am")
_SOON = timedelta(minutes=1)


@action(roles=("looks_up",))
def find_place(device: Device, place: str, app: App) -> Outcome:
    return replace(device.hand_over(app, "find_place", {"place": place}), browse=True)


@action
def navigate(device: Device, place: str, app: App) -> Outcome:
    return device.hand_over(app, "navigate", {"place": place})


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
