"""Puts a forecast into an answer for the ear: first what was asked, then little else."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import dropwhile, groupby
from statistics import mean
from typing import Any

from .api.paging import page
from .api.questions import Spell, WeatherQuestion
from .api.result import Outcome
from .online.open_meteo import Forecast, Hour

_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_SKIES = {
    code: name
    for name, codes in {
        "clear": (0, 1),
        "partly cloudy": (2,),
        "overcast": (3,),
        "fog": (45, 48),
        "drizzle": (51, 53, 55),
        "freezing rain": (56, 57, 66, 67),
        "light rain": (61,),
        "rain": (63,),
        "heavy rain": (65, 82),
        "light snow": (71, 77, 85),
        "snow": (73,),
        "heavy snow": (75, 86),
        "showers": (80, 81),
        "thunderstorms": (95,),
        "thunderstorms with hail": (96, 99),
    }.items()
    for code in codes
}
"""By the WMO's codes, as Open-Meteo uses them."""
_SNOW = {71, 73, 75, 77, 85, 86}
_FIRST_WET_CODE, _FIRST_STORM_CODE = 51, 95
LIKELY, POSSIBLE = 60, 30
"""Chances of rain, in percent."""
COAT_BELOW, JACKET_BELOW, SHORTS_FROM = 10, 17, 21
"""How warm it feels, in Celsius."""
SUNSCREEN_FROM = 3
"""The UV index at which the World Health Organization advises it."""
_NOUNS = {"storm": "thunderstorms"}
_WAKING = range(7, 22)
_EVENTS: dict[str, Callable[[Hour], bool]] = {
    "rain": lambda hour: _chance_of_rain(hour) >= LIKELY,
    "snow": lambda hour: hour.code in _SNOW,
    "storm": lambda hour: hour.code >= _FIRST_STORM_CODE,
    "fog": lambda hour: hour.code in (45, 48),
    "frost": lambda hour: hour.temperature <= 0,
}


@dataclass(frozen=True)
class _Window:
    hours: Sequence[Hour]
    when: Any
    """For a response to say: words, a day or a time."""
    is_now: bool = False

    @property
    def days(self) -> list[tuple[date, list[Hour]]]:
        return [(day, list(hours)) for day, hours in groupby(self.hours, lambda it: it.at.date())]

    @property
    def is_long(self) -> bool:
        return self.hours[-1].at - self.hours[0].at > _DAY

    @property
    def waking(self) -> Sequence[Hour]:
        """Nobody dresses for four in the morning, unless that was asked."""
        return [it for it in self.hours if it.at.hour in _WAKING] or self.hours


