"""How well spoken words name a control: by spelling, by the usual names of icons, by meaning."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from operator import mul

import numpy as np

from .encoder import Encoder, Vectors
from .english import icons
from .plans.normalisation import lemma
from .tokens import plain, tokenize

_CACHED = 2048
_LONGEST_PHRASE = 3
_MOST_WORDS = 24


@dataclass(frozen=True)
class LabelSettings:
    sentence_share: float = 0.3
    """What the two texts' own vectors count for. The rest is word against word."""
    label_share: float = 0.25
    """Of that rest, how much it matters that the label has no words left over."""
    synonym: float = 0.95
    """What a word counts for when the table of icons gives it the same meaning. 0 is no table."""
    min_relatedness: float = 0.5
    """Query enrichment: a word also counts for those as near as this. Above 1 turns it off."""
    vague: float = 0.2
    """What a word such as "settings" or "show" weighs beside the others."""
    met: float = 0.75
    contrast: float = 0.8
    """What is left of a match where each side has a word that the other doesn't meet."""
    opposed: float = 0.5
    """What is left of a match that differs in a number, a "not" or an opposite."""
    inexact: float = 0.98


@dataclass(frozen=True)
class _Text:
    spelling: str
    words: tuple[str, ...]
    """Lemmas, without fillers."""
    meanings: tuple[frozenset[int], ...]
    """For each word, its lines in the table of icons."""
    whole: frozenset[int]
    """The lines that have all of it."""
    numbers: frozenset[str]
    vector: Vectors
    word_vectors: Vectors


class LabelMatcher:
    """Labels and their vectors are kept in RAM only."""

    def __init__(self, load: Callable[[], Encoder], settings: LabelSettings | None = None) -> None:
        self._load, self._settings = load, settings or LabelSettings()
        self._text = lru_cache(_CACHED)(self._read)
        self._vector = lru_cache(2 * _CACHED)(lambda word: self._encoder.encode([word])[0])

    def __call__(self, words: str, labels: Sequence[str]) -> list[float]:
        if not labels:
            return []
        said = self._text(words)
        scores = {it: self._likeness(said, self._text(it)) for it in set(labels)}
        return [scores[it] for it in labels]

    @cached_property
    def _encoder(self) -> Encoder:
        return self._load()

    def _read(self, text: str) -> _Text:
        tokens = tokenize(text)[:_MOST_WORDS]
        written = [token.word for token in tokens]
        lemmas = [lemma(word) for word in written]
        meanings = [frozenset[int]()] * len(tokens)
        whole: frozenset[int] = frozenset()
        kept = [at for at, word in enumerate(written) if word not in icons.FILLERS]
        kept = kept or list(range(len(tokens)))
        for start, end, lines in _phrases(lemmas) if self._settings.synonym else ():
            meanings[start:end] = [each | lines for each in meanings[start:end]]
            whole |= lines if start <= kept[0] and kept[-1] < end else frozenset()
        return _Text(
            "".join(written),
            tuple(lemmas[at] for at in kept),
            tuple(meanings[at] for at in kept),
            whole,
            frozenset(
                it.word
                for it, own in zip(tokens, meanings, strict=True)
                if it.kind in ("number", "ordinal") and not own
            ),
            self._vector(" ".join(written)),
            np.array([self._vector(written[at]) * _has_a_meaning(written[at]) for at in kept]),
        )

    def _likeness(self, said: _Text, label: _Text) -> float:
        settings = self._settings
        if not (said.words and label.words):
            return 0
        if said.spelling == label.spelling:
            return 1
        if not (said.spelling.isascii() and label.spelling.isascii()) and set(
            said.words
        ).isdisjoint(label.words):
            return 0  # To this encoder, all that is in another script means the same.
        if said.words == label.words:
            return settings.inexact
        if said.whole & label.whole:
            return settings.synonym * 0.95 + 0.05 * float(said.vector @ label.vector)
        pairs = self._word_pairs(said, label)
        said_fits, label_fits = list(map(max, pairs)), list(map(max, zip(*pairs, strict=True)))
        of_said, of_label = self._covered(said, said_fits), self._covered(label, label_fits)
        by_word = (1 - settings.label_share) * of_said + settings.label_share * of_label
        share = settings.sentence_share
        score = min(
            share * float(said.vector @ label.vector) + (1 - share) * by_word, settings.inexact
        )
        if _opposed(said, label) or (said.numbers and said.numbers == set(said.words)):
            return score * settings.opposed
        # "Turn speaker off" is no way to say "Turn microphone off", however much they share.
        unmet = (self._has_unmet(*it) for it in ((said, said_fits), (label, label_fits)))
        return score * (settings.contrast if all(unmet) and max(said_fits) == 1 else 1)

    def _word_pairs(self, said: _Text, label: _Text) -> list[list[float]]:
        """Query enrichment, with the label's words as the vocabulary."""
        settings, near = self._settings, said.word_vectors @ label.word_vectors.T
        pairs: list[list[float]] = (near * (near >= settings.min_relatedness)).tolist()
        for row, word, own in zip(pairs, said.words, said.meanings, strict=True):
            for at, (other, theirs) in enumerate(zip(label.words, label.meanings, strict=True)):
                row[at] = 1 if word == other else settings.synonym if own & theirs else row[at]
        return pairs

    def _covered(self, text: _Text, fits: Sequence[float]) -> float:
        weights = [self._settings.vague if it in icons.VAGUE else 1 for it in text.words]
        return sum(map(mul, weights, fits)) / sum(weights)

    def _has_unmet(self, text: _Text, fits: Sequence[float]) -> bool:
        pairs = zip(text.words, fits, strict=True)
        return any(fit < self._settings.met and word not in icons.VAGUE for word, fit in pairs)


def _has_a_meaning(word: str) -> bool:
    """Initials and numbers are all near each other."""
    return len(word) > 2 and word.isascii() and word.isalpha()


def _opposed(said: _Text, label: _Text) -> bool:
    own, theirs = set(said.words) - set(label.words), set(label.words) - set(said.words)
    return (
        bool(own & icons.NEGATIONS) != bool(theirs & icons.NEGATIONS)
        or bool(said.numbers - label.numbers)
        or any(
            (a, b) in _opposites() or a == f"un{b}" or b == f"un{a}" for a in own for b in theirs
        )
    )


def _phrases(lemmas: Sequence[str]) -> Iterator[tuple[int, int, frozenset[int]]]:
    """From left to right, the longest that the table has: "back arrow", and not also "arrow"."""
    start = 0
    while start < len(lemmas):
        ends = range(min(start + _LONGEST_PHRASE, len(lemmas)), start, -1)
        end = next((it for it in ends if tuple(lemmas[start:it]) in _table()), None)
        if end:
            yield start, end, _table()[tuple(lemmas[start:end])]
        start = end or start + 1


@cache
def _table() -> dict[tuple[str, ...], frozenset[int]]:
    table: dict[tuple[str, ...], frozenset[int]] = {}
    for number, line in enumerate(icons.MEANINGS.strip().split(";")):
        for phrase in (tuple(map(lemma, plain(it).split())) for it in line.split(",")):
            table[phrase] = table.get(phrase, frozenset()) | {number}
    return table


@cache
def _opposites() -> frozenset[tuple[str, ...]]:
    pairs = [tuple(map(lemma, plain(pair).split())) for pair in icons.OPPOSITES.split(",")]
    return frozenset([*pairs, *(pair[::-1] for pair in pairs)])
