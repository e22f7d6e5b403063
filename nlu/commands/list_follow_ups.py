"""Words that mean something only once a list was spoken of: "and eggs too", "take the jam off"."""

from dataclasses import replace

from ..english import cues, edits, lists
from ..english.goods import are_goods
from ..english.mentions import name_words
from ..parse import START_TASK, Parse
from .answers import is_for_helpr
from .expectation import Expectation, Made, slot_for
from .naming import mentioned
from .reader import Reader, is_sure
from .reading import (
    ADD_WORDS,
    ALSO,
    CHANGES,
    CONTROLS,
    Control,
    Reading,
    Set,
    Start,
    named,
)
from .requests import read_request, without_rejected, without_the_unwanted
from .splitting.clauses import without_hesitations
from .values.arguments import read_arguments
from .values.items import parted

_SOUND_ALIKE = (Control.REPEAT.value, Control.NEXT.value, Control.LEAVE.value, ADD_WORDS)
"""What "read it back", "we don't need it" and "add rice" are taken for, away from a list."""


def read_more_items(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Any words may be an item, even "call the plumber"."""
    action, slot = expectation.action, slot_for(expectation.action, "items")
    if not (action and slot):
        return None
    text = without_hesitations(parse.text)
    is_control = is_sure(parse) and parse.intent.name in CONTROLS
    if expectation.asked is slot and not expectation.options:
        other = reader.sure_action(parse)
        may_be_other = other and (other.reads_only or slot_for(other, "items"))
        is_other = (may_be_other and not lists.fragment(text)) or is_for_helpr(
            parse, action, reader
        )
        if is_control or edits.gives_up(text) or is_other:
            return None
        found = None if other is action else slot.read(parted(text, (), reader))
        return Reading(parse, (Set({slot.name: found}),)) if found else None
    if action.reads_only and edits.says_add(text):
        return None
    is_empty = slot.name not in expectation.values and not action.reads_only and parse.is_unknown
    goes_on = lists.goes_on(text) or (
        is_empty and expectation.fresh and not _takes_off(expectation)
    )
    fragment = lists.fragment(text) if expectation.has_run and goes_on else ""
    if lists.naming_the_list(text) and _takes_off(expectation):
        return None  # After something was taken off, "and put down tea" says its own verb.
    other = reader.sure_action(parse)
    verb = fragment.partition(" ")[0].lower()
    is_request = other and other is not action and reader.vocabulary.opens(other.name, verb)
    if reader.is_instruction(fragment):  # Only a list of errands takes one more.
        has_errands = any(map(reader.is_instruction, expectation.values.get(slot.name, ())))
        has_errands = has_errands or lists.TO_DO in expectation.values.values()
        is_request = not (has_errands and _is_no_job_for_helpr(fragment, reader))
    if is_request or not (found := slot.read(parted(fragment, (), reader))):
        return None
    return Reading(named(parse, ALSO), (Set({slot.name: found}, also=True),))


def read_item_swap(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """One item for another, some turns after it was added. If it has gone, nothing is added."""
    swap, own = lists.swap(cues.without_remark(parse.text)), reader.sure_action(parse)
    if not swap or expectation.awaits == "yes" or (own and not slot_for(own, "items")):
        return None
    items = {name_words(it.name) for it in expectation.made if it.subject == Made.ITEM}
    is_an_order = reader.is_instruction(swap.new) and not are_goods(swap.new)
    if is_an_order or not (own or name_words(swap.old) in items):
        return None
    starts = []
    for words, text in zip((swap.old, swap.new), swap.halves, strict=True):
        spelt_out = reader.parse(text)
        action = reader.sure_action(spelt_out)
        if not (action and (slot := slot_for(action, "items"))):
            return None
        values = {**read_arguments(action, spelt_out, reader).first, slot.name: slot.read(words)}
        starts.append(Start(action.name, values, parse.text, private=True))
    return Reading(named(parse, starts[0].action), tuple(starts))


def _takes_off(expectation: Expectation) -> bool:
    action = expectation.action
    return bool(slot_for(action, "items") and slot_for(action, "exception_name"))


def _is_no_job_for_helpr(errand: str, reader: Reader) -> bool:
    """True of "email the landlord", when the address book has none."""
    parse = reader.parse(errand)
    action = reader.sure_action(parse)
    if action is None:
        return parse.intent.name not in CONTROLS
    has_words = any(each.entity == "message" for each in parse.entities)
    return bool(action.confirm) and not (has_words or reader.context.contacts.find(errand))


def about_the_list(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a list, "add rice" and "what's on it" need not name it."""
    if expectation.asked or (expectation.awaits and not expectation.in_plan):
        return None
    items = [at for it, at in mentioned(parse.text, expectation, reader) if it.subject == Made.ITEM]
    has_a_list = any(each.subject == Made.ITEM for each in expectation.made)
    wanted = lists.wanted_too(parse.text) if has_a_list else ""
    names_an_item = bool(items)
    if not (names_an_item or wanted or slot_for(expectation.action, "list")):
        return None
    more = parse.text.partition(" and ")[2]
    if reader.is_instruction(more) and lists.naming_the_list(more):
        return None  # Each half is read by itself.
    own = reader.actions.get(parse.intent.name)
    is_vague = parse.is_unknown or parse.intent.name in (START_TASK, *_SOUND_ALIKE)
    only_reads = own and (own.reads_only or "on_screen" in own.roles)
    is_open = is_vague or (only_reads and not slot_for(own, "list"))
    is_open = is_open or (names_an_item and not own)
    is_open = is_open or are_goods(lists.put_on(parse.text))
    is_open = is_open or (parse.intent.name in CHANGES and _takes_off(expectation))
    text = lists.naming_the_list(without_hesitations(parse.text)) if is_open else ""
    text = wanted or lists.as_moving(parse.text) or text
    if items and (not own or slot_for(own, "items")):
        text = text or lists.as_doing_without(parse.text, items[0])
    if expectation.action and expectation.action.reads_only and "item" in expectation.values:
        text = text or lists.asking_on(parse.text)
    if not text or reader.timing(parse.text):
        return None
    spelt_out, rejected = without_rejected(reader.parse(text), reader)
    is_of_a_list = slot_for(reader.sure_action(spelt_out), "list")
    if not (reading := is_of_a_list and read_request(spelt_out, expectation, reader)):
        return None
    reading = without_the_unwanted(reading, rejected, text, reader)
    return replace(reading, parse=named(parse, spelt_out.intent.name))


def read_ticking_off(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    text = "" if expectation.asked else lists.as_ticking_off(parse.text)
    spelt_out = reader.parse(text) if text else None
    if not (spelt_out and slot_for(reader.sure_action(spelt_out), "items")):
        return None
    own = reader.sure_action(parse)
    reading = None if own and own.subject else read_request(spelt_out, expectation, reader)
    return replace(reading, parse=named(parse, spelt_out.intent.name)) if reading else None
