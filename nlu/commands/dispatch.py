"""Reads one clause: as an answer, a change, a request, or else a word to the dialog."""

from ..english import cues, edits, entries, modifiers, references
from ..parse import FALLBACK, Parse
from ..tokens import plain
from .action_choice import by_its_opening
from .answers import read_value_answer
from .corrections import read_change
from .ellipsis import with_implied_unit
from .expectation import Expectation, Signature, slot_for
from .mentions import read_change_of_shown, read_mention
from .plans.goals import read_going_on
from .reader import SETTINGS, Reader, is_complete
from .reading import (
    CHANGES,
    COMPLAINTS,
    CONTROLS,
    CORRECT,
    Control,
    Forget,
    Reading,
    Start,
    Unused,
    Why,
    named,
)
from .requests import (
    read_request,
    started,
    with_subject,
    without_rejected,
    without_the_unwanted,
)
from .routines.taught import read_taught
from .screens import read_on_screen, with_description
from .values.arguments import read_arguments
from .values.bounds import blanked
from .values.selection import about_what_was_read
from .whole_answers import teaching


def read_clause(parse: Parse, expectation: Expectation, reader: Reader, cued: bool) -> Reading:
    said = parse.text
    if answer := expectation.options and read_value_answer(parse, expectation, reader):
        return answer
    if named_one := read_mention(parse, expectation, reader):
        return named_one
    if on_screen := read_taught(parse, expectation, reader) or read_on_screen(
        parse, expectation, reader
    ):
        return on_screen
    parse = _unless_only_a_name(by_its_opening(parse, reader), expectation, reader)
    parse = with_implied_unit(parse, expectation, reader)
    parse, rejected = without_rejected(_as_own_request(parse, expectation, reader), reader)
    # "Not Spotify" corrects the last request, but "all except the work one" is part of a new one.
    cued = cued or any(it.value != "strict" or not reader.sure_action(parse) for it in rejected)
    reading = (
        _silencing(parse, expectation, reader)
        or _putting_back(parse, expectation, reader)
        or read_value_answer(parse, expectation, reader)
        or (
            about_what_was_read(parse, expectation, reader)
            and read_request(named(parse, CORRECT), expectation, reader)
        )
        or read_change_of_shown(parse, expectation, reader)
        or read_going_on(parse, expectation, reader)
        or read_change(parse, expectation, reader, cued)
        or with_description(read_request(parse, expectation, reader), reader)
        or _read_control(parse, expectation, reader)
    )
    if edits.only_denies(said) and any(isinstance(each, Start) for each in reading.commands):
        return Reading(named(parse, Control.LEAVE.value), (Control.LEAVE,))
    return without_the_unwanted(reading, rejected, said, reader)


def _unless_only_a_name(parse: Parse, expectation: Expectation, reader: Reader) -> Parse:
    """Any stray words could be a song's name, so something must ask for it to be played."""
    action = reader.actions.get(parse.intent.name)
    if slot_for(action, "level") and edits.lone_number(parse.text) is not None:
        return named(parse, CORRECT)  # Nor does a number say what it is the level of.
    if slot_for(action, "step") and edits.only_names(reader.dials, parse.text):
        return named(parse, CORRECT)  # Nor does a dial's name say which way it is to turn.
    apps = reader.context.app_names.find(parse.text) if slot_for(expectation.action, "app") else ()
    if action and action.stop and apps and cues.opens_a_phrase(plain(blanked(parse.text, apps))):
        return named(parse, CORRECT)  # "On YouTube" says where to play what was just asked for.
    if not (action and action.stop) or action is expectation.action or not parse.entities:
        return parse
    is_unasked = not plain(blanked(parse.text, parse.entities))
    is_unsure = parse.intent.confidence < SETTINGS.bare_name
    return named(parse, FALLBACK) if is_unasked and is_unsure else parse


