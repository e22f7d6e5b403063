"""Finds what a request leaves open among the words before it in the same breath."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ..english import cues, edits, entries, lists, modifiers, new_entries, openings, references
from ..english.time.durations import find_durations, find_shifts
from ..moment import Anchor, Moment
from ..parse import Parse
from ..tokens import plain
from .continuations import merged
from .expectation import Expectation, Signature, Slot, slot_for
from .reader import Reader
from .reading import CORRECT, FORGET_FACT, Control, Named, Reading, Set, Start
from .requests import read_request
from .splitting.repairs import Repair, find_values, repaired
from .values.arguments import read_arguments, read_value
from .values.bounds import blanked

TITLE = "title"
_AWAKE = range(7, 23)


def with_antecedents(start: Start, before: str, remarks: str, reader: Reader) -> Start:
    """`before` is all that came earlier, and `remarks` the part of it that asked for nothing."""
    stated = _stated(start, remarks, reader) or _pointed_at(start, remarks, reader)
    is_dated = any(
        isinstance(it, Moment) and it.has_day and not it.has_time for it in stated.values()
    )
    action = reader.actions[start.action]
    values = {**stated, **(_on_its_day(action, stated, start.values) if is_dated else start.values)}
    for slot in action.parameters:
        if slot.name in start.refers:
            found = _referent(slot, values.get(slot.name), before, reader)
        else:
            found = (
                slot.required
                and remarks
                and _remarked(slot, values.get(slot.name), remarks, reader)
            )
        values |= {slot.name: found} if found else {}
    refers = {k: v for k, v in start.refers.items() if values.get(k) == start.values.get(k)}
    return _on_the_remarked_day(replace(start, values=values, refers=refers), remarks, reader)


def _on_the_remarked_day(start: Start, remarks: str, reader: Reader) -> Start:
    """As in "I'm free on Friday, so book lunch at one". A reminder may well be for today."""
    action, days = reader.actions[start.action], [it.value for it in reader.moments(remarks)]
    slot = slot_for(action, "time") if "adds_events" in action.roles else None
    given = start.values.get(slot.name) if slot else None
    is_open = (
        isinstance(given, Moment) and given.has_clock and not (given.has_day or given.weekdays)
    )
    if not (slot and given and is_open and len(days) == 1 and cues.gives_a_free_day(remarks)):
        return start
    day = replace(given, day=days[0].day, named=days[0].named, doubt=days[0].doubt)
    return replace(start, values={**start.values, slot.name: day})


def with_background(start: Start, stated: Start, reader: Reader) -> Start | None:
    """After "the vet is on Friday at two", "remind me at one" is the only request."""
    action, other = reader.actions[start.action], reader.actions[stated.action]
    is_a_duty = "reminds" in other.roles and not entries.speaks_of(other.subject, stated.words)
    is_statement = is_a_duty or not reader.is_instruction(openings.without_preamble(stated.words))
    takes_a_title = any(each.name == TITLE for each in action.parameters)
    lacks_one = takes_a_title and TITLE not in start.values and TITLE in stated.values
    is_dated = all(
        slot_for(it, "time") and slot_for(it, "repeat", "which") for it in (action, other)
    )
    if not (is_statement and lacks_one and is_dated) or "shows" in other.roles:
        return None
    names = {each.name for each in action.parameters}
    known = {name: value for name, value in stated.values.items() if name in names}
    return replace(start, values=known | _on_its_day(action, known, start.values), refers={})


def _on_its_day(
    action: Signature, stated: Mapping[str, Any], own: Mapping[str, Any]
) -> dict[str, Any]:
    """It is the day in the statement that counts, and no earlier event's."""
    pointing = (
        k for k, v in own.items() if isinstance(v, Moment) and v.anchor == Anchor() and k in stated
    )
    return merged(action, stated, {**own, **{it: replace(own[it], anchor=None) for it in pointing}})


def only_informs(reading: Reading, reader: Reader) -> bool:
    """Whether a clause asked for nothing, or at most states a fact."""
    text = reading.parse.text
    match reading.commands:
        case (Start(action=name),):
            return reader.actions[name].undo == FORGET_FACT and cues.is_remark(text)
        case ():
            is_only_a_time = edits.is_bare(blanked(text, reader.moments(text)))
            return not is_only_a_time and not any(modifiers.conditions(text))
    return False


