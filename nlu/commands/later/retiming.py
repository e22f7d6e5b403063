"""Reads words as another time for the request under discussion."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from ...english import cues, edits, modifiers, schedules
from ...english.phone_events import says_always
from ...english.time import timing as wording
from ...english.time.durations import find_durations, find_shifts
from ...english.time.times import time_pieces
from ...moment import Moment
from ...tokens import plain
from ...triggers import At, On, Schedule, Timing
from ..corrections import bare_quantity
from ..expectation import Expectation, Signature, slot_for
from ..reader import Reader
from ..reading import CORRECT, Reading, Retime, Set, Start, named
from ..values.bounds import blanked
from .deferral import ENTRY, can_last, scheduling
from .time_phrases import as_one, timings_in


@dataclass(frozen=True)
class _Quantity:
    name: str
    hears: str
    required: bool = True
    choices: tuple[str, ...] = ()

    def read(self, heard: Any) -> Any:
        return heard


def read_retiming(
    first: Reading, text: str, expectation: Expectation, reader: Reader
) -> Reading | None:
    """As "yes, tomorrow at nine", "no, at eight", "for an hour" and "do it now"."""
    action, old = expectation.action, expectation.when
    if not action or (expectation.asked and expectation.asked.hears in ("dictation", "text")):
        return None
    timings = timings_in(text, reader)
    rest = blanked(
        text, [*timings, *reader.context.contacts.find(text)] if expectation.names else timings
    )
    said = as_one([each.value for each in timings], reader)
    if said is None:
        return None
    if old and _is_a_delay(old) and edits.lone_number(edits.without_lead_in(text)) is not None:
        said, timings = Timing(), []  # After "in ten minutes", "make it 20" is no hour.
    is_later = said != Timing()
    if is_later and said.start and wording.reverses(rest) and not expectation.awaits:
        start = said.start
        said = Timing(end=start.offset or start if isinstance(start, Moment) else start)
    elif not (wording.is_about_it(rest) and is_later):
        new = old and _changed(old, text, action, expectation, reader, bool(timings))
        return _retimed(first, new) if new else None
    if isinstance(said.start, On) and (note := _as_note(action, said, expectation, reader)):
        return Reading(named(first.parse, note.action), (note,))
    if mended := _in_the_message(action, text, expectation, reader):
        return Reading(named(first.parse, CORRECT), (Set(mended),))
    if not _may_take(action, said, text, expectation):
        return None
    when = wording.corrected(old or Timing(), said)
    if expectation.has_run and said.start and (edits.repeats(text) or edits.adds(text)):
        again = Start(action.name, expectation.values, expectation.words, private=True, when=when)
        return Reading(_retimed(first, when).parse, (again,))
    retime = Retime(when, _unsaid(action, said, expectation, reader))
    return Reading(named(first.parse, CORRECT), (retime,))


def _in_the_message(
    action: Signature, text: str, expectation: Expectation, reader: Reader
) -> dict[str, str]:
    """After "I'll be there at five", "no, make it six" mends the message."""
    slot = slot_for(action, "dictation")
    message = expectation.values.get(slot.name) if slot else None
    if not (slot and message and edits.corrects(text)) or expectation.when or cues.is_telling(text):
        return {}
    old, new = (list(time_pieces(each, reader.context.now)) for each in (message, text))
    if len(new) != 1 or len(alike := [it for it in old if it.value == new[0].value]) != 1:
        return {}
    return {slot.name: edits.with_time(message, alike[0], text[new[0].start : new[0].end])}


def _is_a_delay(when: Timing) -> bool:
    return isinstance(when.start, Moment) and bool(when.start.offset or when.start.ahead)


def _retimed(first: Reading, when: Timing) -> Reading:
    return Reading(named(first.parse, CORRECT), (Retime(None if when == Timing() else when),))


def _may_take(action: Signature, said: Timing, text: str, expectation: Expectation) -> bool:
    is_entry = ENTRY in expectation.values and "schedules" in action.roles
    if "schedules" in action.roles and expectation.asked:
        return False
    if said.end and not (can_last(action) or is_entry):
        return False
    if expectation.when:
        return True
    has_its_own = slot_for(action, "time", "duration") and not isinstance(said.start, On)
    if has_its_own or action.reads_only or is_entry or slot_for(action, "sentence", "schedules"):
        return False
    if not expectation.has_run or edits.repeats(text):
        return True
    is_cued = expectation.fresh or edits.corrects(text)
    return not said.start or (is_cued and can_last(action))


def _as_note(
    action: Signature, said: Timing, expectation: Expectation, reader: Reader
) -> Start | None:
    """The answer to "When should I remind you?" may be "when I plug in"."""
    title = slot_for(action, "text")
    if not ("reminds" in action.roles and title and title.name in expectation.values):
        return None
    note = Schedule(At(reader.context.now), note=expectation.values[title.name])
    start = scheduling(note, said, reader)
    return start and replace(start, replaces=True)


def _unsaid(
    action: Signature, said: Timing, expectation: Expectation, reader: Reader
) -> dict[str, str]:
    """The message without the time that was taken for its end."""
    slot = slot_for(action, "dictation")
    message = expectation.values.get(slot.name) if slot else None
    for last in timings_in(message, reader)[-1:] if message else ():
        head = str(message)[: last.start].rstrip(" ,")
        if slot and last.value == said and head and not plain(str(message)[last.end :]):
            return {slot.name: head}
    return {}


def _changed(
    old: Timing,
    text: str,
    action: Signature,
    expectation: Expectation,
    reader: Reader,
    is_timed: bool,
) -> Timing | None:
    """What needs the earlier timing to make sense: "make it 8", "ten minutes later", "now"."""
    words = edits.without_lead_in(text)
    start, end = old.start, old.end
    if isinstance(start, On) and (always := says_always(text)) is not None:
        return (
            replace(old, start=replace(start, always=always))
            if schedules.is_only_how_often(text)
            else None
        )
    if modifiers.insists(text) and wording.is_about_it(schedules.without_haste(text)):
        is_news = "schedules" in action.roles and not expectation.values[ENTRY].schedule.routine
        is_denied = "not" in plain(text).split()
        return Timing(end=end) if start and not (is_news or is_denied) else None
    shifts, lengths = find_shifts(words), find_durations(words)
    if shifts and wording.is_about_it(schedules.without_shift(blanked(words, shifts))):
        return _shifted(old, shifts[0].value, reader)
    if (
        lengths
        and wording.is_about_it(blanked(words, lengths))
        and not slot_for(action, "duration")
    ):
        if _is_a_delay(old) and not end:
            return Timing(Moment(offset=lengths[0].value))
        return replace(old, end=lengths[0].value) if end else None
    if (
        is_timed
        or edits.lone_number(words) is None
        or slot_for(action, "level", "step", "number", "duration")
    ):
        return None
    if isinstance(end, timedelta) and not start:
        return Timing(end=bare_quantity(_Quantity("", "duration"), words, end, reader))
    earlier = start or end
    moment = isinstance(earlier, Moment) and bare_quantity(
        _Quantity("", "time"), words, earlier, reader
    )
    return (
        wording.corrected(old, Timing(moment) if start else Timing(end=moment)) if moment else None
    )


def _shifted(old: Timing, by: timedelta, reader: Reader) -> Timing | None:
    def moved(moment: Moment) -> Moment:
        when = moment.resolve(reader.context.now) + by
        day = None if moment.weekdays or moment.irregular else when.date()
        return Moment(day, when.time(), True, weekdays=moment.weekdays, irregular=moment.irregular)

    if isinstance(old.start, Moment):
        return replace(old, start=moved(old.start))
    if isinstance(old.end, timedelta) and old.end + by > timedelta():
        return replace(old, end=old.end + by)
    return replace(old, end=moved(old.end)) if isinstance(old.end, Moment) else None
