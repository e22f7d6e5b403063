"""Reads an utterance's clauses in turn, each in the light of those before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..english import cues, edits, entries, modifiers, openings, references
from ..parse import OUT_OF_SCOPE, Parse
from ..tokens import plain
from .antecedents import (
    counted_back,
    in_place_of_banned,
    leaning_on,
    once_more,
    only_informs,
    told_before,
    what_it_lacks,
    with_antecedents,
    with_background,
)
from .dispatch import read_clause
from .ellipsis import after_request
from .expectation import Expectation, slot_for
from .follow_ups import passing_on
from .list_follow_ups import about_the_list
from .reader import SETTINGS, Reader, is_complete, lacking
from .reading import (
    ADD_WORDS,
    CALLING_OFF,
    CHANGES,
    CORRECT,
    Command,
    Control,
    Named,
    Reading,
    Set,
    Start,
    named,
)
from .requests import inherited, with_subject, without_its_reason
from .screens import is_on_screen
from .splitting.clauses import Clause
from .splitting.repairs import find_values
from .summary import Summary, is_remark
from .values.arguments import read_arguments
from .values.bounds import blanked
from .values.selection import naming, with_the_rest_named


@dataclass
class Sentence:
    """Each clause is read as if the one before it had been a turn of its own."""

    expectation: Expectation
    reader: Reader
    goes_on: bool = False
    """It has several clauses."""
    readings: list[Reading] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    edited: bool = False
    said: str = ""
    """The clauses so far, with their asides."""

    def add(self, clause: Clause) -> None:
        self.asides += clause.asides
        self.edited |= bool(clause.edit)
        latest = self._latest()
        between = (
            self.said.rpartition(latest.words.rstrip(".!?"))[2] if latest and latest.words else ""
        )
        if not plain(clause.text):
            if clause.edit and self.readings:
                self._withdraw()
            self.said = " ".join([self.said, *clause.asides]).strip()
            return
        if self._drops(edits.dropped_thing(clause.text)):
            return
        reading = self._against_background(clause) or self._reading_of(clause)
        if latest and (_is_by_the_way(reading, self.reader) or self._is_why(reading, clause)):
            self.asides.append(clause.text)
        elif (
            latest
            and not clause.edit
            and (again := once_more(latest, reading, clause.text, self.reader))
        ):
            self.readings.append(again)
        else:
            reading = leaning_on(reading, latest, self.reader) if latest else reading
            self._place(reading, clause, between)

    def _is_why(self, reading: Reading, clause: Clause) -> bool:
        """After an alarm, "I want to get to the pool early" asks for no directions."""
        latest, first = self._latest(), next(iter(reading.commands), None)
        is_timed = latest and slot_for(self.reader.actions[latest.action], "time")
        goes = isinstance(first, Start) and "place" in first.values and "time" not in first.values
        is_a_wish = is_timed and goes and not clause.is_added and cues.wishes_to_arrive(clause.text)
        return bool(is_a_wish) or cues.is_a_wager(clause.text)

    def _place(self, reading: Reading, clause: Clause, between: str) -> None:
        """After the readings so far, or as a change to the last of them."""
        latest = self._latest()
        first = reading.commands[0] if reading.commands else None
        if latest and not first and (change := self._of_earlier_turn(reading.parse)):
            self.readings[-1] = change
        elif latest and not first and (more := what_it_lacks(latest, reading.parse, self.reader)):
            self._amend(latest, more)
        elif latest and isinstance(first, Set):
            self._amend(latest, reading, is_listed=self._goes_on_listing(latest, clause))
        elif latest and self._says_it_again(latest, first, clause):
            return
        elif latest and first in CALLING_OFF and self._is_about(latest, clause):
            self._withdraw()
        elif latest and isinstance(first, Start) and _is_instead(first, clause, latest, between):
            first = replace(inherited(first, latest.values, self.reader), replaces=latest.replaces)
            self._replace(replace(reading, commands=(first, *reading.commands[1:])))
        elif (
            isinstance(first, Start)
            and (stated := latest or self._stated())
            and (both := with_background(first, stated, self.reader))
        ):
            self._replace(replace(reading, commands=(both, *reading.commands[1:])))
        elif first is Control.LEAVE and latest and (rest := self._without_spared(reading.parse)):
            self.readings[-1] = replace(self.readings[-1], commands=rest)
        elif clause.edit and self.readings:
            self._replace(reading)
        else:
            self.readings.insert(0 if clause.first else len(self.readings), reading)

    def reading(self, whole: Parse) -> Reading:
        parts = self.readings, self.asides, self.edited
        return Summary(*parts, self.expectation, self.reader).reading(whole)

    def _reading_of(self, clause: Clause) -> Reading:
        return self._with_antecedents(self._read(clause, self._latest()), clause)

    def _against_background(self, clause: Clause) -> Reading | None:
        """In "Bo gets ten minutes, start a timer", the first part only says what the next lacks."""
        last = self.readings[-1] if self.readings and not clause.edit else None
        if not (last and only_informs(last, self.reader)):
            return None
        alone = replace(self)._reading_of(clause)
        rest = replace(self, readings=self.readings[:-1], asides=[*self.asides, last.parse.text])
        together = rest._reading_of(clause) if _is_wanting(alone, self.reader) else alone
        if _is_wanting(together, self.reader) or together is alone:
            return None
        self.readings, self.asides, self.said = rest.readings, rest.asides, rest.said
        return together

    def _with_antecedents(self, reading: Reading, clause: Clause) -> Reading:
        before = " ".join([self.said, *clause.asides]).strip()
        self.said = f"{self.said} {clause.whole}"
        # What follows a name, or a word such as "tell", may be the rest of a message.
        is_private = cues.is_telling(before) or bool(self.reader.context.contacts.find(before))
        is_dictating = self.expectation.awaits and slot_for(self.expectation.action, "dictation")
        commands = list(reading.commands)
        for at, each in enumerate(commands):
            if isinstance(each, Start):
                each = (
                    with_antecedents(each, before, self._remarks, self.reader) if before else each
                )
                is_told = cues.opens_by_telling(clause.whole) and not slot_for(
                    self.reader.actions[each.action], "dictation"
                )
                is_hidden = is_private or is_dictating or is_told
                commands[at] = replace(each, private=True, said="") if is_hidden else each
        return replace(reading, commands=tuple(commands))

    @property
    def _remarks(self) -> str:
        idle = (
            it.parse.text for it in self.readings if not it.commands and is_remark(it.parse.text)
        )
        return " ".join([*idle, *self.asides])

    def _of_earlier_turn(self, parse: Parse) -> Reading | None:
        """In "too loud, try sixty", the first part is only the reason for a correction."""
        latest = self._latest()
        is_a_reason = latest and not latest.values and not self.reader.is_instruction(latest.words)
        if parse.intent.name != CORRECT or not is_a_reason:
            return None
        change = read_clause(parse, self.expectation, self.reader, cued=True)
        return change if change.commands else None

    def _latest(self) -> Start | None:
        last = self.readings[-1].commands[-1:] if self.readings else ()
        return last[0] if last and isinstance(last[0], Start) else None

    def _stated(self) -> Start | None:
        """A clause that was no sure request, as the likeliest one, for its title and day."""
        last = self.readings[-1] if self.readings else None
        if not (last and last.parse.is_unknown and last.parse.ranking) or last.commands:
            return None
        action = self.reader.actions.get(last.parse.ranking[0].name)
        found = action and read_arguments(action, last.parse, self.reader)
        return Start(action.name, found.first, last.parse.text) if action and found else None

    def _without_spared(self, ban: Parse) -> tuple[Command, ...]:
        """After "turn off Wi-Fi and Bluetooth", "leave Bluetooth on" takes one of them back."""
        spared, commands = (
            {(it.entity, it.value) for it in ban.entities},
            self.readings[-1].commands,
        )
        rest = tuple(
            each
            for each in commands
            if not (
                isinstance(each, Start)
                and any(it in spared for it in each.values.items() if isinstance(it[1], str))
            )
        )
        return rest if len(rest) < len(commands) else ()

    def _says_it_again(self, latest: Start, command: Command | None, clause: Clause) -> bool:
        """As the end of "choir is off, take it out of my calendar" or "..., get rid of it" does."""
        action = self.reader.actions[latest.action]
        is_bare = (
            isinstance(command, Start) and command.action == action.name and not command.values
        )
        if is_bare and not (clause.is_added or self.reader.asks_for_something(latest.words)):
            return is_complete(action, latest.values)  # "The soup needs an hour, set a timer".
        words = references.with_noun(clause.text, action.subject)
        if clause.edit or not action.subject or words == clause.text:
            return False
        if isinstance(command, Start):
            is_same = command.action == action.name and not command.values
            return is_same and bool(slot_for(action, "which"))
        if command not in CALLING_OFF or edits.calls_off(clause.text):
            return False
        return self.reader.sure_action(self.reader.parse(words)) is action

    def _is_about(self, latest: Start, clause: Clause) -> bool:
        """False in "take a picture, but don't send it"."""
        verb = openings.negated_verb(clause.text)
        is_its_verb = self.reader.vocabulary.opens(latest.action, verb)
        return not verb or is_its_verb or bool(clause.edit) or edits.is_any_deed(verb)

    def _replace(self, reading: Reading) -> None:
        """An "at noon" that nothing took still holds for what is said in its place."""
        waits = (it for it in self.readings[-1].unused if it.trouble in ("time", "condition"))
        kept = () if modifiers.insists(reading.parse.text) else tuple(waits)
        self.readings[-1] = replace(reading, unused=(*kept, *reading.unused))

    def _withdraw(self, at: int = -1) -> None:
        """After a mere "no", it is the turn before that is taken back."""
        last = self.readings[at]
        control = Control.CANCEL if last.commands == (Control.DENY,) else Control.LEAVE
        self.readings[at] = Reading(named(last.parse, control.value), (control,))

    def _drops(self, thing: str) -> bool:
        """Takes out the request that "forget the torch" names."""
        for at, each in enumerate(self.readings if thing else ()):
            others = tuple(
                it for it in each.commands if thing not in getattr(it, "values", {}).values()
            )
            if 0 < len(others) < len(each.commands):
                self.readings[at], self.edited = replace(each, commands=others), True
                return True
            if len(each.commands) == 1 and f" {thing} " in f" {plain(each.parse.text)} ":
                if rest := _without_item(each.commands[0], thing):
                    self.readings[at] = replace(each, commands=(rest,))
                else:
                    self._withdraw(at)
                self.edited = True
                return True
        # As in "forget the museum, take me to the harbour", where a request is still to come.
        return bool(thing and self.goes_on) and f" {thing} " in f" {plain(self.expectation.words)} "

    def _goes_on_listing(self, latest: Start, clause: Clause) -> bool:
        """True of the "and at ten" after "at two", which corrects nothing."""
        values, before = (find_values(it, self.reader) for it in (clause.text, latest.words))
        kinds = {each.value for each in values} & {each.value for each in before}
        is_bare = edits.is_bare(blanked(clause.text, values)) and not edits.corrects(clause.whole)
        return clause.is_added and not clause.edit and bool(kinds) and is_bare

    def _amend(self, latest: Start, change: Reading, is_listed: bool = False) -> None:
        before = self.readings[-1]
        commands, action = list(before.commands), self.reader.actions[latest.action]
        for each in (it for it in change.commands if isinstance(it, Set)):
            values = {**latest.values, **_labelled(each.values, latest)}
            amended = replace(
                latest, values=values, said="", private=latest.private or each.private
            )
            # After "set two alarms", the first time that is named is no third one.
            is_whole = is_complete(action, getattr(commands[-1], "values", {}))
            is_more = (each.also or is_listed) and is_whole
            commands[len(commands) - (not is_more) :] = [amended]
        unused = (*before.unused, *change.unused)
        self.readings[-1] = Reading(before.parse, tuple(commands), unused)

    def _read(self, clause: Clause, latest: Start | None) -> Reading:
        reader, expectation = self.reader, self._with_changes()
        parse = reader.parse(counted_back(clause.text, self._remarks, reader))
        if not is_on_screen(parse, expectation, reader):  # A label may be any words.
            parse = without_its_reason(parse, reader)
        wants_words = expectation.asked and expectation.asked.hears == "text" and not self.readings
        finished = (it for it in clause.asides if not cues.ends_in_a_number(it))
        is_an_answer = wants_words and clause.asides and not any(map(cues.is_sentence, finished))
        if is_an_answer or _is_cut_too_short(parse, clause, reader):
            parse = reader.parse(clause.whole)
        if latest:
            action = reader.actions[latest.action]
            app = str(latest.values.get("app", "")) if "opens" in action.roles else expectation.app
            expectation = Expectation(
                action=action,
                values=latest.values,
                words=latest.words,
                app=app,
                routines=expectation.routines,
                made=expectation.made,
            )
            is_own = is_on_screen(parse, expectation, reader)
            follow_up = about_the_list(parse, expectation, reader) or naming(parse, action, reader)
            if follow_up := follow_up or passing_on(parse, expectation, reader):
                return follow_up
            parse = after_request(parse, latest, reader, is_whole=bool(clause.edit) or is_own)
        elif self.goes_on and (follow_up := about_the_list(parse, expectation, reader)):
            return follow_up
        elif not self.readings and (dial := self._dial_spoken_of()):
            parse = with_subject(parse, dial, reader)
        elif self.readings and (unbanned := in_place_of_banned(self.readings[-1], parse, reader)):
            parse = unbanned
        elif self.readings and not clause.edit:
            dials = [it for it in plain(self.said).split() if it in reader.dials]
            parse = with_subject(parse, dials[-1], reader) if dials else parse
            parse = with_the_rest_named(parse, self.said, reader)
            # What a first clause answered or left alone is not what the second is about.
            expectation = replace(expectation, fresh=False)
        # The "actually" before a request like the last one is no mere filler.
        is_restated = not self.readings and reader.sure_action(parse) is expectation.action
        cued = bool(clause.edit) or (is_restated and edits.reconsiders(clause.whole))
        reading = read_clause(parse, expectation, reader, cued and not edits.adds(clause.text))
        is_chatter = parse.intent.name == OUT_OF_SCOPE and not clause.asides
        if clause.whole != clause.text and _is_wanting(reading, reader) and not is_chatter:
            fuller = read_clause(reader.parse(clause.whole), expectation, reader, cued=False)
            if (
                not _is_wanting(fuller, reader)
                and not fuller.unused
                and not references.scheduled_thing(self._remarks)
            ):
                is_same = reading.parse.intent.name == fuller.parse.intent.name
                return fuller if is_same or reading.parse.is_unknown else reading
        return told_before(reading, clause.asides, expectation, reader) or reading

    def _with_changes(self) -> Expectation:
        """In "move it to Friday and make it eight", the second change goes on from the first."""
        changes = (it for each in self.readings for it in each.commands if isinstance(it, Set))
        new = {k: v for it in changes if not it.also for k, v in it.values.items()}
        old = self.expectation
        return replace(old, values={**old.values, **new}) if new else old

    def _dial_spoken_of(self) -> str:
        """The brightness, after "this screen is blinding"."""
        said = " ".join(self.asides)
        dials = (it for it in find_values(said, self.reader) if it.value == "dial")
        if wanted := [it for it in dials if not edits.is_denied(said[: it.start])]:
            return plain(said[wanted[-1].start : wanted[-1].end])
        hinted = (self.reader.sure_action(self.reader.parse(it)) for it in self.asides)
        return next((it.subject for it in hinted if it and it.subject in self.reader.dials), "")


def _is_cut_too_short(parse: Parse, clause: Clause, reader: Reader) -> bool:
    """The "back to normal" of "put the text back to normal" is no aside, if the rest needs it."""
    if not (parse.ranking and clause.whole != clause.text):
        return False
    if parse.intent.name == CORRECT and any(map(entries.ends_in_a_change, clause.asides)):
        return True  # Nor is the "they moved it" of "they moved it to three".
    is_unsure = clause.asides and parse.intent.confidence < SETTINGS.sure_whole
    whole = reader.parse(clause.whole) if is_unsure or edits.adds(clause.whole) else None
    if whole is None or whole.intent.confidence < SETTINGS.sure_whole:
        return False
    if whole.intent.name == ADD_WORDS:  # Nor is the "and" of "and tell her..." a filler.
        return edits.adds(clause.whole)
    action = reader.sure_action(whole) if is_unsure else None
    if action is None or action.name == parse.ranking[0].name or parse.intent.name in CHANGES:
        return False
    return not read_arguments(action, whole, reader).unused


def _is_by_the_way(reading: Reading, reader: Reader) -> bool:
    """News of someone else, between two requests, doesn't part the second from the first."""
    text = reading.parse.text
    is_news = reading.parse.is_unknown and not reading.commands and cues.tells_of_someone(text)
    return is_news and not (reader.timing(text) or any(modifiers.conditions(text)))


