"""Before a request acts here, checks that it isn't about some other thing, person or device."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..english import cues, devices, edits, modifiers, new_entries
from ..english.repetition import find_count
from ..grammar import Span
from ..tokens import plain, tokenize
from .expectation import Expectation, Signature, slot_for
from .reader import SETTINGS, Reader
from .reading import Reading, Set, Start, Unused
from .splitting.clauses import Clause
from .values.bounds import Stretch, blanked


def with_misfits(
    reading: Reading, parts: Sequence[Clause], expectation: Expectation, reader: Reader
) -> Reading:
    """The reading with each misfit among its unused words, and in none of its values."""
    commands, found = list(reading.commands), []
    for at, command in enumerate(reading.commands):
        # An answer is a value, whatever it sounds like.
        if not isinstance(command, Start | Set) or (isinstance(command, Set) and expectation.asked):
            continue
        action = (
            reader.actions[command.action] if isinstance(command, Start) else expectation.action
        )
        if action and (words := next(_misfits(command, action, reading, parts, reader), "")):
            found.append(Unused("misfit", words, action.name))
            commands[at] = _without(words, command)
    others = (it for it in reading.unused if not any(_is_part(it, each) for each in found))
    return replace(reading, commands=tuple(commands), unused=(*dict.fromkeys(found), *others))


def _misfits(
    command: Start | Set,
    action: Signature,
    reading: Reading,
    parts: Sequence[Clause],
    reader: Reader,
) -> Iterator[str]:
    """The request is heard with any unclear clause beside it, and once more with its asides."""
    own = command.words if isinstance(command, Start) else parts[-1].text
    unserved = {plain(each.words) for each in reading.unused if each.trouble == "request"}
    loose = (it.text for it in parts if plain(it.text) in unserved and not it.is_added)
    unclear = [each for each in loose if not reader.is_instruction(each)]
    clause = next((each for each in parts if each.text == own), Clause(own, own))
    title = slot_for(action, "text")
    name = plain(str(command.values.get(title.name, ""))) if title else ""
    for text in dict.fromkeys([own, " ".join([own, *unclear]), clause.whole]):
        for words, chance in _find(text, action, reader):
            if chance >= _least_chance(words, name, clause, action):
                yield words


def _least_chance(words: str, name: str, clause: Clause, action: Signature) -> float:
    """More is needed where the words may be part of the request's `name`, or of a remark."""
    if plain(words) == name and f"{name} {action.subject or '?'}" in plain(clause.text):
        return math.inf  # A timer may be called anything.
    phrases = (it for it in clause.asides if cues.opens_a_phrase(plain(it).partition(" ")[0]))
    is_left_out = words in clause.whole and words not in clause.text
    is_remarked = is_left_out and not any(it.startswith(words) for it in phrases)
    is_in_the_name = plain(words).split()[-1] in name.split() and not devices.is_a_way_out(words)
    is_doubtful = is_remarked or is_in_the_name or slot_for(action, "gist")
    return SETTINGS.sure_misfit if is_doubtful else SETTINGS.likely_misfit


def _find(text: str, action: Signature, reader: Reader) -> Iterator[tuple[str, float]]:
    spans = reader.misfits(text, action)
    rest = blanked(text, _accounted_for(text, action, reader)) if spans else ""
    for span in (it for it in spans if not edits.is_bare(rest[it.start : it.end])):
        yield text[span.start : span.end], span.value


def _accounted_for(text: str, action: Signature, reader: Reader) -> list[Stretch]:
    """An app may be called Sonos, and a person Alexa. Times and exceptions have their readers."""
    context = reader.context
    apps = context.app_names.find(text) if slot_for(action, "app") else ()
    people = context.contacts.find(text) if slot_for(action, "person") else ()
    numbers = (each for each in tokenize(text) if each.kind == "number")
    spared = (Span(None, each.start, len(text)) for each in modifiers.exceptions(text))
    count = filter(None, [find_count(text, lambda _: "adds_up" in action.roles)])
    way = slot_for(action, "wording") if action.opposite and slot_for(action, "text") else None
    cooked = new_entries.find_cooking(text) if slot_for(action, "duration") else None
    return [
        *([Span(None, *cooked.span())] if cooked else ()),
        *(way.read(text)[1] if way else ()),
        *apps,
        *people,
        *reader.moments(text),
        *numbers,
        *count,
        *spared,
        *modifiers.backdrops(text),
    ]


def _without(words: str, command: Start | Set) -> Start | Set:
    """If the user goes ahead, "in the kitchen" is no part of what to play."""
    values = {
        name: value.removesuffix(f" {words}") if isinstance(value, str) else value
        for name, value in command.values.items()
    }
    return replace(command, values=values)


def _is_part(unused: Unused, misfit: Unused) -> bool:
    one, two = plain(unused.words), plain(misfit.words)
    return unused.trouble in ("detail", "request") and (one in two or two in one)
