"""The weather, spoken from Open-Meteo if the user has agreed to that, and else shown by an app."""

import re
from contextlib import suppress
from dataclasses import replace

from ..api.action import action
from ..api.paging import START, Position
from ..api.profile import Fact, Profile
from ..api.questions import Locality, Spell, Town, WeatherQuestion
from ..api.result import Ask, Call, Offer, Outcome
from ..apps import App
from ..device import Device
from ..forecasts import Report
from ..gazetteer import Spot, address, folded, locate
from ..online import consent, open_meteo
from ..online.fetching import ServiceError

_AT_HOME = re.compile(
    r"(?:my |the )?(?:here|home|house|outside|area|town|city|location"
    r"|work|office|school|beach|park)"
)
"""Some of these are also the names of far-off towns."""
_IN_FAHRENHEIT = {"US", "PR", "GU", "VI", "BS", "BZ", "KY", "LR"}
_TOWN = "town"
"""The subject of the fact that "my town is Leeds" makes."""
_SEARCHED_AS = ("sunrise", "sunset")


@action(roles=("looks_up",), timeout=25)
def weather(
    device: Device,
    profile: Profile,
    app: App,
    place: Locality | None = None,
    time: Spell | None = None,
    asked: WeatherQuestion | None = None,
    town: Town | None = None,
    position: Position = START,
) -> Outcome | Ask:
    """`town` is the user's own, in answer to the question."""
    home, asked = device.records.home, asked or WeatherQuestion()
    place = None if place and _AT_HOME.fullmatch(folded(place)) else place
    again = {"app": app, "place": place, "time": time, "asked": asked}

    def shown(why: Outcome) -> Outcome:
        """The app takes over."""
        outcome = replace(_show(device, app, place or town, time, asked), browse=True)
        values = {"app": app.name, "place": place or town, **why.values}
        if outcome.say:
            return replace(outcome, offer=why.offer)
        return replace(
            outcome, say=why.say or "utter_weather_shown", values=values, offer=why.offer
        )

    if asked.topic == "other" or (time and time.vague):
        return shown(Outcome(say="utter_weather_other_shown"))
    if not consent.is_allowed("open_meteo", home):
        return shown(consent.without("open_meteo", home, Call("weather", again)))
    kept = next((it.value for it in reversed(profile.facts()) if it.subject == _TOWN), "")
    if not (where := place or town or kept):
        return Ask("town")
    try:
        if not (spot := locate(where) or open_meteo.find_town(where)):
            if place:
                return shown(Outcome(say="utter_place_not_found"))
            return Ask("town", values={"town": where}, problem="utter_town_not_found")
        if town and not place:
            _keep_town(profile, kept := address(spot) if spot.zone else town)
        forecast = open_meteo.forecast(spot)
    except ServiceError as error:
        return shown(Outcome(say=error.say, values=error.values))
    own = locate(kept) if kept else None
    usual = _scale_of(own.country) if own else _usual_scale(spot)
    scale = asked.scale or consent.choices(home).read().get("units") or usual
    report = Report(forecast, device.now, spot.name, scale == "fahrenheit")
    if not (outcome := report.answer(asked, time, position)):
        return shown(Outcome(say="utter_beyond_forecast"))
    if outcome.offer:
        rest = Call("weather", {**again, **outcome.offer.yes.arguments})
        outcome = replace(outcome, offer=Offer(outcome.offer.say, rest))
    return replace(outcome, undo=())


def _show(
    device: Device, app: App, place: str | None, time: Spell | None, asked: WeatherQuestion
) -> Outcome:
    is_later = time and time.time.date() != device.now.date()
    day = time.vague or (f"{time.time:%A}" if is_later else None) if time else None
    subject = asked.topic if asked.topic in _SEARCHED_AS else "weather"
    query = asked.words or " ".join(filter(None, (subject, place, day)))
    if device.follow(app, "weather", {"query": query, "place": place}):
        return Outcome(app=app.package)
    return device.hand_over(app, "weather", {"place": place})


def _keep_town(profile: Profile, town: str) -> None:
    with profile.edit_facts() as facts:
        facts[:] = [each for each in facts if each.subject != _TOWN]
        facts.append(Fact(f"Your town is {town}", "is", _TOWN, town))


def _usual_scale(spot: Spot) -> str:
    """That of the computer's own country, if it says, or else the place's."""
    from babel.core import default_locale, parse_locale

    with suppress(ValueError):
        _, country, _, variant, *_ = parse_locale(default_locale("LC_MEASUREMENT") or "")
        if country and variant != "POSIX":
            return _scale_of(country)
    return _scale_of(spot.country)


def _scale_of(country: str) -> str:
    return "fahrenheit" if country in _IN_FAHRENHEIT else "celsius"
