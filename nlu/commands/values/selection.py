"""Reads which event, reminder, alarm or timer a request is about, and what is to become of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from ...english import cues, entries, errands, modifiers, references
from ...english.time.durations import find_shifts
from ...english.time.recurrence import is_one_week_only
from ...english.time.stretches import with_periods
from ...english.time.times import combined, meant_moments
from ...grammar import Span
from ...moment import Anchor, Moment
from ...parse import Entity, Parse
from ...tokens import plain, tokenize
from ..expectation import Expectation, Signature, Slot, slot_for
from ..reader import Reader
from ..reading import Pick, Reading, Set, Start, named
from .bounds import Stretch, blanked, overlaps
from .ledger import Ledger

NEW_TITLE = "new_title"


def take_selection(ledger: Ledger) -> None:
    """For an action that picks among the user's own things."""
    if (title := ledger.texts.get("title")) and entries.is_only_a_place(str(title.value)):
        del ledger.texts["title"]
    _take_new_name(ledger)
    is_a_change = ledger.slots("time") and "shows" not in ledger.action.roles
    reach = entries.find_reach(ledger.rest) if is_a_change else None
    for slot in ledger.slots("aspect"):
        if aspect := reach or entries.find_aspect(ledger.rest):
            ledger.values[slot.name].append(aspect.value)
    if ledger.slots("time"):
        _take_event_lengths(ledger)
        _take_periods(ledger)
    else:
        _take_timer_lengths(ledger)
    for slot in ledger.slots("aspect") if "shows" in ledger.action.roles else ():
        beside = entries.find_neighbour(blanked(ledger.text, ledger.used))
        if beside and ledger.values[slot.name] != ["wait"]:
            ledger.texts["title"] = Entity("title", beside[2], *beside.span(2))
            ledger.values[slot.name] = [beside[1].lower()]
            ledger.used.append(Span(None, beside.start(), beside.start(2)))
    for slot in ledger.slots("which"):
        if which := entries.find_which(ledger.rest, ledger.text):
            ledger.give(slot, which.value, which)


def _take_new_name(ledger: Ledger) -> None:
    """Where the tagger passed over it."""
    is_open = any(it.name == NEW_TITLE for it in ledger.action.parameters)
    name = entries.find_new_name(ledger.text) if is_open and NEW_TITLE not in ledger.texts else None
    if name and not ledger.reader.moments(name[1]):
        words = Entity(NEW_TITLE, name[1], *name.span(1))
        ledger.trim(words)
        ledger.texts[NEW_TITLE] = words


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


def use(ledger: Ledger, span: Stretch) -> None:
    """A title that starts among these words goes on after them."""
    for name, each in list(ledger.texts.items()):
        if span.start <= each.start < span.end < each.end:
            start = errands.start_after(ledger.text, span.end)
            ledger.texts[name] = ledger.moved(each, min(start, each.end), each.end)
    ledger.trim(span)
    ledger.used.append(span)


def day_by_day(moments: Sequence[Moment], now: datetime) -> Iterator[Moment]:
    """Makes the coming Tuesday and Thursday of "Tuesday and Thursday", or those of its week."""
    for moment in moments:
        days = (replace(moment, weekdays=(it,)).resolve(now).date() for it in moment.weekdays)
        once = replace(moment, weekdays=(), period=(), named="weekday")
        dated = [replace(once, day=it) for it in sorted(days)]
        yield from dated if dated and not moment.irregular else [moment]


