"""Finds the words that say when to act, and cuts a sentence where its timing changes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TypeAlias

from ...english import cues, edits, modifiers, schedules
from ...english.time import timing as wording
from ...english.time.combining import merged
from ...english.time.repeat_ends import with_repeat_ends
from ...english.time.triggers import interval
from ...grammar import Span, longest
from ...moment import Moment
from ...tokens import plain
from ...triggers import On, Timing
from ..expectation import Signature, only_tells, slot_for
from ..reader import SETTINGS, Reader
from ..reading import Reading, RunRoutine, Start
from ..values.bounds import blanked, overlaps
from .repeats import bounded, repeats

Timings: TypeAlias = Sequence[Span[Timing]]


@dataclass(frozen=True)
class Piece:
    """The words between two joints, which share one timing."""

    joint: str
    words: str
    """Without the timing."""
    before: str
    """Those of them that stand before it."""
    timing: Timing | None
    counts_on: bool = False
    """Its delay is from the piece before it, and not from now."""


def timings_in(text: str, reader: Reader) -> list[Span[Timing]]:
    people = tuple(Span(None, it.start, it.end) for it in reader.context.contacts.find(text))
    today = Moment(reader.context.now.date())
    spans = wording.find_timings(text, reader.moments, people)
    spans = [each for each in spans if not wording.describes_a_thing(each, text)]
    found = with_repeat_ends(spans, text, reader.moments)
    if any(repeats(it.value.start) for it in found):
        return list(found)  # "Today" is then how long it goes on.
    return [replace(it, value=Timing()) if it.value == Timing(today) else it for it in found]


def is_only_an_event(text: str, reader: Reader) -> bool:
    """True of "when I unplug", whose request may come after a pause."""
    events = [it for it in timings_in(text, reader) if isinstance(it.value.start, On)]
    return bool(events) and wording.is_only_an_opening(blanked(text, events))


def as_one(timings: Sequence[Timing], reader: Reader) -> Timing | None:
    """None if they can't all hold: Helpr waits for a time or an event, and not for both."""
    starts = [it.start for it in timings if it.start and it.start != Moment()]
    ends = [it.end for it in timings if it.end]
    if any(isinstance(each, On) and not each.always for each in starts):
        today = reader.context.now.date()
        starts = [it for it in starts if isinstance(it, On) or it.day != today or it.clock]
    start = starts[0] if starts else next((it.start for it in timings if it.start), None)
    for other in starts[1:]:
        start = (
            merged(start, other)
            if isinstance(start, Moment) and isinstance(other, Moment)
            else None
        )
    if len(ends) > 1 or (starts and start is None):
        return None
    end, last = next(iter(ends), None), next((it.last for it in timings if it.last), None)
    if isinstance(end, Moment) and (end.weekdays or end.irregular):  # "From 10 to 7 every day".
        days = Moment(weekdays=end.weekdays, irregular=end.irregular)
        start = merged(start, days) if isinstance(start, Moment) else None
        end = replace(end, weekdays=(), irregular="")
        return bounded(Timing(start, end, last)) if start else None
    return bounded(Timing(start, end, last))


def reverses(words: str, action: str) -> bool:
    return wording.reverses(words) and not schedules.names_a_way(words, action)


def shifted(moment: Moment, by: timedelta, now: datetime) -> Moment:
    if moment.offset is not None:
        return Moment(offset=moment.offset + by)
    was = moment.resolve(now)
    when = was + by
    weekdays = sorted((it + (when.date() - was.date()).days) % 7 for it in moment.weekdays)
    day = None if repeats(moment) and not moment.day else when.date()
    return Moment(day, when.time(), True, weekdays=tuple(weekdays), irregular=moment.irregular)


