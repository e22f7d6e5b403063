"""Reads words as another time for the request under discussion."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from ...english import cues, edits, modifiers, schedules
from ...english.dictation import rewording
from ...english.phone_events import says_always
from ...english.time import timing as wording
from ...english.time.durations import find_durations, find_shifts
from ...english.time.repeats import without
from ...english.time.times import time_pieces
from ...moment import Moment
from ...tokens import plain
from ...triggers import EVERY_DAY, At, On, Schedule, Timing
from ..corrections import bare_quantity
from ..expectation import Expectation, Signature, slot_for
from ..reader import Reader
from ..reading import CORRECT, Reading, Retime, Set, Start, named
from ..values.bounds import blanked
from .deferral import ENTRY, can_last, scheduling
from .repeats import bounded, repeats
from .time_phrases import as_one, reverses, shifted, timings_in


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
    others = (reader.actions[it.action] for it in first.commands if isinstance(it, Start))
    if any(it is not action and slot_for(it, "all_day") for it in others):
        return None  # The time is a new event's own.
    if not old and edits.lone_number(edits.without_lead_in(text)) is not None:
        return None  # A bare number is more of the request, and puts nothing off.
    if slot_for(action, "dictation") and (rewording(text) or ("",))[0] == "say":
        return None  # "Say by noon" is about the words.
    timings = timings_in(text, reader)
    rest = blanked(
        text, [*timings, *reader.context.contacts.find(text)] if expectation.names else timings
    )
    said = as_one([each.value for each in timings], reader)
    if said is None:
        return None
    if old and _is_a_delay(old) and edits.lone_number(edits.without_lead_in(text)) is not None:
        said, timings = Timing(), []  # After "in ten minutes", "make it 20" is no hour.
    if old and (fewer := _with_fewer_days(old, text, reader)):
        return _retimed(first, fewer)
    if said.start and reverses(rest, action.name) and not expectation.awaits:
        if back := _way_back(action, said, expectation):
            return Reading(named(first.parse, back.action), (back,))
        start = said.start
        said = Timing(end=start.offset or start if isinstance(start, Moment) else start)
    elif said == Timing() or not _is_about_it(rest, action, expectation, reader):
        new = old and (
            (None if timings else _how_often(old, first, text, expectation))
            or _changed(old, text, action, expectation, reader, bool(timings))
        )
        return _retimed(first, new) if new else None
    if _is_another_event(said, text, expectation) and not (plain(rest) or edits.adds(text)):
        return None  # Its own request is still to come.
    return _with_timing(said, first, text, expectation, reader)


def _is_about_it(rest: str, action: Signature, expectation: Expectation, reader: Reader) -> bool:
    """After a call, "text her" is another request."""
    verbs = [] if expectation.awaits else schedules.sending_verbs(rest)
    is_restated = wording.reverses(rest) and not reverses(rest, action.name)
    is_its_own = all(reader.vocabulary.opens(action.name, it) for it in verbs)
    return is_restated or (wording.is_about_it(rest) and is_its_own)


def _with_timing(
    said: Timing, first: Reading, text: str, expectation: Expectation, reader: Reader
) -> Reading | None:
    action = expectation.action
    assert action
    if isinstance(said.start, On) and (note := _as_note(action, said, expectation, reader)):
        return Reading(named(first.parse, note.action), (note,))
    if mended := _in_the_message(action, text, expectation, reader):
        return Reading(named(first.parse, CORRECT), (Set(mended),))
    when = _corrected(expectation.when or Timing(), said)
    if not (when and _may_take(action, said, text, expectation)):
        return None
    if when.end and not (can_last(action) or ENTRY in expectation.values):
        return None
    is_another = (
        edits.repeats(text) or edits.adds(text) or _is_another_event(said, text, expectation)
    )
    if expectation.has_run and said.start and is_another:
        again = Start(action.name, expectation.values, expectation.words, private=True, when=when)
        return Reading(_retimed(first, when).parse, (again,))
    retime = Retime(when, _unsaid(action, said, expectation, reader))
    return Reading(named(first.parse, CORRECT), (retime,))


def _corrected(old: Timing, said: Timing) -> Timing | None:
    """The "until Friday" that ends a repeat leaves the "until seven" of each night alone."""
    new = bounded(wording.corrected(old, said))
    return new and replace(new, end=new.end or old.end)


def _is_another_event(said: Timing, text: str, expectation: Expectation) -> bool:
    """True of "when I unplug" after "when I plug in", and not of "whenever I plug in"."""
    was, new = expectation.when and expectation.when.start, said.start
    is_other = isinstance(was, On) and isinstance(new, On) and was.event != new.event
    return is_other and expectation.has_run and not edits.corrects(text)


def _way_back(action: Signature, said: Timing, expectation: Expectation) -> Start | None:
    """Either of two events may come first, so "and off when I unplug" is a schedule of its own."""
    was, new = expectation.when and expectation.when.start, said.start
    other = action.opposite or action.stop
    if not (was and other and (isinstance(was, On) or isinstance(new, On))):
        return None
    new = replace(new, always=True) if isinstance(new, On) and repeats(was) else new
    values = expectation.values if action.opposite else {}
    return Start(other, values, private=True, when=replace(said, start=new))


def _with_fewer_days(old: Timing, text: str, reader: Reader) -> Timing | None:
    """As "except on weekends"."""
    start, words = old.start, schedules.left_out(text)
    found = reader.moments(words) if words else ()
    if not (words and found and isinstance(start, Moment) and start.weekdays):
        return None
    day = start.resolve(reader.context.now).date()
    for each in (it.value for it in found):
        if each.day == day and each.named != "weekday" and not each.period:  # "Not tonight".
            start = replace(start, day=day + timedelta(days=1))
        else:
            start = without(start, each, plain(text))
    is_plain = wording.is_about_it(blanked(words, found).replace(" or ", " "))
    return replace(old, start=start) if is_plain and not start.irregular else None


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
    if modifiers.insists(text) and wording.is_about_it(schedules.without_haste(text)):
        is_news = "schedules" in action.roles and not expectation.values[ENTRY].schedule.routine
        is_denied = "not" in plain(text).split()
        return Timing(end=end) if start and not (is_news or is_denied) else None
    shifts, lengths = find_shifts(words), find_durations(words)
    shifts = shifts or (lengths if schedules.extends(words) else ())
    if shifts and wording.is_about_it(schedules.without_shift(blanked(words, shifts))):
        if not (end and schedules.extends(words)):
            return _shifted(old, shifts[0].value, reader)
        longer = _shifted(Timing(end=end), shifts[0].value, reader)
        return longer and replace(old, end=longer.end)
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


def _restates(first: Reading, expectation: Expectation) -> bool:
    match first.commands:
        case (Start(action=name),) if expectation.action and name != expectation.action.name:
            return False
        case (Start(values=values) | Set(values=values),):
            return all(expectation.values.get(name) == it for name, it in values.items())
    return False


def _how_often(old: Timing, first: Reading, text: str, expectation: Expectation) -> Timing | None:
    """Of a time of day, "every time" is every day."""
    start, always = old.start, says_always(text)
    if always is None or not (schedules.is_only_how_often(text) or _restates(first, expectation)):
        return None
    if isinstance(start, On):
        return replace(old, start=replace(start, always=always))
    if not (start and start.clock) or _is_a_delay(old) or start.irregular:
        return None
    days = (start.day.weekday(),) if start.day and start.named == "weekday" else EVERY_DAY
    start = replace(start, weekdays=(start.weekdays or days) * always)
    return Timing(start, old.end, old.last if always else None)


def _shifted(old: Timing, by: timedelta, reader: Reader) -> Timing | None:
    now = reader.context.now
    if isinstance(old.start, Moment):
        return replace(old, start=shifted(old.start, by, now))
    if isinstance(old.end, timedelta) and old.end + by > timedelta():
        return replace(old, end=old.end + by)
    return replace(old, end=shifted(old.end, by, now)) if isinstance(old.end, Moment) else None
