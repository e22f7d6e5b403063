"""What a question is getting at. A gist is read beside the other values, and takes no words."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any, ClassVar

from ...actions.api import questions
from ...actions.api.kind import Kind
from ...actions.api.questions import Locality, Spell
from ...actions.api.result import Ask
from ...nlu.english import question_topics
from ...nlu.english.encyclopedia import read_question
from ...nlu.moment import Moment
from ..request import Scene
from .times import TimeKind

_PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 23), "night": (19, 30)}
"""In hours from midnight."""


class _Unspoken(Kind):
    """Never read out, or taken over by another request."""

    hears, stored = "gist", False
    reader: ClassVar[Callable[[str], Any]]

    def read(self, heard: str) -> Any:
        found = type(self).reader(heard)
        return self.type(**found) if isinstance(found, dict) else found

    def speak(self, value: Any, now: datetime) -> None:
        return None

    def carry(self, value: Any) -> None:
        return None


class _Repeatable(_Unspoken):
    """A routine asks it again."""

    stored = True

    def store(self, value: Any, now: datetime) -> dict[str, Any]:
        return dict(vars(value))

    def load(self, stored: Any) -> Any:
        return self.type(**stored)


class WeatherQuestionKind(_Repeatable):
    type, reader = questions.WeatherQuestion, question_topics.weather_question

    def revise(self, earlier: Any, value: questions.WeatherQuestion) -> questions.WeatherQuestion:
        """After "will it rain today", "and in Celsius" keeps the topic."""
        if not earlier:
            return value
        topic = earlier.topic if value.topic == "general" else value.topic
        return replace(value, topic=topic, scale=value.scale or earlier.scale)


class JourneyKind(_Repeatable):
    type, reader = questions.Journey, question_topics.journey


class DateDetailKind(_Unspoken):
    type, reader = questions.DateDetail, question_topics.date_detail


class TrackDetailKind(_Unspoken):
    type, reader = questions.TrackDetail, question_topics.track_detail


class DialKind(_Unspoken):
    type, hears, reader = questions.Dial, "sentence", question_topics.dial


class SeekKind(_Repeatable):
    type, hears, reader = questions.Seek, "sentence", question_topics.seek


class ServiceChoiceKind(_Unspoken):
    type, hears, reader = questions.ServiceChoice, "sentence", question_topics.service_choice


class QuestionKind(_Unspoken):
    type, hears = questions.Question, "sentence"

    def read(self, heard: str) -> questions.Question:
        return questions.Question(heard.strip(" .?!"), *read_question(heard))


class TimeQuestionKind(_Unspoken):
    type = questions.TimeQuestion

    def read(self, heard: str) -> questions.TimeQuestion | None:
        fields = question_topics.time_question(heard) or {}
        for name in ("origin", "target"):
            if words := fields.get(name):
                fields[name] = _locality(words.title())
        return questions.TimeQuestion(**fields) if fields else None


class LocalityKind(Kind):
    type = Locality

    def resolve(self, value: str | None, scene: Scene) -> str | None:
        return (
            question_topics.HERE
            if value and question_topics.is_an_occasion(value, scene.request.words)
            else value
        )

    def argument(self, value: str, now: datetime) -> Locality:
        return _locality(value)


class TownKind(Kind):
    type, stored = questions.Town, False

    def read(self, heard: str) -> str | None:
        return question_topics.town(heard)


class SpellKind(TimeKind):
    """Keeps how long "this weekend" and "tonight" are. A day that isn't certain is left so."""

    type = Spell

    def resolve(self, value: Moment | None, scene: Scene) -> Moment | Ask | None:
        is_vague = value and value.doubt and not value.doubt.readings
        return value if is_vague else super().resolve(value, scene)

    def argument(self, value: Moment, now: datetime) -> Spell:
        if value.doubt:
            return Spell(now, vague=value.doubt.said)
        if value.clock or value.offset is not None:
            start = value.resolve(now)
            return Spell(start, until=start + value.length if value.length else None)
        if value.part:
            first, last = (timedelta(hours=each) for each in _PARTS[value.part])
            midnight = datetime.combine(value.day or now.date(), time(), now.tzinfo)
            midnight += timedelta(days=not value.day and midnight + last <= now)
            return Spell(midnight + first, "day", midnight + last, value.part)
        day = value.day or (value.resolve(now) if value.weekdays else now).date()
        start, end = (
            datetime.combine(each, time(), now.tzinfo) for each in (day, (day, *value.period)[-1])
        )
        return Spell(start, "day", end + timedelta(days=1))

    def accept(self, argument: Any) -> Any:
        if not isinstance(argument, Spell) or argument.said != "day":
            return super().accept(argument.time if isinstance(argument, Spell) else argument)
        first, last = argument.time.date(), (argument.until or argument.time).date()
        period = () if argument.part else (first, max(first, last - timedelta(days=1)))
        return Moment(first, part=argument.part or None, period=period)


def _locality(words: str) -> Locality:
    place = Locality(words)
    place.zone = question_topics.zone_named(words)
    return place
