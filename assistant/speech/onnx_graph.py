"""Writes an ONNX graph as plain expressions, with the layers that a transformer needs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Value = str
"""The name of a tensor in the graph."""


def quantise_rows(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and for each row the scale that restores it."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / 127
    return np.round(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32)


class Graph:
    def __init__(self) -> None:
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, kind: int = onnx.TensorProto.FLOAT) -> Value:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> Value:
        """Inputs that are not values of the graph become constants."""
        names = [each if isinstance(each, Value) else self._constant(each) for each in inputs]
        output = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, rows: Value, weight: NDArray[np.float32], bias: Any = None) -> Value:
        """An int8 layer. Each row is scaled alone, so a loud one costs the rest no precision."""
        whole, scales = quantise_rows(weight)
        peaks = self.op("Add", self.op("ReduceMax", self.op("Abs", rows), [-1]), np.float32(1e-8))
        level = self.op("Div", rows, peaks)
        product = self.op("DynamicQuantizeMatMul", level, whole.T, scales, domain="com.microsoft")
        result = self.op("Mul", product, peaks)
        return result if bias is None else self.op("Add", result, bias)

    def save(self, path: Path, outputs: Mapping[str, Value]) -> None:
        renames = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None) for n in outputs]
        nodes = self._nodes + renames
        graph = helper.make_graph(nodes, path.stem, self._inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), path)

    def _constant(self, value: Any) -> Value:
        name = f"constant{len(self._constants)}"
        array = np.asarray(value, np.int64 if isinstance(value, list) else None)
        self._constants.append(numpy_helper.from_array(array, name))
        return name
