"""Words that mean something only just after a list, a message or a fact: "and eggs too"."""

from ..english import edits, facts, lists
from ..english.inbox import reads_on
from ..parse import Parse
from .clauses import without_hesitations
from .expectation import Expectation, slot_for
from .reader import Reader, is_sure
from .reading import ALSO, CONTROLS, Control, Reading, Set, Start, named

_FORGET = "forget_fact"


def read_follow_up(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    return (
        _items(parse, expectation, reader)
        or _next_message(parse, expectation, reader)
        or _forgetting(parse, expectation)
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
        is_other = other and (other.reads_only or slot_for(other, "items"))
        if is_control or edits.gives_up(text) or (is_other and not lists.fragment(text)):
            return None
        found = None if other is action else slot.read(text)
        return Reading(parse, (Set({slot.name: found}),)) if found else None
    fragment = lists.fragment(text) if expectation.has_run and lists.goes_on(text) else ""
    other = reader.sure_action(parse)
    verb = fragment.partition(" ")[0].lower()
    is_request = other and other is not action and reader.vocabulary.opens(other.name, verb)
    if is_request or reader.is_instruction(fragment) or not (found := slot.read(fragment)):
        return None
    return Reading(named(parse, ALSO), (Set({slot.name: found}, also=True),))


def _next_message(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a reply, too, "read the next one" goes on with the messages."""
    action, latest = reader.with_role("reads_on"), expectation.action
    slot = slot_for(action, "wording")
    if not (action and slot and expectation.listed) or expectation.awaits or expectation.in_plan:
        return None
    is_near = latest is action or slot_for(latest, "dictation")
    if not (is_near and reads_on(parse.text, by_itself=latest is action)):
        return None
    start = Start(action.name, {slot.name: slot.read(parse.text)[0]}, parse.text)
    return Reading(named(parse, action.name), (start,))


def _forgetting(parse: Parse, expectation: Expectation) -> Reading | None:
    """Just after a fact was told, "forget that" means the fact."""
    is_after_one = expectation.has_run and expectation.action and expectation.action.undo == _FORGET
    if is_after_one and facts.forgets_it(parse.text):
        return Reading(named(parse, _FORGET), (Control.UNDO,))
    return None
