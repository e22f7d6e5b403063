"""Gives each value in a request to a parameter, and keeps account of those that are left over."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ...english import dictation as wording
from ...english import edits, free_text, lists, modifiers, references
from ...english.dictation import spoken_site
from ...english.levels import is_a_share_of_now
from ...english.repetition import find_count
from ...english.yes import read_boolean
from ...grammar import Span, phrases
from ...parse import Entity, Parse
from ...tokens import plain, tokenize
from ..expectation import Signature, Slot, slot_for
from ..reader import SETTINGS, Reader
from ..reading import ALSO, CORRECT, Named, Unused
from .bounds import APP, CONTACT, Stretch, blanked, bounded, entities_for, overlaps
from .items import parted, run_together
from .ledger import Ledger
from .leftovers import left_over
from .quantities import take_quantities
from .remainder import widened
from .titles import take_titles

QUANTITIES = ("time", "weekdays", "duration", "shift", "level", "step", "number")


@dataclass(frozen=True)
class Arguments:
    each: tuple[Mapping[str, Any], ...]
    """The values of each request: one, or one for each item of a list."""
    unused: tuple[Unused, ...] = ()
    rest: str = ""
    """The text with all that was used blanked."""
    kept: str = ""
    """The words that may be stored."""

    @property
    def first(self) -> Mapping[str, Any]:
        return self.each[0]


def read_arguments(action: Signature, parse: Parse, reader: Reader) -> Arguments:
    if parse.text.startswith("/") and all(each.end == 0 for each in parse.entities):
        return Arguments((_stated(action, parse.entities, reader),))
    return _ArgumentReader(action, bounded(action, parse, reader), reader).read_all()


def read_value(slot: Slot, said: Any, reader: Reader) -> Any:
    """What the words mean as this parameter's value, all by themselves; None if nothing."""
    text = str(said).strip()
    if slot.hears in QUANTITIES:
        alone = _Alone(slot.name, (slot,))
        return _ArgumentReader(alone, Parse(text), reader).read_all().first.get(slot.name)
    if slot.hears == "boolean":
        return read_boolean(text)
    if slot.choices:
        return next((each.value for each in _choices(slot, text)), None)
    if slot.hears == "person":
        return Named(text, address=wording.spoken_address(text))
    if slot.hears == "wording":
        return slot.read(text)[0]
    return slot.read(text) if text else None


@dataclass(frozen=True)
class _Alone:
    name: str
    parameters: tuple[Slot, ...]
    confirm: bool = False
    reads_only: bool = False
    subject: str = ""
    roles: tuple[str, ...] = ()
    undo: None = None
    stop: None = None
    share: None = None
    opposite: None = None


def read_mentions(slots: Sequence[Slot], parse: Parse, reader: Reader) -> Arguments:
    """The values that any sentence has for these, as a goal has a person and a day."""
    return read_arguments(_Alone("", tuple(slots)), parse, reader)


def _stated(action: Signature, entities: Sequence[Entity], reader: Reader) -> dict[str, Any]:
    pairs = ((slot, it) for slot in action.parameters for it in entities_for(slot, entities))
    values = {slot.name: read_value(slot, it.value, reader) for slot, it in pairs}
    return {name: value for name, value in values.items() if value is not None}


def _choices(slot: Slot, text: str) -> Iterator[Span[str]]:
    for choice in sorted(slot.choices, key=len, reverse=True):
        pattern = " ".join(f"(?:{word})" for word in plain(choice).replace(".", r"\.").split())
        yield from (each.meaning(choice) for each in phrases(pattern.replace("$", r"\$"), text))


