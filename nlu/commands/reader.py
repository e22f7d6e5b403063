"""What every step of understanding may consult."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..encoder import Encoder
from ..english import cues, devices, dictation, edits, modifiers, openings
from ..english.capitals import titles
from ..english.time.durations import find_durations
from ..english.time.times import find_moments
from ..grammar import Span
from ..moment import Moment
from ..parse import FALLBACK, OUT_OF_SCOPE, Context, Entity, Parse
from ..pipeline import Pipeline
from ..tokens import plain, tokenize
from .expectation import Signature, slot_for
from .reading import CHANGES, HOW_TO, Control, Unused
from .splitting.segmenter import Segmenter
from .values.misfit_tagger import MisfitTagger
from .vocabulary import Vocabulary


@dataclass(frozen=True)
class ReaderSettings:
    sure_intent: float = 0.6
    """The confidence that a request needs to interrupt a question, or to end a message."""
    likely_intent: float = 0.4
    """Enough for an action that only shows something, or that goes on with the last one."""
    sure_whole: float = 0.9
    """The confidence at which all the words are one correction, whatever their parts sound like."""
    sure_lookup: float = 0.85
    """The confidence that two ways to look something up need between them."""
    sure_change: float = 0.8
    """Below this, an action that changes something is asked about if it has a rival."""
    rival_intent: float = 0.15
    worth_asking: float = 0.3
    """From here, an action that fell short is asked about, and not given up on."""
    sure_plan: float = 0.8
    """The confidence that a plan needs when the words weren't recognised as a goal."""
    likely_own_task: float = 0.65
    """The same for a routine or a plan of the user's own."""
    plain_join: float = 0.95
    """What a join without a word or a pause needs, if the words also make one request."""
    sure_join: float = 0.5
    likely_join: float = 0.2
    possible_join: float = 0.02
    """Below `sure_join`, a join counts only if both sides are sure requests."""
    likely_misfit: float = 0.5
    """The chance at which an action that would change something is asked about first."""
    sure_misfit: float = 0.95
    """The same for the weather, for a remark, and for words that could be a title."""
    bare_name: float = 0.99
    """What a song's name needs to be played with no word that asks for that."""
    sure_name: float = 0.9
    step_closeness: float = 0.45
    """How near "the invitation" must be to a step's own words, to stand for it."""
    step_action: float = 0.4
    """Added where the words by themselves would start the step's action."""
    short_words: int = 4
    """The longest bare name, or unclear answer."""
    most_requests: int = 8
    most_words: int = 120
    """Anything longer is dictation or noise, and is read as one clause."""


SETTINGS = ReaderSettings()
_REFUSALS = {each.value for each in (Control.CANCEL, Control.DENY, Control.LEAVE)}


@dataclass(frozen=True)
class SpeechModels:
    """What understanding needs besides a project's pipeline."""

    segmenter: Segmenter
    misfits: MisfitTagger
    vocabulary: Vocabulary
    encoder: Encoder


