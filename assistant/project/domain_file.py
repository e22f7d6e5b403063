"""The domain, from one file or merged from several."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from ...policies.rasa.domain import (
    DEFAULT_INTENTS,
    REQUESTED_SLOT,
    SESSION_METADATA,
    Domain,
    Form,
    Slot,
    Variation,
    base_name,
)
from ...policies.rasa.forms import question_for
from ..errors import HelprError, did_you_mean
from .item import Item, unknown
from .problems import noting, read_or
from .slots_section import read_slot
from .yaml_file import YamlFile

LISTS = ("intents", "entities", "actions")
MAPS = ("slots", "responses", "forms")
KEYS = ("version", *LISTS, *MAPS, "session_config", "config", "e2e_actions")
DECLARE = "Add it to the domain."
KNOWLEDGE_BASE = "action_query_knowledge_base"
_KNOWLEDGE_SLOTS = ("listed_objects", "last_object", "last_object_type")
_SESSION_KEYS = ("session_expiration_time", "carry_over_slots_to_new_session")

Section = dict[str, Item]
T = TypeVar("T")


@dataclass
class DomainParts:
    """Every named entry of the domain, as it stands in its file."""

    sections: dict[str, Section] = field(
        default_factory=lambda: {name: {} for name in (*LISTS, *MAPS, "session_config")}
    )

    def add_layer(self, domain_files: Sequence[YamlFile], data_files: Sequence[YamlFile]) -> None:
        """One project's entries, which replace those of the same name in the project it extends."""
        tops = [Item.top(file) for file in domain_files]
        for top in tops:
            top.expect(*KEYS)
            with noting():
                top["session_config"].allow(*_SESSION_KEYS)
            for key in ("config", "e2e_actions"):
                if top[key].value:
                    top[key].differs(f"'{key}' is ignored.")
        for name, section in self.sections.items():
            sources = [*tops, *map(Item.top, data_files)] if name == "responses" else tops
            section.update(_merged(top[name] for top in sources))


def build_domain(parts: DomainParts, trained_intents: Iterable[str]) -> Domain:
    sections = parts.sections
    slots = _each(sections["slots"], partial(read_slot, forms=sections["forms"]), Slot())
    implied = [REQUESTED_SLOT, SESSION_METADATA]
    if KNOWLEDGE_BASE in sections["actions"]:
        implied += (f"knowledge_base_{name}" for name in _KNOWLEDGE_SLOTS)
    slots |= {name: Slot() for name in implied if name not in slots}
    influence = _each(sections["entities"], _influential, True)
    entities = frozenset(filter(influence.get, influence))
    intents = dict.fromkeys({*DEFAULT_INTENTS, *map(base_name, trained_intents)}, entities)
    used = _each(sections["intents"], partial(_used_entities, entities=entities), entities)
    minutes, carry = map(sections["session_config"].get, _SESSION_KEYS)
    domain = Domain(
        intents | {base_name(name): each for name, each in used.items()},
        frozenset(sections["entities"]),
        slots,
        _each(sections["responses"], partial(_response, slots=slots), (Variation(),)),
        _each(sections["forms"], partial(_form, slots=slots), Form()),
        frozenset(sections["actions"]),
        read_or(lambda: minutes.number(60) if minutes else 60, 60),
        read_or(lambda: carry.flag(True) if carry else True, True),
        _source(sections),
    )
    # Reading the slots and forms has noted whatever these could raise.
    with suppress(HelprError):
        _check_mappings(sections, domain)
    with suppress(HelprError):
        _check_questions(sections, domain)
    return domain


def _each(section: Section, read: Callable[[Item], T], stand_in: T) -> dict[str, T]:
    return {name: read_or(partial(read, item), stand_in) for name, item in section.items()}


def _merged(sections: Iterable[Item]) -> Section:
    merged: Section = {}
    for section in sections:
        listed = section.key in LISTS
        entries = (
            [each.named() for each in section.items()] if listed else section.entries().items()
        )
        for name, item in entries:
            earlier = merged.get(name)
            if earlier and item.value is None:
                continue
            if earlier and earlier.value not in (None, item.value):
                item.notice(f"'{name}' replaces the one at {earlier.file.path}:{earlier.line}.")
            merged[name] = item
    return merged


def _influential(entity: Item) -> bool:
    entity.expect("roles", "groups", "influence_conversation")
    return entity["influence_conversation"].flag(True)


