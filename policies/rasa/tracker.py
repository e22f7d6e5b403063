"""One conversation's state. It is immutable and bounded, so every turn costs the same."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import singledispatch
from typing import Any

from ...nlu.parse import Entity, Parse
from ..effects import Message
from ..frames.stack import Agenda
from . import events as ev
from .domain import LISTEN, REQUESTED_SLOT, SESSION_START, base_name
from .reminders import ReminderCancelled, Reminders, ReminderScheduled, with_event

MAX_EVENTS = 200
MAX_STATES = 100
MAX_UNDO = 5
RULE_POLICY = "RulePolicy"


@dataclass(frozen=True)
class State:
    """The conversation after one message or action, as rules and stories see it."""

    action: str = ""
    """LISTEN after a message. Empty at the start and after a failure, so nothing follows on."""
    intent: str | None = None
    entities: tuple[Entity, ...] = ()
    slots: Mapping[str, Any] = field(default_factory=dict)
    loop: str | None = None
    by_rule: bool = False


@dataclass(frozen=True)
class _Undo:
    history: tuple[State, ...]
    latest: Parse
    interrupted: bool
    reminders: Reminders


@dataclass(frozen=True)
class Tracker:
    sender: str = "default"
    events: tuple[ev.Event, ...] = ()
    """The session's most recent events."""
    history: tuple[State, ...] = (State(),)
    """Ends with the present. A form's happy path and hidden turns leave no trace in it."""
    latest: Parse = field(default_factory=lambda: Parse(""))
    heard_at: datetime | None = None
    origin: ev.Origin = ev.UNKNOWN_ORIGIN
    """Of the latest message."""
    reminders: Reminders = ()
    latest_action: str | None = None
    listening: bool = True
    """The turn is over."""
    interrupted: bool = False
    """The active form has turned down a message and has not run since."""
    followup: str | None = None
    paused: bool = False
    reply: tuple[Message, ...] = ()
    """What the turn under way has said so far."""
    last_reply: tuple[Message, ...] = ()
    """What the last finished turn that spoke said."""
    times_said: Mapping[str, int] = field(default_factory=dict)
    """By response, so that its variations take turns."""
    agenda: Agenda = field(default_factory=Agenda)
    initial_slots: Mapping[str, Any] = field(default_factory=dict)
    undo: tuple[_Undo, ...] = field(default=(), repr=False)

    @property
    def state(self) -> State:
        return self.history[-1]

    @property
    def slots(self) -> Mapping[str, Any]:
        return self.state.slots

    @property
    def active_loop(self) -> str | None:
        return self.state.loop

    @property
    def requested_slot(self) -> str | None:
        """The slot that the active form is asking for."""
        return self.slots.get(REQUESTED_SLOT) if self.active_loop else None

    @property
    def intent(self) -> str:
        """The latest message's intent, as policies know it."""
        return base_name(self.latest.intent.name)

    @property
    def just_heard(self) -> bool:
        """The user has spoken and no action has answered yet."""
        return self.latest_action == LISTEN and not self.listening

    def after(self, *events: ev.Event) -> "Tracker":
        tracker = self
        for event in events:
            changes = _changes(event, tracker)
            log = changes.pop("events", tracker.events)
            tracker = replace(tracker, events=(*log[1 - MAX_EVENTS :], event), **changes)
        return tracker


Changes = dict[str, Any]


@singledispatch
def _changes(event: object, tracker: Tracker) -> Changes:
    """The fields of the tracker that an event changes."""
    return {}


@_changes.register
def _hear(event: ev.UserUttered, tracker: Tracker) -> Changes:
    parse = event.parse
    intent = base_name(parse.intent.name)
    state = State(LISTEN, intent, parse.entities, tracker.slots, tracker.active_loop)
    reminders = tuple(each for each in tracker.reminders if not each.kill_on_user_message)
    undo = _Undo(tracker.history, tracker.latest, tracker.interrupted, reminders)
    return {
        "history": (*tracker.history[1 - MAX_STATES :], state),
        "undo": (*tracker.undo[1 - MAX_UNDO :], undo),
        "latest": parse,
        "origin": event.origin,
        "reminders": reminders,
        "heard_at": event.at or tracker.heard_at,
        "latest_action": LISTEN,
        "listening": False,
        "followup": None,
    }


