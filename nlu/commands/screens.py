"""Reads requests about the screen. A label can be any words, so the verb decides, not the rest."""

from dataclasses import replace
from typing import Any

from ..english import cues, edits, references, routines
from ..english.screen import screens, typed_text, views
from ..parse import FALLBACK, Parse
from ..tokens import plain, tokenize
from .expectation import Expectation, Signature, slot_for
from .reader import Reader, is_complete, is_sure
from .reading import CHANGES, CONTROLS, Control, Reading, Start, Unused, named
from .routines.taught import read_taught, taught_parts
from .splitting.clauses import Clause
from .splitting.repairs import find_values
from .values.arguments import read_arguments

TAP, TYPE, SEARCH, SCROLL, READ = "tap", "type_text", "search", "scroll", "read_screen"
_LONGEST_LABEL = 6
"""In words, of one that is said without a verb."""
_LONGEST_COMMAND, _LONGEST_AFTER_OPENING = 4, 2
"""Likewise, of one that is also a request to the phone."""
_DESCRIBED = "screen"
"""What a parameter listens for when it reads the whole of such a request."""
_BUTTONS = (Control.NEXT, Control.SKIP, Control.CANCEL, Control.UNDO, Control.RETRY, Control.HELP)
"""Words to the dialog that a button may have too. A yes or a no is never a tap."""


def screen_clauses(text: str, expectation: Expectation, reader: Reader) -> list[Clause] | None:
    """The clauses, where the usual cuts would tear a label, typed words or a routine's name."""
    if parts := taught_parts(text, expectation, reader):
        return [Clause(it, it) for it in parts]
    parts = screens.steps(text)
    parses = [reader.parse(it) for it in parts]
    actions = [
        _by_verb(it, expectation, reader) or _by_context(it, expectation, reader) for it in parses
    ]
    if not all(actions):
        return None
    for part, action in zip(parts, actions, strict=True):
        rests = screens.after_joints(screens.without_courtesy(part)) if action != TYPE else []
        if any(_is_another_thought(it, reader) for it in rests):
            return None
    return [Clause(it, it) for it in parts]


