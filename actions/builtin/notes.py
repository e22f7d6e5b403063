"""Reading notes back, and deleting them."""

from dataclasses import dataclass
from textwrap import shorten

from ..api.action import action
from ..api.paging import AT_ONCE, START, FoundKind, Position, page
from ..api.result import Advice, Ask, Call, Outcome
from ..device import Device
from ..notes import Note, add_note, remove_notes
from .inbox import MOST_CHARACTERS


@dataclass(frozen=True)
class Notes:
    """Those that a request is about, newest or best first."""

    found: tuple[Note, ...] = ()
    about: str = ""
    """The words that they were looked for by."""
    in_doubt: bool = False
    """Only one of them is meant, or none."""


class NotesKind(FoundKind):
    type = Notes


_NONE = Notes()


@action(reads_only=True, roles=("reacts",))
def read_notes(device: Device, notes: Notes = _NONE, position: Position = START) -> Outcome:
    device.keep_private()
    if not notes.found:
        return _none(device, notes)
    read, offer = page(notes.found, position, "read_notes", notes=notes)
    count = len(notes.found) if notes.found[1:] and not position else None
    say = "utter_then_there_is" if position else "utter_notes"
    return Outcome(say=say, values={"items": list(map(_quoted, read)), "count": count}, offer=offer)


def _advise_deleting(notes: Notes = _NONE) -> Advice | None:
    is_sweeping = notes.found[1:] and not notes.in_doubt
    return Advice("confirm", "utter_confirm_all_notes") if is_sweeping else None


@action(advise=_advise_deleting, roles=("reacts",))
def delete_notes(device: Device, notes: Notes = _NONE) -> Outcome | Ask:
    device.keep_private()
    if notes.found and notes.in_doubt:
        options = {Notes((each,)): _quoted(each) for each in notes.found[:AT_ONCE]}
        return Ask("notes", "utter_ask_which_note", options=options)
    if not (gone := remove_notes(device.records, notes.found)):
        return _none(device, notes)
    values = {"items": list(map(_quoted, gone[:AT_ONCE])), "more": len(gone[AT_ONCE:]) or None}
    undo = [Call("restore_notes", {"notes": Notes(tuple(gone))})]
    return Outcome(say="utter_notes_deleted", values=values, undo=undo)


@action(roles=("reacts",))
def restore_notes(device: Device, notes: Notes = _NONE) -> Outcome:
    for each in reversed(notes.found):
        add_note(device.records, each)
    return Outcome(say="utter_notes_restored", undo=[Call("delete_notes", {"notes": notes})])


def _none(device: Device, notes: Notes) -> Outcome:
    """A phone's notes are in an app that lets no other program read them."""
    apps = (it for it in device.list_apps() if it.kind == "notes") if device.is_phone else ()
    if app := next(iter(apps), None):
        opening = Call("open_app", {"app": app.package})
        return Outcome(say="utter_notes_in_app", values={"app": app.name}, then=opening)
    return Outcome(say="utter_no_notes", values={"words": notes.about}, undo=())


def _quoted(note: Note) -> str:
    return f'"{shorten(note.spoken, MOST_CHARACTERS, placeholder="...")}"'
