"""Reads a change to the words of a message, a title or an item: "say goodbye instead"."""

from ..english import dictation as wording
from ..english import edits
from ..parse import Parse
from ..tokens import tokenize
from .expectation import Expectation, slot_for
from .reader import SETTINGS, Reader
from .reading import (
    ADD_WORDS,
    CORRECT,
    Control,
    Reading,
    Set,
    named,
)
from .splitting.repairs import Repair, find_values, in_place, same_kind
from .values.bounds import blanked


def read_swap(parse: Parse, expectation: Expectation) -> Reading | None:
    """One word of a message, a title or a list's item for another: "not Denver, Dallas"."""
    if (items := slot_for(expectation.action, "items")) and expectation.has_run:
        swapped = wording.swapped(parse.text, "\n".join(expectation.values.get(items.name, ())))
        if swapped == "" and edits.corrects(parse.text):
            return Reading(named(parse, Control.CANCEL.value), (Control.CANCEL,))
        found = swapped and not wording.only_takes_out(parse.text) and items.read(swapped)
        return Reading(named(parse, CORRECT), (Set({items.name: found}),)) if found else None
    slot = slot_for(expectation.action, "dictation") or slot_for(expectation.action, "text")
    old = expectation.values.get(slot.name) if slot else None
    new = isinstance(old, str) and not expectation.asked and wording.swapped(parse.text, old)
    if not (slot and new) or (wording.only_takes_out(parse.text) and expectation.awaits != "yes"):
        return None
    return Reading(named(parse, CORRECT), (Set({slot.name: new}),))


def read_rewording(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """As after "no, say goodbye instead", "add that I love her" and "change six to seven"."""
    slot = slot_for(expectation.action, "dictation") or slot_for(expectation.action, "text")
    if not (slot and (old := expectation.values.get(slot.name))):
        return None
    how, words = wording.rewording(parse.text) or ("", "")
    if slot.hears == "text":
        mended = in_place(str(old), words) if how == "say" else None
        return Reading(parse, (Set({slot.name: mended}),)) if mended else None
    tagged = next((str(it.value) for it in parse.entities if it.entity == "message"), "")
    if not how and tagged and parse.intent.name == ADD_WORDS:
        how, words = "add", tagged
    if how in ("said", "vague") and slot_for(expectation.action, "person"):
        if _addresses(words, reader):
            return None
        how, words = "say", _within(old, words, reader)
    elif how == "say" and edits.is_bare(blanked(words, find_values(words, reader))):
        words = _within(old, words, reader)
    elif how == "say":
        words = in_place(old, words) or words
    if how == "add":
        words = f"{old}{'.' if old[-1].isalnum() else ''} {words}"
    return Reading(parse, (Set({slot.name: words}),)) if how else None


def _within(message: str, words: str, reader: Reader) -> str:
    """After "see you at six", "make it seven" changes only the number."""
    is_short = len(tokenize(words)) <= SETTINGS.short_words
    return (is_short and same_kind(Repair(message, words), reader)) or words


def _addresses(words: str, reader: Reader) -> bool:
    """True of "Alice on WhatsApp" and "her work number"."""
    context = reader.context
    names = (*context.contacts.find(words), *context.app_names.find(words))
    return wording.only_addresses(blanked(words, names)) or bool(context.contacts.match(words))
