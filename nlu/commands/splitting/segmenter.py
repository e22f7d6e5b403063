"""Marks the structure of speech: fillers, asides, repairs, and where the next request begins."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from ...component import State
from ...encoder import Encoder
from ...english.openings import EDIT_WORDS, FREE_TEXT_VERBS
from ...entities import crf
from ...tokens import Token, tokenize
from ...training_data import Example, TrainingData
from ...words import network
from ...words.featured import FeaturedNetwork, FeaturedSentence, train_network
from ...words.features import covered
from .compositions import LABELS, composed

_REACH = 8
"""How many words away an edit or a repeated word still says something about this one."""
_MARK = re.compile(r"[.?!;](?=\s|$)|,|:(?=\s)")
_HALF_OF_DAY = re.compile(r"[ap]\.m\.$", re.IGNORECASE)
_JOINS = [2 * LABELS.index(label) + 1 for label in ("join", "opening")]


@dataclass(frozen=True)
class SegmenterSettings:
    steps: int = 2600


@dataclass(frozen=True)
class Word:
    token: Token
    label: str
    """One of `LABELS`, or empty for a word of the request itself."""
    join: float
    """The chance that one request ends just before this word."""


class Segmenter:
    Settings = SegmenterSettings
    learns_from: ClassVar[tuple[str, ...]] = ("examples", "speech", "misfits")

    def __init__(self, state: State, encoder: Encoder) -> None:
        self._state, self._network = state, FeaturedNetwork(state, encoder)

    @classmethod
    def train(cls, data: TrainingData, settings: SegmenterSettings, encoder: Encoder) -> Self:
        sentences = (
            FeaturedSentence(each.text, list(_features(each.text)), _tags(each))
            for each in composed(data)
        )
        tags = 2 * len(LABELS) + 1
        goal = network.Objective(
            tags, crf.gradient, settings.steps, {"moves": crf.possible_moves(tags)}
        )
        # Most features occur once. They would teach nothing, and fill the memory.
        return cls(train_network(sentences, goal, encoder, least=2), encoder)

    def state(self) -> State:
        return self._state

    @classmethod
    def restore(cls, state: State, settings: SegmenterSettings, encoder: Encoder) -> Self:
        return cls(state, encoder)

    def words(self, text: str) -> tuple[Word, ...]:
        tokens = tokenize(text)
        if len(tokens) < 2:
            return tuple(Word(token, "", 0.0) for token in tokens)
        scores = self._network.scores(text, list(_features(text)))
        moves = self._state["moves"]
        joins = crf.marginals(scores[:, None], moves)[0][:, 0, _JOINS].sum(axis=1)
        labels = (LABELS[(tag - 1) // 2] if tag else "" for tag in crf.best_tags(scores, moves))
        return tuple(map(Word, tokens, labels, joins.tolist()))


def _features(text: str) -> Iterator[tuple[str, ...]]:
    """Unlike the entity tagger's, these include punctuation, which a recogniser puts at pauses."""
    tokens = tokenize(text)
    words = [token.word if token.kind == "word" else token.kind for token in tokens]
    marks, verb = list(_marks(text, tokens)), ""
    for at, word in enumerate(words):
        before, after = words[max(at - _REACH, 0) : at][::-1], words[at + 1 : at + 1 + _REACH]
        edit = next((n for n, each in enumerate(after) if each in EDIT_WORDS), None)
        yield (
            f"word {word}",
            f"pair {before[:1]} {word}",
            f"next {word} {after[:1]}",
            f"marks {marks[at]} {marks[at + 1]}" if any(marks) else "",
            f"place {min(at, 5)} {min(len(words) - at, 4)}",
            f"within {verb}",
            f"edit {edit} {edit is not None and word in after[edit:]}",
            f"repeat {word in before} {after.index(word) if word in after else None}",
        )
        verb = word if word in FREE_TEXT_VERBS else verb


def _marks(text: str, tokens: Sequence[Token]) -> Iterator[str]:
    """The punctuation before each token, and after the last."""
    ends = [0, *(token.end for token in tokens)]
    for end, start in zip(ends, [*(token.start for token in tokens), len(text)], strict=True):
        # The dot of "p.m." ends nothing.
        found = _MARK.search(text, end + bool(_HALF_OF_DAY.search(text, 0, end + 1)), start + 1)
        yield {"?": ".", "!": ".", ";": "."}.get(found[0], found[0]) if found else ""


def _tags(example: Example) -> network.Indices:
    tokens = tokenize(example.text)
    tags = np.zeros(len(tokens), np.intp)
    for mark in example.entities:
        words, label = covered(tokens, mark.start, mark.end), mark.entity
        if not words:  # A join without words marks the word after it.
            words, label = covered(tokens, mark.end, len(example.text))[:1], "opening"
        if words and not tags[words].any():
            tags[words] = 2 * LABELS.index(label) + 2
            tags[words[0]] -= 1
    return tags
