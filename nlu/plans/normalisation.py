"""Reduces a sentence to the lemmas that carry its meaning."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..english.goal_words import STOP_WORDS
from ..tokens import tokenize

_NOUNS_AND_VERBS = ("NOUN", "PROPN", "VERB")


@cache
def _lemma_table() -> Mapping[str, str]:
    """spaCy's lookup lemmas, read directly because importing spaCy takes a second."""
    import spacy_lookups_data

    packed = spacy_lookups_data.get_file("en_lemma_lookup.json.gz").read_bytes()
    table: dict[str, str] = json.loads(gzip.decompress(packed))
    return table


@cache
def dictionary() -> frozenset[str]:
    """Ordinary English lemmas. Names, brands and typing errors are mostly not among them."""
    return frozenset(_lemma_table().values())


def lemma(word: str) -> str:
    return _lemma_table().get(word, word)


def lemmas(text: str) -> list[str]:
    """The lemmas of the words that are neither function words nor numbers."""
    words = (token.word for token in tokenize(text) if token.kind == "word")
    return [lemma(word) for word in words if word not in STOP_WORDS]


def nouns_and_verbs(text: str, spacy_pipeline: str) -> list[str]:
    """The paper's filter, which needs the tags of a trained spaCy pipeline."""
    tagged = load_spacy(spacy_pipeline)(text)
    return lemmas(" ".join(token.text for token in tagged if token.pos_ in _NOUNS_AND_VERBS))


@cache
def load_spacy(pipeline: str) -> Any:
    import spacy

    try:
        return spacy.load(pipeline, exclude=["parser", "ner", "lemmatizer"])
    except OSError:
        raise ValueError(
            f"spacy_pipeline: '{pipeline}' is not installed. "
            f"Run 'python -m spacy download {pipeline}', or remove the setting."
        ) from None