def told_before(
    reading: Reading, asides: Sequence[str], expectation: Expectation, reader: Reader
) -> Reading | None:
    """In "they've put my exam back to May, change that", the news is the request."""
    parse = reading.parse
    calls_off = reading.commands == (Control.CANCEL,) and not expectation.awaits
    is_open = calls_off or (parse.intent.name == CORRECT and not reading.commands)
    if not (is_open and len(asides) == 1 and references.pronouns("thing", parse.text)):
        return None
    news = reader.parse(asides[0].strip(" ,."))
    action = reader.sure_action(news)
    is_about_one = slot_for(action, "which") and any(it.entity == TITLE for it in news.entities)
    is_alike = slot_for(action, "exception") if calls_off else slot_for(action, "shift")
    return read_request(news, expectation, reader) if is_about_one and is_alike else None


def what_it_lacks(start: Start, parse: Parse, reader: Reader) -> Reading | None:
    """In "a reminder for six, water the plants", words that ask for nothing else are its own."""
    action = reader.actions[start.action]
    text = slot_for(action, "text")
    slot = slot_for(action, "items") or (text if text and text.required else None)
    is_bare = not (cues.is_sentence(parse.text) or reader.timing(parse.text))
    if not (slot and is_bare) or slot.name in start.values or action.reads_only:
        return None
    value = read_value(slot, parse.text.strip(" ,.!"), reader)
    return Reading(parse, (Set({slot.name: value}),)) if value else None


def in_place_of_banned(ban: Reading, parse: Parse, reader: Reader) -> Parse | None:
    """After "don't turn off the Wi-Fi", "just the Bluetooth" has that verb."""
    other, order = edits.after_only(parse.text), edits.without_ban(ban.parse.text)
    if ban.commands != (Control.LEAVE,) or not (other and order) or reader.is_instruction(other):
        return None
    text = repaired(Repair(order, other), reader)
    return reader.parse(text) if text and reader.sure_action(reader.parse(text)) else None


def counted_back(text: str, remarks: str, reader: Reader) -> str:
    """After "it's on May 9", makes a date or an hour of "a week before that" and "that day"."""
    moments, pointer = reader.moments(remarks), references.pointer_to_time(text)
    if len(moments) != 1 or not pointer or moments[0].value.doubt:
        return text
    lengths = [
        it
        for it in find_durations(text[: pointer.start])
        if not plain(text[it.end : pointer.start])
    ]
    lengths = lengths or references.day_or_week_before(text[: pointer.start])
    if bool(lengths) != pointer[0].startswith(("before", "earlier")):
        return text
    when = moments[0].value.resolve(reader.context.now)
    when, start = (when - lengths[0].value, lengths[0].start) if lengths else (when, pointer.start)
    has_hour = moments[0].value.has_clock and not any(
        it.value.has_clock for it in reader.moments(text)
    )
    is_at_night = bool(lengths) and lengths[0].value >= timedelta(1) and when.hour not in _AWAKE
    has_hour = has_hour and not is_at_night
    return f"{text[:start]}{references.written_out(when, has_hour)}{text[pointer.end :]}"


def _stated(start: Start, remarks: str, reader: Reader) -> dict[str, Any]:
    """As in "the meter runs out at four, remind me" and "we're out of tea, put it on the list"."""
    action, moments = reader.actions[start.action], reader.moments(remarks)
    if (items := slot_for(action, "items")) and (goods := lists.lacked(remarks)):
        return {items.name: items.read(goods)} if not start.values.get(items.name) else {}
    note = None if action.confirm else slot_for(action, "dictation")
    if note and remarks and references.pronouns("thing", start.words):
        return {note.name: remarks.strip(" ,.")}
    title, when = slot_for(action, "text"), slot_for(action, "time")
    is_a_timer = slot_for(action, "duration") and not slot_for(action, "time", "which")
    if title and is_a_timer and (thing := new_entries.find_timed_thing(remarks)):
        return {title.name: thing}
    if not (title and when and title.required and len(moments) == 1) or title.name in start.values:
        return {}
    words = new_entries.as_an_entry(blanked(remarks, moments))
    if references.scheduled_thing(remarks) or not words or cues.is_telling(remarks):
        return {}
    return {title.name: words, when.name: moments[0].value}


def _pointed_at(start: Start, remarks: str, reader: Reader) -> Mapping[str, Any]:
    """In "gym is off on Friday, take it out of my diary", the remark says which entry."""
    action = reader.actions[start.action]
    has_pronoun = references.with_noun(start.words, "") != start.words
    has_pronoun = has_pronoun and not entries.speaks_of(action.subject or "?", start.words)
    items = slot_for(action, "items")
    has_pronoun = has_pronoun or lists.points_at_items(start.words)
    is_open = items.name not in start.values if items else not start.values
    if not (is_open and remarks and has_pronoun and (items or slot_for(action, "which"))):
        return {}
    parse = reader.parse(remarks)
    if reader.sure_action(parse) is not action:
        parse = reader.parse(f"{remarks.strip()} {start.words}")
    return (
        read_arguments(action, parse, reader).first if reader.sure_action(parse) is action else {}
    )


