"""Reads requests that are for later, or for a while.

The words are first read as they stand. A time that nothing took is then cut out, and what is left
is read again, so every action can be put off without an example of that.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..english import cues, edits
from ..english import timing as wording
from ..english.combining import merged
from ..english.triggers import interval
from ..grammar import Span
from ..moment import Moment
from ..parse import Parse
from ..tasks import Plan
from ..tokens import plain
from ..triggers import At, On, Schedule, Timing
from .bounds import blanked, overlaps
from .expectation import Expectation, Signature, slot_for
from .reader import SETTINGS, Reader
from .reading import (
    Command,
    Control,
    Describe,
    Goal,
    Named,
    Reading,
    RunRoutine,
    Set,
    Start,
    Unused,
    named,
)

Understand: TypeAlias = Callable[[str, Expectation, Reader], Reading]
Timings: TypeAlias = Sequence[Span[Timing]]

ENTRY = "entry"
_BLOCKING = ("time", "condition", "exception", "length")


@dataclass(frozen=True)
class _Piece:
    """The words between two joints, which share one timing."""

    joint: str
    words: str
    """Without the timing."""
    before: str
    """Those of them that stand before it."""
    timing: Timing | None


def timings_in(text: str, reader: Reader) -> list[Span[Timing]]:
    people = tuple(Span(None, it.start, it.end) for it in reader.context.contacts.find(text))
    today = Moment(reader.context.now.date())
    found = wording.find_timings(text, reader.moments, people)
    return [replace(it, value=Timing()) if it.value == Timing(today) else it for it in found]


def as_one(timings: Sequence[Timing], reader: Reader) -> Timing | None:
    """None if they can't all hold: Helpr waits for a time or an event, and not for both."""
    starts = [it.start for it in timings if it.start and it.start != Moment()]
    ends = [it.end for it in timings if it.end]
    if any(isinstance(each, On) for each in starts):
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
    end = ends[0] if ends else None
    if isinstance(end, Moment) and (end.weekdays or end.irregular):  # "From 10 to 7 every day".
        days = Moment(weekdays=end.weekdays, irregular=end.irregular)
        start = merged(start, days) if isinstance(start, Moment) else None
        return Timing(start, replace(end, weekdays=(), irregular="")) if start else None
    return Timing(start, end)


def can_last(action: Signature) -> bool:
    """Whether there is a way back from it that makes sense some time later."""
    has_a_way_back = (
        action.opposite or action.stop or action.undo or slot_for(action, "level", "step")
    )
    is_timed = slot_for(action, "time", "duration", "sentence")
    return bool(has_a_way_back and not (is_timed or action.confirm or action.reads_only))


def scheduling(schedule: Schedule, when: Timing | None, reader: Reader) -> Start | None:
    """For what is no action's request: a routine, a note, or mere news."""
    scheduler = reader.with_role("schedules")
    return Start(scheduler.name, {ENTRY: schedule}, private=True, when=when) if scheduler else None


def suits_a_routine(command: Command) -> bool:
    if not isinstance(command, Start) or ENTRY in command.values:
        return False
    times = (command.when.start, command.when.end) if command.when else ()
    moments = [it for it in times if isinstance(it, Moment)]
    is_once = not any(isinstance(it, On) and it.always for it in times)
    return is_once and all(
        (it.clock or it.offset) and not (it.named or it.weekdays or it.irregular) for it in moments
    )


