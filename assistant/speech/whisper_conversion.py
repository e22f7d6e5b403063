"""Converts the publisher's Whisper weights to two int8 ONNX graphs, with NumPy alone.

The encoder ends in the keys and values that the decoder attends to. The decoder has no batch:
its caller gives each new token a mask over all tokens so far, so beams share one cache.
"""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors.numpy import load_file

from .onnx_graph import Graph, Value

HEAD_SIZE = 64
"""The same in every size of Whisper."""


@dataclass(frozen=True)
class _Layers:
    """Adds to a graph the layers whose weights' names start with `prefix`."""

    graph: Graph
    weights: Mapping[str, NDArray[np.float32]]
    prefix: str

    def __truediv__(self, name: str) -> "_Layers":
        return _Layers(self.graph, self.weights, f"{self.prefix}.{name}")

    @property
    def weight(self) -> NDArray[np.float32]:
        return self.weights[f"{self.prefix}.weight"]

    @property
    def bias(self) -> NDArray[np.float32] | None:
        return self.weights.get(f"{self.prefix}.bias")

    def linear(self, rows: Value) -> Value:
        return self.graph.linear(rows, self.weight, self.bias)

    def norm(self, rows: Value) -> Value:
        return self.graph.op("LayerNormalization", rows, self.weight, self.bias)

    def convolution(self, frames: Value, stride: int) -> Value:
        op = self.graph.op
        return op("Gelu", op("Conv", frames, self.weight, self.bias, pads=[1, 1], strides=[stride]))

    def heads(self, rows: Value) -> Value:
        """Projects rows and splits them: heads by rows by HEAD_SIZE."""
        op = self.graph.op
        return op("Transpose", op("Reshape", self.linear(rows), [0, -1, HEAD_SIZE]), perm=[1, 0, 2])

    def memory(self, rows: Value) -> tuple[Value, Value]:
        return (self / "k_proj").heads(rows), (self / "v_proj").heads(rows)

    def attend(self, rows: Value, keys: Value, values: Value, bias: Value) -> Value:
        op = self.graph.op
        queries = (self / "q_proj").heads(rows)
        scale = HEAD_SIZE**-0.5
        scores = op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain="com.microsoft")
        shares = op("Softmax", op("Add", scores, bias))
        mixed = op("Transpose", op("MatMul", shares, values), perm=[1, 0, 2])
        return (self / "out_proj").linear(op("Reshape", mixed, [0, -1]))

    def feed_forward(self, rows: Value) -> Value:
        wide = (self / "fc1").linear((self / "final_layer_norm").norm(rows))
        return self.graph.op("Add", rows, (self / "fc2").linear(self.graph.op("Gelu", wide)))


def convert_whisper(source: Path, target: Path) -> None:
    """Reads a folder in the Hugging Face layout and writes what `WhisperNetwork` loads."""
    depth = json.loads((source / "config.json").read_bytes())["decoder_layers"]
    weights = load_file(source / "model.safetensors")
    target.mkdir()
    _write_encoder(_Layers(Graph(), weights, "model"), depth, target / "encoder.onnx")
    _write_decoder(_Layers(Graph(), weights, "model.decoder"), depth, target / "decoder.onnx")
    _write_probe(target / "probe.onnx")
    for name in ("embed_tokens", "embed_positions"):
        np.save(target / f"{name}.npy", weights[f"model.decoder.{name}.weight"].astype(np.float16))
    for name in ("tokenizer.json", "generation_config.json"):
        shutil.copy(source / name, target)


def _write_probe(path: Path) -> None:
    """Sums its input with the largest int8 weights, to show whether a processor overflows."""
    graph, ones = Graph(), np.ones((HEAD_SIZE, HEAD_SIZE), np.float32)
    graph.save(path, {"sums": graph.linear(graph.input("rows"), ones)})


def _write_encoder(model: _Layers, depth: int, path: Path) -> None:
    graph, encoder = model.graph, model / "encoder"
    frames = (encoder / "conv1").convolution(graph.input("features"), stride=1)
    frames = (encoder / "conv2").convolution(frames, stride=2)
    rows = graph.op("Transpose", graph.op("Squeeze", frames, [0]), perm=[1, 0])
    rows = graph.op("Gather", rows, graph.input("frames", TensorProto.INT64))
    places = graph.input("positions", TensorProto.INT64)
    rows = graph.op("Add", rows, graph.op("Gather", (encoder / "embed_positions").weight, places))
    bias = graph.input("audio_bias")
    for index in range(depth):
        layer = encoder / f"layers.{index}"
        normal, attention = (layer / "self_attn_layer_norm").norm(rows), layer / "self_attn"
        rows = graph.op("Add", rows, attention.attend(normal, *attention.memory(normal), bias))
        rows = layer.feed_forward(rows)
    rows = (encoder / "layer_norm").norm(rows)
    outputs: dict[str, Value] = {}
    for index in range(depth):
        keys, values = (model / f"decoder.layers.{index}.encoder_attn").memory(rows)
        outputs |= {f"audio_keys{index}": keys, f"audio_values{index}": values}
    graph.save(path, outputs)


def _write_decoder(decoder: _Layers, depth: int, path: Path) -> None:
    graph = decoder.graph
    rows, mask, audio_bias = map(graph.input, ("embeddings", "mask", "audio_bias"))
    cache: dict[str, Value] = {}
    for index in range(depth):
        layer = decoder / f"layers.{index}"
        normal, attention = (layer / "self_attn_layer_norm").norm(rows), layer / "self_attn"
        names = (f"keys{index}", f"values{index}")
        for name, new in zip(names, attention.memory(normal), strict=True):
            cache[name] = graph.op("Concat", graph.input(f"past_{name}"), new, axis=1)
        keys, values = (cache[name] for name in names)
        rows = graph.op("Add", rows, attention.attend(normal, keys, values, mask))
        normal = (layer / "encoder_attn_layer_norm").norm(rows)
        keys, values = (graph.input(f"audio_{name}") for name in names)
        heard = (layer / "encoder_attn").attend(normal, keys, values, audio_bias)
        rows = layer.feed_forward(graph.op("Add", rows, heard))
    wanted = graph.op("Gather", rows, graph.input("wanted", TensorProto.INT64))
    logits = graph.linear((decoder / "layer_norm").norm(wanted), (decoder / "embed_tokens").weight)
    graph.save(path, {"logits": logits, **cache})
