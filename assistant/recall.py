"""Looks a question up in the user's own things, before the dialog gives up on it.

It only reads. What it finds becomes a request for the action that reads such things out, so that
action's rules about a locked phone hold. If it finds nothing, the reading stands as it was.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property
from itertools import chain

from ..actions.android.inbox import shown_notifications
from ..actions.android.phone import Phone
from ..actions.api.action import action
from ..actions.api.problems import Interval
from ..actions.api.profile import Asked, Profile
from ..actions.api.result import Call, Outcome
from ..actions.builtin.notes import Notes
from ..actions.device import Device, DeviceError
from ..actions.events import CALENDAR_SECONDS, first_of_each, search_terms
from ..actions.notes import saved_notes
from ..nlu.commands.expectation import Expectation
from ..nlu.commands.reader import Reader
from ..nlu.commands.reading import Reading, Start, named
from ..nlu.commands.recall import RecallScope, about_others, doubt_about
from ..nlu.english import recall as wording
from ..nlu.english.entries import find_aspect
from ..nlu.recall import Match, matches
from ..policies.request import proposed
from ..policies.world import World
from .devices.session import DeviceSession

_DAYS_AHEAD = (31, 366)
_ASPECTS = ("place", "length", "end", "wait")


@dataclass(frozen=True)
class Thing:
    text: str
    call: Call
    """What reads it out."""
    when: datetime | None = None
    name: str = ""
    """What its day is called, in a count of days."""
    needs: float = 0
    """The share of the question's words that it must hold."""


