"""Slot mappings: which slots a message fills."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...nlu.parse import Entity
from .domain import COMMAND_INTENTS, Domain, Form, Slot, SlotMapping
from .events import SlotSet
from .tracker import Tracker


def extract_slots(domain: Domain, tracker: Tracker) -> list[SlotSet]:
    """For each slot, the value from the first of its mappings that gives one."""
    found: dict[str, Any] = {}
    for name, mapping in _applicable(domain, tracker):
        value = None if name in found else _value(domain.slots[name], mapping, tracker)
        if value is not None:
            found[name] = value
    return [SlotSet(name, value) for name, value in found.items()]


def extraction_actions(domain: Domain, tracker: Tracker) -> list[str]:
    """The custom actions that `custom` mappings ask to run on the latest message."""
    named = (mapping.action for _, mapping in _applicable(domain, tracker) if mapping.action)
    return list(dict.fromkeys(named))


def takes_answer(domain: Domain, tracker: Tracker) -> bool:
    """Whether the form's question is answered by the message's words, or by an entity in them."""
    return any(
        name == tracker.requested_slot
        and mapping.type in ("from_text", "from_entity")
        and tracker.intent in mapping.intents
        and _value(domain.slots[name], mapping, tracker) is not None
        for name, mapping in _applicable(domain, tracker)
    )


def slots_from_entities(domain: Domain, intent: str, entities: Sequence[Entity]) -> dict[str, Any]:
    """The slots that a story's entities imply: those mapped whatever the situation."""
    return {
        name: value
        for name, slot in (domain.slots.items() if entities else ())
        for mapping in reversed(slot.mappings)
        if not mapping.conditions and _wants(mapping, intent)
        if (value := _entity_value(slot, mapping, entities)) is not None
    }


def _applicable(domain: Domain, tracker: Tracker) -> Iterator[tuple[str, SlotMapping]]:
    form = domain.forms.get(tracker.active_loop or "", Form())
    is_ignored = tracker.intent in form.ignored_intents
    for name, slot in domain.slots.items():
        for mapping in slot.mappings:
            if (
                _wants(mapping, tracker.intent)
                and (not is_ignored or tracker.intent in mapping.intents)
                and _conditions_hold(mapping, tracker)
                and (name == tracker.requested_slot or not _shared(name, mapping, form, domain))
            ):
                yield name, mapping


def _wants(mapping: SlotMapping, intent: str) -> bool:
    return (not mapping.intents or intent in mapping.intents) and intent not in mapping.not_intents


def _conditions_hold(mapping: SlotMapping, tracker: Tracker) -> bool:
    # A form has asked for nothing yet when its trigger is mapped.
    is_trigger = mapping.type == "from_trigger_intent"
    return not mapping.conditions or any(
        condition.loop == tracker.active_loop
        and (
            is_trigger
            or not condition.loop
            or condition.requested_slot in (None, tracker.requested_slot)
        )
        for condition in mapping.conditions
    )


def _shared(name: str, mapping: SlotMapping, form: Form, domain: Domain) -> bool:
    """Whether the entity could as well be meant for another of the form's slots."""
    if mapping.type != "from_entity" or name not in form.required_slots:
        return False
    others = (domain.slots[other] for other in form.required_slots if other != name)
    return any(mapping in slot.mappings for slot in others)


def _value(slot: Slot, mapping: SlotMapping, tracker: Tracker) -> Any:
    if mapping.type == "from_text":
        return None if tracker.intent in COMMAND_INTENTS else tracker.latest.text
    if mapping.type == "from_intent":
        return mapping.value
    if mapping.type == "from_trigger_intent":
        return mapping.value if tracker.active_loop else None
    return _entity_value(slot, mapping, tracker.latest.entities)


def _entity_value(slot: Slot, mapping: SlotMapping, entities: Sequence[Entity]) -> Any:
    wanted = (mapping.entity, mapping.role, mapping.group)
    values = [each.value for each in entities if (each.entity, each.role, each.group) == wanted]
    if not values:
        return None
    return values if slot.type == "list" else values[-1]
