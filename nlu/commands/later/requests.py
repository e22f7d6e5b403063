"""Reads requests that are for later, or for a while.

The words are first read as they stand. A time that nothing took is then cut out, and what is left
is read again, so every action can be put off without an example of that.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ...english import cues
from ...english.time import timing as wording
from ...grammar import Span
from ...moment import Moment
from ...parse import Parse
from ...tokens import plain
from ...triggers import On, Timing
from ..expectation import Expectation, slot_for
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
from .time_phrases import Cutter, Piece, Timings, as_one, timings_in, without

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
    if reading.varies_a_routine(timings):
        return None
    return reading.read(timings) or _not_yet(first, text, timings[0], reader)


def _not_yet(first: Reading, text: str, opening: Span[Timing], reader: Reader) -> Reading | None:
    """What follows "when I plug in" may be unclear, but it isn't for now."""
    starts = [reader.actions[it.action] for it in first.commands if isinstance(it, Start)]
    is_fronted = wording.is_only_an_opening(text[: opening.start]) and plain(text[opening.end :])
    if first.unused or not (starts and is_fronted and isinstance(opening.value.start, On)):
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
        for piece in self._cutter.pieces(loose):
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


def _or_else(timing: Timing | None, earlier: Timing | None) -> Timing | None:
    return timing if timing != Timing() or earlier is None else earlier
