"""Cuts a Piper voice's network in two, once, so that a sentence can be rendered piece by piece.

The first half lays the whole sentence out in frames of about 12 ms. The second, which is most of
the work, makes sound of each frame from its neighbours alone, so it can take a few at a time.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import onnx
import onnxruntime
from onnx import NodeProto, ValueInfoProto, helper

SECOND_HALF = ("/flow/", "/dec/")
"""How the names of its nodes begin. A voice that names them otherwise has an empty second half."""


def convert_piper(source: Path, target: Path) -> None:
    """Writes layout.onnx and sound.onnx into a new folder."""
    model = onnx.load(source)
    first, second = _halves(model.graph.node)
    sound = model.graph.output[0].name
    if not second:
        second, sound = [helper.make_node("Identity", [sound], ["sound"])], "sound"
    between = _floats(sorted(_inputs(second) & {name for node in first for name in node.output}))
    target.mkdir()
    _save(_part(model, first, model.graph.input, between), target / "layout.onnx")
    _save(_part(model, second, between, _floats([sound])), target / "sound.onnx")


def _halves(nodes: Iterable[NodeProto]) -> tuple[list[NodeProto], list[NodeProto]]:
    first: list[NodeProto] = []
    second: list[NodeProto] = []
    late: set[str] = set()
    for node in (each for each in nodes if each.op_type != "Constant"):
        is_late = node.name.startswith(SECOND_HALF) or not late.isdisjoint(node.input)
        (second if is_late else first).append(node)
        late.update(node.output if is_late else ())
    return first, second


def _part(
    model: onnx.ModelProto,
    nodes: Sequence[NodeProto],
    inputs: Sequence[ValueInfoProto],
    outputs: Sequence[ValueInfoProto],
) -> onnx.ModelProto:
    used = _inputs(nodes)
    constants = (it for it in model.graph.node if it.op_type == "Constant" and it.output[0] in used)
    weights = [each for each in model.graph.initializer if each.name in used]
    graph = helper.make_graph([*constants, *nodes], "half", inputs, outputs, weights)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)


def _inputs(nodes: Iterable[NodeProto]) -> set[str]:
    return {name for node in nodes for name in node.input}


def _floats(names: Iterable[str]) -> list[ValueInfoProto]:
    return [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]


def _save(model: onnx.ModelProto, path: Path) -> None:
    """Simplified now, which would otherwise take a second at each start."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath, options.log_severity_level = str(path), 4
    providers = ["CPUExecutionProvider"]
    onnxruntime.InferenceSession(model.SerializeToString(), options, providers=providers)