@dataclass(frozen=True)
class Recall:
    """For one utterance."""

    reading: Reading
    expectation: Expectation
    reader: Reader
    world: World
    devices: DeviceSession

    def looked_up(self) -> Reading:
        doubt = doubt_about(self.reading, self.expectation, self.reader)
        if doubt is None:
            return self.reading
        if call := self._find(doubt):
            values = proposed(call.action, call.arguments, self.world).values
            start = Start(call.action, values, self._question, private=True)
            return Reading(named(self.reading.parse, call.action), (start,))
        return (doubt.is_open and about_others(self.reading, self.reader)) or self.reading

    def _find(self, doubt: RecallScope) -> Call | None:
        @action(reads_only=True, timeout=CALENDAR_SECONDS)
        def recall(device: Device, profile: Profile) -> Outcome:
            if doubt.notes:
                return Outcome(then=self._of_notes(device, doubt.notes))
            return Outcome(then=self._of_anything(device, profile, doubt))

        outcome = self.devices.perform(recall, {}).outcome
        call = outcome.then if isinstance(outcome, Outcome) else None
        return call if call and call.action in self.world.actions else None

    @cached_property
    def _unit(self) -> str | None:
        return wording.counted_unit(self.reading.parse.text)

    @cached_property
    def _question(self) -> str:
        """For "how many days away is that", the one before."""
        text = self.reading.parse.text
        points_back = self._unit is not None and not wording.topic_words(text)
        return self.expectation.words if points_back and self.expectation.has_run else text

    @cached_property
    def _words(self) -> list[str]:
        return wording.topic_words(self._question)

    def _matches(self, words: list[str], texts: list[str]) -> list[Match]:
        return matches(self._question, words, texts, self.reader.speech.encoder) if texts else []

    def _of_notes(self, device: Device, asked: wording.AboutNotes) -> Call:
        notes, is_sure = saved_notes(device.records), True
        if asked.words:
            found = self._matches(asked.words.split(), [each.spoken for each in notes])
            found = [each for each in found if each.share == found[0].share]
            notes = [notes[each.place] for each in found]
            is_sure = all(it.share == 1 for it in found) and (asked.scope == "all" or not found[1:])
        elif asked.scope == "that" and (read := self.expectation.values.get("notes")):
            notes, is_sure = read.found, not read.found[1:]
        elif asked.deletes and device.is_phone:
            notes = []  # "My last note" is then the phone's, and not the computer's.
        elif asked.scope != "all":
            latest = self.expectation.action
            is_sure = asked.scope == "latest" or bool(latest and latest.name == "take_note")
            notes = notes[: 1 if is_sure else None]
        name = "delete_notes" if asked.deletes else "read_notes"
        return Call(name, {"notes": Notes(tuple(notes), asked.words, not is_sure)})

    def _of_anything(self, device: Device, profile: Profile, doubt: RecallScope) -> Call | None:
        text = self.reading.parse.text
        if device.is_locked():  # The reply must not tell whether anything was found.
            is_private = not self.reading.commands and wording.is_first_person(text)
            is_private = is_private and not about_others(self.reading, self.reader)
            return Call("recall_fact", {"fact": text}) if is_private else None
        if not self._words or doubt.needs > 1:
            return None
        if doubt.only:
            found = self._fitting(self._notifications(device), doubt)
            return found[0].call if found else None
        kept = chain(self._facts(), self._birthdays(), self._notes(device), self._items(profile))
        found = self._fitting(kept, doubt)
        if not found and self._unit is None and "show_calendar" in doubt.leaves:
            return None
        # The phone is asked only if nothing on this computer has all the words.
        if "show_calendar" in doubt.leaves or not (found and self._holds_all(found[0].text)):
            found = self._fitting(chain(found, self._events(device)), doubt)
        if not found and self._unit is None:
            found = self._fitting(self._notifications(device), doubt)
        if found and found[0].when and (counted := self._counting(found[0], found[0].when)):
            return counted
        is_left = any(each.call.action in doubt.leaves for each in found)
        return found[0].call if found and not is_left else None

    def _holds_all(self, text: str) -> bool:
        return wording.share(self._words, text) == 1

    def _fitting(self, source: Iterable[Thing], doubt: RecallScope) -> list[Thing]:
        """The best first. Who the dentist is doesn't answer when the dentist is."""
        things: list[Thing] = []
        with suppress(DeviceError, OSError):  # Another source may still know.
            things += source
        if self._unit is not None or wording.asks_when(self._question):
            worded = (it for it in things if wording.share(self._words, it.text))
            things = [it for it in worded if it.when or self.reader.moments(it.text)]
        return [
            things[it.place]
            for it in self._matches(self._words, [each.text for each in things])
            if it.share >= max(doubt.needs, things[it.place].needs)
            and it.closeness >= doubt.closeness
        ]

    def _counting(self, thing: Thing, when: datetime) -> Call | None:
        """A wait of hours, and any wait for an event, is the calendar's to tell."""
        today, day = (self._midnight(each) for each in (self.world.now, when))
        is_an_event = thing.call.action == "show_calendar"
        if self._unit is None or day <= today or (is_an_event and not self._unit):
            return None
        interval = Interval(self._question, today, day, self._unit or "day", thing.name)
        return Call("calculate", {"problem": interval})

    def _midnight(self, when: datetime) -> datetime:
        return datetime.combine(when.date(), time(), self.world.now.tzinfo)

    def _facts(self) -> Iterator[Thing]:
        for fact in reversed(self.world.facts):
            # "Friday" meant another day when it was said.
            is_dated = self._unit is not None and wording.comes_yearly(fact.subject)
            days = (it.value for it in self.reader.moments(fact.sentence if is_dated else ""))
            day = next((it.resolve(self.world.now) for it in days if it.day and not it.doubt), None)
            call = Call("recall_fact", {"fact": Asked((fact,))})
            name = wording.subject_of(fact.sentence)
            when = day and self._next(day.month, day.day)
            yield Thing(
                f"{fact.sentence} {fact.subject * (fact.kind == 'place')}", call, when, name
            )

    def _birthdays(self) -> Iterator[Thing]:
        cards = self.world.book.cards if wording.comes_yearly(self._question) else {}
        for name, card in cards.items():
            if found := re.match(r"(?:\d{4}|-)-(\d\d)-(\d\d)", card.birthday):
                call = Call("show_contact", {"contact": name, "detail": "birthday"})
                words = wording.birthday_of(name)
                if wording.share(self._words, name):
                    yield Thing(words, call, self._next(int(found[1]), int(found[2])), words, 1)

    def _next(self, month: int, day: int) -> datetime | None:
        today = self._midnight(self.world.now)
        for year in range(today.year, today.year + 9):
            with suppress(ValueError):
                if (when := today.replace(year, month, day)) >= today:
                    return when
        return None

    def _notes(self, device: Device) -> Iterator[Thing]:
        for note in saved_notes(device.records):
            yield Thing(note.spoken, Call("read_notes", {"notes": Notes((note,))}))

    def _events(self, device: Device) -> Iterator[Thing]:
        """Only those whose title has one of the words, so a large calendar is never read."""
        terms = search_terms(" ".join(it for it in self._words if len(it) > 2))
        if not terms or not wording.may_be_of_an_event(self._question):
            return
        aspect, now = find_aspect(self.reading.parse.text), self.world.now
        about = aspect.value if aspect and aspect.value in _ASPECTS else None
        for days in _DAYS_AHEAD:
            events = device.calendar.between(now, now + timedelta(days), terms)
            events = first_of_each(sorted(events, key=lambda it: it.start))
            for event in (it for it in events if about != "place" or not it.alert):
                call = Call("show_calendar", {"entry": event.key, "about": about})
                yield Thing(event.title, call, event.start, event.title, 0.5)
            if any(self._holds_all(each.title) for each in events):
                return

    def _items(self, profile: Profile) -> Iterator[Thing]:
        for name, items in profile.lists().items():
            if self._holds_all(name) and wording.share(name.split(), self._question) >= 0.5:
                yield Thing(name, Call("show_list", {"list": name}), needs=1)
            for item in (each for each in items if wording.share(self._words, each)):
                call = Call("show_list", {"item": (item,), "list": name})
                yield Thing(f"{item} {name}", call, needs=1)

    def _notifications(self, device: Device) -> Iterator[Thing]:
        if isinstance(device, Phone):
            for each in (it for it in shown_notifications(device, aloud=False) if it.personal):
                words = f"{device.app_name(each.package)} {each.title}: {each.text}"
                yield Thing(words, Call("read_notifications", {"only": each.key}))
