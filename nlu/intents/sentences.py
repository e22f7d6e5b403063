"""The training sentences' vectors, a byte for each number.

Every request is compared with them all, which takes as long as reading them from memory.
"""

import numpy as np
from numpy.typing import NDArray

from ..component import State
from ..encoder import Vectors, open_session

# A request's numbers are two digits in base 128: with a whole byte, AVX2's sums would overflow.
_BASE = 128
_ZERO = 64
_UNIT = 8000


class Sentences:
    def __init__(self, state: State) -> None:
        self._session = open_session(state["sentences"].tobytes())
        self._scales = state["sentence_steps"] / np.float32(_UNIT)

    def cosines(self, vector: Vectors) -> Vectors:
        whole = np.rint(vector * _UNIT).astype(np.int32) + _ZERO * (_BASE + 1)
        digits = np.array(np.divmod(whole, _BASE), np.uint8)
        high, low = self._session.run(None, {"digits": digits})[0]
        cosines: Vectors = (high * _BASE + low).astype(np.float32) * self._scales
        return cosines


def pack_sentences(vectors: Vectors) -> tuple[State, Vectors]:
    """What `Sentences` needs, and the vectors as they are once rounded."""
    steps = np.abs(vectors).max(axis=1, keepdims=True) / 127
    rounded = np.rint(vectors / steps)
    graph = np.frombuffer(_product_with(rounded.astype(np.int8).T), np.uint8)
    return {"sentences": graph, "sentence_steps": steps[:, 0]}, rounded * steps


def _product_with(matrix: NDArray[np.int8]) -> bytes:
    """As an ONNX graph, since NumPy has no quick product of bytes."""
    from onnx import TensorProto, helper, numpy_helper

    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["digits", "matrix", "zero"], ["products"])],
        "sentences",
        [helper.make_tensor_value_info("digits", TensorProto.UINT8, [2, len(matrix)])],
        [helper.make_tensor_value_info("products", TensorProto.INT32, [2, matrix.shape[1]])],
        [
            numpy_helper.from_array(matrix, "matrix"),
            numpy_helper.from_array(np.array(_ZERO, np.uint8), "zero"),
        ],
    )
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)])
    return bytes(model.SerializeToString())
