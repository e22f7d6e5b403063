"""Runs a Piper voice, an ONNX file, so that a sentence can start before it is all rendered."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import soxr

from ..errors import HelprError
from ..training.downloads import Model, install
from . import SAMPLE_RATE, Piece, Samples
from .phonemes import phonemiser
from .whisper_network import quiet_options

MARGIN = 20
"""The frames on each side of a piece that are rendered too, so that no seam is heard."""
FIRST_FRAMES = 16
"""Each later piece is twice as long as the one before."""
PEAK = 0.7
THREADS = 2
_SAMPLE = "ðə bˈɑːɹ ɪz ˈoʊpən."  # noqa: RUF001
_PAD, _START, _END = "_^$"

Tensors = Mapping[str, Any]


@dataclass(frozen=True)
class _Config:
    """What is used of the voice's .onnx.json."""

    rate: int
    ids: Mapping[str, Sequence[int]]
    scales: tuple[float, float, float]
    language: str
    """eSpeak's name for it; empty if the voice reads letters rather than phonemes."""


class PiperEngine:
    """Threads may share it."""

    def __init__(self, model: Path) -> None:
        try:
            self._config = _read_config(Path(f"{model}.json"))
            folder = _halves(model)
            self._layout = _session(folder / "layout.onnx")
            self._sound = _session(folder / "sound.onnx")
            # A piece can't wait for its sentence's peak, so the voice's loudness is measured once.
            frames, started = self._lay_out(_SAMPLE), time.perf_counter()
            sample = self._samples(frames)
        except HelprError:
            raise
        except Exception:  # Neither onnx's errors nor onnxruntime's share a narrower base.
            raise HelprError(
                f"{model}: not a Piper voice that Helpr can play. It needs its "
                f"{model.name}.json beside it, with a phoneme_type of espeak or text."
            ) from None
        self._cost = (time.perf_counter() - started) * self._config.rate / len(sample)
        self._gain = PEAK / max(float(np.abs(sample).max()), 0.1)
        self._phonemes = phonemiser(self._config.language) if self._config.language else None

    def render(self, sentence: str, *, whole: bool) -> Piece:
        frames = self._lay_out(self._phonemes(sentence) if self._phonemes else sentence.casefold())
        resampler = soxr.ResampleStream(self._config.rate, SAMPLE_RATE, 1)
        first = _length(frames) if whole else self._first_frames(_length(frames))
        return self._piece(frames, resampler, 0, first)

    def close(self) -> None:
        if self._phonemes:
            self._phonemes.close()

    def _first_frames(self, length: int) -> int:
        """Enough to last while the next piece is rendered, even at half the present speed."""
        spare = 1 - 4 * self._cost
        is_uncut = self._sound.get_outputs()[0].name == "sound"
        if spare <= 0 or is_uncut:
            return length
        return max(FIRST_FRAMES, round(4 * self._cost * MARGIN / spare))

    def _piece(self, frames: Tensors, resampler: Any, start: int, count: int) -> Piece:
        length, started = _length(frames), time.perf_counter()
        end = length if start + count + MARGIN >= length else start + count
        low, high = max(start - MARGIN, 0), min(end + MARGIN, length)
        window = {k: v[..., low:high] if v.shape[-1] == length else v for k, v in frames.items()}
        sound = self._samples(window)
        hop, rate = len(sound) // (high - low), self._config.rate
        self._cost += ((time.perf_counter() - started) * rate / len(sound) - self._cost) / 4
        sound = (self._gain * sound[(start - low) * hop : (end - low) * hop]).clip(-1, 1)
        samples = resampler.resample_chunk(sound, last=end == length)
        if end < length:
            rest = partial(self._piece, frames, resampler, end, 2 * count)
            return Piece(samples, rest, (length - end) * hop / rate)
        if self._phonemes:
            self._phonemes.get_ready()
        return Piece(samples)

    def _lay_out(self, phonemes: str) -> Tensors:
        known = self._config.ids
        symbols = [_START, *(each for each in phonemes if each in known)]
        ids = [*(it for each in symbols for it in (*known[each], *known[_PAD])), *known[_END]]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(self._config.scales, np.float32),
            "sid": np.zeros(1, np.int64),
        }
        wanted = {each.name: inputs[each.name] for each in self._layout.get_inputs()}
        names = (each.name for each in self._layout.get_outputs())
        return dict(zip(names, self._layout.run(None, wanted), strict=True))

    def _samples(self, frames: Tensors) -> Samples:
        samples: Samples = self._sound.run(None, frames)[0].ravel()
        return samples


def _length(frames: Tensors) -> int:
    return int(max(each.shape[-1] for each in frames.values()))


def _read_config(path: Path) -> _Config:
    config = json.loads(path.read_bytes())
    usual = {"noise_scale": 0.667, "length_scale": 1.0, "noise_w": 0.8}
    noise, length, timing = (config.get("inference", {}).get(*each) for each in usual.items())
    languages = {"espeak": config.get("espeak", {}).get("voice", "en-us"), "text": ""}
    return _Config(
        config["audio"]["sample_rate"],
        config["phoneme_id_map"],
        (noise, length, timing),
        languages[config.get("phoneme_type", "espeak")],
    )


def _halves(model: Path) -> Path:
    """Their folder in the cache, which is made again whenever the voice's file changes."""

    def convert(_: Path, target: Path) -> None:
        from .piper_conversion import convert_piper

        convert_piper(model, target)

    status = model.stat()
    version = f"{model.resolve()} {status.st_size} {status.st_mtime_ns}"
    return install(Model(f"{model.stem}.halves", "Piper voice", "", (), prepare=version), convert)


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = quiet_options(THREADS)
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