def _without_item(command: Command, thing: str) -> Start | None:
    """None unless the thing is one of several items."""
    for name, items in command.values.items() if isinstance(command, Start) else ():
        if isinstance(items, tuple) and isinstance(command, Start):
            rest = tuple(it for it in items if thing not in plain(str(it)))
            if 0 < len(rest) < len(items):
                return replace(command, values={**command.values, name: rest})
    return None


def _is_wanting(reading: Reading, reader: Reader) -> bool:
    starts = [each for each in reading.commands if isinstance(each, Start)]
    is_partial = any(
        lacking(reader.actions[it.action], {**it.values, **it.refers}) for it in starts
    )
    return is_partial or (reading.parse.is_unknown and not reading.commands)


def _labelled(values: Mapping[str, Any], latest: Start) -> dict[str, Any]:
    """In "call Dana, no, her work number", the label is for the name before it."""
    return {
        name: replace(latest.values[name], label=value.label)
        if getattr(value, "words", None) == "" and name in latest.values
        else value
        for name, value in values.items()
    }


def _is_instead(start: Start, clause: Clause, latest: Start, between: str) -> bool:
    is_restated = start.action == latest.action and edits.reconsiders(f"{between} {clause.whole}")
    # As in "I need to talk to Ann, try her mobile".
    one, two = ([getattr(v, "words", v) for v in it.values.values()] for it in (start, latest))
    is_a_person = any(isinstance(it, Named) for it in start.values.values())
    is_restated |= start.action == latest.action and one == two and is_a_person and len(one) == 1
    # As in "I've bought it all, empty that list".
    agrees = all(latest.values.get(name, value) == value for name, value in start.values.items())
    is_news = cues.is_remark(latest.words) and agrees
    # As in "add a contact, Ann Lee, her number is...".
    is_filled = len(start.values) > 1 and (not latest.values or cues.states_a_value(clause.text))
    is_restated |= start.action == latest.action and (is_news or is_filled)
    return bool(clause.edit) or start.replaces or (is_restated and not edits.adds(clause.text))
