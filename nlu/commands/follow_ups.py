"""Words that mean something only just after a list, a message or a fact: "and eggs too"."""

from dataclasses import replace

from ..english import cues, edits, facts, lists, new_entries, references, routines
from ..english.dictation import only_takes_out, swapped
from ..english.goods import are_goods
from ..english.inbox import as_reply, reads_on
from ..english.mentions import name_words
from ..english.speaking import spoken
from ..english.time.durations import find_durations
from ..parse import FALLBACK, START_TASK, Parse
from .answers import is_for_helpr
from .doubts import read_decision
from .expectation import Expectation, Made, slot_for
from .naming import mentioned
from .reader import SETTINGS, Reader, is_sure
from .reading import (
    ADD_WORDS,
    ALSO,
    CHANGES,
    CONTROLS,
    CORRECT,
    FORGET_FACT,
    Control,
    Reading,
    Set,
    Start,
    Teach,
    named,
)
from .requests import read_request, replacing, started, without_rejected, without_the_unwanted
from .screens import read_after_step
from .splitting.clauses import without_hesitations
from .splitting.repairs import Repair, repaired
from .values.arguments import read_arguments
from .values.bounds import blanked, is_only_a_manner
from .values.items import parted
from .values.selection import renaming

_SOUND_ALIKE = (Control.REPEAT.value, Control.NEXT.value, Control.LEAVE.value, ADD_WORDS)
"""What "read it back", "we don't need it" and "add rice" are taken for, away from a list."""


