"""Adds a few intents or examples to a large trained project, without training that again.

Small models learn the new intents against the base's examples that are most like them. They speak
only for the new intents, so whatever the base understood stays as it was. Examples that are added
to one of the base's intents are learned as a new intent, which answers under the old name.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from .component import Parser
from .encoder import Encoder
from .english.openings import without_preamble
from .evaluation import is_out_of_scope
from .intents.classifier import IntentSettings
from .parse import FALLBACK, OUT_OF_SCOPE, START_TASK, Context, Intent, Parse
from .seed import seed
from .tokens import plain
from .training_data import Example, TrainingData
from .words.augmentation import DICTATED

_ADDED = " (added)"
_KIN = 60
"""How many of the base's examples show the small tagger the rest of an intent."""
_DICTATIONS = 40
_RIVALS = 10
_FROM_A_RIVAL = 12
_FROM_ANY = 2
_OUT_OF_SCOPE_EXAMPLES = 50
_CLAIMED = 0.28
"""The cosine within which a new intent takes over what the base calls out of scope."""
_HOW_TO = "how_to"
"""The base knows these by their form ("help me...", "how do I..."), whatever they are about."""
_CATCH_ALL = ("calculate", "answer_question", "remember_fact", "recall_fact", "forget_fact", "tap")
"""These take any subject, so a new intent outranks them on its own, as it does a refusal."""
_EXTRAS = (
    *("toss_coin", "roll_dice", "pick_number", "tell_joke", "lock_screen", "ring_phone"),
    *("text_bigger", "text_smaller", "text_normal", "close_app", "show_recent_apps"),
    *("record_video", "stop_video", "show_photo", "stop_navigation", "add_contact"),
    *("clear_notifications", "start_stopwatch", "stop_stopwatch", "resume_stopwatch"),
    *("read_stopwatch", "reset_stopwatch"),
)
"""Small features of the kind that projects write for themselves. A project's own outranks them."""
_SWITCHING = ("switch_on", "switch_off", "switch_status")
_MAIN_SWITCHES = ("wifi", "bluetooth", "airplane", "dnd")
"""Any other switch is such a small feature too."""
_CLAIMED_FORM = 0.4
"""The cosine within which a new intent takes those over."""
_STOCK = 4
"""An opening that this many goals share is a stock phrase."""
_LEAST_CONFIDENCE = 0.3
_OVERRULING = 0.6
"""Times the base's confidence in an intent that it serves, a new one needs this much more."""
_OPEN_VALUES = ("place", "title", "query")
_RARE = 5
"""A word that fewer of the base's examples hold is none of its own."""


def base_data(data: TrainingData, intents: Collection[str]) -> TrainingData:
    """Only what bears on those intents, so that nothing else can make their models stale."""
    examples = tuple(each for each in data.examples if each.intent in intents)
    entities = {entity.entity for each in examples for entity in each.entities}
    lookups = {name: values for name, values in data.lookups.items() if name in entities}
    listed = {value for values in lookups.values() for value in values}
    return TrainingData(
        examples,
        {said: value for said, value in data.synonyms.items() if value in listed},
        lookups,
        {name: patterns for name, patterns in data.regexes.items() if name in entities},
    )


def set_apart(data: TrainingData, added: Collection[Example]) -> TrainingData:
    """With those examples under intents of their own."""
    renamed = (
        replace(it, intent=it.intent + _ADDED) if it in added else it for it in data.examples
    )
    return replace(data, examples=tuple(renamed))


def tagging_data(contrast: TrainingData, base: TrainingData) -> TrainingData:
    """Under the usual names again, and with more examples of each intent that was added to."""
    examples = [replace(it, intent=it.intent.removesuffix(_ADDED)) for it in contrast.examples]
    chance = random.Random(seed())
    for name in dict.fromkeys(it.intent for it in contrast.examples if it.intent.endswith(_ADDED)):
        kin = [each for each in base.examples if each.intent + _ADDED == name]
        examples += chance.sample(kin, min(len(kin), _KIN))
    return replace(contrast, examples=tuple(examples))


def new_words(added: Collection[Example], base: TrainingData) -> dict[str, frozenset[str]]:
    """By intent: the words of its added examples that the base never has in it.

    An example without marks counts only where the intent has nothing to mark.
    """

    def words(examples: Iterable[Example], intent: str) -> frozenset[str]:
        own = (each for each in examples if each.intent == intent)
        return frozenset(word for each in own for word in plain(each.text).split())

    marked = {each.intent for each in base.examples if each.entities}
    annotated = [each for each in added if each.entities or each.intent not in marked]
    intents = {each.intent for each in annotated}
    return {name: words(annotated, name) - words(base.examples, name) for name in intents}


