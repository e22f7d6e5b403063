"""The actions that every Rasa project has without defining them."""

from ..effects import Flow, Utter
from .domain import (
    ASK_AFFIRMATION,
    ASK_REPHRASE,
    BACK,
    DEACTIVATE_LOOP,
    DEFAULT_FALLBACK,
    REQUESTED_SLOT,
    RESTART,
    SESSION_START,
    Domain,
)
from .events import ActiveLoop, Event, Restarted, SessionStarted, SlotSet, UserReverted
from .responses import DEFAULT_RESPONSES, say
from .tracker import Tracker
from .two_stage_fallback import ask_affirmation

_RESPONSE_AND_EVENTS: dict[str, tuple[str, tuple[Event, ...]]] = {
    RESTART: ("utter_restart", (Restarted(),)),
    BACK: ("utter_back", (UserReverted(), UserReverted())),
    DEFAULT_FALLBACK: ("utter_default", (UserReverted(),)),
    DEACTIVATE_LOOP: ("", (ActiveLoop(None), SlotSet(REQUESTED_SLOT))),
    ASK_REPHRASE: ("utter_ask_rephrase", ()),
}


def run_default_action(name: str, domain: Domain, tracker: Tracker) -> Flow[Tracker]:
    if name == SESSION_START:
        return new_session(domain, tracker)
    if name == ASK_AFFIRMATION:
        return (yield from ask_affirmation(domain, tracker))
    response, events = _RESPONSE_AND_EVENTS.get(name, ("", ()))
    if response in domain.responses or response in DEFAULT_RESPONSES:
        tracker = yield from say(Utter(response), domain, tracker)
    return tracker.after(*events)


def new_session(domain: Domain, tracker: Tracker) -> Tracker:
    carried = (
        SlotSet(name, value)
        for name, value in tracker.slots.items()
        if domain.carry_over_slots and value != domain.initial_slots.get(name)
    )
    return tracker.after(SessionStarted(), *carried)
