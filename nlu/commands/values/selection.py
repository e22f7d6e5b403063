"""Reads which event, reminder, alarm or timer a request is about, and what is to become of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...english import cues, entries, modifiers, references
from ...english.time.durations import find_shifts
from ...english.time.times import combined
from ...grammar import Span
from ...moment import Anchor, Moment
from ...parse import Entity, Parse
from ...tokens import plain, tokenize
from ..expectation import Expectation, Signature, slot_for
from ..reader import Reader, is_sure
from ..reading import CORRECT, Pick, Reading, Set, Start, named
from .bounds import blanked, overlaps
from .ledger import Ledger
from .old_and_new import take_periods

NEW_TITLE = "new_title"


def take_selection(ledger: Ledger) -> None:
    """For an action that picks among the user's own things."""
    if (title := ledger.texts.get("title")) and entries.is_only_a_place(str(title.value)):
        del ledger.texts["title"]
    _take_new_name(ledger)
    is_a_change = ledger.slots("time") and "shows" not in ledger.action.roles
    reach = entries.find_reach(blanked(ledger.text, ledger.texts.values())) if is_a_change else None
    for slot in ledger.slots("aspect"):
        if aspect := reach or entries.find_aspect(ledger.rest):
            ledger.values[slot.name].append(aspect.value)
    if ledger.slots("time"):
        _take_event_lengths(ledger)
        take_periods(ledger)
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
    if is_a_change and "title" not in ledger.texts:
        _take_unmarked_name(ledger)
    elif is_a_change:
        _take_whole_object(ledger)
    _take_names(ledger)


def _take_unmarked_name(ledger: Ledger) -> None:
    """Were the "rounds" of "cancel rounds tomorrow" dropped, something else might go."""
    vocabulary, action, name = ledger.reader.vocabulary, ledger.action.name, None
    if not slot_for(ledger.action, "text") or not (start := entries.start_of_object(ledger.text)):
        return
    for word in (it for it in tokenize(ledger.rest) if it.start >= start):
        is_next = word.start == (name.end + 1 if name else start) and word.kind == "word"
        if not is_next or vocabulary.frames(action, word.word):
            break
        name = Entity("title", ledger.text[start : word.end], start, word.end)
    ledger.texts |= {"title": name} if name else {}


def _take_whole_object(ledger: Ledger) -> None:
    """In "cancel the cab to the dentist", the name is all of that."""
    title, start = ledger.texts["title"], entries.start_of_object(ledger.text)
    words = plain(ledger.rest[start : title.start]).split() if start else []
    is_untaken = ledger.rest[start : title.start] == ledger.text[start : title.start]
    if (
        words[1:]
        and is_untaken
        and not ledger.reader.vocabulary.frames(ledger.action.name, words[0])
    ):
        ledger.texts["title"] = ledger.moved(title, start, title.end)


def _take_names(ledger: Ledger) -> None:
    """Each of "the dentist and the haircut" is a request of its own."""
    if not (title := ledger.texts.get("title")) or NEW_TITLE in ledger.texts:
        return
    tagged = [it for it in ledger.parse.entities if it.entity == "title" and it.start >= title.end]
    end = max(it.end for it in (title, *tagged))
    names = entries.each_name(ledger.text[title.start : end])
    if len(names) > 1 and not overlaps(Span(None, title.start, end), ledger.used):
        del ledger.texts["title"]
        ledger.values["title"] = list(names)
        ledger.used.append(Span(None, title.start, end))


def _take_new_name(ledger: Ledger) -> None:
    """Where the tagger passed over it."""
    is_open = any(it.name == NEW_TITLE for it in ledger.action.parameters)
    name = entries.find_new_name(ledger.text) if is_open and NEW_TITLE not in ledger.texts else None
    if name and not ledger.reader.moments(name[1]):
        words = Entity(NEW_TITLE, name[1], *name.span(1))
        ledger.trim(words)
        ledger.texts[NEW_TITLE] = words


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
    if latest and expectation.has_run and (titled := naming(parse, latest, reader)):
        return titled
    if not (latest and name and slot_for(latest, "which")) or expectation.asked:
        return None
    for action in (it for it in reader.actions.values() if it.subject == latest.subject):
        entry = slot_for(action, "entry")
        if entry and any(each.name == NEW_TITLE for each in action.parameters):
            start = Start(action.name, {NEW_TITLE: name}, parse.text, refers={entry.name: None})
            return Reading(named(parse, action.name), (start,))
    return None


def naming(parse: Parse, latest: Signature, reader: Reader) -> Reading | None:
    """After a new alarm or timer, "call it yoga" gives the name that it could have had."""
    slot, name = slot_for(latest, "text"), entries.new_name(parse.text)
    is_nameable = slot and latest.subject and not (slot.required or slot_for(latest, "which"))
    is_otherwise = is_sure(parse) and parse.intent.name == "remember_routine"
    if not (slot and name and is_nameable) or is_otherwise or latest.stop:
        return None
    return Reading(named(parse, CORRECT), (Set({slot.name: name}),))


def with_old_time(start: Start, rejected: str, reader: Reader) -> Start | None:
    """In "move it to eight instead of seven", the seven says which one is to move."""
    start = _as_a_change(start, reader)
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


def _as_a_change(start: Start, reader: Reader) -> Start:
    """After "wake me at eight instead of seven", the alarm for seven must not ring."""
    action = reader.actions[start.action]
    changing = reader.changer(action.subject)
    when, about = slot_for(action, "time"), slot_for(changing, "aspect")
    if not (changing and about and when and slot_for(action, "weekdays")):
        return start
    values = {when.name: start.values.get(when.name), about.name: "instead"}
    return replace(start, action=changing.name, values=values)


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
    return {word.removesuffix("s") for word in plain(text).split()} - {
        "at",
        "on",
        "1",
        "for",
        "am",
        "with",
    }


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
