"""Helpr's own code beside the library that it stands in for: tagger, Whisper and echo canceller.

It needs `pip install python-crfsuite livekit`, and the stock stack of `reply_gap`.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import groupby, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from helpr.assistant.folders import cache_folder
from helpr.assistant.speech import SAMPLE_RATE, Samples
from helpr.assistant.speech.vad import VoiceDetector
from helpr.assistant.talk import FRAME
from helpr.assistant.talk.activity import ActivityMeter
from helpr.assistant.talk.echo import EchoRemover, faint_hiss
from helpr.assistant.talk.settings import Timing
from helpr.assistant.talk.turn_taking import TurnTaker
from helpr.nlu.parse import Context
from helpr.nlu.tokens import tokenize
from helpr.nlu.training_data import Example

from .recordings import assistant_with_both, recordings
from .report import percentile, print_table
from .spoken import USERS, Room, spoken
from .stock_whisper import stock_whisper
from .understanding import read_examples, train

REPLY = "Shall I send the photo to Alex Chen on Messages, or would you rather use WhatsApp?"
WORDS = ("No.", "Yes.", "Stop.", "Wait.", "Cancel.")
ROOMS = {"Headphones": (0.05, -200), "Quiet speakers": (0.12, -20), "Loud speakers": (0.06, -6)}
CLIPS = 20
FASTER_WHISPER = """
import json, sys, time, numpy
from faster_whisper import WhisperModel
model, times = WhisperModel(sys.argv[1], compute_type="int8", cpu_threads=2), []
for samples in numpy.load(sys.argv[2]).values():
    start = time.perf_counter()
    list(model.transcribe(samples, language="en", beam_size=1, without_timestamps=True)[0])
    times.append(1000 * (time.perf_counter() - start))
print(json.dumps(times))
"""

Marks = set[tuple[str, int, int]]
Cleaner = Callable[[Samples, Samples], Samples]


def tagger() -> None:
    """On HWU64. CRFsuite gets the usual features, and the intent that Helpr predicted."""
    import pycrfsuite

    taught, held = read_examples("hwu64/train"), read_examples("hwu64/dev")
    pipeline, context = train(taught), Context(datetime.now(UTC))
    parses = [pipeline.parse(each.text, context) for each in held]
    trainer, crf = pycrfsuite.Trainer(verbose=False), pycrfsuite.Tagger()
    trainer.set_params({"c1": 0.05, "c2": 0.05, "max_iterations": 60})
    for example in taught:
        trainer.append(_features(example.text, example.intent), _tags(example))
    with TemporaryDirectory() as folder:
        trainer.train(model := str(Path(folder) / "crf"))
        crf.open(model)
    found = {
        "Helpr": [{(it.entity, it.start, it.end) for it in each.entities} for each in parses],
        "CRFsuite": [
            _marks(it.text, crf.tag(_features(it.text, it.ranking[0].name))) for it in parses
        ],
    }
    meant = [{(it.entity, it.start, it.end) for it in each.entities} for each in held]
    print_table(["Tagger", "Entity F1"], [[name, _f1(it, meant)] for name, it in found.items()])


def _features(text: str, intent: str) -> list[list[str]]:
    words = ["^", "^", *(each.word for each in tokenize(text)), "$", "$"]
    return [
        [
            *(f"{step} {words[at + step]}" for step in range(-2, 3)),
            *(f"{intent} {step} {words[at + step]}" for step in (-1, 0)),
            *(f"<{word[:3]}", f"{word[-3:]}>", f"{word[-2:]}>", str(word.isdigit()), intent),
        ]
        for at, word in enumerate(words[2:-2], 2)
    ]


def _tags(example: Example) -> list[str]:
    return [
        next((it.entity for it in example.entities if it.start <= token.start < it.end), "")
        for token in tokenize(example.text)
    ]


def _marks(text: str, tags: list[str]) -> Marks:
    runs = groupby(zip(tags, tokenize(text), strict=True), lambda pair: pair[0])
    spans = ((tag, [token for _, token in run]) for tag, run in runs if tag)
    return {(tag, tokens[0].start, tokens[-1].end) for tag, tokens in spans}


def _f1(found: list[Marks], meant: list[Marks]) -> float:
    right = sum(len(one & other) for one, other in zip(found, meant, strict=True))
    return 200 * right / sum(map(len, (*found, *meant)))


def whisper() -> None:
    """On people's coffee orders. faster-whisper gets its quickest settings."""
    clips, ours = [each["samples"] for each in recordings("coffee", "even")[:CLIPS]], []
    with assistant_with_both() as assistant:
        for samples in clips:
            stream = assistant.hearing().recognisers["whisper"].stream()
            stream.feed(samples)
            start = time.perf_counter()
            stream.hypotheses()
            ours.append(1000 * (time.perf_counter() - start))
    with TemporaryDirectory() as folder:
        np.savez(path := Path(folder) / "clips.npz", *clips)
        command = [sys.executable, "-c", FASTER_WHISPER, str(stock_whisper()), str(path)]
        env = os.environ | {"PYTHONPATH": str(cache_folder() / "stock-stack")}
        theirs = json.loads(subprocess.check_output(command, env=env))
    times = {"Helpr": ours, "faster-whisper": theirs}
    print_table(["Whisper base", "Median, ms"], [[k, percentile(v, 50)] for k, v in times.items()])


