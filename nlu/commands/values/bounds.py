"""Where names and dictated messages start and end. The sentence's structure outranks the tagger."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Protocol

from ...english import dictation as wording
from ...english import entries, lists, modifiers, references
from ...english.numbers import find_digits
from ...english.reported import direct
from ...grammar import Span
from ...parse import Entity, Parse
from ...tokens import plain, tokenize
from ..expectation import Signature, Slot, slot_for
from ..reader import SETTINGS, Reader

CONTACT, APP, SUBJECT = "contact", "app", "subject"
_PHONE_DIGITS = 7


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlaps(one: Stretch, others: Iterable[Stretch]) -> bool:
    return any(one.start < each.end and each.start < one.end for each in others)


def blanked(text: str, stretches: Iterable[Stretch]) -> str:
    """Without those words, but with every other where it was."""
    for each in stretches:
        text = text[: each.start] + " " * (each.end - each.start) + text[each.end :]
    return text


def entities_for(slot: Slot, entities: Sequence[Entity]) -> list[Entity]:
    names = {slot.name, CONTACT} if slot.hears == "person" else {slot.name}
    # The grammar's own entities are in Duckling's shape; the words are read again instead.
    return [it for it in entities if it.entity in names and it.extractor != "QuantityExtractor"]


def bounded(action: Signature, parse: Parse, reader: Reader) -> Parse:
    """The parse with every recipient, and its message as long as the sentence shows it to be."""
    if "opens" in action.roles:
        parse = _with_whole_app(action, parse, reader)
    elif slot_for(action, APP) and all(each.entity != APP for each in parse.entities):
        parse = _with_trailing_app(parse, reader)
    if action.confirm and not slot_for(action, "dictation"):
        parse = _with_app_as_verb(action, parse, reader)
    if slot_for(action, "person"):
        parse = _with_people(action, parse, reader)
    if items := slot_for(action, "items"):
        parse = _with_last_item(items.name, parse)
    wanted = slot_for(action, "dictation")
    if not wanted:
        return parse
    parse = _with_whole_message(
        wanted.name, _with_message(wanted.name, action, parse, reader), action
    )
    return _in_direct_speech(wanted.name, parse, reader) if slot_for(action, "person") else parse


def _with_last_item(name: str, parse: Parse) -> Parse:
    """The "matches" of "remove the stove and the matches" is one more item, and no list's name."""
    for one, two in pairwise(sorted(parse.entities, key=lambda each: each.start)):
        is_joined = lists.only_joins(parse.text[one.end : two.start])
        if one.entity == name != two.entity and is_joined and not plain(parse.text[two.end :]):
            return _tagged(parse, name, two.start, two.end)
    return parse


def _in_direct_speech(name: str, parse: Parse, reader: Reader) -> Parse:
    def turned(message: Entity) -> Entity:
        before, words = parse.text[: message.start], str(message.value)
        if parse.text[message.start : message.end] != words:  # It was in quotes.
            return message
        names = tuple(words[it.start : it.end] for it in reader.context.contacts.find(words))
        link = wording.REPORTING_LINK.search(before)
        start = link.start() if link else message.start
        return replace(message, value=direct(before, words, names), start=start)

    entities = (turned(each) if each.entity == name else each for each in parse.entities)
    return replace(parse, entities=tuple(entities))


def _with_whole_app(action: Signature, parse: Parse, reader: Reader) -> Parse:
    """The "Kids" of "open YouTube Kids" is part of the name, though only YouTube is installed."""
    app = next((each for each in parse.entities if each.entity == APP), None)
    rest = tokenize(parse.text[app.end :]) if app else ()
    if not app or not 0 < len(rest) <= 2 or "," in parse.text[app.end :]:
        return parse
    is_a_name = rest[-1].kind == "word" and not reader.vocabulary.frames(action.name, rest[-1].word)
    if is_a_name and not reader.moments(parse.text) and not any(modifiers.conditions(parse.text)):
        return _tagged(parse, APP, app.start, app.end + rest[-1].end)
    return parse


def _with_app_as_verb(action: Signature, parse: Parse, reader: Reader) -> Parse:
    """In "email the photo to Ann", the verb says by what."""
    verb = wording.CHANNEL.match(parse.text)
    is_open = slot_for(action, APP) and all(each.entity != APP for each in parse.entities)
    if not (verb and is_open and reader.context.app_names.match(verb[1])):
        return parse
    return _tagged(parse, APP, *verb.span(1))


def _with_trailing_app(parse: Parse, reader: Reader) -> Parse:
    """The "on Google" at the end of a query says where to look."""
    query = next((each for each in parse.entities if each.entity in ("query", "place")), None)
    where = wording.ON_APP.search(parse.text, query.start, query.end) if query else None
    if not (query and where) or _is_ordinary(parse.text, Span(None, *where.span(1)), reader):
        return parse
    if not any(it.score >= SETTINGS.sure_name for it in reader.context.app_names.match(where[1])):
        return parse
    return _tagged(_tagged(parse, query.entity, query.start, where.start()), APP, *where.span(1))


