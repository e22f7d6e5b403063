"""Puts a speaker's second thought in the place of the first: "at three, no, four"."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ...english import cues, edits, free_text, openings
from ...english.numbers import find_digits, find_numbers, spoken_digits
from ...english.time.durations import find_durations
from ...english.time.times import time_pieces
from ...grammar import Phrase, Span, phrases
from ...tokens import plain, tokenize
from ..expectation import slot_for
from ..reader import Reader
from ..values.bounds import blanked, overlaps

_AKIN = (("clock", "duration", "number", "digits"), ("day", "part"))
_ALIKE = 0.42
"""The cosine at which one word may stand in for another, as "down" does for "up"."""
_SHORT = 3


@dataclass(frozen=True)
class Repair:
    before: str
    after: str
    """The words on either side of the "no" or "sorry"."""
    undone: int | None = None
    """Where the segmenter takes the unwanted words of `before` to start."""


def repaired(repair: Repair, reader: Reader) -> str | None:
    """The sentence as it was meant; None if what follows the edit is no piece of it."""
    before = repair.before.rstrip(" ,.;!?-\u2014")
    after = edits.without_lead_in(repair.after, at_end=False)
    denied, after = _denial(before, after)
    if not tokenize(before) or not tokenize(after) or edits.dropped_thing(after):
        return None
    if denied:
        return before[: denied.start] + after + before[denied.end :].rstrip(" ,")
    if reader.is_instruction(after) and _starts_again(before, after, reader):
        return None
    repair = Repair(before, after, repair.undone)
    text = edits.with_opposite(before, after) or _its_length(before, after, reader)
    text = text or same_kind(repair, reader)
    text = text or _same_choice(before, after, reader)
    text = text or edits.with_other_thing(before, after)
    text = text or _same_word(before, after, repair.undone) or _after_a_reason(repair, reader)
    text = text or _same_noun(before, after, reader)
    if text is None and repair.undone is not None and plain(before[: repair.undone]):
        text = f"{before[: repair.undone]}{after}"
        return None if reader.parse(text).is_unknown else text
    return text


def _starts_again(before: str, after: str, reader: Reader) -> bool:
    """Whether the repair is a whole request, rather than an errand such as "call the bank"."""
    action, earlier = (
        reader.sure_action(reader.parse(after)),
        reader.sure_action(reader.parse(before)),
    )
    is_an_errand = slot_for(earlier, "text") and slot_for(earlier, "time") and action is not earlier
    is_dictated = slot_for(earlier, "dictation") and not (action and action.confirm)
    return bool(action and not is_an_errand and not is_dictated and len(tokenize(after)) > _SHORT)


def restarted(before: str, after: str, undone: int, reader: Reader) -> str | None:
    """A slip that the speaker mends without a word: "volume to sixty seventy"."""
    repair = Repair(before.rstrip(" ,"), after, undone)
    is_repeated = plain(before[undone:]).split()[:1] == plain(after).split()[:1]
    return before[:undone] + after if is_repeated else same_kind(repair, reader)


def resembling(before: str, after: str, reader: Reader) -> str | None:
    """`before` with the word that is most like the few words of `after` replaced by them."""
    new = [it for it in tokenize(after) if it.word not in openings.LINKS]
    old = [it for it in tokenize(before) if it.word not in openings.LINKS]
    if not 0 < len(new) <= _SHORT or not old:
        return None
    words = after[new[0].start : new[-1].end]
    vectors = reader.speech.encoder.encode([words, *(each.word for each in old)])
    likeness = np.where([it.word == plain(words) for it in old], 0, vectors[1:] @ vectors[0])
    best = old[int(likeness.argmax())]
    return before[: best.start] + words + before[best.end :] if likeness.max() >= _ALIKE else None


def in_place(before: str, after: str) -> str | None:
    """ "Behind the red door" mends only that part of "the key is behind the blue door"."""
    old, new = tokenize(before), tokenize(after)
    words = [each.word for each in old]
    if len(new) < 3 or new[0].word not in words[1:] or cues.is_sentence(after):
        return None
    if not (free_text.is_small(new[0].word) or edits.may_continue(after)):
        return None  # What stands before a verb, such as a "don't", may be what is taken back.
    first = words.index(new[0].word, 1)
    ends = (at for at in range(first + 1, len(old)) if words[at] == new[-1].word)
    last = next(ends, None)
    if last is None:
        return None
    return before[: old[first].start] + after[: new[-1].end] + before[old[last].end :]


def _denial(before: str, after: str) -> tuple[Phrase | None, str]:
    """For "not Mark, Tom": where Mark stands at the end of `before`, and the words from Tom on."""
    tokens, said = tokenize(after), set(plain(before).split()) | openings.LINKS
    fresh = next((it for it in tokens[1:] if it.word not in said), None)
    if not fresh or not edits.denies(tokens[0].word) or fresh is tokens[1]:
        return None, after
    words = [
        it.word for it in tokens[1:] if it.end <= fresh.start and it.word not in openings.LINKS
    ]
    places = phrases(re.escape(" ".join(words)), before) if words else ()
    return next((it for it in places if it.is_last), None), after[fresh.start :]


def _after_a_reason(repair: Repair, reader: Reader) -> str | None:
    """As in "sixty seconds, no, she can do ninety", where the last value is the one meant."""
    later = find_values(repair.after, reader)
    if not later or not cues.is_remark(repair.after) or reader.is_instruction(repair.after):
        return None
    earlier = reader.actions.get(reader.parse(repair.before).intent.name)
    if slot_for(earlier, "dictation") and later[-1].value != "person":
        return None
    return same_kind(Repair(repair.before, repair.after[later[-1].start :]), reader)


def find_values(text: str, reader: Reader) -> list[Span[str]]:
    """Each time, length, number and name in the text, by its kind."""
    context = reader.context
    found = [Span("digits", it.start, it.end) for it in find_digits(text) if len(it.value) > 6]
    finders: list[Callable[[str], Iterable[Span[str]]]] = [
        lambda rest: time_pieces(rest, context.now),
        lambda rest: (Span("duration", it.start, it.end) for it in find_durations(rest)),
        lambda rest: (Span("number", it.start, it.end) for it in find_numbers(rest)),
        lambda rest: _names(rest, reader),
        lambda rest: (
            Span("dial", t.start, t.end) for t in tokenize(rest) if t.word in reader.dials
        ),
    ]
    for kinds in finders:
        found += [each for each in kinds(blanked(text, found)) if not overlaps(each, found)]
    return sorted(found, key=lambda each: each.start)


def find_choices(text: str, reader: Reader) -> list[Span[str]]:
    """Each value from a parameter's fixed few, such as "Wi-Fi", by that parameter's name."""
    names = {it.name for each in reader.actions.values() for it in each.parameters if it.choices}
    return [
        Span(it.entity, it.start, it.end)
        for it in reader.parse(text).entities
        if it.entity in names
    ]


def _same_choice(before: str, after: str, reader: Reader) -> str | None:
    later = find_choices(after, reader)[:1]
    like = [it for it in find_choices(before, reader) if later and it.value == later[0].value]
    if not like or not edits.is_bare(blanked(after, later)):
        return None
    return before[: like[-1].start] + after[later[0].start : later[0].end] + before[like[-1].end :]


def _names(text: str, reader: Reader) -> Iterator[Span[str]]:
    apps = (each for each in reader.context.app_names.find(text) if each.whole)
    for kind, names in (("person", reader.context.contacts.find(text)), ("app", apps)):
        for name in names:
            if not reader.vocabulary.is_ordinary(text[name.start : name.end]):
                yield Span(kind, name.start, name.end)


def are_akin(one: str, other: str) -> bool:
    """Whether a value of the one kind may stand in for one of the other."""
    return one == other or any({one, other} <= set(kinds) for kinds in _AKIN)


def same_kind(repair: Repair, reader: Reader) -> str | None:
    """A value that opens the repair takes the place of the last one like it."""
    before, after, undone = repair.before, repair.after, repair.undone
    earlier, later = find_values(before, reader), find_values(after, reader)
    if any(it.value == "digits" for it in earlier):  # The last few digits may be said again.
        later = [Span("digits", it.start, it.end) for it in find_digits(after)] or later
        later = (
            [Span("digits", 0, len(after))] if re.fullmatch(r"\d(?: \d)+", plain(after)) else later
        )
    clocks = [it for it in earlier if it.value == "clock"]
    if clocks and (mended := edits.with_part_of_hour(before, clocks[-1], after)):
        return mended
    if not later or not openings.LINKS.issuperset(plain(after[: later[0].start]).split()):
        return None
    new = later[0]
    like = [it for it in earlier if it.value == new.value]
    if not like or new.value == "number":
        like = [it for it in earlier if are_akin(it.value, new.value)]
    if not like and new.value == "clock" and (at := edits.now_at_the_end(before)):
        return before[:at] + after
    if not like:
        return None
    old, rest = like[-1], after[new.end :]
    tail = before[old.end :]
    words = _completed(
        before[old.start : old.end], old.value, after[new.start : new.end], new.value
    )
    if not plain(rest):
        return before[: old.start] + words + tail + rest.strip()
    if f"{plain(tail)} ".startswith(f"{plain(rest)} "):
        return before[: old.start] + words + tail
    # What comes between is either said again, as in "at 7 today, no, 8 tomorrow", or it stands.
    again = plain(tail).split()[:1] == plain(rest).split()[:1]
    kinds = {it.value for it in earlier if it.start >= old.end} & {it.value for it in later[1:]}
    if again or (undone is not None and undone <= old.end and len(tokenize(tail)) <= _SHORT):
        tail = ""
    elif kinds:
        return same_kind(Repair(before[: old.start] + words + tail, rest.strip(" ,")), reader)
    elif plain(tail) in openings.LINKS and plain(rest).startswith(f"{plain(tail)} "):
        tail = ""
    return before[: old.start] + words + tail + rest


def _completed(old: str, old_kind: str, new: str, new_kind: str) -> str:
    """The new value, with the "am" or the "minutes" that only the old one had."""
    if old_kind == "digits":
        digits = [spoken_digits(each) or re.sub(r"\D", "", plain(each)) for each in (old, new)]
        return digits[0][: max(len(digits[0]) - len(digits[1]), 0)] + digits[1]
    if new_kind == "duration" and plain(old).startswith("in "):
        return f"{old.split()[0]} {new}"
    if old_kind == "duration" and new_kind != "duration":
        units = [it for it in tokenize(old) if find_durations(f"2 {it.word}")]
        return f"{new} {old[units[-1].start : units[-1].end]}" if units else new
    half = edits.half_of_day(old) if old_kind == "clock" else ""
    return f"{new} {half}" if half and not edits.names_half(new) else new


def _its_length(before: str, after: str, reader: Reader) -> str | None:
    """After an event's hour, "make it 45 minutes" is how long it lasts."""
    kinds = [[it.value for it in find_values(each, reader)] for each in (before, after)]
    if kinds[1] != ["duration"] or "duration" in kinds[0] or "clock" not in kinds[0]:
        return None
    likeliest = (reader.actions.get(it.name) for it in reader.parse(before).ranking[:1])
    return edits.lasting(before, after) if slot_for(next(likeliest, None), "all_day") else None


