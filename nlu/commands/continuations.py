"""Reads words that came just too late as the rest of the request: "alarm for six" ... "forty"."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..english import cues, edits, modifiers, openings, references
from ..english import dictation as wording
from ..english.recall import is_a_question
from ..english.time.durations import find_shifts
from ..moment import Moment
from ..parse import START_TASK, Parse
from ..tokens import tokenize
from .ellipsis import elliptical
from .expectation import Expectation, Signature, slot_for
from .reader import SETTINGS, Reader, is_complete, is_sure
from .reading import COMPLAINTS, CONTROLS, Control, Reading, Set
from .requests import best_fit, replacing, started
from .splitting.repairs import find_values
from .values.arguments import read_arguments
from .values.bounds import blanked


def read_continuation(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    parse = reader.parse(edits.without_the_one(parse.text))
    text, action, other = parse.text, expectation.action, reader.sure_action(parse)
    opens = other and reader.vocabulary.opens(other.name, openings.opening_verb(text))
    if (
        not action
        or edits.corrects(text)
        or (opens and not cues.opens_a_phrase(cues.leading_verb(text)))
    ):
        return None
    if other and other.subject != action.subject and reader.names_subject(other, text):
        return None  # However it opens, "ten minute timer" is a request.
    is_a_way = slot_for(action, "dictation") and reader.named_app(parse)
    if is_a_way and wording.only_addresses(blanked(text, find_values(text, reader))):
        return None  # "On WhatsApp" is how to send it, and no more of its words.
    if expectation.awaits == "yes":
        return _more_dictation(parse, action, expectation, reader)
    if (
        expectation.awaits
        or edits.says_same(text)
        or find_shifts(text)
        or not (expectation.fresh and expectation.words)
    ):
        return None
    only_reads = action.reads_only or "reads_on" in action.roles
    if only_reads and edits.adds(text) and reader.context.contacts.find(text):
        return None  # "And for Bo?" asks again.
    if not edits.may_continue(text) and not _is_rest_of_name(parse, expectation, reader):
        return None
    if values := _rest_of_number(text, action, expectation.values):
        return Reading(parse, (Set(values),))
    return _another(text, action, expectation, reader) or _longer(
        parse, action, expectation, reader
    )


def merged(action: Signature, old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """A new time keeps the day, and the half of the day, that it doesn't mention."""
    values = dict(new)
    for slot in action.parameters:
        before, after = old.get(slot.name), new.get(slot.name)
        if isinstance(before, Moment) and isinstance(after, Moment):
            values[slot.name] = before.corrected_by(after)
    return values


def _more_dictation(
    parse: Parse, action: Signature, expectation: Expectation, reader: Reader
) -> Reading | None:
    """The longer message is read back again, so nothing goes unheard."""
    text, slot = parse.text, slot_for(action, "dictation")
    old = expectation.values.get(slot.name) if slot else None
    if not (slot and old and edits.may_go_on_dictating(text)):
        return None
    is_bare = wording.only_addresses(blanked(text, find_values(text, reader)))
    is_command = is_sure(parse) and parse.intent.name in (*CONTROLS, *COMPLAINTS)
    is_hedged = parse.intent.name != Control.LEAVE.value and not cues.has_a_subject(text)
    if is_bare or (is_command and is_hedged) or any(modifiers.conditions(text)):
        return None
    more = text if text[1:2].isupper() else text[0].lower() + text[1:]
    return Reading(parse, (Set({slot.name: f"{old.rstrip('.')} {more}"}, private=True),))


