"""Gives a request's free text each word that is neither a value nor a word of requests as such.

The tagger finds where a title, an item or a query is. It often misses where one ends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ...english import cues, free_text, modifiers, openings
from ...grammar import Span, longest
from ...parse import Entity
from ...tokens import Token, plain, tokenize
from ..expectation import Slot, slot_for
from ..reader import SETTINGS
from .bounds import Stretch, overlaps
from .ledger import Ledger


def take_remainder(ledger: Ledger) -> None:
    slot = slot_for(ledger.action, "text")
    is_meant = ledger.parse.intent.name == ledger.action.name
    if not (slot and is_meant) or ledger.slots("which", "gist"):
        return
    is_an_entry = slot.required and ledger.slots("time")
    if is_an_entry and slot.name not in ledger.texts and _has_a_time(ledger):
        _take_first_word(ledger, slot)
    if own := ledger.texts.get(slot.name):
        ledger.texts[slot.name] = widened(ledger, own, list(ledger.texts.values()))
    if own and is_an_entry:
        _take_parts(ledger, slot)


def widened(ledger: Ledger, text: Entity, others: Sequence[Stretch]) -> Entity:
    """With the words on either side that say something of their own: "green" before "tea"."""
    free = _free_words(ledger, others)
    before = _run(ledger, [it for it in reversed(free) if it.end <= text.start], text)
    after = _run(ledger, [it for it in free if it.start >= text.end], text)
    start, end = before[-1].start if before else text.start, after[-1].end if after else text.end
    start -= len("The ") * ledger.text.endswith(" The ", 0, start)
    value = f"{ledger.text[start : text.start]}{text.value}{ledger.text[text.end : end]}"
    return replace(text, value=value, start=start, end=end)


def _take_first_word(ledger: Ledger, slot: Slot) -> None:
    free = _free_words(ledger, list(ledger.texts.values()))
    word = next((it for it in free if it.kind == "word" and _says_something(ledger, it)), None)
    if word and not _is_a_misfit(ledger, word):
        words = ledger.text[word.start : word.end]
        ledger.texts[slot.name] = Entity(slot.name, words, word.start, word.end)


def _has_a_time(ledger: Ledger) -> bool:
    moments = (each for it in ledger.slots("time") for each in ledger.values[it.name])
    return any(each and each.has_clock for each in moments)


def _take_parts(ledger: Ledger, slot: Slot) -> None:
    """A time or a person may part a title: "a meeting at three about the lease"."""
    title = ledger.texts[slot.name]
    before, after = [], []
    for part in [*_parts(ledger, slot), *_occasions(ledger, title)]:
        words = ledger.text[part.start : part.end]
        if all(map(_is_small, tokenize(words))):
            continue
        is_linked = free_text.links(tokenize(words)[0].word)
        if part.end <= title.start and not is_linked:
            before.append(words)
        else:
            after.append(words if is_linked else f"({words})")
        ledger.used.append(part)
    if before:
        before.append(modifiers.link_at(ledger.text, title.start))
    value = " ".join(filter(None, [*before, str(title.value), *after]))
    ledger.texts[slot.name] = replace(title, value=value)


def _occasions(ledger: Ledger, title: Entity) -> Iterator[Stretch]:
    """With a time of its own, an entry waits for no "after work", and no "if it's dry"."""
    if any(each for it in ledger.slots("time") for each in ledger.values[it.name]):
        found = (it.meaning(it.written) for it in modifiers.conditions(ledger.rest))
        is_an_errand = "reminds" in ledger.action.roles
        for each in (it for it in longest(found) if "  " not in it.value):
            follows_it = is_an_errand and each.start > title.end
            is_the_users = follows_it and free_text.is_an_if(each.value)
            if is_the_users or free_text.only_places_it(each.value):
                yield each


def _parts(ledger: Ledger, slot: Slot) -> Iterator[Stretch]:
    title, end = ledger.texts[slot.name], 0
    tagged = [it for it in ledger.parse.entities if it.entity == slot.name]
    free = _free_words(ledger, list(ledger.texts.values()))
    for at, word in enumerate(free):
        is_tagged = overlaps(word, tagged)
        if word.start < end or not (is_tagged or _says_something(ledger, word)):
            continue
        leading = list(takewhile(_is_small, _adjoining(ledger, free[:at][::-1], word)))
        rest = [
            it for it in free[at + 1 :] if overlaps(it, [e for e in tagged if overlaps(word, [e])])
        ]
        last = (rest or [word])[-1]
        last = (_run(ledger, [it for it in free if it.start >= last.end], last) or [last])[-1]
        links = [it for it in leading if free_text.links(it.word)]
        part = Span(None, (links or [word])[0].start, last.end)
        end = part.end
        is_placed = links or (word.start >= title.end and not _is_in_a_remark(ledger, word))
        if is_tagged or (is_placed and not _is_a_misfit(ledger, part)):
            yield part


def _free_words(ledger: Ledger, texts: Sequence[Stretch]) -> list[Token]:
    """Times and conditions are left for `leftovers` to judge."""
    rest = ledger.rest
    waits = () if "looks_up" in ledger.action.roles else modifiers.conditions(rest)
    taken: list[Stretch] = [*ledger.used, *texts, *waits, *modifiers.exceptions(rest)]
    if "looks_up" not in ledger.action.roles:
        taken += [*ledger.reader.moments(rest), *ledger.reader.timing(rest)]
    if ledger.action.stop:
        taken += [*modifiers.ways_to_play(ledger.text), *modifiers.backdrops(ledger.text)]
    return [each for each in tokenize(ledger.text) if not overlaps(each, taken)]


def _run(ledger: Ledger, words: Sequence[Token], origin: Stretch) -> list[Token]:
    """Outward from `origin`, as far as the last word that says something."""

    def may_pass(word: Token) -> bool:
        return _is_small(word) or _says_something(ledger, word)

    run = list(takewhile(may_pass, _adjoining(ledger, words, origin)))
    while run and _is_small(run[-1]):
        run.pop()
    return run


def _adjoining(ledger: Ledger, words: Sequence[Token], origin: Stretch) -> Iterator[Token]:
    for word in words:
        gap = ledger.text[min(word.end, origin.end) : max(word.start, origin.start)]
        if gap not in (" ", "-", " & "):
            return
        yield word
        origin = word


def _is_small(word: Token) -> bool:
    return free_text.is_small(word.word)


def _says_something(ledger: Ledger, word: Token) -> bool:
    if _is_small(word) or free_text.ends_a_name(word.word) or _is_the_verb(ledger, word):
        return False
    is_asking = ledger.reader.vocabulary.asks_with(ledger.action.name, word.word)
    return not is_asking or free_text.is_a_part_of_the_day(word.word)


def _is_the_verb(ledger: Ledger, word: Token) -> bool:
    """Any word may be one: "bung in a haircut". Only a title can do without."""
    before, after = ledger.text[: word.start], tokenize(ledger.text[word.end :])
    if free_text.precedes_a_verb(plain(before).rpartition(" ")[2]):
        return True
    if openings.without_preamble(f"{before} x") != "x":
        return False
    if after and free_text.follows_a_noun(after[0].word):
        return ledger.reader.vocabulary.is_verb(word.word)
    title = ledger.texts.get("title")
    is_its_start = (
        title and title.start == word.end + 1 and not free_text.follows_a_verb(after[0].word)
    )
    return not is_its_start or ledger.reader.vocabulary.is_verb(word.word)


def _is_in_a_remark(ledger: Ledger, word: Token) -> bool:
    start = max((it.end for it in ledger.used if it.end <= word.start), default=0)
    return cues.is_sentence(ledger.rest[start:])


def _is_a_misfit(ledger: Ledger, part: Stretch) -> bool:
    misfits = ledger.reader.misfits(ledger.text, ledger.action)
    return overlaps(part, [it for it in misfits if it.value >= SETTINGS.likely_misfit])
