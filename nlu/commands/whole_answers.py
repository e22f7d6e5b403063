"""The answers that are the utterance as it stands: a yes, a message, a routine's name."""

from ..english import cues, edits, openings, routines, yes
from ..english import dictation as wording
from ..english.recall import is_a_question
from ..names import NameIndex
from ..parse import FALLBACK, OUT_OF_SCOPE, Parse
from ..tokens import tokenize
from .corrections import read_change
from .expectation import Expectation, Signature, Slot, only_tells, slot_for
from .reader import SETTINGS, Reader, is_complete, is_sure
from .reading import (
    CHANGES,
    COMPLAINTS,
    CONTROLS,
    CORRECT,
    Control,
    Named,
    Pick,
    Reading,
    Set,
    Teach,
    named,
)
from .splitting.clauses import without_hesitations
from .usual import read_usual
from .values.arguments import read_arguments

_WAYS_OUT = (Control.CANCEL, Control.STOP, Control.SKIP, Control.NEXT, Control.REPEAT, Control.HELP)


def read_whole_answer(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    asked = expectation.asked
    if as_usual := read_usual(parse, expectation, reader):
        return as_usual
    takes_a_yes = expectation.awaits in ("yes", "plan") or expectation.suggested
    if takes_a_yes and is_yes(parse, expectation, reader):
        return Reading(named(parse, Control.CONFIRM.value), (Control.CONFIRM,))
    gives_up = expectation.awaits == "yes" and edits.gives_up(parse.text)
    if gives_up and reader.parse(parse.text.rpartition(", ")[2]).intent.name == OUT_OF_SCOPE:
        return Reading(named(parse, Control.CANCEL.value), (Control.CANCEL,))
    is_put_off = expectation.awaits == "yes" and yes.is_yes_but_when(parse.text)
    if is_put_off and (waits := reader.delays(parse.text)):
        return Reading(named(parse, Control.UNCLEAR.value), (Control.UNCLEAR,), waits)
    if not tokenize(parse.text) or parse.text == f"/{FALLBACK}":
        return Reading(parse, (Control.UNCLEAR,)) if expectation.awaits else None
    if by_place := _by_place(parse, expectation) or _for_everyone(parse, expectation, reader):
        return by_place
    is_to_be_a_name = expectation.awaits == "name" and not _is_for_someone(parse, reader)
    if is_to_be_a_name and not _is_control(parse, reader):
        return Reading(parse, (teaching(parse, reader, answering=True),))
    if asked and asked.hears == "dictation":
        return _dictated(asked, parse, expectation, reader)
    return None


def _by_place(parse: Parse, expectation: Expectation) -> Reading | None:
    """Among options, "the second" is one of them, whatever else it sounds like, a date included."""
    count, place = len(expectation.options), wording.only_a_place(parse.text)
    if not count or place is None:
        return None
    if place < count:
        return Reading(parse, (Pick(place % count),))
    is_dated = slot_for(expectation.action, "time", "entry")
    return None if is_dated else Reading(named(parse, Control.UNCLEAR.value), (Control.UNCLEAR,))


def _for_everyone(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """To "Which one: Sam Lee or Sam Okafor?", the answer "both"."""
    slot, people = expectation.asked, expectation.options
    are_people = people and all(each in reader.context.contacts.names for each in people)
    if not (slot and are_people and wording.means_everyone(parse.text)):
        return None
    sets = (Set({slot.name: Named(each)}, also=at > 0) for at, each in enumerate(people))
    return Reading(named(parse, CORRECT), tuple(sets))


def is_yes(parse: Parse, expectation: Expectation, reader: Reader) -> bool:
    if parse.text.startswith("/"):
        return parse.intent.name == Control.CONFIRM.value
    if reader.vocabulary.control(parse.text) not in (None, Control.CONFIRM):
        return False
    text = parse.text.replace("@", " at ")
    if text.rstrip().endswith("?") and not cues.is_rhetorical(text):
        return False
    for name in reversed(NameIndex({it: [it] for it in expectation.names}).find(text)):
        text = f"{text[: name.start]} @ {text[name.end :]}"
    action = expectation.action

    def may_say(verb: str) -> bool:
        """After a message is read back, "yes, call her" is another instruction."""
        return action is None or verb == "send" or reader.vocabulary.opens(action.name, verb)

    return yes.is_only_yes(text, reader.vocabulary.yeses, may_say)


def teaching(parse: Parse, reader: Reader, answering: bool = False) -> Teach:
    tagged = next((str(it.value) for it in parse.entities if it.entity == "routine"), "")
    name = routines.as_name(without_hesitations(parse.text)) if answering else tagged
    return Teach(name)


def _is_control(parse: Parse, reader: Reader) -> bool:
    control = reader.vocabulary.control(parse.text)
    return control is not None and control not in (Control.NEXT, Control.SKIP)


def _is_for_someone(parse: Parse, reader: Reader) -> bool:
    """A call or a message to a contact is no name for a routine."""
    action = reader.actions.get(parse.ranking[0].name) if parse.ranking else None
    is_ordered = action and action.confirm and reader.is_instruction(parse.text)
    return bool(is_ordered and reader.context.contacts.find(parse.text))


def _dictated(slot: Slot, parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Any words are the message, even "call me later". It is read back before it goes."""
    other, text = reader.sure_action(parse), parse.text
    if other and _asks_instead_of_a_note(parse, other, expectation):
        return None
    if other and other.reads_only and expectation.in_plan:
        return None
    if other and _is_no_dictation(parse, other, expectation, reader):
        return None
    control = CONTROLS.get(parse.intent.name) if is_sure(parse) else None
    if control in (*_WAYS_OUT, Control.LEAVE) and edits.calls_off_dictation(text):
        return Reading(parse, (control,))
    if edits.gives_up(text):
        return Reading(named(parse, Control.CANCEL.value), (Control.CANCEL,))
    is_brief = len(tokenize(text)) <= SETTINGS.short_words + 1
    if is_brief and is_sure(parse) and parse.intent.name in (*CHANGES, *COMPLAINTS):
        change = read_change(parse, expectation, reader, cued=True)
        if change and not change.unused:
            return change
    message = wording.dictated(without_hesitations(text) or text)
    return Reading(parse, (Set({slot.name: message}, private=True),))


def _asks_instead_of_a_note(parse: Parse, other: Signature, expectation: Expectation) -> bool:
    """A note isn't read back, so a sure question about the user's own things is not saved."""
    is_kept_unheard = expectation.action and not expectation.action.confirm
    is_own = only_tells(other) and "looks_up" not in other.roles
    is_certain = parse.intent.confidence >= SETTINGS.sure_whole
    return bool(is_kept_unheard and is_own and is_certain) and is_a_question(parse.text)


def _is_no_dictation(
    parse: Parse, other: Signature, expectation: Expectation, reader: Reader
) -> bool:
    """True of "pause the timer" while one runs, and of a whole message in place of a note."""
    is_ordered = reader.vocabulary.opens(other.name, openings.opening_verb(parse.text))
    if not is_ordered or parse.intent.confidence < SETTINGS.sure_whole or not expectation.action:
        return False
    if any(each.subject == other.subject for each in expectation.made):
        return bool(slot_for(other, "which")) and reader.names_subject(other, parse.text)
    values = read_arguments(other, parse, reader).first
    is_a_message = slot_for(other, "dictation") and other.confirm and is_complete(other, values)
    is_to_someone = is_a_message and reader.context.contacts.find(parse.text)
    return bool(is_to_someone) and not expectation.action.confirm