@dataclass(frozen=True)
class Cutter:
    text: str
    first: Reading
    """Of the words as they stand."""
    reader: Reader
    understand: Callable[[str], Reading]

    def loose(self, timings: Timings) -> list[Span[Timing]]:
        """Those that say when to act, and are no value of a request nor part of a remark."""
        bare = blanked(self.text, timings)
        loose = [it for it in timings if wording.is_only_an_opening(bare[: it.start])]
        is_served = self.first.commands and not self.first.unused
        if loose and is_served and (cues.is_remark(bare[loose[-1].end :]) or not _is_exact(loose)):
            loose = []
        loose += [it for it in timings if it not in loose and self._is_a_pause(it)]
        for _ in range(2):
            reading = self.understand(without(self.text, loose)) if loose else self.first
            more = [it for it in timings if it not in loose and not self._is_held(it, reading)]
            if all(it.value == Timing() for it in more):
                return sorted([*loose, *more], key=lambda it: it.start)
            loose += more
        return sorted(loose, key=lambda it: it.start)

    def _is_a_pause(self, timing: Span[Timing]) -> bool:
        """As they stand, the words "wait two minutes" may pass for a repair, or for a timer."""
        words = self.text[timing.start : timing.end]
        starts = (it for it in self.first.commands if isinstance(it, Start))
        texts = (it for start in starts for it in start.values.values() if isinstance(it, str))
        is_quoted = any(plain(words).split()[0] in plain(it).split() for it in texts)
        is_last = not plain(self.text[timing.end :])
        return schedules.is_a_wait(words) and not (is_quoted or is_last)

    def _is_held(self, timing: Span[Timing], reading: Reading) -> bool:
        words, start = _as_meant(self.text[timing.start : timing.end]), timing.value.start
        is_event = isinstance(start, On) or isinstance(timing.value.end, On)
        since = max((it.end for it in wording.joints(self.text[: timing.start])), default=0)
        clause = self.text[since : timing.start]
        starts = [it for it in reading.commands if isinstance(it, Start)]
        sends = any(self.reader.actions[it.action].confirm for it in starts)
        if not is_event and sends and wording.is_being_said(clause):
            return True
        if since and not is_event and self._is_a_reason(clause):
            return True
        left = (plain(it.words) for it in reading.unused)
        if any(f" {words} " in f" {it} " or f" {it} " in f" {words} " for it in left):
            return False
        holder = next((it for it in starts if words in plain(it.words)), None)
        if holder is None:
            is_vague = isinstance(start, Moment) and not start.has_time and not timing.value.end
            is_remarked = cues.is_remark(clause) or (is_vague and bool(cues.reasons(clause)))
            is_remarked = is_remarked and not is_event
            return is_remarked and bool(starts or wording.joints(self.text[timing.end :]))
        return not self.is_stray(holder, starts) and self._holds(holder, timing, reading)

    def _holds(self, holder: Start, timing: Span[Timing], reading: Reading) -> bool:
        """Whether the request whose words have the timing also has a use for it."""
        words, start = _as_meant(self.text[timing.start : timing.end]), timing.value.start
        is_event = isinstance(start, On) or isinstance(timing.value.end, On)
        action = self.reader.actions[holder.action]
        free = (holder.values.get(it.name) for it in action.parameters if it.hears == "dictation")
        if message := next((it for it in free if it and words in plain(it)), None):
            head = message[: max(plain(message).find(words), 0)]
            if not head and wording.opens_a_message(self.text[timing.end :]):
                return False
            is_last = not plain(self.text[timing.end :])
            is_own = wording.looks_ahead(head) or self.reader.is_instruction(head) or not head
            return not (is_event and is_last) or is_own
        texts = [it for it in holder.values.values() if isinstance(it, str) and words in plain(it)]
        if timing.value == Timing():
            return bool(texts)
        if "place" in holder.values and modifiers.is_a_deadline(self.text, timing):
            return True
        if not texts and self._ends_it(timing, action):
            return False
        if texts and action.stop and _is_no_title(start) and not plain(self.text[timing.end :]):
            return False
        if is_event:
            return bool(slot_for(action, "sentence") or (texts and "looks_up" in action.roles))
        if wording.says_every(words) and (only_tells(action) or not self._is_certain(reading)):
            return not self.reader.is_instruction(without(self.text, [timing]))
        return True

    def _ends_it(self, timing: Span[Timing], action: Signature) -> bool:
        """The end of a repeat is never the time that a question is about."""
        if any(repeats(it.value.start) for it in timings_in(self.text, self.reader)):
            is_its_own = slot_for(action, "weekdays", "repeat", "duration")
            return not (timing.value.start or (is_its_own and not timing.value.last))
        return bool(timing.value.last) and not (slot_for(action, "time") or only_tells(action))

    def is_stray(self, start: Start, starts: Sequence[Start]) -> bool:
        """Whether only its time suggested it, as a bare "every day at seven" does an alarm."""
        words = without(start.words, timings_in(start.words, self.reader))
        if not words:
            return bool(start.words and any(it.action != start.action for it in starts))
        slots = self.reader.actions[start.action].parameters
        wanted = (it.name for it in slots if it.required and it.hears in ("text", "level"))
        is_all_a_name = plain(words) in (
            plain(it) for it in start.values.values() if isinstance(it, str)
        )
        if start.values.keys() >= set(wanted) and not (
            is_all_a_name and self.reader.is_instruction(words)
        ):
            return False
        other = self.reader.sure_action(self.reader.parse(words))
        return bool(other and other.name != start.action and not only_tells(other))

    def _is_a_reason(self, clause: str) -> bool:
        """As the "I need to be there" before "at five"."""
        commands = self.understand(clause).commands if wording.is_of_oneself(clause) else None
        return commands is not None and not any(
            isinstance(it, Start | RunRoutine) for it in commands
        )

    def _is_certain(self, reading: Reading) -> bool:
        return reading.parse.intent.confidence >= SETTINGS.sure_whole

    def pieces(self, loose: Timings) -> list[Piece]:
        text, bare = self.text, blanked(self.text, loose)
        waits = list(self._waits(loose))
        others = (it for it in wording.joints(text) if not _is_within(it, loose))
        joints = longest([*waits, *(it for it in others if not overlaps(it, waits))])
        cuts: list[Span[str]] = []
        for at, joint in enumerate(joints):
            since = cuts[-1].end if cuts else 0
            limit = joints[at + 1].start if at + 1 < len(joints) else len(text)
            if plain(bare[since : joint.start]) and (
                joint in waits or self._parts_at(joint, since, limit, loose)
            ):
                cuts.append(joint)
        starts = [Span("", 0, 0), *cuts]
        ends = [*(it.start for it in cuts), len(text)]
        pieces = []
        for joint, end in zip(starts, ends, strict=True):
            own = [it for it in loose if joint.end < it.end and it.start < end]
            timing = as_one([it.value for it in own], self.reader)
            before = bare[joint.end : own[0].start if own else end]
            counts_on = any(schedules.counts_on(text[it.start : it.end]) for it in own)
            words = _tidied(bare[joint.end : end])
            pieces.append(Piece(joint.value, words, before, timing, counts_on))
        return pieces

    def _waits(self, loose: Timings) -> Iterator[Span[str]]:
        """A "wait ten minutes" between two requests is for the second."""
        for each in loose:
            words, before = self.text[each.start : each.end], self.text[: each.start]
            joint = next((it for it in wording.joints(before) if it.end == each.start), None)
            is_between = (joint and schedules.counts_on(words)) or schedules.is_a_wait(words)
            if is_between and not schedules.only_ends_a_wait(self.text[each.end :]):
                yield Span("then", joint.start if joint else each.start, each.start)

    def _parts_at(self, joint: Span[str], since: int, limit: int, loose: Timings) -> bool:
        """Whether the words up to the next joint have another timing than those before."""
        bare = blanked(self.text, loose)
        words = bare[joint.end : limit]
        before = [it for it in loose if since <= it.start < joint.start]
        after = [it for it in loose if joint.end < it.end and it.start < limit]
        is_a_request = self.reader.is_instruction(words) or wording.reverses(words)
        if joint.value in ("pause", "edit") and not (is_a_request and plain(words)):
            return False
        if not plain(words):
            return bool(before and after)
        trails = before and not plain(bare[before[-1].end : joint.start])
        leads = after and not plain(bare[joint.end : after[0].start]) and joint.value != "pause"
        is_apart = after and (before or wording.reverses(words) or joint.value == "then")
        return bool(trails or leads or is_apart)


