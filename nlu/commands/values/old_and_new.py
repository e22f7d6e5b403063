"""Reads the time that an entry is known by, and the one that it is to have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from ...english import cues, entries, errands, new_entries
from ...english.time.recurrence import is_one_week_only
from ...english.time.stretches import with_periods
from ...english.time.times import meant_moments
from ...grammar import Span
from ...moment import Moment
from ...parse import Entity
from ..expectation import Slot
from .bounds import Stretch, blanked, overlaps
from .ledger import Ledger


def take_periods(ledger: Ledger) -> None:
    slots, reader = ledger.slots("time"), ledger.reader
    visible = blanked(ledger.text, ledger.used)
    # What is inside a name stays there, as in "the Friday report reminder".
    names = [it for name, it in ledger.texts.items() if name != "title"]
    titles = [it for name, it in ledger.texts.items() if name == "title"]
    spans = [
        span
        for span in reader.moments(visible)
        if not overlaps(span, names)
        and not any(it.start <= span.start < span.end < it.end for it in titles)
    ]
    # To whoever looks for it, "Mom's birthday" is an event's name and no date.
    if occasion := next((it for it in spans if _is_an_occasion(it, ledger)), None):
        words = ledger.text[occasion.start : occasion.end]
        ledger.texts.setdefault("title", Entity("title", words, occasion.start, occasion.end))
        spans.remove(occasion)
    if len(slots) == 1:
        spans = [_as_a_day_of_it(each, ledger.text) for each in spans]
        _give_together(ledger, slots[0], with_periods(spans, visible, reader.context.now))
        return
    stretches = with_periods((), visible, reader.context.now)
    spans += [it for it in stretches if not overlaps(it, spans)]
    if hour := entries.find_bare_hour(blanked(ledger.rest, spans), ledger.text):
        spans += [hour.meaning(it.value) for it in reader.moments(cues.as_clock(hour.written))]
    if ledger.slots("duration") and (all_day := new_entries.find_all_day(ledger.rest)):
        spans.append(all_day.meaning(Moment(all_day=True)))
    take_old_and_new(ledger, sorted(spans, key=lambda each: each.start))


def take_old_and_new(ledger: Ledger, spans: Sequence[Span[Moment]]) -> None:
    """As in "move tomorrow's meeting at three to Friday"."""
    text, (old_slot, new_slot, *_) = ledger.text, ledger.slots("time")
    cued = (at for at, it in enumerate(spans) if entries.leads_to_new_time(text[: it.start]))
    split = next(cued, None)
    if ledger.slots("which") and _take_days(ledger, spans):
        return
    if split is None and spans:
        has_change = any(ledger.values[it.name] for it in ledger.slots("shift", "duration"))
        last = spans[-1]
        is_old = has_change or entries.names_old_time(text[: last.start], text[last.end :])
        split = len(spans) - (not is_old)
    old = _give_together(ledger, old_slot, spans[:split])
    _give_together(ledger, new_slot, spans[split:], old)


def _as_a_day_of_it(span: Span[Moment], text: str) -> Span[Moment]:
    """In "take Friday off my alarm" and "the weekend alarm", every week's is meant."""
    if entries.names_an_alarms_days(text[: span.start], text[span.start :]):
        return replace(span, value=Moment(weekdays=(5, 6)))
    day = span.value.day if span.value.named == "weekday" and not span.value.has_time else None
    is_taken_off = day and entries.takes_off_an_alarm(text[span.end :])
    return replace(span, value=Moment(weekdays=(day.weekday(),))) if day and is_taken_off else span


def _is_an_occasion(span: Span[Moment], ledger: Ledger) -> bool:
    words, before = ledger.text[span.start : span.end], ledger.text[: span.start]
    is_named = span.value.doubt and new_entries.lasts_all_day(words)
    is_named = is_named or entries.is_a_holiday_itself(words, before)
    title = ledger.texts.get("title")
    return bool(is_named and (not title or overlaps(title, [span])))


def _give_together(
    ledger: Ledger, slot: Slot, spans: Sequence[Span[Moment]], old: Moment | None = None
) -> Moment | None:
    moments, spare = meant_moments(spans, ledger.text)
    for span in (each for each in spans if each not in spare):
        use(ledger, span)
    if (
        ledger.slots("which")
        and slot is ledger.slots("time")[0]
        and _are_single_days(ledger, spans)
    ):
        moments = tuple(day_by_day(moments, ledger.reader.context.now))
    for moment in moments:
        # A plug-in's plain time needs the old one's day, and "quarter past" needs its hour.
        inherits = moment.minutes is not None or not ledger.slots("which")
        ledger.values[slot.name].append(old.corrected_by(moment) if old and inherits else moment)
    return moments[0] if moments else None


def _are_single_days(ledger: Ledger, spans: Sequence[Span[Moment]]) -> bool:
    """Then "on Tuesday and Thursday" touches no other week."""
    listed, reach = [it for it in spans if it.value.weekdays], entries.find_reach(ledger.text)
    if not listed or (reach and reach.value == "lasting"):
        return False
    return all(
        is_one_week_only(ledger.text[it.start : it.end])
        and not entries.describes_a_noun(ledger.text[it.end :])
        and not entries.takes_off_an_alarm(ledger.text[it.end :])
        for it in listed
    )


def _take_days(ledger: Ledger, spans: Sequence[Span[Moment]]) -> bool:
    """As in "take Friday off my 7 am alarm", where Friday is no day to find it by."""
    text, (old_slot, new_slot, *_) = ledger.text, ledger.slots("time")
    days = [
        it
        for it in spans
        if not it.value.has_time and (it.value.weekdays or it.value.named == "weekday")
    ]
    days = [it for it in days if not entries.describes_a_noun(text[it.end :])]
    if len(days) != 1 or not ledger.slots("aspect") or ledger.values["by"]:
        return False
    [span], others = days, [it for it in spans if it not in days]
    change = entries.change_of_days(text[: span.start], text[span.end :])
    if not change or any(entries.leads_to_new_time(text[: it.start]) for it in others):
        return False
    day = span.value.day
    weekdays = span.value.weekdays or ((day.weekday(),) if day else ())
    _give_together(ledger, old_slot, others)
    ledger.give(new_slot, Moment(weekdays=weekdays), span)
    ledger.values[ledger.slots("aspect")[0].name] = [change]
    return True


def day_by_day(moments: Sequence[Moment], now: datetime) -> Iterator[Moment]:
    """Makes the coming Tuesday and Thursday of "Tuesday and Thursday", or those of its week."""
    for moment in moments:
        days = (replace(moment, weekdays=(it,)).resolve(now).date() for it in moment.weekdays)
        once = replace(moment, weekdays=(), period=(), named="weekday")
        dated = [replace(once, day=it) for it in sorted(days)]
        yield from dated if dated and not moment.irregular else [moment]


def use(ledger: Ledger, span: Stretch) -> None:
    """A title that starts among these words goes on after them, and one around them loses them."""
    for name, each in list(ledger.texts.items()):
        if span.start <= each.start < span.end < each.end:
            start = errands.start_after(ledger.text, span.end)
            ledger.texts[name] = ledger.moved(each, min(start, each.end), each.end)
        elif each.start < span.start < span.end < each.end:
            ledger.cut_out(name, span)
    ledger.trim(span)
    ledger.used.append(span)
