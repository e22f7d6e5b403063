"""The time and the date, here or anywhere."""

from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from ..api.action import action
from ..api.questions import DateDetail, Locality, TimeQuestion
from ..api.result import Ask, Outcome
from ..device import Device
from ..gazetteer import locate

_LOCAL = "local"
"""The zone of "here" and "my time"."""


@action(reads_only=True)
def tell_time(
    device: Device,
    place: Locality | None = None,
    time: datetime | None = None,
    asked: TimeQuestion | None = None,
) -> Outcome | Ask:
    """With `time`, what the clocks there show at that time."""
    now, asked = device.now, asked or TimeQuestion()
    if asked.origin and asked.is_conversion and not time:
        return Ask("time", "utter_ask_time_there", {"place": asked.origin})
    if (
        asked.origin or (asked.difference and asked.target) or not place or " time " in place
    ):  # Of two places, only one is marked.
        place = asked.target
    place = None if getattr(place, "zone", "") == _LOCAL else place
    if not place and not asked.origin and not (time and asked.is_conversion):
        return Outcome(say="utter_time_is", values={"clock": clock_face(now)})
    (zone, town), (origin, _) = _zone(place, now), _zone(asked.origin, now)
    if not zone or not origin:
        values = {"clock": clock_face(now), "place": asked.origin if zone else place}
        return Outcome(say="utter_time_only_here", values=values)
    start = time.replace(tzinfo=origin) if time else now.astimezone(origin)
    there = start.astimezone(zone)
    values = {"clock": clock_face(there), "place": place, "town": town}
    if asked.difference:
        ahead = there.replace(tzinfo=None) - start.replace(tzinfo=None)
        way = "same" if not ahead else "ahead" if ahead > timedelta() else "behind"
        more = {"length": abs(ahead), "origin": asked.origin}
        return Outcome(say=f"utter_time_{way}", values=values | more)
    if there.date() != start.date():
        values["clock"] = f"{clock_face(there)} on {there:%A}"
    if time:
        return Outcome(say="utter_time_then", values=values | {"place": town or place})
    say = "utter_time_in_one_zone" if town else "utter_time_there" if place else "utter_time_is"
    return Outcome(say=say, values=values)


@action(reads_only=True)
def tell_date(
    device: Device,
    place: Locality | None = None,
    time: datetime | None = None,
    detail: DateDetail | None = None,
) -> Outcome:
    zone, town = _zone(place, device.now)
    today = device.now.astimezone(zone or device.now.tzinfo)
    if time and time.date() != device.now.date():
        return Outcome(say="utter_date_is", values={"date": full_date(time)})
    values = {"date": full_date(today), "place": town or place}
    if not zone:
        return Outcome(say="utter_date_only_here", values=values)
    if detail:
        parts = {"year": today.year, "month": f"{today:%B}", "week": today.isocalendar().week}
        more = {"part": parts.get(detail), "clock": clock_face(today)}
        return Outcome(say=f"utter_date_{detail}", values=values | more)
    return Outcome(say="utter_date_there" if place else "utter_today_is", values=values)


def clock_face(when: datetime) -> str:
    return f"{when:%I:%M %p}".lstrip("0")


def full_date(day: datetime) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def _zone(place: Locality | None, now: datetime) -> tuple[tzinfo | None, str | None]:
    """Its zone, and the town that stands for it if it has several."""
    if not place:
        return now.tzinfo, None
    if named := getattr(place, "zone", ""):
        return (now.tzinfo if named == _LOCAL else ZoneInfo(named)), None
    if not (spot := locate(place)):
        return None, None
    offsets = {now.astimezone(ZoneInfo(each)).utcoffset() for each in spot.zones}
    return ZoneInfo(spot.zone), spot.name if len(offsets) > 1 else None