def _used_entities(intent: Item, entities: frozenset[str]) -> frozenset[str]:
    intent.expect("use_entities", "ignore_entities", "is_retrieval_intent")
    use = intent["use_entities"]
    if "use_entities" in intent and use.value is not True:
        entities = entities & frozenset(use.texts() if use.value else ())
    return entities - frozenset(intent["ignore_entities"].texts())


def _response(item: Item, slots: Collection[str]) -> tuple[Variation, ...]:
    if not item.value:
        raise item.error(f"'{item.key}' has no wording. Add '- text: ...' under it.")
    return tuple(_variation(each, slots) for each in item.items())


def _variation(item: Item, slots: Collection[str]) -> Variation:
    if isinstance(item.value, str):
        raise item.error("a response's wording needs a key. Write '- text: ...'.")
    rich = ("attachment", "elements", "quick_replies")
    item.expect(
        "text", "buttons", "image", "custom", "condition", "channel", "id", "metadata", *rich
    )
    for button in (*item["buttons"].items(), *item["quick_replies"].items()):
        button.expect("title", "payload", *(button.entries().keys() - _misspelt(button)))
    if item["channel"].value == "rest":
        item["channel"].notice(
            "as in Rasa, this variation is not said over REST. Write channel: collector."
        )
    return Variation(
        item["text"].optional_text() or "",
        tuple(filter(None, item["buttons"].value or ())),
        item["image"].optional_text(),
        item["custom"].value or None,
        dict(_response_condition(each, slots) for each in item["condition"].items()),
        item["channel"].optional_text(),
        tuple(filter(None, item["quick_replies"].value or ())),
        item["attachment"].value or None,
        tuple(each.value for each in item["elements"].items() if each.entries()),
    )


def _misspelt(button: Item) -> set[str]:
    """A button's other keys are passed on to the channel."""
    missing = [key for key in ("title", "payload") if key not in button]
    return {key for key in button.entries() if did_you_mean(key, missing)}


def _response_condition(item: Item, slots: Collection[str]) -> tuple[str, Any]:
    item.allow("type", "name", "value")
    return item["name"].choice(slots, "slot", DECLARE), item["value"].value


def _form(item: Item, slots: Collection[str]) -> Form:
    item.allow("required_slots", "ignored_intents")
    required = (each.choice(slots, "slot", DECLARE) for each in item["required_slots"].items())
    return Form(tuple(required), item["ignored_intents"].texts())


def _check_mappings(sections: Mapping[str, Section], domain: Domain) -> None:
    """Rasa trains in spite of these, so they are notices, one for each unknown name."""
    mappings = [each for slot in sections["slots"].values() for each in slot["mappings"].items()]
    intents = [each[key] for each in mappings for key in ("intent", "not_intent")]
    intents += [form["ignored_intents"] for form in sections["forms"].values()]
    for kind, known, places in (
        ("intent", {*domain.intents, *domain.forms}, intents),
        ("entity", sections["entities"], [each["entity"] for each in mappings]),
        ("action", domain.action_names, [each["action"] for each in mappings]),
    ):
        names = {each.text(): each for place in reversed(places) for each in place.one_or_many()}
        for name, item in names.items():
            if name not in known:
                item.notice(unknown(kind, name, known, DECLARE))


def _check_questions(sections: Mapping[str, Section], domain: Domain) -> None:
    for name, form in sections["forms"].items():
        for slot in form["required_slots"].items():
            if question_for(name, slot.text(), domain) is None:
                slot.notice(
                    f"nothing asks for this slot. Add the response utter_ask_{slot.text()}."
                )
            declared = sections["slots"].get(slot.text())
            for each in declared["mappings"].items() if declared else ():
                limited = each["conditions"].value or each["intent"].value
                if each["type"].value == "from_text" and not limited:
                    each.notice(
                        f"every message fills this slot, so {name} never asks for it. Add "
                        f"conditions: [{{active_loop: {name}, requested_slot: {slot.text()}}}]."
                    )


def _source(sections: Mapping[str, Section]) -> dict[str, Any]:
    """As Rasa gives it out."""
    sections = {**sections, "intents": dict(sorted(sections["intents"].items()))}
    source: dict[str, Any] = {
        name: [{key: item.value} if item.value else key for key, item in section.items()]
        if name in LISTS
        else {key: item.value for key, item in section.items()}
        for name, section in sections.items()
    }
    session = dict(zip(_SESSION_KEYS, (60, True), strict=True)) | source["session_config"]
    return {"version": "3.1", **source, "session_config": session}
