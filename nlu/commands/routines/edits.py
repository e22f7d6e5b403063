"""Reads a routine's steps, and changes to them, for one run or for good."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from ...english import cues, edits, routines, step_edits
from ...english.dictation import unquoted
from ...english.step_edits import Edit, Place
from ...english.time.durations import find_durations, find_shifts
from ...english.time.times import suited
from ...moment import Moment
from ...tasks import Task
from ...tokens import plain
from ..continuations import merged
from ..corrections import bare_quantity
from ..expectation import Expectation, Signature, slot_for
from ..reader import SETTINGS, Reader
from ..reading import Define, Named, Reading, Reuse, RunRoutine, Start, Unused
from ..splitting.repairs import find_values
from ..values.arguments import QUANTITIES, read_arguments, read_value
from ..values.bounds import blanked
from .steps import Entry, StepFinder

Understand: TypeAlias = Callable[[str, Expectation, Reader], Reading]


@dataclass(frozen=True)
class Steps:
    entries: tuple[Entry, ...] = ()
    left_out: tuple[Unused, ...] = ()


@dataclass(frozen=True)
class StepEditor:
    expectation: Expectation
    reader: Reader
    understand: Understand
    is_lasting: bool = True
    """The steps are to be stored, so an hour can't be settled by the time of day."""

    @property
    def _finder(self) -> StepFinder:
        return StepFinder(self.expectation, self.reader)

    def reading(self, text: str) -> Reading:
        """As if the words had been a turn of their own."""
        known = self.expectation
        fresh = Expectation(routines=known.routines, values_of=known.values_of)
        return self.understand(text, fresh, self.reader)

    def read(self, text: str) -> Steps:
        """A request with a time or a condition that it can't take is left out whole."""
        words = routines.as_requests(text, self.reader.vocabulary.is_verb)
        if not plain(words):
            return Steps()
        whole = self._read(words)
        if any(slot_for(self._finder.action(it), "dictation", "items") for it in whole.entries):
            return self._after_a_message(words, whole) or whole
        # The verb of "give me the weather, my calendar and the news" holds for all three.
        parts = [self._read(it) for it in step_edits.each_of(words)]
        if len(parts) <= len(whole.entries) or not all(it.entries for it in parts):
            return whole
        return Steps(sum((it.entries for it in parts), ()), sum((it.left_out for it in parts), ()))

    def _after_a_message(self, words: str, whole: Steps) -> Steps | None:
        """In a list of steps, a plain request after a message is the next step, not more words."""
        messages = (self._message(it) for it in whole.entries)
        body = next((it for it in messages if it), "")
        if '"' in words or self.reader.is_instruction(body):
            return None
        for _, tail, _ in step_edits.parts(body):
            head = words[: words.rfind(body) + len(body) - len(tail)]
            step = next((it for it, _, _ in step_edits.parts(tail)), tail)
            if body in words and any(map(self._is_plainly_a_step, (tail, step))):
                one, two = self.read(step_edits.unjoined(head)), self.read(words[len(head) :])
                if one.entries and two.entries and not two.left_out:
                    return Steps(one.entries + two.entries, one.left_out)
        return None

    def _message(self, entry: Entry) -> str:
        slot = slot_for(self._finder.action(entry), "dictation")
        return str(self._finder.values(entry).get(slot.name, "")) if slot else ""

    def _is_plainly_a_step(self, words: str) -> bool:
        parse, reader = self.reader.parse(words), self.reader
        action = reader.sure_action(parse)
        is_sure = action and not action.confirm and parse.intent.confidence >= SETTINGS.sure_whole
        return bool(is_sure) and reader.is_instruction(words) and not cues.speaks_to_reader(words)

    def _read(self, words: str) -> Steps:
        reading = self.reading(words)
        entries: list[Entry] = []
        for each in reading.commands:
            if isinstance(each, RunRoutine):
                entries += each.steps or map(Reuse, each.routine.steps)
            elif isinstance(each, Start):
                entries.append(replace(each, values=self._settled(each.values, each.words)))
            else:
                entries = []
                break
        left_out = []
        for unused in reading.unused:
            is_blocking = unused.trouble in ("time", "condition", "exception", "misfit")
            starts = (it for it in entries if isinstance(it, Start))
            held = [it for it in starts if is_blocking and unused.words in it.words]
            entries = [it for it in entries if it not in held and (held or not is_blocking)]
            left_out.append(replace(unused, words=held[0].words) if held else unused)
        return Steps(tuple(entries), tuple(left_out) if entries else (Unused("request", words),))

    def revision(self, routine: Task, change: str, adds: bool = False) -> Define | None:
        new = self.edited(Steps(tuple(map(Reuse, routine.steps))), change, adds)
        return Define(routine.description, new.entries, routine, new.left_out) if new else None

    def edited(self, steps: Steps, text: str, adds: bool = False) -> Steps | None:
        """None unless all of it is understood. With `adds`, a plain request is one more step."""
        for first, rest, is_cued in step_edits.parts(text):
            is_dictating = cues.is_telling(first) and not edits.says_instead(first)
            is_apart = is_cued or (self.reader.is_instruction(rest) and not is_dictating)
            if is_apart and (some := self._edited_once(steps, first, adds)):
                whole = self.edited(some, rest, adds or self._is_addition(first))
                if whole or not is_dictating:
                    return whole
        return self._edited_once(steps, text, adds)

    def _is_addition(self, text: str) -> bool:
        return list(step_edits.readings(text))[-1].kind == "add"

    def _edited_once(self, steps: Steps, text: str, adds: bool) -> Steps | None:
        results = (self._applied(it, steps.entries, adds) for it in step_edits.readings(text))
        done = next((it for it in results if it is not None), None)
        return done and replace(done, left_out=(*steps.left_out, *done.left_out))

    def _applied(self, edit: Edit, entries: tuple[Entry, ...], adds: bool) -> Steps | None:
        find = self._finder
        is_an_amount = edit.kind == "only" and step_edits.is_an_amount(edit.step)
        if is_an_amount and (less := self._revalued(edit.step, entries, [*range(len(entries))])):
            return less  # "Only thirty minutes."
        if edit.kind in ("remove", "only"):
            meant = find.all(edit.step, entries)
            keeps = edit.kind == "only"
            kept = (it for at, it in enumerate(entries) if (at in meant) == keeps)
            return Steps(tuple(kept)) if meant and not (keeps and adds) else None
        if edit.kind == "add":
            new = self._new(edit.new)
            more = tuple(self._like_its_twin(it, entries) for it in new.entries) if new else ()
            placed = self._inserted(more, edit.place, entries)
            return replace(new, entries=placed) if new and placed else None
        if edit.kind in ("do", "instead"):
            return self._as_said(edit, entries, adds and edit.kind == "do")
        if edit.kind == "revalue":
            return self._revalued(edit.new, entries, find.best(edit.step, entries))
        if edit.kind == "replace":
            is_a_request = adds and self.reader.is_instruction(f"{edit.step} {edit.new}")
            return None if is_a_request else self._replaced(edit, entries)
        if (at := find.one(edit.step, entries)) is None:
            return None
        if edit.kind == "move":
            rest = (*entries[:at], *entries[at + 1 :])
            moved = self._inserted(entries[at : at + 1], edit.place, rest)
            return Steps(moved) if moved else None
        if (other := find.one(edit.new, entries)) in (None, at):
            return None
        order = [{at: other, other: at}.get(it, it) or 0 for it in range(len(entries))]
        return Steps(tuple(entries[it] for it in order))

    def _new(self, words: str) -> Steps | None:
        new = self.read(words)
        if new.entries and not any(self._is_empty(it) for it in new.entries):
            return new
        is_a_thing = self.reader.context.app_names.match(words) or any(
            it.entity == "setting" for it in self.reader.parse(words).entities
        )
        for each in step_edits.with_verbs(words, bool(is_a_thing)):
            if (new := self.read(each)).entries and not new.left_out:
                return new
        return None

    def _is_empty(self, new: Entry) -> bool:
        """An opening of no app is the classifier's guess at words that ask for nothing."""
        return (
            isinstance(new, Start)
            and "opens" in self.reader.actions[new.action].roles
            and not new.values
        )

    def _like_its_twin(self, new: Entry, entries: tuple[Entry, ...]) -> Entry:
        """In "tell Jess too", she gets the message that the routine has."""
        action = self._finder.action(new)
        slot = slot_for(action, "dictation")
        twins = [self._finder.values(it) for it in entries if self._finder.action(it) is action]
        messages = {it.get(slot.name) for it in twins} if slot else set()
        if not slot or isinstance(new, Reuse) or slot.name in new.values or len(messages) != 1:
            return new
        message = messages.pop()
        return _given(new, {slot.name: message}) if message else new

    def _inserted(
        self, new: tuple[Entry, ...], place: Place, entries: tuple[Entry, ...]
    ) -> tuple[Entry, ...] | None:
        at = 0 if place.side == "before" else len(entries)
        if place.anchor:
            if (anchor := self._finder.one(place.anchor, entries)) is None:
                return None
            at = anchor + (place.side == "after")
        return (*entries[:at], *new, *entries[at:])

    def _replaced(self, edit: Edit, entries: tuple[Entry, ...]) -> Steps | None:
        """With other values, else with another request."""
        places = self._finder.best(edit.step, entries)
        if plain_values := self._revalued(edit.new, entries, places):
            return plain_values
        if len(places) != 1:
            return None
        at, entry = places[0], entries[places[0]]
        action, words = self._finder.action(entry), step_edits.as_value(edit.new)
        new = self._new(edit.new)
        is_a_request = new and self.reader.is_instruction(
            routines.as_requests(edit.new, self.reader.vocabulary.is_verb)
        )
        free = slot_for(action, "dictation") or slot_for(action, "text")
        first = new.entries[0] if new else None
        is_own = isinstance(first, Start) and action and first.action == action.name
        is_a_value = free and (free.required or free.name in self._finder.values(entry))
        is_a_value = is_a_value and step_edits.place_of(edit.step, len(entries)) is None
        if free and is_a_value and not (is_a_request or is_own or self._is_a_step(first, edit.new)):
            return Steps(_with(entries, at, _given(entry, {free.name: free.read(unquoted(words))})))
        if not new:
            return None
        if isinstance(first, Start) and len(new.entries) == 1:
            return replace(new, entries=_with(entries, at, self._successor(entry, first)))
        return replace(new, entries=(*entries[:at], *new.entries, *entries[at + 1 :]))

    def _is_a_step(self, entry: Entry | None, words: str) -> bool:
        """True of "the weather" and "a ten minute timer", which name what they ask for."""
        action = self._finder.action(entry) if entry else None
        named = action and set(action.name.split("_")) & set(step_edits.naming_words(words))
        return bool(named) and not cues.is_sentence(words)

    def _as_said(self, edit: Edit, entries: tuple[Entry, ...], adds: bool) -> Steps | None:
        everywhere = list(range(len(entries)))
        if not adds and (changed := self._revalued(edit.new, entries, everywhere)):
            return changed
        times = self.reader.moments(edit.new)
        if times and edits.is_bare(blanked(edit.new, times)):
            return None  # "In twenty minutes" asks for no timer.
        if not adds and (changed := self._with_other_words(edit, entries)):
            return changed
        if not (new := self._new(edit.new if adds else step_edits.as_value(edit.new))):
            return None
        for each in new.entries:
            rivals = self._rivals(each, entries, edit.kind == "instead", adds)
            if len(rivals) > 1 or (edit.kind == "instead" and not rivals):
                return None
            if rivals and isinstance(each, Start):
                entries = _with(entries, rivals[0], self._successor(entries[rivals[0]], each))
            else:
                entries = (*entries, each)
        return replace(new, entries=entries)

    def _with_other_words(self, edit: Edit, entries: tuple[Entry, ...]) -> Steps | None:
        """As "with metal instead" and "to Aldi", where just one step plays or goes anywhere."""
        link, words = step_edits.link_of(edit.new), step_edits.as_value(edit.new)
        free = [
            (at, slot)
            for at, it in enumerate(entries)
            if (action := self._finder.action(it)) and (slot := slot_for(action, "text"))
            if slot.name in self._finder.values(it)
            if (slot.name == link or (link == "thing" and action.stop and edit.kind == "instead"))
        ]
        if len(free) != 1 or find_values(words, self.reader) or cues.is_sentence(words):
            return None
        at, slot = free[0]
        return Steps(_with(entries, at, _given(entries[at], {slot.name: slot.read(words)})))

    def _rivals(
        self, new: Entry, entries: tuple[Entry, ...], is_instead: bool, adds: bool
    ) -> list[int]:
        """The steps that the request may be meant in place of."""
        find, action = self._finder, self._finder.action(new)
        if not (isinstance(new, Start) and action):
            return []
        if adds and not step_edits.is_definite(new.words, action.subject):
            return []
        # Another app is opened, and another person written to, as well as the first.
        is_apart = "opens" in action.roles or (action.confirm and len(new.values) > 1)
        same, akin = [], []
        for at, each in enumerate(entries):
            other, values = find.action(each), find.values(each)
            keys = (it for it in action.parameters if it.choices or it.hears == "person")
            is_alike = [_same(values.get(it.name), new.values.get(it.name)) for it in keys]
            is_kin = other and (
                other is action or (action.subject and other.subject == action.subject)
            )
            if is_kin and is_alike and all(is_alike):
                same.append(at)
            elif is_kin and (is_instead or not (is_apart or slot_for(action, "choice"))):
                akin.append(at)
        sending = (at for at, it in enumerate(entries) if getattr(find.action(it), "confirm", 0))
        return same or akin or (list(sending) if is_instead and action.confirm else [])

    def _successor(self, entry: Entry, new: Start) -> Entry:
        """With whatever the request doesn't say again."""
        old, action = self._finder.action(entry), self.reader.actions[new.action]
        if old is None:
            return new
        values = self._finder.values(entry)
        # "Change the alarm to 8" is about the step, and not an alarm on the phone.
        if old is action or (old.subject == action.subject and slot_for(action, "entry")):
            said = read_arguments(old, self.reader.parse(new.words), self.reader).first
            times = {k: v for k, v in said.items() if isinstance(v, Moment) and k in values}
            return _given(entry, merged(old, values, {**new.values, **times}))
        slots = (it for it in action.parameters if old.confirm and it.hears != "app")
        kept = {it.name: values[it.name] for it in slots if it.name in values}
        return replace(new, values={**kept, **new.values})

    def _revalued(self, words: str, entries: tuple[Entry, ...], places: list[int]) -> Steps | None:
        """A person or an app holds for each step that takes one; any other value for just one."""
        found = {at: it for at in places if (it := self._values(words, entries[at]))}
        kinds = {type(value) for each in found.values() for value in each.values()}
        if not found or (len(found) > 1 and kinds != {Named}):
            return None
        return Steps(tuple(_given(it, found.get(at, {})) for at, it in enumerate(entries)))

    def _values(self, words: str, entry: Entry) -> dict[str, Any]:
        """What the words give the step, if they are nothing but a value that it takes."""
        action, old = self._finder.action(entry), self._finder.values(entry)
        reader, value = self.reader, step_edits.as_value(words)
        if action is None:
            return {}
        if (slot := slot_for(action, "dictation")) and (message := step_edits.as_message(words)):
            return {slot.name: unquoted(message)}
        people, apps = reader.context.contacts.match(value), reader.context.app_names.match(value)
        slot = slot_for(action, "person")
        if (
            slot
            and people
            and people[0].score >= SETTINGS.sure_name
            and (slot.required or slot.name in old)
        ):
            return {slot.name: read_value(slot, value, reader)}
        if (slot := slot_for(action, "app")) and apps and apps[0].score == 1:
            can = "opens" in action.roles or action.name in reader.context.apps[apps[0].key].does
            return {slot.name: value} if can else {}
        return (
            self._shifted(value, action, old)
            or self._quantity(value, action, old)
            or self._in_message(value, entry)
        )

    def _shifted(self, words: str, action: Signature, old: Mapping[str, Any]) -> dict[str, Any]:
        """As "half an hour later"."""
        slot, shifts = slot_for(action, "time"), find_shifts(words)
        time = old.get(slot.name) if slot else None
        rest = [
            it for it in step_edits.naming_words(blanked(words, shifts)) if it != action.subject
        ]
        if not (slot and shifts and isinstance(time, Moment) and time.clock) or rest:
            return {}
        moved = datetime.combine(self.reader.context.now, time.clock) + shifts[0].value
        return {slot.name: replace(time, clock=moved.time())}

    def _in_message(self, words: str, entry: Entry) -> dict[str, Any]:
        """Another length for the one in "I'm ten minutes late"."""
        message, slot = self._message(entry), slot_for(self._finder.action(entry), "dictation")
        old, new = find_durations(message), find_durations(words)
        if not (slot and len(old) == len(new) == 1) or plain(blanked(words, new)):
            return {}
        return {slot.name: f"{message[: old[0].start]}{words}{message[old[0].end :]}"}

    def _quantity(self, words: str, action: Signature, old: Mapping[str, Any]) -> dict[str, Any]:
        found = find_values(words, self.reader)
        if not found or not edits.is_bare(blanked(words, found), but="percent"):
            return {}
        slots = (it for it in action.parameters if it.hears in QUANTITIES)
        for slot in (it for it in slots if it.required or it.name in old):
            is_a_length = any(it.value == "duration" for it in found)
            is_relative = isinstance(old.get(slot.name), Moment) and old[slot.name].offset
            is_unfit = is_a_length != (slot.hears == "duration") and not is_relative
            if is_unfit and (is_a_length or edits.lone_number(words) is None):
                continue
            if (value := bare_quantity(slot, words, old.get(slot.name), self.reader)) is not None:
                return self._settled(merged(action, old, {slot.name: value}), action.subject)
        return {}

    def _settled(self, values: Mapping[str, Any], words: str) -> dict[str, Any]:
        now = self.reader.context.now

        def settled(moment: Moment) -> Moment:
            if not self.is_lasting or moment.clock is None or moment.half_known:
                return moment
            hour = suited(replace(moment, day=now.date() + timedelta(1)), words, now).likeliest_hour
            return replace(moment, clock=moment.clock.replace(hour=hour), half_known=True)

        return {k: settled(v) if isinstance(v, Moment) else v for k, v in values.items()}


def _given(entry: Entry, values: Mapping[str, Any]) -> Entry:
    return replace(entry, values={**entry.values, **values})


def _with(entries: tuple[Entry, ...], at: int, entry: Entry) -> tuple[Entry, ...]:
    return (*entries[:at], entry, *entries[at + 1 :])


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, Named) and isinstance(new, Named):
        return set(plain(new.words).split()) <= set(plain(old.words).split())
    return bool(old == new)