@_changes.register
def _say(event: ev.BotUttered, tracker: Tracker) -> Changes:
    said = tracker.times_said
    if event.response:
        said = {**said, event.response: said.get(event.response, 0) + 1}
    return {"reply": (*tracker.reply, event.message), "times_said": said}


@_changes.register
def _act(event: ev.ActionExecuted, tracker: Tracker) -> Changes:
    changes = {"latest_action": event.name, "followup": None, "listening": event.name == LISTEN}
    if event.name == LISTEN:
        return {**changes, "last_reply": tracker.reply or tracker.last_reply, "reply": ()}
    history, slots, loop = tracker.history, tracker.slots, tracker.active_loop
    answered = tracker.just_heard and len(history) > 1
    happy_path = answered and event.name == loop == history[-2].action and not tracker.interrupted
    if happy_path or (answered and event.hidden):
        history = (*history[:-2], replace(history[-2], slots=slots, loop=loop))
    elif not event.hidden:
        state = State(event.name, slots=slots, loop=loop, by_rule=event.policy == RULE_POLICY)
        history = (*history[1 - MAX_STATES :], state)
    interrupted = tracker.interrupted and event.name != loop
    return {**changes, "history": history, "interrupted": interrupted}


@_changes.register
def _reject(event: ev.ActionRejected, tracker: Tracker) -> Changes:
    if tracker.just_heard:
        return {"interrupted": tracker.active_loop is not None}
    return {**_amended(tracker, action=""), "listening": True, "followup": None}


@_changes.register
def _set_slot(event: ev.SlotSet, tracker: Tracker) -> Changes:
    return _amended(tracker, slots={**tracker.slots, event.name: event.value})


@_changes.register
def _reset_slots(event: ev.AllSlotsReset, tracker: Tracker) -> Changes:
    return _amended(tracker, slots=tracker.initial_slots)


@_changes.register
def _set_loop(event: ev.ActiveLoop, tracker: Tracker) -> Changes:
    return {**_amended(tracker, loop=event.name), "interrupted": False}


@_changes.register
def _follow_up(event: ev.Followup, tracker: Tracker) -> Changes:
    return {"followup": event.name, "listening": False}


@_changes.register
def _start_session(event: ev.SessionStarted, tracker: Tracker) -> Changes:
    opening = ev.ActionExecuted(SESSION_START, confidence=1.0)
    return {**_blank(tracker), "events": (opening,), "listening": True}


@_changes.register
def _restart(event: ev.Restarted, tracker: Tracker) -> Changes:
    return {**_blank(tracker), "followup": SESSION_START, "reminders": ()}


@_changes.register
def _revert_message(event: ev.UserReverted, tracker: Tracker) -> Changes:
    before = vars(tracker.undo[-1]) if tracker.undo else {}
    # The turn's own reminders go with it, but none that has fired or was cancelled comes back.
    kept = tuple(each for each in before.get("reminders", ()) if each in tracker.reminders)
    return {
        **before,
        "reminders": kept,
        "undo": tracker.undo[:-1],
        "listening": True,
        "followup": None,
    }


@_changes.register
def _revert_action(event: ev.ActionReverted, tracker: Tracker) -> Changes:
    history = tracker.history[:-1] or tracker.history
    return {"history": history, "latest_action": history[-1].action}


@_changes.register
def _pause(event: ev.Paused | ev.Resumed, tracker: Tracker) -> Changes:
    return {"paused": isinstance(event, ev.Paused)}


@_changes.register
def _remind(event: ReminderScheduled | ReminderCancelled, tracker: Tracker) -> Changes:
    return {"reminders": with_event(tracker.reminders, event)}


def _amended(tracker: Tracker, **fields: Any) -> Changes:
    return {"history": (*tracker.history[:-1], replace(tracker.state, **fields))}


def _blank(tracker: Tracker) -> Changes:
    return {
        "history": (State(slots=tracker.initial_slots),),
        "undo": (),
        "latest": Parse(""),
        "interrupted": False,
        "paused": False,
        "agenda": Agenda(),
    }
