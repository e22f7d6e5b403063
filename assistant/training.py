"""Gives a project's pipeline, training only the components that the cache lacks."""

from functools import cache

from ..nlu.encoder import Encoder
from .downloads import fetch, known_models


@cache
def load_encoder() -> Encoder:
    folder = fetch("encoder")
    version = known_models()["encoder"].version
    return Encoder(folder / "model_quantized.onnx", folder / "tokenizer.json", version)
