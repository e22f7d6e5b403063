"""What an assistant can hear, remember and say: the contents of a Rasa domain."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...nlu.parse import FALLBACK, Entity

LISTEN = "action_listen"
RESTART = "action_restart"
SESSION_START = "action_session_start"
BACK = "action_back"
DEFAULT_FALLBACK = "action_default_fallback"
DEACTIVATE_LOOP = "action_deactivate_loop"
TWO_STAGE_FALLBACK = "action_two_stage_fallback"
ASK_AFFIRMATION = "action_default_ask_affirmation"
ASK_REPHRASE = "action_default_ask_rephrase"
UNLIKELY_INTENT = "action_unlikely_intent"
DEFAULT_ACTIONS = frozenset(
    {
        LISTEN,
        RESTART,
        SESSION_START,
        BACK,
        DEFAULT_FALLBACK,
        DEACTIVATE_LOOP,
        TWO_STAGE_FALLBACK,
        ASK_AFFIRMATION,
        ASK_REPHRASE,
        UNLIKELY_INTENT,
    }
)
COMMAND_INTENTS = {"restart": RESTART, "back": BACK, "session_start": SESSION_START}
DEFAULT_INTENTS = frozenset({*COMMAND_INTENTS, FALLBACK, "out_of_scope"})
REQUESTED_SLOT = "requested_slot"
SESSION_METADATA = "session_started_metadata"


@dataclass(frozen=True)
class FormCondition:
    loop: str | None
    """None asks that no form be active."""
    requested_slot: str | None = None


@dataclass(frozen=True)
class SlotMapping:
    type: str
    """from_entity, from_text, from_intent, from_trigger_intent or custom."""
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    value: Any = None
    action: str | None = None
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    conditions: tuple[FormCondition, ...] = ()
    """Alternatives."""


@dataclass(frozen=True)
class Slot:
    type: str = "any"
    """text, bool, categorical, float, list or any."""
    mappings: tuple[SlotMapping, ...] = ()
    initial_value: Any = None
    influential: bool = False
    """Rules and stories can see it."""
    values: tuple[str, ...] = ()
    """A categorical slot's values, in lower case."""
    limits: tuple[float, float] = (0.0, 1.0)
    """The range that a float slot is clamped to for prediction."""

    def feature(self, value: Any) -> str | float | bool | None:
        """As much of a value as rules and stories can tell apart; None when it is unset."""
        if value is None or (self.type == "list" and value == []):
            return None
        word = str(value).strip().casefold()
        if self.type == "categorical":
            return word if word in self.values else "__other__"
        if self.type == "bool":
            return word in ("true", "1", "1.0")
        if self.type == "float":
            try:
                return min(max(float(word), self.limits[0]), self.limits[1])
            except ValueError:
                return None
        return True


@dataclass(frozen=True)
class Variation:
    """One way to word a response."""

    text: str = ""
    buttons: tuple[Mapping[str, Any], ...] = ()
    image: str | None = None
    custom: Any = None
    condition: Mapping[str, Any] = field(default_factory=dict)
    """The slot values that it needs."""
    channel: str | None = None
    quick_replies: tuple[Mapping[str, Any], ...] = ()
    attachment: Any = None
    elements: tuple[Mapping[str, Any], ...] = ()


@dataclass(frozen=True)
class Form:
    required_slots: tuple[str, ...] = ()
    ignored_intents: tuple[str, ...] = ()


@dataclass(frozen=True)
class Domain:
    intents: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """Each intent, with the entities that rules and stories can see in it."""
    entities: frozenset[str] = frozenset()
    slots: Mapping[str, Slot] = field(default_factory=dict)
    responses: Mapping[str, tuple[Variation, ...]] = field(default_factory=dict)
    forms: Mapping[str, Form] = field(default_factory=dict)
    actions: frozenset[str] = frozenset()
    """Those listed under `actions:`, which Helpr or an action server runs."""
    session_minutes: float = 60
    """The idle time that ends a session; 0 is never."""
    carry_over_slots: bool = True
    source: Mapping[str, Any] = field(default_factory=dict)
    """The domain as it was written, which is how action servers want it."""

    @cached_property
    def initial_slots(self) -> Mapping[str, Any]:
        return {name: slot.initial_value for name, slot in self.slots.items()}

    @cached_property
    def influential_slots(self) -> Mapping[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if slot.influential}

    @cached_property
    def utterances(self) -> frozenset[str]:
        """The actions that say a response. `utter_faq` stands for every `utter_faq/...`."""
        return frozenset(self.responses) | {base_name(name) for name in self.responses}

    @cached_property
    def action_names(self) -> frozenset[str]:
        return DEFAULT_ACTIONS | self.actions | self.utterances | frozenset(self.forms)

    def visible_entities(self, intent: str | None, entities: Iterable[Entity]) -> frozenset[str]:
        """The labels that rules and stories see: "port", and "port#from" for a role or group."""
        used = self.intents.get(intent or "", self.entities)
        return frozenset(
            f"{each.entity}#{detail}" if detail else each.entity
            for each in entities
            if each.entity in used
            for detail in (None, each.role, each.group)
        )


def base_name(name: str) -> str:
    """A retrieval intent as policies know it: "faq" for "faq/pets"."""
    return name.partition("/")[0]