def _as_meant(words: str) -> str:
    """The "6" of "at 5, no, 6", which is all that a repaired request has of it."""
    repairs = (it.end for it in wording.joints(words) if it.value == "edit")
    return plain(words[max(repairs, default=0) :]) or plain(words)


def _is_no_title(start: Moment | On | None) -> bool:
    """A song may be called "Dancing at Midnight", but hardly "... on weekdays at 6:30"."""
    if not isinstance(start, Moment):
        return False
    return bool(
        start.offset or (start.clock and (start.has_day or start.weekdays or start.irregular))
    )


def _is_exact(timings: Timings) -> bool:
    """False of a mere "tonight", which may well be what the request is about."""
    starts = (it.value.start for it in timings)
    return any(
        not isinstance(it, Moment) or it.clock or it.offset or it.weekdays or interval(it)
        for it in starts
    )


def _is_within(joint: Span[str], timings: Timings) -> bool:
    middle = (joint.start + joint.end) // 2
    return overlaps(Span(None, middle, middle + 1), timings)


def without(text: str, timings: Timings) -> str:
    return _tidied(blanked(text, timings))


def _tidied(text: str) -> str:
    words = " ".join(text.split()).replace(" ,", ",").replace(",,", ",").replace(" .", ".")
    return edits.without_addition(words.strip(" ,;").removeprefix("then ")) if plain(words) else ""