def sole_entities(data: TrainingData, intents: Collection[str]) -> dict[str, str]:
    """By new intent, if it has just one. A harbour looks like the base's far commoner places."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for example in (each for each in data.examples if each.intent in intents):
        kinds[example.intent] |= {each.entity for each in example.entities}
    return {name: each.pop() for name, each in kinds.items() if len(each) == 1}


def key_words(data: TrainingData, intents: Collection[str]) -> dict[str, frozenset[str]]:
    """By new intent: the words that most of its examples hold, and hardly any other."""
    owned = (it for it in data.examples if it.intent not in intents and not _is_extra(it))
    others = "\n".join(it.text for it in owned).casefold()
    said = defaultdict(list)
    for example in (each for each in data.examples if each.intent in intents):
        said[example.intent].append(set(plain(example.text).split()))

    def usual(sentences: list[set[str]]) -> Iterator[str]:
        counts = Counter(word for words in sentences for word in words)
        return (word for word, count in counts.items() if count > max(len(sentences) / 2, 1))

    return {
        name: frozenset(word for word in usual(each) if others.count(f" {word} ") < _RARE)
        for name, each in said.items()
    }


def extension_data(
    data: TrainingData, intents: Collection[str], base: Parser, encoder: Encoder
) -> TrainingData:
    """The examples of the new `intents`, and some of the base's to tell them from."""
    own = [each for each in data.examples if each.intent in intents]
    claims = encoder.encode([each.text for each in own])

    def unclaimed(examples: Iterable[Example], within: float) -> Iterator[Example]:
        return (one for one in examples if (encoder.encode([one.text]) @ claims.T).max() < within)

    by_intent = defaultdict(list)
    for example in random.Random(seed()).sample(data.examples, len(data.examples)):
        if example.intent not in intents:
            is_free = _is_unowned(example.intent) or _is_extra(example)
            name = OUT_OF_SCOPE if is_free else example.intent
            by_intent[name].append(replace(example, intent=name))
    strays = unclaimed(by_intent.pop(OUT_OF_SCOPE, [])[:_OUT_OF_SCOPE_EXAMPLES], _CLAIMED)
    by_intent[START_TASK] = _without_stock_openings(by_intent[START_TASK])
    rivals, others = _rivals(own, base), list[Example]()
    forms = (START_TASK, _HOW_TO) if asking_intents(data, intents) else (START_TASK,)
    for intent, examples in by_intent.items():
        some = examples[: _FROM_A_RIVAL if intent in rivals else _FROM_ANY]
        others += unclaimed(some, _CLAIMED_FORM) if intent in forms else some
    return replace(data, examples=(*others, *strays, *_dictating(data, own), *own))


def _is_unowned(intent: str) -> bool:
    return is_out_of_scope(intent) or intent in _CATCH_ALL or intent in _EXTRAS


def _is_extra(example: Example) -> bool:
    return example.intent in _EXTRAS or bool(_extra_switches(example))


def _extra_switches(example: Example) -> list[str]:
    named = example.entities if example.intent in _SWITCHING else ()
    lesser = (it for it in named if it.entity == "setting" and it.value not in _MAIN_SWITCHES)
    return [plain(example.text[it.start : it.end]) for it in lesser]


def extra_switches(data: TrainingData) -> frozenset[str]:
    """The names of the lesser switches, as they are said."""
    return frozenset(name for each in data.examples for name in _extra_switches(each))


def _without_stock_openings(goals: Sequence[Example]) -> list[Example]:
    """Or "help me" would count against a new intent, for which it asks just as well."""
    openings = [tuple(plain(each.text).split()[:2]) for each in goals]
    counts = Counter(openings)
    return [each for each, opening in zip(goals, openings, strict=True) if counts[opening] < _STOCK]


def asking_intents(data: TrainingData, intents: Collection[str]) -> frozenset[str]:
    """Those that are taught with questions. A question about any other is not to run it."""

    def opening(example: Example) -> str:
        return without_preamble(example.text).partition(" ")[0]

    counts = Counter(opening(each) for each in data.examples if each.intent == _HOW_TO)
    own = (each for each in data.examples if each.intent in intents)
    return frozenset(each.intent for each in own if counts[opening(each)] > 1)


