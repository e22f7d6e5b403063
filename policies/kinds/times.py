"""Points in time. One that is in doubt, or lacks its hour, is asked about."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any, ClassVar

from ...actions.api.kind import Kind
from ...actions.api.parameters import ClockTime
from ...actions.api.result import Ask
from ...nlu.moment import Moment
from ..request import Scene


class TimeKind(Kind):
    type: ClassVar[Any] = datetime
    name, hears, topic = "time", "time", "time"

    def resolve(self, value: Moment | None, scene: Scene) -> Moment | Ask | None:
        name, now = scene.parameter.name, scene.world.now
        if value and (doubt := value.doubt):
            days = {replace(value, day=day, doubt=None): day for day in doubt.readings}
            say = None if days or doubt.about == "time" else "utter_ask_day"
            return Ask(name, say, {"said": doubt.said}, days, f"utter_{doubt.why}_time")
        is_whole_day = value and value.all_day and (value.day or value.weekdays or value.irregular)
        if value and not (value.has_time or is_whole_day) and scene.parameter.required:
            return Ask(name, "utter_ask_time_of_day" if value.weekdays or value.irregular else None)
        # A minute later, "in 20 minutes" must still mean the same alarm.
        is_relative = value is not None and value.offset is not None
        return (
            replace(self.accept(value.resolve(now)), ahead=value.offset)
            if value and is_relative
            else value
        )

    def argument(self, value: Moment, now: datetime) -> Any:
        return value.resolve(now)

    def accept(self, argument: Any) -> Any:
        if isinstance(argument, datetime):
            return Moment(argument.date(), argument.time(), half_known=True)
        return argument

    def speak(self, value: Moment, now: datetime) -> datetime | date | time | None:
        if value.doubt:
            return None
        if (value.weekdays or value.irregular) and not value.has_time:
            return None
        when = value.resolve(now)
        return when.time() if value.weekdays else when if value.has_time else when.date()

    def store(self, value: Moment, now: datetime) -> int | str | None:
        if value.ahead is not None:
            return round(value.ahead.total_seconds())
        # Replayed, Friday's hour alone would land on the wrong day.
        is_soon = value.day is None or (value.day - now.date()).days <= 1
        return f"{value.resolve(now):%H:%M}" if value.has_time and is_soon else None

    def load(self, stored: Any) -> Moment:
        if isinstance(stored, str):
            return Moment(clock=time.fromisoformat(stored), half_known=True)
        return Moment(offset=timedelta(seconds=stored))


class ClockTimeKind(TimeKind):
    type = ClockTime

    def argument(self, value: Moment, now: datetime) -> ClockTime:
        if value.clock is None:
            return ClockTime(value.resolve(now), "day")
        is_open = not (value.half_known or value.part)
        return ClockTime(value.resolve(now), "either_half" if is_open else "exactly")

    def accept(self, argument: Any) -> Any:
        return super().accept(argument.time if isinstance(argument, ClockTime) else argument)
