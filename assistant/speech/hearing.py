"""Loads the recognisers that a project asks for, and hands out utterances."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...nlu.parse import Context
from ..errors import HelprError
from ..project import Project
from ..training.downloads import fetch, is_installed, known_models, vosk_folder
from ..turn import Draft
from . import SAMPLE_RATE
from .audio_files import Recording, read_audio
from .phrases import Trigrams
from .priming import Primer
from .recogniser import Recogniser
from .recognition_settings import BUILT_IN_PROMPT, RecognitionSettings
from .utterance import PLAIN_YES, Drafter, Utterance
from .whisper_network import WhisperNetwork
from .whisper_recogniser import UnprimedWhisper, WhisperRecogniser
from .whisper_search import Vocabulary

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hearing:
    """Any number of threads may listen at once, each to its own utterance."""

    recognisers: dict[str, Recogniser]
    """By name, from the quickest to the best."""
    settings: RecognitionSettings
    sentences: Trigrams
    """The project's examples."""
    unprimed: Recogniser | None = None
    """The only one that can hear a yes."""

    @property
    def wake_phrase(self) -> str:
        return self.settings.wake_phrase

    def listen(self, *, needs_wake: bool = False) -> Utterance:
        return self._utterance(self.recognisers.values(), needs_wake=needs_wake)

    def ending(self, text: str) -> float:
        """The probability, by the words alone, that the speaker has finished."""
        return self.sentences.ending(text)

    def hear(self, path: Recording, drafter: Drafter) -> Draft | None:
        """One recording. It is in no hurry, so a quick recogniser only has its say on a yes."""
        every = list(self.recognisers.values())
        wanted = every if drafter(PLAIN_YES).confirms else every[-1:]
        utterance = self._utterance(wanted, needs_wake=False)
        utterance.absorb(read_audio(path))
        return utterance.draft(drafter)

    def _utterance(self, recognisers: Iterable[Recogniser], *, needs_wake: bool) -> Utterance:
        streams = [recogniser.stream() for recogniser in recognisers]
        unprimed = self.unprimed.stream() if self.unprimed else None
        return Utterance(streams, self.settings, unprimed, needs_wake=needs_wake)


def load_hearing(project: Project, context: Callable[[], Context]) -> Hearing:
    settings = read_settings(project)
    # Fetched here, where Ctrl-C reaches a download, and loaded side by side.
    vosk = vosk_folder(project.language) if "vosk" in settings.recognisers else None
    second_pass = "whisper" in settings.recognisers or not vosk
    whisper = fetch("whisper") if second_pass else _whisper_for_yeses()
    recognisers: dict[str, Recogniser] = {}
    unprimed = None
    with ThreadPoolExecutor(1) as loader:
        network = loader.submit(WhisperNetwork, whisper, settings.threads) if whisper else None
        if vosk:
            recognisers["vosk"] = _load_vosk(vosk, settings)
        primer = Primer(project.training, context, settings)
        if whisper and network:
            vocabulary = Vocabulary(whisper, project.language)
            unprimed = UnprimedWhisper(network.result(), vocabulary, settings)
            if second_pass:
                recognisers["whisper"] = WhisperRecogniser(
                    network.result(), vocabulary, primer, settings
                )
    for recogniser in recognisers.values():
        _warm_up(recogniser)
    return Hearing(recognisers, settings, primer.sentences, unprimed)


def read_settings(project: Project) -> RecognitionSettings:
    settings = RecognitionSettings()
    if "recognition" in project.config.data:
        settings = project.config.read_as(RecognitionSettings, "recognition")
    if project.extends_built_in and project.language == "en" and not settings.prompt:
        return replace(settings, prompt=BUILT_IN_PROMPT)
    return settings


def _whisper_for_yeses() -> Path | None:
    """A project that asks for Vosk alone is not made to download Whisper."""
    model = known_models()["whisper"]
    if is_installed(model):
        return model.folder
    log.warning("Vosk alone can't confirm a spoken yes. Run `helpr download whisper` to allow one.")
    return None


def _load_vosk(folder: Path, settings: RecognitionSettings) -> Recogniser:
    try:
        from .vosk_recogniser import VoskRecogniser
    except OSError as error:  # Its library needs system ones, such as libatomic.
        raise HelprError(
            f"Vosk did not load ({error}). Set HELPR_VOSK_MODEL=off to use Whisper alone."
        ) from None
    vosk = VoskRecogniser(folder)
    if "whisper" not in settings.recognisers and (odd := vosk.unknown_words(settings.wake_phrase)):
        log.warning(
            "Vosk has no word '%s', so it may miss the wake phrase. Change wake_phrase, "
            "or add whisper to recognisers.",
            odd[0],
        )
    return vosk


def _warm_up(recogniser: Recogniser) -> None:
    """The first call pages the model in, which the first reply should not wait for."""
    stream = recogniser.stream()
    stream.feed(np.zeros(SAMPLE_RATE // 4, np.float32))
    stream.hypotheses()