def _as_own_request(parse: Parse, expectation: Expectation, reader: Reader) -> Parse:
    """Though they sound like changes, "set one for eight" and "mute it too" may be new requests."""
    latest = expectation.action
    if latest and latest.subject in reader.dials and (way := _way_to_turn(parse.text, latest)):
        return reader.parse(references.turning(latest.subject, way))
    if latest and latest.share and expectation.has_run and references.passes_it_on(parse.text):
        return named(parse, latest.share)
    if (
        latest
        and latest.stop
        and slot_for(latest, "app")
        and (again := references.replaying(parse.text))
    ):
        return reader.parse(again)
    if parse.intent.name == CORRECT and (entry := _about_another_entry(parse, latest, reader)):
        return named(parse, entry.name)
    if parse.intent.name not in (*CHANGES, FALLBACK) or expectation.awaits:
        return parse
    bare = reader.parse(edits.without_addition(edits.without_lead_in(parse.text)))
    if latest and latest.subject and latest.undo is None:
        bare = with_subject(bare, latest.subject, reader)
    action = reader.sure_action(bare)
    if action and action is latest and _names_another(action, parse, bare, reader):
        return bare
    is_opposite = action and latest and action.name in (latest.opposite, latest.undo)
    is_asked = reader.is_instruction(bare.text) or is_opposite
    if not action or action is latest or not (is_asked or reader.names_subject(action, bare.text)):
        return parse
    is_another = edits.adds(parse.text) or modifiers.insists(parse.text)
    if latest and is_another and action.confirm != latest.confirm:
        return bare
    is_apart = not latest or action.undo == latest.name or edits.adds(parse.text)
    return (
        bare
        if is_apart and is_complete(action, read_arguments(action, bare, reader).first)
        else parse
    )


def _about_another_entry(
    parse: Parse, latest: Signature | None, reader: Reader
) -> Signature | None:
    """The likely request behind a "no" that names another kind of thing than the latest."""
    likely = (it.name for it in parse.ranking if it.confidence >= 2 * SETTINGS.rival_intent)
    known = filter(None, map(reader.actions.get, likely))
    named_ones = (it for it in known if it.subject and entries.speaks_of(it.subject, parse.text))
    return next((it for it in named_ones if latest and it.subject != latest.subject), None)


def _way_to_turn(text: str, latest: Signature) -> str:
    """After "turn it down", "a bit more" is further down, and so is no new request."""
    is_down = latest.name.endswith("down")
    if references.goes_all_the_way(text):
        return f"all the way {'down' if is_down else 'up'}"
    return references.bare_direction(text) or ("" if is_down else references.more_or_less(text))


def _names_another(action: Signature, parse: Parse, bare: Parse, reader: Reader) -> bool:
    """True of "and an egg timer for four minutes", which needs nothing from the last timer."""
    if not (edits.adds(parse.text) and reader.names_subject(action, bare.text)):
        return False
    values, name = read_arguments(action, bare, reader).first, slot_for(action, "text")
    is_dated = slot_for(action, "time")  # Then it may still be for the same day.
    return bool(name and name.name in values and is_complete(action, values) and not is_dated)


