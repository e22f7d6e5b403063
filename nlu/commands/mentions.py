"""A request that names an event, a reminder, an alarm or a timer is about that, and not the latest.

The name gives way to a plain "my timer", so the classifier needn't know what a roast is.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from ..english import cues, edits, entries, mentions, new_entries
from ..english.recall import is_a_question
from ..moment import Moment
from ..parse import Parse
from ..tokens import plain
from .expectation import Expectation, Made, Signature, only_tells, slot_for
from .naming import Mention, named_entry
from .reader import SETTINGS, Reader, is_sure
from .reading import CORRECT, Control, Reading, Start, Unused, named
from .requests import read_request, without_rejected, without_the_unwanted
from .splitting.clauses import clauses
from .splitting.repairs import find_values
from .values.bounds import CONTACT


def read_whole_mention(whole: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """As in "the plumber rang, he's moved it to ten", where the name is in a remark."""
    if by_time := _by_its_time(whole, expectation, reader):
        return by_time
    found = named_entry(whole.text, expectation, reader)
    routines = {mentions.name_words(it.description) for it in expectation.routines}
    if not found or found[1].value in routines:  # A routine's own readers come first.
        return None
    if again := _once_more(whole, found[0], reader):
        return again
    parses = [reader.parse(it.text) for it in clauses(whole.text, reader)]
    asked = [it for it in parses if reader.is_instruction(it.text) or reader.sure_action(it)]
    if asked[1:] or any(_stands_alone(it, whole, expectation, reader) for it in asked):
        return None
    reading = read_mention(whole, expectation, reader)
    return None if reading and reading.unused else reading


def _once_more(parse: Parse, made: Made, reader: Reader) -> Reading | None:
    """In "the bank was busy, remind me again at three", it is the same errand."""
    action, order = reader.sure_action(parse), mentions.reminding_again(parse.text)
    if not (order and action and action.subject == made.subject and "reminds" in action.roles):
        return None
    reading = read_request(named(reader.parse(order), action.name), Expectation(), reader)
    match reading and reading.commands, slot_for(action, "text"):
        case (Start() as start,), title if title and reading and title.name not in start.values:
            start = replace(start, values={**start.values, title.name: made.name})
            return Reading(parse, (start,), reading.unused)
    return None


def _stands_alone(clause: Parse, whole: Parse, expectation: Expectation, reader: Reader) -> bool:
    is_surer = slot_for(reader.sure_action(clause), "which") and not reader.sure_action(whole)
    is_a_move = slot_for(reader.sure_action(clause), "shift")
    if is_a_move and reader.moments(whole.text) and not find_values(clause.text, reader):
        return False  # Its new time is in the remark.
    return bool(is_surer and named_entry(clause.text, expectation, reader))


def _by_its_time(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """An alarm has no other name than "the 6:30 one", unless the talk is of other entries."""
    text, latest = mentions.as_an_alarm(cues.without_remark(parse.text)), expectation.action
    text = text or mentions.unneeded_alarm(parse.text)
    if not text:
        return None
    subject = next(
        (it.subject for it in reversed(expectation.made) if entries.speaks_of(it.subject, text)), ""
    )
    hours = {it.value.clock.hour % 12 for it in reader.moments(text) if it.value.clock}
    times = (it for it in expectation.values.values() if isinstance(it, Moment))
    is_another_hour = any(it.clock and hours and it.clock.hour % 12 not in hours for it in times)
    is_of_the_latest = latest and reader.changer(latest.subject) and not is_another_hour
    if not subject or expectation.awaits or is_of_the_latest:
        return None
    spelt_out = reader.parse(text)
    action = _likeliest(spelt_out, subject, reader) or _unwanted(parse, subject, reader)
    reading = action and read_request(named(spelt_out, action.name), Expectation(), reader)
    if not (action and reading):
        return None
    return _in_doubt(replace(reading, parse=named(parse, action.name)))


def _unwanted(parse: Parse, subject: str, reader: Reader) -> Signature | None:
    return _canceller(subject, reader) if mentions.does_without(parse.text) else None


def _in_doubt(reading: Reading) -> Reading:
    """That someone isn't going is a reason to offer to cancel, and no order to."""
    match reading.commands:
        case (Start() as start,) if mentions.does_without(reading.parse.text):
            return replace(reading, commands=(replace(start, rivals=()),))
    return reading


