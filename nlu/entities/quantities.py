"""Numbers, times, sums and addresses as entities, shaped as Duckling gives them to Rasa."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, Self
from zoneinfo import ZoneInfo

from ..component import State
from ..encoder import Encoder
from ..english.measures import find_measures
from ..english.numbers import find_digits, find_numbers, find_ordinals
from ..english.time.durations import find_durations
from ..english.time.intervals import find_times
from ..english.time.times import find_moments
from ..grammar import Span, longest, phrases
from ..parse import Context, Entity, Parse
from ..tokens import tokenize
from ..training_data import TrainingData
from .edges import overlap

Found = Iterator[Span[dict[str, Any]]]

_DAY = 86_400
_UNITS = {"year": 365 * _DAY, "month": 30 * _DAY, "week": 7 * _DAY, "day": _DAY}
_UNITS |= {"hour": 3600, "minute": 60, "second": 1}
_PHONE_DIGITS = 7
_CARD = re.compile(r"(?<![\d-])\d{4}(?:[ -]?\d){10,12}(?![\d-])")
_ISSUERS = {"visa": "4", "amex": "3[47]", "discover": "6011|65", "mastercard": "5[1-5]"}
_MONTH_FIRST = ("", "US", "CA", "PH")
"""The regions of Duckling's English that read 3/4 as the 4th of March."""


def _valued(span: Span[Any], value: object, **details: object) -> Span[dict[str, Any]]:
    return Span({"type": "value", "value": value, **details}, span.start, span.end)


def _times(text: str, context: Context) -> Found:
    # On its own, "2" is far more often a count than an hour.
    if [token.kind for token in tokenize(text)] == ["number"]:
        return
    for span in find_times(text, context.now, context.day_first):
        period = span.value
        ends = {
            name: {"value": at.isoformat(timespec="milliseconds"), "grain": period.grain}
            for name, at in (("from", period.start), ("to", period.end))
            if at
        }
        info = (
            {"type": "interval", **ends}
            if period.is_interval
            else {"type": "value", **ends["from"]}
        )
        yield Span({**info, "values": [info]}, span.start, span.end)


def _durations(text: str, context: Context) -> Found:
    """In the unit that was said, if it was one whole number of them."""
    said = phrases(rf"(\d{{1,6}}|an?) ({'|'.join(_UNITS)})s?", text)
    counted = [
        each.meaning((int(each[1]) if each[1].isdigit() else 1, each[2]))
        for each in said
        if each[0] != "a second"
    ]
    for span in find_durations(text):
        seconds = round(span.value.total_seconds())
        unit = next(name for name, size in _UNITS.items() if seconds % size == 0)
        counted.append(Span((seconds // _UNITS[unit], unit), span.start, span.end))
    for each in longest(counted):
        count, unit = each.value
        normalized = {"value": count * _UNITS[unit], "unit": "second"}
        yield _valued(each, count, **{unit: count}, unit=unit, normalized=normalized)


def _measures(dimension: str, text: str, context: Context) -> Found:
    for span in find_measures(text, dimension):
        measure = span.value
        details = {
            "unit": measure.unit,
            **({"product": measure.product} if measure.product else {}),
        }
        if measure.value is not None:
            yield _valued(span, measure.value, **details)
        else:
            bounds = {"from": measure.least, "to": measure.most}
            ends = {k: {"value": v, **details} for k, v in bounds.items() if v is not None}
            yield Span({"type": "interval", **ends}, span.start, span.end)


def _addresses(text: str, mailboxes: bool) -> Found:
    for token in tokenize(text):
        if token.kind == "address" and bool(re.fullmatch(r"[^/]+@[^/]+", token.word)) == mailboxes:
            host = re.split("[/:?#]", re.sub(r"^(?:https?://)?(?:www\.)?", "", token.word))[0]
            span, details = (
                Span(None, token.start, token.end),
                {} if mailboxes else {"domain": host},
            )
            yield _valued(span, text[token.start : token.end], **details)


def _cards(text: str, context: Context) -> Found:
    for match in _CARD.finditer(text):
        digits = re.sub(r"\D", "", match[0])
        luhn = (sum(divmod(int(d) * (1 + at % 2), 10)) for at, d in enumerate(reversed(digits)))
        if sum(luhn) % 10 == 0:
            issuer = next((k for k, v in _ISSUERS.items() if re.match(v, digits)), "other")
            yield Span({"value": digits, "issuer": issuer}, *match.span())


def _phone_numbers(text: str, context: Context) -> Found:
    return (_valued(it, it.value) for it in find_digits(text) if len(it.value) >= _PHONE_DIGITS)


DIMENSIONS: Mapping[str, Callable[[str, Context], Found]] = {
    "email": lambda text, _: _addresses(text, mailboxes=True),
    "url": lambda text, _: _addresses(text, mailboxes=False),
    "credit-card-number": _cards,
    "amount-of-money": partial(_measures, "amount-of-money"),
    "time": _times,
    "duration": _durations,
    **{
        name: partial(_measures, name) for name in ("distance", "volume", "quantity", "temperature")
    },
    "phone-number": _phone_numbers,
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
    timezone: str | None = field(default=None, compare=False)
    """Where times are read, such as Europe/Berlin. By default, where the user is."""
    locale: str | None = field(default=None, compare=False)
    """Such as en_GB, which decides whether 3/4 is in April. By default, the user's."""

    def __post_init__(self) -> None:
        if unknown := [name for name in self.dimensions or () if name not in DIMENSIONS]:
            raise ValueError(f"'{unknown[0]}' is no dimension. Use {', '.join(DIMENSIONS)}")
        try:
            ZoneInfo(self.timezone or "UTC")
        except (LookupError, ValueError, OSError):
            raise ValueError(
                f"'{self.timezone}' is no timezone. Write it like Asia/Tokyo"
            ) from None


@dataclass(frozen=True)
class QuantityExtractor:
    Settings: ClassVar = QuantitySettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "entities")

    dimensions: tuple[str, ...]
    timeless: tuple[str, ...]
    timezone: str | None = None
    locale: str | None = None

    @classmethod
    def train(cls, data: TrainingData, settings: QuantitySettings, encoder: Encoder) -> Self:
        annotated = {entity.entity for example in data.examples for entity in example.entities}
        wanted = settings.dimensions or set(data.entities) - annotated
        return cls.restore(
            {"dimensions": [n for n in DIMENSIONS if n in wanted]}, settings, encoder
        )

    def state(self) -> State:
        return {"dimensions": self.dimensions}

    @classmethod
    def restore(cls, state: State, settings: QuantitySettings, encoder: Encoder) -> Self:
        return cls(
            tuple(state["dimensions"]), settings.timeless, settings.timezone, settings.locale
        )

    def parse(self, parse: Parse, context: Context) -> Parse:
        if self.timezone:
            context = replace(context, now=context.now.astimezone(ZoneInfo(self.timezone)))
        if self.locale:
            context = replace(context, day_first=self.locale[3:].upper() not in _MONTH_FIRST)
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
    value = info.get("value", {end: info.get(end, {}).get("value") for end in ("to", "from")})
    return Entity(
        name, value, span.start, span.end, extractor="QuantityExtractor", additional_info=info
    )