def _is_rest_of_name(parse: Parse, expectation: Expectation, reader: Reader) -> bool:
    """A few words that are no command, after a request that ended in a title or a place."""
    texts = (it for it in expectation.values.values() if isinstance(it, str))
    if not (action := expectation.action) or action.confirm:
        return False  # That message has gone.
    ends_in_one = any(expectation.words.rstrip(".!?").endswith(each) for each in texts)
    if not ends_in_one or "," in parse.text or cues.tells_of_someone(parse.text):
        return False
    ranked = ((reader.actions.get(it.name), it.confidence) for it in parse.ranking)
    others = ((it, chance) for it, chance in ranked if it and it.name != action.name)
    leans = sum(chance for it, chance in others if not slot_for(it, "text"))
    is_vague = parse.is_unknown or parse.intent.name == START_TASK
    is_vague = is_vague and leans < SETTINGS.likely_intent and not edits.suggests(parse.text)
    is_brief = 1 < len(tokenize(parse.text)) < SETTINGS.short_words
    is_sentence = cues.is_sentence(parse.text) or reader.is_instruction(parse.text)
    return is_vague and is_brief and not (is_sentence or is_a_question(parse.text))


def _rest_of_number(text: str, action: Signature, values: Mapping[str, Any]) -> dict[str, Any]:
    number = edits.lone_number(text)
    if not number:
        return {}
    for slot in action.parameters:
        old = values.get(slot.name)
        if isinstance(old, Moment) and old.clock and not old.clock.minute:
            if 10 <= number < 60 or (number < 10 and len(tokenize(text)) > 1):
                return {slot.name: replace(old, clock=old.clock.replace(minute=number))}
        elif slot.hears == "level" and old and old in range(20, 100, 10) and number in range(1, 10):
            return {slot.name: old + number}
    return {}


def _another(
    text: str, action: Signature, expectation: Expectation, reader: Reader
) -> Reading | None:
    """A second request with the first one's verb: "and at six to feed the cat"."""
    is_rich = sum(each.required and each.hears != "app" for each in action.parameters) > 1
    is_named = slot_for(action, "duration") and "title" in expectation.values
    is_rich = is_rich or bool(
        is_named and not edits.is_bare(blanked(text, find_values(text, reader)))
    )
    parse = is_rich and edits.adds(text) and elliptical(text, expectation.words, action, reader)
    arguments = parse and read_arguments(action, parse, reader)
    if not (parse and arguments and is_complete(action, arguments.first)):
        return None
    values = {**arguments.first, **merged(action, expectation.values, arguments.first)}
    return started(action, replace(arguments, each=(values,)), parse, expectation, reader)


def _longer(
    fragment: Parse, action: Signature, expectation: Expectation, reader: Reader
) -> Reading | None:
    added = edits.without_addition(fragment.text)
    if edits.without_another(added) != added:
        return None  # "And another at seven" is no more of a name.
    earlier = read_arguments(action, reader.parse(expectation.words), reader).each
    words = expectation.words.rstrip(".!?")
    if "place" in expectation.values and not (
        slot_for(action, "time") or reader.named_app(fragment)
    ):
        words = references.without_its_street(words, fragment.text)
    parse = reader.parse(f"{words} {fragment.text}")
    meant = reader.sure_action(parse)
    if not meant or (meant.confirm and expectation.has_run):  # That message has gone.
        return None
    meant, whole = best_fit(meant, parse, reader)
    if meant is not action:
        # With "on YouTube", a song has become a video.
        keeps = any(
            isinstance(it, str) and it in whole.first.values() for it in earlier[-1].values()
        )
        is_akin = keeps or (meant.subject and meant.subject == action.subject and whole.first)
        if whole.unused or not is_akin:
            return None
        return replacing(started(meant, whole, parse, expectation, reader))
    if late := [it for it in whole.unused if it.trouble in ("time", "condition")]:
        return (
            None if edits.adds(fragment.text) else Reading(fragment, (Control.UNDO,), tuple(late))
        )
    extra, other = len(whole.each) > len(earlier), reader.sure_action(fragment)
    new = {k: v for k, v in whole.each[-1].items() if v != earlier[-1].get(k)}
    if edits.lone_number(fragment.text) and slot_for(action, "time") and new.keys() == {"title"}:
        return None  # After an event, a mere number is its hour.
    if (
        whole.unused
        or not new
        or (other and other is not action and not extra and edits.adds(fragment.text))
    ):
        return None
    return Reading(fragment, (Set(merged(action, expectation.values, new), also=extra),))