def _dictating(data: TrainingData, said: Sequence[Example]) -> Iterator[Example]:
    """The new sentences as message bodies, in which they ask for nothing."""
    frames = [
        each for each in data.examples if each.entities and each.entities[-1].entity in DICTATED
    ]
    chance = random.Random(seed())
    for example in chance.choices(said, k=_DICTATIONS if frames else 0):
        frame = chance.choice(frames)
        *others, body = frame.entities
        text = frame.text[: body.start] + example.text
        yield Example(text, frame.intent, (*others, replace(body, end=len(text))))


def _rivals(examples: Sequence[Example], base: Parser) -> list[str]:
    """The base's intents that it would most readily take the examples for."""
    context = Context(datetime.fromtimestamp(0, UTC))
    rankings = (base.parse(Parse(each.text), context).ranking[:3] for each in examples)
    names = (each.name for ranking in rankings for each in ranking)
    counts = Counter(name for name in names if not _is_unowned(name))
    return [name for name, _ in counts.most_common(_RIVALS)]


@dataclass(frozen=True)
class ExtendedClassifier:
    base: Parser
    own: Parser
    intents: frozenset[str]
    asking: frozenset[str]
    key_words: Mapping[str, frozenset[str]]
    settings: IntentSettings
    extra_switches: frozenset[str] = frozenset()

    def parse(self, parse: Parse, context: Context) -> Parse:
        parse = self._parse(parse, context)
        shares: defaultdict[str, float] = defaultdict(float)
        for each in parse.ranking:
            shares[each.name.removesuffix(_ADDED)] += each.confidence
        ranking = tuple(Intent(name, min(share, 1.0)) for name, share in shares.items())
        is_first = parse.ranking and parse.intent.name == parse.ranking[0].name
        return replace(parse, intent=ranking[0] if is_first else parse.intent, ranking=ranking)

    def _parse(self, parse: Parse, context: Context) -> Parse:
        usual, new = self.base.parse(parse, context), self.own.parse(parse, context)
        ranking = self._given(usual.ranking, new.ranking)
        if not ranking or ranking[0].name not in self.intents:
            return usual
        if ranking[0].name == usual.intent.name + _ADDED:
            return usual
        if self._gives_way(usual.intent.name, ranking[0].name) or self._is_an_extra_switch(usual):
            first, second = [*(each.confidence for each in ranking), 0.0][:2]
            sure = first >= max(self.settings.threshold, _LEAST_CONFIDENCE)
            clear = first - second >= self.settings.ambiguity_threshold
            return replace(new, intent=ranking[0], ranking=ranking) if sure and clear else usual
        # The base has seen far more of its own intents, so it takes more to overrule it on one.
        is_named = self.key_words.get(new.intent.name, frozenset()) & set(plain(parse.text).split())
        needed = _LEAST_CONFIDENCE + _OVERRULING * usual.intent.confidence * (not is_named)
        return new if new.intent.name in self.intents and new.intent.confidence >= needed else usual

    def _is_an_extra_switch(self, usual: Parse) -> bool:
        words = f" {plain(usual.text)} "
        return usual.intent.name in _SWITCHING and any(
            f" {it} " in words for it in self.extra_switches
        )

    def _gives_way(self, usual: str, new: str) -> bool:
        if usual == _HOW_TO:
            return new in self.asking
        return usual in (FALLBACK, START_TASK) or _is_unowned(usual)

    def _given(self, usual: Sequence[Intent], new: Sequence[Intent]) -> tuple[Intent, ...]:
        """The small model's ranking, with no intent of the base's likelier than the base has it."""
        most = defaultdict(float, {each.name: each.confidence for each in usual})
        most |= dict.fromkeys([*self.intents, OUT_OF_SCOPE], 1.0)
        kept = {each.name: min(each.confidence, most[each.name]) for each in new}
        total = max(1 - sum(each.confidence - kept[each.name] for each in new), 1e-6)
        likeliest = sorted(kept, key=kept.__getitem__, reverse=True)
        return tuple(Intent(name, min(kept[name] / total, 1.0)) for name in likeliest)


@dataclass(frozen=True)
class ExtendedTagger:
    base: Parser
    own: Parser
    intents: frozenset[str]
    new_words: Mapping[str, frozenset[str]]
    sole_entities: Mapping[str, str]

    def parse(self, parse: Parse, context: Context) -> Parse:
        name, words = parse.intent.name, plain(parse.text).split()
        is_new = name in self.intents or any(it in self.new_words.get(name, ()) for it in words)
        parse = (self.own if is_new else self.base).parse(parse, context)
        match parse.entities:
            case (only,) if name in self.sole_entities and only.entity in _OPEN_VALUES:
                return replace(parse, entities=(replace(only, entity=self.sole_entities[name]),))
        return parse
