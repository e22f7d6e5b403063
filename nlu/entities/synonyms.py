"""Replaces what was said with the value that the project knows it by."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder
from ..known_values import value_key
from ..parse import Context, Entity, Parse
from ..training_data import TrainingData


@dataclass(frozen=True)
class SynonymSettings:
    verbatim: tuple[str, ...] = ("message", "subject", "title", "query")
    """Free-text entities, which only an annotation on that very entity renames."""


@dataclass(frozen=True)
class SynonymMapper:
    Settings: ClassVar = SynonymSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "synonyms")

    shared: State
    by_entity: State
    settings: SynonymSettings

    @classmethod
    def train(cls, data: TrainingData, settings: SynonymSettings, encoder: Encoder) -> Self:
        shared = {value_key(value): value for value in data.synonyms.values()}
        shared |= {value_key(said): value for said, value in data.synonyms.items()}
        by_entity: dict[str, dict[str, object]] = defaultdict(dict)
        for example in data.examples:
            for entity in example.entities:
                said = example.text[entity.start : entity.end]
                if entity.value != said:
                    by_entity[entity.entity][value_key(said)] = entity.value
                    shared.setdefault(value_key(said), entity.value)
        return cls(shared, dict(by_entity), settings)

    def state(self) -> State:
        return {"shared": self.shared, "by_entity": self.by_entity}

    @classmethod
    def restore(cls, state: State, settings: SynonymSettings, encoder: Encoder) -> Self:
        return cls(state["shared"], state["by_entity"], settings)

    def parse(self, parse: Parse, context: Context) -> Parse:
        return replace(parse, entities=tuple(map(self._mapped, parse.entities)))

    def _mapped(self, entity: Entity) -> Entity:
        if not isinstance(entity.value, str) or not (key := value_key(entity.value)):
            return entity
        shared = {} if entity.entity in self.settings.verbatim else self.shared
        own = self.by_entity.get(entity.entity, {})
        return replace(entity, value=own.get(key, shared.get(key, entity.value)))
