"""For a sentence that has come to little: a sum, a fact, or a question to look up."""

import math
from dataclasses import dataclass, replace

from ..english import cues, edits, facts, recall
from ..english.sums import arithmetic
from ..english.sums.date_sums import Between, read_date_sum
from ..english.sums.units import read_conversion
from ..parse import UNSUPPORTED, Parse
from .expectation import Expectation, only_tells, slot_for
from .follow_ups import as_a_fact
from .reader import Reader, is_sure
from .reading import CHANGES, FORGET_FACT, HOW_TO, Control, Goal, Named, Pick, Reading, Start, named
from .requests import read_request

_RECALL, _CALENDAR = "recall_fact", "show_calendar"
_OUTWARD = ("search", "answer_question", "calculate", "tell_date")
_NEAR_NOTES = (_RECALL, FORGET_FACT, "take_note", "show_list", "remove_from_list")
_CLOSE = 0.55
"""What a find needs, to overrule a question that may be about the world."""


@dataclass(frozen=True)
class RecallScope:
    """A reading that the user's own things may overrule."""

    action: str = ""
    """The one that is sure of the words, if any is."""
    needs: float = 0
    """The share of the question's words that a find must hold."""
    closeness: float = 0
    leaves: tuple[str, ...] = ()
    """If one of these would read out a find, the reading finds it too."""
    only: str = ""
    """The one action whose finds count."""
    notes: recall.AboutNotes | None = None

    @property
    def is_open(self) -> bool:
        return not (self.action or self.notes)


def doubt_about(reading: Reading, expectation: Expectation, reader: Reader) -> RecallScope | None:
    text, start = reading.parse.text, _only_start(reading)
    if _RECALL not in reader.actions or text.startswith("/") or _is_an_answer(reading, expectation):
        return None
    if start and start.action in _OUTWARD and recall.counts_from_today(text):
        return None
    if expectation.action and expectation.action.name == "read_notes" and recall.deletes_it(text):
        return RecallScope(notes=recall.AboutNotes(True, "", "that"))
    action = reader.actions[start.action] if start else None
    is_open = _came_to_little(reading, reader)
    is_own = recall.is_first_person(text)
    is_on_screen = action and "on_screen" in action.roles and not is_own
    is_its_own = action and (
        action.confirm or is_on_screen or reader.names_subject(action, text) or not action.roles
    )
    may_be_notes = is_open or (action and (not is_its_own or action.name in _NEAR_NOTES))
    if may_be_notes and (notes := recall.about_notes(text)) and not recall.names_a_list(text):
        return RecallScope(notes=notes)
    if not recall.is_a_question(text):
        return RecallScope(needs=1) if is_open and is_own and recall.asks_to_hear(text) else None
    if is_open and not (start and start.action in (_RECALL, "show_contact")):
        return RecallScope(needs=math.inf if recall.names_a_list(text) else 0 if is_own else 0.5)
    if reading.parse.intent.name == HOW_TO and not reading.commands:
        return RecallScope(HOW_TO, 1, _CLOSE, leaves=(_CALENDAR, "read_notifications"))
    return _despite(start, text) if start else None


def _despite(start: Start, text: str) -> RecallScope | None:
    """Each of these actions looks in one place, and the answer may be in another."""
    name, counts = start.action, recall.counted_unit(text) is not None
    if name == _RECALL:
        return RecallScope(name, 0.5, leaves=(name,))
    if name == _CALENDAR and recall.comes_yearly(text) and "title" in start.values:
        return RecallScope(name, 1, leaves=(name,))
    if name == _CALENDAR and (counts or recall.asks_when(text)):
        is_named = {"title", "contact"} & {*start.values}
        if is_named or counts or recall.asks_if_today(text) or "time" not in start.values:
            return RecallScope(name, 1, leaves=(name,) if is_named else ())
    if name == "show_contact" and counts:
        return RecallScope(name, 1)
    if name == "read_notifications" and recall.narrows(text):
        return RecallScope(name, 1, only=name)
    if name not in _OUTWARD or "place" in start.values:
        return None
    if counts or recall.asks_when(text) or recall.comes_yearly(text):
        return RecallScope(name, 1)
    is_outward = name in ("calculate", "tell_date") or recall.asks_who_or_what_is(text)
    return None if is_outward else RecallScope(name, 0.5, _CLOSE)


def _only_start(reading: Reading) -> Start | None:
    match reading.commands:
        case (Start(when=None) as start,):
            return start
    return None


def _is_an_answer(reading: Reading, expectation: Expectation) -> bool:
    """Words that came to no command at all have left the open question."""
    return bool(expectation.awaits and reading.commands and not _only_start(reading))


def _came_to_little(reading: Reading, reader: Reader) -> bool:
    """No action is sure of it, and it is no intent of a project's own."""
    parse, start = reading.parse, _only_start(reading)
    if start:
        action = reader.actions[start.action]
        only_answers = action.reads_only or "looks_up" in action.roles
        return only_answers and not is_sure(reader.parse(start.words or parse.text))
    if reading.commands in ((), (Control.UNCLEAR,)):
        name = parse.intent.name
        if name == HOW_TO:
            return not recall.asks_how_to(parse.text)
        return parse.is_unknown or name in CHANGES or name.startswith(UNSUPPORTED)
    return all(isinstance(each, Goal) for each in reading.commands) and not recall.asks_how_to(
        parse.text
    )


