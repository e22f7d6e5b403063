"""Numbers, times, sums and addresses as entities, shaped as Duckling gives them to Rasa."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, time
from typing import Any, ClassVar, Self

from ..component import State
from ..encoder import Encoder
from ..english.durations import find_durations
from ..english.numbers import find_digits, find_money, find_numbers, find_ordinals
from ..english.times import find_moments
from ..grammar import Span
from ..moment import Moment
from ..parse import Context, Entity, Parse
from ..tokens import tokenize
from ..training_data import TrainingData
from .edges import overlap

Found = Iterator[Span[dict[str, Any]]]

_UNITS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_PHONE_DIGITS = 7


def _valued(span: Span[Any], value: object, **details: object) -> Span[dict[str, Any]]:
    return Span({"type": "value", "value": value, **details}, span.start, span.end)


def _times(text: str, context: Context) -> Found:
    # On its own, "2" is far more often a count than an hour.
    if [token.kind for token in tokenize(text)] == ["number"]:
        return
    for span in find_moments(text, context.now, context.day_first):
        if (info := _time(span.value, context.now)) is not None:
            yield Span(info, span.start, span.end)


def _time(moment: Moment, now: datetime) -> dict[str, Any] | None:
    """None for words that name no single time, so that a form asks again."""
    if moment.doubt or not (moment.has_time or moment.day or moment.weekdays):
        return None
    start, grain = moment.resolve(now), "second"
    if not moment.has_time:
        start, grain = datetime.combine(start.date(), time(), start.tzinfo), "day"
    elif moment.offset is None:
        grain = "minute" if start.minute else "hour"

    def point(at: datetime) -> dict[str, str]:
        return {"value": at.isoformat(timespec="milliseconds"), "grain": grain}

    if moment.length:
        return {"type": "interval", "from": point(start), "to": point(start + moment.length)}
    return {"type": "value", **point(start)}


def _durations(text: str, context: Context) -> Found:
    for span in find_durations(text):
        seconds = round(span.value.total_seconds())
        unit = next(name for name, size in _UNITS.items() if seconds % size == 0)
        count, normalized = seconds // _UNITS[unit], {"value": seconds, "unit": "second"}
        yield _valued(span, count, **{unit: count}, unit=unit, normalized=normalized)


def _addresses(text: str, mailboxes: bool) -> Found:
    for token in tokenize(text):
        if token.kind == "address" and bool(re.fullmatch(r"[^/]+@[^/]+", token.word)) == mailboxes:
            yield _valued(Span(None, token.start, token.end), text[token.start : token.end])


DIMENSIONS: Mapping[str, Callable[[str, Context], Found]] = {
    "email": lambda text, _: _addresses(text, mailboxes=True),
    "url": lambda text, _: _addresses(text, mailboxes=False),
    "amount-of-money": lambda text, _: (
        _valued(each, each.value.amount, unit=each.value.unit) for each in find_money(text)
    ),
    "time": _times,
    "duration": _durations,
    "phone-number": lambda text, _: (
        _valued(each, each.value) for each in find_digits(text) if len(each.value) >= _PHONE_DIGITS
    ),
    "ordinal": lambda text, _: (_valued(each, each.value) for each in find_ordinals(text)),
    "number": lambda text, _: (_valued(each, each.value) for each in find_numbers(text)),
}
"""Of two that cover the same words, the earlier is kept."""


@dataclass(frozen=True)
class QuantitySettings:
    dimensions: tuple[str, ...] | None = None
    """By default, those that the domain declares as entities and no example annotates."""
    timeless: tuple[str, ...] = ("title", "place")
    """Entities that are cut short where they run into the time of the request."""

    def __post_init__(self) -> None:
        if unknown := [name for name in self.dimensions or () if name not in DIMENSIONS]:
            raise ValueError(f"'{unknown[0]}' is no dimension. Use {', '.join(DIMENSIONS)}")


@dataclass(frozen=True)
class QuantityExtractor:
    Settings: ClassVar = QuantitySettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "entities")

    dimensions: tuple[str, ...]
    timeless: tuple[str, ...]

    @classmethod
    def train(cls, data: TrainingData, settings: QuantitySettings, encoder: Encoder) -> Self:
        annotated = {entity.entity for example in data.examples for entity in example.entities}
        wanted = settings.dimensions or set(data.entities) - annotated
        return cls(tuple(name for name in DIMENSIONS if name in wanted), settings.timeless)

    def state(self) -> State:
        return {"dimensions": self.dimensions}

    @classmethod
    def restore(cls, state: State, settings: QuantitySettings, encoder: Encoder) -> Self:
        return cls(tuple(state["dimensions"]), settings.timeless)

    def parse(self, parse: Parse, context: Context) -> Parse:
        found: list[Entity] = []
        for name in self.dimensions:
            spans = DIMENSIONS[name](parse.text, context)
            found += [
                _entity(name, span)
                for span in spans
                if not any(each.start <= span.start and span.end <= each.end for each in found)
            ]
        # Where the tagger marked the same thing, the value worked out here replaces its words.
        kept = [
            _without_time(old, parse.text, context.now) if old.entity in self.timeless else old
            for old in parse.entities
            if not any(old.entity == new.entity and overlap(old, new) for new in found)
        ]
        return replace(parse, entities=tuple(sorted([*kept, *found], key=lambda each: each.start)))


def _without_time(entity: Entity, text: str, now: datetime) -> Entity:
    """A time that starts inside it and goes on after it, as in "[call Sam tomorrow] at six"."""
    for span in find_moments(text, now):
        if entity.start < span.start < entity.end < span.end:
            words = re.sub(r"(?:\s+(?:on|at|for|by))?[\s,]*$", "", text[entity.start : span.start])
            return replace(entity, value=words, end=entity.start + len(words))
    return entity


def _entity(name: str, span: Span[dict[str, Any]]) -> Entity:
    info = span.value
    value = (
        info["value"] if "value" in info else {end: info[end]["value"] for end in ("from", "to")}
    )
    return Entity(
        name, value, span.start, span.end, extractor="QuantityExtractor", additional_info=info
    )