@dataclass(frozen=True)
class Reader:
    """For one utterance, since it keeps each parse that it has made."""

    pipeline: Pipeline
    models: SpeechModels | None
    """None for a project without actions."""
    actions: Mapping[str, Signature]
    context: Context
    _parses: dict[str, Parse] = field(default_factory=dict)
    _moments: dict[str, tuple[Span[Moment], ...]] = field(default_factory=dict)

    @property
    def speech(self) -> SpeechModels:
        assert self.models
        return self.models

    @property
    def vocabulary(self) -> Vocabulary:
        return self.speech.vocabulary

    def parse(self, text: str) -> Parse:
        """Intent and entities."""
        if text not in self._parses:
            parse = self.pipeline.understand(text, self.context)
            self._parses[text] = self._as_told(_settled(self.vocabulary.with_known_control(parse)))
        return self._parses[text]

    def _as_told(self, parse: Parse) -> Parse:
        """Whatever follows "let Ann know" is for Ann, though it may sound like a change."""
        is_a_change = slot_for(self.actions.get(parse.intent.name), "time")
        told = dictation.find_told(parse.text) if is_a_change else None
        ranked = (it for it in parse.ranking if slot_for(self.actions.get(it.name), "dictation"))
        if not (told and (telling := next(ranked, None)) and self.context.contacts.match(told[1])):
            return parse
        entities = [
            Entity(name, told[at], *told.span(at))
            for at, name in enumerate(("contact", "message"), 1)
        ]
        intent = replace(telling, confidence=telling.confidence + parse.intent.confidence)
        return replace(parse, intent=intent, ranking=(intent,), entities=tuple(entities))

    def with_plans(self, parse: Parse) -> Parse:
        return self.pipeline.predict(parse, self.context)

    def sure_action(self, parse: Parse) -> Signature | None:
        return self.actions.get(parse.intent.name) if is_sure(parse) else None

    def opens_a_request(self, verb: str) -> bool:
        return any(self.vocabulary.opens(name, verb) for name in self.actions)

    def moments(self, text: str) -> tuple[Span[Moment], ...]:
        if text not in self._moments:
            found = find_moments(text, self.context.now, self.context.day_first)
            self._moments[text] = tuple(it for it in found if not _is_in_a_title(it, text))
        return self._moments[text]

    def timing(self, text: str, bare: bool = True) -> list[Span[Any]]:
        """What says when or for how long: "at eight", "in an hour", "when I get home"."""
        moments = self.moments(text)
        others: list[Span[Any]] = [*(it for it in moments if it.value.clock), *find_durations(text)]
        tied = (it for it in others if modifiers.says_when(text, it.start))
        waits = (it for it in modifiers.conditions(text) if cues.has_a_subject(it.written))
        return [
            *(each for each in moments if each.value.offset),
            *(each for each in tied if bare or not _is_a_number(text, each)),
            *(each.meaning(None) for each in waits),
        ]

    def delays(self, text: str) -> tuple[Unused, ...]:
        """The "tomorrow" of "yes, tomorrow"."""
        times = (Unused("time", text[it.start : it.end]) for it in self.moments(text))
        return (*(Unused("condition", it.written) for it in modifiers.conditions(text)), *times)[:1]

    def misfits(self, text: str, action: Signature) -> list[Span[float]]:
        """The tagger learned on a phone, so on a computer the names of the two change places."""
        heard = text if self.context.on_phone else devices.exchanged(text)
        pairs, found = list(zip(tokenize(heard), tokenize(text), strict=False)), []
        for span in self.speech.misfits.find(heard, action.name):
            if words := [own for other, own in pairs if span.start <= other.start < span.end]:
                found.append(Span(span.value, words[0].start, words[-1].end))
        return found

    def named_app(self, parse: Parse) -> str | None:
        names = self.context.app_names
        tagged = [names.match(str(each.value)) for each in parse.entities if each.entity == "app"]
        packages = [matches[0].key for matches in tagged if matches]
        packages += [mention.keys[0] for mention in names.find(parse.text) if mention.whole]
        return packages[0] if packages else None

    def names_subject(self, action: Signature, text: str) -> bool:
        return bool(action.subject) and action.subject in plain(text)

    @cached_property
    def dials(self) -> frozenset[str]:
        """The subjects that have a level, such as "volume"."""
        return frozenset(it.subject for it in self.actions.values() if slot_for(it, "level")) - {""}

    def is_instruction(self, text: str) -> bool:
        return self.vocabulary.is_verb(cues.leading_verb(text))

    def asks_for_something(self, text: str) -> bool:
        """An instruction that is no ban, whether or not it can be served."""
        words = openings.without_preamble(text)
        return self.is_instruction(words) and not openings.negated_verb(text)

    def changer(self, subject: str) -> Signature | None:
        """The action that moves an entry of that kind."""
        akin = (each for each in self.actions.values() if each.subject == subject)
        return next((it for it in akin if slot_for(it, "which") and slot_for(it, "shift")), None)

    def with_role(self, role: str) -> Signature | None:
        return next((each for each in self.actions.values() if role in each.roles), None)


def lacking(action: Signature, values: Mapping[str, Any]) -> list[str]:
    """An app isn't lacking, since Helpr picks one."""
    needed = (each for each in action.parameters if each.required and each.hears != "app")
    return [each.name for each in needed if each.name not in values]


def is_complete(action: Signature, values: Mapping[str, Any]) -> bool:
    """Whether it could run without a question. A day without its hour could not."""
    times = (values.get(it.name) for it in action.parameters if it.required and it.hears == "time")
    return not lacking(action, values) and all(it.has_time for it in times if it)


def _settled(parse: Parse) -> Parse:
    """Doubt between "cancel" and "don't", or a change and a request, is the dialog's to settle."""
    first, second, *_ = (*parse.ranking, None, None)
    if not (parse.intent.name == FALLBACK and first and second):
        return parse
    is_either = first.confidence + second.confidence >= SETTINGS.sure_change
    is_harmless = {first.name, second.name} <= _REFUSALS or first.name in CHANGES
    is_a_question = first.name == HOW_TO and openings.question_opening(parse.text)
    leaving = next((it for it in parse.ranking[:3] if it.name == Control.LEAVE.value), None)
    if leaving and leaving.confidence >= SETTINGS.rival_intent and edits.keeps(parse.text):
        return replace(parse, intent=leaving)
    is_settled = is_a_question or (is_either and is_harmless and second.name != OUT_OF_SCOPE)
    return replace(parse, intent=first) if is_settled else parse


def _is_in_a_title(span: Span[Moment], text: str) -> bool:
    """As in "find Half Past Nine Cafe"."""
    runs = titles(text) if span.value.has_clock else ()
    return any(each.start <= span.start and span.end < each.end for each in runs)


def _is_a_number(text: str, span: Span[Any]) -> bool:
    return [each.kind for each in tokenize(text[span.start : span.end])] == ["number"]


def is_sure(parse: Parse) -> bool:
    return parse.intent.confidence >= SETTINGS.sure_intent and not parse.is_unknown
