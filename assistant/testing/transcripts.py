"""Plays a transcript against a fresh assistant on the simulated phone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ...actions.simulator.phone import SimulatedPhone
from ...nlu.parse import Parse
from ..assistant import Assistant
from ..devices.simulated import describe_phone
from ..errors import HelprError
from ..project.item import Item
from ..training.trained import TrainedProject
from ..turn import Turn
from .checks import Checker
from .results import Mismatch, Result
from .transcript_file import Step, Transcript

Speak = Callable[[str, Path], None]
"""Writes a recording of the text to the path."""


@dataclass(frozen=True)
class TranscriptRunner:
    trained: TrainedProject
    speak: Speak | None = None

    def run(self, transcript: Transcript) -> Result:
        with TemporaryDirectory(prefix="helpr-test-") as folder:
            play = _Play(self, transcript, Path(folder))
            try:
                failure = next(play.mismatches(), None)
            finally:
                play.assistant.close()
        return Result(transcript.name, transcript.item.file.path, transcript.item.line, failure)


class _Play:
    def __init__(self, runner: TranscriptRunner, transcript: Transcript, folder: Path) -> None:
        self._runner, self._transcript, self._folder = runner, transcript, folder
        self._now = transcript.now
        self._start()

    def mismatches(self) -> Iterator[Mismatch]:
        for given in self._transcript.phones:
            self._change(given)
        for step in self._transcript.steps:
            try:
                yield from self._take(step)
            except HelprError as error:
                yield Mismatch(step.item.file.path, step.item.line, "step", "no error", str(error))

    @property
    def _phone(self) -> SimulatedPhone:
        assert self.assistant.devices.simulator
        return self.assistant.devices.simulator

    def _change(self, given: Item) -> None:
        self._phone.state = describe_phone(self._phone.state, given.file, *given.where)
        self.assistant.devices.refresh()

    def _start(self) -> None:
        self.assistant = Assistant(
            self._runner.trained, device="sim", home=self._folder / "home", clock=lambda: self._now
        )
        self._conversation = self.assistant.conversation()

    def _restart(self) -> None:
        state = self._phone.state
        self.assistant.close()
        self._start()
        self._phone.state = state
        self.assistant.devices.refresh()

    def _take(self, step: Step) -> Iterator[Mismatch]:
        checker = Checker(by_ear=self._runner.speak is not None or isinstance(step.said, Path))
        self._now += step.wait
        if step.restart:
            self._restart()
        if "finger" in step.item and not self._phone.touch(label := step.item["finger"].text()):
            yield Mismatch(step.item.file.path, step.item.line, "finger", label, "no such label")
        if "change" in step.item:
            self._change(step.item["change"])
        if step.wait or "change" in step.item:
            yield from checker.turn(step.item, _as_one(self._conversation.due()))
        if step.said is not None:
            yield from checker.turn(step.item, self._turn(step.said))
        yield from checker.phone(step.item["phone"], self._phone.state)

    def _turn(self, said: str | Path) -> Turn:
        self.assistant.settle()
        if self._runner.speak and isinstance(said, str) and not said.startswith("/"):
            recording = self._folder / "turn.wav"
            self._runner.speak(said, recording)
            said = recording
        talk = self._conversation
        return talk.hear(said) if isinstance(said, Path) else talk.turn(said)


def _as_one(turns: list[Turn]) -> Turn:
    """The turns that Helpr began during a wait, for the step's checks."""
    messages = tuple(each for turn in turns for each in turn.messages)
    actions = tuple(each for turn in turns for each in turn.actions)
    return replace(turns[-1] if turns else Turn(Parse(""), ()), messages=messages, actions=actions)
