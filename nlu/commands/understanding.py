"""Understands an utterance once, knowing the open question."""

from ..english import cues, edits, mentions, modifiers, references
from ..english.dictation import only_a_place
from ..english.recall import is_a_question
from ..parse import FALLBACK, Parse
from ..tokens import plain, tokenize
from .answers import unanswered
from .dispatch import read_clause
from .doubts import with_doubt
from .expectation import Expectation, only_tells, slot_for
from .follow_ups import read_follow_up
from .habits import read_offer_answer
from .later.requests import read_timed, suits_a_routine
from .later.retiming import read_retiming
from .later.schedules import read_about_schedules
from .mentions import read_whole_mention
from .misfits import with_misfits
from .plans.goals import read_goal, read_goal_with_changes
from .plans.revisions import read_revision
from .reader import SETTINGS, Reader, is_complete, lacking
from .reading import (
    CHANGES,
    CORRECT,
    Control,
    Forget,
    Reading,
    Revision,
    Start,
    named,
)
from .recall import or_sum_or_fact
from .requests import started
from .rewordings import read_swap
from .routines.own_tasks import with_own_task
from .routines.requests import read_routine
from .screens import or_screen_label, screen_clauses
from .sentence import Sentence
from .splitting.clauses import Clause, clauses
from .splitting.repairs import find_values
from .values.arguments import read_arguments
from .whole_answers import read_whole_answer

_OF_THE_WHOLE = (
    read_offer_answer,
    read_whole_answer,
    read_revision,
    read_whole_mention,
    read_follow_up,
)


def understand(text: str, expectation: Expectation, reader: Reader) -> Reading:
    reading = _read_with_timing(text, expectation, reader)
    reading = or_screen_label(_unless_mused(reading, text, reader), expectation, reader)
    return or_sum_or_fact(reading, expectation, reader)


def _unless_mused(reading: Reading, text: str, reader: Reader) -> Reading:
    """The "I might" of "I might cancel the vet" is no aside, and a mere remark moves nothing."""
    match reading.commands:
        case (Start() as start,) if slot_for(action := reader.actions[start.action], "which"):
            mused = mentions.mused_changes(reading.parse.text) & set(plain(start.words).split())
            if mused and not only_tells(action):
                return Reading(named(reading.parse, Control.LEAVE.value), (Control.LEAVE,))
            is_idle = action is reader.changer(action.subject) and _only_remarks(start, reader)
            if is_idle or (mentions.tells_its_hours(text) and not only_tells(action)):
                return Reading(named(reading.parse, FALLBACK))
    return reading


def _only_remarks(start: Start, reader: Reader) -> bool:
    """True of "the bank shuts at four", which names no change."""
    parse, old = reader.parse(start.words), slot_for(reader.actions[start.action], "time")
    is_unsure = parse.intent.confidence < SETTINGS.sure_change
    has_no_change = old is not None and start.values.keys() == {"title", old.name}
    return is_unsure and has_no_change and cues.opens_with_a_noun(parse.text)


def _read_with_timing(text: str, expectation: Expectation, reader: Reader) -> Reading:
    first = _read_untimed(text, expectation, reader)
    is_settled = first.commands == (Control.CONFIRM,) and bool(expectation.awaits)
    # In a plan, "make it tomorrow" moves the dinner, and doesn't put its invitation off.
    is_settled = is_settled or any(isinstance(it, Revision) for it in first.commands)
    # Among options, "the second" is no day of the month.
    is_settled = is_settled or bool(expectation.options and only_a_place(text) is not None)
    if is_settled or not reader.with_role("schedules") or text.startswith("/"):
        return first
    if expectation.awaits == "name" or len(tokenize(text)) > SETTINGS.most_words:
        return first
    text = first.parse.text if expectation.broken_off else text
    return (
        read_retiming(first, text, expectation, reader)
        or read_about_schedules(first, text, expectation, reader)
        or _unless_cut_short(read_timed(first, text, expectation, reader, _read_untimed), reader)
        or first
    )


def _unless_cut_short(timed: Reading | None, reader: Reader) -> Reading | None:
    """The time in "tell her yes but an hour later" is the end of the message."""
    starts = (it for it in (timed.commands if timed else ()) if isinstance(it, Start))
    slots = ((it, slot_for(reader.actions[it.action], "dictation")) for it in starts)
    messages = (str(it.values.get(slot.name, "")) for it, slot in slots if slot)
    return None if any(map(cues.breaks_off, messages)) else timed


