"""Notes that a request is for the user's usual. What that is, the dialog knows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..english import usual
from ..parse import Parse
from .expectation import Expectation, Signature, Slot, slot_for
from .reader import SETTINGS, Reader
from .reading import AboutUsual, Control, Named, Reading, Reopen, Start, named


def with_usual(start: Start, action: Signature) -> Start:
    """Without the values that only stand for the usual one, as "the usual place" does."""
    given = [(it, _words(start.values.get(it.name))) for it in action.parameters]
    rest = start.words
    for slot, words in given:
        is_free = slot.hears == "dictation" or (slot.hears == "text" and not usual.qualifies(words))
        if words and is_free and not usual.is_the_usual(words):
            rest = rest.replace(words, "")
    if usual.asks_for_usual(rest):
        return replace(start, values=dict(_named(start, given)), usual="asked")
    if not usual.is_own(start.words) or slot_for(action, "dictation"):
        return start
    vague = {it.name for it, words in given if not it.required and _is_vague(it, words, start)}
    return replace(start, values=_less(start, vague), usual="implied")


def read_usual(parse: Parse, expectation: Expectation, reader: Reader) -> Reading | None:
    """The utterances that are all about a usual value."""
    asked, person = expectation.asked, slot_for(expectation.action, "person")
    if asked and asked.hears == "dictation":
        return None
    if asked and usual.is_the_usual(parse.text):
        return Reading(parse, (Control.USUAL,))
    if person and expectation.has_namesake and usual.wants_the_other(parse.text, expectation.names):
        return Reading(named(parse, "wrong_person"), (Reopen(person.name),))
    about = usual.about_the_usual(parse.text)
    if not (command := _about(*about, reader) if about else None):
        return None
    return Reading(named(parse, "forget_routine" if command.forget else "why"), (command,))


def _about(what: str, forget: bool, reader: Reader) -> AboutUsual | None:
    if what == usual.PLACE:
        return AboutUsual(what, forget)
    nouns, actions = set(what.split()), reader.actions.values()
    if names := [it.name for it in actions if nouns & {it.subject, *it.name.split("_")[1:]}]:
        return AboutUsual(what, forget, actions=tuple(names))
    people = [
        it.key for it in reader.context.contacts.match(what) if it.score >= SETTINGS.sure_name
    ]
    return AboutUsual(what.title(), forget, people=tuple(people)) if people else None


def _named(start: Start, given: list[tuple[Slot, str]]) -> Iterator[tuple[str, Any]]:
    blank = {
        it.name for it, words in given if usual.is_the_usual(words) or _is_vague(it, words, start)
    }
    texts = {it.name for it, words in given if it.hears == "text" and words}
    for name, value in _less(start, blank).items():
        yield name, usual.without_usual(value, start.words) if name in texts else value


def _is_vague(slot: Slot, words: str, start: Start) -> bool:
    return slot.hears in ("text", "person") and bool(words) and usual.is_vague(words, start.words)


def _less(start: Start, names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in start.values.items() if name not in names}


def _words(value: Any) -> str:
    return value.words if isinstance(value, Named) else value if isinstance(value, str) else ""