def about_others(reading: Reading, reader: Reader) -> Reading | None:
    """A question about a list, a person or an app, for the action that knows those."""
    parse = reader.parse(reading.parse.text)
    text, app = parse.text, reader.named_app(parse)
    person = next((text[it.start : it.end] for it in reader.context.contacts.find(text)), "")
    rest = [it for it in recall.topic_words(text) if not recall.share([it], person)]
    which = slot_for(reader.actions.get("missed_calls"), "wording")
    if person and which and recall.asks_for_the_last_call(text):
        latest, _ = which.read(recall.LAST_CALL)
        return _start(parse, reader, "missed_calls", contact=Named(person), which=latest)
    if recall.names_a_list(text):
        return read_request(replace(named(parse, "show_list"), ranking=()), Expectation(), reader)
    if person and recall.asks_what_was_written(text) and not rest[1:]:
        return _start(parse, reader, "read_messages", contact=Named(person))
    if app and recall.asks_what_was_written(text) and not rest[2:]:
        return _start(parse, reader, "read_messages", app=reader.context.apps[app].name)
    return _start(parse, reader, "read_notifications") if recall.asks_what_came(text) else None


def _start(parse: Parse, reader: Reader, action: str, **values: object) -> Reading | None:
    start = Start(action, values, parse.text, private=True)
    return Reading(named(parse, action), (start,)) if action in reader.actions else None


def or_sum_or_fact(reading: Reading, expectation: Expectation, reader: Reader) -> Reading:
    """A choice of note, a sum or a fact that was taken apart, or taken for nothing."""
    if expectation.asked and expectation.asked.hears == "found":
        place = recall.named_option(reading.parse.text, expectation.options)
        if place is not None:
            return Reading(reading.parse, (Pick(place),))
    if not reader.actions or _is_an_answer(reading, expectation) or reading.parse.text[:1] == "/":
        return reading
    return _sum(reading, expectation, reader) or _fact(reading, expectation, reader) or reading


def _sum(reading: Reading, expectation: Expectation, reader: Reader) -> Reading | None:
    action = next((it for it in reader.actions.values() if slot_for(it, "result")), None)
    slot, text = slot_for(action, "sentence"), reading.parse.text
    if not (action and slot) or len(text) > 2 * arithmetic.MOST_WORDS:
        return None
    starts = [reader.actions[it.action] for it in reading.commands if isinstance(it, Start)]
    is_asked = starts and all(it is action or "looks_up" in it.roles for it in starts)
    follows = expectation.action is action and expectation.has_run
    words = arithmetic.with_another_number(expectation.words, text) if follows else ""
    if _counts_to_a_time(reading, reader):
        start = Start(action.name, {slot.name: text}, text)
        return Reading(named(reading.parse, action.name), (start,))
    stated = arithmetic.with_stated_amount(text)
    is_asked = is_asked or (all(map(only_tells, starts)) and bool(stated))
    if not (words or is_asked or (follows and not starts) or _came_to_little(reading, reader)):
        return None
    others = (*stated, arithmetic.after_second_thought(text))
    for each in filter(None, (words, text, *others)):
        spelt = arithmetic.spelt_out(each)
        is_whole = follows or not arithmetic.points_back(spelt)
        if is_whole and (read_conversion(spelt) or arithmetic.is_a_sum(spelt)):
            last = {it.name: None for it in action.parameters if follows and it.hears == "result"}
            start = Start(action.name, {slot.name: each}, each, refers=last)
            is_as_it_was = starts == [action] and each == text and not reading.unused
            is_as_it_was = is_as_it_was and getattr(reading.commands[0], "words", "") == text
            return None if is_as_it_was else Reading(named(reading.parse, action.name), (start,))
    return None


def _counts_to_a_time(reading: Reading, reader: Reader) -> bool:
    """The calendar has nothing to say to "how long until six"."""
    start, context = _only_start(reading), reader.context
    is_of_no_event = start and start.action == _CALENDAR and "title" not in start.values
    return bool(is_of_no_event or _came_to_little(reading, reader)) and isinstance(
        read_date_sum(reading.parse.text, context.now, context.day_first), Between
    )


def _fact(reading: Reading, expectation: Expectation, reader: Reader) -> Reading | None:
    text, start = reading.parse.text, _only_start(reading)
    is_open = _came_to_little(reading, reader) or (
        start and reader.actions[start.action].reads_only
    )
    is_open = is_open or reading.commands == (Control.LEAVE,)  # As after "don't forget that...".
    is_a_fact = start and reader.actions[start.action].undo == FORGET_FACT
    parts = facts.each_of(text) if is_open or is_a_fact else []
    if len(parts) > 1 and all(map(cues.names_a_relation, parts)):
        known = filter(reader.context.contacts.find, parts)
        told = (as_a_fact(each, expectation, reader) for each in known)
        if readings := list(filter(None, told)):
            return replace(readings[0], commands=tuple(c for it in readings for c in it.commands))
    said = facts.statement(text) if recall.comes_yearly(text) else None
    days = reader.moments(said.value) if said and recall.comes_yearly(said.subject) else ()
    is_dated = (
        said and days and edits.is_bare(said.value[: days[0].start] + said.value[days[0].end :])
    )
    is_told = (
        (is_open or is_dated) and not recall.is_a_question(text) and facts.is_for_keeping(text)
    )
    return as_a_fact(text, expectation, reader) if is_told else None
