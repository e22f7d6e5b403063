"""Tells Whisper which words to expect: the project's, the contacts' and the apps'."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ...nlu.names import NameIndex
from ...nlu.parse import Context
from ...nlu.tokens import plain
from ...nlu.training_data import TrainingData
from .phrases import PhraseModel, Trigrams, words_of
from .recognition_settings import RecognitionSettings

YES = "affirm"
"""The intent whose examples Whisper is never primed with."""
_CANDIDATES = 200
"""How many sentences, and how many names of each kind, are considered for the prompt."""
_SHORT_WORDS = 3
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")

Encode = Callable[[str], Sequence[int]]


@dataclass(frozen=True)
class Priming:
    prompt: tuple[int, ...]
    """Tokens that Whisper reads as if they had just been said."""
    echoes: str
    """The prompt's plain words, with a space at each end."""
    phrases: PhraseModel
    short: Mapping[tuple[str, ...], str]
    """The intents of the project's shortest sentences, with and without the wake phrase."""


UNPRIMED = Priming((), "", PhraseModel(Trigrams([]), Trigrams([])), {})


class Primer:
    """Keeps the priming in step with the device's contacts and apps."""

    def __init__(
        self, training: TrainingData, context: Callable[[], Context], settings: RecognitionSettings
    ) -> None:
        self._context = context
        self._budget = settings.prompt_tokens
        wake = settings.wake_phrase
        self._style = [_as_sentence(wake), *_style(training, settings)]
        listed = (value for values in training.lookups.values() for value in values)
        self._values = list(dict.fromkeys([*listed, *training.synonyms.values()]))
        texts = _without_yeses(training)
        # The wake phrase opens a good share of what is heard, though no example has it.
        self.sentences = Trigrams([*texts, *[wake] * (len(texts) // 20 + 1)])
        self._short = _short_sentences(training, wake)
        self._latest: tuple[tuple[NameIndex, NameIndex], Priming] | None = None

    def priming(self, encode: Encode) -> Priming:
        context, latest = self._context(), self._latest
        indexes = (context.contacts, context.app_names)
        if latest is None or latest[0] != indexes:
            kinds = [*map(_main_names, indexes), self._values]
            names = Trigrams(name for kind in kinds for name in kind)
            prompt = self._prompt(kinds, encode)
            phrases = PhraseModel(self.sentences, names)
            priming = Priming(tuple(encode(prompt)), f" {plain(prompt)} ", phrases, self._short)
            latest = self._latest = (indexes, priming)
        return latest[1]

    def _prompt(self, kinds: Sequence[Sequence[str]], encode: Encode) -> str:
        """The names that are hard to spell, then sentences that show the style."""
        style = _fitting(self._style, encode, self._budget // 2)
        rare = (list(_rare(kind[:_CANDIDATES], encode)) for kind in kinds)
        in_turn = (f" {name}," for row in zip_longest(*rare) for name in row if name)
        return _fitting(in_turn, encode, self._budget - len(encode(style))) + style


def _main_names(index: NameIndex) -> list[str]:
    return [spoken[0] for spoken in index.names.values() if spoken]


def _rare(names: Iterable[str], encode: Encode) -> Iterator[str]:
    """The names with a word that Whisper has no single token for, and that no earlier one had."""
    seen: set[str] = set()
    for name in names:
        hard = {word for word in name.split() if len(encode(f" {word}")) > 1}
        if hard - seen:
            seen |= hard
            yield name


def _style(training: TrainingData, settings: RecognitionSettings) -> list[str]:
    if settings.prompt:
        return [f" {each.strip()}" for each in _SENTENCE.findall(settings.prompt)]
    return [_as_sentence(text) for text in _typical(_without_yeses(training))]


def _without_yeses(training: TrainingData) -> list[str]:
    """Whisper echoes its prompt and leans toward familiar phrases, and must do neither to a yes."""
    return [each.text for each in training.examples if each.intent != YES]


def _typical(texts: Sequence[str], count: int = 8) -> list[str]:
    """A few sentences that between them hold the commonest words."""
    sample = {text: set(words_of(text)) for text in texts[:: len(texts) // _CANDIDATES + 1]}
    unused = Counter(word for words in sample.values() for word in words)

    def worth(text: str) -> float:
        # The constant keeps one-word sentences, which show no style, from always winning.
        return sum(unused[word] for word in sample[text]) / (len(text) + 40)

    chosen: list[str] = []
    while sample and len(chosen) < count:
        best = max(sample, key=worth)
        chosen.append(best)
        for word in sample.pop(best):
            del unused[word]
    return chosen


def _as_sentence(text: str) -> str:
    return f" {text[:1].upper()}{text[1:].rstrip('.?! ')}."


def _short_sentences(training: TrainingData, wake_phrase: str) -> dict[tuple[str, ...], str]:
    said = ((words_of(each.text), each.intent) for each in training.examples)
    openings = ((), words_of(wake_phrase))
    return {
        (*opening, *words): intent
        for words, intent in said
        for opening in openings
        if len(words) <= _SHORT_WORDS
    }


def _fitting(pieces: Iterable[str], encode: Encode, budget: int) -> str:
    text = ""
    for piece in pieces:
        if (cost := len(encode(piece))) <= budget:
            text, budget = text + piece, budget - cost
    return text
