"""Query enrichment, the paper's Algorithm 1: each word also counts for the words near it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from ..component import State
from ..encoder import WIDTH, Encoder, Vectors
from ..parse import Context, Parse
from ..tasks import Task
from ..training_data import TrainingData
from . import word_vectors
from .normalisation import dictionary, lemmas, nouns_and_verbs


@dataclass(frozen=True)
class EnrichmentSettings:
    near_words: int = 4
    """The paper's N, which includes a known word itself. 0 turns enrichment off."""
    min_relatedness: float = 0.55
    own_relatedness: float = 0.45
    """The same for the words of the user's own tasks, which are too few to be near by chance."""
    spacy_pipeline: str = ""
    """Such as en_core_web_md: keeps only nouns and verbs, and supplies the word vectors."""
    word2vec: str = ""
    """The path of a word2vec file to take the vectors from."""
    word2vec_limit: int = 200_000

    def __post_init__(self) -> None:
        if self.near_words < 0 or self.word2vec_limit < 1:
            raise ValueError("near_words starts at 0, and word2vec_limit at 1")


@dataclass(frozen=True)
class _Words:
    rows: Mapping[str, int]
    vectors: Vectors

    @classmethod
    def of(cls, words: Iterable[str], vectors: Vectors) -> Self:
        return cls({word: row for row, word in enumerate(words)}, vectors)

    @cached_property
    def words(self) -> list[str]:
        return list(self.rows)

    def nearest(self, vector: Vectors, count: int, floor: float) -> dict[str, float]:
        relatedness = self.vectors @ vector if self.rows else np.empty(0)
        close = np.flatnonzero(relatedness >= floor)
        ranked = close[np.argsort(-relatedness[close], kind="stable")][:count]
        return {self.words[row]: float(relatedness[row]) for row in ranked}


@dataclass(frozen=True)
class QueryEnrichment:
    Settings: ClassVar = EnrichmentSettings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks", "examples")

    settings: EnrichmentSettings
    encoder: Encoder
    vocabulary: _Words
    """The paper's V: the lemmas of the shipped tasks' descriptions."""
    pretrained: _Words
    """Empty when the sentence encoder makes the vectors."""
    everyday: _Words
    """The encoder's vectors for the NLU examples' words: each takes as long as a sentence."""
    own: _Words | None = None
    """The same for the user's routines and plans. Each V gives a word its own N nearest."""
    _near: dict[str, Mapping[str, float]] = field(default_factory=dict, init=False)
    """What `_closest` has found."""

    @classmethod
    def train(cls, data: TrainingData, settings: EnrichmentSettings, encoder: Encoder) -> Self:
        known = _lemmas_of(data.tasks)
        words: list[str] = []
        vectors: Vectors = np.empty((0, WIDTH), np.float32)
        if settings.word2vec:
            words, vectors = word_vectors.from_word2vec(
                settings.word2vec, settings.word2vec_limit, known
            )
        elif settings.spacy_pipeline:
            words, vectors = word_vectors.from_spacy(settings.spacy_pipeline, known)
        said = _other_words(data, known) if known and settings.near_words and not words else []
        pretrained, everyday = _Words.of(words, vectors), _Words.of(said, encoder.encode(said))
        blank = cls(settings, encoder, _Words({}, vectors[:0]), pretrained, everyday)
        return replace(blank, vocabulary=blank._adding(None, known))

    def state(self) -> State:
        return {
            "words": list(self.vocabulary.rows),
            "vectors": self.vocabulary.vectors,
            "pretrained_words": list(self.pretrained.rows),
            "pretrained_vectors": self.pretrained.vectors,
            "everyday_words": list(self.everyday.rows),
            "everyday_vectors": self.everyday.vectors,
        }

    @classmethod
    def restore(cls, state: State, settings: EnrichmentSettings, encoder: Encoder) -> Self:
        vocabulary = _Words.of(state["words"], state["vectors"])
        pretrained = _Words.of(state["pretrained_words"], state["pretrained_vectors"])
        everyday = _Words.of(state["everyday_words"], state["everyday_vectors"])
        return cls(settings, encoder, vocabulary, pretrained, everyday)

    def having_learned(self, tasks: Sequence[Task]) -> Self:
        words = _lemmas_of(task for task in tasks if task.source in ("plan", "routine"))
        words = [word for word in words if self._is_a_word(word)]
        return replace(self, own=self._adding(self.own, words)) if words else self

    def parse(self, parse: Parse, context: Context) -> Parse:
        return replace(parse, enriched=self.enrich(parse.text))

    def enrich(self, text: str) -> dict[str, float]:
        tagger = self.settings.spacy_pipeline
        counts = Counter(nouns_and_verbs(text, tagger) if tagger else lemmas(text))
        enriched = {word: float(count) for word, count in counts.items()}
        for word, count in counts.items():
            for near, relatedness in self._closest(word).items():
                enriched[near] = enriched.get(near, 0) + relatedness * count
        return enriched

    def _closest(self, word: str) -> Mapping[str, float]:
        if word in self._near:
            return self._near[word]
        settings, wanted = self.settings, self.settings.near_words
        vector = self._vector(word) if wanted and (self.vocabulary.rows or self.own) else None
        if vector is None:
            return {}
        own = self.own.nearest(vector, wanted, settings.own_relatedness) if self.own else {}
        self._near[word] = self.vocabulary.nearest(vector, wanted, settings.min_relatedness) | own
        return self._near[word]

    def _vector(self, word: str) -> Vectors | None:
        for table in (self.vocabulary, self.everyday):
            if word in table.rows:
                return np.asarray(table.vectors[table.rows[word]])
        return self._vectors([word])[0] if self._is_a_word(word) else None

    def _adding(self, known: _Words | None, words: Iterable[str]) -> _Words:
        known = known or _Words({}, self.pretrained.vectors[:0])
        new = [word for word in words if word not in known.rows and self._has_vector(word)]
        return _Words.of([*known.rows, *new], np.concatenate([known.vectors, self._vectors(new)]))

    def _is_a_word(self, word: str) -> bool:
        """A name or a typing error is near other words only by its spelling."""
        return word in dictionary() and self._has_vector(word)

    def _has_vector(self, word: str) -> bool:
        return not self.pretrained.rows or word in self.pretrained.rows

    def _vectors(self, words: Sequence[str]) -> Vectors:
        if self.pretrained.rows:
            return self.pretrained.vectors[[self.pretrained.rows[word] for word in words]]
        return self.encoder.encode(words)


def _other_words(data: TrainingData, known: Iterable[str]) -> list[str]:
    said = {word for example in data.examples for word in lemmas(example.text)}
    return sorted(said.difference(known) & dictionary())


def _lemmas_of(tasks: Iterable[Task]) -> list[str]:
    return sorted({word for task in tasks for word in lemmas(task.description)})
