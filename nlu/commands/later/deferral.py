"""Decides which requests a timing is meant for, and whether they can take it."""

from dataclasses import dataclass, replace

from ...english.time import timing as wording
from ...moment import Moment
from ...tasks import Plan
from ...tokens import plain
from ...triggers import At, On, Schedule, Timing
from ..expectation import Signature, only_tells, slot_for
from ..reader import Reader
from ..reading import Goal, Named, Reading, RunRoutine, Start
from .time_phrases import Piece

ENTRY = "entry"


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


@dataclass(frozen=True)
class Deferral:
    first: Reading
    """Of the words as they stand."""
    reader: Reader

    def timed(self, reading: Reading, piece: Piece) -> list[Start] | None:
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
        is_for_now = action.confirm or only_tells(action) or "opens" in action.roles
        return not (is_about_the_same or is_for_now or (when.end and not can_last(action)))

    def _has_its_time(self, start: Start) -> bool:
        slot = slot_for(self.reader.actions[start.action], "time", "duration")
        return bool(slot and slot.name in start.values)

    def _given(self, start: Start, when: Timing, piece: Piece) -> Start | None:
        """None if the timing can't be for this request."""
        action, begins = self.reader.actions[start.action], when.start
        if when.end and not can_last(action):
            return (
                replace(start, when=Timing(begins)) if begins and " and " in piece.words else None
            )
        is_fronted = wording.is_only_an_opening(piece.before)
        if isinstance(begins, On):
            is_asked_now = only_tells(action) and not (
                is_fronted or self.reader.is_instruction(start.words)
            )
            return None if is_asked_now else self._on_event(start, begins, when)
        if not isinstance(begins, Moment):
            return replace(start, when=when)
        if only_tells(action):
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


def _repeats(when: Timing) -> bool:
    start = when.start
    return isinstance(start, On) or bool(start and (start.weekdays or start.irregular))
