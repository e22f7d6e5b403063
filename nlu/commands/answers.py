"""Reads a clause as the value that was asked for, unless it is about something else."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..english import capitals, cues, edits, entries, openings, references, yes
from ..english import dictation as wording
from ..english.numbers import find_digits
from ..english.recall import is_a_question
from ..english.time.times import suited
from ..moment import Moment
from ..names import NameIndex
from ..parse import START_TASK, Entity, Parse
from ..tokens import plain, tokenize
from .continuations import merged
from .corrections import bare_quantity
from .expectation import Expectation, Signature, Slot, only_tells, slot_for
from .reader import SETTINGS, Reader, is_sure
from .reading import (
    CHANGES,
    COMPLAINTS,
    CONTROLS,
    Command,
    Control,
    Pick,
    Reading,
    Set,
)
from .splitting.repairs import find_values
from .values.arguments import QUANTITIES, read_arguments, read_value
from .values.bounds import Stretch
from .values.selection import entry_answer

_SMALL_TALK = ("thanks", "greet", "goodbye", "why")
_OTHER_REQUESTS = (START_TASK, "remember_routine", "forget_routine", "list_routines")


def read_value_answer(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """One clause as the value that was asked for; None if it is about something else."""
    slot, action = expectation.asked, expectation.action
    if slot is None or action is None:
        return None
    if _starts_afresh(parse, action, expectation, reader) or is_for_helpr(parse, action, reader):
        return None
    picks = slot.hears == "entry" and (
        entries.means_just_one(parse.text)
        or not _is_about_something_else(slot, action, parse, reader)
    )
    if picks and (entry := entry_answer(parse, expectation, reader)):
        return entry
    other = reader.sure_action(parse)
    is_a_request = (
        other and other is not action and len(tokenize(parse.text)) > SETTINGS.short_words
    )
    is_a_request = is_a_request or _only_mentions_one(action, parse)
    if not is_a_request and (place := _picked(parse, expectation)) is not None:
        arguments = read_arguments(action, parse, reader)
        if set(arguments.first) - _dictations(action) <= {slot.name} and not (
            parse.intent.name in CHANGES and arguments.unused
        ):
            return Reading(parse, (Pick(place),))
    if parse.intent.name == action.undo and not parse.entities:
        return Reading(parse, (Control.CANCEL,))  # "Cancel the alarm", while it is being set.
    address = slot.hears == "person" and wording.spoken_address(parse.text)
    if not address and _is_about_something_else(slot, action, parse, reader):
        return None
    arguments = read_arguments(action, parse, reader)
    found, unused = [dict(each) for each in arguments.each], arguments.unused
    is_only_values = edits.corrects(parse.text) and edits.is_bare(arguments.rest)
    corrects = (
        parse.intent.name in CHANGES and found[0] and (slot.hears != "text" or is_only_values)
    )
    is_a_count = slot.hears == "duration" and edits.lone_number(edits.without_lead_in(parse.text))
    if (
        address
        or is_a_count
        or (slot.name not in found[0] and not corrects)
        or _is_all_title(slot, parse, action)
    ):
        bare = _bare_value(slot, parse, expectation, reader)
        waits = tuple(each for each in unused if each.trouble == "condition")
        if bare is None:
            return Reading(parse, (Control.UNCLEAR,), waits) if waits else None
        found, unused = [{slot.name: bare}], waits if slot.hears != "text" else ()
        when = slot_for(action, "time")
        if slot.hears == "text" and when and when.name not in expectation.values:
            found = [dict(_with_its_time(slot, bare, action, reader))]
    if slot.hears in QUANTITIES and parse.intent.name != action.name:
        # "He's coming at eight" has no new title, whatever the tagger made of it.
        known = (it.name for it in action.parameters if it.hears == "text")
        found = [
            {k: v for k, v in each.items() if k not in set(known) & set(expectation.values)}
            for each in found
        ]
    private = cues.is_telling(parse.text)
    sets = (
        Set(_suited(merged(action, expectation.values, each), expectation, reader), at > 0, private)
        for at, each in enumerate(found)
    )
    return Reading(parse, tuple(sets), unused)


def _starts_afresh(
    parse: Parse, action: Signature, expectation: Expectation, reader: Reader
) -> bool:
    """A whole request of the same kind, with a title or a day of its own, is no answer."""
    title, when = slot_for(action, "text"), slot_for(action, "time")
    is_asked_for = reader.sure_action(parse) is action and reader.asks_for_something(parse.text)
    if not (title and when and is_asked_for):
        return False
    values = read_arguments(action, parse, reader).first
    if not (moment := values.get(when.name)):
        return False
    if slot_for(action, "which"):
        has_days = moment.has_day or (moment.weekdays and not slot_for(action, "shift"))
        return bool(has_days) and not moment.has_time and reader.names_subject(action, parse.text)
    old, new = (set(plain(it.get(title.name) or "").split()) for it in (expectation.values, values))
    return bool(old and new) and old.isdisjoint(new)


def is_for_helpr(parse: Parse, asking: Signature, reader: Reader) -> bool:
    """A reminder or an item may be to call someone, but hardly to set an alarm or make a note."""
    other = reader.sure_action(parse)
    if not other or other.name in (asking.name, asking.undo):
        return False
    if parse.intent.confidence < SETTINGS.sure_whole:
        return False
    if only_tells(other):
        is_a_sum = slot_for(other, "result") and "adds_events" in asking.roles
        is_asked = is_a_question(parse.text) or (is_a_sum and tokenize(parse.text)[3:])
        return bool(is_asked) and not slot_for(asking, "sentence", "dictation")
    is_own_business = slot_for(other, "time", "duration", "list", "dictation") and not other.confirm
    is_said = reader.vocabulary.opens(other.name, openings.opening_verb(parse.text))
    is_a_message = slot_for(other, "dictation") and len(parse.entities) > 1
    if "adds_events" in asking.roles and (is_a_message or slot_for(other, "which")):
        return is_said
    if "adds_events" in asking.roles and not (other.confirm or slot_for(other, "text", "sentence")):
        return is_said  # Nor is an event called "take a photo".
    return bool(is_own_business and is_said and entries.names_a_place_to_keep(parse.text))


def _dictations(action: Signature) -> set[str]:
    return {each.name for each in action.parameters if each.hears == "dictation"}


def _with_its_time(slot: Slot, title: str, action: Signature, reader: Reader) -> Mapping[str, Any]:
    """The answer "buy milk at six" also says when."""
    parse = Parse(title, entities=(Entity(slot.name, title, 0, len(title)),))
    values = read_arguments(action, parse, reader).first
    has_a_time = any(isinstance(it, Moment) and it.has_time for it in values.values())
    return values if has_a_time and slot.name in values else {slot.name: title}


def _is_all_title(slot: Slot, parse: Parse, action: Signature) -> bool:
    """Asked for a title, all of "buy milk for Sunday" is one, whatever a tagger would pick out."""
    return slot.hears == "text" and parse.intent.name not in (action.name, *CHANGES)


def _suited(values: dict[str, Any], expectation: Expectation, reader: Reader) -> dict[str, Any]:
    activity = " ".join(
        [expectation.words, *(it for it in expectation.values.values() if isinstance(it, str))]
    )
    now = reader.context.now
    return {k: suited(v, activity, now) if isinstance(v, Moment) else v for k, v in values.items()}


def _picked(parse: Parse, expectation: Expectation) -> int | None:
    options, text = expectation.options, parse.text
    if not options:
        return None
    if len(options) == 1 and parse.intent.name == Control.CONFIRM.value:
        return 0
    names = NameIndex({str(place): [name] for place, name in enumerate(options)})
    mentions = [each for each in names.find(text) if len(each.keys) == 1]
    wanted = [it for it in mentions if not edits.is_denied(text[: it.start])]
    if wanted:
        return int(wanted[-1].keys[0])
    if mentions:
        others = (at for at in range(len(options)) if str(at) != mentions[0].keys[0])
        return next(others, None)
    matches = names.match(edits.without_lead_in(text))
    if len(matches) == 1 or (len(matches) > 1 and matches[0].score > matches[1].score):
        return int(matches[0].key)
    is_brief = len(tokenize(text)) <= SETTINGS.short_words + 1
    place = wording.place_in_list(text, len(options)) if is_brief else None
    if place is not None and edits.only_denies(text):
        return 1 - place if len(options) == 2 else None
    return place


def _is_about_something_else(slot: Slot, action: Signature, parse: Parse, reader: Reader) -> bool:
    """True of "open Spotify" after "Who should I call?", but not of "Alex" or "tomorrow"."""
    intent, words = parse.intent.name, tokenize(parse.text)
    if slot.name == "title" and "adds_events" in action.roles and intent not in CHANGES:
        # No event is called "where is it", or "take that off".
        is_an_order = reader.is_instruction(parse.text) and references.pronouns("thing", parse.text)
        is_asked = is_a_question(parse.text) and not capitals.is_a_heading(parse.text)
        if len(words) > 2 and intent != action.name and (is_an_order or is_asked):
            return not entries.new_name(parse.text)
    if slot.hears in ("person", "entry") and _only_mentions_one(action, parse):
        return True
    if not is_sure(parse) or intent in (action.name, *CHANGES):
        return False
    values: list[Stretch] = [*find_values(parse.text, reader), *parse.entities]
    if intent in (*CONTROLS, *_SMALL_TALK, *COMPLAINTS, "forget_routine"):
        if slot.hears == "text":
            return len(words) <= SETTINGS.short_words
        return (
            slot.hears != "boolean" and slot.name not in read_arguments(action, parse, reader).first
        )
    other = reader.actions.get(intent)
    is_a_place = slot.name in ("place", "town") and len(words) > 1
    if slot.hears == "text" and action.name != intent and not is_a_place:
        # A reminder may well be to call someone, and a search may be for anything.
        is_read_out = other and (other.reads_only or "shows" in other.roles)
        is_asked = is_a_question(parse.text) or reader.is_instruction(parse.text)
        is_plain = is_asked or not slot_for(other, "sentence")  # Any code looks like a sum.
        return bool(is_read_out and is_plain and len(words) > 2 and slot.name != "query")
    if other is None:
        return intent in _OTHER_REQUESTS and slot.hears != "text" and not values
    if other.reads_only and len(words) > SETTINGS.short_words and not find_digits(parse.text):
        return True
    is_a_message = {"contact", "message"} <= {each.entity for each in parse.entities}
    if is_a_message and other.confirm and not action.confirm and slot.hears in QUANTITIES:
        return True
    verb = openings.opening_verb(parse.text)
    opening = next((each for each in words if each.word == verb), None)
    is_a_value = opening is None or any(it.start <= opening.start < it.end for it in values)
    return not is_a_value and reader.vocabulary.opens(intent, verb)


def _only_mentions_one(action: Signature, parse: Parse) -> bool:
    """Neither "how old is Ann" nor "rename it to Ann" answers a "who?" or a "which?"."""
    text = parse.text
    if len(tokenize(text)) <= SETTINGS.short_words or parse.intent.name == action.name:
        return False
    is_asked = cues.is_question_word(plain(text).partition(" ")[0]) and not edits.suggests(text)
    return is_asked or bool(entries.new_name(text))


def _bare_value(slot: Slot, parse: Parse, expectation: Expectation, reader: Reader) -> Any:
    text = parse.text
    if slot.hears == "boolean":
        said = {Control.CONFIRM.value: True, Control.DENY.value: False}
        return said.get(parse.intent.name, read_value(slot, text, reader))
    if slot.hears in QUANTITIES:
        return bare_quantity(slot, edits.without_lead_in(text), None, reader)
    words = cues.as_answer(edits.without_lead_in(text) if expectation.suggested else text)
    if slot.hears == "sentence":
        return slot.read(text)
    if slot.hears in ("text", "items", "list", "wording") or slot.choices:
        is_echo = plain(words) == plain(expectation.words)
        return None if is_echo else read_value(slot, words, reader)
    if slot.hears == "person" and wording.spoken_address(words):
        return read_value(slot, words, reader)
    names = reader.context.contacts if slot.hears == "person" else reader.context.app_names
    if (mentions := names.find(words)) and not names.match(words):
        words = words[mentions[0].start : mentions[0].end]
    elif not mentions and len(tokenize(words)) > 2 and reader.is_instruction(words):
        return None
    is_a_name = len(tokenize(words)) <= SETTINGS.short_words
    return read_value(slot, words, reader) if is_a_name else None


def unanswered(reading: Reading, expectation: Expectation) -> Reading:
    """A few words that mean nothing leave the question open. A sentence changes the subject."""
    parse = reading.parse
    if reading.commands:
        return reading
    if not expectation.awaits and cues.breaks_off(parse.text):
        return replace(reading, broken_off=parse.text, in_passing=True)
    if not expectation.awaits:
        return replace(reading, in_passing=parse.intent.name in (*_SMALL_TALK, *CHANGES))
    is_mumble = len(tokenize(parse.text)) < SETTINGS.short_words
    is_vague = parse.is_unknown or parse.intent.name in _SMALL_TALK
    stays = (is_mumble and is_vague) or parse.intent.name in (*CHANGES, *COMPLAINTS)
    commands: tuple[Command, ...] = (Control.UNCLEAR,)
    return replace(reading, commands=commands) if stays or yes.has_a_yes(parse.text) else reading
