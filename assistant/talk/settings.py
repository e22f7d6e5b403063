"""The `audio:` and `turn_taking:` sections of config.yml."""

from dataclasses import dataclass, fields

from ..project import Project
from ..speech.audio_files import MAX_SECONDS

SAFE_SILENCE = 0.7
"""Seconds. Nothing changes the phone sooner after the last word, whatever the settings."""


@dataclass(frozen=True)
class Audio:
    microphone: str = ""
    """Part of a device's name, or its number. Empty is the system's default."""
    speaker: str = ""
    voice: str = ""
    echo_cancellation: bool = True
    buffer_ms: int = 30
    """Sound queued ahead of the speaker. Less answers sooner; more survives a busy machine."""

    def __post_init__(self) -> None:
        if not 10 <= self.buffer_ms <= 300:
            raise ValueError("buffer_ms must be between 10 and 300")


@dataclass(frozen=True)
class Timing:
    """In seconds. The `_after` settings count silence since the last word."""

    draft_after: float = 0.04
    """Recognition, understanding and synthesis start, with no side effects."""
    complete_after: float = 0.14
    """An answer or a complete command gets its reply."""
    unsure_after: float = 0.3
    """Any other words get their reply, unless they break off. More speech takes it back."""
    patience: float = 0.4
    """The most that is added to those two, as far as the words and the sound suggest a pause."""
    wake_after: float = 0.4
    """The wake phrase alone gets its cue, and talk without it is dropped."""
    commit_after: float = 0.75
    """The turn takes effect. Until then, more speech joins it."""
    unclear_after: float = 1.0
    """The turn is over, if its words were not understood."""
    unfinished_after: float = 1.6
    """The turn is over, if it is dictation or breaks off."""
    interrupt_speech: float = 0.09
    """How much speech stops a reply."""
    follow_up_window: float = 6.0
    """How long after a reply no wake phrase is needed."""
    answer_window: float = 30.0
    """The same, after a question."""
    longest_utterance: float = 30.0

    def __post_init__(self) -> None:
        for field in fields(self):
            if not 0 <= getattr(self, field.name) < float("inf"):
                raise ValueError(f"{field.name} must be a number of seconds, 0 or more")
        if self.commit_after < SAFE_SILENCE:
            raise ValueError(f"commit_after must be {SAFE_SILENCE} seconds or more")
        if not 1 <= self.longest_utterance < MAX_SECONDS:
            raise ValueError(f"longest_utterance must be from 1 to under {MAX_SECONDS} seconds")


def read_audio_settings(project: Project) -> Audio:
    return project.config.read_as(Audio, "audio") if "audio" in project.config.data else Audio()


def read_timing(project: Project) -> Timing:
    config = project.config
    return config.read_as(Timing, "turn_taking") if "turn_taking" in config.data else Timing()
