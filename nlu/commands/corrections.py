"""Reads a clause as a change to the request under discussion: "no, Alice", "make it 7:30"."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from ..english import cues, edits, entries, lists, mentions, openings, references
from ..english import dictation as wording
from ..english.numbers import find_numbers
from ..english.sums import arithmetic
from ..english.time.durations import find_durations, find_shifts
from ..moment import Moment
from ..parse import Entity, Parse
from ..tokens import plain, tokenize
from .continuations import merged, read_continuation
from .expectation import Expectation, Signature, Slot, only_tells, slot_for
from .mentions import read_other_entry
from .reader import SETTINGS, Reader, is_sure, lacking
from .reading import (
    ADD_WORDS,
    ALSO,
    CHANGES,
    COMPLAINTS,
    CONTROLS,
    CORRECT,
    OTHER_NUMBER,
    Control,
    Named,
    Reading,
    Reopen,
    Set,
    Start,
    named,
)
from .requests import read_request, replacing, started
from .rewordings import read_rewording
from .splitting.repairs import Repair, find_values, resembling, same_kind
from .values.arguments import Arguments, read_arguments, read_value
from .values.bounds import APP, CONTACT, blanked

_NAMES = frozenset({CONTACT, APP, "message", "query", "place", "title", "site"})
"""Out of context the tagger can't tell these apart, as in "no, I said Paris"."""


def read_change(
    parse: Parse, expectation: Expectation, reader: Reader, cued: bool
) -> Reading | None:
    """`cued` says that words around the clause, such as "no, wait", announced a change."""
    action = expectation.action
    if action and slot_for(action, "result") and arithmetic.goes_on(parse.text):
        return started(action, read_arguments(action, parse, reader), parse, expectation, reader)
    asks_on = edits.suggests(parse.text) or (
        edits.adds(parse.text) and not reader.sure_action(parse)
    )
    if action is None or (action.reads_only and not (slot_for(action, "gist") or asks_on)):
        return None
    only_asks = _only_asks(parse, action, expectation)
    if only_asks and _asks_only_when(parse, reader):
        return _said_again(parse)
    is_a_dial = asks_on and any(it in reader.dials for it in plain(parse.text).split())
    if slot_for(action, "sentence") and not expectation.awaits and not is_a_dial:
        return None  # Any words at all would pass for its new value.
    # A new name doesn't say what to cancel.
    renames = slot_for(action, "exception", "exception_name") and entries.new_name(parse.text)
    if renames or (not cued and _is_instead_its_own(parse, action, reader)):
        return None
    if not cued and _is_of_something_else(parse, action, expectation, reader):
        return None
    if other := read_other_entry(parse, expectation, reader):
        return other
    change = _Change(action, parse, expectation, reader, cued or edits.corrects(parse.text))
    # After a place, "no, the one in Leeds" says which, and is not a place by itself.
    which = edits.without_lead_in(parse.text)
    narrows = "place" in expectation.values and edits.without_the_one(which) != which
    more = reader.parse(which) if narrows else parse
    continued = partial(read_continuation, more, expectation, reader)
    ways: tuple[Callable[[], Reading | None], ...]
    late = () if (cued and not narrows) or references.days_on(parse.text) else (continued,)
    ways = (change.reworded, change.redialled, change.redirected, *late, change.revalued)
    if slot_for(action, "gist") and edits.adds(parse.text):
        ways = (change.revalued,)  # "And in Paris" asks again, and is not the rest of a name.
    for way in (*ways, change.revised, change.reopened):
        if reading := way():
            if only_asks:
                return _said_again(parse)
            is_new = any(isinstance(each, Start) for each in reading.commands)
            return reading if is_new else replace(reading, parse=named(parse, CORRECT))
    return None


def _only_asks(parse: Parse, latest: Signature, expectation: Expectation) -> bool:
    """ "Is that a.m. or p.m.?" changes nothing, and is answered by what was said of it."""
    is_done = expectation.has_run and not (expectation.awaits or only_tells(latest))
    return is_done and cues.asks_whether(parse.text) and not entries.orders_a_change(parse.text)


def _asks_only_when(parse: Parse, reader: Reader) -> bool:
    is_vague = not is_sure(parse) or parse.intent.name == Control.UNCLEAR.value
    times = reader.moments(parse.text)
    return bool(is_vague and times) and cues.asks_no_more(blanked(parse.text, times))


