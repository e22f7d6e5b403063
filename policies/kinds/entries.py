"""The kinds that pick among the user's events, reminders, alarms and timers."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, ClassVar

from ...actions.api.entries import (
    ALL,
    NEXT,
    AllDay,
    Aspect,
    CalendarName,
    Entry,
    Kept,
    Lead,
    Period,
    Repeat,
    Restart,
    Sought,
    Spared,
    Which,
)
from ...actions.api.kind import Kind
from ...actions.api.result import Ask
from ...nlu.commands.reading import Named
from ...nlu.english.entries import find_which, key_words
from ...nlu.english.time.recurrence import rule_of
from ...nlu.moment import Moment
from ..request import Scene
from .times import ClockTimeKind


class EntryKind(Kind):
    type, hears, topic, stored = Entry, "entry", "entry", False

    def read(self, heard: Any) -> None:
        return None

    def carry(self, value: str) -> None:
        return None


class SoughtKind(Kind):
    type: ClassVar[Any] = Sought

    def resolve(self, value: str | Named | None, scene: Scene) -> str | None:
        """A person who carries over from another request is sought by name."""
        return (value.words or None) if isinstance(value, Named) else value

    def argument(self, value: str, now: datetime) -> str:
        return key_words(value)


class KeptKind(SoughtKind):
    type, hears = Kept, "exception_name"


class WhichKind(Kind):
    type, hears = Which, "which"

    def read(self, heard: str) -> str | None:
        if heard in (ALL, NEXT) or heard.removeprefix("-").isdecimal():
            return heard
        found = find_which(heard, heard)
        return found.value if found else None

    def load(self, stored: Any) -> str:
        if (which := self.read(str(stored))) is None:
            raise ValueError(stored)
        return which


class AspectKind(Kind):
    type, hears = Aspect, "aspect"


class CalendarNameKind(Kind):
    type, hears = CalendarName, "calendar"


class LeadKind(Kind):
    type, hears, stored = Lead, "lead", False


class RestartKind(Kind):
    type, hears = Restart, "restart"

    def load(self, stored: Any) -> bool:
        return bool(stored)


class RepeatKind(Kind):
    """Taken from the time anew on each run, so that correcting the time corrects this too."""

    type: ClassVar[Any] = Repeat
    hears, stored = "repeat", False

    def resolve(self, value: Any, scene: Scene) -> Any:
        moments = (it for it in scene.request.values.values() if isinstance(it, Moment))
        found = self.of(next(moments, Moment()), scene.world.now)
        return found if found or value is not None else None

    def of(self, moment: Moment, now: datetime) -> Any:
        return rule_of(moment, now)


class AllDayKind(RepeatKind):
    type, hears = AllDay, "all_day"

    def of(self, moment: Moment, now: datetime) -> bool:
        return moment.all_day


class PeriodKind(ClockTimeKind):
    type: ClassVar[Any] = Period

    def resolve(self, value: Moment | None, scene: Scene) -> Moment | Ask | None:
        if value and value.doubt and value.period and value.doubt.why == "unreadable":
            value = replace(value, day=value.period[0], doubt=None)
        is_new = scene.world.actions[scene.request.action].takes("time") != scene.parameter
        if value and value.minutes is not None and is_new:
            value = replace(value, doubt=None)
        if value and value.all_day and value.offset is not None:
            value = Moment((scene.world.now + value.offset).date(), part=value.part)
        return super().resolve(value, scene)

    def argument(self, value: Moment, now: datetime) -> Period:
        clock = super().argument(value, now)
        day = clock.time.date() if value.named == "tomorrow" or value.zone else value.day
        # Unless it is said otherwise, "free at three" is about the afternoon.
        hour = value.likeliest_hour if clock.said == "either_half" else clock.time.hour
        period: Period = self.type(
            clock.time.replace(hour=hour),
            clock.said,
            days=value.period or ((day, day) if day else ()),
            weekdays=value.weekdays,
            part=(value.part or "") if value.clock is None else "",
            length=value.length,
            rule=rule_of(value, now),
            all_day=value.all_day,
            by_weekday=value.named == "weekday",
            minute=value.minutes if value.clock is None else None,
        )
        return period

    def accept(self, argument: Any) -> Any:
        if not isinstance(argument, Period):
            return super().accept(argument)
        said, start, length = argument.said, argument.time, argument.length
        return Moment(
            day=argument.days[0] if argument.days else None,
            clock=None if said == "day" else start.time(),
            half_known=said == "exactly",
            part=argument.part or None,
            weekdays=argument.weekdays,
            end=(start + length).time() if length else None,
            period=argument.days if len(set(argument.days)) > 1 else (),
        )

    def store(self, value: Moment, now: datetime) -> Any:
        """A routine's "tomorrow" is the day after it runs."""
        if value.clock is not None and not value.end:
            return super().store(value, now)
        ahead = (value.day - now.date()).days if value.day and not value.period else None
        return {"days": ahead, "part": value.part} if ahead in (0, 1) and not value.end else None

    def load(self, stored: Any) -> Moment:
        if isinstance(stored, dict):
            return Moment(
                offset=timedelta(stored.get("days", 0)), part=stored.get("part"), all_day=True
            )
        return super().load(stored)


class SparedKind(PeriodKind):
    type, hears, topic = Spared, "exception", ""

    def read(self, heard: Any) -> Moment | None:
        return heard if isinstance(heard, Moment) else None
