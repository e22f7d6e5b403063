"""A beam search that leans toward familiar phrases, and is greedy while Whisper is sure."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import exp
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ...nlu.tokens import fold, plain
from .phrases import END, START, PhraseModel, words_of
from .priming import Priming
from .recogniser import Hypothesis
from .recognition_settings import RecognitionSettings
from .whisper_network import Decoding, Floats

CANDIDATES = 12
"""The most tokens that are tried after each beam."""
TOKEN_MARGIN = 7.0
"""A token this far behind the likeliest, in log-probability, is never tried, however familiar."""
BEAM_MARGIN = 4.0
NO_SPEECH = 0.6
"""Whisper's own verdict, from which the sound is taken not to be speech."""


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        special = self._tokenizer.token_to_id
        self.end: int = special("<|endoftext|>")
        self.previous: int = special("<|startofprev|>")
        self.no_speech: int = special("<|nocaptions|>")
        task = ("startoftranscript", "en", "transcribe", "notimestamps")
        self.task: tuple[int, ...] = tuple(special(f"<|{name}|>") for name in task)
        generation = json.loads((folder / "generation_config.json").read_bytes())
        self.symbols = [token for token in generation["suppress_tokens"] if token < self.end]
        """The brackets and notes with which Whisper describes sounds that aren't words."""

    def encode(self, text: str) -> Sequence[int]:
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True
        )
        return list(encoding.ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()


@dataclass(frozen=True)
class _Beam:
    path: tuple[int, ...]
    tokens: tuple[int, ...] = ()
    text: str = ""
    ended: bool = False
    score: float = 0.0
    """The log-probability, familiarity included."""
    fit: float = 0.0
    """The log-probability by Whisper alone."""
    gains: tuple[float, ...] = ()
    """The familiarity of each word; the last may be half written."""


@dataclass(frozen=True)
class Search:
    vocabulary: Vocabulary
    priming: Priming
    settings: RecognitionSettings

    def run(self, decoding: Decoding, max_tokens: int) -> tuple[Hypothesis, ...]:
        vocabulary, prompt = self.vocabulary, self.priming.prompt
        before = (vocabulary.previous, *prompt) if prompt else ()
        trunk = (*before, *vocabulary.task)
        opening, first = decoding.start(trunk, wanted=[len(before), len(trunk) - 1])
        if exp(opening[vocabulary.no_speech]) > NO_SPEECH:
            return ()
        beams = self._best([], list(self._children(_Beam(tuple(range(len(trunk)))), first)))
        for _ in range(max_tokens):
            live = [beam for beam in beams if not beam.ended]
            if not live:
                break
            paths, rows = decoding.extend([b.path for b in live], [b.tokens[-1] for b in live])
            children = [
                child
                for beam, path, row in zip(live, paths, rows, strict=True)
                for child in self._children(replace(beam, path=path), row)
            ]
            beams = self._best(beams, children)
        # A beam that is still going has more words than the time allows: it is repeating itself.
        return tuple(
            Hypothesis(beam.text, exp(beam.fit / len(beam.tokens)), exp(beam.score))
            for beam in beams
            if beam.ended
        )

    def _children(self, beam: _Beam, row: Floats) -> Iterator[_Beam]:
        row = row[: self.vocabulary.end + 1]
        row[self.vocabulary.symbols] = -np.inf
        near = np.flatnonzero(row > row.max() - TOKEN_MARGIN)
        for token in near[np.argsort(-row[near])[:CANDIDATES]].tolist():
            tokens, ended = (*beam.tokens, token), token == self.vocabulary.end
            text = self.vocabulary.decode(tokens)
            gains = _gains(self.priming.phrases, text, beam.gains[:-1], ended)
            lean = self.settings.phrase_weight * (sum(gains) - sum(beam.gains))
            fit = float(row[token])
            yield _Beam(
                beam.path, tokens, text, ended, beam.score + fit + lean, beam.fit + fit, gains
            )

    def _best(self, parents: Sequence[_Beam], children: Sequence[_Beam]) -> list[_Beam]:
        """The likeliest beams, with probabilities that add up to 1 before pruning."""
        ended = [beam for beam in parents if beam.ended]
        # Children share their parents' probability, so that length gains and loses nothing.
        inherited = _total([beam for beam in parents if not beam.ended]) if parents else 0.0
        shift = inherited - _total(children)
        pool = [*ended, *(replace(child, score=child.score + shift) for child in children)]
        # Beams that differ only in case or punctuation would crowd out the real rivals.
        alike: dict[tuple[bool, str], list[_Beam]] = {}
        for beam in sorted(pool, key=lambda beam: -beam.score):
            spelling = plain(beam.text) if beam.ended else fold(beam.text).replace("-", " ")
            alike.setdefault((beam.ended, spelling.rstrip(",.?!")), []).append(beam)
        total = _total(pool)
        merged = [replace(group[0], score=_total(group) - total) for group in alike.values()]
        merged.sort(key=lambda beam: -beam.score)
        cutoff = merged[0].score - BEAM_MARGIN
        return [beam for beam in merged[: self.settings.beams] if beam.score > cutoff]


def _gains(
    phrases: PhraseModel, text: str, settled: tuple[float, ...], ended: bool
) -> tuple[float, ...]:
    words = [START, *words_of(text), *([END] if ended else [])]
    whole = [f"{word} " for word in words]
    if not ended and text[-1:].isalpha():
        whole[-1] = words[-1]
    fresh = (phrases.gain(words[:at], whole[at]) for at in range(len(settled) + 1, len(words)))
    return (*settled, *fresh)


def _total(beams: Sequence[_Beam]) -> float:
    return float(np.logaddexp.reduce([beam.score for beam in beams]))
