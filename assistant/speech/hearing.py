"""Loads the recognisers that a project asks for, and hands out utterances."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...nlu.parse import Context
from ..downloads import fetch, vosk_folder
from ..project import Project
from ..turn import Draft
from . import SAMPLE_RATE
from .audio_files import Recording, read_audio
from .priming import Primer
from .recogniser import Recogniser
from .recognition_settings import RecognitionSettings
from .utterance import Drafter, Utterance
from .whisper_recogniser import WhisperRecogniser


@dataclass(frozen=True)
class Hearing:
    """Any number of threads may listen at once, each to its own utterance."""

    recognisers: dict[str, Recogniser]
    """By name, from the quickest to the best."""
    settings: RecognitionSettings

    @property
    def wake_phrase(self) -> str:
        return self.settings.wake_phrase

    def listen(self, *, needs_wake: bool = False) -> Utterance:
        streams = [recogniser.stream() for recogniser in self.recognisers.values()]
        return Utterance(streams, self.settings, needs_wake=needs_wake)

    def hear(self, path: Recording, drafter: Drafter) -> Draft | None:
        """One recording. It is in no hurry, so it goes straight to the best recogniser."""
        *_, best = self.recognisers.values()
        utterance = Utterance([best.stream()], self.settings)
        utterance.absorb(read_audio(path))
        return utterance.draft(drafter)


def load_hearing(project: Project, context: Callable[[], Context]) -> Hearing:
    settings = read_settings(project)
    recognisers: dict[str, Recogniser] = {}
    if "vosk" in settings.recognisers and (folder := vosk_folder()):
        from .vosk_recogniser import VoskRecogniser

        recognisers["vosk"] = VoskRecogniser(folder)
    if "whisper" in settings.recognisers or not recognisers:
        primer = Primer(project.training, context, settings)
        recognisers["whisper"] = WhisperRecogniser(fetch("whisper"), primer, settings)
    for recogniser in recognisers.values():
        _warm_up(recogniser)
    return Hearing(recognisers, settings)


def read_settings(project: Project) -> RecognitionSettings:
    if "recognition" not in project.config.data:
        return RecognitionSettings()
    return project.config.read_as(RecognitionSettings, "recognition")


def _warm_up(recogniser: Recogniser) -> None:
    """The first call pages the model in, which the first reply should not wait for."""
    stream = recogniser.stream()
    stream.feed(np.zeros(SAMPLE_RATE // 4, np.float32))
    stream.hypotheses()
