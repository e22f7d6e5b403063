"""Maps, rides and the weather."""

from datetime import datetime

from ..api.action import action
from ..api.result import Outcome
from ..apps import App
from ..device import Device


@action(roles=("looks_up",))
def find_place(device: Device, place: str, app: App) -> Outcome:
    return device.hand_over(app, "find_place", {"place": place})


@action
def navigate(device: Device, place: str, app: App) -> Outcome:
    return device.hand_over(app, "navigate", {"place": place})


@action
def order_ride(device: Device, app: App, place: str | None = None) -> Outcome:
    """Never books: that costs money, so the last tap is the user's."""
    device.hand_over(app, "order_ride", {"place": place})
    return Outcome("drafted", "utter_book_by_hand", {"app": app.name}, app.package)


@action(roles=("looks_up",))
def weather(
    device: Device, app: App, place: str | None = None, time: datetime | None = None
) -> Outcome:
    day = f"{time:%A}" if time and time.date() != device.now.date() else None
    query = " ".join(filter(None, ("weather", place, day)))
    if device.follow(app, "weather", {"query": query, "place": place}):
        return Outcome(app=app.package)
    return device.hand_over(app, "weather", {"place": place})