def read_timed(
    first: Reading, text: str, expectation: Expectation, reader: Reader, understand: Understand
) -> Reading | None:
    """`first` is the reading of the words as they stand. None if it holds."""
    names = [f" {plain(it.description)} " for it in expectation.routines]
    timings = [
        it
        for it in timings_in(text, reader)
        if not any(f" {plain(text[it.start : it.end])} " in name for name in names)
    ]
    is_open = all(
        isinstance(it, Start | Goal | Control | Set | RunRoutine | Describe)
        for it in first.commands
    )
    is_an_answer = expectation.asked and any(isinstance(it, Set) for it in first.commands)
    if all(it.value == Timing() for it in timings) or not is_open or is_an_answer:
        return None
    afresh = expectation if not expectation.awaits else Expectation(routines=expectation.routines)
    afresh = replace(afresh, fresh=False, broken_off="")
    reading = _Timed(text, first, reader, lambda words: understand(words, afresh, reader))
    return None if reading.varies_a_routine(timings) else reading.read(timings)


@dataclass(frozen=True)
class _Timed:
    text: str
    first: Reading
    reader: Reader
    understand: Callable[[str], Reading]

    def read(self, timings: Timings) -> Reading | None:
        loose = self._loose(timings)
        if all(it.value == Timing() for it in loose):
            return None
        groups: list[list[Start]] = []
        unused: list[Unused] = []
        parses: list[Parse] = []
        earlier = ""
        for piece in self._pieces(loose):
            if piece.timing is None:
                return None
            if groups and (not plain(piece.words) or wording.reverses(piece.words)):
                if not self._carried_on(piece, groups):
                    return None
                continue
            reading, leans = self._read_piece(piece, earlier)
            if groups and piece.joint == "edit":
                piece = replace(piece, timing=_or_else(piece.timing, groups.pop()[-1].when))
            elif groups and (leans or piece.joint == "then"):
                piece = replace(piece, timing=_or_else(piece.timing, groups[-1][-1].when))
            starts = self._timed(reading, piece)
            if starts is None and (not groups or piece.timing != Timing()):
                return None
            if starts is None and not cues.is_remark(piece.words):
                unused.append(
                    Unused("request", piece.words.strip(" .?!"), reading.parse.intent.name)
                )
            groups += filter(None, [starts])
            unused += reading.unused if starts else ()
            parses.append(reading.parse)
            earlier = piece.words
        return self._whole(
            _with_shared_days([it for each in groups for it in each]), unused, parses
        )

    def varies_a_routine(self, timings: Timings) -> bool:
        """In "goodnight, but let me sleep till nine", nine is not when to run it."""
        said = next(iter(self.first.commands), None)
        if not (isinstance(said, RunRoutine | Describe) and said.routine):
            return False
        rest = self.understand(_without(self.text, timings)).commands
        untimed = next((it for it in rest if isinstance(it, RunRoutine)), None)
        if isinstance(said, Describe) or said.steps is None:
            return isinstance(said, Describe) and not untimed
        others = untimed.steps if untimed and untimed.steps else said.routine.steps
        return len(said.steps) == len(others) and said.steps != others and not self.first.unused

    def _whole(
        self, starts: list[Start], unused: list[Unused], parses: list[Parse]
    ) -> Reading | None:
        scheduler, whole = self.reader.with_role("schedules"), self.first.parse
        if (
            not scheduler
            or not any(each.when for each in starts)
            or self._was_surer(starts, parses)
        ):
            return None
        if any(each.trouble in _BLOCKING for each in unused):
            blocked = (
                replace(it, trouble="time") if it.trouble == "length" else it for it in unused
            )
            now = (replace(it, when=None) for it in starts if it.action != scheduler.name)
            return Reading(named(whole, starts[0].action), tuple(now), tuple(blocked))
        is_later = starts[0].when and starts[0].when.start
        intent = replace(parses[0].intent, name=scheduler.name if is_later else starts[0].action)
        return Reading(replace(whole, intent=intent), tuple(starts), tuple(unused))

    def _was_surer(self, starts: list[Start], parses: list[Parse]) -> bool:
        """Without its time, "at seven get me up" would be about the volume."""
        old = [it for it in self.first.commands if isinstance(it, Start)]
        timed = [it for it in old if slot_for(self.reader.actions[it.action], "time", "duration")]
        is_event = any(it.when and isinstance(it.when.start, On) for it in starts)
        if (
            not timed
            or self.first.unused
            or is_event
            or timed[0].action in (it.action for it in starts)
        ):
            return False
        return parses[0].intent.confidence <= self.first.parse.intent.confidence or (
            self.first.parse.intent.confidence >= SETTINGS.sure_whole
            and ENTRY not in starts[0].values
        )

    def _loose(self, timings: Timings) -> list[Span[Timing]]:
        """Those that say when to act, and are no value of a request nor part of a remark."""
        bare = blanked(self.text, timings)
        loose = [it for it in timings if wording.is_only_an_opening(bare[: it.start])]
        is_served = self.first.commands and not self.first.unused
        if loose and is_served and (cues.is_remark(bare[loose[-1].end :]) or not _is_exact(loose)):
            loose = []
        for _ in range(2):
            reading = self.understand(_without(self.text, loose)) if loose else self.first
            more = [it for it in timings if it not in loose and not self._is_held(it, reading)]
            if all(it.value == Timing() for it in more):
                return sorted([*loose, *more], key=lambda it: it.start)
            loose += more
        return sorted(loose, key=lambda it: it.start)

    def _is_held(self, timing: Span[Timing], reading: Reading) -> bool:
        words, start = plain(self.text[timing.start : timing.end]), timing.value.start
        is_event = isinstance(start, On) or isinstance(timing.value.end, On)
        left = (plain(it.words) for it in reading.unused)
        if any(f" {words} " in f" {it} " or f" {it} " in f" {words} " for it in left):
            return False
        starts = [it for it in reading.commands if isinstance(it, Start)]
        holder = next((it for it in starts if words in plain(it.words)), None)
        if holder is None:
            since = max((it.end for it in wording.joints(self.text[: timing.start])), default=0)
            is_remarked = cues.is_remark(self.text[since : timing.start]) and not is_event
            return is_remarked and bool(starts or wording.joints(self.text[timing.end :]))
        action = self.reader.actions[holder.action]
        free = (holder.values.get(it.name) for it in action.parameters if it.hears == "dictation")
        if message := next((it for it in free if it and words in plain(it)), None):
            head = message[: max(plain(message).find(words), 0)]
            is_last = not plain(self.text[timing.end :])
            is_own = wording.looks_ahead(head) or self.reader.is_instruction(head) or not head
            return not (is_event and is_last) or is_own
        texts = [it for it in holder.values.values() if isinstance(it, str) and words in plain(it)]
        if timing.value == Timing():
            return bool(texts)
        if is_event:
            return bool(slot_for(action, "sentence") or (texts and "looks_up" in action.roles))
        if wording.says_every(words) and (_only_tells(action) or not self._is_certain(reading)):
            return not self.reader.is_instruction(_without(self.text, [timing]))
        return True

    def _is_certain(self, reading: Reading) -> bool:
        return reading.parse.intent.confidence >= SETTINGS.sure_whole

    def _pieces(self, loose: Timings) -> list[_Piece]:
        text, bare = self.text, blanked(self.text, loose)
        joints = [it for it in wording.joints(text) if not _is_within(it, loose)]
        cuts: list[Span[str]] = []
        for at, joint in enumerate(joints):
            since = cuts[-1].end if cuts else 0
            limit = joints[at + 1].start if at + 1 < len(joints) else len(text)
            if plain(bare[since : joint.start]) and self._parts_at(joint, since, limit, loose):
                cuts.append(joint)
        starts = [Span("", 0, 0), *cuts]
        ends = [*(it.start for it in cuts), len(text)]
        pieces = []
        for joint, end in zip(starts, ends, strict=True):
            own = [it for it in loose if joint.end < it.end and it.start < end]
            timing = as_one([it.value for it in own], self.reader)
            before = bare[joint.end : own[0].start if own else end]
            pieces.append(_Piece(joint.value, _tidied(bare[joint.end : end]), before, timing))
        return pieces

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

    def _read_piece(self, piece: _Piece, earlier: str) -> tuple[Reading, bool]:
        """Also whether it leans on the verb before it, as "and Bluetooth" does."""
        lasts = piece.timing and piece.timing.end
        words = wording.as_a_change(piece.words) if lasts else piece.words
        alone = self.understand(words)
        is_whole = isinstance(next(iter(alone.commands), None), Start | Goal | RunRoutine)
        if not earlier or (is_whole and self.reader.is_instruction(words)):
            return alone, False
        count = len(self.understand(earlier).commands)
        both = self.understand(f"{earlier} and {words}")
        if len(both.commands) > count and not both.unused:
            return replace(both, commands=both.commands[count:]), True
        return alone, False

    def _carried_on(self, piece: _Piece, groups: list[list[Start]]) -> bool:
        """As in "...and at five", or in "...and back on at seven"."""
        timing, last = piece.timing, groups[-1]
        if not (timing and timing.start):
            return False
        if not plain(piece.words):
            groups.append([replace(each, when=timing) for each in last])
            return True
        end = (
            timing.start.offset or timing.start
            if isinstance(timing.start, Moment)
            else timing.start
        )
        lasting = [
            it for it in last if ENTRY in it.values or can_last(self.reader.actions[it.action])
        ]
        for at, each in enumerate(last):
            if each in lasting:
                when = as_one([each.when or Timing(), Timing(end=end)], self.reader)
                last[at] = replace(each, when=when)
        return (
            bool(lasting)
            and all(it.when for at, it in enumerate(last) if it in lasting)
            and not timing.end
        )

    def _timed(self, reading: Reading, piece: _Piece) -> list[Start] | None:
        """The piece's requests, each with the timing if that is meant for it."""
        timing, now = piece.timing, self.reader.context.now
        assert timing
        when = None if timing == Timing() else timing
        if isinstance(timing.start, On) and wording.only_alerts(piece.words):
            news = scheduling(Schedule(At(now)), when, self.reader)
            return [news] if news else None
        match reading.commands:
            case (RunRoutine(routine, None),) | (Goal(plans=(Plan(routine=routine), *_)),) if (
                routine
            ):
                start = scheduling(
                    Schedule(At(now), routine=routine.description), when, self.reader
                )
                return [start] if start else None
        starts = [each for each in reading.commands if isinstance(each, Start)]
        if not starts or len(starts) < len(reading.commands):
            return None
        said = plain(piece.before)
        begun = [it for it in starts if " ".join(plain(it.words).split()[:2]) in said]
        owner = begun[-1] if begun else None
        timed = []
        for each in starts:
            is_meant = when and (owner is None or self._shares(each, owner, starts, when))
            given = self._given(each, when, piece) if when and is_meant else each
            if when and given and given.when and given.rivals:
                rivals = (self._given(it, when, piece) for it in given.rivals)
                given = replace(given, rivals=tuple(filter(None, rivals)))
            if given is None and (each is owner or not self._has_its_time(each)):
                return None
            timed.append(given or each)
        return timed if not when or any(it.when for it in timed) else None

    def _shares(self, start: Start, owner: Start, starts: list[Start], when: Timing) -> bool:
        """The "at eleven" of "mute it and turn off Wi-Fi at eleven" is for both."""
        if start is owner or starts.index(start) > starts.index(owner):
            return start is owner or start.words == owner.words
        action, other = self.reader.actions[start.action], self.reader.actions[owner.action]
        if _repeats(when) or start.words == owner.words:
            return True
        chosen = [it.name for it in action.parameters if it.choices]
        is_about_the_same = action.subject == other.subject and all(
            start.values.get(it) == owner.values.get(it) for it in chosen
        )
        is_for_now = action.confirm or _only_tells(action) or "opens" in action.roles
        return not (is_about_the_same or is_for_now or (when.end and not can_last(action)))

    def _has_its_time(self, start: Start) -> bool:
        slot = slot_for(self.reader.actions[start.action], "time", "duration")
        return bool(slot and slot.name in start.values)

    def _given(self, start: Start, when: Timing, piece: _Piece) -> Start | None:
        """None if the timing can't be for this request."""
        action, begins = self.reader.actions[start.action], when.start
        if when.end and not can_last(action):
            return (
                replace(start, when=Timing(begins)) if begins and " and " in piece.words else None
            )
        if isinstance(begins, On):
            return self._on_event(start, begins, when)
        if not isinstance(begins, Moment):
            return replace(start, when=when)
        is_fronted = wording.is_only_an_opening(piece.before)
        if _only_tells(action):
            asks_now = not self.reader.is_instruction(start.words) and not (
                is_fronted and _repeats(when)
            )
            is_its_own = slot_for(action, "time") and not (_repeats(when) or is_fronted)
            is_vague = not (_repeats(when) or begins.clock or begins.offset)
            return None if asks_now or is_its_own or is_vague else replace(start, when=when)
        if slot_for(action, "time") and not (
            self._has_its_time(start) and _repeats(when) and begins.clock
        ):
            return None
        is_lacking = slot_for(action, "duration") and not self._has_its_time(start)
        return None if is_lacking and not self.first.unused else replace(start, when=when)

    def _on_event(self, start: Start, event: On, when: Timing) -> Start | None:
        action = self.reader.actions[start.action]
        title, person = slot_for(action, "text"), slot_for(action, "person")
        if "reminds" in action.roles and title and not self._has_its_time(start):
            note = Schedule(At(self.reader.context.now), note=start.values.get(title.name, ""))
            return scheduling(note, when, self.reader)
        if (
            person
            and event.event == "message"
            and event.subject
            and person.name not in start.values
        ):
            values = {**start.values, person.name: Named(event.subject)}
            start = replace(start, values=values, refers={})
        return replace(start, when=when)