def _as_steps(text: str, expectation: Expectation, reader: Reader) -> Reading:
    """A routine's step may last for an hour, but can't be for Friday."""
    first = _read_untimed(text, expectation, reader)
    timed = read_timed(first, text, expectation, reader, _read_untimed)
    return timed if timed and all(map(suits_a_routine, timed.commands)) else first


def _read_untimed(text: str, expectation: Expectation, reader: Reader) -> Reading:
    """Readers of the whole utterance come first. Most requests reach `_read_clauses`."""
    if not reader.actions:
        return Reading(reader.pipeline.parse(text, reader.context))
    if expectation.broken_off and not reader.is_instruction(text):
        text = f"{expectation.broken_off.rstrip('.')} {text}"
    whole = reader.parse(text)
    for read in _OF_THE_WHOLE:
        if answer := read(whole, expectation, reader):
            return answer
    if swap := read_swap(whole, expectation):
        return swap
    whole = reader.with_plans(whole)
    if routine := read_routine(whole, expectation, reader, _as_steps):
        return routine
    goal = read_goal_with_changes(whole, expectation, reader)
    return goal or _read_clauses(text, whole, expectation, reader)


def _read_clauses(text: str, whole: Parse, expectation: Expectation, reader: Reader) -> Reading:
    on_screen = screen_clauses(text, expectation, reader)
    parts = on_screen or ([Clause(text, text)] if text.startswith("/") else clauses(text, reader))
    if not on_screen and _is_one_question(whole, parts, reader):
        repaired = " ".join(each.whole for each in parts)
        parts = [Clause(repaired, repaired)]
    reading = None if on_screen else _as_follow_up(whole, parts, expectation, reader)
    if reading is None:
        sentence = Sentence(expectation, reader, len(parts) > 1)
        for clause in parts:
            sentence.add(clause)
        reading = _unless_torn(sentence.reading(whole), parts, expectation, reader)
    if _is_interrupted(reading, parts, expectation, reader):
        return Reading(named(whole, Control.UNCLEAR.value), (Control.UNCLEAR,))
    reading = with_own_task(reading, whole, expectation, reader)
    if not reading.commands and not reading.unused:
        reading = read_goal(reading.parse, expectation, reader) or reading
    if not on_screen:
        reading = with_misfits(reading, parts, expectation, reader)
    if not (on_screen or parts[1:]):
        reading = with_doubt(reading, expectation, reader)
    return unanswered(_regretted(reading, parts, expectation), expectation)


def _unless_torn(
    reading: Reading, parts: list[Clause], expectation: Expectation, reader: Reader
) -> Reading:
    """In "I must book a hotel, remind me at seven", the one request needs the other words too."""
    is_cut = parts[1:] or parts[0].asides
    if not is_cut or any(it.edit for it in parts):
        return reading
    whole = reader.parse(reading.parse.text)
    starts = (it for it in reading.commands if isinstance(it, Start))
    open_ = [it.action for it in starts if lacking(reader.actions[it.action], it.values)]
    orders = [it for it in parts if _is_an_order(it.text, reader)]
    if orders[1:] or not whole.ranking:
        return reading
    action = reader.actions.get(whole.ranking[0].name)
    if not (action and action.name in open_ and slot_for(action, "time")):
        return reading
    uncut = read_clause(named(whole, action.name), Expectation(), reader, cued=False)
    match uncut.commands:
        case (Start() as start,) if is_complete(action, start.values) and not uncut.unused:
            return uncut
    return reading


def _is_an_order(text: str, reader: Reader) -> bool:
    is_served = reader.asks_for_something(text) and reader.sure_action(reader.parse(text))
    return reader.is_instruction(text) or bool(is_served)


def _is_one_question(whole: Parse, parts: list[Clause], reader: Reader) -> bool:
    """The "if I leave at five" of "...when will I get there" is part of the question."""
    if not slot_for(reader.sure_action(whole), "gist") or any(each.edit for each in parts):
        return False
    asking = (it.text for it in parts if not any(modifiers.conditions(it.text)))
    others = [it for text in asking if (it := reader.sure_action(reader.parse(text)))]
    if any(modifiers.conditions(whole.text)):
        return all(each.name == whole.intent.name for each in others)
    # After a remark such as "I have to be there at six", too.
    is_last = others == [reader.sure_action(reader.parse(parts[-1].text))] if parts else False
    return is_last and all(cues.has_a_subject(each.text) for each in parts[:-1])


