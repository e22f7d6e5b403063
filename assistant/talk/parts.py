"""What a session works with."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Self

from ..assistant import Assistant
from ..conversation import Conversation
from ..project import Project
from ..speech import Piece
from ..speech.hearing import Hearing
from ..speech.vad import VoiceDetector
from ..speech.voices import Voice, default_voice, load_voice, piper_voices
from .activity import Detector

_FIRST_WORDS = ("utter_meanwhile_", "utter_announce_")


@dataclass(frozen=True)
class Parts:
    """Sessions may share `hearing` and `voice`. The rest is each one's own."""

    conversation: Conversation
    hearing: Hearing
    voice: Voice
    ringing: Callable[[], bool]
    detector: Detector = field(default_factory=VoiceDetector)
    workers: Executor = field(default_factory=lambda: ThreadPoolExecutor(2))
    """For synthesis and for commits, which can take seconds. Closed with the session."""
    clock: Callable[[], float] = time.monotonic
    """Paces the looks at what is due, which go on when a client sends no audio."""
    anticipate: Callable[[str], None] = lambda words: None
    """Is told the words so far, while the user is still speaking."""
    in_pieces: bool = False
    """Whoever plays the speech can join the pieces of a sentence, so it may start sooner."""

    def render(self, sentence: str) -> Future[Piece]:
        if self.in_pieces:
            return self.workers.submit(self.voice.begin, sentence)
        return self.workers.submit(lambda: Piece(self.voice.synthesise(sentence)))

    @classmethod
    def of(
        cls, assistant: Assistant, voice: Voice, conversation: Conversation | None = None
    ) -> Self:
        conversation, hearing = conversation or assistant.conversation(), assistant.hearing()
        return cls(
            conversation,
            hearing,
            voice,
            lambda: assistant.devices.ringing,
            anticipate=conversation.anticipate,
        )


def project_voice(project: Project, name: str) -> Voice:
    """A voice that keeps the project's own wording ready, and never a user's words."""
    responses, name = project.domain.responses, name or default_voice(project.language)
    fixed = [(key, it.text) for key in responses for it in responses[key]]
    voice = load_voice(name, [text for _, text in fixed], project.language)
    if name in piper_voices():  # The system's voice is quick enough as it is.
        voice.rehearse(it for key, it in fixed if key.startswith(_FIRST_WORDS) and "{" not in it)
    return voice