def _same_noun(before: str, after: str, reader: Reader) -> str | None:
    """The speaker changes what describes the last word: "apple juice, no, orange juice"."""
    earlier, later = tokenize(before), tokenize(after)
    if len(later) < 2 or len(earlier) < 3 or earlier[-1].word != later[1].word:
        return None
    word = earlier[-2].word
    is_a_verb = reader.vocabulary.is_verb(word) or free_text.precedes_a_verb(earlier[-3].word)
    is_described = not (free_text.is_small(word) or is_a_verb or cues.is_sentence(earlier[-3].word))
    return before[: earlier[-1 - is_described].start] + after


def _same_word(before: str, after: str, undone: int | None) -> str | None:
    """The speaker goes back to an earlier word: "on WhatsApp, no, on Telegram"."""
    earlier, later = tokenize(before), tokenize(after)
    starts = [at for at, token in enumerate(earlier) if token.word == later[0].word]
    if not starts or not starts[-1]:
        return None
    at = starts[-1]
    is_marked = undone is not None and undone <= earlier[min(at + 1, len(earlier) - 1)].start
    ends_alike = earlier[-1].word == later[-1].word
    if not (is_marked or ends_alike) and len(earlier) - at > _SHORT:
        return None
    return before[: earlier[at].start] + after