@dataclass(frozen=True)
class Report:
    forecast: Forecast
    now: datetime
    place: str
    imperial: bool

    def answer(self, asked: WeatherQuestion, spell: Spell | None, position: int) -> Outcome | None:
        """None if the forecast doesn't reach that day, or lacks what was asked."""
        if asked.topic in ("sunrise", "sunset", "daylight"):
            return self._sun(asked.topic, spell)
        if not (window := self._window(asked, spell or self._coming(asked.spell))).hours:
            return None
        if (asked.when or asked.ending) and (change := self._next(asked, window)):
            return change
        match asked.topic:
            case "rain" | "umbrella" | "dry":
                return self._rain(asked.topic, window)
            case "snow" | "storm" | "fog" | "frost":
                return self._event(asked.topic, window)
            case "coat" | "shorts":
                return self._clothes(asked.topic, window)
            case "wind" | "humidity" | "sunscreen":
                return self._measure(asked.topic, window)
            case "sun" | "cloud":
                return self._sky(asked.topic, window)
        if window.is_long:
            return self._outlook(window, position)
        return self._summary(asked.topic, window, is_open=not (spell or asked.spell))

    @property
    def _local(self) -> datetime:
        return self.now.astimezone(self.forecast.zone)

    def _there(self, when: datetime) -> datetime:
        """Both "tomorrow" and "at three" are meant by the place's own clock."""
        return when.replace(tzinfo=self.forecast.zone) + (self._local.date() - self.now.date())

    def _coming(self, spell: str) -> Spell | None:
        midnight = datetime.combine(self.now.date(), time(), self.now.tzinfo)
        monday = midnight + (7 - midnight.weekday()) * _DAY
        return {
            "night": Spell(midnight + 21 * _HOUR, "day", midnight + 30 * _HOUR, "night"),
            "weekend": Spell(monday - 2 * _DAY, "day", monday),
        }.get(spell)

    def _window(self, asked: WeatherQuestion, spell: Spell | None) -> _Window:
        now = self._local
        this_hour = now.replace(minute=0, second=0, microsecond=0)
        midnight = this_hour.replace(hour=0)
        days = asked.days or (7 if (asked.when or asked.ending) and not spell else 0)
        is_today = spell is None or spell.time.date() == self.now.date()
        when: Any
        if days and is_today:
            start, end, when = now, midnight + days * _DAY, f"in the next {days} days"
        elif spell is None and asked.now and asked.topic not in ("general", "umbrella", "coat"):
            return _Window([it for it in self.forecast.hours if it.at == this_hour], "now", True)
        elif spell is None:
            is_late = now.hour >= _WAKING.stop - 2
            start, end = now, midnight + _DAY + 6 * _HOUR * is_late
            when = "tonight" if is_late else "today"
        else:
            start = self._there(spell.time)
            end = self._there(spell.until) if spell.until else start + timedelta(minutes=1)
            when = self._name(spell)
        start = start.replace(minute=0, second=0, microsecond=0)
        start = max(start, this_hour) if end > now else start
        hours = [it for it in self.forecast.hours if start <= it.at < end]
        # "No rain next week" must not rest on its Monday alone.
        is_covered = hours and hours[0].at - start < _DAY and end - hours[-1].at < _DAY
        return _Window(hours if is_covered else (), when)

    def _name(self, spell: Spell) -> str:
        first, last = spell.time, (spell.until or spell.time + _HOUR) - _HOUR
        day = self._day(first.date(), self.now.date())
        if spell.part:
            today = "tonight" if spell.part == "night" else f"this {spell.part}"
            named = {"today": today, "yesterday": "last night" if spell.part == "night" else ""}
            return named.get(day) or f"{day} {spell.part}"
        if spell.said != "day":
            return f"{'from' if spell.until else 'at'} {_clock(first)} {day}"
        if first.date() == last.date():
            return day
        weeks = ((first.date() - self.now.date()).days + self.now.weekday()) // 7
        unit = "weekend" if first.weekday() >= 5 else "week"
        return f"{({0: 'this', 1: 'next'}).get(weeks, 'that')} {unit}"

    def _day(self, day: date, today: date | None = None) -> str:
        ahead = (day - (today or self._local.date())).days
        dated = f"on {day:%A}" + ("" if 0 < ahead < 7 else f", {day:%B} {day.day}")
        return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead, dated)

    def _say(self, response: str, window: _Window, **values: Any) -> Outcome:
        values = {"place": self.place, "when": window.when, **values}
        return Outcome(say=f"utter_weather_{response}", values=values)

    def _degrees(self, celsius: float) -> str:
        degrees = round(celsius * 1.8 + 32 if self.imperial else celsius)
        return f"minus {-degrees}" if degrees < 0 else str(degrees)

    def _range(self, hours: Sequence[Hour]) -> dict[str, str]:
        temperatures = [each.temperature for each in hours]
        return {"low": self._degrees(min(temperatures)), "high": self._degrees(max(temperatures))}

    def _onset(self, hours: Sequence[Hour], window: _Window) -> dict[str, Any]:
        """The days on which it happens, or the hour at which it starts."""
        if window.is_long:
            days = list(dict.fromkeys(self._day(each.at.date()) for each in hours))
            return {"when": days[:3], "more": len(days[3:]) or None}
        return {"start": _clock(hours[0].at) if hours[0] is not window.hours[0] else None}

    def _next(self, asked: WeatherQuestion, window: _Window) -> Outcome | None:
        """When it will start to rain or snow, or stop, if it will."""
        if not (happens := _EVENTS.get(asked.topic)):
            return None
        onwards = dropwhile(lambda hour: not happens(hour), window.hours)
        if not (hour := next(dropwhile(happens, onwards) if asked.ending else onwards, None)):
            return None
        values = {"when": self._day(hour.at.date()), "start": _clock(hour.at)}
        event = _NOUNS.get(asked.topic, asked.topic)
        return self._say("ends" if asked.ending else "next", window, event=event, **values)

    def _rain(self, topic: str, window: _Window) -> Outcome:
        hours = window.waking if topic == "umbrella" else window.hours
        chance = max(map(_chance_of_rain, hours))
        if window.is_now:
            is_wet = hours[0].code >= _FIRST_WET_CODE and hours[0].code not in _SNOW
            say = "now_yes" if is_wet == (topic != "dry") else "now_no"
            return self._say(say, window, **self._at_once(hours[0]))
        if chance < POSSIBLE:
            return self._say(f"{topic}_unlikely", window)
        floor = LIKELY if chance >= LIKELY else POSSIBLE
        onset = self._onset([it for it in hours if _chance_of_rain(it) >= floor], window)
        say = "rain_possible" if chance < LIKELY else "dry_no" if topic == "dry" else "rain_likely"
        return self._say(say, window, chance=round(chance), **onset)

    def _event(self, topic: str, window: _Window) -> Outcome:
        hours = list(filter(_EVENTS[topic], window.hours))
        if window.is_now:
            return self._say(
                "now_yes" if hours else "now_no", window, **self._at_once(window.hours[0])
            )
        event = _NOUNS.get(topic, topic)
        if not hours:
            return self._say("event_no", window, event=event)
        return self._say("event_yes", window, event=event, **self._onset(hours, window))

    def _clothes(self, topic: str, window: _Window) -> Outcome:
        feels = [each.feels for each in window.waking]
        if topic == "shorts":
            say = "shorts_yes" if max(feels) >= SHORTS_FROM else "shorts_no"
        elif min(feels) < COAT_BELOW:
            say = "coat_yes"
        elif max(map(_chance_of_rain, window.waking)) >= LIKELY:
            say = "coat_for_rain"
        else:
            say = "coat_light" if min(feels) < JACKET_BELOW else "coat_no"
        return self._say(say, window, low=self._degrees(min(feels)), high=self._degrees(max(feels)))

    def _measure(self, topic: str, window: _Window) -> Outcome | None:
        if topic == "wind":
            speed = max(each.wind for each in window.hours) / (1.609344 if self.imperial else 1)
            say = "wind_miles" if self.imperial else "wind_kilometers"
            return self._say(say, window, speed=round(speed))
        known = (it.humidity if topic == "humidity" else it.uv for it in window.waking)
        if not (values := [each for each in known if each is not None]):
            return None
        if topic == "humidity":
            return self._say(topic, window, level=round(mean(values)))
        level = round(max(values))
        return self._say("uv_high" if level >= SUNSCREEN_FROM else "uv_low", window, level=level)

    def _sky(self, topic: str, window: _Window) -> Outcome:
        def fits(hours: Sequence[Hour]) -> bool:
            return (_sky(hours) in (_SKIES[0], _SKIES[2])) == (topic == "sun")

        if not window.is_long:
            say = "sky_yes" if fits(window.hours) else "sky_no"
            return self._say(say, window, sky=_sky(window.hours))
        if good := [hours[0] for _, hours in window.days if fits(hours)]:
            return self._say("event_yes", window, event=topic, **self._onset(good, window))
        return self._say("event_no", window, event=topic)

    def _at_once(self, hour: Hour) -> dict[str, str]:
        return {"degrees": self._degrees(hour.temperature), "sky": _sky([hour])}

    def _summary(self, topic: str, window: _Window, is_open: bool) -> Outcome:
        hours = window.hours
        if len(hours) == 1:
            return self._say("now" if window.is_now else "hour", window, **self._at_once(hours[0]))
        chance = max(map(_chance_of_rain, hours)) if topic == "general" else 0
        values = {**self._range(hours), "chance": round(chance) if chance >= POSSIBLE else None}
        if is_open:
            return self._say("now_and_later", window, **values, **self._at_once(hours[0]))
        return self._say(
            "day" if topic == "general" else "range", window, sky=_sky(hours), **values
        )

    def _outlook(self, window: _Window, position: int) -> Outcome:
        days, offer = page(window.days, position, "weather")
        parts = (
            "{day}, {sky}, {low} to {high} degrees.".format(
                day=self._day(day).removeprefix("on ").title(),
                sky=_sky(hours),
                **self._range(hours),
            )
            for day, hours in days
        )
        outcome = self._say("more_days" if position else "days", window, days=" ".join(parts))
        return replace(outcome, offer=offer)

    def _sun(self, topic: str, spell: Spell | None) -> Outcome | None:
        sun, day = self.forecast.sun, (self._there(spell.time) if spell else self._local).date()
        today = sun.get(day)
        if not spell and today and today[topic != "sunrise"] < self._local:
            day += _DAY  # Today's is over.
        if day not in sun:
            return None
        window = _Window((), self._day(day))
        if not (times := sun[day]):
            return self._say("polar", window)
        rises, sets = (time(each.hour, each.minute) for each in times)
        return self._say(topic, window, rises=rises, sets=sets)


def _clock(when: datetime) -> str:
    return f"{when:%I:%M %p}".lstrip("0").replace(":00", "")


def _chance_of_rain(hour: Hour) -> float:
    """The service's chance is of anything that falls, and some of its models give none."""
    if hour.code in _SNOW or (hour.temperature < -1 and hour.code < _FIRST_WET_CODE):
        return 0
    return 100 * (hour.code >= _FIRST_WET_CODE) if hour.chance is None else hour.chance


def _sky(hours: Sequence[Hour]) -> str:
    """What falls, if that lasts or is a storm; else the commonest sky by day."""
    hours = _Window(hours, "").waking
    wet = [int(each.code) for each in hours if each.code >= _FIRST_WET_CODE]
    if wet and max(wet) >= _FIRST_STORM_CODE:
        return _SKIES.get(max(wet), _SKIES[_FIRST_STORM_CODE])
    codes = wet if len(wet) >= min(2, len(hours)) else [int(each.code) for each in hours]
    return Counter(_SKIES.get(each, "changeable") for each in codes).most_common(1)[0][0]
