"""A label, or what was said of it, as words with their vectors and their places in the lexicon."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from ..encoder import WIDTH, Encoder, Vectors
from ..english.screen import icons, synonyms
from ..plans.normalisation import lemma
from ..tokens import plain, tokenize

Places = Mapping[object, int]
"""For each phrase or meaning, a bit for each word that is part of it."""

_LONGEST_PHRASE = 5
_MOST_WORDS = 24
_SHORTEST_PART = 4
_ON_THE_HOUR = re.compile(r"(?<=\d):00(?=\s?[AaPp]\.?[Mm])")
_DETERMINERS = frozenset(synonyms.DETERMINERS.split())
_POINTERS = frozenset(synonyms.POINTERS.split())
_PARTICLES = frozenset(synonyms.PARTICLES.split())
_CLASSES = {
    **dict.fromkeys(synonyms.DEEDS.split(), "deed"),
    **dict.fromkeys(synonyms.THINGS.split(), "thing"),
    **dict.fromkeys(synonyms.VAGUE.split(), "vague"),
    **dict.fromkeys(synonyms.FILLERS.split(), "filler"),
}


@dataclass(frozen=True)
class Lexicon:
    """For each phrase, run together, the numbers of the entries that have it."""

    same: Mapping[str, Sequence[int]]
    said: Mapping[str, Sequence[int]]
    meant: Mapping[str, Sequence[int]]

    @classmethod
    def of(cls, keeps: Callable[[str], bool] = bool) -> "Lexicon":
        described = [
            it.split(":") for it in filter(keeps, f"{icons.LOOKS};{icons.USES}".split(";"))
        ]
        return cls(
            _index(filter(keeps, synonyms.SAME.split(";"))),
            _index(said for said, _ in described),
            _index(meant for _, meant in described),
        )


@dataclass(frozen=True)
class Wording:
    spelling: str
    words: tuple[str, ...]
    """Lemmas, without determiners."""
    classes: tuple[str, ...]
    """For each: filler, vague, thing, deed, number, name (which is any rare word) or word."""
    phrases: Places
    same: Places
    said: Places
    meant: Places
    poles: Mapping[int, Sequence[int]]
    """For each set of words that rule each other out, those that it has, in their order."""
    is_a_list: bool
    """As a screen reader's summary of a row is."""
    vector: Vectors
    word_vectors: Vectors


def read(
    text: str, lexicon: Lexicon, encoder: Encoder, vector: Callable[[str], Vectors]
) -> Wording:
    spelled = [it.word for it in tokenize(_ON_THE_HOUR.sub("", text))[:_MOST_WORDS]]
    kept = [it for it in spelled if it not in _DETERMINERS] or spelled
    written = [part for word in kept for part in _parts(word, encoder)]
    words = tuple(map(_stem, written))
    phrases: dict[object, int] = defaultdict(int)
    initials: dict[object, int] = {}
    for start, end in _spans(len(words)):
        bits = (1 << end) - (1 << start)
        phrases["".join(words[start:end])] |= bits
        phrases["".join(written[start:end])] |= bits
        if end - start > 2:
            initials["".join(it[0] for it in written[start:end])] = bits
    for at in (at for at, it in enumerate(written) if at > 1 and it in _PARTICLES):
        phrases[words[0] + written[at]] |= 1 | 1 << at
    shown = {word for before, word in pairwise(spelled) if before in _POINTERS}
    classes = (
        "vague" if it in shown else _class(it, word, encoder)
        for it, word in zip(written, words, strict=True)
    )
    poles = defaultdict(list)
    for number, pole in (it for word in words for it in _poles().get(word, ())):
        poles[number].append(pole)
    rows = [vector(it) if _has_a_meaning(it) else np.zeros(WIDTH, np.float32) for it in written]
    return Wording(
        "".join(spelled),
        words,
        tuple(classes),
        phrases,
        _places(phrases, lexicon.same),
        _places(phrases, lexicon.said) | {it: 1 << at for at, it in enumerate(written)},
        _places(phrases, lexicon.meant) | initials,
        dict(poles),
        bool(re.search(r", | [-·] ", text)),
        vector(" ".join(kept)),
        np.array(rows, np.float32).reshape(-1, WIDTH),
    )


@cache
def _poles() -> dict[str, list[tuple[int, int]]]:
    table = defaultdict(list)
    for number, entry in enumerate(synonyms.EXCLUSIVE.split(";")):
        for pole, words in enumerate(entry.split()):
            for word in words.split("/"):
                table[_stem(word)].append((number, pole))
    return dict(table)


@lru_cache(8192)
def _stem(word: str) -> str:
    # "Biggest" isn't "big", nor "sender" "send".
    word = lemma(word) if word.endswith(("s", "ed", "ing")) else word
    for british, american in synonyms.BRITISH.items():
        word = re.sub(british, american, word)
    return word


def _parts(word: str, encoder: Encoder) -> tuple[str, ...]:
    """The two words in "autosave"."""
    cuts = () if encoder.knows(word) else range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
    pairs = ((word[:at], word[at:]) for at in cuts)
    return next((it for it in pairs if all(map(encoder.knows, it))), (word,))


def _class(written: str, word: str, encoder: Encoder) -> str:
    known = _CLASSES.get(written) or _CLASSES.get(word)
    if known and (known != "deed" or written == word):  # "Saved" and "downloads" do nothing.
        return known
    if written[0].isdigit():
        return "number"
    return "word" if _has_a_meaning(word) and encoder.knows(word) else "name"


def _has_a_meaning(word: str) -> bool:
    """Initials and numbers are all near each other."""
    return len(word) > 2 and word.isascii() and word.isalpha()


def _spans(count: int) -> Iterator[tuple[int, int]]:
    for start in range(count):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, count) + 1):
            yield start, end


def _places(phrases: Places, table: Mapping[str, Sequence[int]]) -> dict[object, int]:
    places: dict[object, int] = defaultdict(int)
    for phrase, bits in phrases.items():
        for number in table.get(str(phrase), ()):
            places[number] |= bits
    return dict(places)


def _index(entries: Iterable[str]) -> dict[str, list[int]]:
    table = defaultdict(list)
    for number, entry in enumerate(entries):
        for phrase in entry.split(","):
            words = (it for it in plain(phrase).split() if it not in _DETERMINERS)
            table["".join(map(_stem, words))].append(number)
    return dict(table)
