"""Pretrained word vectors, copied out at training so that answering needs only NumPy."""

from collections.abc import Iterable, Sequence

import numpy as np

from ..encoder import Vectors
from .normalisation import dictionary, load_spacy


def from_word2vec(path: str, limit: int, vocabulary: Iterable[str]) -> tuple[list[str], Vectors]:
    """From the first `limit` rows of a word2vec file, which is binary if its name has .bin."""
    try:
        from gensim.models import KeyedVectors
    except ImportError:
        raise ValueError(
            "word2vec: reading the file needs gensim. Run `pip install '.[word2vec]'` in Helpr's "
            "folder, with Python 3.13 or older, or use spacy_pipeline instead."
        ) from None
    try:
        table = KeyedVectors.load_word2vec_format(
            path, binary=path.endswith((".bin", ".bin.gz")), limit=limit
        )
    except (OSError, ValueError, EOFError) as error:
        raise ValueError(
            f"word2vec: can't read '{path}' ({error}). Name a word2vec file."
        ) from None
    words = [word for word in _wanted(vocabulary) if word in table]
    return words, _unit([table[word] for word in words], "word2vec")


def from_spacy(pipeline: str, vocabulary: Iterable[str]) -> tuple[list[str], Vectors]:
    table = load_spacy(pipeline).vocab
    words = [word for word in _wanted(vocabulary) if table.has_vector(word)]
    return words, _unit([table.get_vector(word) for word in words], "spacy_pipeline")


def _wanted(vocabulary: Iterable[str]) -> list[str]:
    return sorted(dictionary().union(vocabulary))


def _unit(rows: Sequence[Vectors], setting: str) -> Vectors:
    if not rows:
        raise ValueError(f"{setting}: it has no vectors of English words. Name one that has.")
    vectors = np.array(rows, np.float32)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return vectors