def _are_single_days(ledger: Ledger, spans: Sequence[Span[Moment]]) -> bool:
    listed = [it for it in spans if it.value.weekdays]
    return (
        bool(listed)
        and all(
            is_one_week_only(ledger.text[it.start : it.end])
            and not entries.describes_a_noun(ledger.text[it.end :])
            for it in listed
        )
        and not entries.find_which(blanked(ledger.text, spans), "")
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


def _take_periods(ledger: Ledger) -> None:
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
        _give_together(ledger, slots[0], with_periods(spans, visible, reader.context.now))
        return
    stretches = with_periods((), visible, reader.context.now)
    spans += [it for it in stretches if not overlaps(it, spans)]
    if hour := entries.find_bare_hour(blanked(ledger.rest, spans), ledger.text):
        spans += [hour.meaning(it.value) for it in reader.moments(cues.as_clock(hour.written))]
    if ledger.slots("duration") and (all_day := entries.find_all_day(ledger.rest)):
        spans.append(all_day.meaning(Moment(all_day=True)))
    take_old_and_new(ledger, sorted(spans, key=lambda each: each.start))


def _is_an_occasion(span: Span[Moment], ledger: Ledger) -> bool:
    is_named = span.value.doubt and entries.lasts_all_day(ledger.text[span.start : span.end])
    title = ledger.texts.get("title")
    return bool(is_named and (not title or overlaps(title, [span])))


def _take_event_lengths(ledger: Ledger) -> None:
    """Of two shifts, the first moves the start and the second only the end."""
    shifts, length = ledger.slots("shift"), slot_for(ledger.action, "duration")
    if not shifts:
        return
    times = [it for it in ledger.reader.moments(ledger.rest) if it.value.has_clock]
    # To what has a time already, "an hour later" is no hour from now.
    moves = find_shifts(blanked(ledger.rest, times))
    offsets = [it for it in ledger.reader.moments(ledger.rest) if it.value.offset]
    offsets = [
        it for it in offsets if not any(it.start >= m.start and it.end <= m.end for m in moves)
    ]
    rest = blanked(ledger.rest, [*times, *offsets])
    changes = list(entries.find_length_changes(rest, in_minutes=False))[:1]
    if length and changes and entries.stretches(rest):
        how, span = changes[0]
        ledger.give(shifts[-1] if how == "by" else length, span.value, span)
    elif found := find_shifts(rest) or [span for how, span in changes if how == "by"]:
        ledger.give(shifts[0], found[0].value, found[0])


def _take_timer_lengths(ledger: Ledger) -> None:
    """Of two lengths, the first is what the timer is known by and the second its new one."""
    lengths, shift = ledger.slots("duration"), slot_for(ledger.action, "shift")
    if any(it.value.offset or it.value.half_known for it in ledger.reader.moments(ledger.rest)):
        return  # "Pause it in ten minutes" says when.
    ledger.used += [] if shift else entries.find_brief_waits(ledger.rest)
    for how, span in entries.find_length_changes(ledger.rest, in_minutes=bool(shift)):
        if how == "by" and shift:
            ledger.give(shift, span.value, span)
        elif lengths and not ledger.values[(slot := lengths[-(how != "old")]).name]:
            ledger.give(slot, abs(span.value), span)
    for slot in ledger.slots("restart") if entries.restarts(ledger.text) else ():
        ledger.values[slot.name].append(True)


def entry_answer(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """The answer to "Which one?": "the Friday one", "the second", "both"."""
    text, slot = parse.text, slot_for(expectation.action, "which")
    if len(expectation.options) < 2 or any(modifiers.exceptions(text)):
        return None
    which = entries.find_which(text, "")
    if slot and which and which.value == "all" and not reader.moments(text):
        return Reading(parse, (Set({slot.name: which.value}),))
    place = 0 if entries.means_just_one(text) else _option_meant(text, expectation.options, reader)
    return None if place is None else Reading(parse, (Pick(place),))


def with_the_rest_named(parse: Parse, before: str, reader: Reader) -> Parse:
    """After "keep the 8 am alarm", "delete the rest" is about all of the alarms."""
    sparing = (it for it in reader.actions.values() if slot_for(it, "exception"))
    subject = next((it.subject for it in sparing if reader.names_subject(it, before)), "")
    return reader.parse(entries.all_for_the_rest(parse.text, subject)) if subject else parse


def about_what_was_read(parse: Parse, expectation: Expectation, reader: Reader) -> bool:
    """After an event is read out, "cancel it" takes nothing back and "move it" corrects nothing."""
    latest = expectation.action
    if not (
        latest and slot_for(latest, "which") and (latest.reads_only or "shows" in latest.roles)
    ):
        return False
    text = references.with_noun(parse.text, latest.subject)
    is_named = entries.find_which(parse.text, "") or not expectation.awaits
    action = reader.sure_action(reader.parse(text)) if text != parse.text and is_named else None
    return bool(action and action is not latest and action.subject == latest.subject)


def renaming(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After an event was read out or moved, "call it brunch"."""
    latest, name = expectation.action, entries.new_name(parse.text)
    if not (latest and name and slot_for(latest, "which")) or expectation.asked:
        return None
    for action in (it for it in reader.actions.values() if it.subject == latest.subject):
        entry = slot_for(action, "entry")
        if entry and any(each.name == NEW_TITLE for each in action.parameters):
            start = Start(action.name, {NEW_TITLE: name}, parse.text, refers={entry.name: None})
            return Reading(named(parse, action.name), (start,))
    return None


def with_old_time(start: Start, rejected: str, reader: Reader) -> Start | None:
    """In "move it to eight instead of seven", the seven says which one is to move."""
    slots = [it for it in reader.actions[start.action].parameters if it.hears == "time"]
    words = entries.replaced_value(rejected)
    moments = reader.moments(words) or reader.moments(cues.as_clock(words))
    if len(slots) < 2 or not words or len(moments) != 1:
        return None
    old, new = (start.values.get(each.name) for each in slots[:2])
    # With one time said, it is the new one, whichever it was taken for.
    old, new = (old, new) if new else (None, old)
    was = old.corrected_by(moments[0].value) if old else moments[0].value
    values = {**start.values, slots[0].name: was, slots[1].name: new}
    return replace(start, values=values) if new else None


def pointing_back(
    reading: Reading, action: Signature, said: str, expectation: Expectation
) -> Reading:
    """With nothing else to go by, "it" and "the second one" are what was just made or read out."""
    slot, which, latest = slot_for(action, "entry"), slot_for(action, "which"), expectation.action
    start = reading.commands[0]
    if "reminds" in action.roles and latest and latest.subject != action.subject:
        return _of_that_event(reading, action, latest)
    if not (
        slot and which and latest and latest.subject == action.subject and isinstance(start, Start)
    ):
        return reading
    # The parameters ahead of "which" are those that tell one from another.
    telling = takewhile(lambda each: each is not which, action.parameters)
    place = start.values.get(which.name)
    if any(each.name in start.values and each.hears != "app" for each in telling):
        return reading
    if place is None and references.pronouns("thing", said):
        return replace(
            reading, commands=(replace(start, refers={**start.refers, slot.name: None}),)
        )
    if place in (None, "all", "next") or not -1 <= int(str(place)) < expectation.listed > 1:
        return reading
    refers = {**start.refers, slot.name: int(str(place)) % expectation.listed}
    values = {name: value for name, value in start.values.items() if name != which.name}
    return replace(reading, commands=(replace(start, values=values, refers=refers),))


def _of_that_event(reading: Reading, action: Signature, latest: Signature) -> Reading:
    """Just after an event, "remind me in the morning" is about that, and on its day."""
    start, when, title = reading.commands[0], slot_for(action, "time"), slot_for(action, "text")
    is_an_event = "adds_events" in latest.roles or (
        slot_for(latest, "which") and slot_for(latest, "app")
    )
    if not (is_an_event and when and title and isinstance(start, Start)):
        return reading
    moment = start.values.get(when.name, Moment())
    if title.name in start.values or moment.anchor:
        return reading
    values = {**start.values, when.name: replace(moment, anchor=Anchor())}
    return replace(reading, commands=(replace(start, values=values), *reading.commands[1:]))


def _option_meant(text: str, options: Sequence[str], reader: Reader) -> int | None:
    """The one of "yoga at 7 PM on Friday" and the like that an answer tells from the others."""
    spans = reader.moments(text)
    said = combined(each.value for each in spans)
    fitting = [at for at, name in enumerate(options) if not said or _is_at(name, said, reader)]
    words = _stems(entries.key_words(blanked(text, spans)))
    shared = {at: len(words & _stems(options[at])) for at in fitting}
    best = [at for at in fitting if shared[at] == max(shared.values())]
    if len(best) == 1 and (said or shared[best[0]]):
        return best[0]
    which = entries.find_which(blanked(text, spans), "")
    place = which and int(which.value.replace("next", "0").replace("all", str(len(best))))
    if isinstance(place, int) and -len(best) <= place < len(best):
        return best[place]
    # A bare "seven" is no time to the grammar, but it is one here.
    numbers = [each.word for each in tokenize(text) if each.kind == "number" and each.word != "1"]
    if numbers and not said and not text.startswith("at "):
        return _option_meant(f"at {' '.join(numbers)}", options, reader)
    return None


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in plain(text).split()} - {"at", "on", "1", "for"}


def _is_at(name: str, said: Moment, reader: Reader) -> bool:
    now = reader.context.now
    own = combined(each.value for each in reader.moments(name))
    if own is None:
        return False
    when = own.resolve(now)
    if said.clock is not None:
        hours = 24 if said.half_known else 12
        if said.clock.minute != when.minute or (said.clock.hour - when.hour) % hours:
            return False
    elif said.part and (said.part == "morning") != (when.hour < 12):
        return False
    if said.weekdays or (said.day and own.weekdays):
        days = said.weekdays or (replace(said, clock=None).resolve(now).weekday(),)
        return set(days) <= set(own.weekdays)
    first, last = said.period or (said.day, said.day)
    return not first or not last or first <= when.date() <= last