def _referent(slot: Slot, given: Any, before: str, reader: Reader) -> Any:
    """The "her" of "don't call Jess, text her" is in the same breath, so no earlier turn's."""
    people = [it for it in find_values(before, reader) if it.value == "person"]
    if slot.hears == "person" and people:
        return Named(before[people[-1].start : people[-1].end], getattr(given, "label", ""))
    tagged = [it.value for it in reader.parse(before).entities if it.entity == slot.name]
    words = tagged[-1] if tagged else references.without_clitics(before)
    return read_value(slot, words, reader) if slot.choices else None


def _remarked(slot: Slot, given: Any, remarks: str, reader: Reader) -> Any:
    """As in "the rice takes twenty minutes, set a timer"."""
    days = [it.value for it in reader.moments(remarks) if it.value.day]
    if isinstance(given, Moment) and given.irregular and not given.day and len(days) == 1:
        return replace(given, day=days[0].day, named=days[0].named)  # It says when a repeat falls.
    if isinstance(given, Moment) and not given.has_time:  # "Before I leave, say at seven".
        clocks = [it.value for it in reader.moments(remarks) if cues.hedges(remarks[: it.start])]
        return given.corrected_by(clocks[0]) if len(clocks) == 1 else None
    if given is not None:
        return None
    if slot.hears == "duration":
        lengths = find_durations(remarks)
        return lengths[0].value if len(lengths) == 1 else None
    moments: list[Moment] = [each.value for each in reader.moments(remarks)]
    topic = references.scheduled_thing(remarks) if len(moments) == 1 else ""
    if slot.hears == "time":
        return moments[0] if topic else None
    return topic if slot.hears == "text" and slot.name == "title" else None


def once_more(latest: Start, reading: Reading, text: str, reader: Reader) -> Reading | None:
    """As in "take a photo and another", "skip this one and the next" and "off and on again"."""
    action = reader.actions[latest.action]
    opposite, way = action.opposite or action.undo or "", references.only_on_or_off(text)
    if way and opposite.endswith(f"_{way}"):
        return Reading(reading.parse, (replace(latest, action=opposite, replaces=False, said=""),))
    is_next = reading.commands == (Control.NEXT,) and "skips" in action.roles
    is_again = is_next or reading.commands == (Control.AGAIN,)
    return replace(reading, commands=(replace(latest, replaces=False),)) if is_again else None


def leaning_on(reading: Reading, latest: Start, reader: Reader) -> Reading:
    """A second event keeps the first one's day, and a second alarm its half of the day."""
    first = reading.commands[0] if len(reading.commands) == 1 else None
    if not isinstance(first, Start):
        return reading
    one, two = reader.actions[latest.action], reader.actions[first.action]
    slots = slot_for(one, "time"), slot_for(two, "time")
    if not (slots[0] and slots[1]) or one.subject != two.subject or slot_for(two, "which"):
        return reading
    title, earlier = first.values.get(TITLE), latest.values.get(TITLE)
    if title and earlier and one is two:
        is_gapped = reader.is_instruction(earlier) and not reader.is_instruction(title)
        title = references.with_what_it_shares(
            title, earlier, first.words, is_gapped and "reminds" in one.roles
        )
        first = replace(first, values={**first.values, TITLE: title})
        reading = replace(reading, commands=(first,))
    before, after = latest.values.get(slots[0].name), first.values.get(slots[1].name)
    if not (isinstance(before, Moment) and isinstance(after, Moment) and before.clock):
        return reading
    if after.offset and (shifts := find_shifts(first.words)):  # "...and another ten minutes later".
        when = before.resolve(reader.context.now) + shifts[0].value
        after = replace(before, clock=when.time(), half_known=True)
    if after.clock is None:
        return reading
    if slot_for(two, "weekdays") and before.half_known and not (after.half_known or after.part):
        meant = Moment(clock=before.clock, half_known=True).corrected_by(Moment(clock=after.clock))
        after = replace(after, clock=meant.clock, half_known=True)
    is_undated = not (after.has_day or after.weekdays or after.irregular or after.anchor)
    if slot_for(two, "all_day") and one is two and is_undated and not before.doubt:
        after = replace(after, day=before.day, named=before.named)
    return replace(
        reading, commands=(replace(first, values={**first.values, slots[1].name: after}),)
    )
