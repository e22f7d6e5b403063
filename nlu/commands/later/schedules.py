"""Reads which of the user's schedules are to be listed, moved or cancelled."""

from collections.abc import Sequence
from dataclasses import replace

from ...english import modifiers, references, schedules
from ...english.dictation import place_in_list
from ...english.phone_events import find_events
from ...english.time import timing as wording
from ...english.time.triggers import trigger_at
from ...moment import Moment
from ...parse import Parse
from ...triggers import On, Schedule, Timing
from ..expectation import Expectation, Signature, only_tells, slot_for
from ..reader import Reader
from ..reading import Control, Fitting, Reading, Set, Start, named
from ..values.bounds import blanked
from .deferral import ENTRY
from .time_phrases import timings_in

WHICH = "which"


def read_about_schedules(
    first: Reading, text: str, expectation: Expectation, reader: Reader
) -> Reading | None:
    """Which of the user's schedules the words fit decides, since any request may be in one."""
    lister, canceller = reader.with_role("lists_schedules"), reader.with_role("unschedules")
    if not (lister and canceller):
        return None
    known, parse = expectation.schedules, first.parse
    starts = [it for it in first.commands if isinstance(it, Start)]
    if expectation.asked and expectation.asked.hears == "schedules":
        which = _fitting(text, known, reader) if not schedules.is_a_place(text) else None
        if (
            not which
            or not which.ids
            or (
                any(isinstance(it, Control) and it is not Control.UNCLEAR for it in first.commands)
                and not which.all
            )
        ):
            return None
        among = expectation.values.get(WHICH)
        ids = tuple(it for it in which.ids if not among or it in among.ids)
        which = replace(which, ids=ids, once=bool(among and among.once))
        return Reading(parse, (Set({WHICH: which}),)) if ids else None
    if expectation.asked and expectation.asked.hears in ("dictation", "text"):
        return None
    if known and (reading := _moved(first, text, canceller, expectation, reader)):
        return reading
    if which := _asked_about(text, known, reader):
        return _start(lister, which, parse)
    meant = next((it for it in (lister, canceller) if it.name == parse.intent.name), None)
    is_named = schedules.names_schedules(text)
    rest = schedules.called_off(text)
    if rest and expectation.when and known[1:] and schedules.is_only_an_earlier_one(rest):
        return _start(canceller, None, parse)  # It asks which, and "that" would be the latest.
    if rest is not None or meant is canceller:
        which = _pointed_at(text, lister, expectation) or _fitting(rest or text, known, reader)
        days = [it.value for it in reader.moments(text) if it.value.day]
        is_once = any(not (it.weekdays or it.irregular) for it in days) or schedules.skips(text)
        which = replace(which, once=is_once and not schedules.is_for_good(text))
        if meant is canceller or (
            is_named and not reader.moments(text) and not known and not starts
        ):
            return _start(canceller, which, parse)
        if expectation.action is lister and which.ids and not schedules.content_words(rest or ""):
            return _start(canceller, which, parse)
        return (
            _start(canceller, which, parse)
            if _is_for_them(which, text, first, expectation, reader)
            else None
        )
    asks = schedules.asks_what(text)
    if meant is lister or (asks and is_named and known and not reader.moments(text)):
        which = _fitting(text, known, reader)
        is_narrowed = which.ids or (meant and reader.moments(text))
        return _start(lister, which if is_narrowed else None, parse)
    return _with_notes(first, text, lister, expectation, reader) if known else None


def _moved(
    first: Reading, text: str, canceller: Signature, expectation: Expectation, reader: Reader
) -> Reading | None:
    """As "move the Wi-Fi one to midnight". The old one goes only once the new one is stored."""
    text, lister = schedules.with_a_clock(text), reader.with_role("lists_schedules")
    scheduler, times = reader.with_role("schedules"), reader.moments(text)[-1:]
    which = schedules.moved(blanked(text, times)) if times else None
    listed = expectation.listed_schedules if expectation.action is lister else ()
    pointed = _pointed_at(which, lister, expectation) if which and lister and listed else None
    if not (scheduler and which and (pointed or schedules.content_words(which))):
        return None
    starts = [reader.actions[it.action] for it in first.commands if isinstance(it, Start)]
    if starts and not (pointed or first.unused) and not slot_for(starts[0], "time"):
        return None  # As "change the volume to 10".
    ids, now = (pointed or _fitting(which, expectation.schedules, reader)).ids, reader.context.now
    old = next(it for it in expectation.schedules if it.id in ids) if len(ids) == 1 else None
    timing = old and old.timing(now)
    if not (old and timing):
        return None
    when = wording.corrected(timing, Timing(times[0].value))
    if (
        lister
        and isinstance(when.start, Moment)
        and trigger_at(when.start, now, when.last) == old.trigger
    ):
        return _start(lister, Fitting(ids), first.parse)
    new = Start(scheduler.name, {ENTRY: replace(old, id=None, made=None)}, private=True, when=when)
    gone = Start(canceller.name, {WHICH: Fitting(ids)}, private=True)
    return Reading(named(first.parse, scheduler.name), (new, gone))