def _with_people(action: Signature, parse: Parse, reader: Reader) -> Parse:
    text = parse.text
    people = [each for each in parse.entities if each.entity == CONTACT]
    own = {each.name for each in action.parameters if each.hears in ("text", "dictation")}
    free = [each for each in parse.entities if each.entity in own]
    if (number := _number_in(text, action, reader)) and not overlaps(number, free):
        return _tagged(parse, CONTACT, number.start, number.end)
    known = reader.context.contacts.find(text)
    group = None if people or not slot_for(action, "dictation") else wording.GROUP.match(text)
    head = text[: group.start(1)] if group else ""
    if group and not (reader.context.contacts.find(head) or wording.MARKER.search(head)):
        return _tagged(parse, CONTACT, *group.span(1))
    if not people:
        first = (it for it in known if not overlaps(it, free))
        name = next((it for it in first if not _is_ordinary(text, it, reader)), None)
        return (
            _with_people(action, _tagged(parse, CONTACT, name.start, name.end), reader)
            if name
            else parse
        )
    return _with_whole_names(action, parse, people[0], reader)


def _number_in(text: str, action: Signature, reader: Reader) -> Stretch | None:
    """A phone number, which the "2027-03-08" of an event is not."""
    dates = [it for it in reader.moments(text) if it.value.day] if slot_for(action, "time") else []
    digits = (it for it in find_digits(text) if not overlaps(it, dates))
    numbers = [(it.start, it.end) for it in digits if len(it.value) >= _PHONE_DIGITS]
    if dialled := wording.dialled_in(text):
        numbers = [dialled.span()]
    return next((Span(None, at - text.endswith("(", 0, at), end) for at, end in numbers), None)


def _with_whole_names(action: Signature, parse: Parse, last: Entity, reader: Reader) -> Parse:
    """`last` is the first person that the tagger found."""
    text, known = parse.text, reader.context.contacts.find(parse.text)
    called = (it for it in known if it.start == last.start and it.end < last.end)
    for name in (it for it in called if wording.is_a_vocative(text[it.end : last.end])):
        return _tagged(parse, CONTACT, name.start, name.end)
    for name in (it for it in known if it.end < last.start and not overlaps(it, parse.entities)):
        if wording.LIST_JOINT.fullmatch(text[name.end : last.start]) and not text[: name.start]:
            return _with_people(action, _tagged(parse, CONTACT, name.start, name.end), reader)
    if owned := references.belonging(text[last.end :]):
        return _tagged(parse, CONTACT, last.start, last.end + len(owned))
    if not any(it.start <= last.start and last.end <= it.end for it in known):
        # "Mom and Dad" may have been marked as one name.
        inside = [it for it in known if last.start <= it.start and it.end <= last.end]
        if len(inside) > 1 and not reader.context.contacts.match(str(last.value)):
            last = replace(last, end=inside[0].end)
            parse = _tagged(parse, CONTACT, last.start, last.end)
    listed = _listed_after(text, last, [it for it in known if it.start >= last.end])
    for each in listed:
        parse = _tagged(parse, CONTACT, each.start, each.end)
    return parse


def _listed_after(text: str, first: Stretch, later: Iterable[Stretch]) -> list[Stretch]:
    """The rest of "Ann, Bo and Cy". Without an "and", the second name begins the message."""
    names = [first]
    for name in later:
        between = text[names[-1].end : name.start]
        if not wording.LIST_JOINT.fullmatch(between):
            break
        names.append(name)
        if plain(between):
            return names[1:]
    return []


def _is_ordinary(text: str, name: Stretch, reader: Reader) -> bool:
    return reader.vocabulary.is_ordinary(text[name.start : name.end])


def _with_message(name: str, action: Signature, parse: Parse, reader: Reader) -> Parse:
    text = parse.text
    tagged = next((each for each in parse.entities if each.entity == name), None)
    if tagged is None and (quoted := wording.QUOTED.search(text)):
        return _tagged(parse, name, *quoted.span(1))
    people = [each for each in parse.entities if each.entity == CONTACT]
    pointer = None if people else wording.POINTED_AT.search(text)
    if pointer and (tagged is None or tagged.start <= pointer.start() + len("to ")):
        is_followed = not wording.only_addresses(text[pointer.end() :])
        return _tagged(parse, name, pointer.end(), len(text)) if is_followed else parse
    if tagged and not people and (everyone := wording.OF_THEM.match(text, tagged.start)):
        return _tagged(parse, name, everyone.end(), tagged.end)
    before = [it for it in people if tagged is None or it.end <= tagged.start]
    if before:
        start = _start(action, parse, before, tagged, reader)
    else:
        is_marked = tagged and not people and wording.MARKER.search(text, 0, tagged.start)
        start = tagged.start if tagged and is_marked else None
    if start is None:
        return parse
    end = _end(parse, tagged.end) if tagged else len(text)
    if (quoted := wording.QUOTED.match(text, start)) and quoted.end() > end:
        end = quoted.end()
    # The question mark of "could you tell Mom that I'm late?" is the request's.
    if wording.POLITE.match(text) and text[:start].endswith("that "):
        end = len(text[:end].removesuffix("?"))
    return _tagged(parse, name, start, end)


