"""The domain, from one file or merged from several."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...policies.rasa.domain import (
    DEFAULT_INTENTS,
    REQUESTED_SLOT,
    Domain,
    Form,
    Slot,
    Variation,
    base_name,
)
from ...policies.rasa.forms import question_for
from .item import Item, unknown
from .slots_section import read_slot
from .yaml_file import YamlFile

LISTS = ("intents", "entities", "actions")
MAPS = ("slots", "responses", "forms")
KEYS = ("version", *LISTS, *MAPS, "session_config", "config", "e2e_actions")
DECLARE = "Add it to the domain."

Section = dict[str, Item]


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
            top["session_config"].allow(
                "session_expiration_time", "carry_over_slots_to_new_session"
            )
        for name, section in self.sections.items():
            sources = [*tops, *map(Item.top, data_files)] if name == "responses" else tops
            section.update(_merged(top[name] for top in sources))


def build_domain(parts: DomainParts, trained_intents: Iterable[str]) -> Domain:
    sections = parts.sections
    slots = {name: read_slot(item, sections["forms"]) for name, item in sections["slots"].items()}
    slots = {**slots, REQUESTED_SLOT: slots.get(REQUESTED_SLOT, Slot())}
    slots.setdefault("session_started_metadata", Slot())
    entities = frozenset(name for name, item in sections["entities"].items() if _influential(item))
    intents = dict.fromkeys({*DEFAULT_INTENTS, *map(base_name, trained_intents)}, entities)
    for name, item in sections["intents"].items():
        intents[base_name(name)] = _used_entities(item, entities)
    session = sections["session_config"]
    minutes, carry = (
        session.get(key) for key in ("session_expiration_time", "carry_over_slots_to_new_session")
    )
    domain = Domain(
        intents,
        frozenset(sections["entities"]),
        slots,
        {name: _response(item, slots) for name, item in sections["responses"].items()},
        {name: _form(item, slots) for name, item in sections["forms"].items()},
        frozenset(sections["actions"]),
        minutes.number(60) if minutes else 60,
        carry.flag(True) if carry else True,
        _source(sections),
    )
    _check_mappings(sections, domain)
    _check_questions(sections["forms"], domain)
    return domain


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
    for button in item["buttons"].items():
        button.expect("title", "payload", "type", "url")
    return Variation(
        item["text"].optional_text() or "",
        tuple(filter(None, item["buttons"].value or ())),
        item["image"].optional_text(),
        item["custom"].value or {key: item[key].value for key in rich if key in item} or None,
        dict(_response_condition(each, slots) for each in item["condition"].items()),
        item["channel"].optional_text(),
    )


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


def _check_questions(forms: Section, domain: Domain) -> None:
    for name, form in forms.items():
        for slot in form["required_slots"].items():
            if question_for(name, slot.text(), domain) is None:
                slot.notice(
                    f"nothing asks for this slot. Add the response utter_ask_{slot.text()}."
                )


def _source(sections: Mapping[str, Section]) -> dict[str, Any]:
    return {
        "version": "3.1",
        **{
            name: [{key: item.value} if item.value else key for key, item in section.items()]
            if name in LISTS
            else {key: item.value for key, item in section.items()}
            for name, section in sections.items()
        },
    }