class _ArgumentReader(Ledger):
    """Names come first, then times, lengths and numbers, each from the words that are left."""

    def read_all(self) -> Arguments:
        times = self._take_count()
        for slot in self.action.parameters:
            if slot.hears not in QUANTITIES:
                self._take_words(slot)
        for slot in self.slots("items"):
            self._take_items(slot)
        # In a mere answer, "the second one" is about the question.
        for slot in self.slots("wording") if self.parse.intent.name == self.action.name else ():
            self._take_cues(slot)
        take_quantities(self)
        take_titles(self)
        for slot in () if is_a_share_of_now(self.text) else self.slots(*QUANTITIES):
            self._take_marked(slot)
        unused = tuple(left_over(self))
        for slot in self.action.parameters:
            self._finish(slot)
        return Arguments(self._requests() * times, unused, self.rest, self._kept())

    def _take_count(self) -> int:
        """Of an action whose runs add up, as those of "go back" do."""
        if "adds_up" not in self.action.roles:
            return 1
        frames, steps = partial(self.reader.vocabulary.frames, self.action.name), self.slots("step")
        count = find_count(self.rest, lambda noun: frames(noun) and not steps)
        if not (count and 0 < count.value <= SETTINGS.most_requests):
            return 1
        self.used.append(count)
        return count.value

    def _take_words(self, slot: Slot) -> None:
        found = [it for it in entities_for(slot, self.parse.entities) if not _is_pronoun(slot, it)]
        if slot.hears in (
            "exception",
            "exception_name",
            "context",
            "wording",
            "items",
            "schedule",
            "schedules",
        ):
            return
        if slot.hears == "gist":
            self.values[slot.name] = [it for it in [slot.read(self.text)] if it is not None]
            return
        if slot.hears == "list":
            framed = lists.named_list(self.text if found else self.rest)
            is_framed = framed and (not found or found[-1].start == framed.start)
            name = lists.called(self.text) or (framed if is_framed else None)
            found = [Entity(slot.name, name.value, name.start, name.end)] if name else found
        if slot.hears == "sentence":
            self._take_sentence(slot)
            return
        if slot.hears == "text":
            self._take_text(slot, found)
            return
        if slot.hears == APP:
            found = [it for it in found if not (self._is_a_place(it) or self._is_a_manner(it))]
            others: list[Stretch] = [*self.used, *modifiers.ways_to_play(self.text)]
            found = [it for it in found if not overlaps(it, others)]
        if slot.hears == APP and not found:
            found = [Entity(APP, it.value, it.start, it.end) for it in self._apps()]
        for each in self._listed(slot, self._wanted(slot, found)):
            if (value := read_value(slot, each.value, self.reader)) is not None:
                self.values[slot.name] += [] if value in self.values[slot.name] else [value]
                self.used.append(each)
                self.private += [each] if slot.hears == "dictation" else []
        if slot.choices and not self.values[slot.name]:
            for choice in list(_choices(slot, self.rest))[:1]:
                self.give(slot, choice.value, choice)

    def _wanted(self, slot: Slot, found: list[Entity]) -> list[Entity]:
        """Without the app of "not on WhatsApp", and the switch of "the Wi-Fi can stay"."""
        spared = [it for it in found[1:] if slot.choices and modifiers.spares(self.text[it.end :])]
        is_new = self.parse.intent.name == self.action.name  # In a complaint, it is the old one.
        apps = found if slot.hears == APP and is_new else ()
        denied = [it for it in apps if edits.is_denied(self.text[: it.start])]
        invites = slot.hears == "person" and self.slots("all_day") and not self.slots("which")
        named = [it for it in found if invites and free_text.is_for(self.text[: it.start])]
        named += [
            it for it in found if invites and free_text.is_a_host(self.text, it.start, it.end)
        ]
        self.used += spared
        return [each for each in found if each not in (*spared, *denied, *named)]

    def _take_sentence(self, slot: Slot) -> None:
        # Any words would fit, so those of another intent must not pass for a correction.
        if self.parse.intent.name == self.action.name or self.action.reads_only:
            whole = Span(None, 0, len(self.text))
            self.values[slot.name] = [slot.read(self.text)]
            self.used, self.private = [whole], [whole]

    def _take_cues(self, slot: Slot) -> None:
        value, found = slot.read(blanked(self.text, self.used))
        for each in found if "place" in self.texts else ():
            self.trim(each)
        self.values[slot.name] = [] if value is None else [value]
        # "The second one" is left, as it may also point at someone who was listed.
        self.used += [it for it in found if not _points(self.text[it.start : it.end])]

    def _take_items(self, slot: Slot) -> None:
        """All in one request. A fragment such as "and eggs too" is nothing but items."""
        found = [
            it for it in entities_for(slot, self.parse.entities) if not overlaps(it, self.used)
        ]
        if self.parse.intent.name == self.action.name and not self.slots("exception_name"):
            for at, item in enumerate(found):
                found[at] = widened(self, item, [*found, *self.parse.entities])
        intent, spans = self.parse.intent.name, list[Stretch](found)
        words = run_together(self.text, found)
        is_more = edits.adds(self.text) and not self.reader.sure_action(self.parse)
        if intent != self.action.name and (is_more or intent in (ALSO, CORRECT)):
            fragment = lists.fragment(edits.without_lead_in(self.text))
            if fragment and not self.reader.is_instruction(fragment):
                start = max(self.text.find(fragment), 0)
                words, spans = fragment, [Span(None, start, start + len(fragment))]
        elif announced := lists.announced(self.text):
            words, spans = announced.value, [*spans, announced]
        elif framed := lists.framed_items(self.text):
            inside = [it for it in found if framed.start <= it.start and it.end <= framed.end]
            runs_over = any(it.start < framed.end < it.end for it in found)
            if runs_over or (len(inside) == len(found) and lists.loses_words(framed.value, words)):
                words, spans = framed.value, [framed]
        elif found and (last := lists.last_item(self.text, found[-1].end)):
            words, spans = f"{words}\n{last.value}", [*spans, last]
        if (value := slot.read(parted(words, found, self.reader, self.text))) is not None:
            self.values[slot.name] = [value]
            self.used += spans
            self.private += spans

    def _take_text(self, slot: Slot, found: list[Entity]) -> None:
        if found and slot.name == "site" and (site := spoken_site(self.text)):
            start, end = min(found[0].start, site.start()), max(found[0].end, site.end())
            found = [self.moved(found[0], start, end)]
        times = self.reader.moments(self.text) if len(found) > 1 and self.slots("time") else ()
        found = [it for it in found if plain(blanked(self.text, times)[it.start : it.end])] or found
        if found and not (slot.name == "place" and references.is_theirs(self.text[: found[0].end])):
            text, words = found[0], self.text[found[0].start : found[0].end]
            start = edits.negator_before(self.text, text.start)
            end = text.start + len(free_text.without_last_joint(words))
            is_moved = (start, end) != (text.start, text.end)
            self.texts[slot.name] = self.moved(text, start, end) if is_moved else text

    def _is_a_place(self, app: Entity) -> bool:
        """In a journey, an unknown "on Mill Lane" says where. In a song, "by Filter" says who."""
        goes_somewhere = slot_for(self.action, "time") or "place" in self._names
        goes_somewhere = goes_somewhere or references.names_a_maker(self.text[: app.start])
        is_known = self.reader.context.app_names.match(str(app.value))
        title = self.texts.get("title")
        opens_it = (
            title
            and title.start == app.end + 1
            and not modifiers.link_before(self.text, app.start) < app.start
        )
        return bool(opens_it or (goes_somewhere and self.text_before(app) and not is_known))

    def _is_a_manner(self, app: Entity) -> bool:
        """The "via speakerphone" of a call says how, and not with what."""
        cues = (it for slot in self.slots("wording") for it in slot.read(self.text)[1])
        is_cued = any(it.start < app.start and app.end <= it.end for it in cues)
        return is_cued and not self.reader.context.app_names.match(str(app.value))

    def _apps(self) -> Iterator[Span[str]]:
        """Those that the tagger passed over, as it may in a fragment."""
        free = [it for it in self.parse.entities if it.entity != APP and it.entity in self._names]
        for app in self.reader.context.app_names.find(blanked(self.text, [*free, *self.used])):
            words = self.text[app.start : app.end]
            if app.whole and not self.reader.vocabulary.is_ordinary(words):
                yield Span(words, app.start, app.end)

    @property
    def _names(self) -> set[str]:
        return {each.name for each in self.action.parameters}

    def _listed(self, slot: Slot, found: list[Entity]) -> list[Entity]:
        """A list makes several requests, where doing it for each is what a list means."""
        items = found[:1]
        for each in found[1:]:
            if wording.LIST_JOINT.fullmatch(self.text[items[-1].end : each.start]):
                items.append(each)
        is_lone = len(self.action.parameters) == 1
        if len(items) < 2 or is_lone or (slot.hears == "person" and self.action.confirm):
            return items
        if slot.hears != "person":
            return items if slot.choices else items[:1]
        start, end = items[0].start, items[-1].end
        return [Entity(CONTACT, self.text[start:end], start, end)]

    def _finish(self, slot: Slot) -> None:
        if text := self.texts.get(slot.name):
            self.values[slot.name] = [slot.read(text.value)]
        elif slot.hears == "person" and (label := references.address_label(self.rest)):
            # In "her work number", the label waits for whoever she is.
            people = self.values[slot.name] or [Named("")] * bool(
                references.pronouns("person", self.rest)
            )
            self.values[slot.name] = [replace(it, label=label) for it in people]

    def _take_marked(self, slot: Slot) -> None:
        """A word that stands for an amount, as "max" does."""
        for each in [] if self.values[slot.name] else entities_for(slot, self.parse.entities)[:1]:
            if (value := read_value(slot, each.value, self.reader)) is not None:
                self.values[slot.name].append(value)
                self.used.append(each)

    def _requests(self) -> tuple[dict[str, Any], ...]:
        lists = {name: values for name, values in self.values.items() if values}
        count = max(map(len, lists.values()), default=1)
        rows = ({k: v[min(at, len(v) - 1)] for k, v in lists.items()} for at in range(count))
        return tuple({k: v for k, v in row.items() if v is not None} for row in rows)

    def _kept(self) -> str:
        """Words that were not understood may be anything, and so are left out."""
        values = [it for it in (*self.used, *self.texts.values()) if it not in self.private]
        vocabulary, name = self.reader.vocabulary, self.action.name
        dropped = (
            token
            for token in tokenize(self.text)
            if not overlaps(token, values)
            and (overlaps(token, self.private) or not vocabulary.may_keep(name, token.word))
        )
        return " ".join(blanked(self.text, dropped).split())


def _points(words: str) -> bool:
    return wording.place_in_list(words, 10) is not None and plain(words).endswith(" 1")


def _is_pronoun(slot: Slot, entity: Entity) -> bool:
    topic = "person" if slot.hears == "person" else slot.name
    words = str(entity.value)
    return any(len(each.written) == len(words) for each in references.pronouns(topic, words))