def _with_whole_message(name: str, parse: Parse, action: Signature) -> Parse:
    """A note starts after its verb, and "the details" only stands for a message."""
    text, tagged = parse.text, next((it for it in parse.entities if it.entity == name), None)
    if not tagged:
        return parse
    if not slot_for(action, "person"):
        note = wording.NOTE.match(text)
        is_late = note and len(text[note.end() : tagged.start].split()) == 1
        return _tagged(parse, name, note.end(), tagged.end) if note and is_late else parse
    if wording.only_points(str(tagged.value)) and not wording.MARKER.search(text, 0, tagged.start):
        return replace(parse, entities=tuple(it for it in parse.entities if it != tagged))
    is_unfinished = wording.awaits_a_way(text[: tagged.end], text[tagged.end :])
    return _tagged(parse, name, tagged.start, len(text.rstrip("."))) if is_unfinished else parse


def _start(
    action: Signature, parse: Parse, people: list[Entity], tagged: Entity | None, reader: Reader
) -> int | None:
    """After the first "that" or "saying", else at the first word that no request would have."""
    text, limit = parse.text, tagged.start if tagged else len(parse.text)
    named = [it for it in parse.entities if it.entity in (APP, SUBJECT) and it.end <= limit]
    after = max(it.end for it in (people[0], *(it for it in named if it.entity == SUBJECT)))
    marker = wording.MARKER.search(text, after, limit) or wording.THAT.match(text, limit)
    marker = marker or _after_the_way(text, after, reader)
    marker = marker or wording.AND_SAY.match(text, max(it.end for it in (*named, *people)))
    marker = marker or wording.AFTER_ASIDE.match(text, people[-1].end)
    marker = marker or wording.AFTER_NOUN.match(text, people[-1].end)
    for when in reader.moments(text)[:1]:  # In "tell Ann at six that...", six is when to tell her.
        if when.start >= people[-1].end and wording.only_addresses(
            text[people[-1].end : when.start]
        ):
            marker = marker or wording.MARKER.match(text, when.end + 1)
    if marker and plain(text[marker.end() :]):
        return marker.end()
    rest = blanked(text, [*named, *people, *reader.timing(text[:limit])])
    strange = (
        token.start
        for token in tokenize(rest[:limit])
        if token.start >= people[-1].end and not reader.vocabulary.frames(action.name, token.word)
    )
    if tagged and wording.opens_with_thanks(rest[people[-1].end : limit]):
        return people[-1].end + 1 + text.startswith(", ", people[-1].end)
    is_fragment = parse.intent.name != action.name or wording.only_addresses(rest[people[-1].end :])
    if (tagged is None and is_fragment) or next(strange, None) is None:
        return tagged.start if tagged else None
    following = re.match(r"[\s,.;:-]*", text[max(it.end for it in (*named, *people)) :])
    assert following
    return max(it.end for it in (*named, *people)) + following.end()


def _after_the_way(text: str, after: int, reader: Reader) -> re.Match[str] | None:
    """The "saying" that follows "on WhatsApp, not by text", wherever the tagger began."""
    marker = wording.SAYING.search(text, after)
    way = (
        blanked(text, reader.context.app_names.find(text))[after : marker.start()] if marker else ""
    )
    return marker if wording.only_addresses(way, "not") else None


def _end(parse: Parse, end: int) -> int:
    """Only "on WhatsApp", "with the subject..." or "please" may follow a message."""
    names = (APP, "title", SUBJECT) if SUBJECT in parse.text[end:] else (APP, "title")
    rest = blanked(parse.text, (each for each in parse.entities if each.entity in names))[end:]
    is_outside = wording.only_addresses(rest) and not re.fullmatch(r"[?!]+", rest)
    return end if is_outside else len(parse.text)


def _tagged(parse: Parse, name: str, start: int, end: int) -> Parse:
    """The parse with this span as the entity. A message that it cuts into starts after it."""
    text = parse.text
    entities = [Entity(name, wording.unquoted(text[start:end]), start, end)]
    for each in parse.entities:
        if each.end <= start or end <= each.start:
            entities.append(each)
        elif each.entity not in (name, APP) and name == CONTACT:
            rest = text[end : each.end].lstrip(" ,")
            entities += [Entity(each.entity, rest, each.end - len(rest), each.end)] if rest else []
    return replace(parse, entities=tuple(sorted(entities, key=lambda each: each.start)))


def is_only_a_manner(text: str, action: Signature | None) -> bool:
    """As "avoid tolls" is, after a request for directions."""
    slot = slot_for(action, "wording")
    found = [it for it in slot.read(text)[1] if it.end > it.start] if slot else []
    keeps_its_time = slot_for(action, "shift") and entries.is_same_time(text)
    return bool(keeps_its_time or (found and not plain(blanked(text, found))))
