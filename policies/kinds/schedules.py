"""The arguments of the actions that put something off and call it off."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NewType

from ...actions.api.kind import Kind
from ...actions.api.result import Ask
from ...nlu.commands.reading import Fitting
from ...nlu.english.schedules import discreetly
from ...nlu.english.time.triggers import ending_at, interval, timing_of, trigger_at
from ...nlu.moment import Moment
from ...nlu.triggers import On, Schedule, Timing
from ..request import Request, Scene
from .plain import UnspokenKind
from .times import TimeKind

Start = NewType("Start", datetime)
Link = NewType("Link", str)
"""The name of a Wi-Fi network or a Bluetooth device."""


@dataclass(frozen=True)
class ScheduleDraft:
    """A schedule whose time, sender or network may still have to be asked for."""

    schedule: Schedule
    timing: Timing | None = None
    """None if the schedule's own trigger holds."""
    request: Request | None = None
    """What the user asked for, which a correction is about."""


class StartKind(TimeKind):
    """Nothing runs at a usual hour: "tonight" is asked about."""

    type = Start

    def resolve(self, value: Moment | None, scene: Scene) -> Moment | Ask | None:
        settled, now = super().resolve(value, scene), scene.world.now
        if not isinstance(settled, Moment):
            return settled
        if settled.clock is None and not interval(settled):
            return Ask(scene.parameter.name)
        if settled.resolve(now).timestamp() < now.timestamp() and not settled.irregular:
            passed = {"time": settled.resolve(now)}
            return Ask(scene.parameter.name, values=passed, problem="utter_time_passed")
        return settled

    def speak(self, value: Moment, now: datetime) -> None:
        return None


class LinkKind(Kind):
    type = Link


class DraftKind(UnspokenKind):
    """It comes last, and takes in what the other parameters have settled."""

    type, hears = Schedule, "schedule"

    def revise(
        self, earlier: ScheduleDraft | None, value: ScheduleDraft | Schedule
    ) -> ScheduleDraft:
        return ScheduleDraft(value) if isinstance(value, Schedule) else value

    def resolve(self, value: ScheduleDraft | None, scene: Scene) -> ScheduleDraft | Ask | None:
        if not (value and value.timing):
            return value
        given, now = scene.request.values, scene.world.now
        start, end = given.get("time") or value.timing.start, value.timing.end
        if isinstance(start, On) and scene.request.person:
            start = replace(start, subject=scene.request.person)
        last = value.timing.last
        trigger = start if isinstance(start, On) else start and trigger_at(start, now, last)
        if not trigger:
            return Ask("time", problem="utter_cannot_repeat_so")
        schedule = replace(value.schedule, trigger=trigger, lasts=None, until=None)
        if isinstance(end, Moment):
            schedule = replace(schedule, until=ending_at(end, trigger, now))
        elif isinstance(end, On):
            schedule = replace(schedule, until=end)
        else:
            schedule = replace(schedule, lasts=end)
        return replace(value, schedule=schedule, timing=Timing(start, end, last))

    def argument(self, value: ScheduleDraft, now: datetime) -> Schedule:
        return value.schedule


class FittingKind(UnspokenKind):
    type, hears = Fitting, "schedules"

    def read(self, heard: Any) -> None:
        return None

    def resolve(self, value: Fitting | None, scene: Scene) -> Fitting | Ask | None:
        world = scene.world
        if world.actions[scene.request.action].reads_only:
            return value
        value = value or Fitting(tuple(it.id or 0 for it in world.schedules))
        fitting = [each for each in world.schedules if each.id in value.ids]
        if len(fitting) < 2 or value.all:
            return value
        names = {
            replace(value, ids=(it.id or 0,)): f"{discreetly(it)} {timing_of(it, world.now)}"
            for it in fitting
        }
        return Ask(scene.parameter.name, options=names)
