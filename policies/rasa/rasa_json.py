"""Trackers, events and parses in the JSON that Rasa's API and action servers use."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from datetime import UTC, datetime
from typing import Any

from ...nlu.parse import FALLBACK, Entity, Intent, Parse
from ..effects import Message
from . import events as ev
from .domain import base_name
from .tracker import Tracker

RASA_VERSION = "3.6.21"
Json = dict[str, Any]

_TYPES: dict[str, type[ev.Event]] = {
    "action": ev.ActionExecuted,
    "action_execution_rejected": ev.ActionRejected,
    "slot": ev.SlotSet,
    "active_loop": ev.ActiveLoop,
    "followup": ev.Followup,
    "session_started": ev.SessionStarted,
    "restart": ev.Restarted,
    "reset_slots": ev.AllSlotsReset,
    "rewind": ev.UserReverted,
    "undo": ev.ActionReverted,
    "pause": ev.Paused,
    "resume": ev.Resumed,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}
_INERT = (
    "action_execution_started",
    "agent",
    "cancel_reminder",
    "entities",
    "export",
    "form_validation",
    "loop_interrupted",
    "reminder",
    "user_featurization",
)


def tracker_to_json(tracker: Tracker) -> Json:
    events = list(_stamped(tracker))
    loop = {"name": tracker.active_loop, "is_interrupted": False, "rejected": tracker.interrupted}
    return {
        "sender_id": tracker.sender,
        "slots": dict(tracker.slots),
        "latest_message": {**parse_to_json(tracker.latest), "message_id": None, "metadata": {}},
        "latest_event_time": events[-1]["timestamp"] if events else None,
        "followup_action": tracker.followup,
        "paused": tracker.paused,
        "events": events,
        "latest_input_channel": None,
        "active_loop": loop if tracker.active_loop else {},
        "latest_action": {"action_name": tracker.latest_action},
        "latest_action_name": tracker.latest_action,
    }


def tracker_from_json(data: Mapping[str, Any], initial_slots: Mapping[str, Any]) -> Tracker:
    """Replays the events. The slots and the form may be older than any of them, so they are set."""
    blank = Tracker(data["sender_id"], initial_slots=initial_slots)
    tracker = blank.after(*map(event_from_json, data["events"]))
    slots = {**initial_slots, **data["slots"]}
    state = replace(tracker.state, slots=slots, loop=data["active_loop"].get("name"))
    return replace(tracker, history=(*tracker.history[:-1], state))


def event_to_json(event: ev.Event, at: datetime | None = None) -> Json:
    data: Json
    match event:
        case ev.UserUttered(parse):
            data = {"event": "user", "text": parse.text, "parse_data": parse_to_json(parse)}
            data |= {"input_channel": None, "message_id": None, "metadata": {}}
        case ev.BotUttered(message, response):
            rich = {"buttons": list(message.buttons) or None, "image": message.image}
            data = {
                "event": "bot",
                "text": message.text or None,
                "data": {**rich, "custom": message.custom},
                "metadata": {"utter_action": response} if response else {},
            }
        case ev.OtherEvent():
            data = dict(event.data)
        case _:
            data = {"event": _NAMES[type(event)], **vars(event)}
    return {**data, "timestamp": at and at.timestamp()}


def event_from_json(data: Any) -> ev.Event:
    """Raises ValueError, with a readable message, for anything that is not one of Rasa's events."""
    try:
        return _event(data["event"], data)
    except (AttributeError, KeyError, OverflowError, TypeError):
        kind = data.get("event") if isinstance(data, dict) else data
        raise ValueError(f"{kind!r:.60} is not a well-formed event") from None


def _event(kind: str, data: Json) -> ev.Event:
    if kind == "user":
        parse = parse_from_json({**(data.get("parse_data") or {}), "text": data.get("text")})
        at = data.get("timestamp")
        return ev.UserUttered(parse, datetime.fromtimestamp(at, UTC).astimezone() if at else None)
    if kind == "bot":
        message = message_from_json({**(data.get("data") or {}), "text": data.get("text")})
        return ev.BotUttered(message, (data.get("metadata") or {}).get("utter_action"))
    if kind in _INERT:
        return ev.OtherEvent(data)
    shape = _TYPES["active_loop" if kind == "form" else kind]
    given = {each.name: data[each.name] for each in fields(shape) if each.name in data}
    if not isinstance(given.get("name", ""), str | None if shape is ev.ActiveLoop else str):
        raise TypeError
    return shape(**given)


def message_from_json(data: Mapping[str, Any]) -> Message:
    extras = {key: data[key] for key in ("attachment", "elements") if data.get(key)}
    custom = data.get("custom") or extras or None
    buttons = tuple(map(dict, data.get("buttons") or ()))
    return Message(str(data.get("text") or ""), buttons, data.get("image"), custom)


def parse_to_json(parse: Parse) -> Json:
    """As `/model/parse` answers."""
    intent, retrieval = _intent_to_json(parse.intent), base_name(parse.intent.name)
    data = {
        "text": parse.text,
        "intent": intent,
        "entities": [_entity_to_json(entity) for entity in parse.entities],
        "intent_ranking": [_intent_to_json(each) for each in parse.ranking] or [intent],
    }
    if retrieval == parse.intent.name:
        return data
    response = {
        "intent_response_key": parse.intent.name,
        "utter_action": f"utter_{parse.intent.name}",
        "confidence": parse.intent.confidence,
    }
    selector = {"all_retrieval_intents": [retrieval], retrieval: {"response": response}}
    return {**data, "response_selector": selector}


def parse_from_json(data: Mapping[str, Any]) -> Parse:
    intent = _intent_from_json(data.get("intent") or {})
    selected = (data.get("response_selector") or {}).get(intent.name, {}).get("response", {})
    known = [each.name for each in fields(Entity)]
    return Parse(
        str(data.get("text") or ""),
        replace(intent, name=selected.get("intent_response_key") or intent.name),
        tuple(map(_intent_from_json, data.get("intent_ranking") or ())),
        tuple(
            Entity(**{key: value for key, value in entity.items() if key in known})
            for entity in data.get("entities") or ()
        ),
    )


def _stamped(tracker: Tracker) -> Iterator[Json]:
    times = (event.at for event in tracker.events if isinstance(event, ev.UserUttered))
    at = next(times, tracker.heard_at)
    for event in tracker.events:
        at = event.at or at if isinstance(event, ev.UserUttered) else at
        yield event_to_json(event, at)


def _intent_to_json(intent: Intent) -> Json:
    return {"name": base_name(intent.name), "confidence": intent.confidence}


def _intent_from_json(data: Mapping[str, Any]) -> Intent:
    return Intent(str(data.get("name") or FALLBACK), float(data.get("confidence") or 1.0))


def _entity_to_json(entity: Entity) -> Json:
    data = {key: value for key, value in vars(entity).items() if value is not None}
    return {**data, "value": entity.value, "confidence_entity": entity.confidence}
