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


@dataclass(frozen=True)
class QueryEnrichment:
    Settings: ClassVar = EnrichmentSettings
    learns_from: ClassVar[tuple[str, ...]] = ("tasks", "examples")

    settings: EnrichmentSettings
    encoder: Encoder
    vocabulary: _Words
    """The paper's V: the lemmas of the known tasks' descriptions."""
    pretrained: _Words
    """Empty when the sentence encoder makes the vectors."""
    everyday: _Words
    """The encoder's vectors for the NLU examples' words: each takes as long as a sentence."""
    _near: dict[str, list[tuple[str, float]]] = field(default_factory=dict, init=False)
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
        return cls(settings, encoder, _Words({}, vectors[:0]), pretrained, everyday)._knowing(known)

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
        words = _lemmas_of(task for task in tasks if task.source == "plan")
        return self._knowing([word for word in words if word in dictionary()])

    def parse(self, parse: Parse, context: Context) -> Parse:
        return replace(parse, enriched=self.enrich(parse.text))

    def enrich(self, text: str) -> dict[str, float]:
        tagger = self.settings.spacy_pipeline
        counts = Counter(nouns_and_verbs(text, tagger) if tagger else lemmas(text))
        enriched = {word: float(count) for word, count in counts.items()}
        for word, count in counts.items():
            for near, relatedness in self._closest(word):
                enriched[near] = enriched.get(near, 0) + relatedness * count
        return enriched

    def _closest(self, word: str) -> list[tuple[str, float]]:
        if word in self._near:
            return self._near[word]
        known, wanted = self.vocabulary, self.settings.near_words
        vector = self._vector(word) if wanted and known.rows else None
        if vector is None:
            return []
        relatedness = known.vectors @ vector
        close = np.flatnonzero(relatedness >= self.settings.min_relatedness)
        ranked = close[np.argsort(-relatedness[close], kind="stable")][:wanted]
        self._near[word] = [(known.words[row], float(relatedness[row])) for row in ranked]
        return self._near[word]

    def _vector(self, word: str) -> Vectors | None:
        for table in (self.vocabulary, self.everyday):
            if word in table.rows:
                return np.asarray(table.vectors[table.rows[word]])
        return self._vectors([word])[0] if word in dictionary() and self._has_vector(word) else None

    def _knowing(self, words: Iterable[str]) -> Self:
        known = self.vocabulary
        new = [word for word in words if word not in known.rows and self._has_vector(word)]
        if not new:
            return self
        vectors = np.concatenate([known.vectors, self._vectors(new)])
        return replace(self, vocabulary=_Words.of([*known.rows, *new], vectors))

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
