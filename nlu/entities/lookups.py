"""Finds listed values and patterns, and gives a tagged value the spelling that is known for it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..component import State
from ..encoder import Encoder
from ..known_values import annotated_values, find_values, index_values, listed_values, value_key
from ..parse import Context, Entity, Parse
from ..tokens import plain
from ..training_data import TrainingData
from .edges import overlap
from .near_misses import NearMisses

_NAME = "LookupExtractor"
_CLOSED_REPEATS = 4
"""An entity whose values recur this often on average is taken to have no others."""


@dataclass(frozen=True)
class LookupSettings:
    use_lookup_tables: bool = True
    use_regexes: bool = True
    case_sensitive: bool = False
    """Whether a listed value or a pattern must match in case too."""
    use_word_boundaries: bool = True
    """Without them, a listed value is also found inside a longer word."""
    near_misses: bool = True
    """Whether a value that sounds like a known one is read as that one."""
    verbatim: tuple[str, ...] = ("message", "subject", "title", "query", "contact", "app")
    """Entities that keep the user's own spelling, and inside which nothing else is looked up."""


class LookupExtractor:
    Settings = LookupSettings
    learns_from: ClassVar[tuple[str, ...]] = (
        "examples",
        "lookups",
        "synonyms",
        "regexes",
        "entities",
    )

    def __init__(self, state: State, settings: LookupSettings) -> None:
        self._state, self._settings = state, settings
        self._near = NearMisses(state["closed"], state["words"])

    @classmethod
    def train(cls, data: TrainingData, settings: LookupSettings, encoder: Encoder) -> Self:
        annotated = annotated_values(data)
        # Rasa projects also name lookups and regexes that only serve as features.
        entities = {*annotated, *data.entities}
        listed = {
            name: values
            for name, values in listed_values(data).items()
            if settings.use_lookup_tables and (name in entities or not data.entities)
        }
        known = {
            name: [*listed.get(name, ()), *annotated.get(name, ())]
            for name in (*listed, *annotated)
            if name in listed or name not in settings.verbatim
        }
        uses = Counter(entity.entity for each in data.examples for entity in each.entities)
        closed = {
            name: values
            for name, values in known.items()
            if name in listed or uses[name] >= _CLOSED_REPEATS * len(values)
        }
        patterns = {k: v for k, v in data.regexes.items() if settings.use_regexes and k in entities}
        if settings.case_sensitive or not settings.use_word_boundaries:
            for name, values in listed.items():
                patterns[name] = (*patterns.get(name, ()), _any_of(values, settings))
        state = {
            "listed": {} if settings.case_sensitive else index_values(listed),
            "known": index_values(known),
            "closed": closed if settings.near_misses and not settings.case_sensitive else {},
            "words": sorted({word for each in data.examples for word in plain(each.text).split()}),
            "patterns": patterns,
        }
        return cls(state, settings)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: LookupSettings, encoder: Encoder) -> Self:
        return cls(state, settings)

    def parse(self, parse: Parse, context: Context) -> Parse:
        entities = [self._respelt(each) for each in parse.entities if not _is_stray(each)]
        for found in (*self._listed(parse), *self._matched(parse.text)):
            entities = self._with(found, entities)
        settled = [each for each in entities if self._is_settled(each)]
        for found in self._near.find(parse.text, entities, settled):
            entities = self._with(replace(found, extractor=_NAME), entities)
        return replace(parse, entities=tuple(sorted(entities, key=lambda each: each.start)))

    def _spelling(self, entity: Entity) -> str | None:
        key = value_key(entity.value) if isinstance(entity.value, str) else ""
        spelling: str | None = self._state["known"].get(key, {}).get(entity.entity) if key else None
        return spelling

    def _respelt(self, entity: Entity) -> Entity:
        return replace(entity, value=self._spelling(entity) or entity.value)

    def _is_settled(self, entity: Entity) -> bool:
        return entity.entity not in self._state["closed"] or self._spelling(entity) is not None

    def _listed(self, parse: Parse) -> Iterator[Entity]:
        for span in find_values(parse.text, self._state["listed"]):
            spellings = self._state["listed"][span.value]
            options = [
                Entity(k, v, span.start, span.end, extractor=_NAME) for k, v in spellings.items()
            ]
            # For a value on two lists, the tagger has seen the words around it.
            tagged = (
                o for o in options for e in parse.entities if e.entity == o.entity and overlap(e, o)
            )
            yield next(tagged, options[0])

    def _matched(self, text: str) -> Iterator[Entity]:
        flags = re.NOFLAG if self._settings.case_sensitive else re.IGNORECASE
        for name, patterns in self._state["patterns"].items():
            for pattern in patterns:
                for match in re.finditer(pattern, text, flags):
                    if match[0].strip():
                        yield Entity(name, match[0], *match.span(), extractor=_NAME)

    def _with(self, found: Entity, entities: Sequence[Entity]) -> list[Entity]:
        """Each stretch of text is found once, by whichever reading is the better supported."""
        rivals = [each for each in entities if overlap(each, found)]
        if any(self._outranks(rival, found) for rival in rivals):
            return list(entities)
        if same := [each for each in rivals if each.entity == found.entity]:
            found = replace(found, role=same[0].role, group=same[0].group)
        return [*(each for each in entities if each not in rivals), found]

    def _outranks(self, rival: Entity, found: Entity) -> bool:
        if rival.entity in self._settings.verbatim and rival.entity != found.entity:
            return True
        covers = rival.start <= found.start and found.end <= rival.end
        longer = rival.end - rival.start > found.end - found.start
        trusted = rival.extractor == _NAME or self._is_settled(rival)
        return (
            covers
            and trusted
            and (
                longer
                or rival.extractor == _NAME
                or self._spelling(rival) is not None
                or rival.entity != found.entity
            )
        )


def _any_of(values: Sequence[str], settings: LookupSettings) -> str:
    pattern = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    return rf"(?<!\w)(?:{pattern})(?!\w)" if settings.use_word_boundaries else pattern


def _is_stray(entity: Entity) -> bool:
    """An article that was tagged because a listed name, such as "the web", starts with it."""
    return plain(str(entity.value)) == "the"