def read_on_screen(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """Before anything else has its turn: "tap call Mom" calls nobody."""
    name = _by_verb(parse, expectation, reader) or _by_context(parse, expectation, reader)
    if name in reader.actions:
        return _reading(reader.actions[name], parse, reader, {})
    is_a_search = parse.intent.name == SEARCH
    query = screens.search_here(parse.text, is_a_search) if expectation.app else ""
    slot = slot_for(reader.actions.get(SEARCH), "text")
    # In "search for jazz music", an app's name is only part of what to look for.
    places = map(reader.parse, screens.where_to_search(parse.text))
    if not (query and slot) or any(map(reader.named_app, places)):
        return None
    start = Start(SEARCH, {slot.name: query}, parse.text, refers={"app": None})
    return Reading(named(parse, SEARCH), (replace(start, private=cues.is_telling(query)),))


def read_after_step(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """After a scroll, "keep going" is another. While Helpr watches, "that's it" is the end."""
    latest = expectation.action if expectation.has_run else None
    if latest and latest.name == SCROLL and views.goes_further(parse.text):
        return Reading(named(parse, Control.AGAIN.value), (Control.AGAIN,))
    is_over = expectation.is_watching and routines.before_closing(parse.text) == ""
    if is_over and not expectation.awaits:
        return Reading(named(parse, Control.STOP.value), (Control.STOP,))
    return None


def or_screen_label(reading: Reading, expectation: Expectation, reader: Reader) -> Reading:
    """In an app, a few words that are no request may be what a control says: "just once"."""
    parse, action = reading.parse, reader.actions.get(TAP)
    is_an_offer = expectation.in_plan and _is_at_the_screen(expectation)
    has_a_verb = parse.intent.name == FALLBACK and screens.screen_verb(parse.text)[0] == TAP
    is_free = not expectation.awaits or is_an_offer
    if not (action and is_free and (_is_at_the_screen(expectation) or has_a_verb)):
        return reading
    deed = screens.deed(parse.text)
    is_idle_yes = deed and reading.commands == (Control.CONFIRM,) and not expectation.awaits
    is_unread = parse.is_unknown and reading.commands in ((), (Control.UNCLEAR,))
    is_unread = is_unread and not (reading.unused or reading.broken_off)
    is_brief = 0 < len(tokenize(parse.text)) <= _LONGEST_LABEL
    slot = slot_for(action, _DESCRIBED)
    if not (slot and (is_idle_yes or is_unread) and is_brief) or _is_talk(parse.text):
        return reading
    control = slot.read(deed or parse.text)
    control = replace(control, verbatim=(parse.text, *control.verbatim), tentative=True)
    return Reading(named(parse, TAP), (Start(TAP, {slot.name: control}, parse.text, private=True),))


def as_label(reading: Reading, expectation: Expectation, reader: Reader) -> Reading | None:
    """What a request to the phone means instead, if the app's screen has a control of that name."""
    parse, commands = reading.parse, reading.commands
    is_free = not expectation.awaits or (expectation.in_plan and _is_at_the_screen(expectation))
    if not (expectation.app and is_free and {TAP, READ} <= {*reader.actions}) or commands[1:]:
        return None
    if expectation.ringing or parse.text.startswith("/") or screens.names_the_phone(parse.text):
        return None
    match commands:
        case ():  # Helpr can't "like this video", but the screen may.
            may_yield = screens.points_here(parse.text) and _is_at_the_screen(expectation)
        case (Start() as start,):
            may_yield = _may_yield(start, parse.text, expectation, reader)
        case _:  # Just after an app was opened, "cancel" takes that back.
            buttons = _BUTTONS if _is_working_it(expectation) else (Control.NEXT, Control.SKIP)
            may_yield = commands[0] in buttons and not (expectation.awaits or expectation.in_plan)
    if may_yield and views.asks_for_a_state(parse.text):
        return _reading(reader.actions[READ], parse, reader, {})
    return _label(parse, reader) if may_yield else None


def _may_yield(start: Start, text: str, expectation: Expectation, reader: Reader) -> bool:
    """A look at the screen takes seconds, so only words that are put like a label wait for one."""
    action = reader.actions[start.action]
    if start.when or "on_screen" in action.roles or (action.confirm and start.values):
        return False
    if screens.switches(text) or views.asks_for_a_state(text):
        return True
    if "opens" in action.roles:
        return _is_working_it(expectation) or screens.names_an_apps_page(text)
    most_words = _LONGEST_COMMAND if _is_working_it(expectation) else _LONGEST_AFTER_OPENING
    is_brief = len(tokenize(screens.without_courtesy(text))) <= most_words
    return is_brief and not (slot_for(action, "level", "step") or _is_talk(text))


def _is_working_it(expectation: Expectation) -> bool:
    """The user has touched or heard the app's screen, and has asked for nothing else since."""
    return not expectation.action or "on_screen" in expectation.action.roles


def _is_talk(text: str) -> bool:
    return cues.is_remark(text) or cues.is_question_word(cues.leading_verb(text))


def _label(parse: Parse, reader: Reader) -> Reading | None:
    words, slot = parse.text, slot_for(reader.actions[TAP], _DESCRIBED)
    if not slot:
        return None
    control = slot.read(words)
    control = replace(control, verbatim=(screens.without_courtesy(words), *control.verbatim))
    start = Start(TAP, {slot.name: control}, words, private=True)
    return Reading(named(parse, TAP), (start,))


def is_on_screen(parse: Parse, expectation: Expectation, reader: Reader) -> bool:
    readers = (read_taught, read_on_screen)
    return any(read(parse, expectation, reader) for read in readers)


def with_description(reading: Reading | None, reader: Reader) -> Reading | None:
    """A request that only the classifier knew to be about the screen, with its values."""
    start = reading.commands[0] if reading and reading.commands else None
    if not (reading and isinstance(start, Start)):
        return reading
    action = reader.actions[start.action]
    if not slot_for(action, _DESCRIBED):
        return reading
    return _reading(action, reading.parse, reader, dict(start.values))


def _reading(action: Signature, parse: Parse, reader: Reader, tagged: dict[str, Any]) -> Reading:
    text, slot = parse.text, slot_for(action, _DESCRIBED)
    values = tagged
    if slot and not text.startswith("/") and (value := slot.read(text)) is not None:
        values = {slot.name: value}
    if action.name == TYPE and (typing := typed_text.typing(text)):
        values |= {"message": typing[0], "field": typing[1]}
    start = Start(action.name, {k: v for k, v in values.items() if v}, text, private=True)
    waits = reader.timing(text, bare=False) if action.name == TAP else []
    # "Tap 7 PM" names a control, but "tap send at 7 PM" says when.
    label = min(screens.touch(text)["verbatim"], key=len, default="")
    late = (
        it for it in waits if text.find(label) + 3 < it.start and text[it.end :].strip(" .") == ""
    )
    unused = tuple(Unused("time", text[it.start : it.end]) for it in late)[:1]
    return Reading(named(parse, action.name), (start,), unused)


def _by_verb(parse: Parse, expectation: Expectation, reader: Reader) -> str:
    name, is_certain = screens.screen_verb(parse.text)
    if name not in reader.actions or "on_screen" not in reader.actions[name].roles:
        return ""
    # "Push the meeting back an hour" presses no button.
    is_an_entry = slot_for(reader.sure_action(parse), "shift") and find_values(parse.text, reader)
    is_in_an_app = expectation.app and not (expectation.asked or is_an_entry)
    is_meant = parse.intent.name == name or is_in_an_app
    takes_any_words = expectation.asked and not expectation.options
    is_a_command = is_certain and not cues.is_remark(parse.text) and not takes_any_words
    return name if is_meant or is_a_command else ""


def _by_context(parse: Parse, expectation: Expectation, reader: Reader) -> str:
    """In an app, "play the first one" is a tap, and so is "open Display" if that is no app."""
    if not expectation.app or expectation.asked or TAP not in reader.actions:
        return ""
    action = reader.sure_action(parse)
    if screens.points_at_a_place(parse.text):
        return "" if action and action.confirm and not screens.opens_it(parse.text) else TAP
    is_at_it = _is_at_the_screen(expectation)
    if is_at_it and screens.names_a_part(parse.text):
        return TAP
    if is_at_it and typed_text.names_a_field(parse.text):
        return TYPE
    if views.moves_the_view(parse.text, is_at_it):
        return SCROLL
    if is_at_it and (views.asks_what_it_says(parse.text) or views.seeks_a_control(parse.text)):
        return READ
    if is_at_it and views.asks_for_a_state(parse.text):
        return "" if action and _is_its_own(action, parse, reader) else READ
    if screens.names_a_switch(parse.text):
        return TAP
    if not screens.may_name_a_control(parse.text):
        return ""
    if action and "opens" in action.roles:
        return "" if reader.named_app(parse) else TAP
    if action:
        lacks = not is_complete(action, read_arguments(action, parse, reader).first)
        # "Enable metric units" is put like a request about an alarm, but mentions none.
        is_unnamed = action.name.rpartition("_")[2].rstrip("s") not in plain(parse.text)
        is_a_title = is_unnamed and slot_for(action, "text") and not slot_for(action, "app")
        answers = action.reads_only or "looks_up" in action.roles or slot_for(action, "result")
        is_a_switch = is_a_title and screens.touch(parse.text)["state"] is not None
        is_a_switch = is_a_switch or (answers and screens.switches(parse.text))
        is_at_hand = slot_for(expectation.action, "choice") and references.pronouns(
            "thing", parse.text
        )
        is_unknown = lacks and slot_for(action, "choice") and not is_at_hand
        return TAP if is_a_switch or is_unknown else ""
    return "" if is_sure(parse) and parse.intent.name in (*CONTROLS, *CHANGES) else TAP


def _is_at_the_screen(expectation: Expectation) -> bool:
    """The conversation is about an app, and no request for something else has come since."""
    latest = expectation.action
    return bool(expectation.app and (not latest or {"on_screen", "opens"} & set(latest.roles)))


def _is_its_own(action: Signature, parse: Parse, reader: Reader) -> bool:
    """The words name the action's subject, or one of its switches."""
    slot = slot_for(action, "choice")
    is_chosen = slot and slot.name in read_arguments(action, parse, reader).first
    return bool(is_chosen or reader.names_subject(action, parse.text))


def _is_another_thought(words: str, reader: Reader) -> bool:
    """True of the "no, cancel" or "call Mom" after a label, but not of the "internet" in one."""
    parse = reader.parse(words)
    is_a_request = reader.is_instruction(words) and is_sure(parse) and len(words.split()) > 1
    return is_a_request or edits.corrects(words) or edits.regrets(words)
