"""The pretrained sentence encoder: a vector for a sentence, and one for each of its words."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .seed import seed
from .tokens import plain

Vectors = NDArray[np.float32]

WIDTH = 384
_SCORE_BOUNDS = {"lowest": -30, "highest": 80}
"""They keep the softmax finite. A piece's highest attention score lies between -2 and 50."""
_MAX_PIECES = 126
_OPENING, _CLOSING = 101, 102  # [CLS] and [SEP]
_CACHED_SENTENCES = 256
_CACHED_WORDS = 4096
_PERTURBATION = 0.05
"""Of a vector's length: about how far it moves when a processor rounds one number otherwise."""

REVISION = 4
"""Raise it with any change in this file that moves a vector."""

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

    def __init__(self, graph: bytes, tokenizer: Path, version: str) -> None:
        """`graph` comes from `portable_graph`."""
        self._seed = seed()
        self.version = f"{version} perturbed {self._seed}" if self._seed else version
        """Differs whenever the vectors might, so it can key stored ones."""
        self._session = open_session(graph)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._pieces = lru_cache(_CACHED_WORDS)(self._split)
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
        usual = self._read
        if usual.cache_info().maxsize is not None:
            self._read = lru_cache(None)(self._run)
        try:
            yield
        finally:
            self._read = usual

    def _split(self, word: str) -> Sequence[int]:
        return tuple(self._tokenizer.encode(word, add_special_tokens=False, padding=None).ids)

    def _run(self, sentence: str) -> tuple[Vectors, Vectors]:
        # Always alone: in a batch, quantisation makes a vector depend on the other sentences.
        words = [_AS_WRITTEN.get(word, word) for word in sentence.split()]
        pieces = [self._pieces(word) for word in words[:_MAX_PIECES]]
        ids = np.array([[_OPENING, *islice(chain(*pieces), _MAX_PIECES), _CLOSING]], np.int64)
        inputs = {"input_ids": ids, "token_type_ids": ids * 0}
        # In double precision, the order in which this processor adds leaves no trace.
        states = self._session.run(None, inputs)[0][0].astype(np.float64)
        shares, start = np.zeros((len(words), len(states))), 1
        for row, own in enumerate(pieces):
            end = min(start + len(own), len(states) - 1)
            shares[row, start:end], start = 1, end
        by_word = shares @ states / np.maximum(shares.sum(axis=1, keepdims=True), 1)
        mean = states.sum(axis=0)
        if self._seed:
            chance = np.random.default_rng([self._seed, zlib.crc32(ids.tobytes())])
            mean, by_word = _perturbed(mean, chance), _perturbed(by_word, chance)
        return (mean / np.linalg.norm(mean)).astype(np.float32), by_word.astype(np.float32)


def _perturbed(vectors: NDArray[np.float64], chance: np.random.Generator) -> NDArray[np.float64]:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors + chance.normal(0, lengths * _PERTURBATION / WIDTH**0.5, vectors.shape)


def open_session(graph: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # A sentence takes a millisecond on one thread; a pool would spin between turns.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    # It would keep a second copy of the weights, only to try another provider with.
    session.disable_fallback()
    session._model_bytes = None
    return session


def portable_graph(model: Path) -> bytes:
    """The model with each softmax spelled out, so that AVX2 and AVX-512 give the same bits.

    Their own softmaxes add more than 16 pieces up in different orders. The last bit that this
    changes can tip the rounding to bytes in the next layer, and every later layer adds to that.
    """
    import onnx

    loaded, node = onnx.load(model), onnx.helper.make_node
    makers = {name: each for each in loaded.graph.node for name in each.output}
    nodes = []
    for each in loaded.graph.node:
        if each.op_type != "Softmax":
            nodes.append(each)
            continue
        # From before the mask is added: a sentence that is read alone has no padding to hide.
        scores, shares = makers[each.input[0]].input[0], each.output[0]
        bounded, weights = f"{shares}/bounded", f"{shares}/weights"
        nodes += [
            node("Clip", [scores, *_SCORE_BOUNDS], [bounded]),
            node("Exp", [bounded], [weights]),
            node("LpNormalization", [weights], [shares], p=1),
        ]
    loaded.graph.ClearField("node")
    loaded.graph.node.extend(nodes)
    for name, bound in _SCORE_BOUNDS.items():
        loaded.graph.initializer.append(onnx.numpy_helper.from_array(np.array(bound, "f"), name))
    # Drops the mask's nodes, which wins back the time.
    inputs, outputs = ["input_ids", "token_type_ids"], ["last_hidden_state"]
    unmasked = onnx.utils.Extractor(loaded).extract_model(inputs, outputs)
    return bytes(unmasked.SerializeToString())