def _said_again(parse: Parse) -> Reading:
    return Reading(named(parse, Control.REPEAT.value), (Control.REPEAT,))


def _is_of_something_else(
    parse: Parse, latest: Signature, expectation: Expectation, reader: Reader
) -> bool:
    """No alarm "is coming at four", and "kill the alarm" asks nothing more of the calendar."""
    if not (expectation.has_run and latest.subject):
        return False
    if only_tells(latest):
        others = (it for it in reader.actions.values() if it.subject != latest.subject)
        return any(slot_for(it, "which") and reader.names_subject(it, parse.text) for it in others)
    return cues.is_about_someone(parse.text) and not slot_for(latest, "app", "person")


def _is_instead_its_own(parse: Parse, latest: Signature, reader: Reader) -> bool:
    """After an event was moved, "text Ann that eight is fine instead" takes nothing back."""
    likeliest = reader.actions.get(parse.ranking[0].name) if parse.ranking else None
    new = likeliest if slot_for(likeliest, "dictation") else reader.sure_action(parse)
    slot = slot_for(new, "dictation") or (slot_for(new, "time") and slot_for(new, "text"))
    if not (new and slot) or latest.confirm or new is latest or new.subject == latest.subject != "":
        return False
    start = next((it.start for it in parse.entities if it.entity == slot.name), len(parse.text))
    words = edits.without_lead_in(parse.text[start:])
    is_told = cues.is_sentence(words) or reader.is_instruction(words) or new.confirm
    return bool(is_told and edits.says_instead(parse.text[start:])) and not edits.corrects(
        parse.text[:start]
    )


def bare_quantity(slot: Slot, text: str, earlier: Any, reader: Reader) -> Any:
    """A bare number takes its unit from the question, or from the value that it replaces."""
    is_a_count = slot.hears == "duration" and edits.lone_number(text) is not None
    value, numbers = None if is_a_count else read_value(slot, text, reader), find_numbers(text)
    ahead = isinstance(earlier, Moment) and (earlier.offset or earlier.ahead)
    if ahead and edits.lone_number(text):  # After "in 20 minutes", "15" is no hour.
        return Moment(offset=_in_unit_of(ahead, numbers[0].value))
    if value is not None or len(tokenize(text)) > SETTINGS.short_words:
        return value
    if slot.hears == "time":
        return read_value(slot, cues.as_clock(text), reader)
    if slot.hears == "level" and len(numbers) == 1:
        return slot.read(numbers[0].value)
    if slot.hears == "duration" and len(numbers) == 1:
        return _in_unit_of(earlier, numbers[0].value) if 0 < numbers[0].value < 10_000 else None
    return value


def _people(parse: Parse) -> list[Entity]:
    return [each for each in parse.entities if each.entity == CONTACT]


def _in_unit_of(earlier: timedelta | None, count: float) -> timedelta:
    seconds = round(earlier.total_seconds()) if isinstance(earlier, timedelta) else 60
    return timedelta(seconds=count * next(it for it in (3600, 60, 1) if seconds % it == 0))


