"""What the benchmarks of recognition share: recordings, noise and the recognisers to compare."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from helpr.assistant.assistant import Assistant
from helpr.assistant.speech import Samples
from helpr.assistant.speech.audio_files import read_audio
from helpr.assistant.speech.hearing import Hearing
from helpr.assistant.speech.utterance import Drafter, Utterance
from helpr.assistant.turn import Draft

from .report import SHARED, read_rows
from .spoken import VOSK

ROOT = Path(__file__).resolve().parents[1]
LOUDNESS_FRAME = 2048


def recordings(name: str, rows: str) -> list[dict[str, Any]]:
    """The odd, even or all rows of a speech manifest, each with its `samples`."""
    halves = {"odd": slice(0, None, 2), "even": slice(1, None, 2), "all": slice(None)}
    folder = SHARED / "data" / "speech" / name
    chosen = read_rows(f"speech/{name}/manifest.jsonl")[halves[rows]]
    return [{**row, "samples": read_audio(folder / row["audio"])} for row in chosen]


def arguments(description: str | None, rows: str = "even") -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rows", choices=("odd", "even", "all"), default=rows)
    parser.add_argument("--faults", action="store_true", help="also print what went wrong")
    return parser


@cache
def kitchen() -> Samples:
    return read_audio(SHARED / "data" / "speech" / "kitchen_noise.flac", max_seconds=600)


def in_noise(speech: Samples, decibels: float, seed: int) -> Samples:
    """Picovoice's protocol: the loudest frames of speech and of noise have the stated ratio."""
    start = np.random.default_rng(seed).integers(len(kitchen()) - len(speech))
    noise = kitchen()[start : start + len(speech)]
    mixed = speech + noise * np.sqrt(_loudest(speech) / _loudest(noise) / 10 ** (decibels / 10))
    return (mixed / max(1, np.abs(mixed).max())).astype(np.float32)


def _loudest(samples: Samples) -> float:
    frames = samples[: len(samples) - len(samples) % LOUDNESS_FRAME].reshape(-1, LOUDNESS_FRAME)
    return float((frames**2).sum(axis=1).max())


@contextmanager
def assistant_with_both(project: Path = ROOT) -> Iterator[Assistant]:
    """On the simulated phone, with an empty profile, Whisper, and Vosk or its stand-in."""
    os.environ["HELPR_VOSK_MODEL"] = VOSK
    with TemporaryDirectory() as home, Assistant(project, device="sim", home=home) as assistant:
        yield assistant


def only(hearing: Hearing, name: str) -> Hearing:
    return replace(hearing, recognisers={name: hearing.recognisers[name]})


def drafts(both: Hearing, samples: Samples, drafter: Drafter) -> Iterator[Draft | None]:
    """By Whisper alone, then by two passes as from a microphone. Whisper only has to run once."""
    vosk, whisper = (recogniser.stream() for recogniser in both.recognisers.values())
    whisper.hypotheses = cache(whisper.hypotheses)
    for streams in ([whisper], [vosk, whisper]):
        utterance = Utterance(streams, both.settings)
        utterance.absorb(samples)
        yield utterance.draft(drafter)
