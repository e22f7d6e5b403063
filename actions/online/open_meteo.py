"""Forecasts and small towns from Open-Meteo (open-meteo.com/en/docs), whose data is CC BY 4.0."""

import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from ..gazetteer import Spot, area_names, folded, splits
from .fetching import fetch, printable, reading

DAYS = 16
"""The most that it forecasts."""
_MOST_SEARCHES = 3
_HOURLY = (
    *("temperature_2m", "apparent_temperature", "weather_code", "wind_speed_10m"),
    *("precipitation_probability", "relative_humidity_2m", "uv_index"),
)


@dataclass(frozen=True)
class Hour:
    """In Celsius, kilometres an hour and percent. Some models lack the last three."""

    at: datetime
    temperature: float
    feels: float
    code: float
    """The WMO's weather code."""
    wind: float
    chance: float | None
    humidity: float | None
    uv: float | None


@dataclass(frozen=True)
class Forecast:
    zone: ZoneInfo
    hours: tuple[Hour, ...]
    sun: dict[date, tuple[datetime, datetime] | None]
    """Its rising and setting. None in a polar day or night."""


def forecast(spot: Spot) -> Forecast:
    """From yesterday on."""
    query = {
        # About a kilometre, which is finer than the forecast.
        "latitude": round(spot.latitude, 2),
        "longitude": round(spot.longitude, 2),
        "hourly": ",".join(_HOURLY),
        "daily": "sunrise,sunset",
        "timezone": "auto",
        # Its local times keep one offset, even across a change of the clocks.
        "timeformat": "unixtime",
        "past_days": 1,
        "forecast_days": DAYS,
    }
    reply = fetch("open_meteo", "https://api.open-meteo.com", "/v1/forecast", query)
    with reading("open_meteo"):
        zone, hourly, daily = ZoneInfo(reply["timezone"]), reply["hourly"], reply["daily"]
        rows = zip(hourly["time"], *(map(_number, hourly[it]) for it in _HOURLY), strict=True)
        hours = tuple(
            Hour(datetime.fromtimestamp(at, zone), *values)
            for at, *values in rows
            if None not in values[:4]
        )
        sun = {}
        for midnight, rises, sets in zip(
            *map(daily.get, ("time", "sunrise", "sunset")), strict=True
        ):
            day = (datetime.fromtimestamp(midnight, zone) + timedelta(hours=12)).date()
            is_usual = rises and sets and 0 < sets - rises < timedelta(days=1).total_seconds()
            times = (datetime.fromtimestamp(each, zone) for each in (rises, sets))
            sun[day] = (next(times), next(times)) if is_usual else None
        return Forecast(zone, hours, sun)


def find_town(said: str) -> Spot | None:
    """The service matches a name alone, so the state in "Aspen, Colorado" is checked here."""
    name = folded(said)
    for town, where in [(said, ""), *splits(name)][:_MOST_SEARCHES]:
        query = {"name": town, "count": 20, "language": "en"}
        reply = fetch("open_meteo", "https://geocoding-api.open-meteo.com", "/v1/search", query)
        with reading("open_meteo"):
            for each in reply.get("results", ()):
                around = [each.get(key, "") for key in ("admin1", "admin2", "country")]
                # It also matches loosely, and a town that merely sounds alike is the wrong one.
                is_named = folded(town) in (folded(each["name"]), *each.get("postcodes", ()))
                if is_named and (not where or area_names(where) & set(map(folded, around))):
                    position = (float(each["latitude"]), float(each["longitude"]))
                    title, region = (printable(it)[:60] for it in (each["name"], around[0]))
                    return Spot(title, *position, "", str(each.get("country_code", "")), region)
    return None


def _number(value: Any) -> Any:
    if value is not None and not math.isfinite(value):
        raise ValueError(value)
    return value
