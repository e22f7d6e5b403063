"""Carries out the effects that one turn's policies ask for, and records what happened."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, is_dataclass, replace
from datetime import datetime, timedelta
from time import perf_counter
from typing import Any

from ..actions.api.parameters import ClockTime
from ..actions.api.result import Ask, Outcome
from ..policies.effects import (
    Act,
    CallServer,
    Effect,
    Erase,
    Flow,
    FollowUsage,
    IsLocked,
    IsRinging,
    Message,
    Remember,
)
from ..policies.rasa.tracker import Tracker
from .action_server import ActionServer
from .devices.session import DeviceSession
from .memory.learning import Learning
from .memory.phone_usage import UsageReader
from .training.trained import TrainedProject
from .turn import ActionRecord


class Stopwatch:
    def __init__(self) -> None:
        self.ms: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started = perf_counter()
        yield
        self.ms[name] = self.ms.get(name, 0) + (perf_counter() - started) * 1000


@dataclass
class Execution:
    flow: Flow[Tracker]
    trained: TrainedProject
    devices: DeviceSession
    learning: Learning
    usage: UsageReader
    watch: Stopwatch
    messages: list[Message] = field(default_factory=list)
    actions: list[ActionRecord] = field(default_factory=list)
    _due: Effect | Tracker | None = None

    def run_harmless(self) -> None:
        """Stops short of the first effect that would outlast a dropped draft."""
        self._due = self._resume(None)
        while not isinstance(self._due, Tracker) and self._is_harmless(self._due):
            self._due = self._resume(self._carry_out(self._due))

    @property
    def next_act(self) -> Act | None:
        """The action that `run_harmless` stopped short of."""
        return self._due if isinstance(self._due, Act) else None

    @property
    def came_to_nothing(self) -> bool:
        """`run_harmless` reached the end of a turn that couldn't do what was asked."""
        return isinstance(self._due, Tracker) and self._due.agenda.failed

    def finish(self) -> Tracker:
        assert self._due, "run_harmless comes first"
        while not isinstance(self._due, Tracker):
            self._due = self._resume(self._carry_out(self._due))
        return self._due

    def _resume(self, answer: Any) -> Effect | Tracker:
        with self.watch.stage("policy"):
            try:
                return self.flow.send(answer)
            except StopIteration as finished:
                tracker: Tracker = finished.value
                return tracker

    def _is_harmless(self, effect: Effect) -> bool:
        if isinstance(effect, Act):
            return self.trained.actions[effect.action].reads_only
        return isinstance(effect, Message | IsLocked | IsRinging)

    def _carry_out(self, effect: Effect) -> Any:
        match effect:
            case Message():
                return self.messages.append(effect)
            case Act():
                with self.watch.stage("action"):
                    return self._act(effect)
            case IsLocked():
                with self.watch.stage("action"):
                    return self.devices.device.is_locked()
            case IsRinging():
                with self.watch.stage("action"):
                    return self.devices.ringing or self.devices.device.is_ringing()
            case CallServer():
                with self.watch.stage("action"):
                    return ActionServer(self.trained.project.action_endpoint)(effect)
            case Remember(task):
                with self.watch.stage("memory"):
                    return self.learning.remember(task)
            case Erase(ids):
                with self.watch.stage("memory"):
                    return self.learning.forget(ids)
            case FollowUsage(wanted):
                with self.watch.stage("action"):
                    return self.usage.follow() if wanted else self.usage.leave()
        raise TypeError(f"{effect} should not have left the dialog")

    def _act(self, act: Act) -> Outcome | Ask:
        action, arguments = self.trained.actions[act.action], act.arguments
        performed = self.devices.perform(action, arguments)
        outcome, asked = performed.outcome, action.takes("app")
        if isinstance(outcome, Ask) or (outcome.then and not outcome.say):
            return outcome
        app = outcome.app or (arguments.get(asked.name) if asked else None)
        written = {name: _as_json(value) for name, value in arguments.items()}
        for unsaid in (each for each in action.parameters if each.hears == "context"):
            written.pop(unsaid.name, None)
        self.actions.append(
            ActionRecord(act.action, app, outcome.status, performed.commands, written)
        )
        return replace(outcome, app=app)


def _as_json(value: Any) -> Any:
    match value:
        case datetime():
            return value.isoformat(timespec="seconds")
        case timedelta():
            return round(value.total_seconds())
        case ClockTime():
            return _as_json(value.time)
        case tuple():
            return list(map(_as_json, value))
    if is_dataclass(value):
        return {name: _as_json(each) for name, each in vars(value).items()}
    return value