def read_mention(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    found = named_entry(parse.text, expectation, reader)
    if not found or _is_something_else(parse, found, expectation, reader):
        return None
    made, span = found
    text = mentions.with_noun_for(span, made.subject, parse.text)
    spelt_out, rejected = without_rejected(reader.parse(text), reader)
    action = _meant(parse, spelt_out, found, expectation, reader)
    reading = action and read_request(named(spelt_out, action.name), Expectation(), reader)
    if not (action and reading and (title := slot_for(action, "text"))):
        return None
    reading = without_the_unwanted(reading, rejected, text, reader)
    match reading.commands:
        case (Start() as start,) if start.action == action.name:
            values = {**_completed(start, action, parse, reader), title.name: made.name}
            start = replace(start, values=values, words=parse.text, said="", refers={}, usual="")
            own = mentions.name_words(made.name)
            unused = (it for it in reading.unused if not _is_of_the_name(it, own))
            return _in_doubt(Reading(named(parse, action.name), (start,), tuple(unused)))
    return None


def _is_of_the_name(unused: Unused, name: frozenset[str]) -> bool:
    """As "to Ann" is in "I've spoken to Ann about the lease, drop that reminder"."""
    words = mentions.name_words(unused.words)
    return unused.trouble == "detail" and bool(words) and words <= name


def _meant(
    parse: Parse, spelt_out: Parse, found: Mention, expectation: Expectation, reader: Reader
) -> Signature | None:
    """A mere remark about the thing asks for nothing, whatever the classifier makes of it."""
    (made, span), text, own = found, parse.text, reader.sure_action(parse)
    latest = expectation.action if expectation.has_run else None
    is_of_another_kind = latest and latest.subject != made.subject
    is_about_the_latest = is_of_another_kind and slot_for(latest, "time", "duration")
    if is_about_the_latest and not own and mentions.is_only_a_reason(span, text):
        return None
    action = _likeliest(spelt_out, made.subject, reader)
    if parse.intent.name == Control.CANCEL.value and edits.dropped_thing(text):
        return action or _canceller(made.subject, reader)
    if mentions.is_off(span, text) and slot_for(reader.changer(made.subject), "duration"):
        return _canceller(made.subject, reader)
    is_asked = reader.asks_for_something(text) or mentions.tells_of_a_change(span, made.name, text)
    is_asked = is_asked or (parse.intent.name == CORRECT and is_sure(parse))
    times = [each.value for each in reader.moments(text)]
    is_retimed = is_asked and any(it.has_clock or it.weekdays for it in times)
    is_idle = not action or (only_tells(action) and not is_a_question(text))
    if is_retimed and is_idle and (not own or "silences" in own.roles):
        return reader.changer(made.subject)
    if action and (is_asked or only_tells(action)):
        return action
    return own if own and own.subject == made.subject else _unwanted(parse, made.subject, reader)


def _completed(start: Start, action: Signature, parse: Parse, reader: Reader) -> dict[str, Any]:
    values, about = dict(start.values), slot_for(action, "aspect")
    if cues.tells_of_someone(parse.text):
        values.pop(CONTACT, None)  # Whoever brought the news is no part of the name.
    old, *new = [it.name for it in action.parameters if it.hears == "time"] or [""]
    if title := slot_for(action, "text"):
        values.pop(title.name, None)
    if new and values.keys() == {old, new[0]} and entries.orders_a_change(parse.text):
        return {new[0]: values[new[0]]}  # The other time is that of the reason.
    if new and values.keys() == {old}:  # The name says which, so a lone time is the new one.
        return {new[0]: values[old]}
    is_cancelled = about and slot_for(action, "exception")
    if about and is_cancelled and not reader.asks_for_something(parse.text):
        values.setdefault(about.name, "once")  # "I've taken my pills" ends no daily reminder.
    return values


def _is_something_else(
    parse: Parse, found: Mention, expectation: Expectation, reader: Reader
) -> bool:
    """True of a new request, such as "call the bank", and of an answer."""
    (made, span), own = found, reader.sure_action(parse)
    if own is None:
        return bool(expectation.awaits) and not reader.asks_for_something(parse.text)
    if slot_for(own, "which") or "silences" in own.roles or mentions.is_now(span, parse.text):
        return False
    is_a_guess = only_tells(own) and parse.intent.confidence < SETTINGS.sure_whole
    takes_off = slot_for(own, "exception_name") and "list" not in plain(parse.text)
    # What runs can be paused, as the player can: "pause the pasta".
    runs = any(it.subject == made.subject and it.stop for it in reader.actions.values())
    return not (is_a_guess or takes_off or (runs and not own.parameters))


def _likeliest(parse: Parse, subject: str, reader: Reader) -> Signature | None:
    """What sounds like a correction is a change to the thing, and a "never mind" cancels it."""
    akin = {k: v for k, v in reader.actions.items() if v.subject == subject}
    changer = reader.changer(subject) if find_values(parse.text, reader) else None
    stand_ins = {CORRECT: changer, Control.CANCEL.value: _canceller(subject, reader)}
    meant = {name: name for name, it in akin.items() if slot_for(it, "which")}
    meant |= {intent: it.name for intent, it in stand_ins.items() if it}
    shares: Counter[str] = Counter()
    for intent in parse.ranking:
        shares[meant.get(intent.name) or ""] += round(100 * intent.confidence)
    del shares[""]
    name, share = next(iter(shares.most_common(1)), ("", 0))
    return akin[name] if share >= 100 * SETTINGS.sure_intent else None


def _canceller(subject: str, reader: Reader) -> Signature | None:
    undoing = (
        reader.actions.get(it.undo or "") for it in reader.actions.values() if it.subject == subject
    )
    return next((it for it in undoing if slot_for(it, "which")), None)


def read_other_entry(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Just after a haircut was booked, "make the dentist eleven" is about an older entry."""
    latest = expectation.action
    changer = reader.changer(latest.subject) if latest and latest.subject else None
    if not (latest and changer and expectation.has_run) or expectation.awaits:
        return None
    if (reader.sure_action(parse) or latest).subject != latest.subject:
        return None
    if only_tells(latest) and "adds_events" in getattr(reader.sure_action(parse), "roles", ()):
        return None
    if new_entries.find_cooking(parse.text):
        return None
    words = entries.as_an_order(edits.without_lead_in(parse.text))
    values = [it for it in find_values(words, reader) if it.value not in ("person", "app")]
    name, new = entries.named_in_a_change(words, values) or ("", "")
    own = [expectation.words, *(it for it in expectation.values.values() if isinstance(it, str))]
    if set(plain(" ".join(own)).split()).issuperset(plain(name).split()) or entries.is_a_part(name):
        return None
    spelt_out = reader.parse(entries.as_a_change(name, latest.subject, new))
    return read_request(named(spelt_out, changer.name), Expectation(), reader)


def read_change_of_shown(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After one entry was read out, "make it four" moves it, while "and at four?" asks again."""
    latest = expectation.action if expectation.listed == 1 and not expectation.awaits else None
    is_shown = latest and only_tells(latest) and slot_for(latest, "which")
    changer = reader.changer(latest.subject) if latest and is_shown else None
    if not (changer and parse.intent.name == CORRECT and entries.orders_a_change(parse.text)):
        return None
    return read_request(replace(named(parse, changer.name), ranking=()), expectation, reader)
