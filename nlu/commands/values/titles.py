"""Finds the titles, names and queries that the tagger passed over or cut short."""

import re
from dataclasses import replace
from functools import partial

from ...english import cues, entries, free_text, new_entries, references
from ...english.capitals import title_to_play, titles, written_name
from ...english.dictation import place_in_list
from ...entities.annotation_stats import POSSESSIVES
from ...grammar import Span
from ...parse import Entity
from ...tokens import plain, tokenize
from ..expectation import slot_for
from .bounds import blanked, entities_for, overlaps
from .ledger import Ledger
from .remainder import take_remainder


def take_titles(ledger: Ledger) -> None:
    _take_name(ledger)
    _complete_title(ledger)
    _take_owner(ledger)
    _take_company(ledger)
    _take_called(ledger)
    _take_sought(ledger)
    _take_person_as_title(ledger)
    _take_untagged(ledger)
    _complete_query(ledger)
    _complete_name(ledger)
    take_remainder(ledger)


def _take_name(ledger: Ledger) -> None:
    """A timer's, where the tagger passed over it."""
    slot, subject = slot_for(ledger.action, "text"), ledger.action.subject
    if not (slot and subject and slot_for(ledger.action, "duration")) or ledger.slots("time"):
        return
    if (own := ledger.texts.get(slot.name)) and str(own.value).startswith(("the ", "my ")):
        ledger.texts[slot.name] = ledger.moved(own, ledger.text.index(" ", own.start) + 1, own.end)
    name = new_entries.find_name_before(subject, ledger.rest) or _purpose(ledger)
    if name := name or new_entries.find_cooking(ledger.text):
        ledger.texts.setdefault(slot.name, Entity(slot.name, name[1], *name.span(1)))


def _purpose(ledger: Ledger) -> re.Match[str] | None:
    is_new = ledger.parse.intent.name == ledger.action.name and not ledger.slots("which")
    return new_entries.find_purpose(ledger.rest) if is_new else None


def _complete_title(ledger: Ledger) -> None:
    """Takes the "group" of "study group", or the "Ida's" of "Ida's piano", if the tagger didn't."""
    is_new = ledger.slots("time") and not ledger.slots("which")
    # To cancel "my gym membership" is not to cancel the gym.
    title = ledger.texts.get("title") if is_new or ledger.slots("exception") else None
    others = [it for it in ledger.parse.entities if title and not overlaps(it, [title])]
    words = tokenize(blanked(ledger.rest, others)) if title else ()
    frames = partial(ledger.reader.vocabulary.frames, ledger.action.name)
    for word in (it for it in words if it.kind == "word" and not frames(it.word)):
        if free_text.ends_a_name(word.word):
            continue
        title = ledger.texts["title"]
        if ledger.text[title.end : word.start] == " ":
            ledger.texts["title"] = ledger.moved(title, title.start, word.end)
    for word in (it for it in words if ledger.text.endswith(POSSESSIVES, 0, it.end)):
        title = ledger.texts["title"]
        if ledger.text[word.end : title.start] == " " and not cues.is_sentence(word.word):
            is_a_day = overlaps(word, ledger.reader.moments(ledger.text)) or word.word == "lets"
            ledger.texts["title"] = (
                title if is_a_day else ledger.moved(title, word.start, title.end)
            )


def _take_owner(ledger: Ledger) -> None:
    """In "Ida has ballet on Friday", it is Ida's ballet, and she is no guest."""
    title = ledger.texts.get("title") if ledger.slots("all_day") else None
    if (
        title
        and not ledger.slots("which")
        and (owner := new_entries.find_owner(ledger.text[: title.start]))
    ):
        ledger.used.append(Span(None, *owner.span(1)))
        ledger.texts["title"] = replace(title, value=new_entries.owned(owner[1], str(title.value)))
        for slot in ledger.slots("person"):
            ledger.values[slot.name] = [
                it for it in ledger.values[slot.name] if it.words != owner[1]
            ]


