"""Decides which words go to which hand-off. Each becomes a request like any other."""

import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...actions.api.action import Action
from ...actions.api.hand_off import Handed, HandOff
from ...actions.api.parameters import Parameter
from ...actions.api.result import Advice
from ...nlu.commands.expectation import Expectation
from ...nlu.commands.reader import Reader
from ...nlu.commands.reading import (
    CHANGES,
    Command,
    Control,
    Reading,
    Reopen,
    Set,
    Start,
    Unused,
    named,
)
from ...nlu.commands.splitting.clauses import clauses
from ...nlu.commands.whole_answers import is_yes
from ...nlu.english import cues, hand_offs, modifiers, openings
from ...nlu.english.time.durations import find_durations
from ...nlu.grammar import Span
from ...nlu.parse import FALLBACK, UNSUPPORTED, Parse
from ...policies.frames.stack import Agenda, Confirming, Finished
from ...policies.settings import SETTINGS

log = logging.getLogger(__name__)

WORDS, DOUBTFUL = "handed", "doubtful"


@dataclass(frozen=True)
class Route:
    """A hand-off that is turned on."""

    hand_off: HandOff
    intents: tuple[str, ...]

    @property
    def action(self) -> Action:
        """What the dialog sees of it, and so reads back, lets lapse and tries again."""

        def advise(handed: str, doubtful: str = "") -> Advice | None:
            if doubtful or _judged(self.hand_off.needs_yes, handed, otherwise=True):
                values = {"system": self.hand_off.title, "words": handed.rstrip(".!?")}
                return Advice("confirm", "utter_confirm_hand_off", values)
            return None

        parameters = tuple(Parameter(it, Handed, required=False) for it in (WORDS, DOUBTFUL))
        return Action(self.hand_off.name, lambda: None, parameters, advise=advise)

    def takes(self, words: str, intent: str) -> bool:
        is_named = intent in self.intents or intent.partition("/")[0] in self.intents
        return is_named and _judged(self.hand_off.wants, words, intent, otherwise=False)

    def claims(self, words: str) -> bool:
        return _judged(self.hand_off.claims, words, otherwise=False)


