"""Reads requests that are for later, or for a while.

The words are first read as they stand. A time that nothing took is then cut out, and what is left
is read again, so every action can be put off without an example of that.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TypeAlias

from ...english import cues, edits, schedules
from ...english.time import timing as wording
from ...grammar import Span
from ...moment import Moment
from ...parse import Parse
from ...tokens import plain
from ...triggers import On, Timing
from ..expectation import Expectation, only_tells, slot_for
from ..reader import SETTINGS, Reader
from ..reading import (
    Command,
    Control,
    Describe,
    Goal,
    Reading,
    RunRoutine,
    Set,
    Start,
    Unused,
    named,
)
from .deferral import ENTRY, Deferral, can_last
from .repeats import repeats
from .time_phrases import (
    Cutter,
    Piece,
    Timings,
    as_one,
    is_only_an_event,
    reverses,
    shifted,
    timings_in,
    without,
)

Understand: TypeAlias = Callable[[str, Expectation, Reader], Reading]

_BLOCKING = ("time", "condition", "exception", "length")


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
    if expectation.broken_off and is_only_an_event(expectation.broken_off, reader):
        text = f"{expectation.broken_off.rstrip('.,')}, {text.removeprefix(expectation.broken_off)}"
        first = understand(text, replace(expectation, broken_off=""), reader)
    elif not (expectation.awaits or expectation.routine) and is_only_an_event(text, reader):
        return Reading(named(first.parse, Control.UNCLEAR.value), broken_off=text)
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
    is_another = expectation.when and expectation.has_run and not edits.corrects(text)
    is_another = is_another and any(it.value.start for it in timings)

    def read(words: str) -> Reading:
        reading = understand(words, afresh, reader)
        return _as_another(reading, expectation) if is_another else reading

    reading = _Timed(text, first, reader, read)
    if reading.varies_a_routine(timings):
        return None
    return reading.read(timings) or _not_yet(first, text, timings[0], reader)


def _as_another(reading: Reading, earlier: Expectation) -> Reading:
    """With a time of its own, "set it to 80" is one more request, and corrects nothing."""

    def own(command: Command) -> Command:
        if isinstance(command, Set) and earlier.action:
            values = {**earlier.values, **command.values}
            return Start(earlier.action.name, values, reading.parse.text, private=True)
        return replace(command, replaces=False) if isinstance(command, Start) else command

    return replace(reading, commands=tuple(map(own, reading.commands)))


def _not_yet(first: Reading, text: str, opening: Span[Timing], reader: Reader) -> Reading | None:
    """What follows "when I plug in" may be unclear, but it isn't for now."""
    starts = [reader.actions[it.action] for it in first.commands if isinstance(it, Start)]
    is_fronted = wording.is_only_an_opening(text[: opening.start]) and plain(text[opening.end :])
    start = opening.value.start
    is_later = isinstance(start, On) or (repeats(start) and starts and only_tells(starts[0]))
    if first.unused or not (starts and is_fronted and is_later):
        return None
    if slot_for(starts[0], "sentence", "gist") or "looks_up" in starts[0].roles:
        return None
    return replace(first, unused=(Unused("condition", text[opening.start : opening.end]),))


