"""Rasa custom actions: the request to the action server, and what its reply does."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..effects import CallServer, Flow, Message, Utter
from .domain import Domain
from .events import ActionExecuted, ActionRejected, Event, Followup, SlotSet
from .rasa_json import RASA_VERSION, event_from_json, message_from_json, tracker_to_json
from .responses import render, say
from .slots import extract_slots, extraction_actions
from .tracker import Tracker

log = logging.getLogger(__name__)

FAILURE_RESPONSE = "utter_action_failed"
SLOT_VALIDATOR = "action_validate_slot_mappings"


@dataclass(frozen=True)
class Reply:
    messages: tuple[Message, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def rejects(self) -> bool:
        return any(isinstance(event, ActionRejected) for event in self.events)

    def checking(self, unchecked: "Reply") -> "Reply":
        """This validator's reply, followed by the slots that it had no word on."""
        checked = {event.name for event in self.events if isinstance(event, SlotSet)}
        rest = (it for it in unchecked.events if isinstance(it, SlotSet) and it.name not in checked)
        return Reply((*unchecked.messages, *self.messages), (*self.events, *rest))


def call(action: str, domain: Domain, tracker: Tracker) -> Flow[Reply | None]:
    """The server's reply, not yet applied; None when the action failed."""
    if action not in domain.action_names:
        log.warning("%s is not in the domain, so it fails. Declare it there.", action)
        return None
    request = {
        "next_action": action,
        "sender_id": tracker.sender,
        "tracker": tracker_to_json(_before(action, tracker)),
        "domain": domain.source,
        "version": RASA_VERSION,
    }
    answer = yield CallServer(action, request)
    if answer is None:
        return None
    try:
        messages = [_message(each, domain, tracker) for each in answer.get("responses") or ()]
        events = [event_from_json(each) for each in answer.get("events") or ()]
    except (AttributeError, TypeError, ValueError) as error:
        log.warning("The reply to %s doesn't follow Rasa's protocol: %s.", action, error)
        return None
    return Reply(tuple(messages), tuple(each for each in events if is_known(each, action, domain)))


def mapped_slots(domain: Domain, tracker: Tracker) -> Flow[Reply | None]:
    """The slots that the message fills, by every mapping. None if they can't be validated."""
    messages: tuple[Message, ...] = ()
    found = tuple(extract_slots(domain, tracker))
    for action in extraction_actions(domain, tracker):
        if reply := (yield from call(action, domain, tracker.after(*found))):
            messages += reply.messages
            found += tuple(event for event in reply.events if isinstance(event, SlotSet))
    if not found or SLOT_VALIDATOR not in domain.actions:
        return Reply(messages, found)
    reply = yield from call(SLOT_VALIDATOR, domain, tracker.after(*found))
    return None if reply is None or reply.rejects else reply.checking(Reply(messages, found))


def apply(reply: Reply, domain: Domain, tracker: Tracker) -> Flow[Tracker]:
    for message in reply.messages:
        tracker = yield from say(message, domain, tracker)
    return tracker.after(*reply.events)


def fail(action: str, domain: Domain, tracker: Tracker) -> Flow[Tracker]:
    """Says that the action failed, and ends the turn so that its rule goes no further."""
    tracker = yield from say(Utter(FAILURE_RESPONSE), domain, tracker)
    return tracker.after(ActionRejected(action))


def run(action: str, domain: Domain, tracker: Tracker) -> Flow[Tracker | None]:
    """The tracker after the action; None when it failed or rejected its execution."""
    reply = yield from call(action, domain, tracker)
    if reply and reply.rejects:
        log.warning("%s rejected its execution, so its rule or story stops there.", action)
    return None if not reply or reply.rejects else (yield from apply(reply, domain, tracker))


def _before(action: str, tracker: Tracker) -> Tracker:
    """Rasa logs an action after it has run, so actions expect the latest to be the one before."""
    ran = [event for event in tracker.events if isinstance(event, ActionExecuted)]
    if len(ran) < 2 or ran[-1].name != action or ran[-1] is not tracker.events[-1]:
        return tracker
    return replace(tracker, events=tracker.events[:-1], latest_action=ran[-2].name)


def _message(data: Mapping[str, Any], domain: Domain, tracker: Tracker) -> Message:
    given = message_from_json(data)
    response = data.get("response") or data.get("template")
    if not response:
        return given
    values = {key: value for key, value in data.items() if value is not None}
    rendered = render(Utter(response, values), domain, tracker)
    parts = {key: value for key, value in vars(given).items() if value}
    parts["buttons"] = rendered.buttons + given.buttons
    return replace(rendered, **parts)


def is_known(event: Event, source: str, domain: Domain) -> bool:
    known = domain.slots if isinstance(event, SlotSet) else domain.action_names
    if isinstance(event, SlotSet | Followup) and event.name not in known:
        log.warning("%s returned the unknown name '%s'. Add it to the domain.", source, event.name)
        return False
    return True
