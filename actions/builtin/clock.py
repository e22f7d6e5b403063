"""The time and the date."""

from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

from ..api.action import action
from ..api.result import Outcome
from ..device import Device


@action(reads_only=True)
def tell_time(device: Device, place: str | None = None) -> Outcome:
    zone = _zone(place) if place else None
    now = device.now.astimezone(zone) if zone else device.now
    values = {"clock": f"{now:%I:%M %p}".lstrip("0")} | ({"place": place} if place else {})
    elsewhere = "utter_time_there" if zone else "utter_time_only_here"
    return Outcome(say=elsewhere if place else "utter_time_is", values=values)


def _zone(place: str) -> ZoneInfo | None:
    """The zone database is named after cities, and a few countries."""
    wanted = place.casefold().replace(" ", "_")
    keys = (key for key in available_timezones() if key.casefold().rpartition("/")[2] == wanted)
    return next(map(ZoneInfo, sorted(keys)), None)


@action(reads_only=True)
def tell_date(device: Device, time: datetime | None = None) -> Outcome:
    day = time or device.now
    say = "utter_today_is" if day.date() == device.now.date() else "utter_date_is"
    return Outcome(say=say, values={"date": f"{day:%A, %B} {day.day}, {day.year}"})
