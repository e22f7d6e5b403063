"""Makes one reading of all the clauses, and accounts for those that asked for nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ..english import cues, edits, free_text, lists, modifiers, references, yes
from ..english.repetition import find_count
from ..parse import Entity, Parse
from .dispatch import read_clause
from .expectation import Expectation, only_tells, slot_for
from .reader import Reader, is_sure
from .reading import (
    CHANGES,
    Command,
    Control,
    Reading,
    Set,
    Start,
    Unused,
)
from .requests import (
    with_exception,
)

_CHAT = ("greet", "thanks", "goodbye")


@dataclass(frozen=True)
class Summary:
    readings: list[Reading]
    asides: list[str]
    edited: bool
    """Some clause took the place of another."""
    expectation: Expectation
    reader: Reader

    def reading(self, whole: Parse) -> Reading:
        readings = self.readings
        if not readings:
            return read_clause(whole, self.expectation, self.reader, cued=False)
        acting = [it for it in readings if any(isinstance(c, Start | Set) for c in it.commands)]
        if not acting and (again := self._as_one(whole)):
            return again
        if not acting:
            main = max(readings, key=lambda each: (bool(each.commands), is_sure(each.parse)))
            # With the whole's intent, a rule would run an action that no clause asked for.
            is_plain = main.parse.is_unknown and whole.intent.name not in self.reader.actions
            parse = whole if is_plain else _shown(whole, [main])
            unused = tuple(each for reading in readings for each in reading.unused)
            if Control.LEAVE in main.commands:  # What follows a ban may be a request of its own.
                idle = (it for it in readings if not it.commands)
                others = (it for it in idle if self.reader.asks_for_something(it.parse.text))
                unused += tuple(each for it in others for each in self._unused(it, []))
            return replace(
                main, parse=parse, unused=(*unused, *self._waits()) if main.commands else ()
            )
        if sparing := self._sparing(acting):
            return Reading(_shown(whole, acting), (sparing,))
        commands = [each for reading in readings for each in self._commands(reading, acting)]
        unused = tuple(each for reading in readings for each in self._unused(reading, acting))
        for later in _ousting(commands, self.reader):
            commands.remove(later)
            unused += (Unused("request", later.words.strip(" .,!?")),)
        # The "two" of "two timers" is used by there being two.
        kept = (
            it for it in unused if modifiers.counted(it.words) != len(commands) or len(commands) < 2
        )
        return Reading(_shown(whole, acting), _merged(commands), (*kept, *self._waits()))

    def _as_one(self, whole: Parse) -> Reading | None:
        """The uncut words, if the pieces mean nothing and no piece took anything back."""
        if self.edited or any(it.commands or not it.parse.is_unknown for it in self.readings):
            return None
        reading = read_clause(whole, self.expectation, self.reader, cued=False)
        return (
            replace(reading, unused=(*reading.unused, *self._waits())) if reading.commands else None
        )

    def _sparing(self, acting: list[Reading]) -> Start | None:
        """As in "keep the 8 am alarm and delete the rest"."""
        left = [it for it in self.readings if Control.LEAVE in it.commands]
        start = acting[0].commands[0]
        is_a_pair = len(left) == len(acting) == 1 == len(self.readings) - 1
        if not (is_a_pair and isinstance(start, Start) and modifiers.is_total(start.words)):
            return None
        return with_exception(start, left[0].parse.text, self.reader)

    def _commands(self, reading: Reading, acting: list[Reading]) -> Sequence[Command]:
        """Beside a request, "no" and "leave the rest" have nothing more to say."""
        if reading not in acting:
            undoes = not self.expectation.awaits and reading is self.readings[0]
            kept = (
                Control.CANCEL,
                Control.UNDO,
                *[Control.STOP] * edits.halts_it(reading.parse.text),
            )
            return [it for it in reading.commands if undoes and it in kept]
        is_aside = self.expectation.awaits == "yes" and yes.has_a_yes(self.readings[0].parse.text)
        return [
            replace(each, aside=True)
            if isinstance(each, Start) and is_aside and not self.reader.actions[each.action].confirm
            else each
            for each in reading.commands
        ]

    def _unused(self, reading: Reading, acting: list[Reading]) -> Sequence[Unused]:
        text = reading.parse.text
        if reading in acting:
            return reading.unused
        if Control.LEAVE in reading.commands:
            is_spared = any(modifiers.is_total(each.parse.text) for each in acting)
            ends = [Unused("condition", it.written) for it in modifiers.conditions(text)][:1]
            is_first = reading is self.readings[0]
            return (
                [Unused("exception", text)] if is_spared else ends * (is_first and not self.edited)
            )
        waits = [Unused("condition", it.written) for it in modifiers.conditions(text)][:1]
        is_a_fragment = reading.parse.is_unknown or reading.parse.intent.name in CHANGES
        is_timed = self.reader.timing(text) or self.reader.moments(text)
        if is_a_fragment and is_timed and not is_remark(text):
            waits.append(Unused("time", text))
        is_a_reason = reading is self.readings[0] and cues.states_a_need(text) and len(acting) > 1
        is_idle = is_remark(text) or is_a_reason or reading.parse.intent.name in _CHAT
        if not waits and reading.commands and find_count(text, lambda _: False):
            return [Unused("detail", text.strip(" .,!?"))]
        if waits or reading.commands or is_idle:
            return waits or reading.unused
        return [Unused("request", text.strip(" .,!?"), reading.parse.intent.name)]

    def _waits(self) -> list[Unused]:
        """A condition or an exception is never a mere aside, unless it is inside a reason."""
        found = (it for aside in self.asides for it in list(modifiers.conditions(aside))[:1])
        waits = [Unused("condition", it.written) for it in found if modifiers.opens_with(it)]
        cued = ((aside, it) for aside in self.asides for it in modifiers.exceptions(aside))
        strict = (
            aside for aside, it in cued if modifiers.is_strict(it) and modifiers.opens_with(it)
        )
        narrowing = (it for it in self.asides if modifiers.rules_out(it) or free_text.kind_in(it))
        return [
            *waits,
            *(Unused("exception", each.strip(" ,.")) for each in strict),
            *(Unused("detail", each.strip(" ,.")) for each in narrowing),
        ]


def _ousting(commands: Sequence[Command], reader: Reader) -> list[Start]:
    """A second route or song would only take the place of the first, since neither can wait."""
    starts = [it for it in commands if isinstance(it, Start) and not it.when]
    return [
        two
        for one, two in pairwise(starts)
        if one.action == two.action
        and not (only_tells(action := reader.actions[one.action]) or slot_for(action, "time"))
        and {"query", "place"} & one.values.keys() & two.values.keys()
    ]


def _merged(commands: Sequence[Command]) -> tuple[Command, ...]:
    """Two changes in one breath are one, so that it is read back or done once."""
    match commands:
        case [Set(also=False) as one, Set(also=False) as two, *others]:
            both = Set({**one.values, **two.values}, private=one.private or two.private)
            return _merged([both, *others])
    return tuple(commands)


def _shown(whole: Parse, readings: Sequence[Reading]) -> Parse:
    """The whole utterance, with the intent of its first request and the entities of them all."""
    first = readings[0].parse
    if first.text == whole.text:
        return replace(whole, intent=first.intent)
    entities = (
        _placed(it, each.parse.text, whole.text) for each in readings for it in each.parse.entities
    )
    return replace(whole, intent=first.intent, ranking=first.ranking, entities=tuple(entities))


def _placed(entity: Entity, clause: str, whole: str) -> Entity:
    words = clause[entity.start : entity.end]
    start = whole.rfind(words)
    return replace(entity, start=max(start, 0), end=start + len(words) if start >= 0 else 0)


def is_remark(text: str) -> bool:
    is_news = cues.is_remark(text) or cues.tells_of_someone(text)
    return is_news or bool(references.scheduled_thing(text) or lists.lacked(text))
