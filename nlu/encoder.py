"""The pretrained sentence encoder: a vector for a sentence, and one for each of its words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .tokens import plain

Vectors = NDArray[np.float32]

WIDTH = 384
_MAX_PIECES = 126
_OPENING, _CLOSING = 101, 102  # [CLS] and [SEP]
_CACHED_SENTENCES = 256

_CONTRACTIONS = (
    "don't doesn't didn't isn't aren't wasn't won't can't couldn't wouldn't shouldn't haven't "
    "i'm i've i'll i'd you're you've they're it's that's what's where's who's how's when's "
    "there's let's he's she's o'clock"
)
# Plain spelling loses these forms, which are the ones that the encoder was trained on.
_AS_WRITTEN = {word.replace("'", ""): word for word in _CONTRACTIONS.split()} | {
    "1": "one",
    "1st": "first",
    "2nd": "second",
}


class Encoder:
    """Reads the `plain` spelling of a text, so case, punctuation and digits change nothing."""

    def __init__(self, model: Path, tokenizer: Path, version: str) -> None:
        self.version = version
        """Differs whenever the vectors might, so it can key stored ones."""
        options = onnxruntime.SessionOptions()
        # A sentence takes a millisecond on one thread; a pool would spin between turns.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(model), options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._preloaded: dict[str, Vectors] = {}
        self._read = lru_cache(_CACHED_SENTENCES)(self._run)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A row of unit length for each text."""
        vectors = np.empty((len(texts), WIDTH), np.float32)
        for row, text in enumerate(texts):
            known = self._preloaded.get(text)
            vectors[row] = self._read(plain(text))[0] if known is None else known
        return vectors

    def encode_words(self, text: str) -> Vectors:
        """A row for each token of the text, in its context. Zeros past the encoder's window."""
        return self._read(plain(text))[1]

    def knows(self, word: str) -> bool:
        """Whether it is among the 20,000 or so commonest words and names."""
        return self._tokenizer.token_to_id(word) is not None

    def preload(self, vectors: Mapping[str, Vectors]) -> None:
        """Takes vectors that this `version` gave before, so those texts aren't encoded again."""
        self._preloaded.update(vectors)

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """Meanwhile no text is encoded twice, at a cost of about 15 KB for each."""
        usual, self._read = self._read, lru_cache(None)(self._run)
        try:
            yield
        finally:
            self._read = usual

    def _run(self, sentence: str) -> tuple[Vectors, Vectors]:
        # Always alone: in a batch, quantisation makes a vector depend on the other sentences.
        words = [_AS_WRITTEN.get(word, word) for word in sentence.split()]
        pieces = [
            (index, piece)
            for index, word in enumerate(words[:_MAX_PIECES])
            for piece in self._tokenizer.encode(word, add_special_tokens=False, padding=None).ids
        ]
        owners, numbers = np.array([(-1, _OPENING), *pieces[:_MAX_PIECES], (-1, _CLOSING)]).T
        ids = numbers.astype(np.int64)[None]
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states = self._session.run(None, inputs)[0][0]
        shares = (owners == np.arange(len(words))[:, None]).astype(np.float32)
        mean = states.mean(axis=0)
        by_word = shares @ states / np.maximum(shares.sum(axis=1, keepdims=True), 1)
        return mean / np.linalg.norm(mean), by_word
