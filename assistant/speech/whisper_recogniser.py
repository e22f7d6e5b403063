"""The second pass, or the only one: Whisper, primed with the words to expect."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from math import log

import numpy as np

from . import SAMPLE_RATE, Samples
from .priming import UNPRIMED, Primer
from .recogniser import Hypothesis
from .recognition_settings import RecognitionSettings
from .whisper_network import Decoding, Job, WhisperNetwork
from .whisper_search import Search, Vocabulary

MAX_WINDOW = 27 * SAMPLE_RATE
PEAK = 0.5
"""The level that every window is brought to, since Whisper misses quiet speech."""
PARTIAL_EVERY = int(0.8 * SAMPLE_RATE)
UNPRIMED_BEAMS = 8


@dataclass(frozen=True)
class WhisperRecogniser:
    network: WhisperNetwork
    vocabulary: Vocabulary
    primer: Primer
    settings: RecognitionSettings

    def stream(self) -> "WhisperStream":
        priming = self.primer.priming(self.vocabulary.encode)
        return WhisperStream(self.network, Search(self.vocabulary, priming, self.settings))


@dataclass(frozen=True)
class UnprimedWhisper:
    """Goes by the sound alone, and follows every rival that could put a yes in doubt."""

    network: WhisperNetwork
    vocabulary: Vocabulary
    settings: RecognitionSettings

    def stream(self) -> "WhisperStream":
        settings = replace(self.settings, phrase_weight=0, beams=UNPRIMED_BEAMS)
        margin = 1 + log(max(settings.yes_odds, settings.phrase_yes_odds))
        return WhisperStream(self.network, Search(self.vocabulary, UNPRIMED, settings, margin))


@dataclass(frozen=True)
class _Background:
    job: Job
    heard: Future[tuple[Hypothesis, ...]]
    is_final: bool
    """It has all of the speech, unless the speaker resumes."""


class WhisperStream:
    keeps_up = False

    def __init__(self, network: WhisperNetwork, search: Search) -> None:
        self._network = network
        self._search = search
        self._blocks: list[Samples] = []
        self._length = 0
        self._preview = ""
        self._previewed = 0
        self._background: _Background | None = None

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._length += len(samples)

    def partial(self) -> str:
        """Recognises in the background, less often as the utterance grows."""
        due = self._length >= self._previewed + max(PARTIAL_EVERY, self._previewed // 4)
        latest = self._background
        if due and (not latest or (latest.heard.done() and not latest.is_final)):
            self._begin(is_final=False)
        return self._preview

    def pause(self) -> None:
        self._abandon()
        if self._length:
            self._begin(is_final=True)

    def resume(self) -> None:
        if self._background and self._background.is_final:
            self._abandon()

    def hypotheses(self) -> tuple[Hypothesis, ...]:
        if self._background and self._background.is_final:
            return self._background.heard.result()
        self._abandon()
        self._previewed = self._length
        return self._recognise(np.concatenate(self._blocks), Job()) if self._length else ()

    def _begin(self, *, is_final: bool) -> None:
        job, worker = Job(), ThreadPoolExecutor(1)
        heard = worker.submit(self._recognise, np.concatenate(self._blocks), job)
        worker.shutdown(wait=False)
        self._previewed, self._background = self._length, _Background(job, heard, is_final)

    def _abandon(self) -> None:
        if self._background:
            self._background.job.abandon()
        self._background = None

    def _recognise(self, samples: Samples, job: Job) -> tuple[Hypothesis, ...]:
        """Past one window, the earlier ones give their best reading and the last its rivals."""
        heard: tuple[Hypothesis, ...] = ()
        for window in _windows(samples):
            level = window * np.float32(PEAK / max(float(np.abs(window).max()), 1e-4))
            max_tokens = 6 + self._search.vocabulary.tokens_per_second * len(window) // SAMPLE_RATE
            found = self._search.run(Decoding(self._network, level, job), max_tokens)
            # A short command may be ahead on familiarity alone, so its rival can vouch for it.
            if any(each.confidence >= self._search.settings.min_confidence for each in found[:2]):
                before = heard[0].text if heard else ""
                heard = tuple(replace(each, text=f"{before} {each.text}".strip()) for each in found)
        if heard:
            self._preview = heard[0].text
        return heard


def _windows(samples: Samples) -> Iterator[Samples]:
    """Cuts long speech at the quietest tenth of a second in the last third of each window."""
    step, start = SAMPLE_RATE // 10, MAX_WINDOW * 2 // 3
    while len(samples) > MAX_WINDOW:
        loudness = np.abs(samples[start:MAX_WINDOW]).reshape(-1, step).mean(axis=1)
        cut = start + int(loudness.argmin()) * step + step // 2
        yield samples[:cut]
        samples = samples[cut:]
    yield samples
