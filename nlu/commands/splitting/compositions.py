"""Spoken sentences to learn from, composed of single requests and the marked examples' pieces."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...english.openings import may_be_padded, may_pause_before
from ...parse import Entity, is_unknown
from ...tokens import tokenize
from ...training_data import Example, TrainingData
from ...words.augmentation import DICTATED
from ..reading import CONTROLS

LABELS = ("filler", "aside", "undone", "edit", "join", "opening")
"""An opening is the first word of a request that follows another with no word between them."""

_COUNTS = {"plain": 2200, "pausing": 700, "dictating": 900}
_COUNTS |= {"joined": 2000, "repaired": 1100, "padded": 1400}
_LONGEST = 12
"""Words in a request that others are composed of."""

Piece = tuple[str, str]
"""Words, and their label."""


def composed(data: TrainingData) -> Iterator[Example]:
    """Each with its punctuation and without, since recognisers differ in that."""
    composer = _Composer(data)
    made = (getattr(composer, way)() for way, count in _COUNTS.items() for _ in range(count))
    remarked = (
        replace(each, entities=asides)
        for each in data.misfits
        if (asides := tuple(it for it in each.entities if it.entity in LABELS))
    )
    for example in (*data.speech, *data.speech, *remarked, *map(_example, made)):
        yield example if composer.chance.random() < 0.6 else _unpunctuated(example)


class _Composer:
    def __init__(self, data: TrainingData) -> None:
        self.chance = random.Random(0)
        # Many examples have fillers and reasons of their own, which nobody has marked.
        by_intent, self._values = defaultdict(list), defaultdict(list)
        self._pieces: dict[str, list[str]] = defaultdict(list)
        for example in data.speech:
            for mark in example.entities:
                side = "before" if mark.start == 0 else "after" * (mark.end + 2 > len(example.text))
                name = f"{mark.entity} {side}".strip()
                self._pieces[name].append(example.text[mark.start : mark.end])
        for example in data.examples:
            if not is_unknown(example.intent) and _is_bare(example):
                by_intent[example.intent].append(example)
                for entity in example.entities:
                    self._values[entity.entity].append(example.text[entity.start : entity.end])
        self._any = [each for examples in by_intent.values() for each in examples]
        self._requests = [
            [each for each in examples if len(tokenize(each.text)) <= _LONGEST]
            for intent, examples in by_intent.items()
            if intent not in CONTROLS and _is_request(examples)
        ]
        self._dictations = [each for each in self._any if _dictation(each)]
        self._remarks = [each.text for each in data.examples if is_unknown(each.intent)]

    def plain(self) -> list[Piece]:
        return [(self.chance.choice(self._any).text, "")]

    def pausing(self) -> list[Piece]:
        """A recogniser puts a comma wherever the speaker draws breath, even within a request."""
        text = self._request().text
        tokens = tokenize(text)
        places = [one.end for one, two in pairwise(tokens) if may_pause_before(two, one)]
        for at in sorted(self.chance.sample(places, min(len(places), 2)), reverse=True):
            text = f"{text[:at]},{text[at:].removeprefix(',')}"
        return [(text, "")]

    def dictating(self) -> list[Piece]:
        """A message may say anything, including what would elsewhere be an aside or a request."""
        frame = self.chance.choice(self._dictations)
        bodies = [self.chance.choice(self._remarks), self._request().text, self._value(DICTATED[0])]
        body = self.chance.choice(bodies)
        if self.chance.random() < 0.3:
            body = f"{body} {self._piece('aside after')}"
        head = frame.text[: frame.entities[-1].start]
        pause = self.chance.random() < 0.25 and head.endswith(" ") and head[-2].isalpha()
        return [((f"{head[:-1]}, " if pause else head) + body, "")]

    def joined(self) -> list[Piece]:
        pieces = [(self._request().text.rstrip(".?!"), "")]
        for _ in range(1 + (self.chance.random() < 0.2)):
            joint = self.chance.choice([self._piece("join"), self._piece("join"), "|", "and"])
            mark = self.chance.choice(["", ",", "."] if joint == "|" else ["", "", ","])
            pieces[-1] = (pieces[-1][0] + mark, "")
            pieces += [(joint, "join"), (self._request().text.rstrip(".?!"), "")]
        return pieces

    def repaired(self) -> list[Piece]:
        request, edit = self._request(), (f"{self._piece('edit')},", "edit")
        text, numbers = request.text, [it for it in tokenize(request.text) if it.kind == "number"]
        options = [(it.start, self._value(it.entity)) for it in request.entities]
        options += [(it.start, str(self.chance.randint(1, 12))) for it in numbers[:1]]
        options = [each for each in options if len(each[1].split()) <= 3]
        if not options or self.chance.random() < 0.2:
            return [(f"{self._request().text.rstrip('.?!')},", "undone"), edit, (text, "")]
        at, wrong = self.chance.choice(options)
        return [(text[:at].strip(), ""), (f"{wrong},", "undone"), edit, (text[at:], "")]

    def padded(self) -> list[Piece]:
        request = self._request()
        label, side = self.chance.choice(["filler", "aside"]), self.chance.random()
        if side < 0.55:
            return [(f"{self._piece(f'{label} before')},", label), (request.text, "")]
        if side < 0.8 and not _dictation(request):
            return [(f"{request.text.rstrip('.?!')},", ""), (self._piece(f"{label} after"), label)]
        at = self.chance.choice(tokenize(request.text)).start
        filler = (self._piece("filler"), "filler")
        return [(request.text[:at].strip(), ""), filler, (request.text[at:], "")]

    def _request(self) -> Example:
        """A large intent is drawn more often than a small one, but not in proportion."""
        weights = [len(each) ** 0.5 for each in self._requests]
        return self.chance.choice(self.chance.choices(self._requests, weights)[0])

    def _piece(self, name: str) -> str:
        return self.chance.choice(self._pieces[name]).strip(" ,.")

    def _value(self, entity: str) -> str:
        return self.chance.choice(self._values[entity])


def _is_bare(example: Example) -> bool:
    """Whether nothing but a value could be a filler, a reason or a second request."""
    text = example.text
    for each in reversed(example.entities):
        text = f"{text[: each.start]}x{text[each.end :]}"
    return bool(tokenize(text)) and not may_be_padded(text)


def _is_request(examples: Sequence[Example]) -> bool:
    """False of the fragments that correct a request, and of small talk."""
    return examples[0].intent not in _FRAGMENTS


_FRAGMENTS = frozenset(
    {"correct", "also", "add_words", "use_app", "why", "greet", "thanks", "goodbye", "other_number"}
    | {"wrong_person", "wrong_app", "wrong_message", "wrong_time", "how_to"}
)


def _dictation(example: Example) -> bool:
    last = example.entities[-1] if example.entities else None
    return bool(last and last.entity in DICTATED and last.end + 1 >= len(example.text))


def _example(pieces: Sequence[Piece]) -> Example:
    text, marks = "", []
    for words, label in (each for each in pieces if each[0]):
        text += " " * bool(text)
        marks += [Entity(label, words, len(text), len(text) + len(words))] if label else []
        text += words
    return Example(text, "", tuple(marks))


def _unpunctuated(example: Example) -> Example:
    return replace(example, text=re.sub(r"[,.?!;:](?=\s|$)", " ", example.text))