@dataclass(frozen=True)
class _Timed:
    text: str
    first: Reading
    reader: Reader
    understand: Callable[[str], Reading]

    @property
    def _cutter(self) -> Cutter:
        return Cutter(self.text, self.first, self.reader, self.understand)

    def read(self, timings: Timings) -> Reading | None:
        loose = self._cutter.loose(timings)
        if all(it.value == Timing() for it in loose):
            return None
        groups: list[list[Start]] = []
        unused: list[Unused] = []
        parses: list[Parse] = []
        earlier = ""
        since = Timing()
        for piece in self._cutter.pieces(loose):
            timing = self._in_turn(piece, since)
            if piece.timing is None or timing is None:
                return self._refusal(loose)
            since = timing if timing.start else since
            if groups and (not plain(piece.words) or reverses(piece.words, groups[-1][-1].action)):
                if self._carried_on(piece, groups):
                    continue
                if not (piece.counts_on and plain(piece.words)):
                    return None
            piece = replace(piece, timing=timing)
            reading, leans = self._read_piece(piece, earlier)
            if groups and piece.joint == "edit":
                piece = replace(piece, timing=_or_else(piece.timing, groups.pop()[-1].when))
            elif groups and piece.joint == "then" and not leans:
                piece = replace(piece, timing=_or_else(piece.timing, self._after(groups[-1][-1])))
            elif groups and leans:
                piece = replace(piece, timing=_or_else(piece.timing, groups[-1][-1].when))
            starts = Deferral(self.first, self.reader).timed(reading, piece)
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

    def _in_turn(self, piece: Piece, since: Timing) -> Timing | None:
        """Waits add up. None if one would have to be counted from a phone event."""
        timing = piece.timing
        wait = timing.start.offset if timing and isinstance(timing.start, Moment) else None
        if not (timing and wait and piece.counts_on and since.start):
            return timing
        if isinstance(since.start, On):
            return timing if wording.reverses(piece.words) else None
        start = shifted(since.start, wait, self.reader.context.now)
        return replace(timing, start=start, last=since.last)

    def _refusal(self, loose: Timings) -> Reading | None:
        """Else the words as they stand would do at once what was to wait for an event."""
        if not any(isinstance(it.value.start, On) for it in loose):
            return None
        words = self.text[loose[-1].start : loose[-1].end].rstrip(" ,")
        commands = self.first.commands or (Control.UNCLEAR,)
        return Reading(self.first.parse, commands, (Unused("time", words),))

    def _after(self, earlier: Start) -> Timing | None:
        """When "then" is: once the music has ended, but as soon as a setting is changed."""
        when = earlier.when or Timing()
        if not (when.end and self.reader.actions[earlier.action].stop):
            return replace(when, end=None)
        if not isinstance(when.end, timedelta):
            return Timing(when.end) if not when.start else replace(when, end=None)
        start = when.start or Moment(offset=timedelta())
        if isinstance(start, Moment):
            start = shifted(start, when.end, self.reader.context.now)
        return Timing(start, last=when.last)

    def varies_a_routine(self, timings: Timings) -> bool:
        """In "goodnight, but let me sleep till nine", nine is not when to run it."""
        said = next(iter(self.first.commands), None)
        if not (isinstance(said, RunRoutine | Describe) and said.routine):
            return False
        rest = self.understand(without(self.text, timings)).commands
        untimed = next((it for it in rest if isinstance(it, RunRoutine)), None)
        if isinstance(said, Describe) or said.steps is None:
            return isinstance(said, Describe) and not untimed
        others = untimed.steps if untimed and untimed.steps else said.routine.steps
        return len(said.steps) == len(others) and said.steps != others and not self.first.unused

    def _whole(
        self, starts: list[Start], unused: list[Unused], parses: list[Parse]
    ) -> Reading | None:
        scheduler, whole = self.reader.with_role("schedules"), self.first.parse
        if not scheduler or not any(each.when for each in starts):
            return None
        if not schedules.has_a_wait(self.text) and self._was_surer(starts, parses):
            return None
        if any(each.trouble in _BLOCKING for each in unused):
            blocked = (
                replace(it, trouble="time") if it.trouble == "length" else it for it in unused
            )
            now = [replace(it, when=None) for it in starts if it.action != scheduler.name]
            if not now and self.first.unused:
                return None
            return Reading(named(whole, starts[0].action), tuple(now), tuple(blocked))
        is_later = starts[0].when and starts[0].when.start
        intent = replace(parses[0].intent, name=scheduler.name if is_later else starts[0].action)
        return Reading(replace(whole, intent=intent), tuple(starts), tuple(unused))

    def _was_surer(self, starts: list[Start], parses: list[Parse]) -> bool:
        """Without its time, "at seven get me up" would be about the volume."""
        every = [it for it in self.first.commands if isinstance(it, Start)]
        old = [it for it in every if not self._cutter.is_stray(it, every)]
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

    def _read_piece(self, piece: Piece, earlier: str) -> tuple[Reading, bool]:
        """Also whether it leans on the verb before it, as "and Bluetooth" does."""
        lasts = piece.timing and piece.timing.end
        words = wording.as_a_change(piece.words) if lasts else piece.words
        alone = self.understand(wording.in_full(words, (piece.timing or Timing()).start))
        is_whole = isinstance(next(iter(alone.commands), None), Start | Goal | RunRoutine)
        if not earlier or (is_whole and self.reader.is_instruction(words)):
            return alone, False
        count = len(self.understand(earlier).commands)
        both = self.understand(f"{earlier} and {words}")
        if len(both.commands) > count and not both.unused:
            return replace(both, commands=both.commands[count:]), True
        return alone, False

    def _carried_on(self, piece: Piece, groups: list[list[Start]]) -> bool:
        """As in "...and at five", or in "...and back on at seven"."""
        timing, last = piece.timing, groups[-1]
        if not (timing and timing.start):
            return False
        if not plain(piece.words):
            is_a_day = isinstance(timing.start, Moment) and not timing.start.has_time
            again = wording.corrected(last[-1].when or Timing(), timing) if is_a_day else timing
            groups.append([replace(each, when=again) for each in last])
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


def _with_shared_days(starts: list[Start]) -> list[Start]:
    """In "mute at ten every night and unmute at seven", both repeat."""
    moments = [it.when.start for it in starts if it.when and isinstance(it.when.start, Moment)]
    days = {it.weekdays for it in moments if it.weekdays}
    if len(days) != 1:
        return starts
    last = next((it.when.last for it in starts if it.when and it.when.last), None)

    def shared(start: Start) -> Start:
        own = start.when and start.when.start
        if (
            not (start.when and isinstance(own, Moment) and own.clock)
            or own.has_day
            or repeats(own)
        ):
            return start
        return replace(start, when=Timing(replace(own, weekdays=min(days)), start.when.end, last))

    return list(map(shared, starts))


def _or_else(timing: Timing | None, earlier: Timing | None) -> Timing | None:
    return timing if timing != Timing() or earlier is None else earlier
