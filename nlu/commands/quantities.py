"""Gives a request's times, lengths and numbers to its parameters."""

from collections.abc import Sequence
from datetime import timedelta

from ..english import cues, modifiers
from ..english.durations import find_durations, find_shifts
from ..english.levels import find_levels
from ..english.numbers import find_numbers
from ..english.times import meant_moments, suited
from ..grammar import Span
from ..moment import Moment
from ..tokens import plain, tokenize
from .bounds import blanked, overlaps
from .expectation import Slot, slot_for
from .ledger import Ledger


def take_quantities(ledger: Ledger) -> None:
    """Each from the words that those before it have left."""
    if ledger.slots("time", "weekdays"):
        _take_times(ledger)
    else:
        _cut_timing(ledger)
    _take_lengths(ledger)
    _take_numbers(ledger)


def _take_times(ledger: Ledger) -> None:
    slots = ledger.slots("time")
    visible = blanked(ledger.text, ledger.used)
    spans = _own_times(ledger, ledger.reader.moments(visible))
    if len(slots) > 1:
        _take_old_and_new(ledger, slots, spans)
        return
    moments, spare = meant_moments(spans, visible)
    for span in (each for each in spans if each not in spare):
        ledger.trim(span)
        ledger.used.append(span)
    words = (ledger.text[it.start : it.end] for it in ledger.texts.values())
    activity = " ".join([ledger.action.subject, *words])
    for moment in moments:
        for slot in slots:
            ledger.values[slot.name].append(suited(moment, activity, ledger.reader.context.now))
        for slot in ledger.slots("weekdays"):
            ledger.values[slot.name].append(moment.weekdays or None)
        for slot in ledger.slots("duration") if moment.length else ():
            ledger.values[slot.name].append(moment.length)


def _own_times(ledger: Ledger, spans: Sequence[Span[Moment]]) -> list[Span[Moment]]:
    """Without those that a title is about, as in "at six to book a table for Saturday"."""
    first = min((it.start for it in ledger.texts.values()), default=len(ledger.text))
    last = max((it.end for it in ledger.texts.values()), default=0)
    outside = [it for it in spans if not overlaps(it, ledger.texts.values())]
    leading = any(it.value.has_time and it.end <= first for it in spans)

    def is_topic(span: Span[Moment]) -> bool:
        if span.start < first or ledger.text.startswith(("'", "\u2019"), span.end - 2):
            return False
        if span.end < last or (span.start == first and span.end == last):
            return bool(outside)
        return leading and modifiers.introduces_topic(ledger.text[: span.start])

    return [each for each in spans if not is_topic(each)]


def _take_old_and_new(ledger: Ledger, slots: list[Slot], spans: list[Span[Moment]]) -> None:
    """In "move my 7 am alarm to 8", the second takes its half of the day from the first."""
    if len(spans) > 1:
        ledger.give(slots[0], spans[0].value, spans[0])
        ledger.give(slots[1], spans[0].value.corrected_by(spans[1].value), spans[1])
    elif spans:
        is_new = not plain(ledger.text[spans[0].end :]) or modifiers.ends_toward(
            ledger.text[: spans[0].start]
        )
        ledger.give(slots[is_new], spans[0].value, spans[0])


def _cut_timing(ledger: Ledger) -> None:
    """In "play jazz at eight", the time is no part of what to play."""
    if "looks_up" not in ledger.action.roles and not ledger.action.reads_only and ledger.texts:
        for span in ledger.reader.timing(blanked(ledger.text, ledger.used)):
            ledger.trim(span)


def _take_lengths(ledger: Ledger) -> None:
    for slot in ledger.slots("shift"):
        for shift in find_shifts(ledger.rest)[:1]:
            ledger.give(slot, shift.value, shift)
    slots = [it for it in ledger.slots("duration") if not ledger.values[it.name]]
    timeless = [it for it in ledger.slots("time") if it.required and not ledger.values[it.name]]
    lengths = find_durations(ledger.rest) if slots or timeless else ()
    if len(slots) == 1 and slots[0].required:
        _take_length_list(ledger, slots[0], lengths)
        return
    for slot, length in zip(slots, lengths, strict=False):
        ledger.give(slot, length.value, length)
    # "An alarm for twenty minutes" rings in twenty minutes; "run for an hour" is a title.
    if timeless and not slots and lengths and not ledger.text_before(lengths[0]):
        ledger.give(timeless[0], Moment(offset=lengths[0].value), lengths[0])


def _take_length_list(ledger: Ledger, slot: Slot, lengths: Sequence[Span[timedelta]]) -> None:
    """In "five and ten minutes" and "ten minutes and another for five", the unit is shared."""
    text, now = ledger.text, ledger.reader.context.now
    items = list(lengths)
    for number in (it for it in find_numbers(ledger.rest) if lengths and not overlaps(it, lengths)):
        beside = lengths[0 if number.start < lengths[0].start else -1]
        between = text[min(number.end, beside.end) : max(number.start, beside.start)]
        is_listed = plain(between) and cues.joins_items(between)
        if is_listed and not modifiers.counts_nothing(text[number.start : number.end]):
            unit = tokenize(text[: beside.end])[-1].word
            items += [
                Span(it.value, number.start, number.end)
                for it in find_durations(f"{number.value} {unit}")
            ]
    items.sort(key=lambda each: each.start)
    for at, length in enumerate(items):
        if not at or cues.joins_items(text[items[at - 1].end : length.start]):
            ledger.give(slot, length.value, length)
    for until in () if lengths else ledger.reader.moments(ledger.rest)[:1]:
        if until.value.clock and not until.value.doubt:
            ledger.give(slot, until.value.resolve(now) - now.replace(microsecond=0), until)


def _take_numbers(ledger: Ledger) -> None:
    if ledger.slots("level", "step"):
        for level in find_levels(_without_timing(ledger))[:1]:
            if slot := slot_for(ledger.action, "step" if level.value.relative else "level"):
                ledger.give(slot, level.value.percent, level)
    slots = ledger.slots("number")
    numbers = list(find_numbers(_without_timing(ledger))) if slots else []
    for slot in slots:
        if number := next((it for it in numbers if slot.read(it.value) is not None), None):
            numbers.remove(number)
            ledger.give(slot, number.value, number)


def _without_timing(ledger: Ledger) -> str:
    """A plug-in's plain number may well count minutes, but a level never does."""
    counts = ledger.slots("number")
    return (
        ledger.rest
        if counts
        else blanked(ledger.rest, ledger.reader.timing(ledger.rest, bare=False))
    )
