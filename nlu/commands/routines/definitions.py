"""Reads "when I say goodnight, ..." and "remember that as ...": a name, and what it is to do."""

from itertools import chain

from ...english import cues, routines, step_edits
from ...parse import UNSUPPORTED, Parse
from ...plans.routines import namesake
from ...tokens import plain
from ..expectation import slot_for
from ..reader import Reader, is_sure
from ..reading import Define, Teach
from ..splitting.repairs import find_choices, find_values
from .edits import StepEditor
from .names import mentions

_OPENING_WORDS = (2, 3, 5)
"""How many words show whether a request starts there."""


def read_naming(parse: Parse, text: str, editor: StepEditor) -> Teach | None:
    """All that follows "remember that as" is the name, even if it sounds like a request."""
    found, action = routines.naming(text), editor.reader.sure_action(parse)
    # But "save that as my home address" and "save it as a note" keep something else.
    keeps_words = action and not action.confirm and slot_for(action, "sentence", "dictation")
    return Teach(*found) if found and (editor.expectation.was_shown or not keeps_words) else None


def read_definition(text: str, editor: StepEditor) -> Define | Teach | None:
    found = routines.definition(text)
    if found is None:
        return None
    if found.is_a_guess and not _is_a_phrase(found, editor):
        return None
    name, steps = (found.name, found.rest) if found.name is not None else _cut(found.rest, editor)
    name = "" if routines.is_an_occasion(name) else name
    if namesake(name, editor.expectation.routines) and routines.starts_ones_own(text):
        return None
    if routines.means_what_was_done(steps):
        return Teach(name)
    if routines.is_courtesy(steps):
        return Define(name)
    old = namesake(name, editor.expectation.routines)
    if old and step_edits.opens_an_edit(steps) and (edit := editor.revision(old, steps)):
        return edit
    new = editor.read(routines.before_closing(steps) or steps)
    # As in "tell Tom to leave when I say go", and "what happens when I say goodnight".
    is_quoting = not new.entries or (cues.is_telling(steps) and len(new.entries) == 1)
    if found.ends_with_the_name and (is_quoting or cues.is_question_word(plain(steps).split()[0])):
        return None
    return Define(name, new.entries, left_out=new.left_out)


def _is_a_phrase(found: routines.Definition, editor: StepEditor) -> bool:
    """The name is nobody and nothing that could act, and all the rest is requests."""
    name, reader = found.name or "", editor.reader
    doers = [*reader.context.contacts.find(name), *reader.context.app_names.find(name)]
    is_a_thing = doers or find_values(name, reader) or find_choices(name, reader)
    if is_a_thing or len(found.rest.split()) < 3 or not _opens_steps(found.rest, reader):
        return False
    new = editor.read(found.rest)
    # One request after an everyday word is "I want time to set an alarm".
    least = 2 if reader.vocabulary.is_ordinary(name) else 1
    return len(new.entries) >= least and not new.left_out and not cues.is_about_oneself(found.rest)


def _cut(rest: str, editor: StepEditor) -> tuple[str, str]:
    """The name ends at a pause, else where a request starts."""
    reader, ways = editor.reader, list(routines.cuts(rest))
    known = [it for it in ways if namesake(it.name, editor.expectation.routines)]
    if edit := next((it for it in known if step_edits.opens_an_edit(it.steps)), None):
        return edit.name, edit.steps
    starts = [
        it
        for it in ways
        if _opens_steps(it.steps, reader) or _runs_one(it.steps, editor) or _wishes(it, editor)
    ]
    paused = next((it for it in ways if it.is_paused), None)
    if not starts:
        linked = (it for it in ways if routines.opens_with_a_link(it.steps))
        listed = (it for it in linked if editor.read(it.steps).entries)
        wished = (it for it in ways if routines.opens_a_wish(it.steps))
        cut = paused or next(chain(known, listed, wished), None)
        return (cut.name, cut.steps) if cut else (routines.as_name(rest), "")
    cut = starts[0]
    is_a_question = cues.is_question_word(plain(rest).partition(" ")[0])
    if paused and (is_a_question or len(paused.name.split()) <= len(cut.name.split()) + 1):
        return paused.name, paused.steps  # As in "morning run, ...", whose verb is the name's.
    # Likewise where two verbs meet: "morning run start a timer".
    is_verb_first = not routines.opens_a_wish(cut.steps) and plain(cut.steps).split()[0] == _verb(
        cut.steps, reader
    )
    if is_verb_first and starts[1:] and starts[1].steps == cut.steps.partition(" ")[2]:
        is_linked = routines.opens_with_a_link(starts[1].steps)
        cut = cut if is_linked and not routines.opens_a_wish(starts[1].steps) else starts[1]
    return cut.name, cut.steps


def _wishes(cut: routines.Cut, editor: StepEditor) -> bool:
    """Whether the steps open without a verb: "I want the screen dim", "Bluetooth on"."""
    reader, first = editor.reader, cut.steps.partition(",")[0]
    word = first.partition(" ")[0]
    ends = [it.end for it in find_choices(first, reader) if not it.start]
    if word.lower() in reader.dials or reader.opens_a_request(word.lower()):
        ends += [len(word)] * (not reader.vocabulary.is_verb(word.lower()))
    states = (first[it:].strip() for it in ends if routines.opens_with_a_state(first[it:]))
    is_a_state = any(not _goes_on_to_steps(it, reader) for it in states)
    return (is_a_state or routines.opens_a_wish(first)) and bool(editor.read(first).entries)


def _goes_on_to_steps(state: str, reader: Reader) -> bool:
    """The "off" of "alarm off cancel my alarms" is the end of the name."""
    rest = state.partition(" ")[2]
    return not routines.opens_with_a_link(rest) and _opens_steps(rest, reader)


def _runs_one(text: str, editor: StepEditor) -> bool:
    """True of "do goodnight", where that is a routine."""
    known = (it for it in mentions(text, editor.expectation) if it.routine)
    openings = (routines.opening(it.before, it.is_marked) for it in known)
    return any(it and it.has_verb and not it.rest for it in openings)


def _opens_steps(text: str, reader: Reader) -> bool:
    if routines.means_what_was_done(text):
        return True
    verb, words = _verb(text, reader), _request(text, reader).split()
    if not (reader.vocabulary.is_verb(verb) or cues.is_question_word(verb)):
        return False
    parses = (reader.parse(" ".join(words[:count])) for count in _OPENING_WORDS)
    return any(
        is_sure(it)
        and (it.intent.name in reader.actions or it.intent.name.startswith(UNSUPPORTED))
        and reader.vocabulary.opens(it.intent.name, verb)
        for it in parses
    )


def _request(text: str, reader: Reader) -> str:
    return routines.bare(routines.as_requests(text, reader.vocabulary.is_verb))


def _verb(text: str, reader: Reader) -> str:
    return plain(_request(text, reader)).partition(" ")[0]
