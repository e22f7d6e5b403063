"""The segmenter's marks, overruled where the grammar knows better."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from ...english import cues, edits, free_text, lists, modifiers, openings
from ...english.capitals import titles
from ...english.time.durations import find_shifts
from ...tokens import plain
from ..reader import Reader
from ..values.bounds import Stretch, overlaps
from .repairs import are_akin, find_choices, find_values
from .segmenter import Word

_LINKS = openings.LINKS - {"it", "that"}


def marked_words(
    text: str, digits: Sequence[Stretch], times: Sequence[Stretch], reader: Reader
) -> list[Word]:
    words = _guarded(reader.speech.segmenter.words(text), digits, text)
    for overrule in (
        _with_dictation,
        _with_short_edits,
        _with_exceptions,
        _with_titles_whole,
        _with_late_remarks,
        _with_last_detail,
        _with_orders,
    ):
        words = overrule(words, text)
    words = _with_recipients(_with_names_whole(words, text, reader), text, reader)
    words = _with_values_whole(words, text, reader)
    words = _with_things_named(_with_instead_last(words, text), reader)
    words = _in_one_piece(words, [*times, *find_shifts(text)])
    return _with_plain_repairs(words, text, reader)


def _without_repairs(words: Sequence[Word]) -> list[Word]:
    return [replace(it, label="") if it.label in ("edit", "undone") else it for it in words]


def _with_dictation(words: list[Word], text: str) -> list[Word]:
    """What follows "no, say" is the new message, however much it sounds like a remark."""
    if (start := edits.where_saying_starts(text)) is None:
        return words
    said = [each for each in words if each.token.start >= start and each.label == "aside"]
    return [replace(each, label="") if each in said else each for each in words]


def _with_short_edits(words: list[Word], text: str) -> list[Word]:
    """An edit ends before the "the Marriott" of "sorry, it's the Marriott", and before "forget"."""
    for at, (before, word) in enumerate(pairwise(words), 1):
        if not before.label == word.label == "edit":
            continue
        said, rest = plain(text[: word.token.start]).split(), text[word.token.start :]
        is_a_thing = word.token.word in cues.OWNERS and not edits.is_an_apology(rest)
        is_denied = edits.denies(before.token.word) and word.token.word in said
        if is_a_thing or is_denied or edits.dropped_thing(rest):
            run = list(takewhile(lambda each: each.label == "edit", words[at:]))
            return [*words[:at], *(replace(it, label="") for it in run), *words[at + len(run) :]]
    return words


def _with_names_whole(words: list[Word], text: str, reader: Reader) -> list[Word]:
    """A name between commas sounds like a "no, wait", but takes nothing back."""
    cue = [each.token for each in words if each.label == "edit"]
    if not cue or any(each.word in openings.EDIT_WORDS for each in cue):
        return words
    names = [it for it in reader.parse(text).entities if it.entity in ("title", "contact")]
    is_tagged = any((it.start, it.end) == (cue[0].start, cue[-1].end) for it in names)
    is_capitalised = len(cue) > 1 and all(text[it.start : it.end].istitle() for it in cue)
    if not (is_tagged or (is_capitalised and not reader.vocabulary.is_ordinary(cue[-1].word))):
        return words
    return _without_repairs(words)


def _with_values_whole(words: list[Word], text: str, reader: Reader) -> list[Word]:
    """A rare word inside a title or a query is no filler, as in "play some soft acoustic stuff"."""
    rare = [
        it
        for it in words
        if it.label == "filler" and not reader.vocabulary.is_ordinary(it.token.word)
        if not (it.token.word in cues.EMPTY_WORDS or free_text.ends_a_name(it.token.word))
    ]
    names = [it for it in reader.parse(text).entities if it.entity != "message"] if rare else ()
    return [
        replace(it, label="") if it in rare and overlaps(it.token, names) else it for it in words
    ]


def _with_recipients(words: list[Word], text: str, reader: Reader) -> list[Word]:
    """Only another name takes a name back, so "text Ann and Bo no school today" is to both."""
    undone = [each.token for each in words if each.label == "undone"]
    cue = [each.token for each in words if each.label == "edit"]
    if not (undone and len(cue) == 1 and cues.opens_by_telling(text)):
        return words
    people = reader.context.contacts.find(text)
    is_a_name = any((it.start, it.end) == (undone[0].start, undone[-1].end) for it in people)
    is_listed = plain(text[: undone[0].start]).endswith(" and")
    is_renamed = any(it.start > cue[0].end for it in people)
    if not (is_a_name and is_listed) or is_renamed:
        return words
    return _without_repairs(words)


def _with_orders(words: list[Word], text: str) -> list[Word]:
    """A first "stop it" is no filler, though "darn it" is."""
    opening = " ".join(it.token.word for it in takewhile(lambda it: it.label == "filler", words))
    if not (edits.halts_it(opening) and words[2:]):
        return words
    return [*(replace(it, label="") for it in words[:2]), replace(words[2], join=1), *words[3:]]


def _with_things_named(words: list[Word], reader: Reader) -> list[Word]:
    """The "make that" of "make that alarm seven" opens a request, and what came before is why."""
    subjects = {each.subject for each in reader.actions.values()}
    for at, (verb, pointer, noun) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        is_pointed_at = pointer.label == "edit" and pointer.token.word in ("that", "this")
        before = {each.token.word for each in words[:at]}
        if is_pointed_at and noun.token.word in subjects and before.isdisjoint(openings.EDIT_WORDS):
            why = [replace(each, label="aside") for each in words[:at]]
            is_a_remark = cues.has_a_subject(" ".join(before)) and before.isdisjoint(subjects)
            order = [replace(each, label="") for each in (verb, pointer)]
            return [*why, *order, *words[at + 2 :]] if is_a_remark else words
    return words


def _with_instead_last(words: list[Word], text: str) -> list[Word]:
    """In "on Monday instead, they're shut Friday", the "instead" ends the request."""
    for at, (before, word, after) in enumerate(zip(words, words[1:], words[2:], strict=False), 1):
        opens_an_edit = word.label == after.label == "edit" != before.label
        if (
            opens_an_edit
            and word.token.word == "instead"
            and cues.is_remark(text[after.token.start :])
        ):
            kept = (replace(each, label="") for each in words[: at + 1])
            return [*kept, *(replace(each, label="aside") for each in words[at + 1 :])]
    return words


def _with_exceptions(words: list[Word], text: str) -> list[Word]:
    """Neither is "but the school one" an aside, nor does "instead of six" take anything back."""
    cued = [it for it in modifiers.exceptions(text) if not it[0].endswith("not") and it.start]
    kept: list[Word] = []
    for label, group in groupby(words, lambda each: each.label):
        run = list(group)
        if label in ("aside", "edit") and overlaps(run[0].token, cued):
            run = [replace(each, label="") for each in run]
            if label == "edit":
                kept = [replace(it, label="") if it.label == "undone" else it for it in kept]
        kept += run
    return kept


def _with_titles_whole(words: list[Word], text: str) -> list[Word]:
    """The "Never Mind" of a title takes nothing back, and its "Like" is no filler."""
    runs = titles(text)
    inside = [each for each in words if overlaps(each.token, runs)]
    is_mistaken = any(it.label == "edit" for it in inside) and not any(
        it.label == "edit" for it in words if it not in inside
    )
    return [
        replace(it, label="")
        if (it in inside and it.label != "undone") or (is_mistaken and it.label == "undone")
        else it
        for it in words
    ]


def _with_last_detail(words: list[Word], text: str) -> list[Word]:
    """A last ", the unsalted kind" or ", but nothing slow" is said by the way."""
    before, comma, last = text.rpartition(",")
    is_a_kind = free_text.kind_in(last) and lists.framed_items(before)
    narrows = modifiers.rules_out(last) and not cues.opens_by_telling(before)
    if not (comma and (is_a_kind or narrows)):
        return words
    return [
        replace(it, label="aside", join=0) if it.token.start > len(before) else it for it in words
    ]


def _with_late_remarks(words: list[Word], text: str) -> list[Word]:
    """In "take us to five guys we're starving", the remark starts at its subject."""
    for at, (before, word, after) in enumerate(zip(words, words[1:], words[2:], strict=False), 1):
        is_early = not before.label and word.label == after.label == "aside"
        is_early = is_early and not cues.pause_after(text[: word.token.start])
        rest = text[word.token.start :]
        opens_one = cues.is_remark(rest) or cues.is_sentence(word.token.word)
        opens_one = opens_one or any(map(modifiers.opens_with, modifiers.conditions(rest)))
        if is_early and not opens_one and cues.is_a_contracted_subject(after.token.word):
            return [*words[:at], replace(word, label=""), *words[at + 1 :]]
    return words


def _guarded(words: Sequence[Word], digits: Sequence[Stretch], text: str) -> list[Word]:
    """Whatever the segmenter thinks, a dictated "oh" stays, and so does a request's "don't"."""
    kept = list(words)
    opening = next((each for each in words if each.label == "edit"), None)
    if opening and edits.denies(opening.token.word):  # In "Sam Lee, not Sam Okafor", Lee stands.
        kept = _without_repairs(words)
    if all(it.token.word in openings.HESITATIONS for it in kept if it.label == "edit"):
        # A mere "uh" takes back only what is then said again.
        kept = [replace(it, label="filler") if it.label == "edit" else it for it in kept]
    for at, (word, following) in enumerate(pairwise(words)):
        is_adjacent = (
            not following.label and not text[word.token.end : following.token.start].strip()
        )
        is_digit = word.label == "filler" and overlaps(word.token, digits)
        is_a_subject = word.label in ("join", "filler") and cues.is_we_will(
            text[word.token.start :]
        )
        if is_digit or is_a_subject or (edits.is_negator(word.token.word) and is_adjacent):
            kept[at] = replace(word, label="")
    return kept


