"""Words that mean something only just after another request: "send it to Ann", "let's go"."""

from dataclasses import replace

from ..english import cues, edits, facts, new_entries, references, routines
from ..english.dictation import only_takes_out, swapped
from ..english.inbox import as_reply, reads_on
from ..english.speaking import spoken
from ..english.time.durations import find_durations
from ..parse import FALLBACK, Parse
from .doubts import read_decision
from .expectation import Expectation, slot_for
from .list_follow_ups import about_the_list, read_item_swap, read_more_items, read_ticking_off
from .reader import SETTINGS, Reader
from .reading import (
    CORRECT,
    FORGET_FACT,
    Control,
    Reading,
    Set,
    Start,
    Teach,
    named,
)
from .requests import read_request, replacing, started
from .screens import read_after_step
from .splitting.repairs import Repair, repaired
from .values.arguments import read_arguments
from .values.bounds import blanked, is_only_a_manner
from .values.selection import renaming


def read_follow_up(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    return (
        read_decision(parse, expectation)
        or read_more_items(parse, expectation, reader)
        or read_item_swap(parse, expectation, reader)
        or about_the_list(parse, expectation, reader)
        or read_ticking_off(parse, expectation, reader)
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
    if not latest or latest.confirm or expectation.awaits:
        return None
    if not references.passes_it_on(text := references.details_as_it(parse.text)):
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
    action, slot = expectation.action, slot_for(expectation.action, "wording")
    if not (action and slot) or slot_for(action, "which"):
        return None
    is_open = expectation.awaits == "yes" if action.confirm else "place" in expectation.values
    words = edits.without_addition(edits.without_lead_in(parse.text))
    if not (is_open and is_only_a_manner(words, action)):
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