def _asked_about(text: str, known: Sequence[Schedule], reader: Reader) -> Fitting | None:
    """As "when will you turn off the Wi-Fi" and "what happens when I plug in"."""
    rest = schedules.asked_about(text) if known else None
    is_a_request = any(not it.start for it in find_events(text))
    if not rest or is_a_request or not schedules.content_words(rest):
        return None
    which = _fitting(rest, known, reader)
    return which if which.ids else None


def _with_notes(
    first: Reading, text: str, lister: Signature, expectation: Expectation, reader: Reader
) -> Reading | None:
    """What is scheduled for a day is also Helpr's own, and a note is a reminder too."""
    reminder = reader.with_role("reminds")
    match first.commands:
        case (Start(action=name) as start,) if "shows" in reader.actions[name].roles:
            is_any = start.values.keys() <= {WHICH}
            if schedules.names_schedules(text):
                ids = _fitting(text, expectation.schedules, reader).ids
            elif reminder and reader.actions[name].subject == reminder.subject and is_any:
                ids = tuple(it.id or 0 for it in expectation.schedules if it.note)
            else:
                return None
            more = Start(lister.name, {WHICH: Fitting(ids)})
            return replace(first, commands=(start, more)) if ids else None
    return None


def _start(action: Signature, which: Fitting | None, parse: Parse) -> Reading:
    values = {WHICH: which} if which else {}
    return Reading(
        named(parse, action.name), (Start(action.name, values, parse.text, private=True),)
    )


def _pointed_at(text: str, lister: Signature, expectation: Expectation) -> Fitting | None:
    """As "the second one" and "that", just after they were read out."""
    ids = expectation.listed_schedules if expectation.action is lister else ()
    place = place_in_list(text, len(ids)) if schedules.is_a_place(text) else None
    if ids and place is not None:
        return Fitting((ids[place],))
    is_pointed = ids and references.pronouns("thing", text) and not modifiers.is_total(text)
    return Fitting(ids) if is_pointed and not schedules.content_words(text) else None


def _is_for_them(
    which: Fitting, text: str, first: Reading, expectation: Expectation, reader: Reader
) -> bool:
    """False of "stop the music" and "cancel the timer", which are about what is going on now."""
    rest = schedules.called_off(text) or ""
    is_named, is_timed = schedules.names_schedules(text), bool(timings_in(text, reader))
    if not which.ids or not (is_named or schedules.content_words(rest)):
        return False
    if schedules.skips(text) and not (is_named or reader.moments(text)):
        return False
    if expectation.awaits and not (is_named or is_timed) and Control.CANCEL in first.commands:
        return False
    starts = [reader.actions[it.action] for it in first.commands if isinstance(it, Start)]
    reminder = reader.with_role("reminds")
    if is_named or not starts:
        return True
    fitting = [it for it in expectation.schedules if it.id in which.ids]
    if reminder and starts[0].subject == reminder.subject:
        return any(it.note for it in fitting) and not which.all
    if schedules.stops(text):
        is_a_deed = schedules.stops_doing(text) or only_tells(starts[0])
        return is_a_deed and (is_timed or starts[0].subject != "music")
    steps = [reader.actions.get(step.action) for it in fitting for step in it.steps]
    undone = [it for it in steps if it and it.undo == starts[0].name]
    # "Cancel the call" is about a live one only just after it was placed.
    is_live = any(
        not it.confirm or (it is expectation.action and not expectation.when) for it in undone
    )
    return is_timed or not is_live


def _fitting(text: str, known: Sequence[Schedule], reader: Reader) -> Fitting:
    """Those that every word fits; of these, the ones that most words fit."""
    events = find_events(text)
    moments = reader.moments(blanked(text, events))
    words = schedules.content_words(blanked(text, [*events, *moments]))
    scores = {}
    for each in known:
        own = schedules.words_about(each, reader.context.now)
        hits = [it for it in words if schedules.is_among(it, own)]
        actions = [step.action for step in each.steps]
        loose = [it for it in words if it not in hits]
        is_said = all(
            schedules.is_loose(it) or any(reader.vocabulary.opens(name, it) for name in actions)
            for it in loose
        )
        is_then = all(schedules.is_at(each, it.value, reader.context.now) for it in moments)
        is_on = all(
            isinstance(each.trigger, On)
            and each.trigger.event == (it.value.start or it.value.end or each.trigger).event
            for it in events
        )
        if is_said and is_then and is_on:
            scores[each.id or 0] = len(hits)
    best = max(scores.values(), default=0)
    return Fitting(
        tuple(k for k, v in scores.items() if v == best),
        schedules.means_all(blanked(text, moments)),
    )
