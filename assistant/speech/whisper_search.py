"""A beam search that leans toward familiar phrases, and is greedy while Whisper is sure."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import exp, log
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from ...nlu.english.mishearings import respelt
from ...nlu.tokens import fold, plain
from ..errors import HelprError
from .phrases import END, START, PhraseModel, words_of
from .priming import YES, Priming
from .recogniser import Hypothesis
from .recognition_settings import RecognitionSettings
from .whisper_network import Decoding, Floats

CANDIDATES = 12
"""The most tokens that are tried after each beam."""
TOKEN_MARGIN = 7.0
"""A token this far behind the likeliest, in log-probability, is never tried, however familiar."""
SHORT_GAIN = 4.0
"""For being a short sentence of the project's, word for word: it gives Whisper no context."""
_WHISPER_CODES = {"nb": "no", "jv": "jw", "fil": "tl", "cmn": "zh"}
_HALF = log(0.5)
_HALF_WRITTEN = "\ufffd"
"""How the first bytes of any character read, until its last token has come."""
_REPEATS = re.compile(r"( \D+?)\1\1 ")


class Vocabulary:
    def __init__(self, folder: Path, language: str = "en") -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.end = self._special("<|endoftext|>")
        self.previous = self._special("<|startofprev|>")
        self.no_speech = self._special("<|nocaptions|>")
        language = _WHISPER_CODES.get(language, language)
        if len(language) > 3 or self._tokenizer.token_to_id(f"<|{language}|>") is None:
            raise HelprError(
                f"Whisper doesn't know the language '{language}'. "
                "In config.yml, give `language:` a code such as de or zh."
            )
        self.tokens_per_second = 8 if language == "en" else 20
        """More than the quickest talker needs. Other languages are written in smaller pieces."""
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        self.task = tuple(self._special(f"<|{name}|>") for name in task)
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

    def _special(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(name)
        assert token is not None, "the tokenizer's checksum is pinned"
        return token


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
    margin: float = 4.0
    """A beam this far behind the best, in log-probability, is given up."""

    def run(self, decoding: Decoding, max_tokens: int) -> tuple[Hypothesis, ...]:
        """A prompt can also mislead, so a weak reading is pooled with one made without it."""
        prompt = self.priming.prompt
        speech, ended = self._read(decoding, prompt, max_tokens)
        heard = self._hypotheses(speech, ended)
        if prompt and heard and heard[0].confidence < self.settings.clear_confidence:
            other_speech, others = self._read(decoding, (), max_tokens)
            pool = [replace(b, score=b.score + _HALF, fit=b.fit + _HALF) for b in ended + others]
            heard = self._hypotheses((speech + other_speech) / 2, pool)
        return self._without_echoes(heard)

    def _read(
        self, decoding: Decoding, prompt: Sequence[int], max_tokens: int
    ) -> tuple[float, list[_Beam]]:
        """The probability that the sound is speech at all, and its readings."""
        before = (self.vocabulary.previous, *prompt) if prompt else ()
        trunk = (*before, *self.vocabulary.task)
        opening, first = decoding.start(trunk, wanted=[len(before), len(trunk) - 1])
        speech = 1 - exp(opening[self.vocabulary.no_speech])
        if speech < self.settings.min_confidence:
            return speech, []
        root = _Beam(tuple(range(len(trunk))))
        return speech, list(self._explore(decoding, root, first, max_tokens))

    def _hypotheses(self, speech: float, ended: Sequence[_Beam]) -> tuple[Hypothesis, ...]:
        ended = [replace(beam, text=respelt(beam.text)) for beam in ended]
        return tuple(
            Hypothesis(beam.text, speech * self._fit(beam), exp(beam.score))
            for beam in self._favour_short(_merged(ended))
        )

    def _without_echoes(self, heard: tuple[Hypothesis, ...]) -> tuple[Hypothesis, ...]:
        """Whisper fills noise with its prompt's words, so a best reading of weak ones is noise."""
        floor = self.settings.min_confidence
        real = tuple(
            each for each in heard if each.confidence >= floor or not self._echoes(each.text)
        )
        return real if real[:1] == heard[:1] else ()

    def _echoes(self, text: str) -> bool:
        return f" {plain(text)} " in self.priming.echoes

    def _favour_short(self, beams: Sequence[_Beam]) -> Sequence[_Beam]:
        """Sound alone decides whether it was a yes, so one neither gains nor is overtaken."""
        intents = [self.priming.short.get(tuple(words_of(beam.text))) for beam in beams]
        if not any(intents) or intents[0] == YES:
            return beams
        gain = self.settings.phrase_weight * SHORT_GAIN
        favoured = [
            replace(beam, score=beam.score + gain * (intent not in (None, YES)))
            for beam, intent in zip(beams, intents, strict=True)
        ]
        shift = _total(beams) - _total(favoured)
        return _merged([replace(beam, score=beam.score + shift) for beam in favoured])

    def _fit(self, beam: _Beam) -> float:
        """The mean probability of a token; squared for what Whisper tends to make of noise."""
        fit = exp(beam.fit / len(beam.tokens))
        suspect = self._echoes(beam.text) or _REPEATS.search(f" {plain(beam.text)} ")
        agrees = self.priming.short.get(tuple(words_of(beam.text))) == YES  # As "Okay." does.
        return fit**2 if suspect or agrees else fit

    def _explore(
        self, decoding: Decoding, root: _Beam, first: Floats, max_tokens: int
    ) -> Iterator[_Beam]:
        """The beams that end. One that needs more tokens than there was time for is a loop."""
        live, rows = [root], first[None]
        for _ in range(max_tokens):
            children = [
                c for beam, row in zip(live, rows, strict=True) for c in self._children(beam, row)
            ]
            beams = self._best(children, inherited=_total(live))
            yield from (beam for beam in beams if beam.ended)
            live = [beam for beam in beams if not beam.ended]
            if not live or _total(live) < -self.margin:
                return
            paths, rows = decoding.extend([b.path for b in live], [b.tokens[-1] for b in live])
            live = [replace(beam, path=path) for beam, path in zip(live, paths, strict=True)]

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

    def _best(self, children: Sequence[_Beam], inherited: float) -> list[_Beam]:
        """The likeliest children, which share their parents' probability: length costs nothing."""
        merged = _merged(children)
        kept = [b for b in merged[: self.settings.beams] if b.score > merged[0].score - self.margin]
        # Familiar words can lead the search astray, so Whisper's own choice stays in the running.
        literal = max(merged, key=lambda beam: beam.fit)
        if literal not in kept and self.settings.beams > 1:
            kept.append(literal)
        shift = inherited - _total(kept)
        return [replace(beam, score=beam.score + shift) for beam in kept]


def _merged(beams: Sequence[_Beam]) -> list[_Beam]:
    """Best first. Beams that differ only in case or punctuation would crowd out real rivals."""
    alike: dict[tuple[bool, str], list[_Beam]] = {}
    for beam in sorted(beams, key=lambda beam: -beam.score):
        spelling = plain(beam.text) if beam.ended else fold(beam.text).replace("-", " ")
        if spelling.endswith(_HALF_WRITTEN):
            spelling += str(beam.tokens[-2:])
        alike.setdefault((beam.ended, spelling.rstrip(",.?!")), []).append(beam)
    merged = (
        replace(group[0], score=_total(group), fit=np.logaddexp.reduce([b.fit for b in group]))
        for group in alike.values()
    )
    return sorted(merged, key=lambda beam: -beam.score)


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