def _with_shared_days(starts: list[Start]) -> list[Start]:
    """In "mute at ten every night and unmute at seven", both repeat."""
    moments = [it.when.start for it in starts if it.when and isinstance(it.when.start, Moment)]
    repeats = {it.weekdays for it in moments if it.weekdays}
    if len(repeats) != 1:
        return starts

    def shared(start: Start) -> Start:
        own = start.when and start.when.start
        if (
            not (start.when and isinstance(own, Moment) and own.clock)
            or own.has_day
            or own.irregular
        ):
            return start
        return replace(start, when=replace(start.when, start=replace(own, weekdays=min(repeats))))

    return list(map(shared, starts))


def _repeats(when: Timing) -> bool:
    start = when.start
    return isinstance(start, On) or bool(start and (start.weekdays or start.irregular))


def _is_exact(timings: Timings) -> bool:
    """False of a mere "tonight", which may well be what the request is about."""
    starts = (it.value.start for it in timings)
    return any(
        not isinstance(it, Moment) or it.clock or it.offset or it.weekdays or interval(it)
        for it in starts
    )


def _only_tells(action: Signature) -> bool:
    return action.reads_only or "looks_up" in action.roles or "shows" in action.roles


def _or_else(timing: Timing | None, earlier: Timing | None) -> Timing | None:
    return timing if timing != Timing() or earlier is None else earlier


def _is_within(joint: Span[str], timings: Timings) -> bool:
    middle = (joint.start + joint.end) // 2
    return overlaps(Span(None, middle, middle + 1), timings)


def _without(text: str, timings: Timings) -> str:
    return _tidied(blanked(text, timings))


def _tidied(text: str) -> str:
    words = " ".join(text.split()).replace(" ,", ",").replace(",,", ",").replace(" .", ".")
    return edits.without_addition(words.strip(" ,;").removeprefix("then ")) if plain(words) else ""
