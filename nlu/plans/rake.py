"""RAKE, Rapid Automatic Keyword Extraction (Rose, Engel, Cramer and Cowley), as HELPR sets it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from ..english.goal_words import STOP_WORDS
from ..tokens import tokenize

MIN_CHARACTERS = 3
MAX_WORDS = 3

_PUNCTUATION = re.compile(r"[.,;:!?()\"\n]")


def key_phrases(texts: Iterable[str]) -> dict[str, float]:
    """Each phrase with its score, best first: the sum of its words' degree over frequency."""
    phrases = [phrase for text in texts for phrase in candidates(text)]
    frequency = Counter(word for phrase in phrases for word in phrase)
    degree = Counter(word for phrase in phrases for word in phrase * len(phrase))
    scores = {
        " ".join(phrase): sum(degree[word] / frequency[word] for word in phrase)
        for phrase in phrases
    }
    return dict(sorted(scores.items(), key=lambda scored: -scored[1]))


def candidates(text: str) -> Iterator[tuple[str, ...]]:
    """The short runs of content words between stop words and punctuation."""
    for fragment in _PUNCTUATION.split(text):
        for is_content, run in groupby((token.word for token in tokenize(fragment)), _is_content):
            phrase = tuple(run)
            if is_content and len(phrase) <= MAX_WORDS:
                yield phrase


def _is_content(word: str) -> bool:
    return len(word) >= MIN_CHARACTERS and word.isalpha() and word not in STOP_WORDS
