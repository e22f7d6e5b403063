"""Finds the dialog tests in files and folders, and runs them."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ...policies.rasa.domain import Domain
from ...policies.rasa.stories import Story
from ..assistant import Assistant
from ..project import Project
from ..project.files import yaml_files
from ..project.item import Item
from ..project.problems import collecting, noting
from ..project.story_file import StoryReader
from ..project.yaml_file import read_yaml
from ..training.trained import TrainedProject
from .results import Result
from .stories import StoryRunner
from .transcript_file import DEFAULT_NOW, Transcript, read_transcripts
from .transcripts import Speak, TranscriptRunner

PAUSE_SECONDS = 0.3


@dataclass(frozen=True)
class Suite:
    stories: tuple[Story, ...]
    transcripts: tuple[Transcript, ...]

    def named(self, part: str) -> "Suite":
        """The tests with this in their name, and the story fragments that they may lead to."""
        part = part.casefold()
        return Suite(
            tuple(each for each in self.stories if each.starts_at or part in each.name.casefold()),
            tuple(each for each in self.transcripts if part in each.name.casefold()),
        )

    def run(self, trained: TrainedProject, by_voice: bool = False) -> Iterator[Result]:
        with ExitStack() as stack:
            if self.stories:
                home = stack.enter_context(TemporaryDirectory(prefix="helpr-test-"))
                assistant = stack.enter_context(
                    Assistant(trained, device="sim", home=home, clock=lambda: DEFAULT_NOW)
                )
                runner = StoryRunner(trained.dialog, assistant.world(), assistant.parse)
                yield from runner.run(self.stories)
            speak = _speaker(trained.project, stack) if by_voice else None
            yield from map(TranscriptRunner(trained, speak).run, self.transcripts)


@collecting()
def read_suite(places: Sequence[Path], domain: Domain) -> Suite:
    stories: list[Story] = []
    transcripts: list[Transcript] = []
    paths = (
        path for place in places for path in ([place] if place.is_file() else yaml_files(place))
    )
    for path in dict.fromkeys(paths):
        with noting():
            top = Item.top(read_yaml(path))
            if top.value is None:
                top.notice("this file is empty. Fill it, or remove it.")
            # `nlu` and `phone` may stand beside them, for `helpr test nlu` and `--device sim:`.
            top.expect("version", "stories", "transcripts", "given", "nlu", "phone")
            stories += StoryReader(domain, "test").read(top["stories"])
            transcripts += read_transcripts(top)
    return Suite(tuple(stories), tuple(transcripts))


def _speaker(project: Project, stack: ExitStack) -> Speak:
    import numpy as np
    import soundfile

    from ..speech import SAMPLE_RATE
    from ..speech.voices import load_voice
    from ..talk.settings import read_audio_settings

    name = read_audio_settings(project).voice
    voice = stack.enter_context(closing(load_voice(name, language=project.language)))

    def speak(text: str, path: Path) -> None:
        samples = np.pad(voice.synthesise(text), round(PAUSE_SECONDS * SAMPLE_RATE))
        soundfile.write(path, samples, SAMPLE_RATE)

    return speak
