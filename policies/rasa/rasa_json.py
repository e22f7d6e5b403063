"""Trackers, events and parses in the JSON that Rasa's API and action servers use."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from datetime import UTC, datetime
from typing import Any

from ...nlu.parse import FALLBACK, Entity, Intent, Parse
from ..effects import Message
from . import events as ev
from .domain import base_name
from .reminders import ReminderCancelled, ReminderScheduled
from .tracker import Tracker

log = logging.getLogger(__name__)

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
_LISTED = ("buttons", "quick_replies", "elements")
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
    latest = {"message_id": None, "metadata": dict(tracker.origin.metadata)}
    return {
        "sender_id": tracker.sender,
        "slots": dict(tracker.slots),
        "latest_message": {**parse_to_json(tracker.latest), **latest},
        "latest_event_time": events[-1]["timestamp"] if events else None,
        "followup_action": tracker.followup,
        "paused": tracker.paused,
        "events": events,
        "latest_input_channel": tracker.origin.channel,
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
    # No event says that a reminder has fired, so the log can't tell which are still to come.
    return replace(tracker, history=(*tracker.history[:-1], state), reminders=())


def event_to_json(event: ev.Event, at: datetime | None = None) -> Json:
    data: Json
    match event:
        case ev.UserUttered(parse, _, origin):
            data = {"event": "user", "text": parse.text, "parse_data": parse_to_json(parse)}
            data |= {
                "input_channel": origin.channel,
                "message_id": None,
                "metadata": dict(origin.metadata),
            }
        case ev.BotUttered(message, response):
            rich: Json = {key: list(getattr(message, key)) or None for key in _LISTED}
            rich |= {"image": message.image, "attachment": message.attachment or message.image}
            data = {
                "event": "bot",
                "text": message.text or None,
                "data": {**rich, "custom": message.custom},
                "metadata": {"utter_action": response} if response else {},
            }
        case ReminderScheduled() | ReminderCancelled():
            data = _reminder_to_json(event)
        case ev.OtherEvent():
            data = dict(event.data)
        case _:
            data = {"event": _NAMES[type(event)], **vars(event)}
    return {**data, "timestamp": at and at.timestamp()}


def event_from_json(data: Any) -> ev.Event:
    """Raises ValueError, with a readable message, for anything that is not one of Rasa's events."""
    try:
        return _event(data["event"], data)
    except (AttributeError, KeyError, OSError, OverflowError, TypeError, ValueError):
        kind = data.get("event") if isinstance(data, dict) else data
        raise ValueError(f"{kind!r:.60} is not a well-formed event") from None


def _event(kind: str, data: Json) -> ev.Event:
    if kind == "user":
        parse = parse_from_json({**(data.get("parse_data") or {}), "text": data.get("text")})
        at = data.get("timestamp")
        heard = datetime.fromtimestamp(at, UTC).astimezone() if at else None
        channel, metadata = data.get("input_channel"), {**(data.get("metadata") or {})}
        return ev.UserUttered(parse, heard, ev.Origin(channel and str(channel), metadata))
    if kind == "bot":
        message = message_from_json({**(data.get("data") or {}), "text": data.get("text")})
        return ev.BotUttered(message, (data.get("metadata") or {}).get("utter_action"))
    if kind in ("reminder", "cancel_reminder") and (reminder := _reminder_from_json(data)):
        return reminder
    if kind in _INERT:
        return ev.OtherEvent(data)
    shape = _TYPES["active_loop" if kind == "form" else kind]
    given = {each.name: data[each.name] for each in fields(shape) if each.name in data}
    if not isinstance(given.get("name", ""), str | None if shape is ev.ActiveLoop else str):
        raise TypeError
    return shape(**given)


def _reminder_to_json(event: ReminderScheduled | ReminderCancelled) -> Json:
    entities = [_entity_to_json(each) for each in event.entities] or None
    data = {"name": event.name, "intent": event.intent, "entities": entities}
    if isinstance(event, ReminderCancelled):
        return {"event": "cancel_reminder", **data}
    when = {"date_time": event.at.isoformat(), "kill_on_user_msg": event.kill_on_user_message}
    return {"event": "reminder", **data, **when}


def _reminder_from_json(data: Json) -> ReminderScheduled | ReminderCancelled | None:
    """None for one that can do nothing. It stays on the tracker, as it was given."""
    name, intent = (data.get(key) and str(data[key]) for key in ("name", "intent"))
    try:
        entities = entities_from_json(data.get("entities"))
        if data["event"] == "cancel_reminder":
            return ReminderCancelled(name, intent, entities)
        at = datetime.fromisoformat(data["date_time"])
        at = at if at.tzinfo else at.astimezone()
    except KeyError:
        return None
    except (AttributeError, OverflowError, TypeError, ValueError):
        log.warning("A reminder's time or entities can't be read, so it is not scheduled.")
        return None
    kill = bool(data.get("kill_on_user_msg", True))
    return ReminderScheduled(intent, at, entities, name, kill) if intent else None


def message_from_json(data: Mapping[str, Any]) -> Message:
    buttons, quick_replies, elements = (tuple(map(dict, data.get(key) or ())) for key in _LISTED)
    image, attachment = data.get("image"), data.get("attachment") or None
    return Message(
        str(data.get("text") or ""),
        buttons,
        image,
        data.get("custom") or None,
        quick_replies,
        None if attachment == image else attachment,
        elements,
    )


def parse_to_json(parse: Parse) -> Json:
    """As `/model/parse` answers."""
    intent, retrieval = _intent_to_json(parse.intent), base_name(parse.intent.name)
    data = {
        "text": parse.text,
        "intent": intent,
        "entities": [_entity_to_json(entity, parse.text) for entity in parse.entities],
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
    return Parse(
        str(data.get("text") or ""),
        replace(intent, name=selected.get("intent_response_key") or intent.name),
        tuple(map(_intent_from_json, data.get("intent_ranking") or ())),
        entities_from_json(data.get("entities")),
    )


def stated(intent: str, entities: Sequence[Entity]) -> str:
    """The message `/intent{...}`."""
    values = {it.entity: [e.value for e in entities if e.entity == it.entity] for it in entities}
    return f"/{intent}{json.dumps(values, ensure_ascii=False, default=str) if values else ''}"


def entities_from_json(data: Any) -> tuple[Entity, ...]:
    """From a list of entities, or from their values by name."""
    if isinstance(data, Mapping):
        return tuple(Entity(name, value) for name, value in data.items())
    known = [each.name for each in fields(Entity)]
    entities = tuple(Entity(**{k: v for k, v in each.items() if k in known}) for each in data or ())
    if not all(
        isinstance(it.entity, str) and isinstance(it.role or it.group or "", str) for it in entities
    ):
        raise TypeError("an entity's name must be text")
    return entities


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


def _entity_to_json(entity: Entity, text: str = "") -> Json:
    data = {key: value for key, value in vars(entity).items() if value is not None}
    if entity.additional_info:  # Duckling's also have their words.
        data["text"] = text[entity.start : entity.end]
    return {**data, "value": entity.value, "confidence_entity": entity.confidence}