def echo() -> None:
    """One word over a reply, in a simulated room, judged as a session judges it."""
    header = ["Canceller", "Room", "Words noticed", "Of", "Own voice taken for the user"]
    print_table(header, list(_echo_rows()))


def _echo_rows() -> Iterator[list[object]]:
    reply = 2 * spoken(REPLY, "en_US-ljspeech-medium")
    played = np.concatenate(
        [np.pad(each, SAMPLE_RATE // 2) for each in (faint_hiss(), reply, reply)]
    )
    start = len(played) - len(reply) + SAMPLE_RATE // 2
    cancellers = {"Helpr": lambda: EchoRemover().clean, "WebRTC": _webrtc}
    for (name, make), (room, shape) in product(cancellers.items(), ROOMS.items()):
        heard, noticed = Room(*shape).echo(played), []
        for word in (spoken(*each) for each in product(WORDS, USERS)):
            both = heard + np.pad(word, (start, len(heard) - start - len(word)))
            noticed.append(any(it >= start for it in _interruptions(both, played, make())))
        yield [name, room, sum(noticed), len(noticed), len(_interruptions(heard, played, make()))]


def _interruptions(heard: Samples, played: Samples, clean: Cleaner) -> list[int]:
    heard = (heard + np.random.default_rng(0).normal(0, 3e-4, len(heard))).astype(np.float32)
    meter, turns, starts = ActivityMeter(VoiceDetector()), TurnTaker(Timing()), []
    for at in range(0, len(heard) - FRAME, FRAME):
        frame = clean(heard[at : at + FRAME], played[at : at + FRAME])
        if turns.hear(meter.measure(frame), over_reply=True):
            starts.append(at)
        elif turns.began is not None and turns.now > turns.last_word + 0.5:
            turns.forget()
    return starts


def _webrtc() -> Cleaner:
    from livekit import rtc

    module = rtc.AudioProcessingModule(echo_cancellation=True)

    def clean(heard: Samples, played: Samples) -> Samples:
        near, far = (
            rtc.AudioFrame((it.clip(-1, 1) * 32767).astype("<i2").tobytes(), SAMPLE_RATE, 1, FRAME)
            for it in (heard, played)
        )
        module.process_reverse_stream(far)
        module.process_stream(near)
        return np.frombuffer(near.data, "<i2").astype(np.float32) / 32768

    return clean


if __name__ == "__main__":
    parts = {each.__name__: each for each in (tagger, whisper, echo)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    for chosen in parser.parse_args().parts or parts:
        parts[chosen]()
