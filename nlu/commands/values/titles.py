"""Finds the titles, names and queries that the tagger passed over or cut short."""

from ...english import cues, entries, references
from ...english.capitals import titles
from ...parse import Entity
from ...tokens import tokenize
from ..expectation import slot_for
from .bounds import blanked, entities_for, overlaps
from .ledger import Ledger


def take_titles(ledger: Ledger) -> None:
    _take_name(ledger)
    _complete_title(ledger)
    _take_called(ledger)
    _take_sought(ledger)
    _take_person_as_title(ledger)
    _take_untagged(ledger)
    _complete_query(ledger)


def _take_name(ledger: Ledger) -> None:
    """A timer's, where the tagger passed over it."""
    slot, subject = slot_for(ledger.action, "text"), ledger.action.subject
    if not (slot and subject and slot_for(ledger.action, "duration")) or ledger.slots("time"):
        return
    if name := entries.find_name_before(subject, ledger.rest):
        ledger.texts.setdefault(slot.name, Entity(slot.name, name[1], *name.span(1)))


def _complete_title(ledger: Ledger) -> None:
    """Takes the "group" of "study group on Friday", where the tagger stopped short."""
    title = (
        ledger.texts.get("title") if ledger.slots("time") and not ledger.slots("which") else None
    )
    others = [it for it in ledger.parse.entities if title and not overlaps(it, [title])]
    for word in tokenize(blanked(ledger.rest, others)) if title else ():
        title = ledger.texts["title"]
        is_next = ledger.text[title.end : word.start] == " " and word.kind == "word"
        if is_next and not ledger.reader.vocabulary.frames(ledger.action.name, word.word):
            ledger.texts["title"] = ledger.moved(title, title.start, word.end)


def _take_called(ledger: Ledger) -> None:
    """All that follows "called" is the name, even if it sounds like a request."""
    slot, name = slot_for(ledger.action, "text"), references.called(ledger.rest)
    if slot and name and not ledger.texts and ledger.slots("time", "duration"):
        ledger.texts[slot.name] = Entity(slot.name, name.value, name.start, name.end)


def _take_sought(ledger: Ledger) -> None:
    """What "when is my..." asks about, where the tagger passed over it."""
    slot, name = slot_for(ledger.action, "text"), entries.find_asked_about(ledger.rest)
    if not (slot and name and ledger.slots("which")) or ledger.texts or ledger.parse.entities:
        return
    if not all(ledger.reader.vocabulary.frames(ledger.action.name, it) for it in name[1].split()):
        ledger.texts[slot.name] = Entity(slot.name, name[1], *name.span(1))


def _take_person_as_title(ledger: Ledger) -> None:
    """In "add Dr. Lee on Friday", nobody is invited: that is what the event is called."""
    title, person = slot_for(ledger.action, "text"), slot_for(ledger.action, "person")
    if not (title and title.required and person and ledger.slots("time")) or ledger.texts:
        return
    names = entities_for(person, ledger.parse.entities)
    if len(names) == 1 and entries.only_adds(ledger.text[: names[0].start]):
        ledger.texts[title.name], ledger.values[person.name] = names[0], []


def _take_untagged(ledger: Ledger) -> None:
    """Words that no such request has are its query or its place, if the tagger found none."""
    slot, name = slot_for(ledger.action, "text"), ledger.action.name
    if not slot or slot.name not in ("query", "place") or ledger.texts or ledger.parse.entities:
        return
    if (slot.name == "place" and not slot.required) or ledger.parse.intent.name != name:
        return
    rest = ledger.rest.partition(",")[0]
    vocabulary = ledger.reader.vocabulary
    strange = [it for it in tokenize(rest) if not vocabulary.may_keep(name, it.word)]
    is_all = len(strange) == len(tokenize(rest))
    is_placed = strange and (strange[0].start or is_all)
    if is_placed and not cues.is_sentence(rest[strange[0].start :]):
        start, end = strange[0].start, strange[-1].end
        ledger.texts[slot.name] = Entity(slot.name, ledger.text[start:end], start, end)


def _complete_query(ledger: Ledger) -> None:
    """Takes the "video killed the" of "play video killed the radio star", and all of a title."""
    name = next((it for it in ("query", "place") if it in ledger.texts), None)
    if name is None or ledger.slots("gist", "time"):
        return
    query, action, vocabulary = ledger.texts[name], ledger.action.name, ledger.reader.vocabulary
    free = blanked(ledger.text, ledger.used)
    start, end = query.start, query.end
    for run in (it for it in titles(free) if overlaps(it, [query])):
        start, end = min(start, run.start), max(end, run.end)
    before = tokenize(free[:start])
    verbs = [at for at, it in enumerate(before) if cues.is_playing(it.word)]
    between = (
        before[verbs[-1] + 1 :] if verbs and "," not in free[before[verbs[-1]].end : start] else ()
    )
    strange = [at for at, it in enumerate(between) if not vocabulary.may_keep(action, it.word)]
    if strange and ledger.text[between[0].start : start] == free[between[0].start : start]:
        is_opened = strange[0] == 1 and between[0].word not in cues.BEFORE_NOUNS | {"me", "some"}
        start = between[0 if is_opened else strange[0]].start
    if (start, end) != (query.start, query.end):
        ledger.texts[name] = ledger.moved(query, start, end)