@dataclass(frozen=True)
class Routing:
    """For one utterance. It does no I/O, so a draft that is dropped has sent nothing."""

    routes: Mapping[str, Route]
    reading: Reading
    agenda: Agenda
    reader: Reader

    def routed(self) -> Reading:
        reading, latest = self.reading, self.agenda.request
        changes = reading.commands and all(isinstance(it, Set | Reopen) for it in reading.commands)
        if changes and latest and latest.action in self.routes:
            reading = Reading(reading.parse)  # A hand-off has no values to change.
        text = reading.parse.text
        if not self.routes or text.startswith("/") or hand_offs.is_cut_short(text):
            return reading
        if self._is_a_yes():
            return Reading(named(reading.parse, Control.CONFIRM.value), (Control.CONFIRM,))
        has_starts = any(isinstance(each, Start) for each in reading.commands)
        routed = self._parts(reading) if has_starts else self._whole(reading)
        routed = replace(routed, unused=(*routed.unused, *self._provisos(routed)))
        first = routed.commands[0] if routed.commands else None
        if isinstance(first, Start) and first.action in self.routes:
            return replace(routed, parse=named(routed.parse, first.action))
        return routed

    def _is_a_yes(self) -> bool:
        """As "yes, open it", whose verb no training sentence ties to a hand-off."""
        top, parse = self.agenda.top, self.reading.parse
        if not (isinstance(top, Confirming) and top.request.action in self.routes):
            return False
        text = hand_offs.as_doing(parse.text, openings.opening_verb(top.request.words))
        return text != parse.text and is_yes(Parse(text), Expectation("yes"), self.reader)

    def _provisos(self, reading: Reading) -> Iterator[Unused]:
        """Told to turn a light off at eleven, Home Assistant does it now, and says nothing."""
        for start in (each for each in reading.commands if isinstance(each, Start)):
            if start.action in self.routes and self.routes[start.action].hand_off.acts:
                words = start.words
                days = (it for it in self.reader.moments(words) if not it.value.clock)
                yield from (Unused("condition", it.written) for it in modifiers.conditions(words))
                times: list[Span[Any]] = [*self.reader.timing(words), *days, *find_durations(words)]
                yield from (Unused("time", words[it.start : it.end]) for it in times)
                yield from (
                    Unused("exception", words[it.start :]) for it in modifiers.exceptions(words)
                )

    def _whole(self, reading: Reading) -> Reading:
        parse = reading.parse
        if reading.commands not in ((), (Control.UNCLEAR,)):
            return reading
        start = self._start(parse.text, parse.intent.name) or self._follow_up(reading)
        # A few unknown words are a poor answer to the open question, unless they are claimed.
        is_an_answer = reading.commands and self.agenda.awaiting
        if not start or (is_an_answer and not self.routes[start.action].claims(parse.text)):
            return reading
        if self.routes[start.action].hand_off.acts:
            # One request at a time, without its fillers and repairs, so that each is judged alone.
            parts = clauses(parse.text, self.reader)
            texts = (it for part in parts for it in hand_offs.each_command(part.text))
            each = [self._start(it, self.reader.parse(it).intent.name) for it in texts]
            if all(each) and not any(it.edit or it.asides or it.first for it in parts):
                return Reading(parse, tuple(filter(None, each)))
        return Reading(parse, (start,))

    def _parts(self, reading: Reading) -> Reading:
        commands = [self._instead(each) for each in reading.commands]
        is_alone = len(commands) == 1 and all(it.trouble != "request" for it in reading.unused)
        if is_alone and commands != list(reading.commands):
            # What Helpr's own action had no use for, such as a time, is for the other system.
            whole = self._start(reading.parse.text, reading.parse.intent.name)
            return Reading(
                reading.parse,
                (whole,) if whole else tuple(commands),
                () if whole else reading.unused,
            )
        unused, text = [], reading.parse.text
        for each in reading.unused:
            if start := each.trouble == "request" and self._start(each.words, each.intent):
                before = (
                    not isinstance(it, Start) or text.find(it.words) < text.find(each.words)
                    for it in commands
                )
                commands.insert(sum(before), start)
            else:
                unused.append(each)
        return replace(reading, commands=tuple(commands), unused=tuple(unused))

    def _instead(self, command: Command) -> Command:
        if not isinstance(command, Start) or self._dictates(command.action):
            return command
        handed = self._start(command.words, command.action)
        return replace(handed, when=command.when) if handed else command

    def _follow_up(self, reading: Reading) -> Start | None:
        """As "and at sunset", after an answer about the sky."""
        top, parse = self.agenda.top, reading.parse
        route = self.routes.get(top.request.action) if isinstance(top, Finished) else None
        if not route or route.hand_off.acts or parse.intent.name not in CHANGES:
            return None
        doubts = (cues.is_remark, self._may_hold_a_message, self._is_for_someone)
        return None if any(it(parse.text) for it in doubts) else self._for(route, parse.text)

    def _start(self, words: str, intent: str) -> Start | None:
        if not words or self._may_hold_a_message(words):
            return None
        route = next((it for it in self.routes.values() if it.claims(words)), None)
        route = route or next((it for it in self.routes.values() if it.takes(words, intent)), None)
        if route is None:
            return None
        # A room may well be named after someone, but other words with a name may be for them.
        is_a_command = route.hand_off.acts and (
            intent.startswith(UNSUPPORTED) or route.claims(words)
        )
        if not is_a_command and self._is_for_someone(words):
            return None
        if self._is_dictating:
            # More of the message can look like anything, but hardly like a known kind of command.
            return self._for(route, words, doubtful=True) if is_a_command else None
        # While a question is open no wake phrase is needed, so the words may be overheard.
        return self._for(route, words, doubtful=bool(self.agenda.awaiting))

    def _for(self, route: Route, words: str, doubtful: bool = False) -> Start:
        values = {WORDS: words, DOUBTFUL: "yes"} if doubtful else {WORDS: words}
        return Start(route.hand_off.name, values, words, private=True)

    def _may_hold_a_message(self, words: str) -> bool:
        return hand_offs.passes_on(words) or self._dictates(self._guess(words))

    def _is_for_someone(self, words: str) -> bool:
        """A contact's first name alone, as in "who was Sam Cooke", is not enough."""
        names = self.reader.context.contacts.find(words)
        return any(each.whole or cues.speaks_to_reader(words) for each in names)

    def _guess(self, words: str) -> str:
        """The likeliest intent of words that fell short of any."""
        parse = self.reader.parse(words)
        return parse.ranking[0].name if parse.ranking and parse.intent.name == FALLBACK else ""

    @property
    def _is_dictating(self) -> bool:
        """A message is in this sentence, or is not yet sent, or was sent a moment ago."""
        agenda, latest = self.agenda, self.agenda.request
        if any(isinstance(it, Start) and self._dictates(it.action) for it in self.reading.commands):
            return True
        is_recent = agenda.at and self.reader.context.now - agenda.at <= SETTINGS.late_words
        is_closed = isinstance(agenda.top, Finished) or getattr(agenda.top, "why", "") == "declined"
        return bool(latest and self._dictates(latest.action) and (is_recent or not is_closed))

    def _dictates(self, action: str) -> bool:
        known = self.reader.actions.get(action)
        return bool(known and any(each.hears == "dictation" for each in known.parameters))


def _judged(judge: Callable[..., bool], *arguments: str, otherwise: bool) -> bool:
    """A plug-in's fault gives the safe answer, and its message, which may quote, is left out."""
    try:
        return bool(judge(*arguments))
    except Exception as error:
        log.error("%s raised %s", judge.__qualname__, type(error).__name__)
        return otherwise
