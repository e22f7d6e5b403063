"""What the pipeline knows about one utterance, and the situation it was said in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from .names import NameIndex
from .tasks import Plan, Task

FALLBACK = "nlu_fallback"
"""The intent of an utterance that was not understood."""
OUT_OF_SCOPE = "out_of_scope"
START_TASK = "start_task"
UNSUPPORTED = "unsupported/"
"""Opens the intents of requests that Helpr knows, and has no action for."""


@dataclass(frozen=True)
class Intent:
    name: str
    """For a retrieval intent, the whole name: "faq/pets"."""
    confidence: float


@dataclass(frozen=True)
class Entity:
    entity: str
    value: Any
    """The words as they were said, or what they stand for: a synonym, a number, a moment."""
    start: int = 0
    end: int = 0
    """Code points into `Parse.text`. Both are 0 for an entity given as `/intent{...}`."""
    confidence: float = 1.0
    extractor: str = ""
    role: str | None = None
    group: str | None = None
    additional_info: Mapping[str, Any] | None = field(default=None, compare=False)
    """Duckling's details of a quantity, which Rasa actions read."""


@dataclass(frozen=True)
class InstalledApp:
    package: str
    name: str
    kind: str = ""
    """What it is for, such as "maps"; empty for an app that the catalogue doesn't know."""
    does: frozenset[str] = frozenset()
    """The actions that it can serve, besides being opened."""


@dataclass(frozen=True)
class RankedApp:
    package: str
    score: float
    """A probability among the candidates."""
    reason: str = "default"
    """What put it here: named, only, corrected, habit, follows, time, recent, words or default."""


@dataclass(frozen=True)
class Neighbour:
    task: Task
    closeness: float


@dataclass(frozen=True)
class Context:
    now: datetime
    """Aware, in the user's time zone."""
    contacts: NameIndex = field(default_factory=NameIndex)
    """Spoken names to contacts' display names."""
    app_names: NameIndex = field(default_factory=NameIndex)
    """Spoken names to packages."""
    apps: Mapping[str, InstalledApp] = field(default_factory=dict)
    """By package. The same object until the device's apps change, so it can key a cache."""
    history: tuple[str, ...] = ()
    """The packages used so far in this dialog, oldest first."""
    day_first: bool | None = None
    """Whether the user's locale reads 3/4 as the 3rd of April. None if it is not known."""
    on_phone: bool = True
    """False where the actions run on the computer."""


@dataclass(frozen=True)
class Parse:
    text: str
    intent: Intent = Intent(FALLBACK, 0.0)
    ranking: tuple[Intent, ...] = ()
    """The classifier's likeliest intents, best first, whatever the fallback then decided."""
    entities: tuple[Entity, ...] = ()
    enriched: Mapping[str, float] = field(default_factory=dict)
    """The query's lemmas and their near words, with weights."""
    apps: tuple[RankedApp, ...] = ()
    """Installed apps that can serve the intent, best first."""
    neighbours: tuple[Neighbour, ...] = ()
    """The nearest past tasks, closest first."""
    plans: tuple[Plan, ...] = ()
    """Distinct readings as a multi-app task, best first; none without a close neighbour."""

    @property
    def is_unknown(self) -> bool:
        return is_unknown(self.intent.name)


def is_unknown(intent: str) -> bool:
    return intent in (FALLBACK, OUT_OF_SCOPE)
