"""What is asked about the weather, the time, a journey, the player and the world."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NewType, TypeAlias

from .parameters import ClockTime
from .result import Call

Service: TypeAlias = Literal["open_meteo", "wikipedia"]

Town = NewType("Town", str)
"""Where the user lives, in answer to the question."""
Dial = NewType("Dial", str)
"""volume, ringer, alarm or brightness."""
DateDetail = NewType("DateDetail", str)
"""year, month or week; or time, which is wanted as well as the date."""
TrackDetail = NewType("TrackDetail", str)
"""artist, album or position; or other, for what no player says, such as the composer."""


class Locality(str):
    """A place as it was said."""

    zone: str = ""
    """Its time zone, where the words alone tell, as "Eastern" does."""


@dataclass(frozen=True)
class Spell(ClockTime):
    """A stretch of time that starts at `time`."""

    until: datetime | None = None
    """None for a single hour."""
    part: str = ""
    """morning, afternoon, evening or night."""
    vague: str = ""
    """The words, if they name no certain day. The times then mean nothing."""


@dataclass(frozen=True)
class WeatherQuestion:
    topic: str = "general"
    """nlu/english/question_topics.py lists them."""
    scale: str = ""
    """celsius or fahrenheit, if one was asked for."""
    days: int = 0
    """How many days from today, as in "the five-day forecast"."""
    spell: str = ""
    """weekend or night, where that was said as no time of its own."""
    now: bool = False
    when: bool = False
    """It asks when something will next happen."""
    ending: bool = False
    """It asks when the rain or the snow will stop."""
    words: str = ""
    """For a topic that no forecast covers, what to search for."""


@dataclass(frozen=True)
class TimeQuestion:
    origin: Locality | None = None
    """Where the time that was given is read, or what the place is compared with."""
    target: Locality | None = None
    difference: bool = False
    is_conversion: bool = False
    """The time that was given is in another zone, or still to come."""


@dataclass(frozen=True)
class Journey:
    mode: str = ""
    """driving, walking, bicycling or transit."""
    traffic: bool = False


@dataclass(frozen=True)
class Seek:
    how: Literal["by", "to", "share"]
    amount: float
    """Seconds, negative for back; or the share of the track's length."""


@dataclass(frozen=True)
class Question:
    said: str
    subject: str = ""
    """What to look for in an encyclopedia. Empty if none could answer, as for today's rates."""
    needs: tuple[str, ...] = ()
    """Patterns that the answer must all fit. With none, the subject is to be described."""


@dataclass(frozen=True)
class ServiceChoice:
    service: Service
    given: bool
    informed: bool = False
    """It answers the question that names what is sent."""
    resume: Call | None = None
