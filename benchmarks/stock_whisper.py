"""The int8 whisper-base that faster-whisper runs, converted from the publisher's weights."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from helpr.assistant.training.downloads import install, known_models

Weights = Mapping[str, NDArray[np.float32]]


def stock_whisper() -> Path:
    """A folder for `faster_whisper.WhisperModel`, made on first use."""
    return install(replace(known_models()["whisper"], name="stock-whisper"), _convert)


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"))
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    vocabulary = Tokenizer.from_file(str(source / "tokenizer.json")).compile().get_vocab()
    spec.register_vocabulary(sorted(vocabulary, key=vocabulary.__getitem__))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)


def _fill_encoder(spec: Any, weights: Weights) -> None:
    _linear(spec.conv1, weights, "conv1")
    _linear(spec.conv2, weights, "conv2")
    _fill_stack(spec, weights)


def _fill_decoder(spec: Any, weights: Weights) -> None:
    spec.embeddings.weight = spec.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(spec, weights)
    for index, layer in enumerate(spec.layer):
        own = _under(weights, f"layers.{index}")
        attention = _under(own, "encoder_attn")
        _norm(layer.attention.layer_norm, own, "encoder_attn_layer_norm")
        _linear(layer.attention.linear[0], attention, "q_proj")
        _linear(layer.attention.linear[1], attention, "k_proj", "v_proj")
        _linear(layer.attention.linear[2], attention, "out_proj")


def _fill_stack(spec: Any, weights: Weights) -> None:
    """What the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights["embed_positions.weight"]
    _norm(spec.layer_norm, weights, "layer_norm")
    for index, layer in enumerate(spec.layer):
        own = _under(weights, f"layers.{index}")
        attention = _under(own, "self_attn")
        _norm(layer.self_attention.layer_norm, own, "self_attn_layer_norm")
        _linear(layer.self_attention.linear[0], attention, "q_proj", "k_proj", "v_proj")
        _linear(layer.self_attention.linear[1], attention, "out_proj")
        _norm(layer.ffn.layer_norm, own, "final_layer_norm")
        _linear(layer.ffn.linear_0, own, "fc1")
        _linear(layer.ffn.linear_1, own, "fc2")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names are fused into one layer. Whisper's key projections have no bias."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    spec.weight = np.concatenate(list(matrices.values()))
    spec.bias = np.concatenate(
        [
            weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
            for name, matrix in matrices.items()
        ]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _under(weights: Weights, prefix: str) -> Weights:
    start = f"{prefix}."
    return {name.removeprefix(start): w for name, w in weights.items() if name.startswith(start)}