def _as_follow_up(
    whole: Parse, parts: list[Clause], expectation: Expectation, reader: Reader
) -> Reading | None:
    """All of "too loud, try sixty" is one correction, and all of "no, don't skip it" is one ban."""
    about_it = (*CHANGES, Control.CANCEL.value, Control.UNDO.value) if expectation.action else ()
    is_likely = whole.intent.confidence >= SETTINGS.sure_whole
    if not is_likely or whole.intent.name not in (*about_it, Control.LEAVE.value):
        return None
    texts = [each.text for each in parts]
    if texts == [references.without_prop_word(whole.text)]:
        return None
    is_a_ban = whole.intent.name == Control.LEAVE.value and len(texts) > 1
    asking = [it for it in texts if is_a_ban or reader.is_instruction(it)]
    asking += [it for it in texts[1:] if is_a_question(it) and not edits.suggests(it)]
    if any(reader.sure_action(reader.parse(it)) for it in asking):
        return None
    if is_a_ban and any(reader.asks_for_something(it) or edits.after_only(it) for it in texts[1:]):
        return None
    if whole.intent.name in CHANGES and len(find_values(whole.text, reader)) > 1:
        return None
    reading = read_clause(whole, expectation, reader, cued=False)
    return reading if reading.commands and not reading.unused else None


def _is_interrupted(
    reading: Reading, parts: list[Clause], expectation: Expectation, reader: Reader
) -> bool:
    """After "hang on", the question stands, unless a request or a change follows."""
    asks = any(reader.sure_action(reader.parse(each.text)) for each in parts)
    asks = asks or any(not isinstance(each, Start) or each.replaces for each in reading.commands)
    return bool(expectation.awaits) and cues.holds_on(reading.parse.text) and not asks


def _regretted(reading: Reading, parts: list[Clause], expectation: Expectation) -> Reading:
    """Just after a request, "no, wait" and "forget that, I've done it" take it back."""
    text = reading.parse.text
    if reading.commands == (Control.CANCEL,) and _drops_another(parts, expectation):
        return Reading(named(reading.parse, CORRECT))
    if reading.commands == (Control.DENY,) and expectation.has_run and edits.puts_back(text):
        return Reading(named(reading.parse, Control.UNDO.value), (Control.UNDO,))
    is_a_no = reading.commands in ((Control.DENY,), (Control.LEAVE,)) and edits.regrets(text)
    is_a_no = is_a_no or (reading.commands == (Control.LEAVE,) and edits.bans_keeping_it(text))
    has_a_reason = reading.commands == (Forget(),) and edits.gives_a_reason(text)
    if reading.parse.intent.name in CHANGES and not reading.commands:
        has_a_reason = edits.calls_off(text.partition(",")[0]) and edits.gives_a_reason(text)
    thing = edits.dropped_thing(text) if reading.parse.intent.name in CHANGES else ""
    is_a_no = is_a_no or bool(thing and f" {thing} " in f" {plain(expectation.words)} ")
    is_a_no = is_a_no or (not reading.commands and edits.gives_up(text) and "," in text)
    if expectation.has_run and not expectation.in_plan and (is_a_no or has_a_reason):
        return Reading(named(reading.parse, Control.CANCEL.value), (Control.CANCEL,))
    return reading


def _drops_another(parts: list[Clause], expectation: Expectation) -> bool:
    """After a reminder about the bins, "never mind the nap" doesn't take that back."""
    latest, things = expectation.action, (edits.dropped_thing(it.text) for it in parts)
    if not (latest and latest.subject and expectation.has_run) or expectation.in_plan:
        return False
    own = mentions.name_words(expectation.words)
    return any(it and it.isdisjoint(own) for it in map(mentions.name_words, things))


def read_as(action: str, parse: Parse, reader: Reader) -> Start:
    """For a rule that runs an action on some other intent: the values that the words have."""
    signature = reader.actions[action]
    arguments = read_arguments(signature, parse, reader)
    start, *_ = started(signature, arguments, parse, Expectation(), reader).commands
    assert isinstance(start, Start)
    return start
