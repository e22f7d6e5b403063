"""Makes a reminder of each errand that has a time of its own: "to pack at six and eat at seven"."""

from collections.abc import Sequence

from ...english import edits, errands, modifiers, openings
from ...english.time.combining import merged
from ...english.time.endings import is_an_ending
from ...english.time.times import combined, time_pieces
from ...grammar import Span
from ...moment import Moment
from ..expectation import slot_for
from ..reader import SETTINGS, Reader
from ..values.bounds import blanked, overlaps


def apart_by_errand(text: str, reader: Reader) -> list[str]:
    """Each with the "remind me" that they share. A text with one errand stays whole."""
    head, moments = errands.find_reminding(text), reader.moments(text)
    joints = errands.find_joints(text, head.end()) if head and moments else []
    joints = [it for it in joints if not overlaps(it, moments)]
    for at, joint in enumerate(joints):
        left, right = text[: joint.start], text[joint.end :]
        following = next((it.start for it in joints[at + 1 :]), len(text))
        errand = errands.with_minutes(text[joint.end : following])
        is_listed = text[joint.start : joint.end] == ", "
        is_second = head and _are_two(left[head.end() :], errand, reader)
        if is_second and _is_errand(errand, reader, is_listed=is_listed):
            rest = errand + right[following - joint.end :]
            second = errands.as_a_reminder(
                rest, reader.moments(rest), _shared_day(left, errand, reader)
            )
            return [left, *apart_by_errand(second, reader)]
    return [text]


def _are_two(left: str, right: str, reader: Reader) -> bool:
    """Not if their times are the halves of one, as in "tomorrow to shop and cook at five"."""
    spans = [_own_times(each, reader) for each in (left, right)]
    one, two = (combined(it.value for it in each) for each in spans)
    words = [blanked(text, each) for text, each in zip((left, right), spans, strict=True)]
    if (
        not (one and two)
        or any(map(edits.is_bare, words))
        or is_an_ending(words[1])
        or edits.corrects(right)
    ):
        return False
    leads = [
        edits.is_bare(text[: it[0].start]) for text, it in zip((left, right), spans, strict=True)
    ]
    if leads == [True, False] and modifiers.is_within_errand(left):
        return False  # "At six to tell Ann that it's on Sunday and starts at eight".
    return merged(one, two) is None or (one.has_time and two.has_time) or bool(one.day and two.day)


def _own_times(text: str, reader: Reader) -> Sequence[Span[Moment]]:
    return [
        it
        for it in reader.moments(text)
        if (it.value.has_time or not modifiers.introduces_topic(text[: it.start]))
        and not text.startswith(("'", "\u2019"), it.end - 2)
    ]


def _is_errand(text: str, reader: Reader, *, is_listed: bool) -> bool:
    """A call is one for the user to make, but "set an alarm for six" is for Helpr."""
    parse, verb = reader.parse(text), openings.opening_verb(text)
    action = reader.sure_action(parse)
    if errands.find_reminding(text) or errands.is_a_sentence_apart(text):
        return False
    if not action or errands.leads_to_one(text, reader.moments(text)):
        return True
    if action.confirm:
        return not (slot_for(action, "dictation") and len(parse.entities) > 1)
    is_sure = parse.intent.confidence >= SETTINGS.sure_whole
    is_asked_for = is_sure and reader.vocabulary.opens(action.name, verb) and not is_listed
    return not (reader.names_subject(action, text) or is_asked_for)


def _shared_day(left: str, right: str, reader: Reader) -> str:
    """After "tomorrow at nine to shop", "at eleven to cook" is tomorrow's too."""
    now = reader.context.now
    first, second = (
        combined(it.value for it in _own_times(each, reader)) for each in (left, right)
    )
    if not (first and second) or second.offset is not None:
        return ""
    is_dated = second.has_day or second.weekdays or second.irregular
    days = [left[it.start : it.end] for it in time_pieces(left, now) if it.value == "day"]
    return "" if is_dated or not second.clock else " ".join(days[:1])
