"""Runs the converted Whisper on a window little longer than the speech.

Whisper was trained on 30 s windows, and repeats itself if the silence after the speech is left
out. Frames of silence differ only by position, so a few are spread over the rest of the window,
each drawing the attention of all those that it stands for.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from . import Samples
from .whisper_features import log_mel

Floats = NDArray[np.float32]

WINDOW_FRAMES = 1500
"""The encoder's frames in 30 s."""
PADDING_SECONDS = 0.4
"""The silence that is kept frame by frame."""
SPREAD = np.arange(11, WINDOW_FRAMES, 29)
"""The positions that stand for the rest. They are no free choice: of the grids tried, this one
stays closest to the whole window, and some of its neighbours make Whisper hear nothing."""


class Job:
    """One recognition, which another thread can abandon part-way."""

    def __init__(self) -> None:
        self._options = onnxruntime.RunOptions()
        self._options.log_severity_level = 4  # Being abandoned is no error to print.

    def abandon(self) -> None:
        self._options.terminate = True

    def run(
        self, session: onnxruntime.InferenceSession, inputs: Mapping[str, object]
    ) -> list[Floats]:
        try:
            return list(session.run(None, inputs, self._options))
        except Exception as error:
            if self._options.terminate:
                raise CancelledError from error
            raise


class WhisperNetwork:
    """Holds no state between calls, so threads can share it."""

    def __init__(self, folder: Path, threads: int) -> None:
        careful = _overflows(folder / "probe.onnx")
        self._encoder = _session(folder / "encoder.onnx", threads, careful=careful)
        self.decoder = _session(folder / "decoder.onnx", threads, careful=careful)
        self._tokens = np.load(folder / "embed_tokens.npy", mmap_mode="r")
        self._positions = np.load(folder / "embed_positions.npy").astype(np.float32)

    def encode(self, samples: Samples, job: Job) -> dict[str, Floats]:
        """The decoder's inputs that describe the audio, which must be under 28 s."""
        features = log_mel(samples, PADDING_SECONDS)
        # The convolutions halve the rate, and their last frames see the edge instead of silence.
        dense = features.shape[1] // 2 - 2
        spread = SPREAD[np.searchsorted(SPREAD, dense) :]
        positions = np.concatenate([np.arange(dense), spread])
        borders = np.concatenate([[dense - 0.5], (spread[:-1] + spread[1:]) / 2, [WINDOW_FRAMES]])
        bias = np.pad(np.log(np.diff(borders)), (dense, 0)).astype(np.float32)
        inputs = {"features": features[None], "frames": np.minimum(positions, dense - 1)}
        memory = job.run(self._encoder, {**inputs, "positions": positions, "audio_bias": bias})
        names = (output.name for output in self._encoder.get_outputs())
        return {**dict(zip(names, memory, strict=True)), "audio_bias": bias}

    def embed(self, tokens: Sequence[int], positions: Sequence[int]) -> Floats:
        embeddings: Floats = self._tokens[list(tokens)] + self._positions[list(positions)]
        return embeddings


class Decoding:
    """A tree of tokens over one stretch of audio. A path lists the places of a branch's tokens."""

    def __init__(self, network: WhisperNetwork, samples: Samples, job: Job) -> None:
        self._network = network
        self._job = job
        self._audio = network.encode(samples, job)
        self._size = 0
        self._cache: dict[str, Floats] = {}

    def start(self, tokens: Sequence[int], wanted: Sequence[int]) -> Floats:
        """Begins a new tree. Gives the log-probabilities of what follows each `wanted` place."""
        self._size = 0
        self._cache = {
            name.replace("audio", "past"): memory[:, :0]
            for name, memory in self._audio.items()
            if name != "audio_bias"
        }
        return self._run(tokens, [range(place + 1) for place in range(len(tokens))], wanted)

    def extend(
        self, paths: Sequence[tuple[int, ...]], tokens: Sequence[int]
    ) -> tuple[list[tuple[int, ...]], Floats]:
        """Adds a token to each path. Gives the longer paths, and what may follow each."""
        longer = [(*path, self._size + row) for row, path in enumerate(paths)]
        return longer, self._run(tokens, longer, range(len(tokens)))

    def _run(
        self, tokens: Sequence[int], paths: Sequence[Sequence[int]], wanted: Sequence[int]
    ) -> Floats:
        self._size += len(tokens)
        mask = np.full((len(tokens), self._size), -np.inf, np.float32)
        for row, path in enumerate(paths):
            mask[row, list(path)] = 0
        inputs = {
            "embeddings": self._network.embed(tokens, [len(path) - 1 for path in paths]),
            "mask": mask,
            "wanted": np.array(wanted, np.int64),
            **self._audio,
            **self._cache,
        }
        logits, *cache = self._job.run(self._network.decoder, inputs)
        self._cache = dict(zip(self._cache, cache, strict=True))
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return np.asarray(logits)


def _overflows(probe: Path) -> bool:
    """Processors without VNNI overflow in int8 products, unless asked for the slower kind."""
    rows = np.ones((4, 64), np.float32)
    (sums,) = _session(probe, threads=1, careful=False).run(None, {"rows": rows})
    return not np.allclose(sums, rows.shape[1], rtol=0.01)


def quiet_options(threads: int) -> onnxruntime.SessionOptions:
    """For a network that holds neither a core nor memory between its runs."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # The arena would keep the peak of the longest utterance for good.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def _session(path: Path, threads: int, *, careful: bool) -> onnxruntime.InferenceSession:
    options = quiet_options(threads)
    options.add_session_config_entry("session.x64quantprecision", str(int(careful)))
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