def _putting_back(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    if parse.intent.name == Control.UNDO.value and (waits := reader.timing(parse.text, bare=False)):
        later = Unused("time", parse.text[waits[0].start : waits[0].end])
        return Reading(parse, (Control.UNCLEAR,), (later,))
    can_undo = expectation.has_run and expectation.action and not expectation.action.reads_only
    if can_undo and edits.puts_back(parse.text):
        return Reading(named(parse, Control.UNDO.value), (Control.UNDO,))
    is_torn = parse.is_unknown and any(it.name == Control.UNDO.value for it in parse.ranking[:1])
    if can_undo and (reader.sure_action(parse) or is_torn) and edits.opens_with_undo(parse.text):
        return _controlled(Control.UNDO, named(parse, Control.UNDO.value), expectation, reader)
    return None


def _silencing(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """While something rings or plays, "turn it off" is about that."""
    action, control = reader.actions.get(parse.intent.name), CONTROLS.get(parse.intent.name)
    is_playing = expectation.action and expectation.action.stop and not expectation.awaits
    if (
        expectation.ringing
        and control in (Control.CANCEL, Control.CONFIRM)
        and not expectation.awaits
    ):
        return Reading(named(parse, Control.STOP.value), (Control.STOP,))
    is_for_the_player = action and is_playing and not slot_for(action, "choice")
    playing = [it for it in expectation.values.values() if is_playing and isinstance(it, str)]
    is_audible = expectation.ringing or is_playing
    if is_audible and not is_for_the_player and cues.hushes(parse.text, playing):
        return Reading(named(parse, Control.STOP.value), (Control.STOP,))
    return None


def _controlled(
    control: Control, parse: Parse, expectation: Expectation, reader: Reader
) -> Reading:
    text = parse.text
    if control is Control.CONFIRM and expectation.awaits:
        control = Control.UNCLEAR  # Only an utterance that is all a yes confirms.
    if control is Control.LEAVE and expectation.in_plan and expectation.names:
        # After "text Ann and Bo", a ban that names Bo must not decline Ann and go on to him.
        people = (set(it.keys) for it in reader.context.contacts.find(text))
        if any(each.isdisjoint(expectation.names) for each in people):
            control = Control.CANCEL
    takes_back = control is Control.UNDO or (control is Control.CANCEL and not expectation.awaits)
    is_for_a_part = expectation.was_one_of_several and references.singles_one_out(text)
    if takes_back and (is_for_a_part or references.points_at_an_earlier(text)):
        return Reading(named(parse, CORRECT))  # Only the latest can be taken back.
    about = [str(it.value) for it in parse.entities if it.entity == "setting"]
    about += [it.subject for it in reader.actions.values() if reader.names_subject(it, text)]
    is_put_off = control in (Control.UNCLEAR, Control.AGAIN, Control.RETRY)
    unused = reader.delays(text) if is_put_off else ()
    return Reading(parse, (control,), unused, modifiers.insists(text), tuple(dict.fromkeys(about)))


def _as_action(
    action: Signature, parse: Parse, expectation: Expectation, reader: Reader
) -> Reading:
    return started(action, read_arguments(action, parse, reader), parse, expectation, reader)


def _read_control(parse: Parse, expectation: Expectation, reader: Reader) -> Reading:
    intent, text = parse.intent.name, parse.text
    control = CONTROLS.get(intent)
    skipper = reader.with_role("skips")
    is_idle = not expectation.in_plan and not expectation.awaits
    if control in (Control.NEXT, Control.SKIP) and is_idle and skipper and cues.skips(text):
        return _as_action(skipper, parse, expectation, reader)
    undoer = reader.actions.get(expectation.action.undo or "") if expectation.action else None
    if control is Control.NEXT and is_idle and undoer and "resumes" in undoer.roles:
        return _as_action(undoer, parse, expectation, reader)
    if control:
        return _controlled(control, parse, expectation, reader)
    name = next((str(it.value) for it in parse.entities if it.entity == "routine"), "")
    match intent:
        case "why":
            return Reading(parse, (Why(reader.named_app(parse)),))
        case "remember_routine":
            return Reading(parse, (teaching(parse, reader),))
        case "forget_routine" if expectation.awaits and not name:
            return Reading(parse, (Control.CANCEL,))
        case "forget_routine":
            return Reading(parse, (Forget(name, not name and modifiers.is_everything(text)),))
    opener = reader.with_role("opens")
    if intent == "use_app" and opener and not expectation.awaits:
        arguments = read_arguments(opener, parse, reader)
        if arguments.first:
            return started(opener, arguments, parse, expectation, reader)
    if intent in (*CHANGES, *COMPLAINTS):
        unused = reader.delays(text) if expectation.action else ()
        return Reading(named(parse, CORRECT), (Control.UNCLEAR,) * bool(unused), unused)
    return Reading(parse)