class _Change:
    def __init__(
        self, action: Signature, parse: Parse, expectation: Expectation, reader: Reader, cued: bool
    ) -> None:
        self.action, self.parse, self.expectation, self.reader = action, parse, expectation, reader
        self.text, self.values, self.intent = parse.text, expectation.values, parse.intent.name
        self.other = reader.sure_action(parse)
        """The action that the words would start by themselves."""
        self.adds = self.intent == ALSO or (edits.adds(self.text) and self.intent != ADD_WORDS)
        self.adds = self.adds or (edits.comes_next(self.text) and bool(action.subject))
        # After a "no" or a "rather than", a mere "and" adds nothing.
        self.adds = self.adds and (not cued or edits.adds(self.text.partition(" ")[2]))
        if slot_for(action, "items") and edits.says_add(self.text):
            self.adds = not edits.says_instead(self.text)
        restates = self.other is action and edits.reconsiders(self.text) and not self.adds
        self.cued = cued or restates or self.intent in CHANGES or edits.suggests(self.text)
        self.is_open = expectation.awaits != ""

    def reworded(self) -> Reading | None:
        is_meant = self.is_open or self.cued
        return read_rewording(self.parse, self.expectation, self.reader) if is_meant else None

    def redialled(self) -> Reading | None:
        """After the volume, "I meant the brightness" or "and the brightness too"."""
        words = edits.without_addition(edits.without_lead_in(self.text))
        dials = [it for it in find_values(words, self.reader) if it.value == "dial"]
        if len(dials) != 1 or not edits.is_bare(blanked(words, dials)):
            return None
        return self._rephrased(same_kind(Repair(self.expectation.words, words), self.reader))

    def redirected(self) -> Reading | None:
        """The same person and words by another way: "email it instead", "use Gmail"."""
        new, reader, parse = self.other, self.reader, self.parse
        bare = reader.parse(edits.without_lead_in(self.text)) if self.intent in CHANGES else parse
        sender = reader.sure_action(bare) if plain(blanked(bare.text, _people(bare))) else None
        if sender and sender.confirm and self.action.confirm and self.intent in CHANGES:
            is_other = sender is not self.action and not slot_for(sender, "photo")
            new, parse = (sender, bare) if is_other and not self.adds else (None, parse)
        if new is None:
            app = reader.context.apps.get(reader.named_app(parse) or "")
            able = app.does if app and self.action.name not in app.does else ()
            sending = (it for it in reader.actions.values() if it.confirm and it.name in able)
            new = next((it for it in sending if slot_for(it, "dictation")), None)
            if not slot_for(self.action, "dictation"):
                return None
        elif new is self.action or not (parse is not self.parse or self._replaces(new)):
            return None
        if new is None:
            return None
        arguments = read_arguments(new, parse, reader)
        return replacing(started(new, arguments, parse, self.expectation, reader))

    def _replaces(self, new: Signature) -> bool:
        if self.adds or new.undo == self.action.name:
            return False
        if slot_for(new, "which") and new.subject != self.action.subject:
            return False  # In "make the alarm seven instead", it is instead of its own time.
        if self.is_open and self.action.confirm and new.confirm:
            # "Send it on Telegram" sounds like sharing a photo, but is about the message.
            if slot_for(new, "photo") and references.pronouns("thing", self.text):
                return False
            if references.passes_it_on(self.text) and not self.parse.entities:
                return False
            is_about_it = references.pronouns("person", self.text) or references.pronouns(
                "thing", self.text
            )
            return bool(is_about_it) or edits.says_instead(self.text)
        is_akin = bool(new.subject) and new.subject == self.action.subject
        return edits.says_instead(self.text, of_any=True) or (
            self.cued and is_akin and new.name != self.action.undo
        )

    def revalued(self) -> Reading | None:
        arguments = read_arguments(self.action, self.parse, self.reader)
        if (
            edits.only_denies(self.text)
            and len(arguments.first) == 1
            and edits.is_bare(arguments.rest, but="not")
        ):
            return Reading(self.parse, (Reopen(next(iter(arguments.first))),))
        if not self._is_about_values(arguments) or self._has_another_subject(arguments):
            return None
        found = [merged(self.action, self.values, self._meant(each)) for each in arguments.each]
        unused = arguments.unused
        if shifted := self._shifted():
            found, unused = [shifted], ()
        elif (not found[0] or self._counts_on()) and (loose := self._loose(arguments)):
            found, unused = [loose], tuple(it for it in unused if it.trouble != "detail")
        if not found[0]:
            return None
        if self.adds and (another := self._another_event()):
            return another
        found = found if self.adds else [self._among_items(each) for each in found]
        private = cues.is_telling(self.text)
        sets = (Set(each, self.adds or at > 0, private) for at, each in enumerate(found))
        return Reading(self.parse, tuple(sets), unused)

    def _another_event(self) -> Reading | None:
        """With a title of its own, it shares the day, and not the guests or the place."""
        action, title = self.action, slot_for(self.action, "text")
        if not (title and slot_for(action, "all_day")):
            return None
        parse = named(self.parse, action.name)
        arguments = read_arguments(action, parse, self.reader)
        is_tagged = any(each.entity == title.name for each in parse.entities)
        if title.name not in arguments.first or not (is_tagged or edits.adds_a_thing(self.text)):
            return None
        each = tuple(merged(action, self.values, it) for it in arguments.each)
        return started(action, replace(arguments, each=each), parse, self.expectation, self.reader)

    def _among_items(self, values: dict[str, Any]) -> dict[str, Any]:
        """One new item takes the place of the one that is most like it, and the others stay."""
        slot = slot_for(self.action, "items")
        old, new = (list(it.get(slot.name, ()) if slot else ()) for it in (self.values, values))
        if not slot or len(new) != 1 or not old:
            return values
        if edits.lone_number(new[0]):  # "Make it four" changes how many.
            item = same_kind(Repair(old[-1], new[0]), self.reader) or f"{new[0]} {old[-1]}"
            return values | {slot.name: (*old[:-1], item)}
        vectors = self.reader.speech.encoder.encode([*new, *old])
        at = int((vectors[1:] @ vectors[0]).argmax())
        item = lists.with_other_number(old[at], new[0])
        return values | {slot.name: (*old[:at], item, *old[at + 1 :])}

    def _is_about_values(self, arguments: Arguments) -> bool:
        """Whether it speaks of this request, rather than making a new one."""
        other = self.other
        if other is None and self.intent in (*CONTROLS, *COMPLAINTS):
            return self.intent in (Control.CONFIRM.value, Control.DENY.value, *COMPLAINTS) or (
                self.is_open and self.intent == Control.UNCLEAR.value
            )
        if self.expectation.fresh and other and "silences" in other.roles and self._shifted():
            return True  # Just after an alarm was set, "ten more minutes" is no snooze.
        if self.cued and (other is None or other is self.action):
            return self.intent in (*CHANGES, self.action.name) or self.parse.is_unknown
        if self.adds and other is self.action and lacking(other, arguments.first):
            return True  # As in "let Ann know too".
        if not self.is_open and self._leans_elsewhere():
            return False
        is_bare = edits.is_bare(arguments.rest) or edits.lone_number(self.text) is not None
        if self.is_open and other and other.confirm and references.pronouns("thing", self.text):
            return all(
                slot_for(self.action, "dictation") is not it or it.name not in arguments.first
                for it in self.action.parameters
            )
        if self.is_open or self.cued:
            return is_bare
        title, when = slot_for(self.action, "text"), slot_for(self.action, "time")
        # Unannounced, another title at another time is another entry, and takes no one's place.
        is_another = title and when and {title.name, when.name} <= arguments.first.keys()
        is_another = is_another and title and title.name in self.values and not self.adds
        is_another = is_another or cues.tells_of_someone(self.text)
        return (
            is_bare and self.expectation.fresh and (other is None or self.adds) and not is_another
        )

    def _has_another_subject(self, arguments: Arguments) -> bool:
        """Were "the picnic" of "the picnic is at ten" dropped, something else would move."""
        is_dated = any(isinstance(each, Moment) for each in arguments.first.values())
        if not (is_dated and self.expectation.has_run and self.action.subject):
            return False
        if mentions.tells_its_hours(self.text) and not edits.corrects(self.text):
            return True
        said = [self.expectation.words, *(it for it in self.values.values() if isinstance(it, str))]
        words = mentions.name_words(mentions.what_is_timed(self.text))
        return bool(words) and words.isdisjoint(mentions.name_words(" ".join(said)))

    def _leans_elsewhere(self) -> bool:
        """After a timer, "yoga on Sunday at ten" is an event, however unsure what to do with it."""
        ranked = ((self.reader.actions.get(it.name), it.confidence) for it in self.parse.ranking)
        own = ("", self.action.subject)
        share = sum(chance for it, chance in ranked if it and it.subject not in own)
        return share >= SETTINGS.sure_change and not self.cued and bool(self.parse.entities)

    def _meant(self, values: Mapping[str, Any]) -> Mapping[str, Any]:
        """The reason in "on Telegram instead, she never checks texts" is no new message."""
        slot = slot_for(self.action, "dictation")
        if not slot or slot.name not in self.values or slot.name not in values:
            return {k: v for k, v in values.items() if not self._only_names_it(k, values)}
        before = self.text[: self.text.find(str(values[slot.name]))]
        is_new = self.other is self.action or wording.announces_words(before)
        return values if is_new else {k: v for k, v in values.items() if k != slot.name}

    def _only_names_it(self, name: str, values: Mapping[str, Any]) -> bool:
        """Beside a new time, "the slides" stands for "prep the slides", and renames nothing."""
        old, new = self.values.get(name), values[name]
        is_a_title = name == "title" and isinstance(old, str) and len(values) > 1
        return is_a_title and mentions.name_words(new) < mentions.name_words(str(old))

    def _counts_on(self) -> bool:
        """Whether it is a bare number after a length, or a time said as "in so many minutes"."""
        moments = (it for it in self.values.values() if isinstance(it, Moment))
        is_relative = any(each.offset or each.ahead for each in moments)
        is_relative = is_relative or any(isinstance(it, timedelta) for it in self.values.values())
        return is_relative and edits.lone_number(edits.without_lead_in(self.text)) is not None

    def _shifted(self) -> dict[str, Any]:
        """As after "half an hour later"."""
        slot, shifts = slot_for(self.action, "time"), find_shifts(self.text)
        old = self.values.get(slot.name) if slot else None
        if slot_for(self.action, "shift"):
            return {}
        if slot and isinstance(old, Moment) and old.day and (days := references.days_on(self.text)):
            return {slot.name: replace(old, day=old.day + timedelta(days), named="date", period=())}
        if not (slot and shifts and isinstance(old, Moment) and old.has_time):
            return {}
        when = old.resolve(self.reader.context.now) + shifts[0].value
        day = None if old.weekdays else when.date()
        return {slot.name: Moment(day, when.time(), half_known=True, weekdays=old.weekdays)}

    def _loose(self, arguments: Arguments) -> dict[str, Any]:
        """A value that only the request shows the meaning of."""
        words = edits.without_preference(edits.without_lead_in(self.text))
        person = slot_for(self.action, "person")
        if person and (label := references.address_label(words)) and person.name in self.values:
            return {person.name: Named("", label)}
        numbers = [it for it in find_numbers(words) if not edits.is_pronoun(words, it)]
        numbers = [] if find_durations(words) else numbers
        slots = (it for it in self.action.parameters if it.hears in ("time", "duration", "level"))
        for slot in (it for it in slots if numbers and it.name in self.values):
            number = words[entries.start_of_hour(words, numbers[0].start) :]
            value = bare_quantity(slot, number, self.values[slot.name], self.reader)
            if value is not None:
                return merged(self.action, self.values, {slot.name: value})
        names = [str(it.value) for it in self.parse.entities if it.entity in _NAMES]
        names = names or [words] * ("looks_up" in self.action.roles and edits.suggests(self.text))
        is_brief = len(tokenize(words)) <= SETTINGS.short_words and not cues.is_sentence(words)
        # A look-up goes on to another place or topic, whether or not one was named before.
        topic = slot_for(self.action, "text") if "looks_up" in self.action.roles else None
        for slot in self.action.parameters if names and self.cued and is_brief else ():
            if slot.hears in ("person", "text") and (slot.name in self.values or slot is topic):
                return {slot.name: read_value(slot, names[0], self.reader)}
        return {}

    def revised(self) -> Reading | None:
        """One word of the request was wrong: "volume to seventy" ... "I mean the brightness"."""
        words = self.expectation.words
        is_fragment = self.other is None or not openings.opening_verb(
            edits.without_lead_in(self.text)
        )
        bare = edits.without_lead_in(self.text)
        if self.reader.is_instruction(bare) and references.pronouns("person", bare):
            return None  # "Call her now" is a request, and no word of the last one.
        is_about_all = self.intent in (*COMPLAINTS, Control.UNDO.value)
        if not (self.cued and words and is_fragment) or is_about_all:
            return None
        return self._rephrased(resembling(words, edits.without_lead_in(self.text), self.reader))

    def _rephrased(self, text: str | None) -> Reading | None:
        parse = self.reader.parse(text) if text else None
        reading = parse and is_sure(parse) and read_request(parse, Expectation(), self.reader)
        if not reading:
            return None
        return reading if self.adds else replacing(reading)

    def reopened(self) -> Reading | None:
        slot = slot_for(self.action, COMPLAINTS.get(self.intent, ""))
        if slot is None and self.intent == "wrong_time":
            slot = slot_for(self.action, "duration")
        if slot is None:
            return None
        return Reading(self.parse, (Reopen(slot.name, self.intent == OTHER_NUMBER),))
