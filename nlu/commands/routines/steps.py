"""Finds the step that "the music", "the text to Tom" or "the last one" means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeAlias

from ...english import step_edits
from ...moment import Moment
from ...plans.normalisation import lemmas
from ...tokens import plain
from ..expectation import Expectation, Signature
from ..reader import Reader
from ..reading import Named, Reuse, Start

Entry: TypeAlias = Reuse | Start
"""A step that the routine has, or one that it is to get."""
_ENOUGH = 0.5
_TIED = 0.1
_USUAL = 0.6


@dataclass(frozen=True)
class StepFinder:
    expectation: Expectation
    reader: Reader

    def action(self, entry: Entry) -> Signature | None:
        if isinstance(entry, Start):
            return self.reader.actions[entry.action]
        opener = self.reader.with_role("opens") if entry.step.app else None
        return self.reader.actions.get(entry.step.action, opener)

    def values(self, entry: Entry) -> Mapping[str, Any]:
        stored = self.expectation.values_of(entry.step) if isinstance(entry, Reuse) else {}
        return {**stored, **entry.values}

    def one(self, words: str, entries: Sequence[Entry]) -> int | None:
        places = self.best(words, entries)
        return places[0] if len(places) == 1 else None

    def all(self, words: str, entries: Sequence[Entry]) -> set[int]:
        """Of "the music and the texts". Empty if any part is in doubt."""
        found = [(it, self.best(it, entries)) for it in step_edits.each_of(words)]
        if all(len(at) == 1 or (at and step_edits.is_plural(it)) for it, at in found):
            return {place for _, at in found for place in at}
        return set()

    def best(self, words: str, entries: Sequence[Entry]) -> list[int]:
        if (place := step_edits.place_of(words, len(entries))) is not None:
            return [place]
        scores = [self._fit(words, each) for each in entries]
        floor = max(_ENOUGH, max(scores, default=0) - _TIED)
        return [at for at, score in enumerate(scores) if score >= floor]

    def _fit(self, words: str, entry: Entry) -> float:
        """The share of the words that the step has, plus how much they sound like its request."""
        action, named = self.action(entry), step_edits.naming_words(words)
        if not (action and named):
            return 0
        parse, values, own = (
            self.reader.parse(words),
            self.values(entry),
            self._terms(entry, action),
        )
        choices = {it.name for it in action.parameters if it.choices}
        if chosen := [it for it in parse.entities if it.entity in choices]:
            return 2 * all(values.get(it.entity) == it.value for it in chosen)
        people = (words[it.start : it.end] for it in self.reader.context.contacts.find(words))
        if any(not set(plain(it).split()) & own for it in people):
            return 0
        clocks = (it.value.clock for it in self.reader.moments(words) if it.value.clock)
        if any(str(it.hour % 12 or 12) not in own for it in clocks):
            return 0  # The "at 10" of "without the alarm at 10" is not this alarm's.
        shared = sum(self._weight(it, own, action) for it in named) / len(named)
        kin = (
            each.confidence
            for each in parse.ranking
            if (other := self.reader.actions.get(each.name))
            and (other is action or (action.subject and other.subject == action.subject))
        )
        return shared + sum(kin) * (not choices)

    def _weight(self, word: str, own: set[str], action: Signature) -> float:
        """The action's examples show that a message is also a "text", and music a "playlist"."""
        forms, known = {word, *lemmas(word)}, self.reader.vocabulary
        is_usual = any(
            known.opens(action.name, it)
            or (known.frames(action.name, it) and not known.is_ordinary(it))
            for it in forms
        )
        return 1 if forms & own else _USUAL * is_usual

    def _terms(self, entry: Entry, action: Signature) -> set[str]:
        step = entry.step if isinstance(entry, Reuse) else None
        words = [action.name.replace("_", " "), action.subject, step.said if step else ""]
        if app := self.reader.context.apps.get(step.app if step else ""):
            words += [app.name, app.kind]
        values = self.values(entry)
        for slot in (it for it in action.parameters if it.hears != "dictation"):
            match value := values.get(slot.name):
                case Named():
                    words.append(value.words)
                case Moment(clock=clock) if clock:
                    words.append(f"{clock.hour % 12 or 12} {clock:%M %p}")
                case timedelta():
                    words.append(f"{value.total_seconds() / 60:g} minutes")
                case str() | int():
                    words.append(str(value))
        text = " ".join(words)
        return {*plain(text).split(), *lemmas(text)}