def _take_company(ledger: Ledger) -> None:
    """An event "with Initech" has that in its title, though it is no person and no place."""
    title, place = ledger.texts.get("title"), ledger.texts.get("place")
    if not (title and ledger.slots("all_day")):
        return
    if place and new_entries.is_company(ledger.text[: place.start]):
        others = (
            it for it in ledger.parse.entities if it.entity == "place" and it.start >= place.end
        )
        del ledger.texts["place"]
        if venue := next(others, None):
            ledger.texts["place"] = venue
    if company := new_entries.find_company(ledger.rest):
        ledger.used.append(Span(None, *company.span()))
        ledger.texts["title"] = replace(title, value=f"{title.value} {company[0]}")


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
    if len(names) == 1 and new_entries.only_adds(ledger.text[: names[0].start]):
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
    strange = strange or [it for it in tokenize(rest) if cues.is_a_programme(it.word)]
    is_all = len(strange) == len(tokenize(rest))
    is_placed = strange and (strange[0].start or is_all)
    is_placed = is_placed and place_in_list(rest, 10) is None
    if is_placed and not cues.is_sentence(rest[strange[0].start :]):
        start, end = strange[0].start, strange[-1].end
        ledger.texts[slot.name] = Entity(slot.name, ledger.text[start:end], start, end)


def _complete_query(ledger: Ledger) -> None:
    """Takes the "video killed the" of "play video killed the radio star", and all of a title."""
    slot = slot_for(ledger.action, "text")
    if not slot or slot.name not in ("query", "place") or ledger.slots("gist", "time"):
        return
    free = blanked(ledger.text, [*ledger.used, *ledger.reader.moments(ledger.text)])
    title = title_to_play(free) if ledger.action.stop else None
    title = title or next(
        iter(titles(free) if slot.required and slot.name == "place" else ()), None
    )
    if slot.name not in ledger.texts and title:
        ledger.texts[slot.name] = Entity(
            slot.name, free[title.start : title.end], title.start, title.end
        )
    if query := ledger.texts.get(slot.name):
        runs = [it for it in titles(free) if overlaps(it, [query])]
        start = _true_start(ledger, free, min([query.start, *(it.start for it in runs)]))
        end = _true_end(ledger, free, max([query.end, *(it.end for it in runs)]))
        if slot.name == "place" and not runs:
            end = start + len(cues.without_need(ledger.text[start:end]))
        if (start, end) != (query.start, query.end):
            ledger.texts[slot.name] = ledger.moved(query, start, end)


def _complete_name(ledger: Ledger) -> None:
    """Takes the "Dave the" of a new contact called "Dave the plumber"."""
    slot = slot_for(ledger.action, "text")
    if not slot or slot.name != "title" or ledger.slots("time", "duration"):
        return
    written = written_name(ledger.rest) if ledger.parse.intent.name == ledger.action.name else None
    if written and slot.required:
        ledger.texts.setdefault(slot.name, Entity(slot.name, written[0], *written.span()))
    name = ledger.texts.get(slot.name)
    before = tokenize(ledger.rest[: name.start])[-2:] if name else ()
    if name and [it.word for it in before[1:]] == ["the"] and not _is_usual(ledger, before[0].word):
        ledger.texts["title"] = ledger.moved(name, before[0].start, name.end)


def _true_start(ledger: Ledger, free: str, start: int) -> int:
    """Between "play" and what is to be played, a word that no request has is part of that."""
    before = tokenize(free[:start])
    verb = max(
        (at for at, it in enumerate(before) if cues.is_playing(it.word)), default=len(before)
    )
    between = before[verb + 1 :]
    strange = [
        at
        for at, it in enumerate(between)
        if not _is_usual(ledger, it.word) or cues.narrows_a_search(it.word)
    ]
    words = ledger.text[between[0].start : start] if strange else ","
    if "," in words or words not in free:
        return start
    is_opened = strange[0] == 1 and between[0].word not in cues.BEFORE_NOUNS | {"me", "some"}
    return between[0 if is_opened else strange[0]].start


def _true_end(ledger: Ledger, free: str, end: int) -> int:
    """With the "and Body Works" after "Bath", and without a "for me"."""
    if more := cues.rest_of_search(ledger.text[end:]):
        return end + len(more)
    more = cues.rest_of_name(free[end:])
    if not all(_is_usual(ledger, word) for word in plain(more).split()):
        return end + len(more)
    return len(free[:end].removesuffix(" for me"))


def _is_usual(ledger: Ledger, word: str) -> bool:
    return ledger.reader.vocabulary.may_keep(ledger.action.name, word)