def read_follow_up(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    return (
        read_decision(parse, expectation)
        or _items(parse, expectation, reader)
        or _swapping(parse, expectation, reader)
        or about_the_list(parse, expectation, reader)
        or _ticking_off(parse, expectation, reader)
        or _more_time(parse, expectation, reader)
        or _answering(parse, expectation, reader)
        or _next_message(parse, expectation, reader)
        or read_after_step(parse, expectation, reader)
        or renaming(parse, expectation, reader)
        or _in_another_way(parse, expectation)
        or _where_it_is(parse, expectation, reader)
        or _setting_off(parse, expectation, reader)
        or _forgetting(parse, expectation)
        or _restating(parse, expectation, reader)
        or passing_on(parse, expectation, reader)
        or _remembering(parse, expectation, reader)
    )


def _items(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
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


def _swapping(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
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


def _ticking_off(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    text = "" if expectation.asked else lists.as_ticking_off(parse.text)
    spelt_out = reader.parse(text) if text else None
    if not (spelt_out and slot_for(reader.sure_action(spelt_out), "items")):
        return None
    own = reader.sure_action(parse)
    reading = None if own and own.subject else read_request(spelt_out, expectation, reader)
    return replace(reading, parse=named(parse, spelt_out.intent.name)) if reading else None


def _more_time(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Just after a timer, "add three minutes" starts no second one."""
    action, lengths = expectation.action, find_durations(parse.text)
    is_timed = expectation.has_run and slot_for(action, "duration") and not slot_for(action, "time")
    if not (action and is_timed and lengths and edits.is_only_adding(blanked(parse.text, lengths))):
        return None
    if parse.intent.name not in (action.name, FALLBACK):
        return None
    spelt_out = reader.parse(edits.added_to(parse.text, action.subject))
    reading = read_request(spelt_out, expectation, reader)
    return replace(reading, parse=named(parse, reading.parse.intent.name)) if reading else None


def _answering(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Just after a message was read out, "say I'm on my way" is the reply."""
    if not (expectation.listed and expectation.action and "reads_on" in expectation.action.roles):
        return None
    words = as_reply(parse.text)
    replying = reader.parse(words) if words and parse.intent.name != Control.REPEAT.value else None
    is_a_reply = replying and slot_for(reader.sure_action(replying), "dictation")
    reading = replying and is_a_reply and read_request(replying, expectation, reader)
    return replace(reading, parse=named(parse, reading.parse.intent.name)) if reading else None


def _next_message(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a reply, too, "read the next one" goes on with the messages."""
    action, latest = reader.with_role("reads_on"), expectation.action
    slot = slot_for(action, "wording")
    # While the rest is on offer, a mere "next" takes that up.
    is_busy = bool(expectation.awaits or expectation.in_plan)
    if not (action and slot and expectation.listed) or (is_busy and latest is not action):
        return None
    is_near = latest is action or slot_for(latest, "dictation")
    if not (is_near and reads_on(parse.text, by_itself=latest is action and not is_busy)):
        return None
    start = Start(action.name, {slot.name: slot.read(parse.text)[0]}, parse.text)
    return Reading(named(parse, action.name), (start,))


def _remembering(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """In "Jess can't eat nuts, remember that", it is a fact that is to be kept, and no routine."""
    if routines.asks_to_keep(parse.text) and not expectation.awaits:
        return Reading(named(parse, "remember_routine"), (Teach(""),))
    said = facts.statement(parse.text) if facts.explains_a_name(parse.text) else None
    if said and reader.context.contacts.match(said.value):
        return as_a_fact(parse.text, expectation, reader)
    caller = reader.sure_action(parse)
    if caller and caller.confirm and not slot_for(caller, "dictation", "photo", "list"):
        # Nobody is to be rung in "call Robert Bob from now on".
        return as_a_fact(facts.before_from_now_on(parse.text), expectation, reader)
    stated = "" if expectation.awaits else facts.before_remember_that(parse.text)
    own = reader.sure_action(reader.parse(stated)) if stated else None
    if not stated or reader.is_instruction(stated) or (own and own.undo != FORGET_FACT):
        return None
    if (errand := facts.as_a_reminder(stated)) and reader.moments(stated):
        return read_request(reader.parse(errand), expectation, reader)
    return as_a_fact(stated, expectation, reader)


def _restating(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Just after a fact, "no, it was level three" takes its place."""
    is_after_one = (
        expectation.has_run and expectation.action and expectation.action.undo == FORGET_FACT
    )
    if not is_after_one:
        return None
    earlier, words = facts.without_frame(expectation.words), edits.without_lead_in(parse.text)
    stated = not only_takes_out(parse.text) and swapped(parse.text, earlier)
    if stated or not edits.corrects(parse.text):
        return _instead(stated or "", expectation, reader)
    other = reader.sure_action(reader.parse(words))
    if other is expectation.action:
        stated = words if facts.keywords(words) & facts.keywords(earlier) else None
    else:
        is_news = len(words.split()) > SETTINGS.short_words and cues.is_sentence(words)
        is_apart = is_news or (other and reader.is_instruction(words))
        stated = None if is_apart else repaired(Repair(earlier, words), reader)
    return _instead(stated or "", expectation, reader)


def _instead(stated: str, expectation: Expectation, reader: Reader) -> Reading | None:
    reading = as_a_fact(stated, expectation, reader)
    return reading and replacing(reading)


def passing_on(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a note, a fact or an event, "send it to Ann" sends its words."""
    latest, slot = expectation.action, slot_for(expectation.action, "dictation")
    text = references.details_as_it(parse.text)
    if not latest or latest.confirm or expectation.awaits or not references.passes_it_on(text):
        return None
    told = facts.without_frame(expectation.words) if latest.undo == FORGET_FACT else None
    told = _details(expectation, reader) if "adds_events" in latest.roles else told
    words = expectation.values.get(slot.name) if slot else told
    spelt_out = reader.parse(references.as_a_message(text)) if words else None
    sender = spelt_out and reader.sure_action(spelt_out)
    if not (spelt_out and sender and (message := slot_for(sender, "dictation"))):
        return None
    arguments = read_arguments(sender, spelt_out, reader)
    each = tuple({**values, message.name: words} for values in arguments.each)
    return started(
        sender, replace(arguments, each=each), named(parse, sender.name), expectation, reader
    )


def _details(expectation: Expectation, reader: Reader) -> str | None:
    """Of the event that was just made."""
    values, now = expectation.values, reader.context.now
    if (
        not ((when := values.get("time")) and expectation.has_run)
        or when.weekdays
        or when.irregular
    ):
        return None
    start = when.resolve(now)
    said = spoken(start if when.has_time else start.date(), now)
    return new_entries.in_a_message(values.get("title", ""), said, values.get("place", ""))


def as_a_fact(stated: str, expectation: Expectation, reader: Reader) -> Reading | None:
    keeper = next((it for it in reader.actions.values() if it.undo == FORGET_FACT), None)
    if not (stated and keeper):
        return None
    whole = named(Parse(facts.to_remember(stated)), keeper.name)
    return read_request(whole, expectation, reader)


def _in_another_way(parse: Parse, expectation: Expectation) -> Reading | None:
    """ "On speaker" while a call is read back, and "stop at the bank" after directions."""
    action, words = expectation.action, edits.without_addition(edits.without_lead_in(parse.text))
    is_open = action and (
        expectation.awaits == "yes" if action.confirm else "place" in expectation.values
    )
    slot = slot_for(action, "wording") if is_open and not slot_for(action, "which") else None
    if not (slot and is_only_a_manner(words, action)):
        return None
    old, new = expectation.values.get(slot.name), slot.read(words)[0]
    if old and edits.adds(parse.text) and getattr(old, "stop", "") and new.stop:
        new = replace(new, stop=f"{old.stop}|{new.stop}")
    way = replace(old, **{k: v for k, v in vars(new).items() if v}) if old else new
    return Reading(named(parse, CORRECT), (Set({slot.name: way}),))


def _where_it_is(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Just after an event was made, "it's at the town hall"."""
    is_new = expectation.has_run and slot_for(expectation.action, "all_day")
    place = new_entries.stated_place(parse.text) if is_new and not expectation.awaits else ""
    if not place or reader.moments(parse.text):
        return None
    return Reading(named(parse, CORRECT), (Set({"place": place}),))


def _setting_off(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a route was shown, "let's go" and "start navigation" are about its end."""
    latest = expectation.action if expectation.has_run and not expectation.awaits else None
    is_a_route = latest and any(each.name == "origin" for each in latest.parameters)
    words = references.as_going_there(parse.text) if is_a_route else ""
    if not words or "place" not in expectation.values:
        return None
    reading = read_request(reader.parse(words), expectation, reader)
    return replace(reading, parse=named(parse, reading.parse.intent.name)) if reading else None


def _forgetting(parse: Parse, expectation: Expectation) -> Reading | None:
    """Just after a fact was told, "forget that" means the fact."""
    is_after_one = (
        expectation.has_run and expectation.action and expectation.action.undo == FORGET_FACT
    )
    if is_after_one and facts.forgets_it(parse.text):
        return Reading(named(parse, FORGET_FACT), (Control.UNDO,))
    return None
