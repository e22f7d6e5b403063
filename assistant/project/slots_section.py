"""One slot of a domain, with its mappings."""

from collections.abc import Collection

from ...policies.rasa.domain import FormCondition, Slot, SlotMapping
from .item import Item

TYPES = ("text", "bool", "categorical", "float", "list", "any")
MAPPING_TYPES = ("from_entity", "from_text", "from_intent", "from_trigger_intent", "custom")


def read_slot(slot: Item, forms: Collection[str]) -> Slot:
    slot.expect(
        "type",
        "mappings",
        "initial_value",
        "influence_conversation",
        "values",
        "min_value",
        "max_value",
    )
    kind = _type(slot["type"])
    if "mappings" not in slot:
        raise slot.error(f"the slot '{slot.key}' needs 'mappings:', such as '- type: custom'.")
    return Slot(
        kind,
        tuple(_mapping(each, forms) for each in slot["mappings"].items()),
        slot["initial_value"].value,
        kind != "any" and slot["influence_conversation"].flag(True),
        tuple(value.casefold() for value in slot["values"].texts()),
        (slot["min_value"].number(0.0), slot["max_value"].number(1.0)),
    )


def _type(item: Item) -> str:
    if "." in item.text():
        item.notice(f"custom slot classes are not loaded, so '{item.text()}' acts as a text slot.")
        return "text"
    return item.choice(TYPES, "slot type")


def _mapping(item: Item, forms: Collection[str]) -> SlotMapping:
    item.expect(
        "type", "entity", "role", "group", "value", "action", "intent", "not_intent", "conditions"
    )
    kind = item["type"].choice(MAPPING_TYPES, "mapping type")
    if kind in ("from_intent", "from_trigger_intent") and "value" not in item:
        raise item.error(f"a {kind} mapping needs the 'value:' to set.")
    return SlotMapping(
        kind,
        item["entity"].text() if kind == "from_entity" else None,
        item["role"].optional_text(),
        item["group"].optional_text(),
        item["value"].value,
        item["action"].optional_text(),
        item["intent"].texts(),
        item["not_intent"].texts(),
        tuple(_condition(each, forms) for each in item["conditions"].items()),
    )


def _condition(item: Item, forms: Collection[str]) -> FormCondition:
    item.allow("active_loop", "requested_slot")
    loop = item["active_loop"].optional_text()
    if loop is not None and loop not in forms:
        item["active_loop"].notice(f"there is no form '{loop}', so this condition never holds.")
    return FormCondition(loop, item["requested_slot"].optional_text())