def _in_one_piece(words: list[Word], spans: Sequence[Stretch]) -> list[Word]:
    """No part of "two minutes forty five seconds" is a slip, and no aside starts within it."""
    for span in spans:
        inside = [at for at, it in enumerate(words) if overlaps(it.token, [span])]
        if {words[at].label for at in inside} - {"filler"} in ({"", "aside"}, {"", "undone"}):
            for at in (it for it in inside if words[it].label != "filler"):
                words[at] = replace(words[at], label="")
    return words


def _with_plain_repairs(words: list[Word], text: str, reader: Reader) -> list[Word]:
    """Two values of a kind with only a "no" between them are a repair, outside a message."""
    if not any(each.token.word in openings.EDIT_WORDS | {"make"} for each in words[1:-1]):
        return words
    entities = reader.parse(text).entities
    values = sorted(
        [*find_values(text, reader), *find_choices(text, reader)], key=lambda each: each.start
    )
    for old, new in pairwise(values):
        if not (are_akin(old.value, new.value) and edits.is_edit(text[old.end : new.start])):
            continue
        is_dictated = any(
            it.entity == "message" and it.start <= old.start < it.end for it in entities
        )
        is_recipient = cues.is_telling(plain(text[: old.start]).rpartition(" ")[2])
        if (is_recipient or not is_dictated) and (
            new.value != "person" or edits.ends_addressing(text[new.end :])
        ):
            for at, word in enumerate(words):
                if old.start <= word.token.start < new.end:
                    is_cue = (
                        old.end <= word.token.start < new.start and word.token.word not in _LINKS
                    )
                    label = "undone" if word.token.start < old.end else "edit" * is_cue
                    words[at] = Word(word.token, label, word.join * (word.token.start == old.start))
    return words
